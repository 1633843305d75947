// Hasty hands, and games that are larger than the screen.

import { expect } from "@playwright/test";
import { DESKTOP, SMALL_PHONE, expectInSight } from "./fixture.js";
import { button, linked, open, openPaused, setting, stone, test } from "./fixture.js";

async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Clicks one place at these times, in seconds. The events carry the times, so a busy machine cannot
 * change them. They are counted as a system counts clicks that are under half a second apart.
 */
async function clickAt(page, locator, times) {
  const [x, y] = await centre(locator);
  const mouse = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [before, time] of times.entries()) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const click = { x, y, button: "left", clickCount: before + 1, timestamp: start + time };
      await mouse.send("Input.dispatchMouseEvent", { type, ...click });
    }
  }
}

/** Taps with a fingertip at these places and times, and waits for the last tap's click. */
async function tapAt(page, taps) {
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener("click", () => (window.clicks += 1), { capture: true });
  });
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints, timestamp) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  const start = Date.now() / 1000;
  for (const { x, y, time } of taps) {
    await touch("touchStart", [{ x, y, radiusX: 15, radiusY: 15 }], start + time);
    await touch("touchEnd", [], start + time + 0.05);
  }
  await expect.poll(() => page.evaluate(() => window.clicks)).toBe(taps.length);
}

test("a double click makes one move, and takes back two", async ({ page }) => {
  for (const [hash, name, moves] of [
    ["#position=1000000000,2&play=both", "All but one", "999999999"],
    ["#position=1000000000,2&play=both", "All", "1000000000"],
    ["#position=20,20,20&play=both", "All", "20"],
    ["#position=5,5&play=both&moves=1,1,1", "Undo", "1"],
  ]) {
    for (const pause of [0.1, 0.25]) {
      await open(page, hash);
      await clickAt(page, button(page, name), [0, pause]);
      expect(await linked(page, "moves")).toBe(moves);
    }
  }
});

test("a slow double click plays no stone that its first half brought there", async ({ page }) => {
  await open(page, "#position=3,2&moves=3,2&why");
  await clickAt(page, page.locator(".stone.starred"), [0, 0.45]);
  await expect(page.locator("#headline")).toHaveText("Your turn, Alice");
  expect(await linked(page, "moves")).toBe("");
});

test("what makes no move and starts no game obeys each click and key, however quick", async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE.viewport);
  await openPaused(page, "#position=3,2");
  const showWhy = button(page, "Show why");
  await clickAt(page, showWhy, [0, 0.1]);
  await expect(showWhy).toHaveAttribute("aria-pressed", "false");
  for (const state of ["true", "false"]) {
    await showWhy.press("Enter");
    await expect(showWhy).toHaveAttribute("aria-pressed", state);
  }
  await clickAt(page, button(page, "Rules"), [0, 0.1]);
  await expect(button(page, "Rules")).toHaveAttribute("aria-expanded", "true");
});

test("steady presses, two or three a second, each make a move", async ({ page }) => {
  for (const pause of [0.3, 1 / 3, 0.45]) {
    await open(page, "#position=20,21,22,23,24,25&play=both");
    const times = [0, 1, 2, 3, 4].map((press) => press * pause);
    await clickAt(page, button(page, "All"), times);
    expect(await linked(page, "moves")).toBe("20,21,22,23,24");
  }
});

test("starting a game adds one entry to the history, however hastily", async ({ page }) => {
  const entries = () => page.evaluate(() => history.length);
  await page.setViewportSize(DESKTOP.viewport);
  await open(page, "#position=3,2");
  for (const [number, [name, pause]] of [
    ["Set", 0.15],
    ["Set", 0.45],
    ["New game", 0.15],
    ["New sum", 0.15],
  ].entries()) {
    await page.mouse.click(0, 0);
    await page.getByLabel("Position").fill(`${number + 7} 2`);
    const before = await entries();
    await clickAt(page, button(page, name), [0, pause]);
    expect(await entries(), name).toBe(before + 1);
  }
});

