import PQueue from "p-queue";
import type { Scheduler, Timer } from "../../games/matches/scheduler.ts";
import type { InFlight } from "../../support/in-flight.ts";
import type { Log } from "../../support/log.ts";
import { MINUTE, SECOND } from "../../support/time.ts";

export const NEVER = Number.POSITIVE_INFINITY;

/** When more is due than Discord allows at once, the higher goes first. */
export const PRIORITY = { role: 0, edit: 1, post: 2, game: 3 } as const;

/** The rest of Discord's global limit is left for games in progress. */
const SHARE_OF_REQUESTS = 0.8;
/** Requests go in several small bursts a second, so that no second of Discord's holds too many. */
const BURSTS_A_SECOND = 5;
/** Enough to keep up that pace, and few enough that a press never queues for long behind them. */
const JOBS_AT_ONCE = 20;
/** Retry delays. The last one repeats. */
const RETRY_MS = [5 * SECOND, 15 * SECOND, 30 * SECOND, MINUTE];

/** Work that the bot does for a server without being asked. */
export interface Job {
  priority: number;
  /** Does whatever is due, and returns when to run again. If it throws, it is run again soon. */
  run(serverId: string): Promise<number>;
}

interface Entry {
  dueAt: number;
  isQueued: boolean;
  failures: number;
}

interface Dependencies {
  scheduler: Pick<Scheduler, "createTimer" | "isReachable">;
  inFlight: InFlight;
  log: Log;
  /** This process's part of Discord's global limit. */
  requestsPerSecond: number;
}

/**
 * Runs jobs by the calendar, where a game's timers count only the time that the bot is online. A
 * job waits while its server is unreachable, and never runs twice at once for one server.
 */
export class Agenda {
  readonly #deps: Dependencies;
  readonly #entries = new Map<string, Map<Job, Entry>>();
  readonly #jobs = new PQueue({ concurrency: JOBS_AT_ONCE });
  readonly #requests: PQueue;
  readonly #timer: Timer;
  /** Until then, a tick has nothing to look at. */
  #earliest = NEVER;

  constructor(deps: Dependencies) {
    this.#deps = deps;
    const perSecond = deps.requestsPerSecond * SHARE_OF_REQUESTS;
    const intervalCap = Math.ceil(perSecond / BURSTS_A_SECOND);
    this.#requests = new PQueue({ intervalCap, interval: (intervalCap / perSecond) * SECOND });
    this.#timer = deps.scheduler.createTimer({ onDue: () => this.#tick() });
  }

  /** Has the job run within a second, or once more if it is running now. */
  wake(serverId: string, job: Job): void {
    const jobs = this.#entries.get(serverId) ?? new Map<Job, Entry>();
    const entry = jobs.get(job) ?? { dueAt: 0, isQueued: false, failures: 0 };
    entry.dueAt = 0;
    this.#entries.set(serverId, jobs.set(job, entry));
    this.#earliest = 0;
    if (!this.#timer.isSet) this.#timer.set(0);
  }

  /** Resolves when a job may make that many requests. */
  async waitToRequest(requests = 1): Promise<void> {
    await this.#requests.addAll(Array.from({ length: requests }, () => () => {}));
  }

  forget(serverId: string): void {
    this.#entries.delete(serverId);
  }

  /** Jobs that have begun go on to their end. */
  stop(): void {
    this.#jobs.pause();
  }

  #tick(): void {
    this.#timer.set(SECOND);
    const now = Date.now();
    if (now < this.#earliest) return;
    this.#earliest = NEVER;
    for (const [serverId, jobs] of this.#entries) {
      for (const [job, entry] of jobs) {
        if (entry.isQueued) continue;
        if (entry.dueAt <= now && this.#deps.scheduler.isReachable(serverId)) {
          this.#enqueue(serverId, job, entry);
        } else {
          this.#earliest = Math.min(this.#earliest, entry.dueAt);
        }
      }
    }
  }

  #enqueue(serverId: string, job: Job, entry: Entry): void {
    entry.isQueued = true;
    const start = (): Promise<void> => {
      const running = this.#run(serverId, job, entry);
      this.#deps.inFlight.add(running);
      return running;
    };
    void this.#jobs.add(start, { priority: job.priority });
  }

  async #run(serverId: string, job: Job, entry: Entry): Promise<void> {
    const { scheduler, log } = this.#deps;
    entry.dueAt = NEVER;
    let nextAt = 0;
    try {
      if (scheduler.isReachable(serverId)) nextAt = await job.run(serverId);
      entry.failures = 0;
    } catch (error) {
      log.warn({ error, serverId }, "A scheduled job failed, and will be tried again");
      nextAt = Date.now() + (RETRY_MS[entry.failures++] ?? MINUTE);
    }
    entry.isQueued = false;
    entry.dueAt = Math.min(entry.dueAt, nextAt);
    this.#earliest = Math.min(this.#earliest, entry.dueAt);
    const jobs = this.#entries.get(serverId);
    if (entry.dueAt !== NEVER || jobs?.get(job) !== entry) return;
    jobs.delete(job);
    if (jobs.size === 0) this.#entries.delete(serverId);
  }
}
