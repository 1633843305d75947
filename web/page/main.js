// Passes events to the engine, and draws what it then shows.

import __wbg_init, { BoardEngine } from "../target/engine/engine.js";
import { preview } from "./aim.js";
import { askAmount, clearAmount, drawAmount, listenToAmount } from "./amount.js";
import { attend, holdStill, ignoreEchoes, isOnScreen, showGame, watchHands } from "./attention.js";
import { drawBoard, isDrawn } from "./board.js";
import { byId, choose, onChoice, onClick, setText } from "./dom.js";
import { fitStones, keepStonesFitted } from "./fit.js";
import { movesLost, readLink, writeLink } from "./link.js";
import { listenToNotice, showNotice } from "./notice.js";
import { asTyped, listenToPosition, refusePosition, showPosition } from "./position.js";
import { drawRules, listenToRules } from "./rules.js";
import { listenToScroll, revealFront } from "./scroll.js";
import { drawMoves, drawStatus } from "./status.js";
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
/** Whether the person has yet moved in a sum. */
let knowsLayouts = false;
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
    choose("side", setup.side);
    choose("rule", setup.misere ? "misere" : "normal");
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
    begin({
      ...linked,
      position: BoardEngine.winnable(linked.misere, linked.side, false),
      moves: [],
    });
    const cause = linked.position && ` ${refusal}`;
    const isLink = location.href.includes("#");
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
  showNotice(lost && `This link is damaged. ${lost} Ask its sender for it again.`);
  isHinted = false;
  showPosition(setup.position);
  clearAmount();
  update();
  showGame();
}

/**
 * Starts a game from these heaps, and brings it into sight.
 * @param {string} position
 * @param {string} [reading] how it was read, if it was typed
 */
function startFrom(position, reading = "") {
  const refusal = begin({ ...setup, position, moves: [] });
  if (refusal) return refusePosition(refusal);
  showPosition(setup.position);
  addToHistory();
  showNotice(reading);
  act();
  showGame();
}

/** @param {boolean} isSum */
function startRandom(isSum) {
  startFrom(BoardEngine.winnable(setup.misere, setup.side, isSum));
}

/**
 * Starts the same heaps again. The settings stay in place, since more may be changed.
 * @param {Partial<Setup>} changes
 */
function changeSettings(changes) {
  begin({ ...setup, ...changes, moves: [] });
  addToHistory();
  holdStill(() => showNotice(""), byId("setup"));
  act(byId("setup"));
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
  knowsLayouts ||= view.now.layouts.length > 1;
  act();
  return "";
}

/**
 * Shows the game after a person has changed it.
 * @param {Element} [card] the one to keep in place
 */
function act(card) {
  isLinkDamaged = false;
  isHinted = false;
  clearAmount();
  update(card);
}

/** @param {Element} [card] the one to keep in place */
function update(card) {
  view = JSON.parse(engine.view());
  const { reply } = view;
  const scene = (setup.why && view.review) || view.now;
  const starred = ((isHinted || setup.why) && !reply && scene.why?.winningMoves) || [];
  const latest = reply ?? starred[0] ?? view.moves.at(-1);
  holdStill(() => attend(() => draw(scene, starred), latest?.layout ?? 0), card);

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
    if (view.moves.length === 0 && !isOnScreen(reply.layout)) return playSoon(reply);
    preview(reply);
    revealFront();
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
  drawBoard(board, scene.layouts, { why, starred, isPlayable, take, askAmount });
  drawAmount(view.now.layouts, starred, isPlayable);
  drawStatus(view, setup, isHinted ? scene.why : why, isHinted);
  byId("advice").classList.toggle("starred", starred.length > 0);
  drawMoves(view);

  const isReview = scene === view.review;
  const moment = view.losingMove === null ? "at the start" : `before move ${view.losingMove + 1}`;
  const hasStones = scene.layouts.some(({ stones }) => stones !== "0" && isDrawn(stones));
  const how = hasStones && !hasChosen ? "Pick a stone to take it and all above it." : "";
  setText("caption", isReview ? `Looking back: the heaps ${moment}.` : how);
  byId("game").classList.toggle("review", isReview);
  byId("why").hidden = !why;
  if (why) drawWhy(byId("why"), why, isReview ? moment : null);

  byId("show-why").ariaPressed = String(setup.why);
  const hasMoved = view.moves.length > Number(setup.side === "second");
  byId("undo").ariaDisabled = String(!hasMoved);
  drawRules(view, hasMoved || isHinted || setup.why, knowsLayouts);
  byId("hint").ariaDisabled = String(!isPlayable);
  const typed = asTyped(setup.position);
  const cut = typed.indexOf(" ", MOST_TITLE_SIGNS);
  const heaps = cut < 0 ? typed : `${typed.slice(0, cut)} …`;
  document.title = `${heaps}${setup.misere ? ", misère" : ""} · Ordered Nim`;
  fitStones();
}

function listen() {
  onClick("new-game", () => startRandom(false));
  onClick("new-sum", () => startRandom(true));
  onClick("play-again", () => startFrom(setup.position));
  onClick("play-another", () => startRandom(view.now.layouts.length > 1));
  onClick("hint", () => {
    isHinted = true;
    clearAmount();
    update();
    board.querySelector(".starred")?.scrollIntoView({ block: "nearest" });
  });
  onClick("undo", () => {
    engine.undo();
    act();
  });
  onClick("go-back", () => {
    engine.rewind(view.losingMove ?? 0);
    act();
  });
  onClick("show-why", () => {
    setup.why = !setup.why;
    isLinkDamaged = false;
    update();
  });
  board.onclick = ({ target }) => {
    const isWaiting = target instanceof Element && target.closest(".waiting .stone") !== null;
    if (isWaiting && view.mover) setText("caption", "That heap waits for those before it.");
  };
  onChoice("side", (side) => changeSettings({ side }));
  onChoice("rule", (rule) => changeSettings({ misere: rule === "misere" }));
  listenToRules();
  listenToNotice();
  listenToScroll();
  listenToPosition(startFrom);
  // Not "hashchange", which comes late: the computer could move first, and overwrite the address.
  addEventListener("popstate", openLink);
  history.scrollRestoration = "manual";
  listenToAmount(play);
  ignoreEchoes();
  watchHands();
  keepStonesFitted();
}

await __wbg_init({ module_or_path: Uint8Array.from(atob(WASM), (sign) => sign.charCodeAt(0)) });
listen();
openLink();
