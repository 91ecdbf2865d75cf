import type { Move, Progress, Refusal } from "./actions.ts";
import { finishPuzzle } from "./flow.ts";
import type { Actor, Phase } from "./game.ts";
import { canUncover, checkAnswer, isEmptyAnswer, uncoverOne } from "./puzzle.ts";
import { award, occupiedSeats, seatAt, toMove } from "./seats.ts";

type TossUp = Extract<Phase, { kind: "tossUp" }>;

/** A move by a seat that is not locked out, while nobody else has the buzzer. */
export function moveInTossUp(
  update: Progress,
  phase: TossUp,
  actor: Actor,
  move: Move,
): Refusal | null {
  if (move.type === "buzz") {
    if (phase.buzzer === actor.seat) return "solveOnly";
    const { seat, ...member } = actor;
    update.game.phase = { ...phase, buzzer: seat, ...member };
    update.events.push({ type: "buzzed", ...actor });
    return null;
  }
  if (phase.buzzer === null) return "buzzFirst";
  if (move.type !== "solve") return "solveOnly";
  if (isEmptyAnswer(update.game, move.answer)) return "emptySolve";

  if (checkAnswer(update, actor, move.answer)) payPrize(update, actor);
  else lockOut(update, phase, actor.seat);
  return null;
}

/** Uncovers one more position, or locks out a buzzer who has not answered. */
export function tossUpTimeUp(update: Progress, phase: TossUp): void {
  const buzzer = toMove(update.game);
  if (buzzer) {
    update.events.push({ type: "timedOut", ...buzzer });
    lockOut(update, phase, buzzer.seat);
  } else if (canUncover(update.game)) {
    uncoverOne(update);
  } else {
    endUnsolved(update);
  }
}

/** Takes a seat out of the toss-up, which ends if nobody is left to buzz. */
export function dropFromTossUp(update: Progress, phase: TossUp, seat: number): void {
  const lockedOut = [...phase.lockedOut, seat];
  update.game.phase =
    phase.buzzer === seat ? { kind: "tossUp", buzzer: null, lockedOut } : { ...phase, lockedOut };
  if (occupiedSeats(update.game).every((other) => lockedOut.includes(other))) endUnsolved(update);
}

function lockOut(update: Progress, phase: TossUp, seat: number): void {
  update.events.push({ type: "lockedOut", seat });
  dropFromTossUp(update, phase, seat);
}

function payPrize(update: Progress, actor: Actor): void {
  const { game, events } = update;
  if (game.stage.kind !== "tossUp") throw new Error("Only a toss-up has a toss-up's prize.");
  if (game.stage.decides === "opener") game.opener = actor.seat;
  events.push({ type: "solved", ...actor, won: award(seatAt(game, actor.seat), game.stage.prize) });
  finishPuzzle(update);
}

function endUnsolved(update: Progress): void {
  update.events.push({ type: "unsolved", prize: null });
  finishPuzzle(update);
}
