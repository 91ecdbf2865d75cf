import { EventEmitter } from "node:events";
import { z } from "zod";
import { UnreadableRecord } from "../store/errors.ts";
import { defineRecord, put, remove, type Slot } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Transactions } from "../store/transaction.ts";
import { secureSeed } from "../support/secrets.ts";
import { DAY, MINUTE } from "../support/time.ts";
import type { Place } from "./request.ts";

const EXPIRES_AFTER_MS = DAY;
/** A link is used every minute while it is watched, which is not worth a write each time. */
const SAVE_USE_AFTER_MS = 10 * MINUTE;

const linkSchema = z.object({
  secret: z.string(),
  /** The channel that holds this one, if it is a thread. */
  parentId: z.string().nullable(),
  usedAt: z.number(),
});
type StoredLink = z.infer<typeof linkSchema>;

const linkRecord = defineRecord({ kind: "screen", version: 1, schema: linkSchema });

interface Link extends StoredLink {
  place: Place;
  savedAt: number;
}

interface Dependencies {
  store: Store;
  transactions: Transactions;
}

/** The links that `/wof screen` gives out. A channel has one at most. */
export class ScreenLinks extends EventEmitter<{ removed: [place: Place] }> {
  readonly #deps: Dependencies;
  /** A link must not name its channel, so it can only be looked up here. */
  readonly #bySecret = new Map<string, Link>();

  constructor(deps: Dependencies) {
    super();
    this.#deps = deps;
  }

  /** Reads the stored links of the servers that `isOurs` picks. */
  async load(isOurs: (scopeId: string) => boolean): Promise<void> {
    const { store } = this.#deps;
    const places = (await store.list({ kind: linkRecord.kind }))
      .filter(({ scopeId }) => isOurs(scopeId))
      .map(({ scopeId, parts: [channelId = ""] }) => ({ scopeId, channelId }));
    const stored = await store.readMany(places.map(slotOf));
    for (const [index, place] of places.entries()) {
      const link = stored[index];
      if (!link || link instanceof UnreadableRecord) continue;
      this.#bySecret.set(link.secret, { ...link, place, savedAt: link.usedAt });
    }
  }

  /** The secret of a channel's link, which is made if it has none that still works. */
  secretFor(place: Place, parentId: string | null): Promise<string> {
    return this.#deps.transactions.run(place.scopeId, async (transaction) => {
      const [old] = this.#links((link) => link.place.channelId === place.channelId);
      const secret = old && !isExpired(old) ? old.secret : secureSeed();
      const stored = { secret, parentId, usedAt: Date.now() };
      transaction.add([put(slotOf(place), stored)]);
      await transaction.commit();
      if (old && old.secret !== secret) this.#drop(old);
      this.#bySecret.set(secret, { ...stored, place, savedAt: stored.usedAt });
      return secret;
    });
  }

  /** Undefined if the link is unknown, revoked or expired. */
  placeOf(secret: string): Place | undefined {
    const link = this.#bySecret.get(secret);
    return link && !isExpired(link) ? link.place : undefined;
  }

  async markUsed(secret: string): Promise<void> {
    const link = this.#bySecret.get(secret);
    if (!link) return;
    const { place, parentId } = link;
    link.usedAt = Date.now();
    if (link.usedAt - link.savedAt < SAVE_USE_AFTER_MS) return;
    link.savedAt = link.usedAt;
    await this.#deps.transactions.run(place.scopeId, async (transaction) => {
      const stored = { secret, parentId, usedAt: link.usedAt };
      if (this.#bySecret.has(secret)) transaction.add([put(slotOf(place), stored)]);
    });
  }

  revoke(place: Place): Promise<void> {
    return this.#deps.transactions.run(place.scopeId, async (transaction) => {
      // With the screen switched off, a link is stored but has not been loaded.
      const [stored] = await this.#deps.store.readMany([slotOf(place)]);
      if (stored) transaction.add([remove(slotOf(place))]);
      await transaction.commit();
      for (const link of this.#links((it) => it.place.channelId === place.channelId)) {
        this.#drop(link);
      }
    });
  }

  async deleteExpired(): Promise<void> {
    for (const link of this.#links(isExpired)) {
      if (this.#bySecret.has(link.secret)) await this.revoke(link.place);
    }
  }

  /** Deletes a channel's link, and those of its threads. */
  async forgetChannel(place: Place): Promise<void> {
    const inThreads = this.#links(({ parentId }) => parentId === place.channelId);
    for (const each of [place, ...inThreads.map((link) => link.place)]) await this.revoke(each);
  }

  /** The records go with the rest of the server's. */
  forgetServer(scopeId: string): void {
    for (const link of this.#links(({ place }) => place.scopeId === scopeId)) this.#drop(link);
  }

  #links(isWanted: (link: Link) => boolean): Link[] {
    return [...this.#bySecret.values()].filter(isWanted);
  }

  #drop({ secret, place }: Link): void {
    this.#bySecret.delete(secret);
    this.emit("removed", place);
  }
}

function slotOf({ scopeId, channelId }: Place): Slot<StoredLink> {
  return linkRecord.at(scopeId, channelId);
}

function isExpired({ usedAt }: StoredLink): boolean {
  return Date.now() - usedAt > EXPIRES_AFTER_MS;
}
