// The explanation's words, and for a sum its table.

import { grouped, make } from "./dom.js";

const KEY =
  "Under each heap: does whoever starts it win or lose? The first heap with a choice decides the " +
  "game, or else the last heap does. The moves before it are forced.";

/**
 * @param {HTMLElement} panel
 * @param {Why} why
 * @param {string} when such as "from here"
 */
export function drawWhy(panel, why, when) {
  panel.replaceChildren(
    make("h2", {}, `Why ${why.winner} can win ${when}`),
    why.values ? xorTable(why.values, why.xor) : "",
    why.decidingHeap === null ? "" : make("p", { className: "key" }, KEY),
    make("ol", {}, ...why.reason.map((step) => make("li", {}, grouped(step)))),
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
      make("td", {}, grouped(value)),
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
