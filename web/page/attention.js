// Keeps the eye and the hand on the game, although each move redraws the board.

import { byId } from "./dom.js";

/** For browsers that do not count taps. */
const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PIXELS = 20;

/** Makes a double click or a held key count once, where its first half changed what is there. */
export function ignoreEchoes() {
  /** @type {MouseEvent | undefined} */
  let last;
  const onPress = (/** @type {MouseEvent} */ event) => {
    // The keyboard's clicks have no place.
    if (event.detail === 0) return;
    const isEcho =
      last !== undefined &&
      event.target !== last.target &&
      (event.detail > 1 || event.timeStamp - last.timeStamp < DOUBLE_CLICK_MS) &&
      Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_CLICK_PIXELS;
    if (isEcho) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = event;
    }
  };
  addEventListener("click", onPress, { capture: true });
  addEventListener("keydown", (event) => {
    const wouldScroll = event.key === " " && event.target === byId("board");
    if (wouldScroll || (event.key === "Enter" && event.repeat)) event.preventDefault();
  });
}

/**
 * Scrolls no further than it must to show the heap in play, or the end of the game.
 * @param {number} layout where to look first
 * @param {boolean} withFocus
 */
export function attend(layout, withFocus) {
  const board = byId("board");
  const heap = board.children[layout].querySelector(".in-play") ?? board.querySelector(".in-play");
  (heap ?? byId("headline")).scrollIntoView({ block: "nearest" });
  if (!withFocus) return;
  // A field would raise a phone's keyboard unasked.
  const wanted = matchMedia("(pointer: coarse)").matches ? "button" : "button, input";
  const control = /** @type {HTMLElement | null | undefined} */ (heap?.querySelector(wanted));
  const offer = byId("go-back").hidden ? null : byId("go-back");
  (control ?? offer ?? board).focus({ preventScroll: true });
}
