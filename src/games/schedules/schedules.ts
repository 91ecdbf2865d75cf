import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { refused } from "../../language/message.ts";
import { readLeniently } from "../../store/lenient.ts";
import { put, remove } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction, Transactions } from "../../store/transaction.ts";
import type { Log } from "../../support/log.ts";
import { shortId } from "../../support/secrets.ts";
import type { Match } from "../matches/match.ts";
import type { Settings } from "../server/settings.ts";
import { runIdOf, type Schedule, type SchedulePlan, schedulesRecord } from "./records.ts";
import { firstRunInTime, runAfter, runAfterPost } from "./times.ts";

const MOST_SCHEDULES = 10;
export const EMPTY_RUNS_TO_PAUSE = 14;
/** As many as a Crowd can seat. */
const MOST_SIGN_UPS = 500;
/** The mentions that fit in a message, beside a lobby. */
export const PINGS_IN_A_MESSAGE = 40;

const NOT_YET_RUN = {
  paused: null,
  emptyRuns: 0,
  sendingSince: null,
  lastPost: null,
  announcementId: null,
  signedUp: [],
  wrapUp: null,
} satisfies Partial<Schedule>;

type Update = (schedule: Schedule, timeZone: string) => Partial<Schedule> | null;

interface Dependencies {
  store: Store;
  log: Log;
  transactions: Transactions;
  settings: Settings;
}

/**
 * Each server's schedules, and how far each has got. Nothing here posts or keeps time. `changed` is
 * emitted when an admin has moved a run, and `list` then gives the new state.
 */
export class Schedules extends EventEmitter<{ changed: [scopeId: string] }> {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    super();
    this.#deps = deps;
  }

  async scopesWithSchedules(): Promise<string[]> {
    const records = await this.#deps.store.list({ kind: schedulesRecord.kind });
    return records.map(({ scopeId }) => scopeId);
  }

  /** Waits for any change that is being saved. */
  list(scopeId: string): Promise<Schedule[]> {
    return this.#deps.transactions.run(
      scopeId,
      async () => (await readLeniently(this.#deps, schedulesRecord.at(scopeId))) ?? [],
    );
  }

  /**
   * Adds a schedule, or changes and resumes the one with that `id`. One for the same thing at the
   * same time and place is replaced, so that repeating a command does not double its posts.
   */
  save(scopeId: string, plan: SchedulePlan, id?: string): Promise<Schedule> {
    const { store, transactions, settings } = this.#deps;
    return transactions.run(scopeId, async (transaction) => {
      const all = (await store.read(schedulesRecord.at(scopeId))) ?? [];
      const old = all.find((it) => it.id === id) ?? all.find((it) => isSameSlot(it, plan));
      if (!old && all.length >= MOST_SCHEDULES) {
        throw refused("schedule.tooMany", { most: MOST_SCHEDULES });
      }
      const before = old ?? { ...plan, ...NOT_YET_RUN, id: shortId(), nextAt: 0 };
      const saved = replanned(before, plan, (await settings.of(scopeId)).timeZone);
      this.#write(transaction, old ? all.with(all.indexOf(old), saved) : [...all, saved]);
      this.emit("changed", scopeId);
      return saved;
    });
  }

  remove(scopeId: string, id: string): Promise<Schedule> {
    const { store, transactions } = this.#deps;
    return transactions.run(scopeId, async (transaction) => {
      const all = (await store.read(schedulesRecord.at(scopeId))) ?? [];
      const removed = all.find((schedule) => schedule.id === id);
      if (!removed) throw refused("schedule.gone");
      this.#write(transaction, all.toSpliced(all.indexOf(removed), 1));
      return removed;
    });
  }

  /** Changes the fields that `update` gives, in each schedule for which it gives any. */
  updateAll(scopeId: string, update: Update): Promise<Schedule[]> {
    return this.#deps.transactions.run(scopeId, (transaction) => this.#update(transaction, update));
  }

  /** Returns the changed schedule. Does nothing if it has been removed. */
  async update(scopeId: string, id: string, update: Update): Promise<Schedule | undefined> {
    const [changed] = await this.updateAll(scopeId, (it, zone) =>
      it.id === id ? update(it, zone) : null,
    );
    return changed;
  }

  /**
   * Gives up a run, and any after it that are already too late. An announced run that nobody
   * signed up for counts as empty. Otherwise a channel that is always busy would be pinged for ever.
   */
  async skip(scopeId: string, run: Schedule): Promise<void> {
    await this.update(scopeId, run.id, (schedule, timeZone) => {
      if (schedule.nextAt !== run.nextAt) return null;
      const nextAt = runAfter(schedule.nextAt, schedule, timeZone);
      const moved = movedTo(schedule, firstRunInTime({ ...schedule, nextAt }, timeZone));
      const wasIgnored = schedule.announcementId !== null && schedule.signedUp.length === 0;
      return wasIgnored ? { ...moved, ...afterEmptyRun(schedule) } : moved;
    });
  }

  /** Returns the schedule as it then is. */
  async signUp(scopeId: string, runId: string, memberId: string, isIn: boolean): Promise<Schedule> {
    const [changed] = await this.updateAll(scopeId, (schedule) => {
      if (runIdOf(schedule) !== runId || schedule.paused) return null;
      const others = schedule.signedUp.filter((id) => id !== memberId);
      if (isIn && others.length >= MOST_SIGN_UPS) throw refused("signUp.full");
      return { signedUp: isIn ? [...others, memberId] : others };
    });
    if (!changed) throw refused("signUp.closed");
    return changed;
  }

  /** Uses up a run in the commit that opens its match, so that it is neither lost nor repeated. */
  async noteStarted(transaction: Transaction, runId: string): Promise<void> {
    const started = await this.#update(transaction, (schedule, timeZone) =>
      runIdOf(schedule) === runId
        ? movedTo(schedule, runAfter(schedule.nextAt, schedule, timeZone), { hasStarted: true })
        : null,
    );
    if (started.length === 0) throw refused("schedule.gone");
  }

  async noteFinished(transaction: Transaction, { config, game }: Match): Promise<void> {
    const { scheduleId: runId } = config;
    if (runId === null) return;
    const wasPlayed = game?.seats.some(
      ({ level, members }) => level === null && members.some(({ hasMoved }) => hasMoved),
    );
    await this.#update(transaction, (schedule) => {
      if (!runId.startsWith(`${schedule.id}-`)) return null;
      return wasPlayed ? { emptyRuns: 0 } : afterEmptyRun(schedule);
    });
  }

  /** Keeps each schedule at its time of day, in a new time zone. */
  async changeZone(transaction: Transaction, timeZone: string): Promise<void> {
    const changed = await this.#update(transaction, (schedule) =>
      schedule.paused ? null : replanned(schedule, schedule, timeZone, { isNewZone: true }),
    );
    if (changed.length > 0) this.emit("changed", transaction.scopeId);
  }

  async forget(transaction: Transaction, memberId: string): Promise<void> {
    const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== memberId);
    await this.#update(transaction, ({ signedUp, wrapUp }) => ({
      signedUp: others(signedUp),
      wrapUp: wrapUp && { ...wrapUp, toPing: others(wrapUp.toPing) },
    }));
  }

  /** Returns the schedules that `update` gave fields for. */
  async #update(transaction: Transaction, update: Update): Promise<Schedule[]> {
    const { scopeId } = transaction;
    const all = (await readLeniently(this.#deps, schedulesRecord.at(scopeId))) ?? [];
    const { timeZone } = await this.#deps.settings.of(scopeId);
    const updated = all.map((schedule) => {
      const fields = update(schedule, timeZone);
      return fields ? { ...schedule, ...fields } : schedule;
    });
    if (!isDeepStrictEqual(updated, all)) this.#write(transaction, updated);
    return updated.filter((schedule) => !all.includes(schedule));
  }

  #write(transaction: Transaction, schedules: Schedule[]): void {
    const slot = schedulesRecord.at(transaction.scopeId);
    transaction.add([schedules.length > 0 ? put(slot, schedules) : remove(slot)]);
  }
}

