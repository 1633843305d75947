/**
 * A new element. Text goes in as text, never as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * Leaves text that is already there alone, or a screen reader would announce it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Sets a button's action, unless the button is marked as disabled at the time. Buttons are only
 * marked, since a truly disabled one would lose the keyboard's focus.
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id).onclick = () => {
    if (byId(id).ariaDisabled !== "true") action();
  };
}

/**
 * Shows why a field's text is refused, or with no reason, that it is not.
 * @param {string} field
 * @param {string} message the id of the element for the reason
 * @param {string} reason
 */
export function complain(field, message, reason) {
  byId(message).textContent = reason;
  byId(field).ariaInvalid = String(reason !== "");
  if (reason) byId(message).scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} text
 * @returns {string} with each long number written like 1,000,000
 */
export function grouped(text) {
  return text.replace(/\d{5,}/g, (digits) => BigInt(digits).toLocaleString("en"));
}

/**
 * @param {string | number} count
 * @returns {string} such as "1 stone"
 */
export function stones(count) {
  return `${count} stone${String(count) === "1" ? "" : "s"}`;
}
