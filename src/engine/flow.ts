import type { Progress } from "./actions.ts";
import type { Ending } from "./game.ts";
import { MODES } from "./modes/index.ts";
import { bank, occupiedFrom, seatAt } from "./seats.ts";

// How turns, puzzles and games end. Like every step of a move, these change the draft in `play`.

export function passTurn({ game, events }: Progress): void {
  const seat = seatAt(game, game.turn);
  if (MODES[game.mode].banksEachTurn && seat.money > 0 && !seat.hasLeft) {
    events.push({ type: "banked", seat: game.turn, amount: seat.money });
    bank(seat, seat.money);
  }
  game.turn = occupiedFrom(game, game.turn + 1);
  game.phase = { kind: "menu" };
  events.push({ type: "turnPassed" });
}

/** What a miss costs: a token where there are tokens, and otherwise the turn. */
export function payForMiss(play: Progress): void {
  const { game, events } = play;
  if (game.tokens === null) {
    passTurn(play);
    return;
  }
  game.tokens -= 1;
  game.phase = { kind: "menu" };
  events.push({ type: "tokenLost", left: game.tokens });
  if (game.tokens === 0) endGame(play, "finished");
}

export function finishPuzzle(play: Progress): void {
  const { game, events } = play;
  const mode = MODES[game.mode];
  events.push({ type: "answerShown", phrase: game.puzzle.phrase });
  game.phase = { kind: "between", asks: mode.asksToPlayAgain(game) };
  if (mode.nextStage(game) === null) endGame(play, "finished");
}

export function endGame(play: Progress, ending: Ending, quitter: number | null = null): void {
  const { game, events } = play;
  const isMidPuzzle = game.phase.kind !== "between" && game.phase.kind !== "dealing";
  if (isMidPuzzle) events.push({ type: "answerShown", phrase: game.puzzle.phrase });
  game.phase = { kind: "over", ending, quitter };
  events.push({ type: "ended", ending });
}
