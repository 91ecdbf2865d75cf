import type { Keyv } from "keyv";
import { messageOf } from "../support/error-message.ts";
import { waitAtMost, withTimeout } from "../support/timeout.ts";
import { allKeys, type Backend, chunks, LOCK_WAIT_MS, Locked } from "./backend.ts";
import { StoreUnavailable, UnreadableRecord } from "./errors.ts";
import { escapeSegment, PROBE_KEY, type RecordKey, splitKey } from "./keys.ts";
import { strictKeyv, UnstorableValue } from "./keyv.ts";
import { type Change, decode, type Slot } from "./record.ts";

/** Leaves time to tell a member of a failure within Discord's 3 seconds. */
export const DEFAULT_DEADLINE_MS = 2400;
const CHUNK_SIZE = 500;
const CHUNKS_IN_FLIGHT = 3;
const MAX_PROBE_SIZE = 65_536;

export interface StoreOptions {
  deadlineMs?: number;
}

/**
 * Versioned records in keyv. Every call ends within its deadline, with its result or with
 * `StoreUnavailable`, and calls on one key take effect after the writes made before them.
 */
export class Store {
  readonly #backend: Backend;
  readonly #keyv: Keyv<unknown>;
  readonly #deadlineMs: number;
  /** Each key's latest write, until the backend has settled it. */
  readonly #writing = new Map<string, Promise<void>>();
  /** Calls that have passed their deadline and have not finished. */
  #overdue = 0;
  /** The size of the last write that failed, until the health check succeeds with one as large. */
  #failedWriteSize: number | undefined;
  #checking: Promise<boolean> | undefined;
  #closing: Promise<void> | undefined;

  constructor(backend: Backend, options: StoreOptions = {}) {
    this.#backend = backend;
    this.#keyv = strictKeyv(backend);
    this.#deadlineMs = options.deadlineMs ?? DEFAULT_DEADLINE_MS;
  }

  /** Undefined means that there is no such record. Throws `UnreadableRecord` for a bad one. */
  async read<T>(slot: Slot<T>): Promise<T | undefined> {
    const [record] = await this.readMany([slot]);
    if (record instanceof UnreadableRecord) throw record;
    return record;
  }

  /** The deadline is on each chunk, not on the whole. */
  async readMany<T>(slots: readonly Slot<T>[]): Promise<(T | undefined | UnreadableRecord)[]> {
    const records: (T | undefined | UnreadableRecord)[] = [];
    const pieces = [...chunks(slots, CHUNK_SIZE)];
    const fetches: Promise<unknown[]>[] = [];
    for (const [number, chunk] of pieces.entries()) {
      // The backend finds the next chunks while this thread is busy with one.
      for (const ahead of pieces.slice(number + fetches.length, number + CHUNKS_IN_FLIGHT)) {
        const fetch = this.#fetch(ahead);
        fetch.catch(() => {});
        fetches.push(fetch);
      }
      const found = (await fetches.shift()) ?? [];
      for (const [index, slot] of chunk.entries()) {
        records.push(found[index] === undefined ? undefined : decode(slot, found[index]));
      }
    }
    return records;
  }

  /** Makes all of the changes or none. They are durable when this resolves. */
  commit(changes: readonly Change[], options?: StoreOptions): Promise<void> {
    if (changes.length === 0) return Promise.resolve();
    const deadlineMs = options?.deadlineMs ?? this.#deadlineMs;
    return this.#commit(changes, deadlineMs, deadlineMs - 3 * LOCK_WAIT_MS);
  }

  /** Keys only, in no set order. The deadline is on each page, not on the whole. */
  async list({ scopeId, kind }: { scopeId?: string; kind?: string }): Promise<RecordKey[]> {
    const server = scopeId === undefined ? "" : escapeSegment(scopeId);
    const rest = kind === undefined ? ":" : `:${escapeSegment(kind)}`;
    const match =
      scopeId === undefined ? { prefix: "", infix: rest } : { prefix: server + rest, infix: "" };
    const keys = await allKeys((cursor) =>
      this.#run(this.#deadlineMs, () => this.#backend.keys(match, cursor).catch(unavailable)),
    );
    return keys
      .map(splitKey)
      .filter((record): record is RecordKey => !!record && record.kind === (kind ?? record.kind));
  }

