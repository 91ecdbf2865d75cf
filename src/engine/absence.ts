import type { Progress } from "./actions.ts";
import { endGame, passTurn } from "./flow.ts";
import { areEnough, seatAt, seatToMove } from "./seats.ts";
import { dropFromTossUp } from "./toss-up.ts";

export function leave(play: Progress, seat: number, idle: boolean): void {
  const { game, events } = play;
  const wasToMove = seatToMove(game) === seat;
  seatAt(game, seat).hasLeft = true;
  events.push({ type: "left", seat, idle });

  if (!areEnough(game.seats)) endGame(play, "deserted");
  else if (game.phase.kind === "tossUp") dropFromTossUp(play, game.phase, seat);
  else if (wasToMove && game.stage.kind === "bonus") endGame(play, "finished");
  else if (wasToMove) passTurn(play);
}

/** Passes the turn, and unseats a player who misses two running, or one before ever moving. */
export function missTurn(play: Progress): void {
  const { game, events } = play;
  const seat = seatAt(game, game.turn);
  seat.missedTurns += 1;
  if (!seat.hasMoved || seat.missedTurns >= 2) {
    leave(play, game.turn, true);
    return;
  }
  events.push({ type: "timedOut", seat: game.turn });
  passTurn(play);
}