test("a held key makes one move, and Space does not scroll the board away", async ({ page }) => {
  await open(page, "#position=5,5&play=both");
  await page.keyboard.press("Tab");
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await linked(page, "moves")).toBe("1");

  await page.setViewportSize(SMALL_PHONE.viewport);
  await open(page, "#position=3,2&why");
  await page.evaluate(() => (onscroll = () => console.log("The page scrolled.")));
  await button(page, "Rules").focus();
  for (const key of ["Tab", "Space", "Space"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText("Bob takes");
});

for (const key of ["Enter", "Space"]) {
  test(`a second ${key} within half a second does nothing`, async ({ page }) => {
    const pressTwice = async () => {
      for (const pause of [450, 2000]) {
        await page.keyboard.press(key);
        await page.clock.runFor(pause);
      }
    };
    await openPaused(page, "#position=2,1,1,1,1,1,3");
    await page.keyboard.press("Tab");
    // The computer's forced reply comes between the two presses, and passes the focus to a stone.
    for (const moves of ["1,1", "1,1,1,1", "1,1,1,1,1,1", "1,1,1,1,1,1,1,3"]) {
      await pressTwice();
      expect(await linked(page, "moves")).toBe(moves);
    }
    await pressTwice();
    await expect(page.locator("#headline")).toHaveText("Bob wins");
    await page.keyboard.press("Tab");
    await expect(button(page, "Go back to move 1")).toBeFocused();
    await pressTwice();
    expect(await linked(page, "moves")).toBe("");

    await button(page, "New game").focus();
    await pressTwice();
    await expect(stone(page, 1)).toBeFocused();
    expect(await linked(page, "moves")).toBe("");

    await open(page, "#position=20,20&play=both");
    await button(page, "All").focus();
    await pressTwice();
    expect(await linked(page, "moves")).toBe("20");
  });
}

test("quick keys all count if they aim anew, or undo", async ({ page }) => {
  await openPaused(page, "#position=3,3,3&play=both");
  for (const key of ["Tab", "Enter", "ArrowDown", "Enter", "ArrowDown", "Enter"]) {
    await page.keyboard.press(key);
  }
  expect(await linked(page, "moves")).toBe("1,2,2");
  await button(page, "Undo").press("Enter");
  await page.keyboard.press("Enter");
  expect(await linked(page, "moves")).toBe("1");
});

test("the focus goes on to a stone from Close and from Set", async ({ page }) => {
  await open(page, "#position=3,2&oops");
  await button(page, "Close").press("Enter");
  await expect(stone(page, 1)).toBeFocused();
  await page.getByLabel("Position").fill("4 2");
  await page.keyboard.press("Enter");
  await expect(stone(page, 1)).toBeFocused();
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a double tap makes one move, and steady taps one each", async ({ page }) => {
    await open(page, "#position=20,21,22,23,24&play=both");
    const [x, y] = await centre(button(page, "All"));
    await tapAt(
      page,
      [0, 0.15, 0.5, 0.83, 1.16].map((time) => ({ x, y, time })),
    );
    await expect.poll(() => linked(page, "moves")).toBe("20,21,22,23");
    await expect(page.locator("#headline")).toHaveText("Alice’s turn");
  });

  test("a double tap makes one move, although its second touch lands lower", async ({ page }) => {
    for (const count of [1, 2, 3, 4]) {
      for (const slip of [8, 10, 12]) {
        for (const aboveMiddle of [0, 8]) {
          await open(page, "#play=both&position=5,5,4,3");
          const [x, middle] = await centre(stone(page, count));
          const y = middle - aboveMiddle;
          await tapAt(page, [
            { x, y, time: 0 },
            { x, y: y + slip, time: 0.23 },
          ]);
          expect(await linked(page, "moves"), `${slip} px below ${y}`).toBe(`${count}`);
        }
      }
    }
  });

  test("a long game comes back at its front heap, with the news in sight", async ({ page }) => {
    const heaps = Array(20).fill([1, 3, 5, 2, 4]).flat();
    await open(page, `#position=${heaps}&moves=${heaps.slice(0, 90)}`);
    await expectInSight(stone(page, 1));
    await expectInSight(page.locator("#headline"));
    await button(page, "Hint").tap();
    await expect(page.locator("#detail")).toContainText("winning move", { ignoreCase: true });
    await expectInSight(page.locator("#detail"));
  });

  test("a star, a number's error and a result are in sight", async ({ page }) => {
    for (const position of ["12,13", "12,1,2"]) {
      await open(page, `#position=${position}`);
      await button(page, "Hint").tap();
      await expectInSight(page.locator(".stone.starred"));
    }
    await open(page, "#position=100,2+3");
    await button(page, "Take").tap();
    await expectInSight(page.locator("#amount-error"));
    await open(page, `#position=${Array(50).fill(2)}&play=both&moves=${Array(49).fill(2)}`);
    await stone(page, 2).tap();
    await expect(page.locator("#headline")).toHaveText("Bob wins");
    await expectInSight(page.locator("#headline"));
    await page.locator("#play-another").tap();
    await expect(page.locator("#moves li")).toHaveCount(0);
  });
});

