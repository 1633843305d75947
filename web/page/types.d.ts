/** The WebAssembly module in Base64, which the build puts in front of the script. */
declare const WASM: string;

/** Numbers of stones are decimal text, so that they stay exact. */
interface Step {
  layout: number;
  take: string;
}

/** What was lost from the link that a game was opened from. */
type Damage = "none" | "heaps" | "part";

/** What the address holds. */
interface Setup {
  position: string;
  misere: boolean;
  /** "first", "second" or "both" */
  side: string;
  why: boolean;
  damage: Damage;
  moves: Step[];
}

interface LayoutView {
  /** As they were at the start. */
  heaps: string[];
  /** The number of the front heap, and its stones. */
  front: number;
  stones: string;
}

interface Why {
  winner: string;
  /** By heap: null for a heap that is gone, and in a sum. */
  starterWins: (boolean | null)[];
  decidingHeap: number | null;
  /** By layout, for each heap that is left. Null where the proof uses no values. */
  values: string[][] | null;
  xor: string;
  winningMoves: Step[];
  reason: string[];
  advice: string;
}

/** One moment of a game. */
interface Scene {
  layouts: LayoutView[];
  why: Why | null;
}

/** What `BoardEngine.view` gives. */
interface View {
  rules: string[];
  now: Scene;
  /** Once the game is over: the moment before its losing move, or else its start. */
  review: Scene | null;
  moves: Step[];
  announcements: string[];
  mover: string | null;
  /** The perfect opponent's move, on its turn. */
  reply: Step | null;
  /** Whether the mover has no choice. */
  isForced: boolean;
  winner: string | null;
  lesson: string | null;
  losingMove: number | null;
}
