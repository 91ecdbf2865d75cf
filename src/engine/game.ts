import type { Random } from "./random.ts";
import type {
  Language,
  Level,
  ModeName,
  Pace,
  Puzzle,
  SpecialWedge,
  Team,
  Wedge,
  WedgeCode,
} from "./vocabulary.ts";

/** One player in a seat. Whoever asked to be forgotten has an empty id and name. */
export interface Member {
  id: string;
  name: string;
  hasMoved: boolean;
  /** They were on their team for a whole round. */
  hasPlayedWithTeam: boolean;
  /** They joined a team during the game, and play from the next round. */
  isWaiting: boolean;
  /** They answered this puzzle wrongly on a teammate's turn, so may answer only on their own. */
  hasGuessed: boolean;
  missedTurns: number;
  hasLeft: boolean;
}

/** Seats and their members are never removed, so that events can refer to them by number. */
export interface Seat {
  /** Without a team, the seat has one member. */
  team: Team | null;
  /** The computer player's level, or null for people. */
  level: Level | null;
  members: readonly Member[];
  /** The member who has the seat's turn, or had its last one; -1 before its first. */
  mover: number;
  /** At risk: round money, Blitz's turn money or Solo's points. */
  money: number;
  /** Safe: the grand total, or Blitz's balance. */
  total: number;
  bankedThisRound: number;
  bestRound: number;
  spareTurns: number;
  /** Answers given to this puzzle, where they are limited. */
  tries: number;
  /** Crowd: it has used this puzzle's free try, for an answer that was one letter off. */
  hadNearMiss: boolean;
  /** Crowd: the sum of its places among each puzzle's solvers. Lower is quicker. */
  solvePlaces: number;
  /** Together: the last round in which it made a move. */
  lastRoundPlayed: number;
  /** The seat plays from the next round, because its players joined late. */
  isWaiting: boolean;
  /** All its members have left. */
  hasLeft: boolean;
}

/** Who did something: a seat and, if that is a team, which of its members. */
export interface Actor {
  seat: number;
  member?: number;
}

/** The kind of round in which a puzzle is played. */
export type Stage =
  | { kind: "round" }
  | { kind: "tossUp"; prize: number; decides: "nothing" | "opener" | "tie" }
  | { kind: "bonus" }
  | { kind: "crowd" }
  | { kind: "together" };

/** A move worth recalling at the end. `hidden` of the puzzle's `letters` were not yet showing. */
export type Moment = Actor &
  (
    | { kind: "letter"; letter: string; count: number; won: number }
    | { kind: "solve"; hidden: number; letters: number }
  );

export const ENDINGS = [
  "finished",
  "quit",
  "packEmpty",
  "packLost",
  "deserted",
  "idle",
  "stopped",
  "unreachable",
  // By someone in charge who was not playing.
  "calledOff",
  // Another member started a game in its place.
  "replaced",
] as const;
export type Ending = (typeof ENDINGS)[number];

/** Whether something other than its players ended a game, so that nobody has won or lost it. */
export function wasInterrupted(ending: Ending): boolean {
  return ["stopped", "packLost", "unreachable", "calledOff", "replaced"].includes(ending);
}

/** What the game is waiting for. Nothing in it is secret. */
export type Phase =
  /** A puzzle that `replaces` a skipped one continues the same round. */
  | { kind: "dealing"; replaces?: true }
  | { kind: "menu" }
  | { kind: "letter"; wedge: Wedge }
  | { kind: "vowel" }
  /** `member` is the one who buzzed for a team. */
  | { kind: "tossUp"; buzzer: number | null; member?: number; lockedOut: number[] }
  | { kind: "bonusPick"; picks: string }
  | { kind: "bonusSolve" }
  /** `beatsLeft` is the ticks left in the round, or null until the final countdown begins. */
  | { kind: "crowd"; amount: number; beatsLeft: number | null }
  | {
      kind: "together";
      /** The seats that have taken part in this puzzle. */
      players: number[];
      /** What each seat has spun and not yet called a letter for. */
      spins: Readonly<Record<number, number>>;
      /** Whoever moved last, and when they can spin again if nobody else moves. */
      waiting: { seat: number; until: number } | null;
    }
  | { kind: "between"; asks: boolean }
  /** `quitter` ended the game in the middle of a puzzle. */
  | { kind: "over"; ending: Ending; quitter: Actor | null };

/** A whole game, as plain JSON. It holds the answer and the seed: show people a `View` instead. */
export interface Game {
  mode: ModeName;
  /** The puzzles' language, which names the alphabet. */
  language: Language;
  seats: Seat[];
  /** Null plays the mode's own wheel. */
  wheel: readonly WedgeCode[] | null;
  roundLimit: number | null;
  /** How many of a host's puzzles are still to come, or null where they come from a pack. */
  puzzlesLeft: number | null;
  /** The points that a right solve adds for each letter still hidden. */
  hiddenBonus: number;
  pace: Pace;
  random: Random;
  stage: Stage;
  phase: Phase;
  /** Skipped puzzles are not counted. */
  puzzlesDealt: number;
  round: number;
  /** The seat that begins the next round. */
  opener: number;
  turn: number;
  tokens: number;
  /** What JACKPOT pays. */
  pot: number;
  /** Consecutive spins in this turn without a new letter. */
  emptySpins: number;
  /** Consecutive Crowd rounds in which nobody answered. */
  silentRounds: number;
  /** Fingerprints of those who have run out of time since any person last moved. */
  timedOut: readonly string[];
  /** The Fair's wedges that have come up, and so need no more explaining. */
  explainedWedges: readonly SpecialWedge[];
  bestMoment: Moment | null;
  /** Those who wrote the puzzles dealt so far. A forgotten author's name is empty. */
  authors: readonly { fingerprint: string; name: string }[];
  /** Which of `authors` wrote this puzzle. */
  author: number | null;
  puzzle: Puzzle;
  called: string;
  /** Positions that have been uncovered one by one, without calling a letter. */
  uncovered: number[];
  /** The positions that the last move revealed. */
  lit: number[];
  /** The wedge that the last spin stopped on, by position. */
  pointer: number | null;
  /** The seats that have solved this puzzle, quickest first. */
  solvers: number[];
  /** What computers have wrongly answered to this puzzle, so that none says it again. */
  ruledOut: string[];
  /** Fingerprints of those who were kicked. Like `forgotten`, it is never part of a view. */
  kicked: readonly string[];
  /** The seat of each forgotten player, by fingerprint, in case they come back. */
  forgotten: Readonly<Record<string, Actor>>;
}

export function isMidPuzzle({ phase }: Pick<Game, "phase">): boolean {
  return phase.kind !== "dealing" && phase.kind !== "between" && phase.kind !== "over";
}
