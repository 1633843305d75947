// Draws the heaps, and passes on the stones that are picked. It knows no rules.

import { make, stones } from "./dom.js";

const MOST_STONES_DRAWN = 12;
/** With more heaps than this, those that are not in play are drawn small. */
const MOST_LARGE_HEAPS = 12;

/**
 * @typedef {object} BoardOptions
 * @property {Why | null} why the explanation to lay over the heaps
 * @property {Step[]} starred moves to point out as winning
 * @property {(step: Step) => string} take makes a move, or says why not
 */

/**
 * @param {HTMLElement} board
 * @param {View} view
 * @param {BoardOptions} options
 */
export function drawBoard(board, view, options) {
  const isSum = view.layouts.length > 1;
  const heapCount = view.layouts.reduce((count, { heaps }) => count + heaps.length, 0);
  board.classList.toggle("crowded", heapCount > MOST_LARGE_HEAPS);
  board.style.setProperty("--heaps", String(heapCount));
  const rows = view.layouts.map(({ heaps }, layout) => {
    const row = make("ol", { className: "heaps" });
    row.append(...heaps.map((_, heap) => drawHeap(view, layout, heap, options)));
    const value = options.why ? ` · value ${options.why.values[layout]}` : "";
    const title = isSum ? [make("h2", {}, `Layout ${layout}${value}`)] : [];
    return make("div", { className: "layout" }, ...title, row);
  });
  board.replaceChildren(...rows);
  const piles = [...board.querySelectorAll(".pile")].map((pile) => pile.childElementCount);
  board.style.setProperty("--tallest", String(Math.max(...piles)));
}

/**
 * Shows which stones a move would take.
 * @param {HTMLElement} board
 * @param {Step | null} step
 */
export function preview(board, step) {
  board.querySelectorAll(".layout").forEach((row, layout) => {
    const take = step?.layout === layout ? Number(step.take) : 0;
    row.querySelectorAll(".in-play .stone:not(.gone)").forEach((stone, above) => {
      stone.classList.toggle("picked", above < take);
      stone.classList.toggle("lowest-picked", above + 1 === take);
    });
  });
}

/**
 * @param {View} view
 * @param {number} layout
 * @param {number} heap
 * @param {BoardOptions} options
 */
function drawHeap(view, layout, heap, options) {
  const { heaps, front, stones: inFront } = view.layouts[layout];
  const left = heap < front ? "0" : heap === front ? inFront : heaps[heap];
  const inPlay = heap === front;
  const place = view.layouts.length > 1 ? `layout ${layout}` : `heap ${heap}`;
  const starred = inPlay ? options.starred.find((step) => step.layout === layout) : undefined;
  const playable = inPlay && !view.reply;
  const take = (/** @type {string} */ take) => options.take({ layout, take });

  const item = make("li", {
    className: `heap ${inPlay ? "in-play" : left === "0" ? "empty" : "waiting"}`,
  });
  const pile = make("div", { className: "pile" });
  if (inPlay) item.append(make("span", { className: "flag" }, "in play"));
  if (Number(left) > MOST_STONES_DRAWN) {
    pile.append(make("span", { className: "stone mound" }));
  } else {
    // Stones that are gone leave their outlines, so the board keeps its shape.
    const places =
      Number(heaps[heap]) > MOST_STONES_DRAWN ? Number(left) || 1 : Number(heaps[heap]);
    for (let gone = Number(left); gone < places; gone++) {
      pile.append(make("span", { className: "stone gone" }));
    }
    for (let count = 1; count <= Number(left); count++) {
      const stone = playable
        ? stoneButton({ layout, take: String(count) }, `Take ${stones(count)} from ${place}`, take)
        : make("span", { className: "stone" });
      stone.dataset.take = `take ${count}`;
      stone.classList.toggle("starred", starred?.take === String(count));
      pile.append(stone);
    }
  }
  item.append(
    pile,
    make("span", { className: "count" }, left, unseen(left === "1" ? " stone" : " stones")),
    make("span", { className: "name" }, make("span", { className: "word" }, "heap "), `${heap}`),
  );
  if (playable && Number(left) > MOST_STONES_DRAWN) {
    item.append(takeForm(left, place, starred?.take ?? "", take));
  }
  if (options.why && view.layouts.length === 1) item.append(marks(options.why, heap));
  return item;
}

/** @param {string} text */
function unseen(text) {
  return make("span", { className: "unseen" }, text);
}

/**
 * @param {Step} step
 * @param {string} label
 * @param {(take: string) => string} take
 */
function stoneButton(step, label, take) {
  const button = make("button", { className: "stone", type: "button", ariaLabel: label });
  const show = (/** @type {Step | null} */ shown) => {
    const board = button.closest("#board");
    if (board instanceof HTMLElement) preview(board, shown);
  };
  button.onclick = () => take(step.take);
  button.onpointerenter = () => show(step);
  button.onfocus = () => button.matches(":focus-visible") && show(step);
  button.onpointerleave = button.onblur = () => show(null);
  button.onkeydown = (event) => {
    const rows = [...document.querySelectorAll(".layout")].filter((row) =>
      row.querySelector("button.stone"),
    );
    const row = rows.findIndex((row) => row.contains(button));
    /** @type {Record<string, Element | null | undefined>} */
    const targets = {
      ArrowUp: button.previousElementSibling,
      ArrowDown: button.nextElementSibling,
      ArrowLeft: rows[row - 1]?.querySelector("button.stone"),
      ArrowRight: rows[row + 1]?.querySelector("button.stone"),
    };
    const target = targets[event.key];
    if (event.key in targets && !event.altKey) event.preventDefault();
    if (target instanceof HTMLButtonElement) target.focus();
  };
  return button;
}

/**
 * For a heap that is too large to draw.
 * @param {string} left
 * @param {string} place
 * @param {string} suggestion
 * @param {(take: string) => string} take
 */
function takeForm(left, place, suggestion, take) {
  const ariaLabel = `Stones to take from ${place}`;
  const field = make("input", { inputMode: "numeric", ariaLabel, defaultValue: suggestion });
  field.placeholder = "How many?";
  const error = make("p", { className: "error", role: "alert" });
  const shortcut = (/** @type {string} */ label, /** @type {bigint} */ count) =>
    make("button", { type: "button", onclick: () => take(String(count)) }, label);
  const form = make("form", { className: "take" });
  form.style.setProperty("--digits", String(left.length));
  form.append(
    field,
    make("button", { className: "primary" }, "Take"),
    shortcut("All but one", BigInt(left) - 1n),
    shortcut("All", BigInt(left)),
    error,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    error.textContent = take(field.value);
    field.ariaInvalid = "true";
  };
  return form;
}

/**
 * Who wins from a heap, and its part in the game.
 * @param {Why} why
 * @param {number} heap
 */
function marks({ starterWins, decidingHeap }, heap) {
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
