import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type Database from "libsql";
import { messageOf } from "../support/error-message.ts";
import { type Entry, type KeyMatch, type KeyPage, LOCK_WAIT_MS, REMOVED } from "./backend.ts";
import { filesOf } from "./files.ts";
import { connect, copyDatabase } from "./sqlite-encryption.ts";
import { GONE, kindOf } from "./sqlite-errors.ts";
import { eraseUnusedSpace, MAX_ERASABLE_PAGES } from "./sqlite-pages.ts";

const PAGE_SIZE = 5000;
/** In `user_version`, says that the file holds nothing that was deleted without `secure_delete`. */
const ERASED_VERSION = 1;
const LAST_CHARACTER = "\u{10FFFF}";

export interface SqliteFile {
  path: string;
  /** Neither creates the store, nor writes to it, nor checkpoints its log. */
  readOnly: boolean;
  key?: string | undefined;
}

export type Write = Entry<string | Uint8Array>[];

/** A call of one of `SqliteDatabase`'s methods, from the main thread. */
export interface SqliteCall {
  file: SqliteFile;
  method: keyof SqliteDatabase;
  args: unknown[];
}

/**
 * The SQL. Its calls block, so it belongs on a worker thread. Text is selected as bytes, because
 * libsql aborts the process on text that is not UTF-8.
 */
export class SqliteDatabase {
  readonly #file: SqliteFile;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  /** The files that a writer has open. */
  readonly #inodes = new Map<string, number | undefined>();
  #damage: unknown;
  /** `erase` goes round the file's pages. Each write calls for one more full round. */
  #lastErasedPage = 0;
  #pagesToErase = Number.POSITIVE_INFINITY;

  constructor(file: SqliteFile) {
    const { path, readOnly, key } = file;
    this.#file = file;
    // Any other connection checkpoints if it is the last to close.
    this.#database = connect(readOnly ? `${pathToFileURL(path)}?mode=ro` : path, key);
    try {
      this.#database.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
      if (!readOnly) this.#setUp();
      this.#database.exec("SELECT key, value FROM keyv WHERE false");
      for (const name of readOnly ? [] : filesOf(path)) this.#inodes.set(name, inodeOf(name));
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  /** Reads every page. Read-only commands can afford to compare the index with the table too. */
  check(): void {
    const pragma = this.#file.readOnly ? "integrity_check" : "quick_check";
    const [verdict] = this.#row<[string]>(`PRAGMA ${pragma}(1)`, []);
    if (verdict !== "ok") throw new Error(`malformed: ${verdict.split("\n").at(-1)}`);
  }

  get(keys: string[]): (string | undefined)[] {
    return this.getBytes(keys).map((bytes) => bytes?.toString());
  }

  /** Selects all of the values as one row, because libsql is slow to return many rows. */
  getBytes(keys: string[]): (Buffer | undefined)[] {
    const [lengths, bytes] = this.#row<[string, Buffer]>(
      `SELECT json_group_array(iif(keyv.key IS NULL, NULL, coalesce(octet_length(keyv.value), 0))),
              CAST(coalesce(group_concat(keyv.value, ''), '') AS BLOB)
       FROM json_each(?) AS wanted LEFT JOIN keyv ON keyv.key = CAST(unhex(wanted.value) AS TEXT)`,
      [JSON.stringify(keys.map((key) => Buffer.from(key).toString("hex")))],
    );
    let end = 0;
    return (JSON.parse(lengths) as (number | null)[]).map((length) => {
      if (length === null) return undefined;
      end += length;
      return bytes.subarray(end - length, end);
    });
  }

  keys({ prefix, infix }: KeyMatch, cursor: string | undefined): KeyPage {
    const [list] = this.#row<[Buffer]>(
      `SELECT CAST(json_group_array(key) AS BLOB) FROM (
         SELECT key FROM keyv WHERE key >= ? AND key < ? AND instr(substr(key, length(?) + 1), ?)
         ORDER BY key LIMIT ${PAGE_SIZE + 1})`,
      [cursor ?? prefix, prefix + LAST_CHARACTER, prefix, infix],
    );
    const keys: string[] = JSON.parse(String(list));
    return { keys: keys.slice(0, PAGE_SIZE), next: keys[PAGE_SIZE] };
  }

