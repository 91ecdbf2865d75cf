import Database from "libsql";
import { type Entry, type KeyMatch, type KeyPage, LOCK_WAIT_MS, REMOVED } from "./backend.ts";

const PAGE_SIZE = 5000;
const LAST_CHARACTER = "\u{10FFFF}";

export interface SqliteFile {
  path: string;
  /** Neither creates the store nor writes to it. */
  readOnly: boolean;
}

/**
 * The SQL. Its calls block, so it belongs on a worker thread. Text is selected as bytes, because
 * libsql aborts the process on text that is not UTF-8.
 */
export class SqliteDatabase {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor({ path, readOnly }: SqliteFile) {
    this.#database = new Database(path);
    try {
      this.#database.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
      if (!readOnly) this.#setUp();
      this.#database.exec("SELECT key, value FROM keyv WHERE false");
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  getBytes(key: string): Buffer | undefined {
    return this.#select("SELECT CAST(coalesce(value, '') AS BLOB) FROM keyv WHERE key = ?", [key]);
  }

  keys({ prefix, infix }: KeyMatch, cursor: string | undefined): KeyPage {
    const list = this.#select(
      `SELECT CAST(json_group_array(key) AS BLOB) FROM (
         SELECT key FROM keyv WHERE key >= ? AND key < ? AND instr(substr(key, length(?) + 1), ?)
         ORDER BY key LIMIT ${PAGE_SIZE + 1})`,
      [cursor ?? prefix, prefix + LAST_CHARACTER, prefix, infix],
    );
    const keys: string[] = JSON.parse(String(list));
    return { keys: keys.slice(0, PAGE_SIZE), next: keys[PAGE_SIZE] };
  }

  /** Makes several writes in one commit, and gives the number of rows that each removed. */
  write(writes: readonly Entry<string | Uint8Array>[][]): number[] {
    return this.#transaction(() =>
      writes.map((entries) => entries.reduce((removed, entry) => removed + this.#apply(entry), 0)),
    );
  }

  copyTo(path: string): void {
    this.#statement("VACUUM INTO ?").run([path]);
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  #setUp(): void {
    this.#database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    // Without a limit, the log would stay as large as the largest pack ever loaded.
    this.#database.exec("PRAGMA journal_size_limit = 16777216");
    if (this.#select("SELECT x'01' FROM sqlite_master WHERE name = ?", ["keyv"])) return;
    this.#transaction(() =>
      this.#database.exec("CREATE TABLE IF NOT EXISTS keyv (key TEXT PRIMARY KEY, value TEXT)"),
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
  }

  #select(sql: string, parameters: string[]): Buffer | undefined {
    const row = this.#statement(sql).get(parameters) as [Buffer] | undefined;
    return row?.[0];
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
