// Why the text in a field is refused.

import { byId, setText } from "./dom.js";
import { holdStill, reveal } from "./scroll.js";

/**
 * Shows the reason until the field's form is edited. No reason means no refusal.
 * @param {string} field
 * @param {string} message the id of the element for the reason
 * @param {string} reason
 */
export function complain(field, message, reason) {
  if (byId(message).textContent !== reason) holdStill(() => setText(message, reason));
  byId(field).ariaInvalid = String(reason !== "");
  if (!reason) return;
  reveal(byId(message));
  byId(field).form?.addEventListener("input", () => complain(field, message, ""), { once: true });
}
