// Draws the heaps, and passes on the stones that are picked. It knows no rules.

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
  // With no stone to focus, the keyboard could not scroll a long board.
  board.tabIndex = options.isPlayable ? -1 : 0;
  const piles = [...board.querySelectorAll(".pile")].map((pile) => pile.childElementCount);
  board.style.setProperty("--tallest", String(Math.max(...piles)));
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
  const playable = isFront && options.isPlayable;

  const item = make("li", {
    className: `heap ${isFront ? "front" : left === "0" ? "empty" : "waiting"}`,
  });
  const pile = make("div", { className: "pile" });
  if (isFront) item.append(make("span", { className: "flag" }, "front"));
  if (!isDrawn(left)) {
    const mound = playable
      ? stoneButton(`Choose how many to take from ${place}`, null, () => options.askAmount(layout))
      : make("span", { className: "stone" });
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
      const stone = playable
        ? stoneButton(`Take ${stones(count)} from ${place}`, step, () => options.take(step))
        : make("span", { className: "stone" });
      stone.dataset.take = `−${count}`;
      stone.classList.toggle("starred", starred?.take === String(count));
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
  if (options.why?.values) item.append(valueMark(options.why.values[layout][heap - front]));
  if (options.why && layouts.length === 1) item.append(fateMark(options.why, heap));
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
  const button = make("button", { className: "stone", type: "button", ariaLabel: label });
  button.onclick = action;
  listenToAim(button, step);
  return button;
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
    make("span", { className: `fate ${fate}` }, unseen("whoever starts here "), fate),
    make("span", { className: "role" }, role),
  );
  return box;
}
