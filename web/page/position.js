// The field in which a person types a position.

import { complain } from "./complaint.js";
import { byId, isWithin, visible } from "./dom.js";

/** Such as 12,345, or the same with the space that does not break. */
const GROUPED_NUMBER = /\b\d{1,3}([,\u00a0\u202f]\d{3})+\b/;
const LARGEST_HEAP = 2n ** 64n - 1n;

/**
 * @param {string} position as a link has it
 * @returns {string} as a person would type it
 */
export function asTyped(position) {
  return position.replaceAll(",", " ").replaceAll("+", " + ");
}

/** @param {string} position as a link has it */
export function showPosition(position) {
  byId("position").defaultValue = asTyped(position);
  dropEdit();
}

/** @param {string} reason */
export function refusePosition(reason) {
  complain("position", "position-error", reason);
}

/** @returns {{position: string, reading: string}} with how it was read, where that may surprise */
export function typedPosition() {
  const typed = visible(byId("position").value);
  // Pasted text has no-break spaces, and lists end in a comma.
  const position = typed.replace(/\s/g, " ").replace(/, *(?=[)\]}+]|$)/g, "");
  return { position, reading: doubtfulReading(typed) };
}

/** @param {() => void} set starts a game from what was typed */
export function listenToPosition(set) {
  const field = byId("position");
  byId("own-position").onsubmit = (event) => {
    event.preventDefault();
    set();
  };
  // An edit ends when the person leaves the settings, so that the field agrees with the board.
  const goTo = (/** @type {Event} */ { target }) => {
    // Dragging over the field's text may end in a click anywhere.
    if (document.activeElement !== field && !isWithin(target, "#setup")) dropEdit();
  };
  addEventListener("click", goTo);
  addEventListener("focusin", goTo);
}

function dropEdit() {
  byId("position").form?.reset();
  refusePosition("");
}

/**
 * @param {string} typed
 * @returns {string} how heaps that look like one number are read, or nothing
 */
function doubtfulReading(typed) {
  const number = GROUPED_NUMBER.exec(typed)?.[0];
  if (!number) return "";
  const heaps = number.split(/\D/);
  const joined = heaps.join("");
  if (BigInt(joined) > LARGEST_HEAP) return "";
  const list = new Intl.ListFormat("en").format(heaps);
  return `“${number}” was read as ${heaps.length} heaps: ${list}. For one heap, type ${joined}.`;
}
