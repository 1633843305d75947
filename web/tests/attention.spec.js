// Hasty hands, and screens that are smaller than the game.

import { expect } from "@playwright/test";
import { PHONE, PROJECTOR, button, link, open, test } from "./fixture.js";

async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** On the screen, and under nothing else. */
async function expectInSight(locator) {
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => locator.evaluate(isOnTop)).toBe(true);
}

test("a double click presses nothing that its first half brought there", async ({ page }) => {
  for (const [hash, name, moves] of [
    ["#position=1000000000,2&play=both", "All but one", "999999999"],
    ["#position=1000000000,2&play=both", "All", "1000000000"],
    ["#position=20,20,20&play=both", "All", "20"],
  ]) {
    await open(page, hash);
    await page.mouse.dblclick(...(await centre(button(page, name))));
    expect(await link(page)).toBe(`${hash}&moves=${moves}`);
  }
  await open(page, "#position=5,5&play=both&moves=1,1,1");
  await button(page, "Undo").dblclick();
  expect(await link(page)).toBe("#position=5,5&play=both&moves=1");
});

test("a held key makes one move, and Space does not scroll the board away", async ({ page }) => {
  await open(page, "#position=5,5&play=both");
  await page.keyboard.press("Tab");
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await link(page)).toBe("#position=5,5&play=both&moves=1");

  await page.setViewportSize(PHONE.viewport);
  await open(page, "#position=3,2&why");
  await page.evaluate(() => (onscroll = () => console.log("The page scrolled.")));
  for (const key of ["Tab", "Space", "Space"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText("Bob takes");
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("a double tap makes one move", async ({ page, context }) => {
    await open(page, "#position=20,20,20&play=both");
    const [x, y] = await centre(button(page, "All"));
    const screen = await context.newCDPSession(page);
    const touch = (type, touchPoints, timestamp) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    for (const seconds of [0, 0.15].map((delay) => Date.now() / 1000 + delay)) {
      await touch("touchStart", [{ x, y }], seconds);
      await touch("touchEnd", [], seconds + 0.05);
    }
    await expect(page.locator("#headline")).toHaveText("Bob’s turn");
    expect(await link(page)).toBe("#position=20,20,20&play=both&moves=20");
  });

  test("the heap in play and the words stay in sight", async ({ page }) => {
    const expectBoth = async (stone) => {
      await expectInSight(page.locator(stone).first());
      await expectInSight(page.locator("#headline"));
    };
    await open(page, "#position=3,4,2,1,5&why");
    await button(page, "New game").tap();
    await expectBoth("button.stone");

    const heaps = Array(10).fill([1, 3, 5, 2, 4]).flat();
    await open(page, `#position=${heaps}&moves=${heaps.slice(0, 40)}`);
    await expectBoth("button.stone");
    await button(page, "Show why").tap();
    await expectBoth(".in-play .fate");

    await page.clock.install();
    await open(page, "#position=3,1+1,3,3,3+4,2");
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, "Take 4 stones from layout 2").tap();
    await page.clock.runFor(1000);
    await expectBoth(".layout:first-child .lowest-picked");
  });
});

test("a projector shows the board and the whole proof at once", async ({ page }) => {
  await page.setViewportSize(PROJECTOR.viewport);
  for (const position of ["12,3,2", "3,1+1,3,3,3"]) {
    await open(page, `#position=${position}&why`);
    await expect(page.locator(".game")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#why")).toBeInViewport({ ratio: 1 });
  }
});
