// Makes a double click, a double Enter or a held key count once.

import { byId } from "./dom.js";

/** A hand that presses three times a second is slower than this, and a double click is faster. */
const DOUBLE_CLICK_MS = 275;
/** Nobody means to press so soon what their last press brought under the pointer or the focus. */
const SLOW_DOUBLE_PRESS_MS = 500;
const DOUBLE_CLICK_PIXELS = 20;

/**
 * The last click that counted.
 * @type {{x: number, y: number, timeStamp: number, target: EventTarget | null} | null}
 */
let lastClick = null;
/**
 * The last Enter or Space that counted, unless the person has since done something else.
 * @type {{timeStamp: number, target: EventTarget | null} | null}
 */
let lastKey = null;

export function ignoreEchoes() {
  addEventListener("click", onPointerClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("input", () => {
    lastKey = null;
  });
}

/**
 * Moves the focus for the person. A second press that was meant for its old place stays an echo.
 * @param {HTMLElement} target
 */
export function passFocus(target) {
  if (lastKey) lastKey.target = target;
  target.focus({ preventScroll: true });
}

/** @param {MouseEvent} click */
function onPointerClick(click) {
  // The keyboard's clicks have no place.
  if (click.detail === 0) return;
  if (isSecondClick(click)) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    const { x, y, timeStamp, target } = click;
    lastClick = { x, y, timeStamp, target };
  }
}

/**
 * Goes by time, since a browser's own count of clicks keeps rising under steady presses.
 * @param {MouseEvent} click
 */
function isSecondClick(click) {
  if (!lastClick) return false;
  if (Math.hypot(click.x - lastClick.x, click.y - lastClick.y) >= DOUBLE_CLICK_PIXELS) return false;
  const pause = click.timeStamp - lastClick.timeStamp;
  if (click.target !== lastClick.target) return pause < SLOW_DOUBLE_PRESS_MS;
  return !isHurried(click.target) && pause < DOUBLE_CLICK_MS;
}

/** @param {KeyboardEvent} press */
function onKey(press) {
  const { key, target, timeStamp } = press;
  const isPress = key === "Enter" || (key === " " && target instanceof HTMLButtonElement);
  if (!isPress) lastKey = null;
  else if (press.repeat || isSecondKey(press)) press.preventDefault();
  else lastKey = { target, timeStamp };
}

/** @param {KeyboardEvent} press */
function isSecondKey({ target, timeStamp }) {
  if (!lastKey || target !== lastKey.target || isHurried(target)) return false;
  return timeStamp - lastKey.timeStamp < SLOW_DOUBLE_PRESS_MS;
}

/**
 * Undo is there to be pressed in a hurry.
 * @param {EventTarget | null} target
 */
function isHurried(target) {
  return target === byId("undo");
}
