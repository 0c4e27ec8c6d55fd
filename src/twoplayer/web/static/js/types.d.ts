// The shapes that the server sends. Only the type checker reads this file.

type Place = [number, number];

interface MoveView {
  move: string;
  taps: string[];
  source: string;
  track: Place[];
  takes: string[];
  words: string;
  group: string;
}

interface View {
  ply: number;
  position: string;
  turn: string | null;
  winner: string | null;
  status: string;
  told: string;
  notice: string;
  tally: [string, number, number] | null;
  svg: string;
  points: [string, number, number, string][];
  legal: MoveView[];
  last: MoveView | null;
}

interface GameOption {
  name: string;
  label: string;
  value: string;
  usual: string;
  allowed: string;
  popular: string[];
  choices: [string, string][];
}

interface GameInfo {
  name: string;
  spec: string;
  title: string;
  summary: string;
  first: string;
  sides: { name: string; title: string; token: string }[];
  options: GameOption[];
  variants: { title: string; spec: string; recommended: boolean }[];
  advice: string;
  /** Whether turning the board round makes sense. */
  hasEnds: boolean;
  /** The levels that use the game's table or engine. */
  thinkers: string[];
  sheet: string[];
  notation: string;
  readings: string[];
  examples: { caption: string; spec: string; moves: string; position: string }[];
}

interface Catalogue {
  games: GameInfo[];
  levels: string[];
  usualLevel: string;
}

interface Line {
  game: string;
  position: string;
  moves: string[];
}

interface GameFile extends Line {
  tags: Record<string, string>;
  comments: Record<string, string[]>;
}

interface SavedGame extends GameFile {
  opponent: string;
  side: string;
  revision?: number;
}

interface Worth {
  value: "win" | "loss" | "draw" | "unknown";
  plies: number | null;
  estimate: number | null;
}

interface MoveWorth extends Worth {
  move: string;
}

interface SolverStatus {
  state: "ready" | "working" | "failed";
  stage: string;
  done: number | null;
}

type Child = Node | string | false | null | undefined | Child[];
