import type { GameEvent } from "../../engine/actions.ts";
import { chunks } from "../../store/backend.ts";
import { StoreUnavailable, UnreadableRecord } from "../../store/errors.ts";
import { type Change, put, remove, type Slot } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import { KeyedQueue } from "../../support/keyed-queue.ts";
import type { Log } from "../../support/log.ts";
import type { Place } from "../request.ts";
import { Countdown } from "./clock.ts";
import { type Board, changed, isOver, type Match, matchRecord, resultRecord } from "./match.ts";
import type { Step } from "./reduce.ts";

/** A table in this process's care, from its lobby until its last board has been shown. */
export interface LiveMatch {
  readonly place: Place;
  match: Match;
  /** Newer than the table's own, which learns of it at the next save. */
  board: Board | null;
  countdown: Countdown;
  /** The revision that has to be shown before the clock may run, if any has. */
  awaited: number | null;
  /** It has been deleted, and needs no more showing or timing. */
  isGone: boolean;
}

/** A change that has been saved, and can now be announced. */
export interface Update {
  readonly live: LiveMatch;
  readonly match: Match;
  readonly events: readonly GameEvent[];
  readonly showing?: Step["showing"];
}

/** An update in which nothing happened. */
export function asItStands(live: LiveMatch): Update {
  return { live, match: live.match, events: [] };
}

/** One task's turn in a channel's queue, which is the sole right to change its table. */
export interface Visit {
  readonly place: Place;
  readonly live: LiveMatch | undefined;
  /** An unconfirmed move has just turned out to be kept, so nobody has seen this board yet. */
  readonly isUnseen: boolean;
  /** Saves a new revision, in one commit with whatever the transaction holds. */
  save(step: Step, transaction?: Transaction): Promise<Update>;
  /** Saves a change that no board shows, keeping the revision. */
  amend(live: LiveMatch, match: Match): Promise<void>;
}

/** The store failed, so what it holds for this channel is unknown until it answers again. */
interface Doubt {
  place: Place;
  /** The write that may or may not have been kept. */
  attempted: Step | null;
}

/** Small enough that reading one keeps no member waiting. */
const RECOVERY_CHUNK = 500;

interface Dependencies {
  store: Store;
  log: Log;
  announce(update: Update): void;
  /** A table has been saved or loaded, and its clock is held. */
  onChange(live: LiveMatch): void;
  /** A table has come from the store, so what its channel is showing is unknown. */
  onLoad(live: LiveMatch): void;
}

/**
 * Every table of this process's servers, with one queue for each channel. Only this process writes
 * them, so memory mirrors the store and a move costs one write and no read.
 */
