// Windows that are smaller than the game: the page scrolls as a whole, and holds still.

import { expect } from "@playwright/test";
import { DESKTOP, SHORT_PHONE, SMALL_PHONE, SMALL_WINDOWS } from "./fixture.js";
import { button, link, linked, open, openPaused, setFontSize, test } from "./fixture.js";

/** Runs in the page: what is wrong at any moment of a game. */
function faults() {
  const byId = (id) => document.getElementById(id);
  const box = (part) => part.getBoundingClientRect();
  const isWithin = (inner, outer) => inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;
  const isShown = (part) => {
    const { x, y, width, height } = box(part);
    const isOnTop = part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return isOnTop && isWithin(box(part), { top: 0, bottom: innerHeight });
  };
  const stones = [...document.querySelectorAll(".stone")];
  const focused = document.querySelector(":focus-visible:not(#board)");
  const { scrollWidth, clientWidth } = document.documentElement;
  return [
    scrollWidth > clientWidth && "the page scrolls sideways",
    !stones.every((stone) => isWithin(box(stone), box(byId("board")))) && "a stone is hidden",
    !isShown(byId("news")) && "the news is out of sight",
    focused && !isShown(focused) && "the focus is out of sight",
  ].filter(Boolean);
}

async function expectNoFault(page, moment) {
  expect(await page.evaluate(faults), moment).toEqual([]);
}

/** Makes New game and New sum give the same heaps in each run. */
function seedRandom() {
  let state = 7;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Runs in the page. Scrolls a control to the window's "start" or "end", and gives its place. */
function reach({ selector, edge }) {
  const control = document.querySelector(selector);
  control.scrollIntoView({ block: edge });
  const news = document.getElementById("news").getBoundingClientRect();
  const { left, top } = control.getBoundingClientRect();
  if (left < news.right && top < news.bottom) scrollBy(0, top - news.height);
  const { x, y, width, height } = control.getBoundingClientRect();
  // A stone is drawn anew at each change, in the same place of its pile.
  const pile = control.closest(".pile");
  const place = pile && [...pile.children].indexOf(control) + 1;
  const successor = pile ? `#${pile.id} > :nth-child(${place})` : selector;
  window.clicked = new Promise((done) => addEventListener("click", done, { once: true }));
  return { x: x + width / 2, y: y + height / 2, successor };
}

/** Runs in the page. Scrolling rounds to whole pixels. */
async function isStillThere({ x, y, successor }) {
  await window.clicked;
  const box = document.querySelector(successor).getBoundingClientRect();
  return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) <= 2;
}

/** Taps a control, which must stay under the finger, also when the computer has replied. */
async function tap(page, selector, edge = "end") {
  const place = await page.evaluate(reach, { selector, edge });
  await page.touchscreen.tap(place.x, place.y);
  for (const pause of [1500, 0]) {
    expect(await page.evaluate(isStillThere, place), `${selector} stays`).toBe(true);
    await expectNoFault(page, `after a tap on ${selector}`);
    if (pause) await page.clock.runFor(pause);
  }
}

async function pressEnter(page) {
  await page.keyboard.press("Enter");
  await expectNoFault(page, "after Enter");
  await page.clock.runFor(1500);
  await expectNoFault(page, "after the reply");
}

const isOver = (page) => page.locator("#play-again").isVisible();

