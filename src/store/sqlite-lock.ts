import { mkdirSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { createPrivateFile } from "./files.ts";
import { overlaps, parseLock, type ShardLock, StoreInUse } from "./shard-lock.ts";

// Node has no file locks, so each lock is a tiny database that its process keeps locked. The system
// releases it when the process dies. The files' names are shared with earlier releases.

const MUTEX_FILE = "door";
const MUTEX_WAIT_MS = 10_000;

/** Throws `StoreInUse` if another process has any of the shards. Returns the way to unlock. */
export function lockSqlite(path: string, lock: ShardLock): () => void {
  try {
    return withMutex(path, (folder) => {
      const other = readdirSync(folder)
        .filter((name) => name.endsWith(".claim"))
        .flatMap((name) => readIfHeld(join(folder, name)) ?? [])
        .find((held) => overlaps(lock, held));
      if (other) throw new StoreInUse(path, lock, other);
      return hold(join(folder, `${lock.id}.claim`), lock);
    });
  } catch (cause) {
    if (cause instanceof SetupError) throw cause;
    throw new SetupError(
      `Cannot check that no other bot is using ${path} (${messageOf(cause)}). ` +
        `Let this user write to ${path}-claims, on a disk with room.`,
      { cause },
    );
  }
}

/** Runs `work` in one process at a time. It is given the folder of the store's locks. */
export function withMutex<T>(path: string, work: (folder: string) => T): T {
  const folder = `${realpathSync(path)}-claims`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const mutex = connect(join(folder, MUTEX_FILE), MUTEX_WAIT_MS);
  try {
    mutex.exec("BEGIN IMMEDIATE");
    return work(folder);
  } finally {
    unlock(mutex);
  }
}

function hold(file: string, lock: ShardLock): () => void {
  const database = connect(file);
  database.exec("CREATE TABLE claim (text)");
  database.prepare("INSERT INTO claim VALUES (?)").run([JSON.stringify(lock)]);
  database.exec("BEGIN IMMEDIATE");
  return () => {
    unlock(database);
    discard(file);
  };
}

/** A file that is not locked was left by a dead process, and is deleted. */
function readIfHeld(file: string): ShardLock | undefined {
  const database = new Database(file);
  try {
    database.exec("BEGIN IMMEDIATE");
  } catch (error) {
    if (messageOf(error).includes("database is locked")) {
      return parseLock(String(database.prepare("SELECT text FROM claim").raw().all()));
    }
    // A power cut can leave a half-written file.
    if (!/not a database|malformed/.test(messageOf(error))) throw error;
  } finally {
    unlock(database);
  }
  discard(file);
  return undefined;
}

function connect(file: string, timeout = 0): Database.Database {
  createPrivateFile(file);
  const database = new Database(file, { timeout });
  database.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
  return database;
}

/** libsql keeps a closed connection, and so its lock, until its statements are garbage-collected. */
function unlock(database: Database.Database): void {
  if (database.inTransaction) database.exec("ROLLBACK");
  database.close();
}

function discard(file: string): void {
  try {
    rmSync(file);
  } catch {
    // Windows will not remove a file that is still open. An unlocked one does no harm.
  }
}
