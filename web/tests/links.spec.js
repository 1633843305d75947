import { expect } from "@playwright/test";
import { button, expectHeaps, link, linked, open, openPaused, stone, test } from "./fixture.js";

/** Goes to another link in the same page, which is quicker than loading it again. */
function follow(page, hash) {
  const go = (hash) =>
    new Promise((arrived) => {
      addEventListener("hashchange", () => arrived(), { once: true });
      location.hash = hash;
    });
  return page.evaluate(go, hash);
}

test("a reload loses nothing", async ({ page }) => {
  await open(page, "#position=3,2+1,4&rule=misere&play=both");
  await button(page, "Take 1 stone from layout 1").click();
  await button(page, "Show why").click();
  const before = await page.locator("main").innerText();
  await page.reload();
  await expect(page.locator("main")).toHaveText(before, { useInnerText: true });
});

// People keep links. Add to this list, and never change an entry.
test("the links of every format open whole", async ({ page }) => {
  for (const [hash, heaps, headline, settings] of [
    ["#position=1,3,2", [1, 3, 2], "Your turn, Alice", "first normal false"],
    ["#position=1,3,2&rule=misere&why", [1, 3, 2], "Your turn, Alice", "first misere true"],
    ["#position=1,3,2&play=second&moves=1", [0, 3, 2], "Your turn, Bob", "second normal false"],
    ["#play=both&moves=1:2&position=1,2+3", [1, 2, 1], "Bob’s turn", "both normal false"],
    [
      "#position=%7B1,2%7D%20%2B%20%7B3%7D&rule=normal",
      [1, 2, 3],
      "Your turn, Alice",
      "first normal false",
    ],
    ["#position=(1,3,2)", [1, 3, 2], "Your turn, Alice", "first normal false"],
    ["#v=2&position=1,3,2&end", [1, 3, 2], "Your turn, Alice", "first normal false"],
    [
      "#v=2&rule=misere&play=both&why&position=1,2+3&moves=1:2&end",
      [1, 2, 1],
      "Bob’s turn",
      "both misere true",
    ],
  ]) {
    await open(page, hash);
    await expectHeaps(page, heaps);
    await expect(page.locator("#headline")).toHaveText(headline);
    await expect(page.locator("#notice")).toBeEmpty();
    const [side, rule, why] = settings.split(" ");
    await expect(page.getByLabel("Players")).toHaveValue(side);
    await expect(page.getByLabel("Rule")).toHaveValue(rule);
    await expect(page.locator("#show-why")).toHaveAttribute("aria-pressed", why);
  }
});

test("a link that went through mail opens the same exercise", async ({ page }) => {
  await open(page);
  const whole = "v=2&rule=misere&why&position=1,3+2&end";
  for (const sent of [
    whole,
    "why&position=1,3+2&rule=misere",
    "rule=misere&why&position={1,3}+{2}",
  ]) {
    const punctuated = [".", ")", ").", ".)", "]", ">"].map((signs) => sent + signs);
    const encoded = [sent, encodeURI(sent)].map(encodeURIComponent);
    for (const received of [...punctuated, ...encoded, sent.replaceAll("&", "&amp;")]) {
      await follow(page, `#${received}`);
      expect(await link(page), received).toBe(`#${whole}`);
    }
  }
});

test("every cut of a link gets a message, and shows no game that was not sent", async ({
  page,
}) => {
  await open(page, "#position=15,12+30&rule=misere&play=both&moves=0:12,1:10&why");
  const whole = await link(page);
  const sent = [
    ["15", "12", "30"],
    ["3", "12", "30"],
    ["3", "12", "20"],
  ];
  for (let length = 1; length < whole.length; length++) {
    const cut = whole.slice(0, length);
    await follow(page, cut);
    const notice = await page.locator("#notice").innerText();
    expect(notice, cut).toContain("This link is damaged.");
    if (notice.includes("a random game")) continue;
    expect(notice, cut).toContain("moves may be missing");
    const counts = await page.locator(".count").allTextContents();
    expect(sent, cut).toContainEqual(counts.map((count) => count.split(" ")[0]));
    await expect(page.getByLabel("Rule")).toHaveValue("misere");
    await expect(page.getByLabel("Players")).toHaveValue("both");
    await expect(page.locator("#why")).toBeVisible();
  }
});

test("a damaged link says what was lost, and gives a playable board", async ({ page }) => {
  for (const [hash, loss] of [
    ["#position=1,,2&moves=1", "Its heaps are lost, so this is a random game instead."],
    ["#position=%E0%A4", "is not a heap"],
    ["#position=3,2...", "Its heaps are lost"],
    ["#position=3,2,", "Its heaps are lost"],
    ["#why", "Its heaps are lost"],
    ["#position=3,2&rule=misery", "Its rule is lost, so here the last stone wins."],
    ["#position=3,2&play=sec", "here you move first"],
    ["#position=3,2&position=4", "“position=4” is left out"],
    ["#v=3&position=3,2", "“v=3” is left out"],
    ["#position=3,2&moves=1,1,", "Its moves from move 3 on are lost."],
    ["#position=3,2&moves=1,1,7,1", "Its moves from move 3 on are lost."],
    [`#position=${encodeURIComponent("<img/src=x/onerror=alert(1)>")}`, "“<img/src"],
    [`#position=99999,2&play=both&moves=${"1,".repeat(20_000)}1`, "from move 10001 on"],
  ]) {
    await open(page, hash);
    await expect(page.locator("#notice")).toContainText(loss);
    expect(await link(page)).toBe(hash);
    await page.locator("button.stone:not(.mound), #take-all:visible").first().click();
    await expect(page.locator("#notice")).toBeEmpty();
  }
});

test("the computer's move leaves a damaged link and its message alone", async ({ page }) => {
  const hash = "#position=1,3,2&play=second&rule=mis";
  await openPaused(page, hash);
  await page.clock.runFor(2000);
  await expectHeaps(page, [0, 3, 2]);
  await expect(page.locator("#notice")).toContainText("Its rule is lost");
  expect(await link(page)).toBe(hash);
  await stone(page, 2).click();
  await expect(page.locator("#notice")).toBeEmpty();
  expect(await linked(page, "moves")).toBe("1,2");
});

test("Back just as the computer moves returns to the earlier game", async ({ page }) => {
  // Timers wait here until the worst moment: the address has changed, and nothing else has run.
  await page.addInitScript(() => {
    const waiting = new Map();
    let count = 0;
    window.setTimeout = (action) => {
      count += 1;
      waiting.set(count, action);
      return count;
    };
    window.clearTimeout = (timer) => waiting.delete(timer);
    window.runTimers = () => waiting.forEach((action) => action());
  });
  await open(page, "#position=3,2");
  await page.getByLabel("Players").selectOption("second");
  await expect(page.locator("#headline")).toHaveText("Alice’s turn");
  await page.evaluate(() => addEventListener("popstate", window.runTimers));
  await page.goBack();
  await expect(page.locator("#headline")).toHaveText("Your turn, Alice");
  expect(await link(page)).toBe("#v=2&position=3,2&end");
});

test("the game goes on when the browser refuses to change the address", async ({ page }) => {
  await page.addInitScript(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await open(page, "#position=2,2");
  await page.getByLabel("Rule").selectOption("misere");
  await stone(page, 1).click();
  await expectHeaps(page, [0, 2]);
});