export class MatchRepository {
  readonly #deps: Dependencies;
  readonly #queue = new KeyedQueue((error) => error instanceof StoreUnavailable);
  /** The unfinished tables, by channel. */
  readonly #playing = new Map<string, LiveMatch>();
  /** Those, and the finished ones that have yet to be shown. */
  readonly #byServer = new Map<string, Set<LiveMatch>>();
  readonly #doubts = new Map<string, Doubt>();
  readonly #unreadable = new Map<string, Place>();
  /** Until every table is loaded: the channels that have meanwhile been read for themselves. */
  #recovery: { seen: Set<string>; done: Promise<void> } | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  get size(): number {
    return this.#playing.size;
  }

  /**
   * Loads the stored tables, `after` something more urgent. Channels are served meanwhile, each
   * reading its own if it must.
   */
  recover(
    isOurs: (serverId: string) => boolean,
    after: Promise<unknown> = Promise.resolve(),
  ): Promise<void> {
    const seen = new Set<string>();
    const done = after
      .then(() => this.#recover(isOurs, seen))
      .finally(() => {
        this.#recovery = undefined;
      });
    this.#recovery = { seen, done };
    return done;
  }

  inServer(serverId: string): LiveMatch[] {
    return [...(this.#byServer.get(serverId) ?? [])];
  }

  *all(): Generator<LiveMatch> {
    for (const tables of this.#byServer.values()) yield* tables;
  }

  /** The channels of a server whose tables are unknown: in doubt, or unreadable. */
  unknownIn(serverId: string): Place[] {
    const places = [...this.placesInDoubt(), ...this.#unreadable.values()];
    return places.filter((place) => place.serverId === serverId);
  }

  /** Waits until all of a server's tables are known, including any that is being started. */
  async settled(serverId: string): Promise<void> {
    await this.#recovery?.done;
    await this.#queue.settled((key) => key.startsWith(queueOf({ serverId, channelId: "" })));
  }

  /** The last confirmed state of a channel, without waiting for its queue or the store. */
  peek(channelId: string): LiveMatch | undefined {
    return this.#playing.get(channelId);
  }

  isInDoubt(channelId: string): boolean {
    return this.#doubts.has(channelId);
  }

  placesInDoubt(): Place[] {
    return [...this.#doubts.values()].map(({ place }) => place);
  }

  isPackInUse(serverId: string, packId: string): boolean {
    const isUsing = ({ match }: LiveMatch): boolean => {
      const { source } = match.plan;
      return !isOver(match) && source.kind === "pack" && source.pack.id === packId;
    };
    const isAnyUnknown = this.#recovery !== undefined || this.unknownIn(serverId).length > 0;
    return isAnyUnknown || this.inServer(serverId).some(isUsing);
  }

  /** Runs `work` in the channel's queue, with its table as the store holds it. */
  visit<T>(place: Place, work: (visit: Visit) => Promise<T>): Promise<T> {
    const { channelId } = place;
    return this.#queue.run(queueOf(place), async () => {
      try {
        const isKnown = this.#playing.has(channelId) && !this.isInDoubt(channelId);
        const isUnseen = !isKnown && (await this.#load(place));
        return await work({
          place,
          live: this.peek(channelId),
          isUnseen,
          save: (step, transaction) => this.#save(place, step, transaction),
          amend: (live, match) => this.#amend(live, match),
        });
      } catch (error) {
        const isNewDoubt = this.#playing.has(channelId) && !this.isInDoubt(channelId);
        if (error instanceof StoreUnavailable && isNewDoubt) {
          this.#doubts.set(channelId, { place, attempted: null });
        }
        throw error;
      }
    });
  }

  /** Deletes a channel's unfinished table, readable or not, with no announcement. */
  discard(place: Place): Promise<void> {
    return this.#queue.run(queueOf(place), async () => {
      await this.#deps.store.commit([remove(slotAt(place))]);
      this.#markKnown(place);
      this.#drop(this.peek(place.channelId));
    });
  }

  /** Deletes a finished table, which has been shown or never will be. */
  release(live: LiveMatch): Promise<void> {
    return this.#queue.run(queueOf(live.place), async () => {
      await this.#deps.store.commit([remove(resultAt(live.place, live.match))]);
      this.#drop(live);
    });
  }

  async #recover(isOurs: (serverId: string) => boolean, seen: ReadonlySet<string>): Promise<void> {
    const { store, log, onLoad } = this.#deps;
    for (const record of [resultRecord, matchRecord]) {
      const all = (await store.list({ kind: record.kind })).filter((key) => isOurs(key.serverId));
      for (const keys of chunks(all, RECOVERY_CHUNK)) {
        const slots = keys.map(({ serverId, parts }) => record.at(serverId, ...parts));
        const tables = await store.readMany(slots);
        for (const [index, { serverId, parts }] of keys.entries()) {
          const place = { serverId, channelId: parts[0] ?? "" };
          const match = tables[index];
          const isKnown =
            record === matchRecord
              ? seen.has(place.channelId)
              : this.inServer(serverId).some((it) => it.match.id === parts[1]);
          if (!match || isKnown) continue;
          if (match instanceof UnreadableRecord) {
            log.error({ error: match }, "A channel's game cannot be read, and has been kept");
            if (record === matchRecord) this.#unreadable.set(place.channelId, place);
          } else {
            onLoad(this.#keep(place, match, undefined));
          }
        }
      }
    }
  }

  async #save(place: Place, step: Step, transaction: Transaction | undefined): Promise<Update> {
    const changes = changesToStore(place, step.match);
    if (isOver(step.match)) changes.push(remove(slotAt(place)));
    try {
      transaction?.add(changes);
      await (transaction ? transaction.commit() : this.#deps.store.commit(changes));
    } catch (error) {
      this.#doubts.set(place.channelId, { place, attempted: step });
      throw error;
    }
    return this.#apply(place, step);
  }

  async #amend(live: LiveMatch, amended: Match): Promise<void> {
    if (live.isGone) return;
    const match = changed(amended, { board: live.board });
    await this.#deps.store.commit(changesToStore(live.place, match));
    live.match = match;
  }

  #apply(place: Place, { match, events, showing }: Step): Update {
    return { live: this.#keep(place, match, showing), match, events, showing };
  }

  #keep(place: Place, match: Match, showing: Step["showing"]): LiveMatch {
    const { serverId, channelId } = place;
    const before = this.peek(channelId);
    const isSameGame = before?.match.id === match.id;
    if (!isSameGame && !isOver(match)) this.#drop(before);
    const countdown = new Countdown(match.clock.leftMs);
    const live: LiveMatch = isSameGame
      ? before
      : { place, match, countdown, board: match.board, awaited: null, isGone: false };
    live.match = match;
    live.countdown = countdown;
    if (showing === undefined) live.awaited = match.revision;

    if (!isOver(match)) this.#playing.set(channelId, live);
    else if (isSameGame) this.#playing.delete(channelId);
    if (!isSameGame) {
      this.#byServer.set(serverId, (this.#byServer.get(serverId) ?? new Set()).add(live));
    }
    this.#deps.onChange(live);
    return live;
  }

  /** Reads a channel afresh. True if it holds a move that has not been announced until now. */
  async #load(place: Place): Promise<boolean> {
    const attempted = this.#doubts.get(place.channelId)?.attempted;
    const match = await this.#read(place);
    const before = this.peek(place.channelId);
    this.#markKnown(place);
    if (isSameRevision(match, before?.match)) return false;

    const wasKept =
      attempted && (isOver(attempted.match) ? !match : isSameRevision(match, attempted.match));
    if (wasKept) this.#deps.announce(this.#apply(place, attempted));
    else if (match) this.#deps.onLoad(this.#keep(place, match, undefined));
    else this.#drop(before);
    return wasKept === true && attempted.showing === undefined;
  }

  async #read(place: Place): Promise<Match | undefined> {
    try {
      return await this.#deps.store.read(slotAt(place));
    } catch (error) {
      if (error instanceof UnreadableRecord) {
        this.#markKnown(place);
        this.#drop(this.peek(place.channelId));
        this.#unreadable.set(place.channelId, place);
      }
      throw error;
    }
  }

  #markKnown({ channelId }: Place): void {
    this.#recovery?.seen.add(channelId);
    this.#doubts.delete(channelId);
    this.#unreadable.delete(channelId);
  }

  #drop(live: LiveMatch | undefined): void {
    if (!live) return;
    const { serverId, channelId } = live.place;
    live.isGone = true;
    if (this.peek(channelId) === live) this.#playing.delete(channelId);
    const others = this.#byServer.get(serverId);
    others?.delete(live);
    if (others?.size === 0) this.#byServer.delete(serverId);
  }
}

function queueOf({ serverId, channelId }: Place): string {
  return `${serverId}:${channelId}`;
}

function changesToStore(place: Place, match: Match): Change[] {
  return [put(isOver(match) ? resultAt(place, match) : slotAt(place), match)];
}

function slotAt({ serverId, channelId }: Place): Slot<Match> {
  return matchRecord.at(serverId, channelId);
}

function resultAt({ serverId, channelId }: Place, { id }: Match): Slot<Match> {
  return resultRecord.at(serverId, channelId, id);
}

function isSameRevision(one: Match | undefined, other: Match | undefined): boolean {
  return one !== undefined && one.id === other?.id && one.revision === other.revision;
}
