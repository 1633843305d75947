// How a link or a typed position was read, where that may surprise.

import { byId, onClick, setText } from "./dom.js";
import { keepFocus } from "./focus.js";
import { holdStill } from "./scroll.js";

/** @param {string} text to show until the player closes it, or another game starts */
export function showNotice(text) {
  if (byId("notice").textContent === text) return;
  holdStill(() => {
    setText("notice", text);
    byId("close-notice").hidden = text === "";
  });
}

export function listenToNotice() {
  onClick("close-notice", () => keepFocus(() => showNotice("")));
}
