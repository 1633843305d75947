// What a window shows, and where. These functions run in the page, in any browser.

/**
 * @returns {{faults: string[], width: number, height: number}} what is out of sight, and the
 *   smallest sides of a stone that can be played
 */
export function look() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (part) => part.getBoundingClientRect();
  const screen = { left: 0, top: 0, right: visualViewport.width, bottom: visualViewport.height };
  const isWithin = ({ left, top, right, bottom }, frame) =>
    left > frame.left - 1 &&
    top > frame.top - 1 &&
    right < frame.right + 1 &&
    bottom < frame.bottom + 1;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

  const faults = [];
  // The long words of a finished game may push the title off the top.
  const title = document.getElementById("play-again").hidden ? all("header, #players") : [];
  const parts = [...title, ...all("#news, #board, #caption, .tools")];
  for (const [at, part] of parts.entries()) {
    const name = part.id || part.className || part.tagName;
    if (box(part).height === 0 || !isWithin(box(part), screen)) faults.push(`${name} is off`);
    if (parts.slice(at + 1).some((other) => overlap(box(part), box(other)))) {
      faults.push(`${name} is covered`);
    }
  }
  const board = box(document.getElementById("board"));
  const heaps = all(".heap");
  if (heaps.length === 0) faults.push("there is no heap");
  if (!heaps.every((heap) => isWithin(box(heap), board))) faults.push("a heap is cut off");
  if (!all("#advice, #game button").every((part) => isWithin(box(part), screen))) {
    faults.push("a button or the advice is cut off");
  }
  const stones = all("button.stone").map(box);
  const least = (side) => Math.min(screen.bottom, ...stones.map((stone) => stone[side]));
  return { faults, width: least("width"), height: least("height") };
}

/**
 * Sets each position as a person would, and looks at it with Show why off and on. The page must
 * have `look`.
 * @param {{positions: string[], isPlayedOut: boolean}} job whether to look after each move too
 */
export function survey({ positions, isPlayedOut }) {
  const byId = (id) => document.getElementById(id);
  const report = { looks: 0, faults: [], width: Infinity, height: Infinity };
  // Neither the address nor the computer's pauses matter here, and both are slow.
  history.pushState = () => {};
  history.replaceState = () => {};
  let waiting = null;
  window.setTimeout = (action) => {
    waiting = action;
  };
  window.clearTimeout = () => {
    waiting = null;
  };

  const record = () => {
    const { faults, width, height } = window.look();
    const words = document.querySelector(".status").textContent;
    report.looks += 1;
    report.faults.push(...faults.map((fault) => `${document.title}: ${fault}: ${words}`));
    report.width = Math.min(report.width, width);
    report.height = Math.min(report.height, height);
  };
  const recordBothWays = () => {
    record();
    byId("show-why").click();
    record();
  };
  // Taking one stone at a time throws most games away, which gives the longest words.
  const playOut = () => {
    while (byId("play-again").hidden) {
      if (waiting) {
        // The computer shows its pick, and then takes it.
        waiting();
        waiting();
      } else {
        byId("hint").click();
        recordBothWays();
        document.querySelector(".waiting .stone")?.click();
        record();
        document.querySelector("button.stone").click();
      }
      recordBothWays();
    }
  };
  for (const position of positions) {
    byId("position").value = position;
    byId("own-position").requestSubmit();
    recordBothWays();
    if (isPlayedOut) playOut();
  }
  return report;
}

/** The middle of a part's words, or of its box if it has none. Scrolls there only if it must. */
export function middleOf(part) {
  const text = [...part.childNodes].find((node) => node.data?.trim());
  const range = document.createRange();
  range.selectNode(text ?? part);
  const middle = () => {
    const { x, y, width, height } = range.getClientRects()[0];
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const { x, y } = middle();
  if (!part.contains(document.elementFromPoint(x, y))) part.scrollIntoView({ block: "center" });
  return middle();
}
