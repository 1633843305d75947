// Draws the heaps, and passes on the stones that are picked. The rules are the engine's.

import { listenToAim } from "./aim.js";
import { breakable, make, stones } from "./dom.js";

const MOST_STONES_DRAWN = 12;
/** With more heaps than this, those that are not in front are drawn small. */
const MOST_LARGE_HEAPS = 12;

/**
 * @typedef {object} BoardOptions
 * @property {Why | null} why the explanation to lay over the heaps
 * @property {Step[]} starred moves to point out as winning
 * @property {boolean} isPlayable whether a person is to move
 * @property {(step: Step) => void} take makes a move
 * @property {(() => void) | null} replay resumes the game from heaps that are looked back on
 * @property {(layout: number) => void} askAmount for a front heap that is too large to draw
 */

/** @param {string} count of a heap's stones */
export function isDrawn(count) {
  return Number(count) <= MOST_STONES_DRAWN;
}

/**
 * @param {HTMLElement} board
 * @param {LayoutView[]} layouts
 * @param {BoardOptions} options
 */
export function drawBoard(board, layouts, options) {
  const isSum = layouts.length > 1;
  const heapCount = layouts.reduce((count, { heaps }) => count + heaps.length, 0);
  board.classList.toggle("crowded", heapCount > MOST_LARGE_HEAPS);
  board.style.setProperty("--heaps", String(heapCount));
  board.style.setProperty("--frames", String(isSum ? layouts.length : 0));
  const rows = layouts.map(({ heaps }, layout) => {
    const row = make("ol", { className: "heaps" });
    row.append(...heaps.map((_, heap) => drawHeap(layouts, layout, heap, options)));
    const title = isSum ? [make("h2", {}, `Layout ${layout}`)] : [];
    return make("div", { className: "layout" }, ...title, row);
  });
  board.replaceChildren(...rows);
  // By the heaps at the start, so that stones keep their size all through a game.
  const sizes = layouts.flatMap(({ heaps }) => heaps.map(Number));
  board.style.setProperty("--tallest", String(Math.min(Math.max(...sizes), MOST_STONES_DRAWN)));
}

/**
 * @param {LayoutView[]} layouts
 * @param {number} layout
 * @param {number} heap
 * @param {BoardOptions} options
 */
function drawHeap(layouts, layout, heap, options) {
  const { heaps, front, stones: inFront } = layouts[layout];
  const isFront = heap === front;
  const left = heap < front ? "0" : isFront ? inFront : heaps[heap];
  const place = layouts.length > 1 ? `layout ${layout}` : `heap ${heap}`;
  const starred = isFront ? options.starred.find((step) => step.layout === layout) : undefined;
  const item = make("li", {
    className: `heap ${isFront ? "front" : left === "0" ? "empty" : "waiting"}`,
  });
  const pile = make("div", { className: "pile", id: `pile-${layout}-${heap}` });
  if (isFront) item.append(make("span", { className: "flag" }, "front"));
  const playable = isFront && options.isPlayable;
  if (!isDrawn(left)) {
    const mound = playable
      ? stoneButton(`Choose how many to take from ${place}`, null, () => options.askAmount(layout))
      : idleStone(starred !== undefined, options);
    mound.classList.add("mound");
    mound.classList.toggle("starred", starred !== undefined);
    pile.append(mound);
  } else {
    // Stones that are gone leave their outlines, so the board keeps its shape.
    const places = isDrawn(heaps[heap]) ? Number(heaps[heap]) : Number(left) || 1;
    for (let gone = Number(left); gone < places; gone++) {
      pile.append(make("span", { className: "stone gone" }));
    }
    for (let count = 1; count <= Number(left); count++) {
      const step = { layout, take: String(count) };
      const isStarred = starred?.take === step.take;
      const stone = playable
        ? stoneButton(`Take ${stones(count)} from ${place}`, step, () => options.take(step))
        : idleStone(isStarred, options);
      stone.dataset.take = `−${count}`;
      stone.classList.toggle("starred", isStarred);
      pile.append(stone);
    }
  }
  const unit = unseen(left === "1" ? " stone" : " stones");
  item.append(pile, make("span", { className: "count" }, ...breakable(left), unit));
  // In a sum, sentences name layouts and not heaps.
  if (layouts.length === 1) {
    const word = make("span", { className: "word" }, "heap ");
    item.append(make("span", { className: "name" }, word, `${heap}`));
  }
  const { why } = options;
  if (why && layouts.length > 1) item.append(valueMark(why.values?.[layout][heap - front]));
  if (why && layouts.length === 1) item.append(fateMark(why, heap));
  return item;
}

/** @param {string} text */
function unseen(text) {
  return make("span", { className: "unseen" }, text);
}

/**
 * @param {string} label
 * @param {Step | null} step what to show while the button is pointed at
 * @param {() => void} action
 */
function stoneButton(label, step, action) {
  const button = make("button", { className: "stone guarded", type: "button", ariaLabel: label });
  button.onclick = action;
  listenToAim(button, step);
  return button;
}

/**
 * A stone that makes no move. A star invites a press, so on a finished game it replays.
 * @param {boolean} isStarred
 * @param {BoardOptions} options
 */
function idleStone(isStarred, { replay }) {
  if (isStarred && replay) return stoneButton("Replay from here", null, replay);
  return make("span", { className: "stone" });
}

/** @param {string | undefined} value of the layout from a heap on, unless that heap is gone */
function valueMark(value) {
  const box = make("span", { className: "marks" });
  if (value)
    box.append("value", make("span", { className: "value" }, unseen(" "), ...breakable(value)));
  return box;
}

/**
 * Who wins from a heap, and its part in the game.
 * @param {Why} why
 * @param {number} heap
 */
function fateMark({ starterWins, decidingHeap }, heap) {
  const box = make("span", { className: "marks" });
  if (starterWins[heap] === null || decidingHeap === null) return box;
  const fate = starterWins[heap] ? "wins" : "loses";
  const role = heap < decidingHeap ? "forced" : heap === decidingHeap ? "decides" : "";
  box.append(
    make("span", { className: `fate ${fate}` }, unseen("whoever faces it "), fate),
    make("span", { className: "role" }, role),
  );
  return box;
}
