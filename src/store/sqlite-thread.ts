import { Background } from "../support/background.ts";
import { Locked } from "./backend.ts";
import type { SqliteFile } from "./sqlite-database.ts";
import {
  type Batch,
  isFailure,
  type Outcomes,
  type Query,
  type QueryResults,
  type Write,
} from "./sqlite-messages.ts";

/** A commit costs several times what one record in it does, so crowded writes wait for company. */
const GATHER_MS = 5;
const ENOUGH_WRITES = 16;

interface Waiting<Request> {
  request: Request;
  resolve(outcome: unknown): void;
  reject(error: unknown): void;
}

/**
 * The main thread's end of the SQLite thread. One batch is out at a time, and whatever is asked
 * meanwhile goes in the next: the busier the bot, the more writes share a message and a commit.
 */
export class SqliteThread {
  readonly #file: SqliteFile;
  readonly #background = new Background<Batch, Outcomes>("src/store/sqlite-worker.js");
  readonly #writes: Waiting<Write>[] = [];
  readonly #queries: Waiting<Query>[] = [];
  #busy = false;
  #closed = false;
  /** Whether writes overlapped in the last batch. A lone writer is never kept waiting. */
  #crowded = false;
  #gathering: NodeJS.Timeout | undefined;

  constructor(file: SqliteFile) {
    this.#file = file;
  }

  /** Resolves to the number of rows removed. */
  write(entries: Write): Promise<number> {
    return this.#enqueue(this.#writes, entries) as Promise<number>;
  }

  query<Asked extends Query>(query: Asked): Promise<QueryResults[Asked["type"]]> {
    return this.#enqueue(this.#queries, query) as Promise<QueryResults[Asked["type"]]>;
  }

  async close(): Promise<void> {
    const last = this.query({ type: "close" });
    this.#closed = true;
    // A file that never opened has nothing to close.
    await last.catch(() => {});
    await this.#background.stop();
  }

  #enqueue<Request>(queue: Waiting<Request>[], request: Request): Promise<unknown> {
    if (this.#closed) return Promise.reject(new Error("The database is closed."));
    return new Promise((resolve, reject) => {
      queue.push({ request, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#busy) return;
    if (this.#queries.length > 0 || this.#writes.length >= (this.#crowded ? ENOUGH_WRITES : 1)) {
      this.#busy = true;
      clearTimeout(this.#gathering);
      setImmediate(() => this.#send());
    } else if (this.#writes.length > 0) {
      this.#gathering ??= setTimeout(() => this.#send(), GATHER_MS);
    }
  }

  async #send(): Promise<void> {
    this.#busy = true;
    this.#gathering = undefined;
    const writes = this.#writes.splice(0);
    const queries = this.#queries.splice(0);
    const waiting = [...writes, ...queries];
    try {
      const outcomes = await this.#background.ask({
        file: this.#file,
        writes: writes.map(({ request }) => request),
        queries: queries.map(({ request }) => request),
      });
      for (const [index, { resolve, reject }] of waiting.entries()) {
        const outcome = outcomes[index];
        if (!isFailure(outcome)) resolve(outcome);
        else reject(outcome.locked ? new Locked(outcome.failure) : new Error(outcome.failure));
      }
    } catch (error) {
      for (const { reject } of waiting) reject(error);
    }
    if (writes.length > 0) this.#crowded = writes.length + this.#writes.length > 1;
    this.#busy = false;
    this.#schedule();
  }
}
