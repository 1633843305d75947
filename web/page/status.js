// The words about the game as it stands: who plays, whose turn it is, and the moves so far.

import { byId, grouped, make } from "./dom.js";

/** @type {Record<string, {you?: string, players: string}>} */
const SIDES = {
  first: { you: "Alice", players: "You are Alice. The computer is Bob." },
  second: { you: "Bob", players: "You are Bob. The computer is Alice." },
  both: { players: "Two people play, as Alice and Bob." },
};

/**
 * @param {View} view
 * @param {Setup} setup
 * @param {boolean} hinted
 */
export function drawStatus(view, { side, misere }, hinted) {
  const { you, players } = SIDES[side];
  const { why, layouts } = view.now;
  const isStuck = hinted && why?.winner !== view.mover;
  const slip = view.losingMove === null ? "" : `${view.losingMove + 1}`;
  let headline = view.mover === you ? `Your turn, ${you}` : `${view.mover}’s turn`;
  let detail = view.announcements.at(-1) ?? "";
  if (view.winner) {
    headline = view.winner === you ? "You win!" : `${view.winner} wins`;
    detail += ` That was the last stone, which ${misere ? "loses" : "wins"}. ${view.lesson}`;
  } else if (isStuck) {
    const cause = slip ? `Move ${slip} threw the win away.` : "It was so from the start.";
    detail = `${why?.advice} ${cause}${you && !slip ? " Swap sides under Players." : ""}`;
  } else if (hinted) {
    detail = why?.advice ?? "";
  } else if (!view.reply) {
    detail ||= `Take stones from ${layouts.length > 1 ? "any one" : "the"} front heap.`;
  }
  byId("rules").textContent = view.rules.join(" ");
  byId("players").textContent = players;
  byId("headline").textContent = headline;
  byId("detail").textContent = grouped(detail);
  byId("go-back").textContent = `Go back to move ${slip}`;
  byId("go-back").hidden = !slip || !(view.winner || isStuck);
  byId("play-again").hidden = !view.winner;
}

/** @param {View} view */
export function drawMoves(view) {
  const items = view.announcements.map((words, number) => {
    const lost = view.winner && number === view.losingMove;
    return make("li", {}, grouped(words), lost ? make("strong", {}, " This lost the game.") : "");
  });
  byId("moves").replaceChildren(...items);
  byId("no-moves").hidden = items.length > 0;
}
