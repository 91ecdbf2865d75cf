import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { peopleSeated, seatAt, toMove } from "../../engine/seats.ts";
import { DAY, MINUTE, SECOND } from "../../support/time.ts";

export const clockSchema = z.object({
  /**
   * deadline: people can see it, and the phase's time is up when it runs out.
   * beat: the game moves on by itself. computer: a computer moves. idle: the game ends.
   */
  kind: z.enum(["deadline", "beat", "computer", "idle"]),
  periodMs: z.number().nonnegative(),
  /** What was left when the table was saved, which is what a restart gives back. */
  leftMs: z.number().nonnegative(),
});
export type Clock = z.infer<typeof clockSchema>;

/** How long a lone player must have been idle before another member can take the channel. */
export const GIVE_WAY_MS = 2 * MINUTE;

const LOBBY_MS = 10 * MINUTE;
const PLAY_AGAIN_MS = 10 * MINUTE;
const ALONE_MS = 15 * MINUTE;
const UNTIMED_MS = 7 * DAY;
const INTERVAL_MS = 6 * SECOND;
const TOSS_UP_LETTER_MS = 2 * SECOND;
const TOSS_UP_ANSWER_MS = 20 * SECOND;
const CROWD_BEAT_MS = 4 * SECOND;
const BONUS_MS = 30 * SECOND;

/** Slow enough to follow, and within a channel's five edits in five seconds. */
const COMPUTER_MOVE_MS = 1.5 * SECOND;
const COMPUTER_ANSWER_MS = 3 * SECOND;
export const COMPUTER_BONUS_TRIES = 5;

/** The one clock that runs for a game as it now stands. A lobby has no game yet. */
export function clockFor(game: Game | null, turnSeconds: number): Clock {
  if (!game) return wound("deadline", LOBBY_MS);
  const { phase } = game;
  if (phase.kind === "between") {
    return phase.asks ? wound("deadline", PLAY_AGAIN_MS) : wound("beat", INTERVAL_MS);
  }
  if (phase.kind === "crowd") return wound("beat", CROWD_BEAT_MS);
  const mover = toMove(game);
  if (!mover) return wound("beat", isCountingDown(game) ? INTERVAL_MS : TOSS_UP_LETTER_MS);

  if (seatAt(game, mover.seat).level !== null) {
    if (phase.kind === "bonusSolve") {
      return wound("computer", BONUS_MS / (COMPUTER_BONUS_TRIES + 1));
    }
    return wound("computer", phase.kind === "tossUp" ? COMPUTER_ANSWER_MS : COMPUTER_MOVE_MS);
  }
  if (phase.kind === "tossUp") return wound("deadline", TOSS_UP_ANSWER_MS);
  if (phase.kind === "bonusSolve") return wound("deadline", BONUS_MS);
  if (peopleSeated(game).length === 1) return wound("idle", ALONE_MS);
  return turnSeconds === 0 ? wound("idle", UNTIMED_MS) : wound("deadline", turnSeconds * SECOND);
}

function wound(kind: Clock["kind"], periodMs: number): Clock {
  return { kind, periodMs, leftMs: periodMs };
}

/** A game that opens with a toss-up waits for the players whom it has only just called. */
function isCountingDown({ phase, puzzlesDealt, uncovered }: Game): boolean {
  const isUntouched = phase.kind === "tossUp" && phase.buzzer === null && uncovered.length === 0;
  return isUntouched && puzzlesDealt === 1;
}

/** A turn keeps its length when `turn_seconds` changes, but a player left alone has less time. */
export function isSameWait(before: Clock, after: Clock): boolean {
  if (before.kind !== after.kind) return false;
  return after.kind !== "idle" || before.periodMs === after.periodMs;
}

export interface Deadline {
  of: "phase" | "firstLetter";
  at: number;
}

/** The time that a board shows, if it shows one, given when its clock next rings. */
export function deadlineOf(game: Game | null, clock: Clock, dueAt: number): Deadline | null {
  if (game?.phase.kind === "over") return null;
  if (!game || clock.kind === "deadline") return { of: "phase", at: dueAt };
  const { phase } = game;
  if (phase.kind === "crowd" && phase.beatsLeft !== null) {
    return { of: "phase", at: dueAt + (phase.beatsLeft - 1) * CROWD_BEAT_MS };
  }
  return isCountingDown(game) ? { of: "firstLetter", at: dueAt } : null;
}

/** The time left on a clock, which passes only between `run` and `hold`. It begins held. */
export class Countdown {
  #leftMs: number;
  #runningSince: number | null = null;

  constructor(leftMs: number) {
    this.#leftMs = leftMs;
  }

  get isHeld(): boolean {
    return this.#runningSince === null;
  }

  get dueAt(): number {
    return (this.#runningSince ?? Number.POSITIVE_INFINITY) + this.#leftMs;
  }

  leftAt(instant: number): number {
    const spentMs = Math.max(0, instant - (this.#runningSince ?? instant));
    return Math.max(0, this.#leftMs - spentMs);
  }

  run(since: number): void {
    this.#runningSince ??= since;
  }

  /** `since` may be in the past, and the time from then on is given back. */
  hold(since: number): void {
    this.#leftMs = this.leftAt(since);
    this.#runningSince = null;
  }

  /** Call it while held. */
  extendTo(leftMs: number): void {
    this.#leftMs = Math.max(this.#leftMs, leftMs);
  }
}
