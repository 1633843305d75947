import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PAGE, button, choose, expectHeaps, link, linked, open, test } from "./fixture.js";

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
    ["4, 5, 6,", "4,5,6"],
    ["{1,2,} + 7,", "1,2+7"],
    ["8\u00a09\u202f1", "8,9,1"],
    ["\u200b1\u200b2 3\u2060", "12,3"],
  ]) {
    await type(page, text);
    expect(await linked(page, "position")).toBe(stored);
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
    ["1,2;3", "one kind of separator"],
    ["1,,2", "A heap is missing: each “,” needs"],
    ["3 + {,1}", "A heap is missing: each “,” needs"],
    ["1; ;2", "A heap is missing: each “;” needs"],
    ["1 2 +", "A row is missing"],
    ["+ 1 2", "A row is missing"],
    ["1 + {} + 2", "A row is missing"],
    ["{1,2} {3}", "Brackets go around one whole row"],
    ["{1 + 2}", "Brackets go around one whole row"],
    ["", "The position is empty"],
    ["{1,2} + {3", "“{” is not closed"],
    ["1 2)", "“)” closes nothing"],
    ["1,000,000", "The digits are grouped"],
    ["2 1\u00a0000", "The digits are grouped"],
    ["1.500.000", "The digits are grouped"],
    ["007", "“007” is not a plain number. Type 7."],
    ["2 007", "or a heap starts with 0. Type each heap in plain digits, like 7"],
    ["3 10^9", "“10^9” is not a plain number. Type 1000000000."],
    ["2e3", "“2e3” is not a plain number. Type 2000."],
    ["10^99", "“10^99” is not a heap. Type plain digits, from 1 to 18446744073709551615."],
    ["00", "“00” is not a heap"],
    ["1.5", "“1.5” is not a heap"],
    [MARKUP, "“<img/src=x/onerror=alert”"],
    ["1 ".repeat(501), "holds 500 heaps"],
    ["1 ".repeat(100_000), "holds 500 heaps"],
  ]) {
    await type(page, text);
    await expect(page.locator("#position-error")).toContainText(cause);
    await expectHeaps(page, [2, 2]);
    expect(await link(page)).toBe("#v=2&play=both&position=3,2&moves=1&end");
  }
});

test("heaps that look like one number are said to be several", async ({ page }) => {
  await open(page, "#position=3,2&play=both");
  for (const [text, stored, reading] of [
    ["1,500", "1,500", "“1,500” was read as 2 heaps: 1 and 500. For one heap, type 1500."],
    ["12,345", "12,345", "“12,345” was read as 2 heaps: 12 and 345. For one heap, type 12345."],
    ["2 + 1,234,567", "2+1,234,567", /3 heaps: 1, 234, and 567\. For one heap, type 1234567\./],
    ["7\u202f500", "7,500", /2 heaps: 7 and 500/],
    ["1 500", "1,500", ""],
    ["1, 500", "1,500", ""],
    ["1,50,1500,300", "1,50,1500,300", ""],
  ]) {
    await type(page, text);
    await expect(page.locator("#notice"), text).toHaveText(reading);
    expect(await linked(page, "position")).toBe(stored);
  }
  await type(page, "1,500");
  await button(page, "All").click();
  await expect(page.locator("#notice")).toContainText("was read as 2 heaps");
});

test("an error goes when what it speaks of is changed, and no sooner", async ({ page }) => {
  await open(page, "#position=100+3&play=both");
  for (const [name, error, change] of [
    ["Position", "#position-error", () => page.keyboard.press("Backspace")],
    ["Stones to take", "#amount-error", () => page.keyboard.press("Backspace")],
    ["Stones to take", "#amount-error", () => page.locator("#amount-layout").selectOption("1")],
  ]) {
    const field = page.getByLabel(name);
    await field.fill("1 x");
    await field.press("Enter");
    // Leaving the position's field would end its edit.
    if (name !== "Position") await button(page, "Show why").press("Enter");
    await field.press("End");
    await expect(page.locator(error)).not.toBeEmpty();
    await change();
    await expect(page.locator(error)).toBeEmpty();
    await expect(field).toHaveAttribute("aria-invalid", "false");
  }
});

test("a change of rule or players takes a typed position along", async ({ page }) => {
  await open(page, "#position=3,2");
  await page.getByLabel("Position").fill("1 4 + 2");
  await choose(page, "misere");
  await choose(page, "both");
  expect(await link(page)).toBe("#v=2&rule=misere&play=both&position=1,4+2&end");
  await expect(page).toHaveTitle("1 4 + 2, misère · Ordered Nim");
});

test("selecting the field's text by dragging keeps it", async ({ page }) => {
  await open(page, "#position=3,2");
  await page.getByLabel("Position").fill("4 5");
  await page.getByLabel("Position").dragTo(page.locator("#board"));
  await expect(page.getByLabel("Position")).toHaveValue("4 5");
});

test("the field agrees with the board once it is left", async ({ page }) => {
  const field = page.getByLabel("Position");
  await open(page, "#position=3,2");
  await choose(page, "both");
  for (const leave of [
    () => page.locator("h1").click(),
    () => button(page, "Hint").focus(),
    () => page.goBack(),
    () => page.reload(),
  ]) {
    await type(page, "7 x");
    await expect(field).toHaveValue("7 x");
    await leave();
    await expect(field, String(leave)).toHaveValue("3 2");
    await expect(page.locator("#position-error")).toBeEmpty();
    await expectHeaps(page, [3, 2]);
  }
});

// `npm test` builds the tool first, since a build can outlast the time that a test is given.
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
    const titles = await page.evaluate(proofTitles, positions);
    const named = titles.map((title, at) => `${positions[at]}: ${title.split(" ")[1]}`);
    expect(named).toEqual(positions.map((position, at) => `${position}: ${winners[at]}`));
  }
});

/** Runs in the page. Sets each position, and gives the title of its proof. */
function proofTitles(positions) {
  return positions.map((position) => {
    document.getElementById("position").value = position;
    document.getElementById("own-position").requestSubmit();
    const refusal = document.getElementById("position-error").textContent;
    return refusal || document.querySelector("#why h2").textContent;
  });
}

test("the file names no folder of the machine that built it", () => {
  const text = readFileSync(new URL(PAGE), "utf8");
  const module = Buffer.from(/const WASM = "(.*)"/.exec(text)[1], "base64").toString("latin1");
  expect(text + module).not.toMatch(/\/(home|root|Users|work|tmp)\/|\.cargo|registry/);
});
