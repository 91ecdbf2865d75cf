import type { InFlight } from "../../support/in-flight.ts";
import { SECOND } from "../../support/time.ts";

const TICK_MS = 100;
/** Every timer is checked this often. In between, only those that are nearly due are. */
const FULL_CHECK_MS = 5 * SECOND;
/** A gap this long between ticks counts as an outage: Discord waits only 3 seconds for a reply. */
const STALL_MS = 3 * SECOND;
const RETRY_AFTER_ERROR_MS = 30 * SECOND;

const OFFLINE = "offline";

/** Lets a deadline wait for presses that were made in time, but are still on their way. */
export interface Connection {
  /** Whether everything that was done in the server before `instant` has arrived. */
  hasReceivedUntil(scopeId: string, instant: number): boolean;
}

interface TimerOptions {
  /** The timer is paused while this server is unreachable. */
  scopeId?: string;
  /** Called again and again until the timer is set anew, paused or cleared. */
  onDue(): void | Promise<void>;
  /** Called when the server is reachable again, or the process has recovered from a freeze. */
  onBackOnline?(): void;
}

/** A countdown that runs while it has no reason to pause. Get one from `Scheduler.createTimer`. */
class Timer {
  readonly options: TimerOptions;
  /** Running out costs a player something, so presses that are on their way must arrive first. */
  isDeadline = false;
  /** `onDue` is not called before this time: it is under way, or has just failed. */
  busyUntil = 0;
  readonly #onChange: (timer: Timer) => void;
  #leftMs = Number.POSITIVE_INFINITY;
  #runningSince = 0;
  #pausedFor: readonly string[] = [];

  constructor(options: TimerOptions, onChange: (timer: Timer) => void) {
    this.options = options;
    this.#onChange = onChange;
  }

  get isSet(): boolean {
    return this.#leftMs !== Number.POSITIVE_INFINITY;
  }

  /** Infinity while it is paused or not set. */
  get dueAt(): number {
    return this.isPaused() ? Number.POSITIVE_INFINITY : this.#runningSince + this.#leftMs;
  }

  leftMs(at = Date.now()): number {
    const spentMs = this.isPaused() ? 0 : Math.max(0, at - this.#runningSince);
    return Math.max(0, this.#leftMs - spentMs);
  }

  isPaused(reason?: string): boolean {
    return reason === undefined ? this.#pausedFor.length > 0 : this.#pausedFor.includes(reason);
  }

  /** Counts down from `ms`. Reasons to pause still hold. */
  set(ms: number): void {
    this.#leftMs = ms;
    this.#runningSince = Date.now();
    this.#onChange(this);
  }

  clear(): void {
    this.set(Number.POSITIVE_INFINITY);
  }

  /** With `since`, the timer counts as having been paused from that earlier time. */
  pause(reason: string, since = Date.now()): void {
    if (this.isPaused(reason)) return;
    this.#leftMs = this.leftMs(since);
    this.#pausedFor = [...this.#pausedFor, reason];
  }

  /** With `since`, the timer counts as having run from that earlier time. */
  resume(reason: string, since = Date.now()): void {
    if (!this.isPaused(reason)) return;
    this.#pausedFor = this.#pausedFor.filter((other) => other !== reason);
    this.#runningSince = since;
    this.#onChange(this);
  }
}

export type { Timer };

/**
 * Runs all timers from one interval. Unlike `setTimeout`, they can pause, and they lose no time
 * while their server is unreachable or the process is frozen.
 */
export class Scheduler {
  readonly #inFlight: InFlight;
  /** The timers that are set, by server. */
  readonly #timers = new Map<string | undefined, Set<Timer>>();
  readonly #nearlyDue = new Set<Timer>();
  readonly #reachable = new Set<string>();
  #connection: Connection = { hasReceivedUntil: () => true };
  #interval: NodeJS.Timeout | undefined;
  #lastTickUptime = 0;
  #nextFullCheck = 0;

  constructor(inFlight: InFlight) {
    this.#inFlight = inFlight;
  }

  start(): void {
    this.#lastTickUptime = performance.now();
    this.#interval = setInterval(() => this.#tick(), TICK_MS);
  }

  stop(): void {
    clearInterval(this.#interval);
  }

  /** The timer does nothing until it is `set`. */
  createTimer(options: TimerOptions): Timer {
    return new Timer(options, this.#track);
  }

  setConnection(connection: Connection): void {
    this.#connection = connection;
  }

  isReachable(scopeId: string): boolean {
    return this.#reachable.has(scopeId);
  }

  /** A server starts out unreachable. `since` is when one that has gone was last heard from. */
  setReachable(scopeId: string, isReachable: boolean, since = Date.now()): void {
    if (isReachable === this.isReachable(scopeId)) return;
    if (isReachable) this.#reachable.add(scopeId);
    else this.#reachable.delete(scopeId);
    for (const timer of [...(this.#timers.get(scopeId) ?? [])]) {
      if (isReachable) bringBackOnline(timer);
      else timer.pause(OFFLINE, since);
    }
  }

  readonly #track = (timer: Timer): void => {
    const { scopeId } = timer.options;
    const timers = this.#timers.get(scopeId) ?? new Set();
    if (!timer.isSet) {
      timers.delete(timer);
      if (timers.size === 0) this.#timers.delete(scopeId);
      return;
    }
    if (!timers.has(timer)) {
      this.#timers.set(scopeId, timers.add(timer));
      if (scopeId === undefined || this.isReachable(scopeId)) timer.resume(OFFLINE);
      else timer.pause(OFFLINE);
    }
    if (timer.dueAt <= this.#nextFullCheck) this.#nearlyDue.add(timer);
  };

  #tick(): void {
    const now = Date.now();
    const uptime = performance.now();
    const sinceLastTickMs = Math.round(uptime - this.#lastTickUptime);
    this.#lastTickUptime = uptime;
    if (sinceLastTickMs >= STALL_MS) this.#giveBackTimeSince(now - sinceLastTickMs);

    if (now >= this.#nextFullCheck) {
      this.#nextFullCheck = now + FULL_CHECK_MS;
      for (const timers of this.#timers.values()) {
        for (const timer of timers) {
          if (timer.dueAt <= this.#nextFullCheck) this.#nearlyDue.add(timer);
        }
      }
    }
    for (const timer of [...this.#nearlyDue]) {
      if (timer.dueAt > this.#nextFullCheck) this.#nearlyDue.delete(timer);
      else if (this.#mayFire(timer, now)) this.#inFlight.add(fire(timer));
    }
  }

  #giveBackTimeSince(instant: number): void {
    for (const scopeId of this.#reachable) {
      for (const timer of [...(this.#timers.get(scopeId) ?? [])]) {
        timer.pause(OFFLINE, instant);
        bringBackOnline(timer);
      }
    }
  }

  #mayFire({ dueAt, busyUntil, isDeadline, options: { scopeId } }: Timer, now: number): boolean {
    if (dueAt > now || busyUntil > now) return false;
    return (
      !isDeadline || scopeId === undefined || this.#connection.hasReceivedUntil(scopeId, dueAt)
    );
  }
}

function bringBackOnline(timer: Timer): void {
  timer.resume(OFFLINE);
  timer.options.onBackOnline?.();
}

async function fire(timer: Timer): Promise<void> {
  timer.busyUntil = Number.POSITIVE_INFINITY;
  try {
    await timer.options.onDue();
    timer.busyUntil = 0;
  } catch (error) {
    timer.busyUntil = Date.now() + RETRY_AFTER_ERROR_MS;
    throw error;
  }
}
