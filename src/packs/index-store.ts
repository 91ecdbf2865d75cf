import type { Language } from "../engine/vocabulary.ts";
import { readLeniently } from "../store/lenient.ts";
import { type Change, put } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Transaction, Transactions } from "../store/transaction.ts";
import { KeyedQueue } from "../support/keyed-queue.ts";
import type { Log } from "../support/log.ts";
import { SECOND } from "../support/time.ts";
import type { Contents } from "./contents.ts";
import { checkLimits, EMPTY_INDEX, type Listing, listingOf } from "./pack-index.ts";
import { type PackIndex, packIndexRecord } from "./records.ts";

/** A pack of 10 MB takes longer to write than a move does. */
const UPLOAD_DEADLINE_MS = 30 * SECOND;

/** Who is asking. Only a member with Manage Server can see hidden packs and wheels. */
export interface Requester {
  scopeId: string;
  isManager: boolean;
}

export interface Dependencies {
  store: Store;
  log: Log;
  transactions: Transactions;
  contents: Contents;
  settings: { languageOf(scopeId: string): Promise<Language> };
  isPackInUse(scopeId: string, packId: string): boolean;
}

/** Reads and writes each server's pack index, together with the content that it lists. */
export class IndexStore {
  readonly #deps: Dependencies;
  readonly #changes = new KeyedQueue();

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  async read(scopeId: string): Promise<PackIndex> {
    return (await this.#deps.store.read(packIndexRecord.at(scopeId))) ?? EMPTY_INDEX;
  }

  /** An unreadable index counts as empty, so that the bundled packs can still be played. */
  async readLeniently(scopeId: string): Promise<PackIndex> {
    return (await readLeniently(this.#deps, packIndexRecord.at(scopeId))) ?? EMPTY_INDEX;
  }

  /** What the requester can see of `packIndex`, or else of the stored index. */
  async listing({ scopeId, isManager }: Requester, packIndex?: PackIndex): Promise<Listing> {
    const language = await this.#deps.settings.languageOf(scopeId);
    return listingOf(packIndex ?? (await this.read(scopeId)), language, isManager);
  }

  /** Admins' changes wait for each other here, so that games wait only for the commit. */
  oneAtATime<T>(scopeId: string, change: () => Promise<T>): Promise<T> {
    return this.#changes.run(scopeId, change);
  }

  /** Commits the updated index with the `added` content, and deletes content that is now unused. */
  update(
    scopeId: string,
    change: (packIndex: PackIndex, transaction: Transaction) => PackIndex | Promise<PackIndex>,
    added: readonly Change[] = [],
  ): Promise<void> {
    const { transactions, contents, isPackInUse } = this.#deps;
    return transactions.run(scopeId, async (transaction) => {
      const packIndex = await change(await this.read(scopeId), transaction);
      // The same content can be listed under another name. A game keeps its own copy of a wheel.
      const unlisted = packIndex.retired.filter(
        ({ id }) => !packIndex.items.some((item) => item.id === id),
      );
      const retired = unlisted.filter(
        ({ kind, id }) => kind === "puzzles" && isPackInUse(scopeId, id),
      );
      const erased = unlisted
        .filter((item) => !retired.includes(item))
        .flatMap((item) => contents.erase(scopeId, item));
      const updated = { ...packIndex, retired };
      if (added.length > 0) checkLimits(updated);
      transaction.add([...added, ...erased, put(packIndexRecord.at(scopeId), updated)]);
      await transaction.commit(added.length > 0 ? { deadlineMs: UPLOAD_DEADLINE_MS } : {});
    });
  }
}
