import { EventEmitter } from "node:events";
import { chunks } from "../../store/backend.ts";
import { StoreUnavailable, UnreadableRecord } from "../../store/errors.ts";
import { put, remove, type Slot } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import { KeyedQueue } from "../../support/keyed-queue.ts";
import type { Log } from "../../support/log.ts";
import { SECOND } from "../../support/time.ts";
import type { Place } from "../request.ts";
import type { Transition } from "./commands.ts";
import { type DeliveredBoard, isOver, type Match, matchRecord, resultRecord } from "./match.ts";
import type { Scheduler, Timer } from "./scheduler.ts";

/** Small enough that reading one batch keeps no member waiting. */
const LOAD_BATCH_SIZE = 500;
const STORE_RETRY_MS = SECOND;

/** A match in memory, from its lobby until its result has been delivered. */
export interface LiveMatch {
  readonly place: Place;
  /** As it was last saved. */
  match: Match;
  /** The last board delivered. It reaches `match.board` with the next save. */
  board: DeliveredBoard | null;
  isDeleted: boolean;
}

/** The sole right to change one channel's match, held for the length of a `withLock` call. */
export interface MatchLock {
  /** The channel's unfinished match. */
  readonly live: LiveMatch | undefined;
  /** An unconfirmed move has just turned out to be saved, so nobody has seen its board yet. */
  readonly hasUnseenMove: boolean;
  /** Saves a new revision, in one commit with whatever the transaction holds. */
  save(transition: Transition, transaction?: Transaction): Promise<LiveMatch>;
  /** Saves a change that needs no new revision. */
  amend(live: LiveMatch, changes: Partial<Match>): Promise<void>;
}

/** The store did not answer, so what it holds for this channel is unknown until it does. */
interface UnconfirmedWrite {
  place: Place;
  /** What may or may not have been saved. Null if the failed request made no new revision. */
  attempted: Transition | null;
}

interface RepositoryEvents {
  saved: [live: LiveMatch, transition: Transition];
  loaded: [live: LiveMatch];
  deleted: [live: LiveMatch];
  /** Moves cannot be saved for now. */
  unavailable: [live: LiveMatch];
  available: [live: LiveMatch];
}

/**
 * Loads and saves the matches of this process's servers. No other process writes them, so memory
 * mirrors the store, and a move costs one write and no read.
 */
export class MatchRepository extends EventEmitter<RepositoryEvents> {
  readonly #store: Store;
  readonly #log: Log;
  readonly #locks = new KeyedQueue((error) => error instanceof StoreUnavailable);
  /** The unfinished matches, by channel. */
  readonly #unfinished = new Map<string, LiveMatch>();
  /** All matches by scope id, including finished ones whose last board has not been delivered. */
  readonly #byServer = new Map<string, Set<LiveMatch>>();
  readonly #unconfirmed = new Map<string, UnconfirmedWrite>();
  readonly #unreadable = new Map<string, Place>();
  readonly #retryTimer: Timer;
  /** Set while `loadAll` runs. A channel that is used meanwhile reads its own match. */
  #loading: { alreadyRead: Set<string>; done: Promise<void> } | undefined;

  constructor({ store, log, scheduler }: { store: Store; log: Log; scheduler: Scheduler }) {
    super();
    this.#store = store;
    this.#log = log;
    this.#retryTimer = scheduler.createTimer({ onDue: () => this.#retryUnconfirmed() });
  }

  get size(): number {
    return this.#unfinished.size;
  }

  /** A channel's unfinished match as last confirmed, without waiting for its lock or the store. */
  peek(channelId: string): LiveMatch | undefined {
    return this.#unfinished.get(channelId);
  }

  /** A match that may have finished. */
  find({ scopeId, channelId }: Place, matchId: string): LiveMatch | undefined {
    const isIt = (live: LiveMatch | undefined): boolean =>
      live?.match.id === matchId && live.place.channelId === channelId;
    const unfinished = this.peek(channelId);
    return isIt(unfinished) ? unfinished : this.inServer(scopeId).find(isIt);
  }

