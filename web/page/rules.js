// The rules above the game. On a small screen, how to move folds away to make room.

import { byId, onClick, setText } from "./dom.js";

/** Once the player has opened or closed the rules, nothing else does. */
let isSetByPlayer = false;

/**
 * @param {View} view
 * @param {boolean} hasBegun whether the player has moved or asked for help
 */
export function drawRules(view, hasBegun) {
  const [howToMove, howToWin] = view.rules;
  setText("how-to-move", howToMove);
  setText("how-to-win", howToWin);
  if (!isSetByPlayer) byId("show-rules").ariaExpanded = String(!hasBegun);
}

export function listenToRules() {
  onClick("show-rules", () => {
    isSetByPlayer = true;
    byId("show-rules").ariaExpanded = String(byId("show-rules").ariaExpanded === "false");
  });
}
