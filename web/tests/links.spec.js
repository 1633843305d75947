import { expect } from "@playwright/test";
import {
  button,
  choose,
  expectHeaps,
  follow,
  link,
  linked,
  open,
  openPaused,
  setting,
  stone,
  test,
} from "./fixture.js";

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
    await expect(setting(page, side)).toBeChecked();
    await expect(setting(page, rule)).toBeChecked();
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
    await expect(setting(page, "misere")).toBeChecked();
    await expect(setting(page, "both")).toBeChecked();
    await expect(page.locator("#why")).toBeVisible();
  }
});

test("a damaged link says what was lost, and gives a playable board", async ({ page }) => {
  await openPaused(page);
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
    await follow(page, hash);
    await page.clock.runFor(500);
    await expect(page.locator("#notice")).toContainText(loss);
    expect(await link(page)).toBe(hash);
    await page.locator("button.stone:not(.mound), #take-all:visible").first().click();
    expect(await link(page)).toMatch(/^#v=2&.*&end$/);
  }
});

test("a damaged link gives the cause, but nothing to type", async ({ page }) => {
  await open(page);
  for (const [position, cause] of [
    ["1,x", "“x” is not a heap."],
    ["007", "“007” is not a plain number."],
    ["1,000", "The digits are grouped, or a heap starts with 0."],
    ["1,2;3", "The separators are mixed."],
    ["1,2+", "A row is missing: “+” needs heaps on both sides."],
    ["1,,2", "A heap is missing: each “,” needs a number on both sides."],
    ["{1+2}", "A bracket is out of place."],
    ["{1,2", "The bracket “{” is not closed."],
    ["1),2", "The bracket “)” closes nothing."],
    ["{}", "The position is empty."],
    [`${Array(501).fill(1)}`, "That is too large: the board holds 500 heaps."],
  ]) {
    await follow(page, `#v=2&position=${position}&end`);
    await expect(page.locator("#notice")).toHaveText(
      "This link is damaged. Its heaps are lost, so this is a random game instead. " +
        `${cause} Ask its sender for it again.`,
    );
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
  expect(await linked(page, "moves")).toBe("1,2");
});

test("a game from a damaged link says so for as long as its heaps are played", async ({ page }) => {
  const notice = page.locator("#notice");
  for (const [hash, warning] of [
    ["#v=2&play=both&position=1,3", "is a random game"],
    ["#play=both&position=2,3&rule=mis", "comes from a damaged link"],
  ]) {
    await open(page, hash);
    await stone(page, 1).click();
    await page.reload();
    await expect(notice).toContainText(warning);
    await choose(page, "misere");
    await open(page, await link(page));
    await expect(notice).toContainText(warning);
    await button(page, "New game").click();
    await page.reload();
    await expect(page.locator("#headline")).not.toBeEmpty();
    await expect(notice).toBeEmpty();
  }
});

test("signs that cannot be seen do no harm anywhere in a link", async ({ page }) => {
  const whole = "#v=2&rule=misere&play=both&position=12,3+450&moves=1:20&end";
  await open(page);
  for (const sent of [whole, "#position=12,3+450&moves=1:20&rule=misere&play=both"]) {
    for (const sign of ["%E2%80%8B", "\u200b", "\u2060", "\u00ad"]) {
      await follow(page, `#${sign}${[...sent.slice(1)].join(sign)}${sign}`);
      expect(await link(page)).toBe(whole);
    }
  }
});

test("a notice stays until it is closed, or its game is left", async ({ page }) => {
  const notice = page.locator("#notice");
  for (const end of [button(page, "Close"), button(page, "New game"), button(page, "Set")]) {
    await open(page, "#position=3,2&play=both&rule=mis");
    for (const name of ["Hint", "Show why", "Take 1 stone from heap 0", "Undo"]) {
      await button(page, name).press("Enter");
      await expect(notice).toContainText("Its rule is lost");
    }
    await end.click();
    await expect(notice).toBeEmpty();
    await expect(button(page, "Close")).toBeHidden();
  }
});

test("a link that was wrapped anywhere opens its game, and a broken number is named", async ({
  page,
}) => {
  const whole = "#v=2&rule=misere&play=both&position=12,3+450&moves=1:20&end";
  await open(page, whole);
  const counts = await page.locator(".count").allTextContents();
  for (let at = 1; at <= whole.length; at++) {
    const gap = ["%20", "%0D%0A", "%C2%A0"][at % 3];
    const wrapped = whole.slice(0, at) + gap + whole.slice(at);
    await follow(page, wrapped);
    expect(await page.locator(".count").allTextContents(), wrapped).toEqual(counts);
    const isInNumber = /\d\d/.test(whole.slice(at - 1, at + 1));
    const notice = await page.locator("#notice").textContent();
    expect(notice, wrapped).toMatch(isInNumber ? /damaged\. It has a gap in a number/ : /^$/);
  }
  await follow(page, "#v=2&position=1%202&end");
  await expect(page.locator("#notice")).toContainText("“1 2” is read as 12.");
  await follow(page, "#position=1%202");
  expect(await link(page)).toBe("#v=2&position=1,2&end");
});

test("a tracker's tail is no damage, and hides none", async ({ page }) => {
  const whole = "#v=2&rule=misere&position=1,3&end";
  await open(page);
  for (const received of [
    `${whole}?utm_source=mail`,
    `${whole}?utm_source=mail&utm_campaign=week%201%202`,
    `${whole}&fbclid=a-1`,
    `${whole}#top`,
    "#position=1,3&rule=misere?utm_source=mail&utm_medium=list",
    "#v=2&position=1,3&end&rule=misere",
  ]) {
    await follow(page, received);
    expect(await link(page), received).toBe(whole);
  }
  for (const tail of ["?utm_source=mail&utm_medium=list", "&utm_source=mail", "&a=1&fbclid"]) {
    for (const [cut, loss] of [
      [
        "#v=2&position=1,3",
        "It was cut short. Its heaps are lost, so this is a random game instead.",
      ],
      ["#v=2&position=5,3&moves=1,", "It was cut short, so moves may be missing."],
      ["#v=2&position=5,3&mov", "It was cut short, so moves may be missing."],
    ]) {
      await follow(page, cut + tail);
      await expect(page.locator("#notice"), cut + tail).toHaveText(
        `This link is damaged. ${loss} Ask its sender for it again.`,
      );
    }
  }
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
  await choose(page, "second");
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
  await choose(page, "misere");
  await stone(page, 1).click();
  await expectHeaps(page, [0, 2]);
});
