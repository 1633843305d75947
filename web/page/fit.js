// Sizes the stones from the room that the words and the buttons leave for the board.

import { byId } from "./dom.js";
import { revealFront } from "./scroll.js";

/** In rem, from the largest down. The style sheet keeps a stone that can be played large enough. */
const STONE_HEIGHTS = [2.75, 2.5, 2.25, 2, 1.75, 1.5, 1.25, 1, 0.75];

/** Gives the stones the largest height at which all heaps show. If there is none, it scrolls. */
export function fitStones() {
  const board = byId("board");
  byId("more").hidden = true;
  for (const height of STONE_HEIGHTS) {
    board.style.setProperty("--stone-height", `${height}rem`);
    if (board.scrollHeight <= board.clientHeight) return;
  }
  byId("more").hidden = false;
}

/** Fits the stones again when a phone is turned, or the words change their length. */
export function keepStonesFitted() {
  const refit = () => {
    fitStones();
    revealFront();
  };
  new ResizeObserver(refit).observe(byId("frame"));
}
