// Games in the engines that the other tests do not use.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import * as drivers from "./drivers.js";
import { CHOICES, PAGE, SHORT_PHONE, TURNED_PHONE } from "./fixture.js";
import { look, middleOf } from "./sight.js";

/** Starts a browser for the length of one game. */
async function withBrowser(launch, game) {
  const { send, stop } = await launch(test.info().outputPath("home"));
  const run = (script, ...args) => send("ExecuteScript", { script, args });
  const expectText = (selector, text) => {
    const read = () =>
      run("return document.querySelector(arguments[0])?.textContent ?? ''", selector);
    return expect.poll(read, { timeout: 30_000 }).toMatch(text);
  };
  const click = async (selector) => {
    const script = `return (${middleOf})(document.querySelector(arguments[0]))`;
    const actions = [
      { type: "pointerMove", ...(await run(script, selector)) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  try {
    await game({ send, run, expectText, click });
  } finally {
    stop();
  }
}

for (const [name, launch] of Object.entries(drivers)) {
  test(`${name} opens a link, plays, reloads and wins`, () =>
    withBrowser(launch, async ({ send, expectText, click }) => {
      await send("Navigate", { url: `${PAGE}#position=100000,3,1&rule=misere` });
      await expectText(".count", "100,000");
      await click("#take-most");
      await expectText("#detail", "Bob takes 1 stone from heap 0.");
      await send("Refresh");
      await expectText("#detail", "Bob takes 1 stone from heap 0.");
      await click("[aria-label='Take 3 stones from heap 1']");
      await expectText("#headline", "You win!");

      await send("Navigate", { url: `${PAGE}#v=2&why&position=4,4,3+4&end` });
      await expectText("#why", "raises the value of layout 0 from 3 to 4");
      await click(".stone.starred");
      await expectText("#moves", "You take all 4 stones");
    }));

  test(`${name} obeys a click on the words of each label`, () =>
    withBrowser(launch, async ({ send, run, expectText, click }) => {
      for (const { from, value, to } of CHOICES) {
        await send("Navigate", { url: "about:blank" });
        await send("Navigate", { url: PAGE + from });
        await expectText("#headline", "turn");
        await click(`label:has([value=${value}])`);
        await expect.poll(() => run("return location.hash")).toContain(to);
      }
      await click("label[for=position]");
      await expect.poll(() => run("return document.activeElement.id")).toBe("position");
    }));
}

test("webkit keeps a sum in sight at a phone's size, from its start to its win", () =>
  withBrowser(drivers.webkit, async ({ send, run, expectText, click }) => {
    const expectAllInSight = async () =>
      expect((await run(`return (${look})()`)).faults).toEqual([]);
    for (const { viewport } of [SHORT_PHONE, TURNED_PHONE]) {
      await send("Navigate", { url: framed(`${PAGE}#position=4,1+3,1,5,5&why`, viewport) });
      await send("SwitchToFrame", { id: 0 });
      expect(await run("return { width: innerWidth, height: innerHeight }")).toEqual(viewport);
      await expectText("#headline", "Your turn");
      while (await run("return document.getElementById('play-again').hidden")) {
        await expectAllInSight();
        await click(".stone.starred");
        await expectText("#headline", /Your turn|You win/);
      }
      await expectText("#headline", "You win!");
      await expectAllInSight();
    }
  }));

/** A page that holds another at this size, since WebKitGTK's window cannot be so narrow. */
function framed(address, { width, height }) {
  const path = test.info().outputPath(`${width}x${height}.html`);
  const source = address.replaceAll("&", "&amp;");
  writeFileSync(path, `<iframe src="${source}" width="${width}" height="${height}"></iframe>`);
  return pathToFileURL(path).href;
}
