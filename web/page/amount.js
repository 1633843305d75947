// The form that takes stones by number. A game with any large heap shows it from start to end, in
// one place, so that a repeated tap always meets the same button.

import { isDrawn } from "./board.js";
import { complain } from "./complaint.js";
import { byId, make, onClick, visible } from "./dom.js";
import { passFocus } from "./press.js";
import { reveal } from "./scroll.js";

/** @type {LayoutView[]} */
let offered = [];
/** @type {Step[]} */
let suggested = [];

/**
 * @param {LayoutView[]} layouts
 * @param {Step[]} starred
 * @param {boolean} isPlayable
 */
export function drawAmount(layouts, starred, isPlayable) {
  offered = isPlayable ? layouts : [];
  suggested = isPlayable ? starred : [];
  byId("amount").hidden = layouts.every(({ heaps }) => heaps.every(isDrawn));
  const menu = byId("amount-layout");
  const field = byId("amount-field");
  const left = [...layouts.keys()].filter((layout) => layouts[layout].stones !== "0");
  const isTyped = field.value !== field.defaultValue;
  const wanted = suggested.length > 0 && !isTyped ? suggested.map(({ layout }) => layout) : left;
  const layout = wanted.includes(chosenLayout()) ? chosenLayout() : (wanted[0] ?? 0);
  const option = (/** @type {number} */ layout) =>
    make("option", { value: `${layout}`, disabled: !left.includes(layout) }, `Layout ${layout}`);
  menu.replaceChildren(...[...layouts.keys()].map(option));
  menu.hidden = layouts.length === 1;
  chooseLayout(layout);
}

/** @param {number} layout */
export function askAmount(layout) {
  chooseLayout(layout);
  passFocus(byId("amount-field"));
  reveal(byId("amount-field"));
}

/** Forgets what was typed. */
export function clearAmount() {
  const layout = chosenLayout();
  byId("amount-field").form?.reset();
  chooseLayout(layout);
  complain("amount-field", "amount-error", "");
}

/** @param {(step: Step) => string} play makes a move, or says why not */
export function listenToAmount(play) {
  const submit = (/** @type {string} */ take) =>
    complain("amount-field", "amount-error", play({ layout: chosenLayout(), take }));
  for (const id of ["take-most", "take-all"]) onClick(id, () => submit(byId(id).value));
  byId("amount-layout").onchange = () => chooseLayout(chosenLayout());
  byId("amount").onsubmit = (event) => {
    event.preventDefault();
    const typed = visible(byId("amount-field").value).trim();
    const isGrouped = /^\d{1,3}([,\s]\d{3})+$/.test(typed);
    if (offered.length > 0) submit(isGrouped ? typed.replace(/\D/g, "") : typed);
  };
}

function chosenLayout() {
  return Number(byId("amount-layout").value);
}

/** @param {number} layout */
function chooseLayout(layout) {
  const all = BigInt(offered[layout]?.stones ?? 0);
  const winning = suggested.find((step) => step.layout === layout)?.take ?? "";
  byId("amount-layout").value = String(layout);
  byId("amount-field").defaultValue = winning;
  byId("take-typed").ariaDisabled = String(all === 0n);
  for (const [id, take] of Object.entries({ "take-most": all - 1n, "take-all": all })) {
    byId(id).value = String(take);
    byId(id).ariaDisabled = String(take < 1n);
    byId(id).classList.toggle("starred", String(take) === winning);
  }
}
