import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../support/error-message.ts";
import type { Log } from "../support/log.ts";
import { SetupError } from "../support/setup-error.ts";
import { WorkerThread } from "../support/worker-thread.ts";
import {
  Adapter,
  type CopyableBackend,
  type Entry,
  type KeyMatch,
  type KeyPage,
  Locked,
} from "./backend.ts";
import { checkReadable, checkWritable, makePrivate } from "./files.ts";
import type { ShardLock } from "./shard-lock.ts";
import { explainError } from "./sqlite-errors.ts";
import type { SqliteCall, SqliteDatabase, SqliteFile, Write } from "./sqlite-worker.ts";

const LOCKED_TIMEOUT_MS = 10_000;
/** A commit costs several times what one record in it does, so writes are batched under load. */
const BATCH_MS = 5;
const ERASE_EVERY_MS = 5000;
/** 4 MB, which holds up writes for only a few milliseconds. */
const PAGES_PER_ERASE = 1000;

interface WaitingWrite {
  entries: Write;
  resolve(removed: number): void;
  reject(error: unknown): void;
}

/**
 * keyv on libsql, from the main thread. One commit runs at a time, and the writes that arrive
 * meanwhile share the next one.
 */
export class SqliteAdapter extends Adapter implements CopyableBackend {
  readonly #file: SqliteFile;
  readonly #thread = new WorkerThread<SqliteCall, unknown>("src/store/sqlite-worker.js");
  readonly #waiting: WaitingWrite[] = [];
  /** A commit is scheduled or running. */
  #isCommitting = false;
  /** Whether writes overlapped in the last commit. A lone writer is never kept waiting. */
  #isUnderLoad = false;
  #isClosed = false;
  /** Set once the file has passed its check, so that a damaged one is left as it is. */
  #mayErase = false;
  #eraseTimer: NodeJS.Timeout | undefined;

  constructor(file: SqliteFile) {
    super();
    this.#file = file;
  }

  protected read(keys: string[]): Promise<(string | undefined)[]> {
    return this.#call("get", keys);
  }

