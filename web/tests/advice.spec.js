// What the page says and marks, for someone who relies on it.

import { expect } from "@playwright/test";
import { MANUAL, SMALL_PHONE, lesson, press } from "./fixture.js";
import { button, expectHeaps, follow, linked, open, openPaused, stone, test } from "./fixture.js";

test("the last step of a sum's proof wins it, move after move", async ({ page }) => {
  const headline = page.locator("#headline");
  for (const game of ["1,2+3,1+2&rule=misere", "4,4,3+4,4,4", "2,2+1+3,1&rule=misere"]) {
    await openPaused(page, `#position=${game}&why`);
    while ((await headline.textContent()) === "Your turn, Alice") {
      const step = await page.locator("#why li").last().textContent();
      const [, count, place] = /taking (?:all )?(\w+) stones? .*? (layout \d)/.exec(step);
      const named = stone(page, count === "both" ? 2 : count, place);
      await expect(named).toHaveClass(/starred/);
      await named.press("Enter");
      await page.clock.runFor(2000);
    }
    await expect(headline, game).toHaveText("You win!");
  }
});

test("each heap of a sum shows its value, unless values would mislead", async ({ page }) => {
  await open(page, "#position=4,4,3+2,1&play=both&why");
  await expect(page.locator(".value")).toHaveText(["3", "4", "3", "2", "1"]);
  await stone(page, 4, "layout 0").click();
  await expect(page.locator(".value")).toHaveText(["4", "3", "2", "1"]);
  await open(page, "#position=1,2+3,1+2&rule=misere&why&moves=1:1,1:1,0:1,0:1");
  await expect(page.locator("#why")).toContainText("heaps of one stone, an odd number");
  await expect(page.locator("main")).not.toContainText("value");
  await expect(page.locator(".value, #why table")).toHaveCount(0);
});

test("advice names its player, and the computer's moves get no star", async ({ page }) => {
  await openPaused(page, "#position=2,1&play=second&why");
  await expect(page.locator("#players")).toHaveText("You are Bob. The computer is Alice.");
  await expect(page.locator("#advice")).toContainText("Winning move for Alice");
  await expect(page.locator(".starred")).toHaveCount(0);
});

test("a hint speaks of no values, and when all is lost offers the way back", async ({ page }) => {
  const status = page.locator(".status");
  await open(page, "#position=4,4,3+4,4,4");
  await button(page, "Hint").click();
  await expect(status).toContainText("2 winning moves for Alice");
  await expect(page.locator("#game")).not.toContainText("value");

  await open(page, "#position=3,2,2,2&moves=3,1,1,1");
  await button(page, "Hint").click();
  await expect(status).toContainText(/Alice has no winning move.*Move 1 threw the win away/s);
  await button(page, "Go back to move 1").click();
  await expectHeaps(page, [3, 2, 2, 2]);

  await open(page, "#position=1,2");
  await button(page, "Hint").click();
  await expect(status).toContainText("The game was lost from the start.");
  await press(button(page, "Swap sides"));
  await expect(page.locator("#players")).toHaveText("You are Bob. The computer is Alice.");
});

test("a hint and its way back stay until the heaps change", async ({ page }) => {
  await open(page, "#position=3,2,2,2&moves=3,1,1,1");
  await button(page, "Hint").click();
  for (const act of [
    () => page.locator(".waiting .stone").first().click(),
    () => button(page, "Show why").click(),
    () => button(page, "Show why").press("Enter"),
  ]) {
    await act();
    await expect(page.locator(".status")).toContainText(/no winning move.*Move 1 threw the win/s);
    await expect(button(page, "Go back to move 1")).toBeVisible();
  }
  await stone(page, 1).click();
  await expect(page.locator("#advice")).toBeEmpty();
  await expect(page.locator("#go-back")).toBeHidden();
});

test("on a finished game, Show why looks back to where it was decided", async ({ page }) => {
  await open(page, "#position=2,3,2&moves=1,1,3,2");
  await expect(page.locator(".status")).toContainText("Move 3 threw the win away");
  await expect(page.locator("#moves li").nth(2)).toContainText("This lost the game.");
  await button(page, "Show why").click();
  await expect(page.locator("#why h2")).toHaveText("Why Alice could win before move 3");
  await expectHeaps(page, [0, 3, 2]);
  await expect(page.locator("#board button")).toHaveAccessibleName("Replay from here");
  await page.locator(".stone.starred").click();
  await expect(page.locator("#headline")).toHaveText("Your turn, Alice");
  expect(await linked(page, "moves")).toBe("1,1");
});

