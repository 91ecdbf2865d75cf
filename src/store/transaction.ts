import { KeyedQueue } from "../support/keyed-queue.ts";
import { StoreUnavailable } from "./errors.ts";
import type { Change } from "./record.ts";
import type { Store, StoreOptions } from "./store.ts";

/**
 * Changes to one server's shared records, made under that server's lock. They are saved together or
 * not at all, and reads do not see them until then.
 */
class Transaction {
  readonly scopeId: string;
  readonly #store: Store;
  #changes: readonly Change[] = [];

  constructor(store: Store, scopeId: string) {
    this.#store = store;
    this.scopeId = scopeId;
  }

  add(changes: readonly Change[]): void {
    this.#changes = [...this.#changes, ...changes];
  }

  /** Only for work that needs the commit's outcome. Otherwise `Transactions.run` commits. */
  commit(options?: StoreOptions): Promise<void> {
    const changes = this.#changes;
    this.#changes = [];
    return this.#store.commit(changes, options);
  }
}

export type { Transaction };

/** Runs each server's transactions one at a time. Take a match's lock first, never inside one. */
export class Transactions {
  readonly #store: Store;
  readonly #queue = new KeyedQueue((error) => error instanceof StoreUnavailable);

  constructor(store: Store) {
    this.#store = store;
  }

  /** Commits what `work` has added, unless it throws. */
  run<T>(scopeId: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.#queue.run(scopeId, async () => {
      const transaction = new Transaction(this.#store, scopeId);
      const result = await work(transaction);
      await transaction.commit();
      return result;
    });
  }
}