  inServer(scopeId: string): LiveMatch[] {
    return [...(this.#byServer.get(scopeId) ?? [])];
  }

  /** Like `inServer`, but first waits for matches that are being loaded, started or confirmed. */
  async allInServer(scopeId: string): Promise<LiveMatch[]> {
    await this.#loading?.done;
    await this.#locks.settled((key) => key.startsWith(lockKey({ scopeId, channelId: "" })));
    for (const { place } of [...this.#unconfirmed.values()]) {
      if (place.scopeId !== scopeId) continue;
      await this.withLock(place, async () => {}).catch((error: unknown) => {
        if (!(error instanceof UnreadableRecord)) throw error;
      });
    }
    return this.inServer(scopeId);
  }

  unreadableIn(scopeId: string): Place[] {
    return [...this.#unreadable.values()].filter((place) => place.scopeId === scopeId);
  }

  /** Also true while any of the server's matches is loading, unreadable or unconfirmed. */
  isPackInUse(scopeId: string, packId: string): boolean {
    const usesPack = ({ match }: LiveMatch): boolean => {
      const { source } = match.config;
      return !isOver(match) && source.kind === "pack" && source.pack.id === packId;
    };
    return (
      this.#loading !== undefined ||
      this.unreadableIn(scopeId).length > 0 ||
      [...this.#unconfirmed.values()].some(({ place }) => place.scopeId === scopeId) ||
      this.inServer(scopeId).some(usesPack)
    );
  }

  /** Loads the stored matches of the servers that `isOurs` picks, once `after` has resolved. */
  loadAll(isOurs: (scopeId: string) => boolean, after?: Promise<unknown>): Promise<void> {
    const alreadyRead = new Set<string>();
    const done = Promise.resolve(after)
      .then(() => this.#loadAll(isOurs, alreadyRead))
      .finally(() => {
        this.#loading = undefined;
      });
    this.#loading = { alreadyRead, done };
    return done;
  }

  /** Runs `work` once the channel's earlier work is done, with its match as the store holds it. */
  withLock<T>(place: Place, work: (lock: MatchLock) => Promise<T>): Promise<T> {
    const { channelId } = place;
    return this.#locks.run(lockKey(place), async () => {
      const wasUnconfirmed = this.#unconfirmed.has(channelId);
      try {
        const isKnown = this.#unfinished.has(channelId) && !wasUnconfirmed;
        const hasUnseenMove = !isKnown && (await this.#reload(place));
        return await work({
          live: this.peek(channelId),
          hasUnseenMove,
          save: (transition, transaction) => this.#save(place, transition, transaction),
          amend: (live, changes) => this.#amend(live, changes),
        });
      } catch (error) {
        const wasKnown = this.#unfinished.has(channelId) && !this.#unconfirmed.has(channelId);
        if (error instanceof StoreUnavailable && wasKnown) this.#markUnconfirmed(place, null);
        throw error;
      } finally {
        const live = wasUnconfirmed && !this.#unconfirmed.has(channelId) && this.peek(channelId);
        if (live) this.emit("available", live);
      }
    });
  }

  /** Deletes a channel's unfinished match, even one that cannot be read. */
  deleteUnfinished(place: Place): Promise<void> {
    return this.#locks.run(lockKey(place), async () => {
      await this.#store.commit([remove(unfinishedSlot(place))]);
      this.#markKnown(place);
      this.#drop(this.peek(place.channelId));
    });
  }

  deleteFinished(live: LiveMatch): Promise<void> {
    return this.#locks.run(lockKey(live.place), async () => {
      if (live.isDeleted) return;
      await this.#store.commit([remove(slotOf(live.place, live.match))]);
      this.#drop(live);
    });
  }

  async #loadAll(isOurs: (scopeId: string) => boolean, alreadyRead: Set<string>): Promise<void> {
    for (const record of [resultRecord, matchRecord]) {
      const all = await this.#store.list({ kind: record.kind });
      const ours = all.filter(({ scopeId }) => isOurs(scopeId));
      for (const keys of chunks(ours, LOAD_BATCH_SIZE)) {
        const slots = keys.map(({ scopeId, parts }) => record.at(scopeId, ...parts));
        const matches = await this.#store.readMany(slots);
        for (const [index, { scopeId, parts }] of keys.entries()) {
          const [channelId = "", matchId = ""] = parts;
          const place = { scopeId, channelId };
          const match = matches[index];
          const isKnown =
            record === matchRecord ? alreadyRead.has(channelId) : this.find(place, matchId);
          if (!match || isKnown) continue;
          if (match instanceof UnreadableRecord) {
            this.#log.error({ error: match }, "A channel's game cannot be read, and has been kept");
            if (record === matchRecord) this.#unreadable.set(channelId, place);
          } else {
            this.emit("loaded", this.#remember(place, match));
          }
        }
      }
    }
  }

  async #save(place: Place, transition: Transition, transaction?: Transaction): Promise<LiveMatch> {
    const { match } = transition;
    const changes = [put(slotOf(place, match), match)];
    if (isOver(match)) changes.push(remove(unfinishedSlot(place)));
    try {
      transaction?.add(changes);
      await (transaction ? transaction.commit() : this.#store.commit(changes));
    } catch (error) {
      this.#markUnconfirmed(place, transition);
      throw error;
    }
    const live = this.#remember(place, match);
    this.emit("saved", live, transition);
    return live;
  }

  async #amend(live: LiveMatch, changes: Partial<Match>): Promise<void> {
    if (live.isDeleted) return;
    const match = { ...live.match, ...changes, board: live.board };
    await this.#store.commit([put(slotOf(live.place, match), match)]);
    live.match = match;
  }

