import { access, constants, mkdir, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Background } from "../support/background.ts";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import {
  Adapter,
  type CopyableBackend,
  type Entry,
  type KeyMatch,
  type KeyPage,
  Locked,
} from "./backend.ts";
import { explain } from "./sqlite-faults.ts";
import type { SqliteCall, SqliteDatabase, SqliteFile, Write } from "./sqlite-worker.ts";

const LOCK_PATIENCE_MS = 10_000;
/** A commit costs several times what one record in it does, so crowded writes wait for company. */
const GATHER_MS = 5;

interface WaitingWrite {
  entries: Write;
  resolve(removed: number): void;
  reject(error: unknown): void;
}

/**
 * keyv on libsql, from the main thread. One commit is out at a time, and the writes that come
 * meanwhile go in the next: the busier the bot, the more of them share a message and a flush.
 */
export class SqliteAdapter extends Adapter implements CopyableBackend {
  readonly #file: SqliteFile;
  readonly #thread = new Background<SqliteCall, unknown>("src/store/sqlite-worker.js");
  readonly #waiting: WaitingWrite[] = [];
  /** A commit is gathering its writes, or is out. */
  #isCommitting = false;
  /** Whether writes overlapped in the last commit. A lone writer is never kept waiting. */
  #isCrowded = false;
  #isClosed = false;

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
  copyTo(path: string): Promise<void> {
    return this.#call("copyTo", path);
  }

  /** Throws a `SetupError` with the fix if the file is damaged, or cannot be opened. */
  check(): Promise<void> {
    return this.#insist("check");
  }

  /** The same if another program keeps writers out. */
  checkUnlocked(): Promise<void> {
    return this.#insist("tryLock");
  }

  async disconnect(): Promise<void> {
    const last = this.#call("close");
    this.#isClosed = true;
    // A thread that never started has nothing to close.
    await last.catch(() => {});
    await this.#thread.stop();
    this.emit("disconnect");
  }

  async #call<Method extends keyof SqliteDatabase>(
    method: Method,
    ...given: Parameters<SqliteDatabase[Method]>
  ): Promise<ReturnType<SqliteDatabase[Method]>> {
    if (this.#isClosed) throw new Error("The database is closed.");
    try {
      const result = await this.#thread.ask({ file: this.#file, method, given });
      return result as ReturnType<SqliteDatabase[Method]>;
    } catch (error) {
      throw explain(this.#file.path, error);
    }
  }

  async #insist(method: "check" | "tryLock"): Promise<void> {
    const { path } = this.#file;
    const giveUpAt = performance.now() + LOCK_PATIENCE_MS;
    do {
      try {
        return await this.#call(method);
      } catch (cause) {
        if (cause instanceof SetupError) throw cause;
        if (!(cause instanceof Locked)) {
          const fix = "Check that it is a file, on a disk with room.";
          throw new SetupError(`Cannot open the store ${path} (${messageOf(cause)}). ${fix}`, {
            cause,
          });
        }
      }
      // Two processes that both turn on WAL are refused at once, without the usual wait.
      await sleep(Math.random() * 50);
    } while (performance.now() < giveUpAt);
    throw new SetupError(
      `The store ${path} is locked by another program. Close that program and try again.`,
    );
  }

  #schedule(): void {
    if (this.#isCommitting || this.#waiting.length === 0) return;
    this.#isCommitting = true;
    if (this.#isCrowded) setTimeout(() => this.#commit(), GATHER_MS);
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
        else reject(explain(this.#file.path, outcome));
      }
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
    this.#isCrowded = writes.length + this.#waiting.length > 1;
    this.#isCommitting = false;
    this.#schedule();
  }
}

export async function openSqlite(file: SqliteFile): Promise<SqliteAdapter> {
  await (file.readOnly ? checkReadable(file.path) : checkWritable(file.path, { create: true }));
  const adapter = new SqliteAdapter(file);
  try {
    await adapter.check();
    return adapter;
  } catch (error) {
    await adapter.disconnect();
    throw error;
  }
}

async function checkReadable(path: string): Promise<void> {
  await access(path, constants.R_OK).catch((cause: NodeJS.ErrnoException) => {
    const problem =
      cause.code === "ENOENT"
        ? `There is no store at ${path}. Check the store's URL and the working folder.`
        : `Cannot read the store ${path} (${cause.code}). Check its path and permissions.`;
    throw new SetupError(problem, { cause });
  });
}

/** Resolves to whether the store exists yet. With `create`, its folder is made. */
export async function checkWritable(path: string, { create = false } = {}): Promise<boolean> {
  try {
    if (create) await mkdir(dirname(path), { recursive: true });
    await access(await nearestExisting(dirname(path)), constants.W_OK);
    if ((await nearestExisting(path)) !== path) return false;
    await access(path, constants.W_OK);
    return (await stat(path)).size > 0;
  } catch (cause) {
    throw new SetupError(
      `Cannot write the store ${path} (${messageOf(cause)}). ` +
        "Let this user write to the file and its folder, or choose another folder.",
      { cause },
    );
  }
}

async function nearestExisting(path: string): Promise<string> {
  try {
    await access(path);
    return path;
  } catch (error) {
    const isAbsent = (error as NodeJS.ErrnoException).code === "ENOENT";
    if (!isAbsent || dirname(path) === path) throw error;
    return nearestExisting(dirname(path));
  }
}
