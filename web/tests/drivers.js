// Starts the system's Firefox and WebKitGTK, which Playwright cannot drive. Each gives `send`, which
// takes a WebDriver command's Marionette name, and `stop`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs a program in a process group of its own, and connects to it once it listens. */
async function start(port, home, program, words, environment = {}) {
  mkdirSync(home, { recursive: true });
  const env = { ...process.env, HOME: home, ...environment };
  const child = spawn(program, words, { detached: true, stdio: "ignore", env });
  await once(child, "spawn");
  const stop = () => {
    if (child.exitCode === null) process.kill(-child.pid);
  };
  let socket;
  try {
    const reach = () => {
      socket = connect(port, "127.0.0.1");
      return once(socket, "connect");
    };
    await expect(reach).toPass({ timeout: 90_000 });
  } catch (error) {
    stop();
    throw error;
  }
  return { socket, stop };
}

/** Firefox speaks Marionette: JSON messages, each behind its length and a colon. */
export async function firefox(home) {
  const port = await freePort();
  const settings = { "marionette.port": port, "network.dns.disabled": true };
  const lines = Object.entries(settings).map(([name, value]) => `user_pref("${name}", ${value});`);
  mkdirSync(home, { recursive: true });
  writeFileSync(`${home}/user.js`, lines.join("\n"));
  const words = ["--headless", "--marionette", "--no-remote", "--profile", home];
  const { socket, stop } = await start(port, home, process.env.FIREFOX ?? "firefox-esr", words);

  const chunks = socket[Symbol.asyncIterator]();
  const receive = async () => {
    for (let bytes = Buffer.alloc(0); ;) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
      const body = bytes.subarray(bytes.indexOf(":") + 1);
      if (bytes.includes(":") && body.length === parseInt(bytes)) return JSON.parse(body);
    }
  };
  const send = async (command, parameters = {}) => {
    const message = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result?.value;
  };
  await receive();
  await send("NewSession");
  const hangUp = () => {
    socket.destroy();
    stop();
  };
  return { send, stop: hangUp };
}

/** WebKitGTK speaks WebDriver over HTTP, and needs a display. */
export async function webkit(home) {
  const port = await freePort();
  const words = ["--auto-servernum", "WebKitWebDriver", `--port=${port}`];
  const { socket, stop } = await start(port, home, "xvfb-run", words, { TMPDIR: home });
  socket.destroy();
  const post = async (path, parameters) => {
    const request = { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  const send = async (command, parameters = {}) => {
    session ??= (await post("", { capabilities: {} })).sessionId;
    const paths = {
      Navigate: "url",
      Refresh: "refresh",
      SwitchToFrame: "frame",
      ExecuteScript: "execute/sync",
      PerformActions: "actions",
    };
    return post(`/${session}/${paths[command]}`, parameters);
  };
  return { send, stop };
}
