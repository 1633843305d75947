// The game as the part of an address after "#". People keep these links, so what is read here
// must stay readable: see docs/board.md.

const MOST_MOVES = 10_000;

/** @param {Setup} setup */
export function writeLink({ position, misere, side, why, moves }) {
  const isSum = position.includes("+");
  const steps = moves.map(({ layout, take }) => (isSum ? `${layout}:${take}` : take));
  const parts = [
    `position=${position}`,
    misere && "rule=misere",
    side !== "first" && `play=${side}`,
    steps.length > 0 && `moves=${steps.join(",")}`,
    why && "why",
  ];
  return `#${parts.filter(Boolean).join("&")}`;
}

/**
 * Reads as much as it can. The position is left for the engine to check.
 * @param {string} hash
 * @returns {{setup: Setup, faults: string[]}}
 */
export function readLink(hash) {
  /** @type {Setup} */
  const setup = { position: "", misere: false, side: "first", why: false, moves: [] };
  const faults = [];
  const seen = new Set();
  // URLSearchParams would turn the "+" of a sum into a space.
  for (const part of hash.slice(1).split("&").filter(Boolean)) {
    const [, key, value = ""] = /^([^=]*)(?:=(.*))?$/s.exec(decoded(part)) ?? [];
    if (seen.has(key) || !readPart(key, value, setup)) {
      faults.push(`“${part.slice(0, 30)}” was not understood.`);
    }
    seen.add(key);
  }
  if (seen.size > 0 && !setup.position) faults.push("It names no position.");
  return { setup, faults };
}

/**
 * @param {string} key
 * @param {string} value
 * @param {Setup} setup
 * @returns {boolean} whether all of it was understood
 */
function readPart(key, value, setup) {
  if (key === "position") setup.position = value;
  else if (key === "rule" && /^(normal|mis[eè]re)$/.test(value)) setup.misere = value !== "normal";
  else if (key === "play" && /^(first|second|both)$/.test(value)) setup.side = value;
  else if (key === "why" && value === "") setup.why = true;
  else if (key === "moves") return readMoves(value, setup.moves);
  else return false;
  return true;
}

/**
 * @param {string} text
 * @param {Step[]} moves
 */
function readMoves(text, moves) {
  for (const word of text ? text.split(",", MOST_MOVES + 1) : []) {
    const found = /^(?:(\d{1,3}):)?(\d+)$/.exec(word);
    if (!found || moves.length === MOST_MOVES) return false;
    moves.push({ layout: Number(found[1] ?? 0), take: found[2] });
  }
  return true;
}

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
