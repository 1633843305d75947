// Scrolls a board that is too small for its heaps, and says what lies beyond its edges.

import { byId, setText } from "./dom.js";

/** So little beyond an edge is only a heap's padding. */
const PADDING_PIXELS = 8;

/** The layout in which the game goes on. */
let followedLayout = 0;

/**
 * Brings a layout's front heap into the board's view, or else the part of it that matters most.
 * @param {number} layout
 * @returns {Element | null} that heap, or another front heap if the layout is empty
 */
export function revealFront(layout = followedLayout) {
  followedLayout = layout;
  const board = byId("board");
  const heap = board.children[layout]?.querySelector(".front") ?? board.querySelector(".front");
  // Each matters more than those before it.
  const parts = [":scope > :last-child", ".stone:not(.gone)", ".starred", ".lowest-picked"];
  for (const part of [heap, ...parts.map((part) => heap?.querySelector(part))]) {
    if (part) reveal(part);
  }
  drawMore();
  return heap;
}

/**
 * Scrolls the board, and never the page, no further than it must.
 * @param {Element} part
 */
function reveal(part) {
  const board = byId("board");
  const frame = board.getBoundingClientRect();
  const { top, bottom } = part.getBoundingClientRect();
  board.scrollTop += Math.min(top - frame.top, Math.max(0, bottom - frame.bottom));
}

export function listenToScroll() {
  byId("board").onscroll = drawMore;
}

/** Says it in words, since an edge that falls between two rows of heaps looks like the end. */
function drawMore() {
  const board = byId("board");
  const frame = board.getBoundingClientRect();
  const piles = [...board.querySelectorAll(".pile")].map((pile) => pile.getBoundingClientRect());
  const above = piles.filter(({ bottom }) => bottom < frame.top).length;
  const below = piles.filter(({ top }) => top > frame.bottom - 1).length;
  const roomBelow = board.scrollHeight - board.clientHeight - board.scrollTop;
  const signs = [
    board.scrollTop > PADDING_PIXELS && `↑ ${heapsBeyond(above)}`,
    roomBelow > PADDING_PIXELS && `↓ ${heapsBeyond(below)}`,
  ];
  setText("more", signs.filter(Boolean).join(" · "));
}

/** @param {number} count of heaps that are wholly out of view */
function heapsBeyond(count) {
  if (count === 0) return "more";
  return count === 1 ? "1 more heap" : `${count} more heaps`;
}
