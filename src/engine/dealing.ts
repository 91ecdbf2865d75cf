import type { Progress } from "./actions.ts";
import { GIVEN_LETTERS } from "./bonus.ts";
import { blankGame, type Game, type Setup } from "./game.ts";
import { MODES } from "./modes/index.ts";
import { reveal } from "./puzzle.ts";
import { leaders, occupiedFrom, occupiedSeats } from "./seats.ts";
import type { Puzzle } from "./vocabulary.ts";

/** A game waiting for its first puzzle. A named wheel must have a wedge that the mode keeps. */
export function newGame(setup: Setup): Game {
  const mode = MODES[setup.mode];
  const wheel = setup.wheel?.filter(mode.keepsWedge) ?? null;
  if (wheel?.length === 0) throw new RangeError(`${mode.title} keeps none of this wheel's wedges.`);
  const chosenRounds = mode.rounds.canChoose ? setup.rounds : null;
  const roundLimit = chosenRounds ?? mode.rounds.usual;
  return { ...blankGame(setup), wheel, roundLimit, tokens: mode.tokens };
}

/** Whether the next action must be `deal`, or `end` because the pack is empty. */
export function needsPuzzle(game: Game): boolean {
  return game.phase.kind === "dealing";
}

export function deal({ game, events }: Progress, puzzle: Puzzle): void {
  const stage = MODES[game.mode].nextStage(game);
  if (stage === null) throw new Error("A complete game cannot be dealt a puzzle.");
  const cleared = { called: "", uncovered: [], pointer: null, solver: null, ruledOut: [] };
  Object.assign(game, { stage, puzzle, ...cleared } satisfies Partial<Game>);
  game.puzzlesDealt += 1;
  for (const seat of game.seats) {
    seat.money = 0;
    seat.bankedThisRound = 0;
  }

  if (stage.kind === "round") {
    game.round += 1;
    game.turn = occupiedFrom(game, game.opener);
    game.opener = game.turn + 1;
    game.phase = { kind: "menu" };
  } else if (stage.kind === "tossUp") {
    const contenders = stage.decides === "tie" ? leaders(game) : occupiedSeats(game);
    const lockedOut = occupiedSeats(game).filter((seat) => !contenders.includes(seat));
    game.phase = { kind: "tossUp", buzzer: null, lockedOut };
  } else {
    game.turn = leaders(game)[0] ?? 0;
    game.phase = { kind: "bonusPick", picks: "" };
    reveal(game, GIVEN_LETTERS);
  }
  events.push({ type: "dealt", stage, round: game.round, isFirst: game.puzzlesDealt === 1 });
}
