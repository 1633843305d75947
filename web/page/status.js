// The words about the game as it stands: who plays, whose turn it is, and the moves so far.

import { byId, grouped, make, setText } from "./dom.js";

/** @type {Record<string, {you?: string, players: string}>} */
const SIDES = {
  first: { you: "Alice", players: "You are Alice. The computer is Bob." },
  second: { you: "Bob", players: "You are Bob. The computer is Alice." },
  both: { players: "Two people play, as Alice and Bob." },
};

/**
 * @param {View} view
 * @param {Setup} setup
 * @param {Why | null} advised the explanation whose advice is asked for
 * @param {boolean} isHinted
 */
export function drawStatus(view, setup, advised, isHinted) {
  const { you, players } = SIDES[setup.side];
  const isStuck = isHinted && view.now.why?.winner !== view.mover;
  const advice = advised ? adviceOf(view, advised) : "";
  setText("players", players);
  setText("headline", headlineOf(view, you));
  setText("detail", grouped(newsOf(view, setup.misere) || (advice ? "" : promptOf(view))));
  setText("advice", grouped(isStuck ? `${advice} ${causeOfLoss(view, you)}` : advice));
  drawOffers(view, isStuck);
}

/**
 * @param {View} view
 * @param {Why} why
 */
function adviceOf({ winner, losingMove }, why) {
  if (!winner) return why.advice;
  // The lesson of a lost game already names the better move.
  const needsKey = losingMove === null && why.winningMoves.length > 0;
  return needsKey ? "A star marks each first move that kept the win." : "";
}

/**
 * @param {View} view
 * @param {string | undefined} you
 */
function headlineOf({ mover, winner }, you) {
  if (winner) return winner === you ? "You win!" : `${winner} wins`;
  return mover === you ? `Your turn, ${you}` : `${mover}’s turn`;
}

/**
 * What has just happened, if anything has.
 * @param {View} view
 * @param {boolean} misere
 */
function newsOf({ announcements, winner, lesson }, misere) {
  const lastMove = announcements.at(-1) ?? "";
  if (!winner) return lastMove;
  return `${lastMove} That was the last stone, which ${misere ? "loses" : "wins"}. ${lesson}`;
}

/** @param {View} view */
function promptOf({ reply, now }) {
  if (reply) return "";
  return `Take stones from ${now.layouts.length > 1 ? "any one" : "the"} front heap.`;
}

/**
 * @param {View} view
 * @param {string | undefined} you
 */
function causeOfLoss({ losingMove }, you) {
  if (losingMove !== null) return `Move ${losingMove + 1} threw the win away.`;
  return `It was so from the start.${you ? " Swap sides under Players." : ""}`;
}

/**
 * @param {View} view
 * @param {boolean} isStuck whether a hint has found no winning move
 */
function drawOffers({ winner, losingMove, now }, isStuck) {
  setText("go-back", `Go back to move ${(losingMove ?? 0) + 1}`);
  byId("go-back").hidden = losingMove === null || !(winner || isStuck);
  byId("play-again").hidden = !winner;
  // It has the name of the button under Play that does the same.
  setText("play-another", now.layouts.length > 1 ? "New sum" : "New game");
  byId("play-another").hidden = !winner;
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
