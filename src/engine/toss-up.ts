import type { Move, Progress, Refusal } from "./actions.ts";
import { finishPuzzle } from "./flow.ts";
import type { Actor, Phase } from "./game.ts";
import { canUncover, isEmptyAnswer, judge, uncoverOne } from "./puzzle.ts";
import { award, occupiedSeats, seatAt, toMove } from "./seats.ts";

type TossUp = Extract<Phase, { kind: "tossUp" }>;

/** A move by a seat that is not locked out, while nobody else has the buzzer. */
export function moveInTossUp(
  progress: Progress,
  phase: TossUp,
  actor: Actor,
  move: Move,
): Refusal | null {
  if (move.type === "buzz") {
    if (phase.buzzer === actor.seat) return "solveOnly";
    const { seat, ...member } = actor;
    progress.game.phase = { ...phase, buzzer: seat, ...member };
    progress.events.push({ type: "buzzed", ...actor });
    return null;
  }
  if (phase.buzzer === null) return "buzzFirst";
  if (move.type !== "solve") return "solveOnly";
  if (isEmptyAnswer(progress.game, move.answer)) return "emptySolve";

  if (judge(progress, actor, move.answer)) payPrize(progress, actor);
  else lockOut(progress, phase, actor.seat);
  return null;
}

/** Uncovers one more position, or locks out a buzzer who has not answered. */
export function tossUpTimeUp(progress: Progress, phase: TossUp): void {
  const buzzer = toMove(progress.game);
  if (buzzer) {
    progress.events.push({ type: "timedOut", ...buzzer });
    lockOut(progress, phase, buzzer.seat);
  } else if (canUncover(progress.game)) {
    uncoverOne(progress);
  } else {
    giveUp(progress);
  }
}

/** Takes a seat out of the toss-up, which ends if nobody is left to buzz. */
export function dropFromTossUp(progress: Progress, phase: TossUp, seat: number): void {
  const lockedOut = [...phase.lockedOut, seat];
  progress.game.phase =
    phase.buzzer === seat ? { kind: "tossUp", buzzer: null, lockedOut } : { ...phase, lockedOut };
  if (occupiedSeats(progress.game).every((other) => lockedOut.includes(other))) giveUp(progress);
}

function lockOut(progress: Progress, phase: TossUp, seat: number): void {
  progress.events.push({ type: "lockedOut", seat });
  dropFromTossUp(progress, phase, seat);
}

function payPrize(progress: Progress, actor: Actor): void {
  const { game, events } = progress;
  if (game.stage.kind !== "tossUp") throw new Error("Only a toss-up has a toss-up's prize.");
  if (game.stage.decides === "opener") game.opener = actor.seat;
  events.push({ type: "solved", ...actor, won: award(seatAt(game, actor.seat), game.stage.prize) });
  finishPuzzle(progress);
}

function giveUp(progress: Progress): void {
  progress.events.push({ type: "unsolved", prize: null });
  finishPuzzle(progress);
}
