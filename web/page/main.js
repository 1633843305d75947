// Passes events to the engine, and draws what it then shows.

import __wbg_init, { BoardEngine } from "../target/engine/engine.js";
import { preview } from "./aim.js";
import { askAmount, clearAmount, drawAmount, listenToAmount } from "./amount.js";
import { drawBoard, isDrawn } from "./board.js";
import { byId, choose, isWithin, onChoice, onClick, setText } from "./dom.js";
import { focusGame, keepFocus, watchHands } from "./focus.js";
import { WARNINGS, movesLost, readLink, writeLink } from "./link.js";
import { listenToNotice, showNotice } from "./notice.js";
import { asTyped, listenToPosition, refusePosition } from "./position.js";
import { showPosition, typedPosition } from "./position.js";
import { ignoreEchoes } from "./press.js";
import { drawRules, listenToRules } from "./rules.js";
import { holdStill, isInSight, reveal, scrollToTop, watchPresses } from "./scroll.js";
import { drawMoves, drawReminder, drawStatus, reviewCaption } from "./status.js";
import { drawWhy } from "./why.js";

/** The computer waits this long, shows its pick for as long again, and then takes it. */
const PAUSE_MS = 650;
const FORCED_PAUSE_MS = 200;
const MOST_TITLE_SIGNS = 40;

const board = byId("board");
/** @type {BoardEngine} */
let engine;
/** @type {View} */
let view;
/** @type {Setup} */
let setup;
let timer = 0;
/** The address of a damaged link stays until the player changes the game. */
let isLinkDamaged = false;
/** Whether the person has yet picked one of several stones. */
let hasChosen = false;
/** A hint stays until the heaps change. */
let isHinted = false;

/**
 * Replaces the game, unless the position is refused.
 * @param {Setup} wanted
 * @returns {string} why it is refused, or nothing
 */
function begin(wanted) {
  return errorFrom(() => {
    const next = new BoardEngine(wanted.position, wanted.misere, wanted.side);
    engine?.free();
    engine = next;
    view = JSON.parse(engine.view());
    setup = { ...wanted, position: view.now.layouts.map(({ heaps }) => heaps.join(",")).join("+") };
  });
}

/**
 * @param {() => void} request to the engine
 * @returns {string} why it is refused, or nothing
 */
function errorFrom(request) {
  try {
    request();
    return "";
  } catch (reason) {
    return String(reason);
  }
}

/** Opens the game in the address, as far as that makes sense. */
function openLink() {
  const { setup: linked, losses } = readLink(location.hash.slice(1));
  const refusal = begin(linked);
  if (refusal) {
    const isLink = location.href.includes("#");
    const position = BoardEngine.winnable(linked.misere, linked.side, false);
    begin({ ...linked, position, moves: [], damage: isLink ? "heaps" : "none" });
    const cause = linked.position && ` ${refusal}`;
    if (isLink) losses.push(`Its heaps are lost, so this is a random game instead.${cause}`);
  }
  for (const [number, step] of setup.moves.entries()) {
    const error = attempt(step);
    if (!error) continue;
    losses.push(movesLost(number));
    break;
  }
  const lost = losses.join(" ");
  isLinkDamaged = lost !== "";
  if (isLinkDamaged && setup.damage === "none") setup.damage = "part";
  const warning = `This link is damaged. ${lost} Ask its sender for it again.`;
  showNotice(isLinkDamaged ? warning : WARNINGS[setup.damage]);
  isHinted = false;
  showPosition(setup.position);
  clearAmount();
  update();
  // A newcomer needs the rules first, and someone who comes back needs the heap to play.
  showGame(view.moves.length > 0 && view.mover ? nextStone() : byId("news"));
}

/**
 * Shows the page from its top, and then a part of the game, unless there is a notice to read.
 * @param {Element} part
 */
function showGame(part) {
  scrollToTop();
  if (!byId("close-notice").hidden) return;
  reveal(part.closest(".heap"));
  reveal(part);
}

/** The top stone of the front heap that the computer is about to take from, or else of any. */
function nextStone() {
  const row = view.reply ? board.children[view.reply.layout] : board;
  return row.querySelector(".front .stone:not(.gone)") ?? board;
}

/**
 * Starts a game again with some changes, unless its position is refused.
 * @param {Partial<Setup>} changes
 * @param {string} reading how the position was read, if it was typed
 * @returns {boolean} whether it has started
 */
function restart(changes, reading) {
  const wanted = { ...setup, ...changes, moves: [] };
  const refusal = begin(wanted);
  if (refusal) {
    refusePosition(`${refusal} ${BoardEngine.remedy(wanted.position)}`.trim());
    return false;
  }
  showPosition(setup.position);
  addToHistory();
  showNotice(reading || WARNINGS[setup.damage]);
  act();
  return true;
}

/**
 * Starts a game, and takes the eye and the focus to it.
 * @param {Partial<Setup>} changes
 * @param {string} [reading]
 */
function start(changes, reading = "") {
  const hasStarted = restart(changes, reading);
  if (!hasStarted) return;
  showGame(nextStone());
  focusGame();
}

/** @param {boolean} isSum */
function startRandom(isSum) {
  start({ position: BoardEngine.winnable(setup.misere, setup.side, isSum), damage: "none" });
}

/**
 * Takes along heaps that were typed but not yet set. The page stays put: more may be changed.
 * @param {Partial<Setup>} changes
 */
function changeSettings(changes) {
  const { position, reading } = typedPosition();
  const damage = position === asTyped(setup.position) ? setup.damage : "none";
  const hasStarted = restart({ ...changes, position, damage }, reading);
  if (!hasStarted) drawSettings();
}

function drawSettings() {
  choose("side", setup.side);
  choose("rule", setup.misere ? "misere" : "normal");
}