  /** Reads a channel's match afresh. True if it holds a move that nobody has been shown. */
  async #reload(place: Place): Promise<boolean> {
    const attempted = this.#unconfirmed.get(place.channelId)?.attempted;
    const stored = await this.#read(place);
    const before = this.peek(place.channelId);
    this.#markKnown(place);
    if (isSameRevision(stored, before?.match)) return false;

    const wasSaved =
      attempted && (isOver(attempted.match) ? !stored : isSameRevision(stored, attempted.match));
    if (wasSaved) {
      this.emit("saved", this.#remember(place, attempted.match), attempted);
      return attempted.display === undefined;
    }
    if (stored) this.emit("loaded", this.#remember(place, stored));
    else this.#drop(before);
    return false;
  }

  async #read(place: Place): Promise<Match | undefined> {
    try {
      return await this.#store.read(unfinishedSlot(place));
    } catch (error) {
      if (error instanceof UnreadableRecord) {
        this.#markKnown(place);
        this.#drop(this.peek(place.channelId));
        this.#unreadable.set(place.channelId, place);
      }
      throw error;
    }
  }

  #markUnconfirmed(place: Place, attempted: Transition | null): void {
    this.#unconfirmed.set(place.channelId, { place, attempted });
    if (!this.#retryTimer.isSet) this.#retryTimer.set(0);
    const live = this.peek(place.channelId);
    if (live) this.emit("unavailable", live);
  }

  async #retryUnconfirmed(): Promise<void> {
    this.#retryTimer.set(STORE_RETRY_MS);
    // A locked or full store still reads, so only a write shows that it takes moves again.
    const retries = [...this.#unconfirmed.values()].map(({ place }) =>
      this.withLock(place, async ({ live, amend }) => live && amend(live, {})).catch(
        (error: unknown) => this.#log.debug({ error }, "A match is waiting for the store"),
      ),
    );
    await Promise.all(retries);
    if (this.#unconfirmed.size === 0) this.#retryTimer.clear();
  }

  #markKnown({ channelId }: Place): void {
    this.#loading?.alreadyRead.add(channelId);
    this.#unconfirmed.delete(channelId);
    this.#unreadable.delete(channelId);
  }

  #remember(place: Place, match: Match): LiveMatch {
    const { scopeId, channelId } = place;
    const before = this.peek(channelId);
    if (before?.match.id === match.id) {
      before.match = match;
      if (isOver(match)) this.#unfinished.delete(channelId);
      return before;
    }
    const live = { place, match, board: match.board, isDeleted: false };
    if (!isOver(match)) {
      this.#drop(before);
      this.#unfinished.set(channelId, live);
    }
    this.#byServer.set(scopeId, (this.#byServer.get(scopeId) ?? new Set()).add(live));
    return live;
  }

  #drop(live: LiveMatch | undefined): void {
    if (!live) return;
    const { scopeId, channelId } = live.place;
    live.isDeleted = true;
    if (this.peek(channelId) === live) this.#unfinished.delete(channelId);
    const others = this.#byServer.get(scopeId);
    others?.delete(live);
    if (others?.size === 0) this.#byServer.delete(scopeId);
    this.emit("deleted", live);
  }
}

function lockKey({ scopeId, channelId }: Place): string {
  return `${scopeId}:${channelId}`;
}

function unfinishedSlot({ scopeId, channelId }: Place): Slot<Match> {
  return matchRecord.at(scopeId, channelId);
}

/** A finished match moves to a record of its own, which frees the channel for the next. */
function slotOf(place: Place, match: Match): Slot<Match> {
  return isOver(match)
    ? resultRecord.at(place.scopeId, place.channelId, match.id)
    : unfinishedSlot(place);
}

function isSameRevision(one: Match | undefined, other: Match | undefined): boolean {
  return one !== undefined && one.id === other?.id && one.revision === other.revision;
}
