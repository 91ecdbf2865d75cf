import type { Progress } from "./actions.ts";
import { type Actor, type Ending, type Game, isMidPuzzle } from "./game.ts";
import { MODES } from "./modes/index.ts";
import { bank, isPlaying, nextPlaying, occupiedFrom, onTurn, seatAt } from "./seats.ts";

// How turns, puzzles and games end.

/** A team's turns go to its members in rotation. */
export function giveTurn(game: Game, index: number): void {
  const seat = seatAt(game, index);
  seat.mover = nextPlaying(seat, seat.mover + 1);
  game.turn = index;
  game.emptySpins = 0;
}

export function passTurn({ game, events }: Progress): void {
  const seat = seatAt(game, game.turn);
  if (MODES[game.mode].banksEachTurn && seat.money > 0 && !seat.hasLeft) {
    events.push({ type: "banked", ...onTurn(game), amount: bank(seat, seat.money) });
  }
  giveTurn(game, occupiedFrom(game, game.turn + 1)[0] ?? 0);
  game.phase = { kind: "menu" };
  events.push({ type: "turnPassed" });
}

export function penalizeMiss(update: Progress): void {
  const { game, events } = update;
  if (MODES[game.mode].missCosts === "turn") {
    passTurn(update);
    return;
  }
  game.tokens -= 1;
  game.phase = { kind: "menu" };
  events.push({ type: "tokenLost", left: game.tokens });
  if (game.tokens === 0) endGame(update, "finished");
}

/** Banks everyone's round money, in the modes where not only the solver keeps it. */
export function bankEarnings({ seats }: Game): void {
  for (const seat of seats) if (!seat.hasLeft) bank(seat, seat.money);
}

export function finishPuzzle(update: Progress): void {
  const { game, events } = update;
  const mode = MODES[game.mode];
  for (const seat of game.seats) {
    if (seat.team === null || game.stage.kind !== "round") continue;
    seat.members = seat.members.map((member) =>
      isPlaying(member) ? { ...member, hasPlayedWithTeam: true } : member,
    );
  }
  events.push({ type: "answerShown", phrase: game.puzzle.phrase });
  if (game.author !== null && game.solvers.length > 0) {
    events.push({ type: "credited", author: game.author });
  }
  game.phase = { kind: "between", asks: mode.asksToPlayAgain(game) };
  if (game.puzzlesLeft === 0 || mode.nextStage(game) === null) endGame(update, "finished");
}

export function endGame(update: Progress, ending: Ending, quitter: Actor | null = null): void {
  const { game, events } = update;
  if (isMidPuzzle(game)) events.push({ type: "answerShown", phrase: game.puzzle.phrase });
  game.phase = { kind: "over", ending, quitter };
  events.push({ type: "ended", ending });
}
