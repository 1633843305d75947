// Passes events to the engine, and draws what it then shows.

import __wbg_init, { Engine } from "../target/engine/engine.js";
import { attend, ignoreEchoes } from "./attention.js";
import { drawBoard, preview } from "./board.js";
import { byId, make, stones } from "./dom.js";
import { readLink, writeLink } from "./link.js";
import { drawWhy } from "./why.js";

/** The opponent waits, shows its pick, and then takes it. */
const THINKING_MS = 600;
const SHOWING_MS = 700;

const board = byId("board");
/** @type {Engine} */
let engine;
/** @type {View} */
let view;
/** @type {Setup} */
let setup;
let timer = 0;

/**
 * Replaces the game. If the position is refused, it throws the reason and changes nothing.
 * @param {Setup} wanted
 */
function begin(wanted) {
  const next = new Engine(wanted.position, wanted.misere, wanted.side);
  engine?.free();
  engine = next;
  view = JSON.parse(engine.view());
  const position = view.layouts.map(({ heaps }) => heaps.join(",")).join("+");
  setup = { ...wanted, position };
  const layouts = view.layouts.map(({ heaps }) => heaps.join(" "));
  byId("position").value = layouts.join(" + ");
  byId("side").value = setup.side;
  byId("rule").value = setup.misere ? "misere" : "normal";
  complain("");
}

/** Opens the game in the address, as far as that makes sense. */
function openLink() {
  const { setup: linked, faults } = readLink(location.hash);
  const fresh = {
    ...linked,
    position: Engine.winnable(linked.misere, linked.side, false),
    moves: [],
  };
  let isLinked = linked.position !== "";
  try {
    if (isLinked) begin(linked);
  } catch (reason) {
    faults.push(String(reason));
    isLinked = false;
  }
  if (!isLinked) begin(fresh);
  for (const [number, { layout, take }] of setup.moves.entries()) {
    const objection = attempt({ layout, take });
    if (objection) {
      faults.push(`Move ${number + 1} cannot be played. ${objection}`);
      break;
    }
  }
  draw();
  // A damaged address stays as it is until the next move, so that it can still be mended.
  if (faults.length === 0) store();
  const instead = isLinked ? "The rest of it is shown." : "Here is a random game instead.";
  const message = `This link is damaged. ${faults.slice(0, 3).join(" ")} ${instead}`;
  byId("notice").textContent = faults.length ? message : "";
  if (faults.length) scrollTo(0, 0);
}

/**
 * Starts anew. The browser's Back button returns to the old game.
 * @param {Partial<Setup>} changes
 */
function restart(changes) {
  try {
    begin({ ...setup, ...changes, moves: [] });
  } catch (reason) {
    complain(String(reason));
    return false;
  }
  history.pushState(null, "", writeLink(setup));
  scrollTo(0, 0);
  update();
  return true;
}

/** @param {string} reason why the typed position is refused */
function complain(reason) {
  byId("position-error").textContent = reason;
  byId("position").ariaInvalid = String(reason !== "");
}

/**
 * @param {Step} step
 * @returns {string} why it cannot be played, or nothing
 */
function attempt({ layout, take }) {
  try {
    engine.play(layout, take);
    return "";
  } catch (reason) {
    return String(reason);
  }
}

/** @param {Step} step */
function take(step) {
  const objection = attempt(step);
  if (!objection) update();
  return objection;
}

function store() {
  history.replaceState(null, "", writeLink({ ...setup, moves: view.moves }));
}

function update() {
  byId("notice").textContent = "";
  draw();
  store();
}

