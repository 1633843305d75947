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
 * @param {EventTarget | null} target
 * @param {string} selector of the target or of anything around it
 */
export function isWithin(target, selector) {
  return target instanceof Element && target.closest(selector) !== null;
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
 * @param {string} id of a group of radio buttons
 * @param {string} value of the one to check
 */
export function choose(id, value) {
  for (const radio of byId(id).querySelectorAll("input")) radio.checked = radio.value === value;
}

/**
 * @param {string} id of a group of radio buttons
 * @param {(value: string) => void} action
 */
export function onChoice(id, action) {
  for (const radio of byId(id).querySelectorAll("input"))
    radio.onchange = () => action(radio.value);
}

/**
 * @param {string} text
 * @returns {string} without signs that cannot be seen, such as a mail program's zero-width spaces
 */
export function visible(text) {
  return text.replace(/\p{Format}/gu, "");
}

/**
 * @param {string} text
 * @returns {string} with each long number written like 1,000,000
 */
export function grouped(text) {
  return text.replace(/\d{5,}/g, (digits) => BigInt(digits).toLocaleString("en"));
}

/**
 * @param {string} number
 * @returns {(string | Node)[]} its groups of digits, between which a line may break
 */
export function breakable(number) {
  const groups = grouped(number).match(/\d+,?/g) ?? [];
  return groups.flatMap((group, at) => (at === 0 ? [group] : [make("wbr"), group]));
}

/**
 * @param {string | number} count
 * @returns {string} such as "1 stone"
 */
export function stones(count) {
  return `${count} stone${String(count) === "1" ? "" : "s"}`;
}
