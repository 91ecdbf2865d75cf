import type { Progress } from "./actions.ts";
import { recordAuthor } from "./authors.ts";
import { openCrowdRound } from "./crowd.ts";
import { endGame, giveTurn } from "./flow.ts";
import { type Game, isMidPuzzle, type Seat, type Stage } from "./game.ts";
import { MODES } from "./modes/index.ts";
import { alphabetOf, reveal } from "./puzzle.ts";
import { seeded } from "./random.ts";
import { leaders, newSeat, occupiedFrom, occupiedSeats } from "./seats.ts";
import {
  type Language,
  type ModeName,
  type Pace,
  type Player,
  type Puzzle,
  TEAMS,
  type WedgeCode,
} from "./vocabulary.ts";
import { STARTING_POT } from "./wheel.ts";

export interface Setup {
  mode: ModeName;
  /** Those who name the same team share a seat. */
  players: readonly Player[];
  seed: string;
  language?: Language;
  wheel?: readonly WedgeCode[] | null;
  rounds?: number | null;
  /** How many puzzles a host has typed. Without `rounds`, the game plays them all. */
  puzzles?: number | null;
  hiddenBonus?: number;
  /** For Crowd. */
  pace?: Pace;
}

/** A game waiting for its first puzzle. A custom wheel needs a wedge that the mode can use. */
export function newGame(setup: Setup): Game {
  const mode = MODES[setup.mode];
  if (setup.players.length === 0 && mode.seating !== "open") {
    throw new RangeError(`A game of ${setup.mode} needs at least one player.`);
  }
  const wheel = setup.wheel?.filter(mode.keepsWedge) ?? null;
  if (wheel?.length === 0) throw new RangeError(`${setup.mode} keeps none of this wheel's wedges.`);
  return {
    mode: setup.mode,
    language: setup.language ?? "en",
    seats: seatsFor(setup.players),
    wheel,
    roundLimit: roundLimitOf(setup),
    puzzlesLeft: setup.puzzles ?? null,
    hiddenBonus: setup.hiddenBonus ?? 0,
    pace: setup.pace ?? "normal",
    random: seeded(setup.seed),
    stage: { kind: "round" },
    phase: { kind: "dealing" },
    puzzlesDealt: 0,
    round: 0,
    opener: 0,
    turn: 0,
    silentRounds: 0,
    timedOut: [],
    explainedWedges: [],
    bestMoment: null,
    authors: [],
    author: null,
    kicked: [],
    forgotten: {},
    ...freshPuzzle(setup.mode, { category: "", phrase: "" }),
  };
}

function roundLimitOf({ mode, rounds, puzzles }: Setup): number | null {
  const { usual, canChoose } = MODES[mode].rounds;
  if (!canChoose) return usual;
  return rounds ?? (puzzles ? roundsFrom(mode, puzzles) : usual);
}

/** How many rounds the puzzles allow, after setting some aside for toss-ups and a bonus round. */
function roundsFrom(mode: ModeName, puzzles: number): number {
  return Math.max(1, puzzles - (MODES[mode].puzzlesNeeded(1) - 1));
}

function seatsFor(players: readonly Player[]): Seat[] {
  const teams = TEAMS.map((team) => players.filter((player) => player.team === team));
  const alone = players.flatMap((player) => (player.team ? [] : [[player]]));
  return [...teams, ...alone].filter((sharing) => sharing.length > 0).map(newSeat);
}

// biome-ignore format: a list of fields reads best on one line
type PuzzleState = Pick<Game, "puzzle" | "tokens" | "pot" | "emptySpins" | "called" | "uncovered" | "lit" | "pointer" | "solvers" | "ruledOut">;

function freshPuzzle(mode: ModeName, puzzle: Puzzle): PuzzleState {
  return {
    puzzle,
    tokens: MODES[mode].tokens,
    pot: STARTING_POT,
    emptySpins: 0,
    called: "",
    uncovered: [],
    lit: [],
    pointer: null,
    solvers: [],
    ruledOut: [],
  };
}

/** Whether the next action must be `deal`, or `end` because there is no puzzle to give. */
export function needsPuzzle(game: Game): boolean {
  return game.phase.kind === "dealing";
}

export function deal({ game, events }: Progress, puzzle: Puzzle): void {
  const replaces = game.phase.kind === "dealing" && game.phase.replaces === true;
  const stage = replaces ? game.stage : MODES[game.mode].nextStage(game);
  if (stage === null) throw new Error("A complete game cannot be dealt a puzzle.");
  Object.assign(game, { stage, ...freshPuzzle(game.mode, recordAuthor(game, puzzle)) });
  if (game.puzzlesLeft !== null) game.puzzlesLeft -= 1;
  if (!replaces) {
    game.puzzlesDealt += 1;
    if (stage.kind !== "tossUp" && stage.kind !== "bonus") game.round += 1;
  }
  const cleared = {
    money: 0,
    bankedThisRound: 0,
    spareTurns: 0,
    tries: 0,
    hadNearMiss: false,
    isWaiting: false,
  };
  for (const seat of game.seats) {
    Object.assign(seat, cleared satisfies Partial<Seat>);
    seat.members = seat.members.map((it) => ({ ...it, isWaiting: false, hasGuessed: false }));
  }

  beginStage(game, stage, replaces);
  const isFirst = game.puzzlesDealt === 1 && !replaces;
  events.push({ type: "dealt", stage, round: game.round, isFirst });
}

function beginStage(game: Game, stage: Stage, replaces: boolean): void {
  if (stage.kind === "round") {
    giveTurn(game, occupiedFrom(game, replaces ? game.opener - 1 : game.opener)[0] ?? 0);
    game.opener = game.turn + 1;
    game.phase = { kind: "menu" };
  } else if (stage.kind === "tossUp") {
    const contenders = stage.decides === "tie" ? leaders(game) : occupiedSeats(game);
    const lockedOut = occupiedSeats(game).filter((seat) => !contenders.includes(seat));
    game.phase = { kind: "tossUp", buzzer: null, lockedOut };
  } else if (stage.kind === "bonus") {
    giveTurn(game, leaders(game)[0] ?? 0);
    game.phase = { kind: "bonusPick", picks: "" };
    reveal(game, alphabetOf(game).given);
  } else if (stage.kind === "together") {
    game.phase = { kind: "together", players: [], spins: {}, waiting: null };
  } else {
    openCrowdRound(game);
  }
}

/** Shows the answer, pays nobody, and asks for another puzzle in its place. */
export function skip(update: Progress): void {
  const { game, events } = update;
  if (!isMidPuzzle(game)) {
    game.phase = { kind: "dealing" };
    return;
  }
  events.push({ type: "skipped" });
  if (game.puzzlesLeft === 0) {
    endGame(update, "finished");
    return;
  }
  if (game.puzzlesLeft !== null && game.roundLimit !== null) {
    // A host's puzzles may now make one round fewer.
    const possible = roundsFrom(game.mode, game.puzzlesDealt - 1 + game.puzzlesLeft);
    game.roundLimit = Math.max(game.round, Math.min(game.roundLimit, possible));
  }
  events.push({ type: "answerShown", phrase: game.puzzle.phrase });
  game.phase = { kind: "dealing", replaces: true };
}
