// The explanation's words, and for a sum its table.

import { make } from "./dom.js";

const KEY =
  "Under each heap: does whoever starts it win or lose? The first heap with a choice decides the " +
  "game, or else the last heap does. The moves before it are forced.";

/**
 * @param {HTMLElement} panel
 * @param {Why} why
 */
export function drawWhy(panel, why) {
  const key = why.values.length > 1 ? xorTable(why) : make("p", { className: "key" }, KEY);
  panel.replaceChildren(
    make("h2", {}, `Why ${why.winner} can win from here`),
    key,
    make("ol", {}, ...why.reason.map((step) => make("li", {}, step))),
    make("p", { className: "advice" }, (why.winningMoves.length ? "★ " : "") + why.advice),
  );
}

/** @param {Why} why */
function xorTable({ values, xor }) {
  const binary = (/** @type {string} */ value) => BigInt(value).toString(2);
  const places = Math.max(...values.map((value) => binary(value).length));
  const row = (/** @type {string} */ name, /** @type {string} */ value) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      make("td", {}, value),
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
