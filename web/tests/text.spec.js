// The page with the browser's font size raised, or its window zoomed.

import { expect } from "@playwright/test";
import { PROJECTOR, SMALL_PHONE, SMALL_WINDOWS, TURNED_PHONE } from "./fixture.js";
import { follow, open, setFontSize, test } from "./fixture.js";

const SCENES = {
  start: "#position=3,1,1,4,2,5",
  why: "#position=1,1,4,1,3&rule=misere&why",
  lost: "#position=5,4+3,1&moves=0:1,1:3,0:4,0:3,1:1,0:1&why",
  large: "#position=18446744073709551615,2+30&why&oops",
  crowded: `#position=${Array(10).fill([2, 3])}`,
};

/** Runs in the page. Gives each text's size, and what is cut, covered or off to a side. */
function inspect(width) {
  const isShown = (part) => part.checkVisibility() && !part.closest(".unseen, .word");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const box = (part) => part.getBoundingClientRect();
  const textBox = (part) => {
    const range = document.createRange();
    range.selectNodeContents(part);
    return box(range);
  };
  const pen = document.createElement("canvas").getContext("2d");
  const isCut = (control) => {
    const style = getComputedStyle(control);
    const labels = control.options
      ? [...control.options].map(({ text }) => text)
      : [control.placeholder ?? ""];
    const room =
      control.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    pen.font = style.font;
    const isTooLong = labels.some((label) => pen.measureText(label).width > room);
    return isTooLong || textBox(control).width > control.clientWidth + 1;
  };
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 5;
  const rows = all(
    "h1, #rules, #players, #news, #advice, #caption, button:not(.stone), label, select",
  );
  const isCovered = (part) =>
    rows.some((other) => other !== part && overlap(box(part), box(other)));
  const isAside = (part) => box(part).left < -1 || box(part).right > width + 1;
  const named = (parts, fault) => parts.map((part) => `${part.id || part.textContent} ${fault}`);
  const hasText = (part) => [...part.childNodes].some((node) => node.data?.trim());
  return {
    faults: [
      ...named(all("button:not(.stone), select, input").filter(isCut), "is cut"),
      ...named(rows.filter(isCovered), "is covered"),
      ...named(all("main *").filter(isAside), "is off to a side"),
      ...named(
        all("#board, .card").filter((part) => part.scrollWidth > part.clientWidth),
        "is too wide",
      ),
    ],
    sizes: [...document.querySelectorAll("main *")].filter(hasText).map((part) => ({
      text: part.textContent,
      pixels: parseFloat(getComputedStyle(part).fontSize),
    })),
  };
}

for (const [name, device, leastGrowth] of [
  ["phone", SMALL_PHONE, 1.99],
  ["turned", TURNED_PHONE, 1.99],
  // There the text is large already, and takes a phone's proportions when it fills the window.
  ["projector", PROJECTOR, 1.1],
]) {
  test.describe(name, () => {
    test.use(device);

    test("up to 200%, all text grows, and nothing is cut or off to a side", async ({ page }) => {
      for (const [scene, hash] of Object.entries(SCENES)) {
        const sizesAt = {};
        await open(page, hash);
        for (const percent of [100, 130, 160, 200]) {
          await setFontSize(page, percent);
          await page.evaluate(() => scrollTo(0, 0));
          const { faults, sizes } = await page.evaluate(inspect, device.viewport.width);
          expect.soft(faults, `${scene} at ${percent}%`).toEqual([]);
          sizesAt[percent] = sizes;
        }
        const lags = ({ pixels }, at) => pixels < sizesAt[100][at].pixels * leastGrowth;
        expect(sizesAt[200].filter(lags), scene).toEqual([]);
      }
    });
  });
}

test("nothing is cut or off to a side in a small window", async ({ page }) => {
  await open(page);
  for (const { viewport } of SMALL_WINDOWS) {
    await page.setViewportSize(viewport);
    for (const [scene, hash] of Object.entries(SCENES)) {
      await follow(page, hash);
      await page.evaluate(() => scrollTo(0, 0));
      const { faults } = await page.evaluate(inspect, viewport.width);
      expect.soft(faults, `${scene} at ${viewport.width}x${viewport.height}`).toEqual([]);
    }
  }
});
