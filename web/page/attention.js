// Keeps the eye and the hand on the game, although each move redraws the board.

import { byId } from "./dom.js";
import { revealFront } from "./scroll.js";

/** A hand that presses three times a second is slower than this, and a double click is faster. */
const DOUBLE_CLICK_MS = 275;
/** Nobody means to press so soon what their last press brought under the pointer. */
const SLOW_DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 20;

let isByKeyboard = false;

/** Makes a double click or a held key count once. */
export function ignoreEchoes() {
  /** @type {MouseEvent | undefined} */
  let last;
  const onPress = (/** @type {MouseEvent} */ event) => {
    // The keyboard's clicks have no place.
    if (event.detail === 0) return;
    if (last && isEcho(event, last)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = event;
    }
  };
  addEventListener("click", onPress, { capture: true });
  addEventListener("keydown", (event) => {
    const wouldScroll = event.key === " " && event.target === byId("board") && isByKeyboard;
    if (wouldScroll || (event.key === "Enter" && event.repeat)) event.preventDefault();
  });
}

/**
 * Goes by time, since a browser's own count of clicks keeps rising under steady presses.
 * @param {MouseEvent} press
 * @param {MouseEvent} last the last press that counted
 */
function isEcho(press, last) {
  if (Math.hypot(press.x - last.x, press.y - last.y) >= DOUBLE_CLICK_PIXELS) return false;
  const pause = press.timeStamp - last.timeStamp;
  if (press.target !== last.target) return pause < SLOW_DOUBLE_CLICK_MS;
  // Undo is there to be pressed in a hurry.
  return press.target !== byId("undo") && pause < DOUBLE_CLICK_MS;
}

/** Only the keyboard gets a focus that can play. To a mouse's user, Space means "scroll". */
export function watchHands() {
  addEventListener("pointerdown", () => {
    isByKeyboard = false;
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Tab") isByKeyboard = true;
  });
  const onPress = (/** @type {MouseEvent} */ { detail, target }) => {
    if (!(target instanceof HTMLElement) || !byId("game").contains(target)) return;
    isByKeyboard = detail === 0;
    if (!isByKeyboard && target instanceof HTMLButtonElement) target.blur();
  };
  // On the window, since a click that is ignored as an echo gets no further, yet takes the focus.
  addEventListener("click", onPress, { capture: true });
}

/**
 * Makes a change, and keeps a card where it was on the screen.
 * @param {() => void} change
 * @param {Element} [card] by default, the first that is not mostly scrolled away
 */
export function holdStill(change, card) {
  const isBeingRead = (/** @type {Element} */ card) => {
    const { top, bottom } = card.getBoundingClientRect();
    return top > -1 || bottom > innerHeight / 2;
  };
  const held = card ?? [...document.querySelectorAll(".screen, .column .card")].find(isBeingRead);
  const top = () => held?.getBoundingClientRect().top ?? 0;
  const before = top();
  change();
  const shift = top() - before;
  const wanted = scrollY + shift;
  // A page that became shorter could not scroll that far.
  document.body.style.minHeight = `${wanted + document.documentElement.clientHeight}px`;
  if (Math.abs(shift) >= 1) scrollTo(scrollX, wanted);
}

/** Brings a new game into sight. The focus comes along, rather than stay out of sight. */
export function showGame() {
  scrollTo(0, 0);
  const isFocusLeftBehind =
    (document.activeElement?.getBoundingClientRect().top ?? 0) > innerHeight;
  if (isFocusLeftBehind) byId("board").focus({ preventScroll: true });
}

/**
 * Redraws the game, and hands the keyboard's focus on to whatever comes next.
 * @param {() => void} redraw
 * @param {number} layout where to look first
 */
export function attend(redraw, layout) {
  const board = byId("board");
  const focused = document.activeElement;
  const wasPlaying = isByKeyboard && (board.contains(focused) || byId("offers").contains(focused));
  redraw();
  const heap = revealFront(layout);
  if (!wasPlaying) return;
  const offer = byId("go-back").hidden ? null : byId("go-back");
  (heap?.querySelector("button") ?? offer ?? board).focus({ preventScroll: true });
}

/** @param {number} layout whose front heap must have its top stone on the screen */
export function isOnScreen(layout) {
  const stone = byId("board").children[layout].querySelector(".front .stone:not(.gone)");
  const box = stone?.getBoundingClientRect();
  return box !== undefined && box.top > -1 && box.top < innerHeight;
}