  /** Makes several writes in one commit. Returns the number of rows that each removed, or why it failed. */
  write(writes: Write[]): (number | string)[] {
    this.#pagesToErase = Number.POSITIVE_INFINITY;
    try {
      return this.#transaction(() =>
        writes.map((write) => write.reduce((removed, entry) => removed + this.#apply(entry), 0)),
      );
    } catch (error) {
      if (writes.length === 1 || kindOf(error)) return writes.map(() => messageOf(error));
      // A pack too large for the disk must not fail the moves that shared its commit.
      return writes.flatMap((write) => this.write([write]));
    }
  }

  /** Takes the write lock and gives it back, on a connection that is not the last to close. */
  tryLock(): void {
    const writer = connect(this.#file.path, this.#file.key);
    try {
      writer.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; BEGIN IMMEDIATE; ROLLBACK`);
    } finally {
      writer.close();
    }
  }

  copyTo(path: string, key: string | undefined): void {
    copyDatabase(this.#database, path, key);
  }

  /** Rebuilds a file from an earlier release, once, to drop the deleted rows that it still holds. */
  eraseOldDeletions(): void {
    if (this.#row<[number]>("PRAGMA user_version", [])[0] >= ERASED_VERSION) return;
    this.#database.exec(`VACUUM; PRAGMA user_version = ${ERASED_VERSION}`);
    this.#emptyLog();
  }

  /** Clears stale copies of rows from some pages and from the log. Returns whether none is left. */
  erase(maxPages: number): boolean {
    this.#pagesToErase = this.#transaction(() => {
      const [pageCount] = this.#row<[number]>("PRAGMA page_count", []);
      const left = pageCount > MAX_ERASABLE_PAGES ? 0 : Math.min(this.#pagesToErase, pageCount);
      const count = Math.min(left, maxPages);
      for (let done = 0; done < count; done++) {
        this.#lastErasedPage = (this.#lastErasedPage % pageCount) + 1;
        this.#erasePage(this.#lastErasedPage);
      }
      return left - count;
    });
    return this.#emptyLog() && this.#pagesToErase === 0;
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  #erasePage(number: number): void {
    const select = this.#statement("SELECT data FROM sqlite_dbpage WHERE pgno = ?");
    const [page] = select.get([number]) as [Buffer];
    if (!eraseUnusedSpace(page)) return;
    this.#statement("UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?").run([page, number]);
  }

  /** The log holds earlier versions of pages. Returns false if a reader is still using it. */
  #emptyLog(): boolean {
    return this.#row<[busy: number]>("PRAGMA wal_checkpoint(TRUNCATE)", [])[0] === 0;
  }

  #setUp(): void {
    // Without fullfsync, macOS leaves a commit in the drive's cache.
    this.#database.exec("PRAGMA fullfsync = ON; PRAGMA synchronous = FULL");
    this.#database.exec("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON");
    const [tables] = this.#row<[number]>("SELECT count(*) FROM sqlite_master WHERE name = ?", [
      "keyv",
    ]);
    if (tables > 0) return;
    this.#transaction(() =>
      this.#database.exec(`CREATE TABLE IF NOT EXISTS keyv (key TEXT PRIMARY KEY, value TEXT);
        PRAGMA user_version = ${ERASED_VERSION}`),
    );
  }

  #apply({ key, value }: Entry<string | Uint8Array>): number {
    if (value === REMOVED) {
      return this.#statement("DELETE FROM keyv WHERE key = ?").run([key]).changes;
    }
    // Unlike REPLACE, an upsert leaves the key's index alone, which halves the pages written.
    this.#statement(
      `INSERT INTO keyv (key, value) VALUES (?, CAST(? AS TEXT))
       ON CONFLICT (key) DO UPDATE SET value = excluded.value`,
    ).run([key, typeof value === "string" ? value : Buffer.from(value)]);
    return 0;
  }

  /** Outside BEGIN IMMEDIATE and COMMIT, libsql loses the writes that follow an SQLITE_BUSY. */
  #transaction<T>(work: () => T): T {
    return this.#ifIntact(() => {
      this.#database.exec("BEGIN IMMEDIATE");
      try {
        const result = work();
        this.#database.exec("COMMIT");
        return result;
      } catch (error) {
        // A full disk rolls back by itself.
        if (this.#database.inTransaction) this.#database.exec("ROLLBACK");
        throw error;
      }
    });
  }

  #row<Row>(sql: string, parameters: string[]): Row {
    return this.#ifIntact(() => this.#statement(sql).get(parameters) as Row);
  }

  /** SQLite itself would go on writing to a file that is deleted or damaged. */
  #ifIntact<T>(work: () => T): T {
    if (this.#damage) throw this.#damage;
    for (const [name, inode] of this.#inodes) {
      if (inodeOf(name) !== inode) throw new Error(`${name} ${GONE}`);
    }
    try {
      return work();
    } catch (error) {
      if (kindOf(error) === "damaged") this.#damage = error;
      throw error;
    }
  }

  #statement(sql: string): Database.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#database.prepare(sql);
      if (statement.reader) statement.raw();
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}

function inodeOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.ino;
}

let database: SqliteDatabase | undefined;

/** The thread's task. The first call opens the file. */
export default function callDatabase({ file, method, args }: SqliteCall): unknown {
  try {
    if (method === "close") return database?.close();
    database ??= new SqliteDatabase(file);
    return Reflect.apply(database[method], database, args);
  } catch (error) {
    // libsql's own errors lose their message on the way to another thread.
    throw new Error(messageOf(error));
  }
}
