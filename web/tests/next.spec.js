// What matters next is in sight, also where the whole game cannot be.

import { expect } from "@playwright/test";
import { DESKTOP, PROJECTOR, SMALL_PROJECTOR, TURNED_PHONE } from "./fixture.js";
import { expectInSight, follow, open, openPaused, press, stone, test } from "./fixture.js";

test.describe("on a turned phone", () => {
  test.use(TURNED_PHONE);

  test("a reload shows the stones that are left, rather than those that went", async ({ page }) => {
    await open(page, "#position=12,3,2&play=both&moves=11");
    await expectInSight(stone(page, 1));
  });

  test("the computer's pick in a tall heap shows", async ({ page }) => {
    await openPaused(page, "#position=12,2&play=second");
    await page.clock.runFor(1000);
    await expectInSight(page.locator(".picked").first());
  });
});

/** Among them are the longest proofs that New game and New sum can give. */
const PROVED = ["1,1,5,1,2,5", "4,4+3,1,5,5", "4,4+4,1,5,5", "3,1+1,3,3,3"];
const LEAST_LABEL_PIXELS = 16;

for (const { viewport } of [SMALL_PROJECTOR, DESKTOP, PROJECTOR]) {
  test(`at ${viewport.width}x${viewport.height}, the board and the whole proof show at once`, async ({
    page,
  }) => {
    const overhangsOf = (parts) =>
      parts
        .map((part) => part.getBoundingClientRect())
        .flatMap(({ top, bottom }) => [-top, bottom - innerHeight]);
    const sizesOf = (labels) => labels.map((label) => parseFloat(getComputedStyle(label).fontSize));
    await page.setViewportSize(viewport);
    await open(page);
    for (const rule of ["normal", "misere"]) {
      for (const position of PROVED) {
        await follow(page, `#position=${position}&rule=${rule}&why`);
        const overhangs = await page.locator(".game, #why, .heap").evaluateAll(overhangsOf);
        expect(Math.max(...overhangs), `${position} ${rule}`).toBeLessThan(3);
        const sizes = await page.locator("#board span, #board h2, #why *").evaluateAll(sizesOf);
        expect(Math.min(...sizes)).toBeGreaterThanOrEqual(LEAST_LABEL_PIXELS);
      }
    }
  });
}

/** Among them are the tallest heaps, and the longest words of a finished game. */
const PLAYED_OUT = ["position=5,2", "rule=misere&position=5,4+3,1", "position=4,1+3,1,5,5"];

// The heights are on both sides of the one at which the margins give way.
for (const [width, height] of [
  [1024, 640],
  [1280, 720],
  [1024, 768],
  [1024, 817],
  [1920, 950],
]) {
  test(`at ${width}x${height}, a game with Show why never scrolls the page`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openPaused(page);
    for (const game of PLAYED_OUT) {
      await open(page, `#why&${game}`);
      while (await page.locator("#play-again").isHidden()) {
        await press(page.locator("button.stone").last());
        await page.clock.runFor(2000);
        expect(await page.evaluate(() => scrollY), game).toBe(0);
        await expect(page.locator("#game")).toBeInViewport({ ratio: 0.999 });
      }
    }
  });
}

test("a projector shows a heap of 12 whole", async ({ page }) => {
  await page.setViewportSize(PROJECTOR.viewport);
  await open(page, "#position=12,3,2&why");
  await expect(page.locator(".front")).toBeInViewport({ ratio: 0.99 });
});
