// The explanation's words, and for a sum its table.

import { breakable, grouped, make } from "./dom.js";

const KEY =
  "Under each heap: does whoever faces it win or lose? The first heap with a choice decides the " +
  "game, or else the last heap does. The moves before it are forced.";

/**
 * @param {HTMLElement} panel
 * @param {Why} why
 * @param {string | null} moment of a finished game, such as "at the start"
 */
export function drawWhy(panel, why, moment) {
  const title = moment ? `could win ${moment}` : "can win from here";
  const steps = [...why.reason];
  // The other steps hold at any time.
  if (moment) steps.push(`Imagine the game as it was ${moment}. ${steps.pop()}`);
  panel.replaceChildren(
    make("h2", {}, `Why ${why.winner} ${title}`),
    why.values ? xorTable(why.values, why.xor) : "",
    why.decidingHeap === null ? "" : make("p", { className: "key" }, KEY),
    make("ol", {}, ...steps.map((step) => make("li", {}, grouped(step)))),
  );
}

/**
 * @param {string[][]} heapValues
 * @param {string} xor
 */
function xorTable(heapValues, xor) {
  const values = heapValues.map(([front = "0"]) => front);
  const binary = (/** @type {string} */ value) => BigInt(value).toString(2);
  const places = Math.max(...values.map((value) => binary(value).length));
  const row = (/** @type {string} */ name, /** @type {string} */ value) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      make("td", {}, ...breakable(value)),
      make("td", { className: "binary" }, binary(value).padStart(places, "0")),
    );
  const headings = ["Layout", "Value", "In binary"].map((text) =>
    make("th", { scope: "col" }, text),
  );
  return make(
    "table",
    { className: places > 12 ? "long" : "" },
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...values.map((value, layout) => row(String(layout), value))),
    make("tfoot", {}, row("XOR", xor)),
  );
}
