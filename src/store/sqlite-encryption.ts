import { chownSync, closeSync, openSync, readSync, realpathSync, rmSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Database from "libsql";
import { SetupError } from "../support/setup-error.ts";
import { createPrivateFile, filesOf, renameDurably } from "./files.ts";
import { kindOf } from "./sqlite-errors.ts";
import { withMutex } from "./sqlite-lock.ts";

const BUSY_TIMEOUT_MS = 2000;

/** Whether the file needs `key`. Throws if it needs a different one. Changes nothing on disk. */
export function needsKey(path: string, key: string | undefined): boolean {
  if (isPlain(path)) return false;
  if (key && opensWith(path, key)) return true;
  if (!looksEncrypted(path)) throw new Error("file is not a database");
  const problem = key
    ? `STORE_KEY is wrong: the store ${path} is encrypted with a different key.`
    : `The store ${path} is encrypted, and STORE_KEY is not set.`;
  throw new SetupError(
    `${problem} Set STORE_KEY, in .env or the environment, to the key that it was encrypted with. ` +
      "Nothing was changed.",
  );
}

export function isPlain(path: string): boolean {
  return opensWith(path, undefined);
}

function opensWith(path: string, key: string | undefined): boolean {
  // An immutable connection takes no lock, and neither reads nor creates the log.
  const database = connect(`${pathToFileURL(path)}?immutable=1`, key);
  try {
    database.exec("PRAGMA user_version");
    return true;
  } catch (error) {
    // Other errors are left to the full check, which also reads the log.
    return !(kindOf(error) === "damaged" && String(error).includes("not a database"));
  } finally {
    database.close();
  }
}

/** The cipher scrambles the header's opening text, but not its constant bytes 21 to 23. */
function looksEncrypted(path: string): boolean {
  const header = Buffer.alloc(24);
  const descriptor = openSync(path, "r");
  readSync(descriptor, header);
  closeSync(descriptor);
  return !header.includes("SQLite") && header.toString("hex", 21) === "402020";
}

export function connect(path: string, key: string | undefined): Database.Database {
  // libsql's types leave this option out.
  return new Database(path, { encryptionKey: key } as Database.Options);
}

/** Writes a compact copy, which holds no deleted data, to an empty file. */
export function copyDatabase(
  database: Database.Database,
  path: string,
  key: string | undefined,
): void {
  const cipher = key ? `?cipher=aes256cbc&hexkey=${Buffer.from(key).toString("hex")}` : "";
  // Not a prepared statement, which would keep the connection open after `close`.
  database.exec(`VACUUM INTO '${pathToFileURL(path).href.replaceAll("'", "''")}${cipher}'`);
}

/**
 * Replaces a plain store with an encrypted copy. The rename is the only step that takes effect, so
 * a process that is killed at any point leaves one whole store or the other.
 */
export function encryptFile(pathOrLink: string, key: string): void {
  const path = realpathSync(pathOrLink);
  const copy = `${path}.encrypting`;
  withMutex(path, () => {
    if (needsKey(path, key)) return;
    rmSync(copy, { force: true });
    createPrivateFile(copy);
    try {
      copyExclusively(path, copy, key);
      const { uid, gid } = statSync(path);
      if (process.getuid?.() === 0) chownSync(copy, uid, gid);
      // The log is empty by now. It must not be paired with the new file.
      for (const file of filesOf(path).slice(1)) rmSync(file, { force: true });
      renameDurably(copy, path);
    } finally {
      for (const suffix of ["", "-journal"]) rmSync(copy + suffix, { force: true });
    }
  });
}

/** Fails if any other program has the store open, since its later writes would be lost. */
function copyExclusively(path: string, copy: string, key: string): void {
  const database = new Database(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    database.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
    database.exec("PRAGMA fullfsync = ON; PRAGMA wal_checkpoint(TRUNCATE)");
    copyDatabase(database, copy, key);
  } finally {
    database.close();
  }
}
