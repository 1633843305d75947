// The games that the page and the lesson give are wholly in sight on a phone.

import { expect } from "@playwright/test";
import { SHORT_PHONE, TURNED_PHONE } from "./fixture.js";
import { button, lesson, linked, open, openPaused, stone, test } from "./fixture.js";
import { look, survey } from "./sight.js";

const HEAP_COUNTS = [4, 5, 6];
const HEAP_SIZES = [1, 2, 3, 4, 5];
const LEAST_STONE = { width: 42, height: 28 };

function rowsOf(count) {
  if (count === 0) return [[]];
  return rowsOf(count - 1).flatMap((row) => HEAP_SIZES.map((size) => [...row, size]));
}

/** All that New game and New sum choose from. */
const RANGE = HEAP_COUNTS.flatMap(rowsOf).flatMap((row) => [
  [row],
  [row.slice(0, 2), row.slice(2)],
]);

function written(layouts) {
  return layouts.join("+");
}

/** One position for each answer to a question about them. */
function oneOfEach(positions, question) {
  const byAnswer = new Map(positions.map((layouts) => [String(question(layouts)), layouts]));
  return [...byAnswer.values()];
}

/** The room that the heaps need depends on how many there are, the tallest, and those in front. */
function shape(layouts) {
  const heaps = layouts.flat();
  return [heaps.length, Math.max(...heaps), ...layouts.map(([front]) => front)];
}

/** EVERY_POSITION=1 checks the whole range, which is slow. */
const STARTS = process.env.EVERY_POSITION ? RANGE : oneOfEach(RANGE, shape);
const PLAYED_OUT = ["5,4+3,1", "4,1+3,1,5,5", "5,4+4,5,1,5", "2,5,1,1,3,5", "1,1,5,2"];

async function expectAllInSight(page) {
  expect((await page.evaluate(look)).faults).toEqual([]);
}

async function expectSurveyToPass(page, settings, job) {
  // The game is over, so no real timer is left running when the survey takes over the clock.
  await open(page, `#position=1&moves=1&${settings}`);
  await page.evaluate(`window.look = ${look}`);
  const { faults, ...figures } = await page.evaluate(survey, job);
  expect(faults.slice(0, 5)).toEqual([]);
  expect(figures.looks).toBeGreaterThanOrEqual(2 * job.positions.length);
  expect(figures.width).toBeGreaterThanOrEqual(LEAST_STONE.width);
  expect(figures.height).toBeGreaterThanOrEqual(LEAST_STONE.height);
}

test("New game and New sum keep to the range that is surveyed", async ({ page }) => {
  await open(page, "#position=1&play=both");
  const press = () =>
    Array.from({ length: 200 }, (_, time) => {
      document.getElementById(time % 2 ? "new-sum" : "new-game").click();
      return /position=([^&]*)/.exec(location.hash)[1];
    });
  const given = await page.evaluate(press);
  const surveyed = new Set(RANGE.map(written));
  expect(given.filter((position) => !surveyed.has(position))).toEqual([]);
});

// A taller phone leaves the words at least as much room as the short one.
for (const device of [SHORT_PHONE, TURNED_PHONE]) {
  test.describe(`at ${device.viewport.width}x${device.viewport.height}`, () => {
    test.use(device);

    for (const rule of ["normal", "misere"]) {
      test(`each start is in sight, under the ${rule} rule`, async ({ page }) => {
        if (process.env.EVERY_POSITION) test.setTimeout(0);
        const positions = STARTS.map(written);
        await expectSurveyToPass(page, `rule=${rule}`, { positions, isPlayedOut: false });
      });
    }

    test("games stay in sight through each move, hint and review", async ({ page }) => {
      const lessonGames = lesson().map(({ hash }) => /position=([^&]*)/.exec(hash)[1]);
      for (const [settings, positions] of [
        ["play=first", PLAYED_OUT],
        ["play=second&rule=misere", PLAYED_OUT],
        ["play=both&rule=misere", PLAYED_OUT],
        ["play=both", lessonGames],
      ]) {
        await expectSurveyToPass(page, settings, { positions, isPlayedOut: true });
      }
    });

    test("a new game comes into sight, and Show why puts its advice there", async ({ page }) => {
      await open(page, "#position=3,2");
      for (const name of ["New sum", "New game"]) {
        await button(page, name).tap();
        await expectAllInSight(page);
      }
      await button(page, "Show why").tap();
      await expect(page.getByText(/winning moves? for Alice/i)).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".stone.starred")).toBeInViewport({ ratio: 1 });
    });
  });
}

test.describe("on a short phone", () => {
  test.use(SHORT_PHONE);

  test("the stones fit again when it is turned", async ({ page }) => {
    await open(page, "#position=5,4+4,5,1,5&why");
    const upright = await page.evaluate(look);
    await page.setViewportSize(TURNED_PHONE.viewport);
    await expect.poll(async () => (await page.evaluate(look)).faults).toEqual([]);
    await page.setViewportSize(SHORT_PHONE.viewport);
    await expect.poll(() => page.evaluate(look)).toEqual(upright);
  });

  test("how to move folds away once play has begun, and can be read again", async ({ page }) => {
    const howToMove = page.getByText("Players take turns");
    await open(page, "#position=3,2&rule=misere&play=both");
    await expect(howToMove).toBeVisible();
    await stone(page, 1).tap();
    await expect(howToMove).toBeHidden();
    await expect(page.getByText("Whoever takes the last stone loses")).toBeVisible();
    await button(page, "Rules").tap();
    await expect(howToMove).toBeVisible();
  });

  test("rules that the player has opened stay open, whoever moves", async ({ page }) => {
    await openPaused(page, "#position=3,2,2");
    await stone(page, 1).tap();
    await button(page, "Rules").tap();
    await page.clock.runFor(2000);
    await expect(page.locator("#detail")).toContainText("Bob takes");
    await expect(page.getByText("Players take turns")).toBeVisible();
    await stone(page, 1).press("Enter");
    await expect(page.getByText("Players take turns")).toBeVisible();
  });

  test("a sum is won by touch, with no scrolling", async ({ page }) => {
    await openPaused(page, "#position=4,1+3,1,5,5&why");
    while (await button(page, "Play again").isHidden()) {
      await expectAllInSight(page);
      // A locator's own tap would scroll to the stone.
      const { x, y, width, height } = await page.locator(".stone.starred").first().boundingBox();
      const before = await linked(page, "moves");
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect.poll(() => linked(page, "moves")).not.toBe(before);
      await page.clock.runFor(2000);
    }
    await expect(page.locator("#headline")).toHaveText("You win!");
    await expectAllInSight(page);
  });
});
