// Which stones a move would take, as the pointer or the arrow keys aim at them.

import { byId } from "./dom.js";

/**
 * The move of each stone that can be played. A mound has none.
 * @type {WeakMap<Element, Step | null>}
 */
const stepOfStone = new WeakMap();
/** @type {Element | null} */
let pointedStone = null;
/**
 * Where the pointer last moved. A stone can also come to be under it by being drawn there.
 * @type {Element | null}
 */
let visitedStone = null;

/**
 * Shows which stones a move would take.
 * @param {Step | null} step
 */
export function preview(step) {
  for (const [layout, row] of byId("board").querySelectorAll(".layout").entries()) {
    const take = step?.layout === layout ? Number(step.take) : 0;
    for (const [above, stone] of row.querySelectorAll(".front .stone:not(.gone)").entries()) {
      stone.classList.toggle("picked", above < take);
      stone.classList.toggle("lowest-picked", above + 1 === take);
    }
  }
}

/**
 * Lets a stone be aimed at. The one with the focus is what Enter plays, so it wins over a pointer
 * at rest. A pointer that moves on to another stone takes the focus along.
 * @param {HTMLButtonElement} stone
 * @param {Step | null} step
 */
export function listenToAim(stone, step) {
  stepOfStone.set(stone, step);
  stone.onpointerenter = () => pointAt(stone);
  stone.onpointerleave = () => pointAt(null);
  stone.onpointermove = () => {
    if (stone !== visitedStone && focusedStone()) stone.focus({ preventScroll: true });
    visitedStone = stone;
  };
  stone.onfocus = previewAim;
  stone.onblur = previewAim;
  stone.onkeydown = (event) => followArrow(stone, event);
}

/** @param {Element | null} stone */
function pointAt(stone) {
  pointedStone = stone;
  previewAim();
}

function focusedStone() {
  const focused = document.activeElement;
  return focused && stepOfStone.has(focused) ? focused : null;
}

function previewAim() {
  const aimed = focusedStone() ?? pointedStone;
  preview(aimed?.isConnected ? (stepOfStone.get(aimed) ?? null) : null);
}

/**
 * @param {HTMLButtonElement} stone
 * @param {KeyboardEvent} event
 */
function followArrow(stone, event) {
  const rows = [...document.querySelectorAll(".layout:has(button.stone)")];
  const row = rows.findIndex((row) => row.contains(stone));
  /** @type {Record<string, Element | null | undefined>} */
  const targets = {
    ArrowUp: stone.previousElementSibling,
    ArrowDown: stone.nextElementSibling,
    ArrowLeft: rows[row - 1]?.querySelector("button.stone"),
    ArrowRight: rows[row + 1]?.querySelector("button.stone"),
  };
  const target = targets[event.key];
  if (event.key in targets && !event.altKey) event.preventDefault();
  if (target instanceof HTMLButtonElement) target.focus({ preventScroll: true });
}
