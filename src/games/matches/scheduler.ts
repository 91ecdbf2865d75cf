import { StoreUnavailable } from "../../store/errors.ts";
import { DAY, HOUR, SECOND } from "../../support/time.ts";
import { deadlineOf } from "./clock.ts";
import { type Recording, record } from "./commit.ts";
import { isSummonsOwed } from "./event-log.ts";
import { closeLobby } from "./lobby.ts";
import { type Board, isOver, type Match } from "./match.ts";
import { actionStep } from "./reduce.ts";
import {
  asItStands,
  type LiveMatch,
  type MatchRepository,
  type Update,
  type Visit,
} from "./repository.ts";
import { stepOnRinging, type Thinking } from "./timeouts.ts";

const TICK_MS = 100;
/** All tables are looked over this often. In between, only those about to ring are. */
const SWEEP_MS = 5 * SECOND;
const STORE_RETRY_MS = SECOND;
const FAULT_RETRY_MS = 30 * SECOND;

/** A process that stood still for as long as Discord waits for an answer was as good as down. */
const STALL_MS = 3 * SECOND;

/** Long waits save their progress this often, or a daily restart would wind them back for ever. */
const CHECKPOINT_MS = HOUR;

/** A game that could not be shown for this long ends, and counts for nobody. */
const UNSHOWABLE_MS = DAY;

/** A board whose deadline is further out than this is shown again. */
const DRIFT_MS = 5 * SECOND;
/** The least time left to someone whose turn is shown to them again. */
const LEAST_AFTER_BREAK_MS = 10 * SECOND;

/** A crowd's edits are spaced out, which must not slow its beats. */
const CROWD_LAG_MS = 1.5 * SECOND;

/** Keeps the boards of a restart within Discord's 50 requests a second. */
const BOARDS_A_TICK = 4;

export interface Earshot {
  /** Whether all that the server's members did before `instant` has reached the bot. */
  hasHeardSince(serverId: string, instant: number): boolean;
}

interface Dependencies extends Recording, Thinking {
  repository: MatchRepository;
  announce(update: Update): void;
}

/** What is known of a table's timing, beyond its countdown. */
interface Watch {
  /** When the clock rings, by the board that people can see. */
  shownDueAt: number;
  /** When the table began to wait for its board, or that wait was last counted. */
  waitingSince: number;
  /** When to try showing it again. Null while a board is on its way, or none is needed. */
  showAt: number | null;
  hasFailed: boolean;
  pausedUntil: number;
}

/**
 * Runs every table's clock, which is also what paces computers and toss-ups, by one rule: a clock
 * runs only while its board has been shown, the bot can hear the server, and the store takes moves.
 */
export class Scheduler {
  readonly #deps: Dependencies;
  readonly #watches = new WeakMap<LiveMatch, Watch>();
  readonly #reachable = new Set<string>();
  readonly #soon = new Set<LiveMatch>();
  /** Tables whose board is to be sent again: first those that owe news, then the rest. */
  readonly #toShow = { urgent: new Set<LiveMatch>(), stale: new Set<LiveMatch>() };
  readonly #doubted = new Set<LiveMatch>();
  readonly #busy = new Set<string>();
  #hearing: Earshot = { hasHeardSince: () => true };
  #timer: NodeJS.Timeout | undefined;
  #lastUptime = 0;
  #nextSweep = 0;
  #nextStoreRetry = 0;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  start(): void {
    this.#lastUptime = performance.now();
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  listenWith(hearing: Earshot): void {
    this.#hearing = hearing;
  }

