import type { Ending, Game, Stage } from "./game.ts";
import type { Puzzle, Wedge } from "./vocabulary.ts";

/** What a player can do. Text is as typed: the engine does the trimming and checking. */
export type Move =
  | { type: "quit" }
  | { type: "solve"; answer: string }
  | { type: "spin" }
  | { type: "letter"; letter: string }
  | { type: "vowel"; letter: string }
  /** Menu 3, before a vowel is named. */
  | { type: "chooseVowel" }
  | { type: "back" }
  | { type: "buzz" }
  | { type: "playAgain" }
  | { type: "leave" };

/** What happens to a game from outside: a puzzle arrives, time passes, a moderator steps in. */
export type Happening =
  | { type: "deal"; puzzle: Puzzle }
  /** The phase's own time is up: a turn, an answer, a pause, or the wait for a toss-up letter. */
  | { type: "timeUp" }
  | { type: "end"; ending: Extract<Ending, "packEmpty" | "idle" | "stopped"> };

export type Action = (Move & { by: string }) | Happening;

/** A move that the rules allow but punish. */
export type Foul =
  "noConsonantsHidden" | "noVowelsHidden" | "cannotAffordVowel" | "notAConsonant" | "notAVowel";

/** A move that changes nothing. */
export type Refusal =
  | "notSeated"
  | "notYourTurn"
  | "gameOver"
  | "betweenRounds"
  | "letterOwed"
  | "spinFirst"
  | "oneLetter"
  | "emptySolve"
  | "notALetter"
  | "alreadyCalled"
  | "nothingHidden"
  | "noVowelsSold"
  | "buzzFirst"
  | "alreadyBuzzed"
  | "lockedOut"
  | "pickFirst"
  | "enoughOfThatKind"
  | "solveOnly"
  | "notNow";

/** What happened, for narration. No event holds an unfinished answer or a wrong solve's text. */
export type GameEvent =
  | { type: "dealt"; stage: Stage; round: number; isFirst: boolean }
  | { type: "spun"; seat: number; wedge: Wedge; lost: number }
  | { type: "called"; seat: number; letter: string; count: number; won: number; repeat: boolean }
  | { type: "bought"; seat: number; letter: string; count: number; paid: number; repeat: boolean }
  | { type: "fouled"; seat: number; foul: Foul }
  | { type: "solved"; seat: number; won: number }
  | { type: "wrongSolve"; seat: number }
  | { type: "banked"; seat: number; amount: number }
  | { type: "tokenLost"; left: number }
  | { type: "turnPassed" }
  | { type: "timedOut"; seat: number }
  | { type: "left"; seat: number; idle: boolean }
  | { type: "quit"; seat: number }
  | { type: "uncovered" }
  | { type: "buzzed"; seat: number }
  | { type: "lockedOut"; seat: number }
  | { type: "picked"; seat: number; letter: string }
  | { type: "picksRevealed"; count: number }
  | { type: "unsolved"; prize: number | null }
  | { type: "answerShown"; phrase: string }
  | { type: "ended"; ending: Ending };

export function beginsTurn({ type }: GameEvent): boolean {
  return type === "turnPassed" || type === "dealt";
}

export interface Progress {
  game: Game;
  events: GameEvent[];
}

export type Result = ({ ok: true } & Progress) | { ok: false; refusal: Refusal };