function afterEmptyRun({ emptyRuns: before, paused }: Schedule): Partial<Schedule> {
  const emptyRuns = before + 1;
  return { emptyRuns, paused: paused ?? (emptyRuns < EMPTY_RUNS_TO_PAUSE ? null : "noPlayers") };
}

function isSameSlot(one: SchedulePlan, other: SchedulePlan): boolean {
  const slotOf = ({ what, time, days, channelId }: SchedulePlan): string =>
    [what, time, channelId, days].join();
  return slotOf(one) === slotOf(other);
}

/** A schedule with a new plan. Its next run, and the sign-ups for it, stay if the plan allows. */
function replanned(
  old: Schedule,
  { what, time, days, channelId, parentId, roleId, mode, puzzles }: SchedulePlan,
  timeZone: string,
  { isNewZone = false } = {},
): Schedule {
  const plan = { what, time, days, channelId, parentId, roleId, mode, puzzles };
  if (old.nextAt > 0 && !old.paused && !isNewZone && isSameSlot(old, plan))
    return { ...old, ...plan };

  const nextAt = runAfterPost(Date.now(), old.lastPost, plan, timeZone);
  const isSameRun = nextAt === old.nextAt && channelId === old.channelId;
  const resumed = old.paused && { paused: null, emptyRuns: 0, lastPost: null };
  return { ...old, ...(!isSameRun && movedTo(old, nextAt)), ...plan, ...resumed };
}

/** The fields that leave the current run behind. */
function movedTo(
  { channelId, announcementId, nextAt: at, signedUp, wrapUp }: Schedule,
  nextAt: number,
  { hasStarted = false } = {},
): Partial<Schedule> {
  const toPing = hasStarted ? signedUp.slice(PINGS_IN_A_MESSAGE) : [];
  return {
    nextAt,
    sendingSince: null,
    announcementId: null,
    signedUp: [],
    wrapUp: announcementId ? { channelId, announcementId, at, hasStarted, toPing } : wrapUp,
  };
}
