/** The WebAssembly module in Base64, which the build puts in front of the script. */
declare const WASM: string;

/** Numbers of stones are decimal text, so that they stay exact. */
interface Step {
  layout: number;
  take: string;
}

/** What the address holds. */
interface Setup {
  position: string;
  misere: boolean;
  /** "first", "second" or "both" */
  side: string;
  why: boolean;
  moves: Step[];
}

interface LayoutView {
  /** As they were at the start. */
  heaps: string[];
  /** The number of the heap in play, and its stones. */
  front: number;
  stones: string;
}

interface Why {
  winner: string;
  /** By heap. It is null for a heap that is gone, and in a sum. */
  starterWins: (boolean | null)[];
  decidingHeap: number | null;
  values: string[];
  xor: string;
  winningMoves: Step[];
  reason: string[];
  advice: string;
}

/** What `Engine.view` gives. */
interface View {
  rules: string[];
  layouts: LayoutView[];
  moves: Step[];
  announcements: string[];
  mover: string | null;
  /** The perfect opponent's move, on its turn. */
  reply: Step | null;
  why: Why | null;
  winner: string | null;
  lesson: string | null;
  losingMove: number | null;
}