/** Resumes the game before the move that lost it, or else at its start. */
function goBack() {
  engine.rewind(view.losingMove ?? 0);
  act();
}

/** Lets the browser's Back button return to the old game, if that is another one. */
function addToHistory() {
  const link = writeLink(setup);
  if (link !== location.hash) errorFrom(() => history.pushState(null, "", link));
}

/** @param {Step} step */
function attempt({ layout, take }) {
  return errorFrom(() => engine.play(layout, take));
}

/**
 * A person's move.
 * @param {Step} step
 * @returns {string} why it cannot be played, or nothing
 */
function play(step) {
  const error = attempt(step);
  if (error) return error;
  act();
  return "";
}

/** Shows the game after a person has changed it. */
function act() {
  isLinkDamaged = false;
  isHinted = false;
  clearAmount();
  update();
}

function update() {
  view = JSON.parse(engine.view());
  const { reply } = view;
  const scene = (setup.why && view.review) || view.now;
  const starred = ((isHinted || setup.why) && !reply && scene.why?.winningMoves) || [];
  const latest = reply ?? starred[0] ?? view.moves.at(-1);
  keepFocus(() => holdStill(() => draw(scene, starred)), latest?.layout);

  // A browser may refuse, as Safari does after many changes. The game goes on without.
  const link = writeLink({ ...setup, moves: view.moves });
  if (!isLinkDamaged) errorFrom(() => history.replaceState(null, "", link));

  clearTimeout(timer);
  if (reply) playSoon(reply);
}

/** @param {Step} reply the computer's move */
function playSoon(reply) {
  const pause = view.isForced ? FORCED_PAUSE_MS : PAUSE_MS;
  const take = () => {
    engine.play(reply.layout, reply.take);
    update();
  };
  const pick = () => {
    // A later move answers a press on the game. Before the first, the player may be elsewhere.
    const isWaiting = view.moves.length === 0 && !isInSight(nextStone());
    drawReminder(isWaiting);
    if (isWaiting) return playSoon(reply);
    preview(reply);
    timer = setTimeout(take, pause);
  };
  timer = setTimeout(pick, pause);
}

/**
 * @param {Scene} scene
 * @param {Step[]} starred
 */
function draw(scene, starred) {
  const why = setup.why ? scene.why : null;
  const isPlayable = view.mover !== null && view.reply === null;
  const take = (/** @type {Step} */ step) => {
    hasChosen ||= scene.layouts[step.layout].stones !== "1";
    play(step);
  };
  const isReview = scene === view.review;
  const replay = isReview ? goBack : null;
  drawBoard(board, scene.layouts, { why, starred, isPlayable, take, replay, askAmount });
  drawAmount(view.now.layouts, starred, isPlayable);
  drawStatus(view, setup, why, isHinted);
  byId("detail").classList.toggle("starred", starred.length > 0 && isHinted);
  byId("advice").classList.toggle("starred", starred.length > 0 && !isReview);
  drawMoves(view);
  drawSettings();

  const moment = view.losingMove === null ? "at the start" : `before move ${view.losingMove + 1}`;
  const hasStones = scene.layouts.some(({ stones }) => stones !== "0" && isDrawn(stones));
  const how = hasStones && !hasChosen ? "Pick a stone to take it and all above it." : "";
  setText("caption", isReview && why ? reviewCaption(why, setup, moment) : how);
  byId("game").classList.toggle("review", isReview);
  byId("why").hidden = !why;
  if (why) drawWhy(byId("why"), why, isReview ? moment : null);

  byId("show-why").ariaPressed = String(setup.why);
  const hasMoved = view.moves.length > Number(setup.side === "second");
  byId("undo").ariaDisabled = String(!hasMoved);
  drawRules(view, hasMoved || isHinted || setup.why);
  byId("hint").ariaDisabled = String(!isPlayable);
  const typed = asTyped(setup.position);
  const cut = typed.indexOf(" ", MOST_TITLE_SIGNS);
  const heaps = cut < 0 ? typed : `${typed.slice(0, cut)} …`;
  document.title = `${heaps}${setup.misere ? ", misère" : ""} · Ordered Nim`;
}

function listen() {
  onClick("new-game", () => startRandom(false));
  onClick("new-sum", () => startRandom(true));
  onClick("play-again", () => start({}));
  onClick("swap-sides", () => start({ side: setup.side === "first" ? "second" : "first" }));
  onClick("play-another", () => startRandom(view.now.layouts.length > 1));
  onClick("hint", () => {
    isHinted = true;
    clearAmount();
    update();
  });
  onClick("undo", () => {
    engine.undo();
    act();
  });
  onClick("go-back", goBack);
  onClick("show-why", () => {
    setup.why = !setup.why;
    isLinkDamaged = false;
    update();
  });
  board.onclick = ({ target }) => {
    if (!isWithin(target, ".waiting .stone") || !view.mover) return;
    holdStill(() => setText("remark", "That heap waits for those before it."));
  };
  onChoice("side", (side) => changeSettings({ side }));
  onChoice("rule", (rule) => changeSettings({ misere: rule === "misere" }));
  listenToRules();
  listenToNotice();
  listenToPosition(() => {
    const { position, reading } = typedPosition();
    start({ position, damage: "none" }, reading);
  });
  // Not "hashchange", which comes late: the computer could move first, and overwrite the address.
  addEventListener("popstate", openLink);
  history.scrollRestoration = "manual";
  listenToAmount(play);
  ignoreEchoes();
  watchHands();
  watchPresses();
}

await __wbg_init({ module_or_path: Uint8Array.from(atob(WASM), (sign) => sign.charCodeAt(0)) });
listen();
openLink();
