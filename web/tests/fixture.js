import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { middleOf } from "./sight.js";

/** The committed page, unless PAGE names another in `web/`. */
export const PAGE = new URL(`../${process.env.PAGE ?? "ordered-nim.html"}`, import.meta.url).href;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const SHORT_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
export const TURNED_PHONE = { ...PHONE, viewport: { width: 640, height: 360 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const SMALL_PROJECTOR = { viewport: { width: 1024, height: 640 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** Windows that a whole game does not fit: zoomed phones, a low one, and a projector at 125%. */
export const SMALL_WINDOWS = [
  { ...PHONE, viewport: { width: 180, height: 320 } },
  { ...PHONE, viewport: { width: 195, height: 332 } },
  { ...PHONE, viewport: { width: 240, height: 427 } },
  { ...PHONE, viewport: { width: 320, height: 140 } },
  { ...PHONE, viewport: { width: 640, height: 280 } },
  { hasTouch: true, viewport: { width: 819, height: 512 } },
];

/** Every test also proves that the page logs no error, opens no dialog and asks for nothing. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("dialog", (dialog) => trouble.push(dialog.message()));
    page.on("request", (request) => {
      if (request.url() !== PAGE) trouble.push(request.url());
    });
    await use(page);
    expect(trouble).toEqual([]);
  },
});

/** Loads the page afresh. */
export async function open(page, hash = "") {
  await page.goto("about:blank");
  await page.goto(PAGE + hash);
  await expect(page.locator("#headline")).not.toBeEmpty();
}

/** Goes to another link in the same page, which is quicker than loading it again. */
export function follow(page, hash) {
  const go = (hash) =>
    new Promise((arrived) => {
      addEventListener("hashchange", () => arrived(), { once: true });
      location.hash = hash;
    });
  return page.evaluate(go, hash);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

/** The radio button of a rule or of the players, by the word that a link has for it. */
export function setting(page, value) {
  return page.locator(`[type=radio][value=${value}]`);
}

/** Each choice under Players and Rule, with a link that lacks it, and the link that it leads to. */
export const CHOICES = [
  ["You first, then the computer", "first", "play=both", "#v=2&position=3,2&end"],
  ["The computer first, then you", "second", "play=both", "#v=2&play=second&position=3,2"],
  ["Two people", "both", "play=first", "#v=2&play=both&position=3,2&end"],
  ["The last stone wins", "normal", "rule=misere", "#v=2&position=3,2&end"],
  ["The last stone loses (misère)", "misere", "rule=normal", "#v=2&rule=misere&position=3,2&end"],
].map(([label, value, other, to]) => ({ label, value, from: `#position=3,2&${other}`, to }));

/** Taps the words of a part, or clicks them if the screen takes no touch. */
export async function press(locator) {
  const page = locator.page();
  const { x, y } = await locator.evaluate(middleOf);
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y);
}

/** Presses the words of a rule or of the players, by the word that a link has for it. */
export async function choose(page, value) {
  await press(page.locator("label", { has: setting(page, value) }));
  await expect(setting(page, value)).toBeChecked();
}

/** On the screen, and under nothing else. */
export async function expectInSight(locator) {
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => locator.evaluate(isOnTop)).toBe(true);
}

export function stone(page, count, place = "") {
  return button(page, RegExp(`^Take ${count} stones? from ${place}`));
}

/**
 * Loads the page with its time stopped. `page.clock.runFor` lets the computer move, and sets two
 * presses apart.
 */
export async function openPaused(page, hash) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await open(page, hash);
}

/** Does what the font size in the browser's settings does. */
export async function setFontSize(page, percent) {
  const standard = Math.round(0.16 * percent);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard } });
  const defaultSize = () => {
    document.head.style.fontSize = "medium";
    return getComputedStyle(document.head).fontSize;
  };
  await expect.poll(() => page.evaluate(defaultSize)).toBe(`${standard}px`);
}

/** The stones in each heap, as drawn. */
export async function expectHeaps(page, heaps) {
  await expect(page.locator(".count")).toHaveText(heaps.map((count) => RegExp(`^${count} stone`)));
}

/** Asks the page, since `page.url()` lags behind it. */
export function link(page) {
  return page.evaluate(() => location.hash);
}

/** One part of the address, such as its "moves". */
export async function linked(page, key) {
  return RegExp(`&${key}=([^&]*)`).exec(await link(page))?.[1] ?? "";
}

export const MANUAL = readFileSync(new URL("../../docs/board.md", import.meta.url), "utf8");

/** The games of the manual's lesson, each with its link's "#" part and who can win it. */
export function lesson() {
  const rows = MANUAL.matchAll(/^\| \[.*\(\.\.\/web\/ordered-nim\.html(#.*?)\).*\| (\w+)\..*$/gm);
  return [...rows].map(([, hash, winner]) => ({ hash, winner }));
}
