import { z } from "zod";
import { CROWD_TICK_MS } from "../../engine/crowd.ts";
import type { Game } from "../../engine/game.ts";
import { peopleSeated, seatAt, toMove } from "../../engine/seats.ts";
import { DAY, MINUTE, SECOND } from "../../support/time.ts";

export const clockSchema = z.object({
  /**
   * What happens when it runs out. `deadline`: a time limit that the board shows is up.
   * `beat`: the game moves on by itself. `computer`: a computer moves. `idle`: the game ends.
   */
  kind: z.enum(["deadline", "beat", "computer", "idle"]),
  periodMs: z.number().nonnegative(),
  /** The time left when the match was saved. After a restart, the clock resumes from here. */
  leftMs: z.number().nonnegative(),
  /** When this much is left, the player on turn is pinged. */
  remindAtMs: z.number().optional(),
});
export type Clock = z.infer<typeof clockSchema>;

/** How long a lone player must have been idle before another member can take the channel. */
export const IDLE_BEFORE_REPLACING_MS = 2 * MINUTE;

const LOBBY_MS = 10 * MINUTE;
const HOSTED_LOBBY_MS = 30 * MINUTE;
const PAUSED_MS = DAY;
const PRIVATE_MS = DAY;
const REMIND_AFTER_MS = 20 * SECOND;
const PLAY_AGAIN_MS = 10 * MINUTE;
const ALONE_MS = 15 * MINUTE;
const UNTIMED_MS = 7 * DAY;
const BEFORE_PUZZLE_MS = 6 * SECOND;
const TOSS_UP_LETTER_MS = 2 * SECOND;
const TOSS_UP_ANSWER_MS = 20 * SECOND;
const BONUS_MS = 30 * SECOND;

/** Slow enough to follow, and within a channel's five edits in five seconds. */
const COMPUTER_MOVE_MS = 1.5 * SECOND;
const COMPUTER_ANSWER_MS = 3 * SECOND;
export const COMPUTER_BONUS_TRIES = 5;

/** What a match's clock depends on. */
interface ClockInputs {
  game: Game | null;
  config: { isPrivate: boolean; source: { kind: string } };
  countdownMs: number | null;
  isPaused: boolean;
}

/** The rules of the server or DM where the match is played. */
interface ClockRules {
  turnSeconds: number;
  isDm: boolean;
}

/** The one clock that runs for a match as it now stands. */
export function clockFor(
  { game, config, countdownMs, isPaused }: ClockInputs,
  rules: ClockRules,
): Clock {
  if (isPaused) return fullClock("idle", PAUSED_MS);
  if (config.isPrivate) return fullClock("idle", PRIVATE_MS);
  if (game) return clockInGame(game, rules);
  const waitMs = config.source.kind === "host" ? HOSTED_LOBBY_MS : LOBBY_MS;
  return fullClock("deadline", countdownMs ?? waitMs);
}

/** A short turn has its reminder halfway, so that there is still time to move. */
export function withReminder(clock: Clock): Clock {
  return { ...clock, remindAtMs: Math.max(clock.periodMs - REMIND_AFTER_MS, clock.periodMs / 2) };
}

/** In a server, "Play again?" and a lone player time out to free the channel. In a DM they wait. */
function clockInGame(game: Game, { turnSeconds, isDm }: ClockRules): Clock {
  const { phase } = game;
  if (phase.kind === "between") {
    if (!phase.asks) return fullClock("beat", BEFORE_PUZZLE_MS);
    return isDm ? fullClock("idle", UNTIMED_MS) : fullClock("deadline", PLAY_AGAIN_MS);
  }
  if (phase.kind === "crowd") return fullClock("beat", CROWD_TICK_MS[game.pace]);
  if (phase.kind === "together") return fullClock("idle", UNTIMED_MS);
  const mover = toMove(game);
  if (!mover) return fullClock("beat", isCountingDown(game) ? BEFORE_PUZZLE_MS : TOSS_UP_LETTER_MS);

  if (seatAt(game, mover.seat).level !== null) {
    if (phase.kind === "bonusSolve") {
      return fullClock("computer", BONUS_MS / (COMPUTER_BONUS_TRIES + 1));
    }
    return fullClock("computer", phase.kind === "tossUp" ? COMPUTER_ANSWER_MS : COMPUTER_MOVE_MS);
  }
  if (phase.kind === "tossUp") return fullClock("deadline", TOSS_UP_ANSWER_MS);
  if (phase.kind === "bonusSolve") return fullClock("deadline", BONUS_MS);
  if (peopleSeated(game).length === 1) return fullClock("idle", isDm ? UNTIMED_MS : ALONE_MS);
  return turnSeconds === 0
    ? fullClock("idle", UNTIMED_MS)
    : fullClock("deadline", turnSeconds * SECOND);
}

export function fullClock(kind: Clock["kind"], periodMs: number): Clock {
  return { kind, periodMs, leftMs: periodMs };
}

/** A game that opens with a toss-up first gives its players a moment to arrive. */
function isCountingDown({ phase, puzzlesDealt, uncovered }: Game): boolean {
  const isUntouched = phase.kind === "tossUp" && phase.buzzer === null && uncovered.length === 0;
  return isUntouched && puzzlesDealt === 1;
}

/**
 * Whether a running clock can go on. It can if only `turn_seconds` changed, but not if the idle
 * limit did, as when a player is left alone.
 */
export function canKeepClock(before: Clock, after: Clock): boolean {
  if (before.kind !== after.kind) return false;
  return after.kind !== "idle" || before.periodMs === after.periodMs;
}

/** What the board counts down to. It comes `afterClockMs` after the current clock runs out. */
export interface Deadline {
  of: "phase" | "firstLetter";
  afterClockMs: number;
}

/** Null if the board shows no countdown. */
export function deadlineOf(game: Game | null, clock: Clock): Deadline | null {
  if (game?.phase.kind === "over" || clock.kind === "idle") return null;
  if (!game || clock.kind === "deadline") return { of: "phase", afterClockMs: 0 };
  const { phase } = game;
  if (phase.kind === "crowd" && phase.beatsLeft !== null) {
    return { of: "phase", afterClockMs: (phase.beatsLeft - 1) * CROWD_TICK_MS[game.pace] };
  }
  return isCountingDown(game) ? { of: "firstLetter", afterClockMs: 0 } : null;
}

/** Whether a player loses something when the clock runs out: a turn, a game or a chance to answer. */
export function timeoutPenalizesPlayer(game: Game | null, { kind }: Clock): boolean {
  const endsCrowdRound = game?.phase.kind === "crowd" && game.phase.beatsLeft === 1;
  return kind === "deadline" || kind === "idle" || endsCrowdRound;
}
