// What matters next is in sight, also where the whole game cannot be.

import { expect } from "@playwright/test";
import { DESKTOP, PROJECTOR, SMALL_PHONE, SMALL_PROJECTOR, TURNED_PHONE } from "./fixture.js";
import { expectInSight, linked, open, openPaused, stone, test } from "./fixture.js";

test.describe("on a turned phone", () => {
  test.use(TURNED_PHONE);

  test("the stones that are left show, rather than those that went", async ({ page }) => {
    for (const [take, left] of [
      [11, 1],
      [8, 4],
    ]) {
      await open(page, "#position=1,12,3,2&play=both&moves=1");
      await stone(page, take).tap();
      for (const part of [stone(page, 1), stone(page, left), page.locator(".front .count")]) {
        await expectInSight(part);
      }
    }
  });

  test("the computer's pick in a tall heap shows", async ({ page }) => {
    await openPaused(page, "#position=12,2&play=second");
    await page.clock.runFor(1000);
    await expectInSight(page.locator(".lowest-picked"));
  });
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("the front heap shows again when it is turned", async ({ page }) => {
    await open(page, "#position=12,3,2&play=both&moves=11");
    await page.setViewportSize(TURNED_PHONE.viewport);
    await expectInSight(stone(page, 1));
  });

  test("the board says how many heaps lie beyond its edges", async ({ page }) => {
    const more = page.locator("#more");
    const countHidden = () => {
      const edge = document.getElementById("board").getBoundingClientRect().bottom;
      const piles = [...document.querySelectorAll(".pile")];
      return piles.filter((pile) => pile.getBoundingClientRect().top > edge - 1).length;
    };
    await open(page, `#position=${Array(10).fill([1, 3, 5, 2, 4])}&why`);
    await expect(more).toHaveText(`↓ ${await page.evaluate(countHidden)} more heaps`);
    await expect(more).toBeInViewport({ ratio: 1 });
    await page.locator("#board").evaluate((board) => board.scrollTo(0, board.scrollHeight));
    await expect(more).toHaveText(/^↑ \d+ more heaps$/);
    await open(page, "#position=3,2");
    await expect(more).toBeHidden();
  });

  test("the computer's first move waits until the player can see it", async ({ page }) => {
    await openPaused(page, "#position=3,2&play=second");
    await page.getByLabel("Position").scrollIntoViewIfNeeded();
    await page.clock.runFor(5000);
    expect(await linked(page, "moves")).toBe("");
    await page.evaluate(() => scrollTo(0, 0));
    await page.clock.runFor(2000);
    expect(await linked(page, "moves")).toBe("2");
  });
});

/** Among them are the longest proofs that New game and New sum can give. */
const PROVED = ["1,1,5,1,2,5", "4,4+3,1,5,5", "4,4+4,1,5,5", "3,1+1,3,3,3"];
const LEAST_LABEL_PIXELS = 16;

for (const { viewport } of [SMALL_PROJECTOR, DESKTOP, PROJECTOR]) {
  test(`at ${viewport.width}x${viewport.height}, the board and the whole proof show at once`, async ({
    page,
  }) => {
    const sizesOf = (labels) => labels.map((label) => parseFloat(getComputedStyle(label).fontSize));
    await page.setViewportSize(viewport);
    for (const rule of ["normal", "misere"]) {
      for (const position of PROVED) {
        await open(page, `#position=${position}&rule=${rule}&why`);
        for (const part of await page.locator(".game, #why, .heap").all()) {
          await expect(part, `${position} ${rule}`).toBeInViewport({ ratio: 0.995 });
        }
        const sizes = await page.locator("#board span, #board h2, #why *").evaluateAll(sizesOf);
        expect(Math.min(...sizes)).toBeGreaterThanOrEqual(LEAST_LABEL_PIXELS);
      }
    }
  });
}

test("a projector shows a heap of 12 whole", async ({ page }) => {
  await page.setViewportSize(PROJECTOR.viewport);
  await open(page, "#position=12,3,2&why");
  await expect(page.locator(".front")).toBeInViewport({ ratio: 0.99 });
});