for (const { textSize, ...device } of [...SMALL_WINDOWS, { ...SMALL_PHONE, textSize: 200 }]) {
  const { width, height } = device.viewport;

  test.describe(`at ${width}x${height}${textSize ? ` with text at ${textSize}%` : ""}`, () => {
    test.use(device);
    test.beforeEach(async ({ page }) => {
      await page.addInitScript(seedRandom);
      await openPaused(page);
      if (textSize) await setFontSize(page, textSize);
    });

    test("a new game and a new sum are played out by touch, and by keyboard", async ({ page }) => {
      for (const start of ["#new-game", "#new-sum"]) {
        await page.locator(start).tap();
        await expect(page.locator("#board")).toBeFocused();
        await expectNoFault(page, `after ${start}`);
        await page.clock.runFor(1000);
        // The game goes by hints, and the sum by Show why, so that both come and go.
        if (start === "#new-sum") await tap(page, "#show-why");
        while (!(await isOver(page))) {
          if (start === "#new-game") await tap(page, "#hint");
          await tap(page, ".stone.starred", start === "#new-sum" ? "start" : "end");
        }
        await expect(page.locator("#headline")).toHaveText("You win!");
      }

      await tap(page, "#show-why");
      for (const start of ["#new-game", "#new-sum"]) {
        await page.locator(start).focus();
        await pressEnter(page);
        while (!(await isOver(page))) {
          await expect(page.locator("button.stone:focus")).toHaveCount(1);
          await page.keyboard.press("ArrowDown");
          await expectNoFault(page, "after an arrow key");
          await pressEnter(page);
        }
        await page.keyboard.press("Tab");
        await expect(page.locator("#offers button:focus")).toHaveCount(1);
        await expectNoFault(page, "after Tab");
      }
    });

    test("a tap on a waiting heap is answered in the news, until the next move", async ({
      page,
    }) => {
      await open(page, "#position=5,4,1,5,2,3");
      for (const edge of ["start", "end"]) {
        await tap(page, ".waiting .stone", edge);
        await expect(page.getByRole("status")).toContainText(
          "That heap waits for those before it.",
        );
        await tap(page, "button.stone");
        await expect(page.getByText("That heap waits")).toBeHidden();
      }
    });

    test("the page says what the computer waits for, and then its move", async ({ page }) => {
      await open(page, "#position=4,1+3,1,5,5&play=second");
      await expect(page.locator("#detail")).toHaveText("Alice moves once her heap is in sight.");
      await expectNoFault(page, "at the start");
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await page.clock.runFor(3000);
      expect(await linked(page, "moves")).toBe("");
      await expect(page.locator("#reminder")).toContainText("Alice moves once her heap");
      await expect(page.locator("#reminder")).toBeInViewport({ ratio: 1 });
      await page.evaluate(reach, { selector: ".front .stone", edge: "end" });
      await page.clock.runFor(2000);
      await expect(page.locator("#detail")).toContainText("Alice takes");
      await expect(page.locator("#reminder")).toBeEmpty();
      await expectNoFault(page, "after the move");
      await tap(page, "#hint", "start");

      // Going backwards, each control comes from under the news.
      await button(page, "Show why").focus();
      while (await page.locator("#game :focus").count()) {
        await expectNoFault(page, "after Shift+Tab");
        await page.keyboard.press("Shift+Tab");
      }
    });
  });
}

for (const device of [SMALL_WINDOWS[2], SHORT_PHONE, { ...DESKTOP, hasTouch: true }]) {
  test.describe(`at ${device.viewport.width}x${device.viewport.height}`, () => {
    test.use(device);

    test("the first move holds still, although the page cannot scroll up", async ({ page }) => {
      await openPaused(page, "#position=5,4,1,5,2,3");
      const first = await page.locator("button.stone").first().boundingBox();
      await page.touchscreen.tap(first.x + 20, first.y + 10);
      await expect.poll(() => linked(page, "moves")).toBe("1");
      for (const pause of [0, 2000]) {
        await page.clock.runFor(pause);
        const { x, y } = await page.locator(".stone").first().boundingBox();
        expect(Math.hypot(x - first.x, y - first.y)).toBeLessThanOrEqual(1);
      }
    });
  });
}

test.describe("on a zoomed phone", () => {
  test.use(SMALL_WINDOWS[0]);

  test("Undo, the number form and its error hold still", async ({ page }) => {
    await openPaused(page, "#position=100,200,3&oops");
    for (const control of ["#take-typed", "#take-most", "#hint", "#take-typed", "#undo", "#undo"]) {
      await tap(page, control);
    }
    expect(await link(page)).toContain("position=100,200,3&end");
  });
});