test("looking back, the page says whose move is starred", async ({ page }) => {
  for (const [game, caption] of [
    ["play=second&position=3,2&moves=2,1,2", "A star is Alice’s move."],
    ["play=first&position=3,2&moves=2,1,2", "Pick Alice’s star to replay."],
    ["play=second&position=1,3,2&moves=1,3,2", "Pick Bob’s star to replay."],
    ["play=both&position=1,3,2&moves=1,3,2", "Pick Bob’s star to replay."],
    ["play=first&position=1,2&moves=1,2", "The heaps at the start."],
  ]) {
    await open(page, `#why&${game}`);
    await expect(page.locator("#caption"), game).toHaveText(`Looking back. ${caption}`);
  }
});

test("whoever could never beat the computer is offered the other side, and wins there", async ({
  page,
}) => {
  await openPaused(page, "#play=second&why&position=3,2&moves=2,1,2");
  await expect(page.locator("#advice")).toHaveText(/lost from the start.*kept the win for Alice/);
  await press(button(page, "Swap sides"));
  for (const headline of ["Your turn, Alice", "You win!"]) {
    await page.clock.runFor(2000);
    await press(page.locator(".stone.starred"));
    await page.clock.runFor(2000);
    await expect(page.locator("#headline")).toHaveText(headline);
  }
  for (const [game, isOffered] of [
    ["play=first&position=1,2&moves=1,2", true],
    ["play=second&position=1,2&moves=1,2", false],
    ["play=both&position=1,2&moves=1,2", false],
    ["play=first&position=3,2&moves=3,2", false],
  ]) {
    await open(page, `#${game}`);
    await expect(button(page, "Swap sides"), game).toBeVisible({ visible: isOffered });
  }
});

test("nobody is said to start a heap that is partly taken", async ({ page }) => {
  await open(page, "#position=3,2,2&play=both&moves=2&why");
  await expect(page.locator(".front .fate")).toHaveText("whoever faces it loses");
  await expect(page.locator("main")).not.toContainText(/whoever starts (it|here|an|heap 0)/i);
});

test("a game that was won is spoken of as past, and does not look new", async ({ page }) => {
  for (const game of ["2,1&moves=1,1,1", "2+1&moves=0:1,0:1,1:1"]) {
    await open(page, `#position=${game}&why`);
    await expect(page.locator("#advice")).toHaveText(/each first move that kept the win/);
    await expect(page.locator("#why h2")).toHaveText("Why Alice could win at the start");
    await expect(page.locator("#why li").last()).toHaveText(
      /^Imagine the game as it was at the start/,
    );
    await expect(page.locator(".front").first()).toHaveCSS("border-style", "dashed");
  }
});

test("two winning moves are a choice", async ({ page }) => {
  await open(page, "#position=4,4,3+4,4,4&why");
  await expect(page.locator("#advice")).toHaveText(/Take .* layout 0\. Or take .* layout 1\.$/);
});

test("a layout is explained where the word is first used", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE.viewport);
  await open(page, "#position=2+3");
  const words = await page.locator("main").innerText();
  expect(words.split(/layout/i)[0]).toMatch(/pick a row of heaps, called a $/);
  await open(page, "#position=2,3");
  for (const text of ["1 +", "{1} {2}"]) {
    await page.getByLabel("Position").fill(text);
    await page.keyboard.press("Enter");
    await expect(page.locator("#position-error")).not.toBeEmpty();
    expect(await page.locator("main").innerText()).not.toMatch(/layout/i);
  }
});

test("what misère changes comes first, in the rules and in the proof", async ({ page }) => {
  await open(page, "#position=2+3&rule=misere&why");
  await expect(page.locator("#rules")).toHaveText(/^\s*Whoever takes the last stone loses/);
  await expect(page.locator("#why li").first()).toContainText("heaps of one stone, leave an odd");
});

test("how to take several stones is said until there has been a choice", async ({ page }) => {
  await open(page, "#position=1,1,3,2");
  await stone(page, 1, "heap 0").click();
  await button(page, "Hint").click();
  await expect(page.locator("#caption")).toContainText("take it and all above it");
  await stone(page, 2, "heap 2").click();
  await expect(page.locator("#caption")).toBeEmpty();
});

test("the manual's lesson has whole links, and the right winners", async ({ page }) => {
  expect(lesson().length).toBeGreaterThan(5);
  await openPaused(page);
  for (const { hash, winner } of lesson()) {
    await follow(page, hash);
    await page.clock.runFor(500);
    await expect(page.locator("#notice")).toBeEmpty();
    await button(page, "Show why").click();
    await expect(page.locator("#why h2"), hash).toContainText(`Why ${winner} can`);
  }
});

test("the lesson's last step leads to a game against the computer", async ({ page }) => {
  const step = /^Then let them[^[]*/m.exec(MANUAL)[0];
  const [menu, choice, name] = [...step.matchAll(/\*\*(.*?)\*\*/g)].map(([, words]) => words);
  await open(page, lesson().at(-1).hash);
  await press(page.getByRole("group", { name: menu }).getByText(choice));
  await press(button(page, name));
  await expect(page.locator("#players")).toHaveText("You are Alice. The computer is Bob.");
});
