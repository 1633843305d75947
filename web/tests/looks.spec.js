// With SCREENSHOTS=1, each scene's picture is left in target/screenshots, to be looked at.

import { expect } from "@playwright/test";
import axe from "axe-core";
import { DESKTOP, PROJECTOR, SHORT_PHONE, TURNED_PHONE, follow, open, test } from "./fixture.js";

const fifty = Array.from({ length: 50 }, (_, heap) =>
  heap < 3 ? 1 : heap % 11 === 5 ? 1e9 : ((heap * 5) % 7) + 1,
);
const SCENES = {
  start: "#position=3,1,1,4,2,5",
  why: "#position=1,1,4,1,3&why",
  sum: "#position=4,4,3+2,1+5&why",
  fifty: `#position=${fifty}&why`,
  lost: "#position=3,2,2&moves=3,1,1,2",
  review: "#position=5,4+3,1&moves=0:1,1:3,0:4,0:3,1:1,0:1&why",
  tall: "#position=12,13,2&why",
  huge: "#position=18446744073709551615,2+18446744073709551614&why&oops",
};

// The colours do not depend on the size, so each size takes one scheme.
for (const [size, device, colorScheme] of [
  ["phone", SHORT_PHONE, "light"],
  ["turned", TURNED_PHONE, "dark"],
  ["desktop", DESKTOP, "light"],
  ["projector", PROJECTOR, "dark"],
]) {
  test.describe(`${size}, ${colorScheme}`, () => {
    test.use({ ...device, colorScheme });
    test("each scene fits the width and passes axe", async ({ page }) => {
      await open(page);
      await page.evaluate(axe.source);
      for (const [scene, hash] of Object.entries(SCENES)) {
        await follow(page, hash);
        const path = `target/screenshots/${size}-${scene}.png`;
        if (process.env.SCREENSHOTS) await page.screenshot({ path, fullPage: true });
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width, scene).toBe(device.viewport.width);
        const check = async () =>
          (await window.axe.run({ resultTypes: ["violations"] })).violations;
        expect(await page.evaluate(check), scene).toEqual([]);
      }
    });
  });
}

test("reduced motion leaves a picked stone where it is", async ({ page }) => {
  for (const [reducedMotion, moves] of [
    ["reduce", false],
    ["no-preference", true],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await open(page, "#position=2");
    await page.locator("button.stone").first().hover();
    const transform = () =>
      page.locator(".picked").evaluate((stone) => getComputedStyle(stone, "::before").transform);
    await expect.poll(async () => (await transform()) !== "none").toBe(moves);
  }
});
