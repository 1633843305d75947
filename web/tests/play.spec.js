import { expect } from "@playwright/test";
import { PHONE, button, choose, expectHeaps, link, linked } from "./fixture.js";
import { open, openPaused, stone, test } from "./fixture.js";

test("it opens on a game that the hints win, by mouse", async ({ page }) => {
  await openPaused(page);
  await expect(page.locator("#rules")).toHaveText(
    /last stone wins\. .*the first that is not empty\.$/,
    { useInnerText: true },
  );
  await expect(page.locator("#why")).toBeHidden();
  const headline = page.locator("#headline");
  while ((await headline.textContent()) !== "You win!") {
    await button(page, "Hint").click();
    await page.locator(".stone.starred").click();
    await page.clock.runFor(2000);
    await expect(headline).toHaveText(/Your turn|You win/);
  }
});

test("pointing shows the stones, and the reply is shown before it is made", async ({ page }) => {
  await openPaused(page, "#position=4,2");
  await page.locator(".waiting .stone").first().click();
  await expect(page.getByRole("status")).toContainText("That heap waits");
  await stone(page, 3).hover();
  await expect(page.locator(".picked")).toHaveCount(3);
  await stone(page, 2).click();
  await expect(page.locator(".status")).toContainText("You take 2 stones from heap 0, leaving 2.");
  await expect(page.locator("#board button")).toHaveCount(0);
  await page.clock.runFor(1000);
  await expect(page.locator(".picked")).toHaveCount(1);
  await expectHeaps(page, [2, 2]);
  await page.clock.runFor(1000);
  await expect(page.locator(".status")).toContainText("Bob takes 1 stone from heap 0, leaving 1.");

  await stone(page, 1).click();
  await button(page, "Undo").click();
  await page.clock.runFor(5000);
  await expectHeaps(page, [1, 2]);
});

test("the preview shows the move that Enter plays, wherever the pointer rests", async ({
  page,
}) => {
  const picked = page.locator(".picked");
  await openPaused(page, "#position=1,1,5,2&play=both");
  await page.locator(".heap").nth(2).locator(".stone").last().hover();
  await stone(page, 1).press("Enter");
  await page.clock.runFor(500);
  await page.keyboard.press("Enter");
  await expect(stone(page, 1, "heap 2")).toBeFocused();
  // The browser tells the new stone under the pointer a moment after it is drawn.
  await expect(page.locator("button.stone:hover")).toHaveCount(1);
  await expect(picked).toHaveCount(1);
  await page.keyboard.press("ArrowDown");
  await expect(picked).toHaveCount(2);
  await page.mouse.move(0, 0);
  await expect(picked).toHaveCount(2);

  await stone(page, 4).hover();
  await expect(picked).toHaveCount(4);
  await page.keyboard.press("ArrowUp");
  await stone(page, 4).hover({ position: { x: 9, y: 9 } });
  await expect(picked).toHaveCount(3);
  await page.keyboard.press("Enter");
  expect(await linked(page, "moves")).toBe("1,1,3");
});

test("a game is lost, gone back to and won by keyboard alone", async ({ page }) => {
  await openPaused(page, "#position=2,1");
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.clock.runFor(1000);
    }
  };
  await press("Tab", "ArrowDown");
  await expect(page.locator(".picked")).toHaveCount(2);
  await press("Enter", "Tab");
  await expect(button(page, "Go back to move 1")).toBeFocused();
  await expect(page.locator(".status")).toContainText("Move 1 threw the win away");
  await expect(page.locator("#moves li").first()).toContainText("This lost the game.");
  await press("Enter", "Space");
  await expect(stone(page, 1, "heap 1")).toBeFocused();
  await press("Enter");
  await expect(page.locator("#headline")).toHaveText("You win!");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a misère sum is won by touch, playing second", async ({ page }) => {
    await open(page, "#position=2+2");
    await choose(page, "misere");
    await choose(page, "second");
    await page.locator("#headline").scrollIntoViewIfNeeded();
    await stone(page, 2, "layout 1").tap();
    await expect(page.locator("#headline")).toHaveText("You win!");
    await expect(page.locator(".status")).toContainText("That was the last stone, which loses.");
    expect(await linked(page, "moves")).toBe("0:1,1:2,0:1");
  });
});

