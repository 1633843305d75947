// Every control and label does its job when it is pressed where a person sees it.

import { expect } from "@playwright/test";
import { CHOICES, DESKTOP, SMALL_PHONE, button, link, open, openPaused } from "./fixture.js";
import { press, setting, stone, test } from "./fixture.js";

const GAME = "#play=both&position=3,2&moves=1";
const LARGE = "#play=both&position=20+30";
const THROWN_AWAY = "#position=3,2&moves=3,2";
const LOST_ALL_ALONG = "#position=1,2&moves=1,2";
/** New game and New sum give four heaps or more. */
const NEW_GAME = /position=\d(,\d){3,}&end/;
const NEW_SUM = /position=\d,\d\+\d(,\d)+&end/;

const words = (text) => (page) => page.getByText(text, { exact: true });
const named = (name) => (page) => button(page, name).first();
const part = (selector) => (page) => page.locator(selector);
const linkHas = (pattern) => (page) => expect.poll(() => link(page)).toMatch(pattern);
const says = (selector, text) => (page) => expect(page.locator(selector)).toHaveText(text);
const takesTyping = (selector, text, pattern) => async (page) => {
  await expect(page.locator(selector)).toBeFocused();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type(`${text}\n`);
  await linkHas(pattern)(page);
};

async function choosesLayout(page) {
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.locator("#amount-layout")).toHaveValue("1");
}

/** A link, what to press there, and the check of its job. */
const JOBS = [
  [GAME, (page) => stone(page, 2), linkHas(/moves=1,2&/)],
  [GAME, words("Undo"), linkHas(/position=3,2&end/)],
  [GAME, words("Hint"), says("#detail", /Winning move for Bob/)],
  [GAME, words("Show why"), says("#why h2", "Why Bob can win from here")],
  [GAME, words("Rules"), (page) => expect(page.getByText("Players take turns")).toBeVisible()],
  [GAME, named("New game"), linkHas(NEW_GAME)],
  [GAME, named("New sum"), linkHas(NEW_SUM)],
  [GAME, words("Starting position"), takesTyping("#position", "7 1", /position=7,1&/)],
  [GAME, part("#position"), takesTyping("#position", "7 1", /position=7,1&/)],
  [GAME, words("Set"), linkHas(/position=3,2&end/)],
  [`${GAME}&oops`, words("Close"), says("#notice", "")],
  [LARGE, named(/how many .* layout 1/), takesTyping("#amount-field", "7", /moves=1:7&/)],
  [LARGE, part("#amount-field"), takesTyping("#amount-field", "7", /moves=0:7&/)],
  [LARGE, part("#amount-layout"), choosesLayout],
  [`${LARGE}&why`, words("Take"), linkHas(/moves=1:10&/)],
  [LARGE, words("All but one"), linkHas(/moves=0:19&/)],
  [LARGE, words("All"), linkHas(/moves=0:20&/)],
  [THROWN_AWAY, words("Go back to move 1"), linkHas(/position=3,2&end/)],
  [THROWN_AWAY, words("Play again"), linkHas(/position=3,2&end/)],
  [THROWN_AWAY, named("New game"), linkHas(NEW_GAME)],
  [`${THROWN_AWAY}&why`, part(".stone.starred"), linkHas(/position=3,2&end/)],
  [LOST_ALL_ALONG, words("Swap sides"), linkHas(/play=second&position=1,2&end/)],
  ...CHOICES.flatMap(({ from, label, value, to }) => [
    [from, words(label), linkHas(to)],
    [from, (page) => setting(page, value), linkHas(to)],
  ]),
];

/** Runs in the page. Notes each control that it has, and each that a press comes down on. */
function takeRegister() {
  const controls = "a, button, input, label, select, summary, textarea";
  const nameOf = (control) => {
    const name = control.id || control.ariaLabel || control.value || control.textContent;
    // Stones that differ only in their numbers are one control.
    return name.replace(/ (\d|from).*/, "");
  };
  window.register = { present: [...document.querySelectorAll(controls)].map(nameOf), pressed: [] };
  addEventListener("pointerdown", ({ target }) =>
    window.register.pressed.push(nameOf(target.closest(controls))),
  );
}

for (const [hand, device] of Object.entries({ mouse: DESKTOP, touch: SMALL_PHONE })) {
  test.describe(`by ${hand}`, () => {
    test.use(device);

    test("every control and label does its job", async ({ page }) => {
      const present = new Set();
      const pressed = new Set();
      await openPaused(page);
      for (const [hash, find, expectJobDone] of JOBS) {
        await test.step(`${find(page)} in ${hash}`, async () => {
          await open(page, hash);
          await page.evaluate(takeRegister);
          await press(find(page));
          await expectJobDone(page);
          const register = await page.evaluate(() => window.register);
          register.present.forEach((name) => present.add(name));
          register.pressed.forEach((name) => pressed.add(name));
        });
      }
      expect(pressed).toEqual(present);
    });

    test("bad text outlasts any choice, with its cause, and so does the game", async ({ page }) => {
      const field = page.getByLabel("Starting position");
      const game = "#v=2&play=both&position=3,2&moves=1&end";
      await open(page, game);
      await field.fill("{1,2} + {2");
      for (const { label } of CHOICES) {
        await press(page.getByText(label, { exact: true }));
        await expect(page.getByText("The bracket “{” is not closed.")).toBeInViewport();
        await expect(field).toHaveValue("{1,2} + {2");
        await expect(setting(page, "both")).toBeChecked();
        await expect(setting(page, "normal")).toBeChecked();
        expect(await link(page)).toBe(game);
      }
      await field.fill("{1,2} + {2}");
      await press(page.getByText("The last stone loses (misère)", { exact: true }));
      await linkHas("#v=2&rule=misere&play=both&position=1,2+2&end")(page);
    });
  });
}