for (const [size, device] of Object.entries({ phone: SMALL_PHONE, desktop: DESKTOP })) {
  test.describe(`nothing moves on a ${size}`, () => {
    test.use(device);
    /** Gives a check that these are still where they are now. Scrolling rounds to whole pixels. */
    const pin = async (...locators) => {
      const boxes = () => Promise.all(locators.map((locator) => locator.boundingBox()));
      const places = await boxes();
      return async () => {
        for (const [at, { x, y }] of (await boxes()).entries()) {
          const distance = Math.hypot(x - places[at].x, y - places[at].y);
          expect(distance, String(locators[at])).toBeLessThanOrEqual(1);
        }
      };
    };

    test("from a game's first move to its last", async ({ page }) => {
      const heaps = Array.from({ length: 20 }, (_, heap) => [1e9, 13, 2, 12, 500][heap % 5]);
      await openPaused(page, `#position=${heaps}&oops`);
      const buttons = ["All but one", "All", "Undo", "Show why"].map((name) => button(page, name));
      await button(page, "Undo").scrollIntoViewIfNeeded();
      const expectStill = await pin(...buttons);
      for (let heap = 0; heap < heaps.length - 1; heap++) {
        if (heap % 7 === 3) await button(page, "Show why").press("Enter");
        await button(page, "All but one").press("Enter");
        await page.clock.runFor(500);
        await expectStill();
      }
      await button(page, "All").press("Enter");
      await expect(page.locator("#headline")).toHaveText("You win!");
      await expectStill();
    });

    test("when the computer replies to someone who reads", async ({ page }) => {
      for (const id of ["#why", "#moves-title"]) {
        await openPaused(page, "#position=2+1,1+1,1&rule=misere&moves=2:1&why");
        await page.locator(id).evaluate((part) => part.closest(".card").scrollIntoView());
        const expectStill = await pin(page.locator(id));
        await page.clock.runFor(2000);
        await expect(page.locator("#headline")).toHaveText("Your turn, Alice");
        await expectStill();
      }
    });

    test("when a setting changes", async ({ page }) => {
      for (const why of ["", "&why"]) {
        await openPaused(page, `#position=99,2+3&play=both&moves=${Array(30).fill(1)}${why}`);
        await page.locator("#setup").evaluate((card) => card.scrollIntoView());
        for (const control of [setting(page, "misere"), setting(page, "second")]) {
          await control.focus();
          const expectStill = await pin(control);
          await page.keyboard.press("Space");
          await expect(control).toBeChecked();
          await expect(control).toBeFocused();
          await expectStill();
        }
      }
    });
  });
}

test("after a click or a double click, Space scrolls and plays nothing", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE.viewport);
  for (const [control, times] of [
    [".stone.starred", [0]],
    ["#take-most", [0]],
    ["#take-most", [0, 0.1]],
  ]) {
    await openPaused(page, "#position=3,20,2&why");
    await clickAt(page, page.locator(control), times);
    await page.keyboard.press("Space");
    await page.clock.runFor(2000);
    await page.keyboard.press("Space");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await linked(page, "moves")).toBe("2,1");
  }
});

test("the keyboard's place has a ring on every turn, and is never gold", async ({ page }) => {
  const expectRing = () => expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
  const colour = (stone) =>
    stone.evaluate((it) => getComputedStyle(it, "::before").backgroundColor);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPaused(page, "#position=3,1&why");
  const gold = await colour(stone(page, 2));
  await page.keyboard.press("Tab");
  await expectRing();
  expect(await colour(stone(page, 1))).not.toBe(gold);
  await page.keyboard.press("ArrowDown");
  expect(await colour(stone(page, 2))).toBe(gold);
  for (const headline of ["Bob’s turn", "You win!"]) {
    await page.keyboard.press("Enter");
    await expect(page.locator("#headline")).toHaveText(headline);
    await expectRing();
    await page.clock.runFor(2000);
    await expectRing();
  }
});
