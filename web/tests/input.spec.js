import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PAGE, button, expectHeaps, link, open, test } from "./fixture.js";

const MARKUP = "<img/src=x/onerror=alert(1)>";

async function type(page, text) {
  await page.getByLabel("Position").fill(text);
  await page.getByLabel("Position").press("Enter");
}

test("the field takes positions as people type them", async ({ page }) => {
  await open(page);
  for (const [text, stored] of [
    ["1 3 2", "1,3,2"],
    [" 2, 1 ", "2,1"],
    ["{1,2} + {3}", "1,2+3"],
  ]) {
    await type(page, text);
    expect(await link(page)).toBe(`#position=${stored}`);
  }
  await type(page, "18446744073709551615 ".repeat(500));
  await expect(page.locator(".heap")).toHaveCount(500);
});

test("bad text gets its cause and leaves the game alone", async ({ page }) => {
  await open(page, "#position=3,2&play=both&moves=1");
  for (const [text, cause] of [
    ["1 x", "“x” is not a heap"],
    ["1 0", "“0” is not a heap"],
    ["18446744073709551616", "is not a heap"],
    ["1 2,3", "one kind of separator"],
    ["", "Write heaps like"],
    [MARKUP, "“<img/src=x/onerror=alert”"],
    ["1 ".repeat(501), "holds 500 heaps"],
    ["1 ".repeat(100_000), "holds 500 heaps"],
  ]) {
    await type(page, text);
    await expect(page.locator("#position-error")).toContainText(cause);
    await expectHeaps(page, [2, 2]);
    expect(await link(page)).toBe("#position=3,2&play=both&moves=1");
  }
});

test("a reload loses nothing", async ({ page }) => {
  await open(page, "#position=3,2+4&rule=misere&play=both");
  await button(page, "Take 3 stones from layout 1").click();
  await button(page, "Show why").click();
  const before = await page.locator("main").innerText();
  await page.reload();
  await expect(page.locator("main")).toHaveText(before, { useInnerText: true });
});

// People keep links. Add to this list, and never change an entry.
test("the links of format 1 open whole", async ({ page }) => {
  for (const [hash, heaps, headline, settings] of [
    ["#position=1,3,2", [1, 3, 2], "Your turn, Alice", "first normal false"],
    ["#position=1,3,2&rule=misere&why", [1, 3, 2], "Your turn, Alice", "first misere true"],
    ["#position=1,3,2&play=second&moves=1", [0, 3, 2], "Your turn, Bob", "second normal false"],
    ["#play=both&moves=1:2&position=1,2+3", [1, 2, 1], "Bob’s turn", "both normal false"],
    [
      "#position=%7B1,2%7D%20%2B%20%7B3%7D&rule=normal",
      [1, 2, 3],
      "Your turn, Alice",
      "first normal false",
    ],
  ]) {
    await open(page, hash);
    await expectHeaps(page, heaps);
    await expect(page.locator("#headline")).toHaveText(headline);
    await expect(page.locator("#notice")).toBeEmpty();
    const [side, rule, why] = settings.split(" ");
    await expect(page.getByLabel("Players")).toHaveValue(side);
    await expect(page.getByLabel("Rule")).toHaveValue(rule);
    await expect(page.locator("#show-why")).toHaveAttribute("aria-pressed", why);
  }
});

test("a damaged link gets a message and a playable board", async ({ page }) => {
  for (const [hash, cause] of [
    ["#position=1,,2&moves=1", "one kind of separator"],
    ["#position=%E0%A4", "is not a heap"],
    ["#position=3,2.", "Here is a random game instead."],
    ["#why", "names no position"],
    ["#position=3,2&rule=misery", "“rule=misery” was not understood"],
    ["#position=3,2&position=4", "“position=4” was not understood"],
    ["#position=3,2&moves=1,1,", "was not understood"],
    ["#position=3,2&moves=1,1,7,1", "Move 3 cannot be played"],
    [`#position=${encodeURIComponent(MARKUP)}`, "“<img/src"],
    [`#position=99999,2&play=both&moves=${"1,".repeat(20_000)}1`, "was not understood"],
  ]) {
    await open(page, hash);
    await expect(page.locator("#notice")).toContainText(cause);
    expect(await link(page)).toBe(hash);
    await page.locator("#board button").last().click();
    await expect(page.locator("#notice")).toBeEmpty();
  }
});

test("the winners are those of solve", async ({ page }) => {
  const tool = (input, ...words) =>
    execFileSync("cargo", ["run", "--quiet", "--", ...words], { cwd: "..", input }).toString();
  const cases = tool("", ..."cases --random 60 --seed 14 --max-heaps 6".split(" "));
  const layouts = cases.match(/\{.*\}/g);
  const sums = layouts.slice(0, 30).map((first, at) => `${first}+${layouts[at + (at % 2)]}`);
  const positions = [...layouts, ...sums];
  for (const rule of ["normal", "misere"]) {
    const flags = rule === "misere" ? ["--misere"] : [];
    const winners = tool(positions.join("\n"), "solve", ...flags).split("\n");
    await open(page, `#position=1&rule=${rule}&why`);
    for (const [number, position] of positions.entries()) {
      await type(page, position);
      await expect(page.locator("#why h2"), position).toContainText(`Why ${winners[number]} can`);
    }
  }
});

test("the file names no folder of the machine that built it", () => {
  const text = readFileSync(new URL(PAGE), "utf8");
  const module = Buffer.from(/const WASM = "(.*)"/.exec(text)[1], "base64").toString("latin1");
  expect(text + module).not.toMatch(/\/(home|root|Users|work|tmp)\/|\.cargo|registry/);
});