  protected write(entries: Write): Promise<number> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ entries, resolve, reject });
      this.#schedule();
    });
  }

  keys(match: KeyMatch, cursor: string | undefined): Promise<KeyPage> {
    return this.#call("keys", match, cursor);
  }

  getBytes(keys: string[]): Promise<(Uint8Array | undefined)[]> {
    return this.#call("getBytes", keys);
  }

  async setBytes(entries: Entry<Uint8Array>[]): Promise<void> {
    await this.write(entries);
  }

  /** Writes the store as it is at one moment to a new file, without holding up its writers. */
  copyTo(path: string, key: string | undefined): Promise<void> {
    return this.#call("copyTo", path, key);
  }

  /** Throws a `SetupError` with the fix if the file is damaged, or cannot be opened. */
  async open(): Promise<void> {
    await this.#retryWhileLocked("check");
    if (this.#file.readOnly) return;
    await this.#retryWhileLocked("eraseOldDeletions");
    this.#mayErase = true;
    // A crash may have interrupted the erasing.
    this.#eraseSoon();
  }

  get isEncrypted(): boolean {
    return this.#file.key !== undefined;
  }

  /** Throws a `SetupError` if another program keeps writers out. */
  checkUnlocked(): Promise<void> {
    return this.#retryWhileLocked("tryLock");
  }

  async disconnect(): Promise<void> {
    clearTimeout(this.#eraseTimer);
    const erasing = this.#mayErase && this.#call("erase", Number.POSITIVE_INFINITY);
    const closing = this.#call("close");
    this.#isClosed = true;
    // A file that failed to open has nothing to close, and the next start resumes the erasing.
    await Promise.allSettled([erasing, closing]);
    await this.#thread.destroy();
    this.emit("disconnect");
  }

  async #call<Method extends keyof SqliteDatabase>(
    method: Method,
    ...args: Parameters<SqliteDatabase[Method]>
  ): Promise<ReturnType<SqliteDatabase[Method]>> {
    if (this.#isClosed) throw new Error("The database is closed.");
    try {
      const result = await this.#thread.run({ file: this.#file, method, args });
      return result as ReturnType<SqliteDatabase[Method]>;
    } catch (error) {
      throw explainError(this.#file.path, error);
    }
  }

  async #retryWhileLocked(method: "check" | "tryLock" | "eraseOldDeletions"): Promise<void> {
    const { path } = this.#file;
    const giveUpAt = performance.now() + LOCKED_TIMEOUT_MS;
    do {
      try {
        return await this.#call(method);
      } catch (cause) {
        if (!(cause instanceof Locked)) throw cannotOpen(path, cause);
      }
      // Two processes that both turn on WAL are refused at once, without the usual wait.
      await sleep(Math.random() * 50);
    } while (performance.now() < giveUpAt);
    throw lockedOut(path);
  }

  #eraseSoon(): void {
    if (this.#isClosed) return;
    this.#eraseTimer ??= setTimeout(async () => {
      this.#eraseTimer = undefined;
      const isDone = await this.#call("erase", PAGES_PER_ERASE).catch(() => false);
      if (!isDone) this.#eraseSoon();
    }, ERASE_EVERY_MS).unref();
  }

  #schedule(): void {
    if (this.#isCommitting || this.#waiting.length === 0) return;
    this.#isCommitting = true;
    if (this.#isUnderLoad) setTimeout(() => this.#commit(), BATCH_MS);
    else setImmediate(() => this.#commit());
  }

  async #commit(): Promise<void> {
    const writes = this.#waiting.splice(0);
    try {
      const outcomes = await this.#call(
        "write",
        writes.map(({ entries }) => entries),
      );
      for (const [index, { resolve, reject }] of writes.entries()) {
        const outcome = outcomes[index];
        if (typeof outcome === "number") resolve(outcome);
        else reject(explainError(this.#file.path, outcome));
      }
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
    this.#isUnderLoad = writes.length + this.#waiting.length > 1;
    this.#isCommitting = false;
    this.#schedule();
    this.#eraseSoon();
  }
}

/**
 * Given a key, a writer first encrypts a plain file, and a reader reads it as it is. Given a lock,
 * it takes that before changing anything, and holds it until it disconnects.
 */
export async function openSqlite(
  { path, readOnly, key }: SqliteFile,
  { lock, log }: { lock?: ShardLock; log?: Log } = {},
): Promise<SqliteAdapter> {
  if (readOnly) checkReadable(path);
  const hasContent = readOnly || checkWritable(path, { create: true });
  let unlock: (() => void) | undefined;
  let adapter: SqliteAdapter | undefined;
  try {
    // Loaded here, so that Redis works on a system for which libsql has no build. If `import` were
    // first to fail, Node 20 would also report that as uncaught.
    createRequire(import.meta.url)("libsql");
    const { encryptFile, needsKey } = await import("./sqlite-encryption.ts");
    const { lockSqlite } = await import("./sqlite-lock.ts");
    const isPlain = hasContent && !needsKey(path, key);
    unlock = lock && lockSqlite(path, lock);
    if (key && isPlain && !readOnly) {
      // Opening it to read checks it for damage, which a copy could hide.
      await (await openSqlite({ path, readOnly: true })).disconnect();
      encryptFile(path, key);
      log?.info(
        "Encrypted the store. It cannot be opened without STORE_KEY, so keep a copy of that",
      );
    }
    adapter = new SqliteAdapter({ path, readOnly, key: isPlain && readOnly ? undefined : key });
    await adapter.open();
    if (!readOnly) makePrivate(path);
    return unlock ? adapter.once("disconnect", unlock) : adapter;
  } catch (error) {
    await adapter?.disconnect();
    unlock?.();
    const explained = explainError(path, error);
    throw explained instanceof Locked ? lockedOut(path) : cannotOpen(path, explained);
  }
}

function cannotOpen(path: string, cause: unknown): SetupError {
  if (cause instanceof SetupError) return cause;
  const fix = "Check that it is a file, on a disk with room.";
  return new SetupError(`Cannot open the store ${path} (${messageOf(cause)}). ${fix}`, { cause });
}

function lockedOut(path: string): SetupError {
  return new SetupError(
    `The store ${path} is locked by another program. Close that program and try again.`,
  );
}