  async scopeIds(): Promise<string[]> {
    const records = await this.list({});
    return [...new Set(records.map((record) => record.scopeId))];
  }

  /** A large server takes several commits. If one fails, calling this again finishes the job. */
  async removeServer(scopeId: string): Promise<void> {
    const pending = [...this.#writing.keys()].filter((key) => splitKey(key)?.scopeId === scopeId);
    const stored = await this.list({ scopeId });
    for (const keys of chunks([...pending, ...stored.map(({ key }) => key)], CHUNK_SIZE)) {
      await this.commit(keys.map((key) => ({ key, value: undefined })));
    }
  }

  /** Whether the store answers and, if a write has failed, whether it takes writes again. */
  healthy(): Promise<boolean> {
    this.#checking ??= this.#probe()
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        this.#checking = undefined;
      });
    return this.#checking;
  }

  /** Finishes the writes in flight. A frozen store is abandoned after two deadlines. */
  close(): Promise<void> {
    this.#closing ??= this.#disconnect();
    return this.#closing;
  }

  /** `work` can ask whether it is late, and skip what nobody is waiting for. */
  #run<T>(deadlineMs: number, work: (isLate: () => boolean) => Promise<T>): Promise<T> {
    if (this.#closing) return Promise.reject(new StoreUnavailable("The store is closed."));
    if (this.#overdue > 0) {
      return Promise.reject(new StoreUnavailable("The store has yet to answer an earlier call."));
    }
    let isLate = false;
    const working = work(() => isLate);
    return withTimeout(working, deadlineMs, () => {
      isLate = true;
      this.#overdue++;
      void Promise.allSettled([working]).then(() => this.#overdue--);
      return new StoreUnavailable(`The store did not answer within ${deadlineMs} ms.`);
    });
  }

  #earlierWrites(records: readonly { key: string }[]): Promise<unknown> | undefined {
    if (!records.some(({ key }) => this.#writing.has(key))) return undefined;
    return Promise.allSettled(records.map(({ key }) => this.#writing.get(key)));
  }

  #fetch(records: readonly { key: string }[]): Promise<unknown[]> {
    return this.#run(this.#deadlineMs, async () => {
      await this.#earlierWrites(records);
      return this.#keyv.getMany(records.map(({ key }) => key)).catch(unavailable);
    });
  }

  #commit(changes: readonly Change[], deadlineMs: number, lockWaitMs: number): Promise<void> {
    return this.#run(deadlineMs, (isLate) => {
      const write = this.#write(changes, performance.now() + lockWaitMs, isLate);
      for (const { key } of changes) this.#writing.set(key, write);
      const forget = (): void => {
        for (const { key } of changes) {
          if (this.#writing.get(key) === write) this.#writing.delete(key);
        }
      };
      write.then(forget, forget);
      return write;
    });
  }

  async #write(
    changes: readonly Change[],
    retryUntil: number,
    isLate: () => boolean,
  ): Promise<void> {
    const earlier = this.#earlierWrites(changes);
    if (earlier) await earlier;
    while (!isLate()) {
      try {
        await this.#keyv.setMany([...changes]);
        return;
      } catch (error) {
        if (error instanceof UnstorableValue) throw error;
        if (error instanceof Locked && performance.now() < retryUntil) continue;
        this.#failedWriteSize = Math.min(JSON.stringify(changes).length, MAX_PROBE_SIZE);
        unavailable(error);
      }
    }
  }

  async #probe(): Promise<void> {
    const key = PROBE_KEY;
    const size = this.#failedWriteSize;
    if (size === undefined) {
      await this.#fetch([{ key }]);
      return;
    }
    try {
      for (const value of [{ version: 1, data: " ".repeat(size) }, undefined]) {
        await this.#commit([{ key, value }], this.#deadlineMs, 0);
      }
      this.#failedWriteSize = undefined;
    } catch (error) {
      // Otherwise each failed probe would make the next one larger.
      this.#failedWriteSize = size;
      throw error;
    }
  }

  async #disconnect(): Promise<void> {
    await waitAtMost(Promise.allSettled(this.#writing.values()), this.#deadlineMs);
    await waitAtMost(this.#keyv.disconnect(), this.#deadlineMs).catch(() => {});
  }
}

function unavailable(cause: unknown): never {
  throw new StoreUnavailable(`The store is unavailable: ${messageOf(cause)}`, { cause });
}
