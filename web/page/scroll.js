// Scrolls the page: to keep what was pressed under the finger, and to bring things into sight.

import { byId } from "./dom.js";

/** The id of what was last pressed. Stones are redrawn, so their pile stands for them. */
let pressedId = "";

export function watchPresses() {
  const onPress = (/** @type {MouseEvent} */ { target }) => {
    const control = target instanceof Element && target.closest("button, input, .pile");
    if (control) pressedId = control.closest("[id]")?.id ?? "";
  };
  // On the document, which a click that is ignored as an echo does not reach.
  document.addEventListener("click", onPress, { capture: true });
  matchMedia("(orientation: portrait)").onchange = removePadding;
}

/**
 * Makes a change, and keeps what was last pressed in its place. If that is out of sight or goes
 * away, the part of the page that is being read is kept instead.
 * @param {() => void} change
 */
export function holdStill(change) {
  const parts = ["board", "why", "setup", "history"].filter(isBeingRead);
  const ids = isOnScreen(document.getElementById(pressedId)) ? [pressedId, ...parts] : parts;
  const places = ids.map(placeOf);
  const scrolled = scrollY;
  removePadding();
  change();
  const held = ids.findIndex((id) => document.getElementById(id)?.offsetParent);
  scrollPastEnds(held < 0 ? scrolled : scrollY + placeOf(ids[held]) - places[held]);
}

/** @param {string} id */
function isBeingRead(id) {
  const { top, bottom } = byId(id).getBoundingClientRect();
  return isOnScreen(byId(id)) && (top > -1 || bottom > innerHeight / 2);
}

/** @param {Element | null} part */
function isOnScreen(part) {
  const box = part?.getBoundingClientRect();
  return box !== undefined && box.bottom > 0 && box.top < innerHeight;
}

/**
 * Whether any of a part is on the screen and clear of the news.
 * @param {Element} part
 */
export function isInSight(part) {
  const { left, bottom } = part.getBoundingClientRect();
  const news = byId("news").getBoundingClientRect();
  const isCovered = left < news.right && bottom < news.bottom;
  return isOnScreen(part) && !isCovered;
}

/**
 * The edge that stays put: heaps stand on the ground, and text hangs from its first line.
 * @param {string} id
 */
function placeOf(id) {
  const { top, bottom } = byId(id).getBoundingClientRect();
  return byId("board").contains(byId(id)) ? bottom : top;
}

/**
 * Scrolls to a place, and pads the page if it has become too short for that. A window that shows
 * the whole game is never scrolled, since the top of the proof beside it would go.
 * @param {number} top
 */
function scrollPastEnds(top) {
  // The board stands at the foot of its card, so a taller card moves it down.
  if (top <= -1) byId("screen").style.minHeight = `${byId("screen").offsetHeight - top}px`;
  document.body.style.minHeight = `${top + document.documentElement.clientHeight}px`;
  if (Math.abs(top - scrollY) >= 1 && !isWholeGameShown()) scrollTo(scrollX, top);
}

function isWholeGameShown() {
  const { top, bottom } = byId("screen").getBoundingClientRect();
  return top > -1 && bottom < innerHeight + 1;
}

function removePadding() {
  byId("screen").style.minHeight = "";
  document.body.style.minHeight = "";
}

/** Shows the page from its top, as a new game does. */
export function scrollToTop() {
  pressedId = "";
  removePadding();
  scrollTo(0, 0);
}

/**
 * Scrolls no further than it must to show a part, clear of the news that sticks to the top.
 * @param {Element | null | undefined} part
 */
export function reveal(part) {
  document.documentElement.style.scrollPaddingTop = `${byId("news").offsetHeight}px`;
  part?.scrollIntoView({ block: "nearest" });
}
