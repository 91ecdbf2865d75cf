import { StoreUnavailable } from "../../store/errors.ts";
import { DAY, HOUR, SECOND } from "../../support/time.ts";
import { timeoutPenalizesPlayer } from "./clock.ts";
import { isOver, type Match } from "./match.ts";
import type { LiveMatch } from "./repository.ts";
import type { Scheduler, Timer } from "./scheduler.ts";

/** The least time that a player has left after an interruption. */
const LEAST_AFTER_INTERRUPTION_MS = 10 * SECOND;
/**
 * The record of a delivered board is normally saved with the next move, or else after this long.
 */
const SAVE_DELIVERY_AFTER_MS = 30 * SECOND;
/**
 * How often a long clock is saved. Otherwise daily restarts would keep a 7-day clock from ending.
 */
const SAVE_PROGRESS_EVERY_MS = HOUR;
const GIVE_UP_DELIVERING_AFTER_MS = DAY;

/**
 * Why a match's clock is paused. The scheduler also pauses it while the server is unreachable.
 * - `awaitingBoard`: the latest board is still being sent.
 * - `deliveryFailing`: sending it failed, and will be retried.
 * - `awaitingPress`: the bot is not a member, and no interaction token can post.
 * - `storeUnavailable`: moves cannot be saved.
 */
export type PauseReason =
  "awaitingBoard" | "deliveryFailing" | "awaitingPress" | "storeUnavailable";

/** What the timers call when they are due. */
export interface TimerActions {
  onTimeUp(live: LiveMatch): Promise<void>;
  onReminder(live: LiveMatch): Promise<void>;
  /** The match's board could not be delivered for a whole day. */
  onUndeliverable(live: LiveMatch): Promise<void>;
  /** The clock is running again after an interruption, so its deadline has moved. */
  onBackOnline(live: LiveMatch): void;
  /** Saves fields that changed without a command, if any have once the lock is held. */
  save(live: LiveMatch, changes: () => Partial<Match> | null): Promise<void>;
}

/**
 * One match's clock, with its timers for the reminder, for saving and for giving up on delivery.
 */
export class MatchTimers {
  readonly #live: LiveMatch;
  readonly #scheduler: Scheduler;
  readonly #actions: TimerActions;
  readonly #clock: Timer;
  // Made when first needed, since a process may hold 100,000 matches.
  #autosave: Timer | undefined;
  #giveUp: Timer | undefined;
  #reminder: Timer | undefined;

  constructor(live: LiveMatch, scheduler: Scheduler, actions: TimerActions) {
    this.#live = live;
    this.#scheduler = scheduler;
    this.#actions = actions;
    this.#clock = this.#createTimer(
      () => actions.onTimeUp(live),
      () => this.afterInterruption(),
    );
  }

  get isTimeUp(): boolean {
    return this.#clock.dueAt <= Date.now();
  }

  readonly timeLeftMs = (): number =>
    this.#clock.isSet ? this.#clock.leftMs() : this.#live.match.clock.leftMs;

  /** Sets every timer from the match as it has just been saved or loaded. */
  restart(): void {
    const { game, clock, unseenMs } = this.#live.match;
    this.#clock.isDeadline = timeoutPenalizesPlayer(game, clock);
    this.#clock.set(clock.leftMs);
    if (this.#giveUp?.isSet) this.#giveUp.set(GIVE_UP_DELIVERING_AFTER_MS - unseenMs);
    this.scheduleSave();
    this.#scheduleReminder();
  }

  pause(reason: PauseReason): void {
    if (this.#clock.isPaused(reason)) return;
    this.#clock.pause(reason);
    if (reason === "awaitingPress") {
      // The wait may last for days, so the clock begins afresh after it.
      this.#clock.set(this.#live.match.clock.periodMs);
    }
    if (reason !== "deliveryFailing") return;
    this.#allowTimeToReact();
    this.#giveUp ??= this.#createTimer(() => this.#actions.onUndeliverable(this.#live));
    this.#giveUp.set(GIVE_UP_DELIVERING_AFTER_MS - this.#live.match.unseenMs);
    this.scheduleSave();
  }

  resume(reason: PauseReason, since?: number): void {
    this.#clock.resume(reason, since);
    if (reason === "deliveryFailing") this.#giveUp?.clear();
  }

  afterInterruption(): void {
    this.#allowTimeToReact();
    this.#actions.onBackOnline(this.#live);
  }

  /** Arranges to save whatever a restart would otherwise lose. */
  scheduleSave(): void {
    const { match, board, isDeleted } = this.#live;
    if (isDeleted || !this.#hasUnsavedChanges()) {
      this.#autosave?.clear();
      return;
    }
    this.#autosave ??= this.#createTimer(() => this.save());
    this.#autosave.set(board === match.board ? SAVE_PROGRESS_EVERY_MS : SAVE_DELIVERY_AFTER_MS);
  }

  async save(): Promise<void> {
    await this.#actions.save(this.#live, () =>
      this.#hasUnsavedChanges() ? this.#progress() : null,
    );
    this.scheduleSave();
  }

  clear(): void {
    for (const timer of [this.#clock, this.#autosave, this.#giveUp, this.#reminder]) timer?.clear();
  }

  /** The clock may pause meanwhile, so the reminder looks at it again when it is due. */
  #scheduleReminder(): void {
    const waitMs = (): number => this.#clock.leftMs() - (this.#live.match.clock.remindAtMs ?? 0);
    if (this.#live.match.clock.remindAtMs === undefined) {
      this.#reminder?.clear();
      return;
    }
    this.#reminder ??= this.#createTimer(async () => {
      if (waitMs() > 0) this.#scheduleReminder();
      else await this.#actions.onReminder(this.#live);
    });
    this.#reminder.set(Math.max(0, waitMs()));
  }

  #hasUnsavedChanges(): boolean {
    const { match, board } = this.#live;
    const isLongWait = match.clock.leftMs > SAVE_PROGRESS_EVERY_MS || this.#giveUp?.isSet === true;
    return board !== match.board || (isLongWait && !this.#clock.isPaused("awaitingPress"));
  }

  #progress(): Partial<Match> {
    const { clock } = this.#live.match;
    const leftMs = this.timeLeftMs();
    const failingMs = this.#giveUp?.isSet ? GIVE_UP_DELIVERING_AFTER_MS - this.#giveUp.leftMs() : 0;
    return {
      // A shorter wait begins again after a restart, so that the restart costs nobody anything.
      clock: leftMs > 0 && clock.leftMs > SAVE_PROGRESS_EVERY_MS ? { ...clock, leftMs } : clock,
      unseenMs: Math.round(failingMs),
    };
  }

  #allowTimeToReact(): void {
    const { kind, periodMs } = this.#live.match.clock;
    const leastMs = Math.min(periodMs, LEAST_AFTER_INTERRUPTION_MS);
    if (kind === "deadline" && this.#clock.leftMs() < leastMs) this.#clock.set(leastMs);
  }

  /** A store outage is not logged as an error: the timer fires again once the store is back. */
  #createTimer(onDue: () => Promise<void>, onBackOnline?: () => void): Timer {
    return this.#scheduler.createTimer({
      scopeId: this.#live.place.scopeId,
      onBackOnline,
      onDue: async () => {
        if (this.#clock.isPaused("storeUnavailable")) return;
        await onDue().catch((error: unknown) => {
          ignoreStoreOutage(error);
          if (isOver(this.#live.match)) this.restart();
        });
      },
    });
  }
}

/** For `catch`, around a write that a timer will try again. */
export function ignoreStoreOutage(error: unknown): void {
  if (!(error instanceof StoreUnavailable)) throw error;
}
