import { type Random, seeded } from "./random.ts";
import type { ModeName, Player, Puzzle, Wedge } from "./vocabulary.ts";

export interface Seat extends Player {
  /** At risk: round money, Blitz's turn money or Solo's points. */
  money: number;
  /** Safe: the grand total, or Blitz's balance. */
  total: number;
  bankedThisRound: number;
  bestRound: number;
  hasMoved: boolean;
  missedTurns: number;
  /** Seats are never removed, so that a seat's number means the same all game. */
  hasLeft: boolean;
}

/** What one puzzle is played for. */
export type Stage =
  | { kind: "round" }
  | { kind: "tossUp"; prize: number; decides: "nothing" | "opener" | "tie" }
  | { kind: "bonus" };

export const ENDINGS = ["finished", "quit", "packEmpty", "deserted", "idle", "stopped"] as const;
export type Ending = (typeof ENDINGS)[number];

/** What the game is waiting for. Nothing in it is secret. */
export type Phase =
  | { kind: "dealing" }
  | { kind: "menu" }
  | { kind: "letter"; amount: number }
  | { kind: "vowel" }
  | { kind: "tossUp"; buzzer: number | null; lockedOut: number[] }
  | { kind: "bonusPick"; picks: string }
  | { kind: "bonusSolve" }
  | { kind: "between"; asks: boolean }
  | { kind: "over"; ending: Ending; quitter: number | null };

/** A whole game, as plain JSON. It holds the answer and the seed: show people a `View` instead. */
export interface Game {
  mode: ModeName;
  seats: Seat[];
  /** Null plays the mode's own wheel. */
  wheel: Wedge[] | null;
  roundLimit: number | null;
  random: Random;
  stage: Stage;
  phase: Phase;
  puzzlesDealt: number;
  round: number;
  /** The seat that begins the next round. */
  opener: number;
  turn: number;
  tokens: number | null;
  puzzle: Puzzle;
  called: string;
  /** Positions that a toss-up has uncovered. */
  uncovered: number[];
  /** Positions that the last move revealed. */
  lit: number[];
  /** The wedge that the last spin stopped on, by position. */
  pointer: number | null;
  solver: number | null;
  /** What computers have wrongly answered to this puzzle, so that none says it again. */
  ruledOut: string[];
}

export interface Setup {
  mode: ModeName;
  players: readonly Player[];
  seed: string;
  wheel?: readonly Wedge[] | null;
  rounds?: number | null;
}

/** The state before the first puzzle. Modes fill in the rest: see `newGame`. */
export function blankGame({ mode, players, seed }: Setup): Game {
  return {
    mode,
    seats: players.map(({ id, name, level }) => ({
      id,
      name,
      level,
      money: 0,
      total: 0,
      bankedThisRound: 0,
      bestRound: 0,
      hasMoved: false,
      missedTurns: 0,
      hasLeft: false,
    })),
    wheel: null,
    roundLimit: null,
    random: seeded(seed),
    stage: { kind: "round" },
    phase: { kind: "dealing" },
    puzzlesDealt: 0,
    round: 0,
    opener: 0,
    turn: 0,
    tokens: null,
    puzzle: { category: "", phrase: "" },
    called: "",
    uncovered: [],
    lit: [],
    pointer: null,
    solver: null,
    ruledOut: [],
  };
}
