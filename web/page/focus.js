// Keeps the keyboard's focus on the game and in sight, although each move redraws the board.

import { byId } from "./dom.js";
import { passFocus } from "./press.js";
import { reveal } from "./scroll.js";

/** Only the keyboard gets a focus that can play. To a mouse's user, Space means "scroll". */
let isByKeyboard = false;

export function watchHands() {
  addEventListener("pointerdown", () => {
    isByKeyboard = false;
  });
  addEventListener("keydown", (press) => {
    if (press.key === "Tab" || press.key === "Enter") isByKeyboard = true;
    if (press.key === " " && isByKeyboard && isResting()) press.preventDefault();
  });
  const onPress = (/** @type {MouseEvent} */ { detail, target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    isByKeyboard = detail === 0;
    if (!isByKeyboard && byId("game").contains(target)) target.blur();
  };
  // On the window, since a click that is ignored as an echo gets no further, yet takes the focus.
  addEventListener("click", onPress, { capture: true });
  addEventListener("focusin", revealFocus);
}

/**
 * Redraws the game. If that takes the keyboard's control away, the focus goes to what comes next.
 * @param {() => void} redraw
 * @param {number} [layout] where to look first for a stone
 */
export function keepFocus(redraw, layout = 0) {
  const focused = document.activeElement;
  const wasResting = isResting();
  redraw();
  const isGone = focused?.getClientRects().length === 0;
  if (isByKeyboard && (wasResting || isGone)) passFocus(nextControl(layout));
  revealFocus();
}

/** Takes the focus to where the first move of a new game is made. */
export function focusGame() {
  passFocus(isByKeyboard ? nextControl(0) : byId("board"));
  revealFocus();
}

/**
 * A stone, or else a group on which a stray press does nothing: it must not wipe a game's result.
 * @param {number} layout
 * @returns {HTMLElement}
 */
function nextControl(layout) {
  const board = byId("board");
  if (!byId("play-again").hidden) return byId("offers");
  return board.children[layout]?.querySelector("button") ?? board.querySelector("button") ?? board;
}

/** Whether the focus waits on such a group. */
function isResting() {
  return document.activeElement === byId("board") || document.activeElement === byId("offers");
}

function revealFocus() {
  const focused = document.activeElement;
  // The board may be taller than the window. The stone that gave it the focus was in sight.
  if (isByKeyboard && focused !== document.body && focused !== byId("board")) reveal(focused);
}
