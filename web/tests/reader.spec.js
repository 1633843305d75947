// What a screen reader is given: roles and names, and the text of each live region as it changes.

import { expect } from "@playwright/test";
import { SMALL_PHONE, button, openPaused, stone, test } from "./fixture.js";

test.use(SMALL_PHONE);

/** Gives a check of all that the live regions have said since the last check. */
async function listen(page) {
  await page.evaluate(() => {
    window.said = [];
    for (const region of document.querySelectorAll("[role=status], [role=alert], [aria-live]")) {
      const say = () => {
        const words = region.innerText.replace(/\s+/g, " ").trim();
        if (words && region.checkVisibility()) window.said.push(words);
      };
      const changes = { subtree: true, childList: true, characterData: true };
      new MutationObserver(say).observe(region, changes);
    }
  });
  return async (...words) =>
    expect(await page.evaluate(() => window.said.splice(0))).toEqual(words);
}

test("a sum is lost, gone back to and won, and each step is said once", async ({ page }) => {
  await openPaused(page, "#position=2+1");
  const expectSaid = await listen(page);
  await expect(page.getByRole("region", { name: "Game" })).toMatchAriaSnapshot(`
    - region "Game":
      - paragraph: You are Alice. The computer is Bob.
      - status:
        - paragraph: Your turn, Alice
        - paragraph: Take stones from any one front heap.
      - group "Board":
        - heading "Layout 0" [level=2]
        - list:
          - listitem:
            - text: front
            - button "Take 1 stone from layout 0"
            - button "Take 2 stones from layout 0"
            - text: 2 stones
        - heading "Layout 1" [level=2]
        - list:
          - listitem:
            - text: front
            - button "Take 1 stone from layout 1"
            - text: 1 stone
      - paragraph: Pick a stone to take it and all above it.
      - button "Undo" [disabled]
      - button "Hint"
      - button "Show why" [pressed=false]
  `);

  await stone(page, 2, "layout 0").press("Enter");
  await expectSaid("Bob’s turn You take both stones from the front heap of layout 0.");
  await expect(page.getByRole("group", { name: "Board" })).toBeFocused();
  await expect(button(page, "Hint")).toBeDisabled();
  await page.clock.runFor(2000);
  await expectSaid(
    "Bob wins Bob takes 1 stone from the front heap of layout 1.",
    "That was the last stone, which wins. Move 1 threw the win away: you took both stones from " +
      "the front heap of layout 0. The way to keep it was to take 1 stone from the front heap " +
      "of layout 0, leaving 1.",
  );
  await expect(page.locator("#offers")).toMatchAriaSnapshot(`
    - button "Go back to move 1"
    - button "Play again"
    - button "New sum"
  `);
  await expect(page.getByRole("group", { name: "What next" })).toBeFocused();

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expectSaid("Your turn, Alice Take stones from any one front heap.");
  await expect(stone(page, 1, "layout 0")).toBeFocused();
  await button(page, "Hint").press("Enter");
  await expectSaid(
    "Your turn, Alice Winning move for Alice: take 1 stone from the front heap of layout 0, " +
      "leaving 1.",
  );
  await button(page, "Hint").press("Enter");
  await expectSaid();

  await stone(page, 1, "layout 0").press("Enter");
  await expectSaid("Bob’s turn You take 1 stone from the front heap of layout 0, leaving 1.");
  await page.clock.runFor(2000);
  await expectSaid("Your turn, Alice Bob takes 1 stone from the front heap of layout 0.");
  await expect(page.locator(":focus")).toHaveAccessibleName("Take 1 stone from layout 1");
  await page.keyboard.press("Enter");
  await expectSaid(
    "You win! You take 1 stone from the front heap of layout 1.",
    "That was the last stone, which wins. Well played: you found a way to win.",
  );
});

test("the marks of Show why are words, and a refusal is said", async ({ page }) => {
  await openPaused(page, "#position=1,2");
  const expectSaid = await listen(page);
  await button(page, "Show why").press("Enter");
  await expectSaid("Alice has no winning move: whatever Alice takes, Bob can win.");
  await expect(page.getByRole("main")).toMatchAriaSnapshot(`
    - main:
      - button "Rules" [expanded=false]
      - region "Game":
        - group "Board":
          - list:
            - listitem:
              - button "Take 1 stone from heap 0"
              - text: 1 stone heap 0 whoever faces it loses forced
            - listitem: 2 stones heap 1 whoever faces it wins decides
        - button "Show why" [pressed]
      - region "Explanation":
        - heading "Why Bob can win from here" [level=2]
  `);
  await page.getByRole("textbox", { name: "Position" }).fill("1,,2");
  await page.keyboard.press("Enter");
  await expectSaid("A heap is missing: each “,” needs a number on both sides.");
});