function draw(hinted = false) {
  view = JSON.parse(engine.view());
  const focused = document.activeElement;
  const wasPlaying = board.contains(focused) || focused === byId("go-back");
  const why = setup.why ? view.why : null;
  const starred = ((hinted || setup.why) && view.why?.winningMoves) || [];
  drawBoard(board, view, { why, starred, take });
  byId("rules").textContent = view.rules.join(" ");
  byId("show-why").ariaPressed = String(setup.why);
  byId("why").hidden = !why;
  if (why) drawWhy(byId("why"), why);
  drawStatus(hinted);
  drawMoves();
  // These stay focusable, so that the keyboard never loses its place.
  byId("undo").ariaDisabled = String(view.moves.length <= Number(setup.side === "second"));
  byId("hint").ariaDisabled = String(!view.mover || view.reply !== null);
  const { reply } = view;
  const latest = reply ?? (hinted ? starred[0] : null) ?? view.moves.at(-1);
  attend(latest?.layout ?? 0, wasPlaying);

  clearTimeout(timer);
  if (reply) {
    timer = setTimeout(() => {
      preview(board, reply);
      timer = setTimeout(() => take(reply), SHOWING_MS);
    }, THINKING_MS);
  }
}

/** @param {boolean} hinted */
function drawStatus(hinted) {
  const you = { first: "Alice", second: "Bob" }[setup.side];
  const [{ front, stones: left }, ...others] = view.layouts;
  const prompt = others.length
    ? "Pick a stone in any heap that is in play."
    : `Heap ${front} is in play, with ${stones(left)}.`;
  const how = "Pick a stone to take it and all above it.";
  let [headline, detail] = [`${view.mover}’s turn`, view.announcements.at(-1) ?? ""];
  if (view.winner) {
    headline = view.winner === you ? "You win!" : `${view.winner} wins`;
    detail += ` That was the last stone. ${view.lesson}`;
  } else if (!view.reply) {
    if (you) headline = `Your turn, ${you}`;
    const isDrawn = board.querySelector("button.stone") !== null;
    detail += ` ${view.moves.length === 0 && isDrawn && !others.length ? how : prompt}`;
  }
  byId("headline").textContent = headline;
  byId("detail").textContent = hinted && view.why ? view.why.advice : detail.trim();
  byId("go-back").hidden = !view.winner || view.losingMove === null;
}

function drawMoves() {
  const items = view.announcements.map((words, number) => {
    const lost = view.winner && number === view.losingMove;
    return make("li", {}, words, ...(lost ? [make("strong", {}, " This lost the game.")] : []));
  });
  byId("moves").replaceChildren(...items);
  byId("no-moves").hidden = items.length > 0;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onClick(id, action) {
  byId(id).onclick = () => byId(id).ariaDisabled !== "true" && action();
}

function listen() {
  const newGame = (/** @type {boolean} */ sum) =>
    restart({ position: Engine.winnable(setup.misere, setup.side, sum) });
  onClick("new-game", () => newGame(false));
  onClick("new-sum", () => newGame(true));
  onClick("hint", () => draw(true));
  onClick("undo", () => {
    engine.undo();
    update();
  });
  onClick("go-back", () => {
    engine.rewind(view.losingMove ?? 0);
    update();
  });
  onClick("show-why", () => {
    const fields = () => [...board.querySelectorAll("input")];
    const typed = fields().map(({ value, defaultValue }) => (value === defaultValue ? "" : value));
    setup.why = !setup.why;
    update();
    fields().forEach((field, number) => (field.value = typed[number] || field.value));
  });
  board.onclick = ({ target }) => {
    const isWaiting = target instanceof Element && target.closest(".waiting .stone") !== null;
    if (isWaiting) byId("detail").textContent = "That heap waits until those before it are empty.";
  };
  byId("side").onchange = () => restart({ side: byId("side").value });
  byId("rule").onchange = () => restart({ misere: byId("rule").value === "misere" });
  byId("own-position").onsubmit = (event) => {
    event.preventDefault();
    if (restart({ position: byId("position").value })) attend(0, true);
  };
  addEventListener("hashchange", openLink);
  history.scrollRestoration = "manual";
  ignoreEchoes();
}

await __wbg_init({ module_or_path: Uint8Array.from(atob(WASM), (sign) => sign.charCodeAt(0)) });
listen();
openLink();
