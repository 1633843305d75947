// Makes a double click, a double Enter or a held key count once, on what makes a move or starts a
// game. Those buttons have the class "guarded". Every other control is left to the browser.

import { isWithin } from "./dom.js";

/** A hand that presses three times a second is slower than this, and a double click is faster. */
const DOUBLE_CLICK_MS = 275;
/** Nobody means to press so soon what their last press brought under the pointer or the focus. */
const SLOW_DOUBLE_PRESS_MS = 500;
const DOUBLE_CLICK_PIXELS = 20;

/** Where the pointer came down. A tap's click may be elsewhere, moved onto the nearest button. */
let downAt = { x: 0, y: 0 };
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
  addEventListener("pointerdown", ({ x, y }) => {
    downAt = { x, y };
  });
  addEventListener("click", onPointerClick, { capture: true });
  addEventListener("keydown", onKey);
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
  const { detail, target, timeStamp } = click;
  // The keyboard's clicks have no place.
  if (detail === 0) return;
  if (isWithin(target, ".guarded") && isSecondClick(click)) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    lastClick = { ...downAt, timeStamp, target };
  }
}

/**
 * Goes by time, since a browser's own count of clicks keeps rising under steady presses.
 * @param {MouseEvent} click
 */
function isSecondClick({ target, timeStamp }) {
  if (!lastClick) return false;
  const distance = Math.hypot(downAt.x - lastClick.x, downAt.y - lastClick.y);
  const limit = target === lastClick.target ? DOUBLE_CLICK_MS : SLOW_DOUBLE_PRESS_MS;
  return distance < DOUBLE_CLICK_PIXELS && timeStamp - lastClick.timeStamp < limit;
}

/** @param {KeyboardEvent} press */
function onKey(press) {
  const { key, target, timeStamp } = press;
  const isPress = key === "Enter" || (key === " " && target instanceof HTMLButtonElement);
  const isSoon = lastKey?.target === target && timeStamp - lastKey.timeStamp < SLOW_DOUBLE_PRESS_MS;
  // Enter in a form's field presses its button.
  const isGuarded = isWithin(target, ".guarded, form");
  if (!isPress) lastKey = null;
  else if (isGuarded && (press.repeat || isSoon)) press.preventDefault();
  else lastKey = { target, timeStamp };
}