  /** `since` is when a server that cannot be heard last could be. */
  setReachable(serverId: string, isReachable: boolean, since = Date.now()): void {
    if (isReachable === this.#reachable.has(serverId)) return;
    if (isReachable) this.#reachable.add(serverId);
    else this.#reachable.delete(serverId);
    for (const live of this.#deps.repository.inServer(serverId)) {
      live.countdown.hold(since);
      this.#watchOf(live).waitingSince = Date.now();
      this.#resume(live);
    }
  }

  /** A table has a new clock. */
  watch(live: LiveMatch): void {
    this.#watchOf(live).waitingSince = Date.now();
    this.#run(live, Date.now());
  }

  /** A board has arrived, saying that the clock rings at `dueAt`. */
  shown(live: LiveMatch, board: Board, dueAt: number): void {
    const { place, match, awaited } = live;
    const watch = this.#watchOf(live);
    const isNewMessage = board.id !== live.board?.id;
    live.board = board;
    watch.shownDueAt = dueAt;
    if (awaited !== null && board.shown >= awaited) {
      live.awaited = null;
      watch.showAt = null;
      watch.hasFailed = false;
      const now = Date.now();
      const isCrowd = match.game?.phase.kind === "crowd";
      this.#run(live, isCrowd ? Math.max(watch.waitingSince, now - CROWD_LAG_MS) : now);
    }
    if (isOver(match)) {
      if (live.awaited === null) this.#release(live);
    } else if (isNewMessage) {
      // At worst a restart posts the board again.
      const noting = this.#deps.repository.visit(place, async (visit) => {
        const isNoted = live.match.board?.id === live.board?.id;
        if (visit.live === live && !isNoted) await visit.amend(live, live.match);
      });
      this.#inBackground(noting);
    }
  }

  /** Stops a table's clock until its board has been sent again: at once, or `afterMs` a failure. */
  showAgain(live: LiveMatch, afterMs = 0): void {
    const { match, countdown } = live;
    const watch = this.#watchOf(live);
    const now = Date.now();
    if (live.awaited === null) watch.waitingSince = now;
    live.awaited = match.revision;
    watch.showAt = now + afterMs;
    watch.hasFailed ||= afterMs > 0;
    countdown.hold(now);
    if (match.clock.kind === "deadline") {
      countdown.extendTo(Math.min(match.clock.periodMs, LEAST_AFTER_BREAK_MS));
    }
    const movesItself = match.clock.kind === "beat" || match.clock.kind === "computer";
    const isUrgent =
      afterMs > 0 || movesItself || isOver(match) || isSummonsOwed(match, live.board);
    this.#toShow[isUrgent ? "urgent" : "stale"].add(live);
  }

  /** Whether the channel may be showing an old board, with no newer one on its way. */
  isBehind(live: LiveMatch): boolean {
    return this.#watchOf(live).showAt !== null;
  }

  #watchOf(live: LiveMatch): Watch {
    let watch = this.#watches.get(live);
    if (!watch) {
      watch = {
        shownDueAt: 0,
        waitingSince: Date.now(),
        showAt: null,
        hasFailed: false,
        pausedUntil: 0,
      };
      this.#watches.set(live, watch);
    }
    return watch;
  }

  #mayRun({ place, match, awaited, isGone }: LiveMatch): boolean {
    if (awaited !== null || isGone || isOver(match)) return false;
    return this.#reachable.has(place.serverId) && !this.#deps.repository.isInDoubt(place.channelId);
  }

  #run(live: LiveMatch, since: number): void {
    if (!this.#mayRun(live)) return;
    live.countdown.run(since);
    if (live.countdown.dueAt <= this.#nextSweep) this.#soon.add(live);
  }

  /** Lets a clock run after a break, once its board shows the deadline as it now is. */
  #resume(live: LiveMatch): void {
    if (!this.#mayRun(live)) return;
    const { match, countdown } = live;
    const now = Date.now();
    const dueAt = now + countdown.leftAt(now);
    const hasDrifted = dueAt - this.#watchOf(live).shownDueAt > DRIFT_MS;
    if (hasDrifted && deadlineOf(match.game, match.clock, dueAt)) this.showAgain(live);
    else this.#run(live, now);
  }

  #tick(): void {
    const now = Date.now();
    const uptime = performance.now();
    const gapMs = Math.round(uptime - this.#lastUptime);
    this.#lastUptime = uptime;
    if (gapMs >= STALL_MS) {
      for (const live of this.#deps.repository.all()) {
        live.countdown.hold(now - gapMs);
        this.#resume(live);
      }
    }
    this.#waitForStore(now);
    if (now >= this.#nextSweep) this.#sweep(now);
    for (const live of this.#soon) {
      const { dueAt } = live.countdown;
      if (live.isGone || dueAt > this.#nextSweep) this.#soon.delete(live);
      else if (dueAt <= now) this.#ring(live, dueAt);
    }
    this.#showSome(now);
  }

  #waitForStore(now: number): void {
    const { repository } = this.#deps;
    const isRetryDue = now >= this.#nextStoreRetry;
    if (isRetryDue) this.#nextStoreRetry = now + STORE_RETRY_MS;
    for (const place of repository.placesInDoubt()) {
      const live = repository.peek(place.channelId);
      live?.countdown.hold(now);
      if (live) this.#doubted.add(live);
      if (!isRetryDue) continue;
      // A locked or full store still reads, so only a write shows that the clock may run again.
      this.#alone(place.channelId, () =>
        repository.visit(place, async ({ live: found, amend }) => {
          if (found) await amend(found, found.match);
        }),
      );
    }
    for (const live of this.#doubted) {
      const { channelId } = live.place;
      if (repository.isInDoubt(channelId) || this.#busy.has(channelId)) continue;
      this.#doubted.delete(live);
      this.#resume(live);
    }
  }

  #sweep(now: number): void {
    this.#nextSweep = now + SWEEP_MS;
    for (const live of this.#deps.repository.all()) {
      const { match, countdown, place } = live;
      if (countdown.dueAt <= this.#nextSweep) {
        this.#soon.add(live);
      } else if (live.awaited !== null) {
        if (this.#reachable.has(place.serverId)) this.#countUnseen(live, now);
      } else if (isOver(match)) {
        this.#release(live);
      } else if (countdown.leftAt(now) <= match.clock.leftMs - CHECKPOINT_MS) {
        const clock = { ...match.clock, leftMs: countdown.leftAt(now) };
        this.#attend(live, async () => (visit) => visit.amend(live, { ...match, clock }));
      }
    }
  }

  #countUnseen(live: LiveMatch, now: number): void {
    const { match } = live;
    const watch = this.#watchOf(live);
    if (!watch.hasFailed || now - watch.waitingSince < CHECKPOINT_MS) return;
    const unseenMs = match.unseenMs + now - watch.waitingSince;
    if (unseenMs >= UNSHOWABLE_MS && isOver(match)) {
      this.#release(live);
      return;
    }
    this.#attend(live, async () => async (visit) => {
      if (live.awaited === null) return;
      if (unseenMs < UNSHOWABLE_MS) {
        await visit.amend(live, { ...match, unseenMs });
        watch.waitingSince = now;
        return;
      }
      const ending = match.game
        ? actionStep(match, { type: "end", ending: "unreachable" })
        : closeLobby(match, "expired");
      this.#deps.announce(await record(this.#deps, visit, ending));
    });
  }

  #showSome(now: number): void {
    let room = BOARDS_A_TICK;
    for (const queue of [this.#toShow.urgent, this.#toShow.stale]) {
      for (const live of queue) {
        if (room === 0) return;
        const watch = this.#watchOf(live);
        if (live.isGone || watch.showAt === null) {
          queue.delete(live);
        } else if (watch.showAt <= now && this.#reachable.has(live.place.serverId)) {
          queue.delete(live);
          watch.showAt = null;
          room -= 1;
          this.#deps.announce(asItStands(live));
        }
      }
    }
  }

  #ring(live: LiveMatch, dueAt: number): void {
    const { match, place, countdown } = live;
    const phase = match.game?.phase;
    const endsCrowd = phase?.kind === "crowd" && phase.beatsLeft === 1;
    const costsSomeone =
      match.clock.kind === "deadline" || match.clock.kind === "idle" || endsCrowd;
    if (costsSomeone && !this.#hearing.hasHeardSince(place.serverId, dueAt)) return;
    this.#attend(live, async () => {
      // Thinking happens outside the queue, so that it holds up nobody's move.
      const step = await stepOnRinging(this.#deps, match);
      return async (visit) => {
        if (!countdown.isHeld) this.#deps.announce(await record(this.#deps, visit, step));
      };
    });
  }

  /** Prepares some work, then does it in the channel's queue unless a move got there first. */
  #attend(live: LiveMatch, prepare: () => Promise<(visit: Visit) => Promise<void>>): void {
    const { repository } = this.#deps;
    const { place } = live;
    const watch = this.#watchOf(live);
    if (repository.isInDoubt(place.channelId) || Date.now() < watch.pausedUntil) return;
    const seen: Match = live.match;
    this.#alone(place.channelId, async () => {
      try {
        const work = await prepare();
        await repository.visit(place, async (visit) => {
          if (live.match === seen && !live.isGone) await work(visit);
        });
      } catch (error) {
        if (!(error instanceof StoreUnavailable)) watch.pausedUntil = Date.now() + FAULT_RETRY_MS;
        throw error;
      }
    });
  }

  #release(live: LiveMatch): void {
    if (!live.isGone) this.#alone(live.match.id, () => this.#deps.repository.release(live));
  }

  /** Does `work` in the background, unless work with the same key is already under way. */
  #alone(key: string, work: () => Promise<void>): void {
    if (this.#busy.has(key)) return;
    this.#busy.add(key);
    this.#inBackground(work().finally(() => this.#busy.delete(key)));
  }

  #inBackground(work: Promise<void>): void {
    const { inFlight, log } = this.#deps;
    inFlight.add(
      work.catch((error: unknown) => {
        if (!(error instanceof StoreUnavailable)) throw error;
        log.debug({ error }, "A clock is waiting for the store");
      }),
    );
  }
}
