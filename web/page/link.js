// The game as the part of an address after "#". People keep these links, so what is read here
// must stay readable: see docs/board.md.

import { visible } from "./dom.js";

const MOST_MOVES = 10_000;
const MOST_LOSSES = 3;
/** A link that starts with the one and lacks the other was cut short. Format 1 has neither. */
const FIRST_PART = "v=2";
const LAST_PART = "end";
/** Where the link proper stops. A tracker may add more, such as "?utm_source=mail". */
const TAIL = RegExp(`&${LAST_PART}|\\?[\\w-]+=|$`);
const KEYS = ["damaged", "rule", "play", "why", "position", "moves"];
const OWN_PART = RegExp(`^(${KEYS.join("|")})(=|$)`);
/**
 * What a game that was played on from a damaged link still says, by what was damaged.
 * @type {Record<Damage, string>}
 */
export const WARNINGS = {
  none: "",
  heaps: "This is a random game. It stands in for a damaged link: ask its sender for it again.",
  part: "This game comes from a damaged link, so it may not be the one that was sent.",
};

/**
 * The settings come before the position, so a link that still has its position has them too.
 * @param {Setup} setup
 */
export function writeLink({ position, misere, side, why, moves, damage }) {
  const isSum = position.includes("+");
  const steps = moves.map(({ layout, take }) => (isSum ? `${layout}:${take}` : take));
  const parts = [
    FIRST_PART,
    damage !== "none" && `damaged=${damage}`,
    misere && "rule=misere",
    side !== "first" && `play=${side}`,
    why && "why",
    `position=${position}`,
    steps.length > 0 && `moves=${steps.join(",")}`,
    LAST_PART,
  ];
  return `#${parts.filter(Boolean).join("&")}`;
}

/**
 * Reads as much as it can. The position is left for the engine to check.
 * @param {string} fragment what follows the "#"
 * @returns {{setup: Setup, losses: string[]}} with a sentence for each thing that was lost
 */
export function readLink(fragment) {
  /** @type {Setup} */
  const setup = {
    position: "",
    misere: false,
    side: "first",
    why: false,
    moves: [],
    damage: "none",
  };
  const received = asWritten(fragment);
  // The page writes no white space. In format 1, a person may have put it between heaps.
  const unwrapped = received.replace(/\s/g, "");
  const isFormat2 = unwrapped.split("&")[0] === FIRST_PART;
  const { parts, hasEnd } = splitLink(isFormat2 ? unwrapped : received);
  const isCut = isFormat2 && !hasEnd;
  if (isCut) {
    // The last number may have lost digits, and a position without its last heap is another one.
    const [cutPart = ""] = parts.splice(parts.findLastIndex(couldBeOwn));
    const wholeMoves = /^moves=.*(?=,)/.exec(cutPart);
    if (wholeMoves) parts.push(wholeMoves[0]);
  }
  const losses = [isFormat2 ? brokenNumber(received) : ""];
  const seen = new Set();
  for (const part of parts.filter(Boolean)) {
    const [, key, value = ""] = /^([^=]*)(?:=(.*))?$/s.exec(part) ?? [];
    losses.push(seen.has(key) ? leftOut(part) : readPart(part, key, value, setup));
    seen.add(key);
  }
  if (isCut) losses.unshift(`It was cut short${setup.position && ", so moves may be missing"}.`);
  return { setup, losses: losses.filter(Boolean).slice(0, MOST_LOSSES) };
}

/**
 * Whether the page could have written a part, or all of it up to a cut. Others are a tracker's.
 * @param {string} part
 */
function couldBeOwn(part) {
  const isCutKey = [...KEYS, LAST_PART].some((key) => key.startsWith(part));
  return isCutKey || part === FIRST_PART || OWN_PART.test(part);
}

/**
 * Of the tail, only the page's own parts are kept: a person may have added them there.
 * @param {string} text
 * @returns {{parts: string[], hasEnd: boolean}}
 */
function splitLink(text) {
  const tailStart = text.search(TAIL);
  const tail = text.slice(tailStart);
  // URLSearchParams would turn the "+" of a sum into a space.
  const parts = text.slice(0, tailStart).split("&");
  const added = tail.split("&").filter((part) => OWN_PART.test(part));
  return { parts: [...parts, ...added], hasEnd: tail.startsWith(`&${LAST_PART}`) };
}

/**
 * @param {string} text a link with its white space
 * @returns {string} how a number with a gap in it is read, or nothing
 */
function brokenNumber(text) {
  const linkProper = text.slice(0, text.search(TAIL));
  const pieces = /(\d{1,20})\s+(\d{1,20})/.exec(linkProper)?.slice(1);
  if (!pieces) return "";
  return `It has a gap in a number, so “${pieces.join(" ")}” is read as ${pieces.join("")}.`;
}

/**
 * @param {string} part
 * @param {string} key
 * @param {string} value
 * @param {Setup} setup
 * @returns {string} what was lost, or nothing
 */
function readPart(part, key, value, setup) {
  if (key === "position") setup.position = value;
  else if (key === "rule" && /^(normal|mis[eè]re)$/.test(value)) setup.misere = value !== "normal";
  else if (key === "rule") return "Its rule is lost, so here the last stone wins.";
  else if (key === "play" && /^(first|second|both)$/.test(value)) setup.side = value;
  else if (key === "play") return "Its choice of players is lost, so here you move first.";
  else if (key === "why" && value === "") setup.why = true;
  else if (key === "damaged") setup.damage = value === "heaps" ? "heaps" : "part";
  else if (key === "moves") return readMoves(value, setup.moves);
  else if (part !== FIRST_PART) return leftOut(part);
  return "";
}

/**
 * @param {string} text
 * @param {Step[]} moves
 */
function readMoves(text, moves) {
  for (const word of text ? text.split(",", MOST_MOVES + 1) : []) {
    const found = /^(?:(\d{1,3}):)?(\d+)$/.exec(word);
    if (!found || moves.length === MOST_MOVES) return movesLost(moves.length);
    moves.push({ layout: Number(found[1] ?? 0), take: found[2] });
  }
  return "";
}

/** @param {number} kept how many moves are not lost */
export function movesLost(kept) {
  return `Its moves from move ${kept + 1} on are lost.`;
}

/** @param {string} part */
function leftOut(part) {
  return `Its part “${part.slice(0, 30)}” is left out, so a setting may be wrong.`;
}

/**
 * Undoes what mail programs and sentences do to a link.
 * @param {string} fragment
 */
function asWritten(fragment) {
  // Twice, since a link that had escapes may have been encoded whole.
  let text = visible(decoded(decoded(fragment))).replace(/&(amp;)+/g, "&");
  const count = (/** @type {RegExp} */ sign) => text.split(sign).length;
  for (let signs = 0; signs < 3; signs++) {
    // Several dots mark a cut, and a bracket that was opened belongs to the position.
    const isStray = /[)\]}>]$/.test(text) && count(/[)\]}>]/) > count(/[([{<]/);
    if (isStray || /[^.]\.$/.test(text)) text = text.slice(0, -1);
  }
  return text;
}

/** @param {string} text */
function decoded(text) {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}
