// The words about the game as it stands: who plays, whose turn it is, and the moves so far.

import { byId, grouped, make, setText } from "./dom.js";

/** @type {Record<string, {you?: string, players: string}>} */
const SIDES = {
  first: { you: "Alice", players: "You are Alice. The computer is Bob." },
  second: { you: "Bob", players: "You are Bob. The computer is Alice." },
  both: { players: "Two people play, as Alice and Bob." },
};

/**
 * The news stays in sight on any screen, so it holds only what answers the last press. Longer words
 * go below it.
 * @param {View} view
 * @param {Setup} setup
 * @param {Why | null} why the explanation, if Show why is on
 * @param {boolean} isHinted
 */
export function drawStatus(view, setup, why, isHinted) {
  const { you, players } = SIDES[setup.side];
  const hint = isHinted ? view.now.why : null;
  const isStuck = hint !== null && hint.winner !== view.mover;
  setText("players", players);
  setText("headline", headlineOf(view, you));
  setText("detail", grouped(hint?.advice ?? view.announcements.at(-1) ?? promptOf(view)));
  setText("remark", "");
  if (view.winner) setText("advice", grouped(endingOf(view, setup.misere, why)));
  else if (hint) setText("advice", isStuck ? causeOfLoss(view) : "");
  else setText("advice", grouped(why?.advice ?? ""));
  drawOffers(view, you, isStuck);
  drawReminder(false);
}

/**
 * Repeats what the computer waits for, to someone who has scrolled past the game.
 * @param {boolean} isWaiting
 */
export function drawReminder(isWaiting) {
  const isPast = isWaiting && byId("news").getBoundingClientRect().top <= -1;
  setText("reminder", isPast ? `↑ ${byId("detail").textContent}` : "");
}

/**
 * @param {View} view
 * @param {boolean} misere
 * @param {Why | null} why
 */
function endingOf({ lesson, losingMove }, misere, why) {
  const ending = `That was the last stone, which ${misere ? "loses" : "wins"}. ${lesson}`;
  // The lesson of a lost game already names the better move.
  if (losingMove !== null || !why?.winningMoves.length) return ending;
  return `${ending} A star marks each first move that kept the win for ${why.winner}.`;
}

/**
 * What the board shows of a finished game.
 * @param {Why} why
 * @param {Setup} setup
 * @param {string} moment such as "at the start"
 */
export function reviewCaption({ winner, winningMoves }, setup, moment) {
  const { you } = SIDES[setup.side];
  if (winningMoves.length === 0) return `Looking back. The heaps ${moment}.`;
  if (you && you !== winner) return `Looking back. A star is ${winner}’s move.`;
  return `Looking back. Pick ${winner}’s star to replay.`;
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
 * What the page waits for, before the first move.
 * @param {View} view
 */
function promptOf({ mover, reply, now }) {
  if (reply) return `${mover} moves once her heap is in sight.`;
  return `Take stones from ${now.layouts.length > 1 ? "any one" : "the"} front heap.`;
}

/** @param {View} view */
function causeOfLoss({ losingMove }) {
  if (losingMove !== null) return `Move ${losingMove + 1} threw the win away.`;
  return "The game was lost from the start.";
}

/**
 * @param {View} view
 * @param {string | undefined} you
 * @param {boolean} isStuck whether a hint has found no winning move
 */
function drawOffers({ winner, losingMove, now }, you, isStuck) {
  const isLost = isStuck || (winner !== null && winner !== you);
  setText("go-back", `Go back to move ${(losingMove ?? 0) + 1}`);
  byId("go-back").hidden = !isLost || losingMove === null;
  byId("swap-sides").hidden = !isLost || losingMove !== null || !you;
  byId("play-again").hidden = !winner;
  // The button under Play that does the same has this name too.
  setText("play-another", now.layouts.length > 1 ? "New sum" : "New game");
  byId("play-another").hidden = !winner;
  byId("offers").hidden = !byId("offers").querySelector("button:not([hidden])");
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