test("two people take turns, and undo takes back one move", async ({ page }) => {
  await open(page, "#position=2,2&play=both");
  await stone(page, 2).click();
  await expect(page.locator("#headline")).toHaveText("Bob’s turn");
  await stone(page, 1).click();
  await button(page, "Undo").click();
  await stone(page, 2).click();
  await expect(page.locator(".status")).toContainText(
    /Bob wins.*That was the last stone.*Move 1 threw the win away: Alice/s,
  );
});

test("the largest heaps stay exact", async ({ page }) => {
  await open(page, "#position=18446744073709551615,18446744073709551615,13&play=both");
  const field = page.getByLabel("Stones to take");
  for (const [text, cause] of [
    ["0", /at least one/],
    ["1.5", /whole number/],
    ["18446744073709551616", /whole number/],
  ]) {
    await field.fill(text);
    await field.press("Enter");
    await expect(page.locator("#amount-error")).toHaveText(cause);
  }
  await field.fill("2");
  await button(page, "Show why").click();
  await expect(field).toHaveValue("2");
  await field.press("Enter");
  await expectHeaps(page, ["18,446,744,073,709,551,613", "18,446,744,073,709,551,615", 13]);
  await button(page, "All").click();
  await button(page, "All but one").click();
  expect(await linked(page, "moves")).toBe("2,18446744073709551613,18446744073709551614");
  await expectHeaps(page, [0, 1, 13]);
});

test("the number form takes from the layout that is chosen", async ({ page }) => {
  await open(page, "#position=20+1000000+1&play=both");
  await button(page, "Choose how many to take from layout 1").click();
  await page.keyboard.type("999,000");
  await page.keyboard.press("Enter");
  await expectHeaps(page, [20, 1000, 1]);
  await page.getByLabel("Layout to take from").selectOption("2");
  await expect(button(page, "All but one")).toBeDisabled();
  await button(page, "All").click();
  await button(page, "Hint").click();
  await button(page, "Take").click();
  await expectHeaps(page, [20, 20, 0]);
});

test("the computer makes a forced move sooner than a choice", async ({ page }) => {
  await openPaused(page, "#position=1,1,3&play=second");
  await page.clock.runFor(500);
  await stone(page, 1, "heap 1").click();
  await page.clock.runFor(500);
  await expectHeaps(page, [0, 0, 3]);
});

test("Show why follows the game", async ({ page }) => {
  await open(page, "#position=1,3,2&play=both");
  await button(page, "Show why").click();
  await expect(page.locator(".fate")).toHaveText([/loses$/, /wins$/, /wins$/]);
  await expect(page.locator(".role")).toHaveText(["forced", "decides", ""]);
  await stone(page, 1).click();
  await expect(page.locator(".stone.starred")).toHaveAccessibleName("Take 2 stones from heap 1");
  await stone(page, 1).click();
  await expect(page.locator("#why h2")).toHaveText("Why Alice can win from here");

  await open(page, "#position=4,4,3+4,4,4&why");
  await expect(page.locator(".binary")).toHaveText(["011", "100", "111"]);
});

test("new games can be won, and Back returns to the old one", async ({ page }) => {
  await open(page, "#position=1,2&rule=misere&play=second&why");
  await expect(page.locator("#headline")).toHaveText(/Your turn/);
  await button(page, "New sum").click();
  await expect(page.locator(".layout")).toHaveCount(2);
  await expect(page.locator("#why h2")).toContainText("Bob");
  await page.goBack();
  await expectHeaps(page, [0, 2]);
  await button(page, "New game").click();
  await expect(page.locator("#why h2")).toContainText("Bob");
});

test("a finished game can be played again, and Back returns to its end", async ({ page }) => {
  await open(page, "#position=2,1&rule=misere&play=both&moves=2");
  await expect(button(page, "Play again")).toBeHidden();
  await stone(page, 1).click();
  await button(page, "Play again").click();
  expect(await link(page)).toBe("#v=2&rule=misere&play=both&position=2,1&end");
  await expectHeaps(page, [2, 1]);
  await page.goBack();
  await expect(page.locator("#headline")).toHaveText("Alice wins");
});

test("buttons of one name do one thing", async ({ page }) => {
  for (const [finished, name, layouts] of [
    ["#position=2&moves=2", "New game", 1],
    ["#position=1+1&moves=0:1,1:1", "New sum", 2],
  ]) {
    for (const card of ["#game", "#setup"]) {
      await open(page, finished);
      await button(page.locator(card), name).click();
      await expect(page.locator("#headline")).toHaveText("Your turn, Alice");
      await expect(page.locator(".layout")).toHaveCount(layouts);
      expect(await page.locator(".heap").count()).toBeGreaterThan(3);
    }
  }
});
