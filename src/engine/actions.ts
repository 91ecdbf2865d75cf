import type { Actor, Ending, Game, Stage } from "./game.ts";
import type { Puzzle, WedgeCode } from "./vocabulary.ts";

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
  | { type: "join" }
  | { type: "leave" };

/** Actions that are not a player's move: dealing, timeouts and moderation. */
type SystemAction =
  | { type: "deal"; puzzle: Puzzle }
  /** The current phase has timed out: a turn, an answer, a pause, or the wait for a reveal. */
  | {
      type: "timeUp";
      /** The player is known to be there, so a missed turn is never taken to mean that they left. */
      isPresent?: boolean;
    }
  | { type: "skip" }
  /** A player's answer was spoken aloud, and whoever runs the game says if it was right. */
  | { type: "judge"; playerId: string; isRight: boolean }
  /** Quitting by someone in charge, who need not be on turn or seated, but must not have left. */
  | { type: "callOff"; playerId: string }
  /** Removes a player, if they are in the game, and refuses all their later moves. */
  | { type: "kick"; playerId: string }
  /** Makes a player leave, and erases their id and name. Never refused, even after the end. */
  | { type: "forget"; playerId: string }
  | { type: "end"; ending: Exclude<Ending, "finished" | "quit" | "deserted" | "calledOff"> };

/**
 * `name` is for a move that seats its player: joining, or a first move in Crowd or Together.
 * `at` is the time in milliseconds, which only Together needs.
 */
export type Action = (Move & { by: string; name?: string; at?: number }) | SystemAction;

/** A mistake that is not refused, but costs the player their turn. */
export type Mistake =
  "noConsonantsHidden" | "noVowelsHidden" | "cannotAffordVowel" | "notAConsonant" | "notAVowel";

/** Why an action was refused. A refused action changes nothing. */
export type Refusal =
  | "notSeated"
  | "notYourTurn"
  | "teammatesTurn"
  | "gameOver"
  | "betweenRounds"
  | "letterOwed"
  | "vowelOwed"
  | "spinFirst"
  | "oneLetter"
  | "foreignLetter"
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
  | "alreadySolved"
  | "noTriesLeft"
  | "alreadySeated"
  | "noLateSeats"
  | "lastRound"
  | "gameFull"
  | "teamIsOut"
  | "playsNextRound"
  | "alreadyGuessed"
  | "kicked"
  | "alreadyKicked"
  | "mustWait"
  | "noNeedToJoin"
  | "ownPuzzle"
  | "ownPuzzleInTeams"
  | "notNow";

type PlayerEvent =
  /** `isNew` marks the first time that one of the Fair's wedges comes up in a game. */
  | { type: "spun"; wedge: WedgeCode; lost: number; isNew?: true }
  /** `wedge` is what the letter was called for, and `from` the seat that STEAL took from. */
  | ({ type: "called"; wedge: WedgeCode; won: number; from?: number } & LetterResult)
  | ({ type: "bought"; paid: number } & LetterResult)
  | { type: "fouled"; foul: Mistake }
  /** The player called a vowel after a spin, and loses the turn. */
  | { type: "calledVowel"; letter: string }
  | { type: "solved"; won: number }
  | { type: "wrongSolve" }
  /** A wrong answer by a team member who is not on turn. Play goes on as it was. */
  | { type: "teammateMissed" }
  | { type: "banked"; amount: number }
  /** `held` is how many spare turns the seat now has. */
  | { type: "spareTurnWon"; held: number }
  | { type: "spareTurnSpent"; held: number }
  /** FREE_VOWEL came up with no vowel hidden. */
  | { type: "noFreeVowel" }
  /** Too many spins in a row without a new letter. */
  | { type: "spunOut" }
  /** A teammate takes over the turn of a member who left. */
  | { type: "tookOver" }
  | { type: "timedOut" }
  | { type: "joined" }
  | { type: "left"; idle: boolean; kicked?: true }
  | { type: "quit" }
  | { type: "buzzed" }
  | { type: "lockedOut" }
  | { type: "picked"; letter: string }
  /** Shown only to the player who answered. */
  | ({ type: "answered"; won: number; triesLeft: number } & Verdict);

/** A near miss is one letter off, and a player's first on each puzzle is free. */
type Verdict =
  { isRight: true; rank: SolverRank } | { isRight: false; nearMiss?: "free" | "counted" };

/** A Crowd solver's place in this puzzle, and among all players with this puzzle's money counted. */
export interface SolverRank {
  inPuzzle: number;
  inGame: number;
  players: number;
}

interface LetterResult {
  letter: string;
  count: number;
  repeat: boolean;
}

/** What happened, for narration. No event holds an unfinished answer or a wrong solve's text. */
export type GameEvent =
  | (PlayerEvent & Actor)
  | { type: "dealt"; stage: Stage; round: number; isFirst: boolean }
  | { type: "hiddenBonus"; positions: number; points: number }
  | { type: "tokenLost"; left: number }
  | { type: "turnPassed" }
  | { type: "teamOut"; seat: number }
  | { type: "uncovered" }
  /** The final countdown of a Crowd round has begun. */
  | { type: "closing" }
  | { type: "crowdFinished"; solvers: number }
  | { type: "picksRevealed"; count: number }
  | { type: "unsolved"; prize: number | null }
  | { type: "skipped" }
  /** Someone who was not in the game was kicked, and so cannot join it. */
  | { type: "keptOut" }
  /** Someone in charge, who had no seat, ended the game. */
  | { type: "calledOff" }
  | { type: "answerShown"; phrase: string }
  /** `author` is an index into the view's `authors`. */
  | { type: "credited"; author: number }
  /** A puzzle of Together was solved, and at least two people took part in it. */
  | { type: "puzzleScored"; solver: number; earnings: { seat: number; amount: number }[] }
  | { type: "ended"; ending: Ending };

export function beginsTurn({ type }: GameEvent): boolean {
  return type === "turnPassed" || type === "dealt" || type === "tookOver";
}

/** A game and the events that led to it. While an action is applied, both are changed in place. */
export interface Progress {
  game: Game;
  events: GameEvent[];
}

export type Result = ({ ok: true } & Progress) | { ok: false; refusal: Refusal };
