import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";

const OWNER_ONLY = 0o600;

/** Makes an empty file and its folders, unless it exists. SQLite gives its log the same mode. */
export function createPrivateFile(path: string): void {
  // Closing an existing file would release the locks that SQLite holds on it in this process.
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, "a", OWNER_ONLY));
}

/** The database file, its log and the log's index. */
export function filesOf(path: string): string[] {
  return ["", "-wal", "-shm"].map((suffix) => realpathSync(path) + suffix);
}

/** For a store that was copied into place, or made by an earlier release. */
export function makePrivate(path: string): void {
  for (const file of filesOf(path)) {
    try {
      chmodSync(file, OWNER_ONLY);
    } catch {
      // There is no log yet, or the file is another user's, who has chosen to share it.
    }
  }
}

/** Flushes first, so that after a power cut `to` is either the old file or all of the new one. */
export function renameDurably(from: string, to: string): void {
  flush(from, "r+");
  renameSync(from, to);
  try {
    flush(dirname(to), "r");
  } catch {
    // Some systems cannot flush a folder.
  }
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function checkReadable(path: string): void {
  try {
    accessSync(path, constants.R_OK);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const problem =
      code === "ENOENT"
        ? `There is no store at ${path}. Check the store's URL and the working folder.`
        : `Cannot read the store ${path} (${code}). Check its path and permissions.`;
    throw new SetupError(problem, { cause });
  }
}

/** Returns whether the store has any content yet. With `create`, a missing file is made. */
export function checkWritable(path: string, { create = false } = {}): boolean {
  try {
    if (create) createPrivateFile(path);
    accessSync(nearestExisting(dirname(path)), constants.W_OK);
    if (nearestExisting(path) !== path) return false;
    accessSync(path, constants.W_OK);
    return statSync(path).size > 0;
  } catch (cause) {
    throw new SetupError(
      `Cannot write the store ${path} (${messageOf(cause)}). ` +
        "Let this user write to the file and its folder, or choose another folder.",
      { cause },
    );
  }
}

function nearestExisting(path: string): string {
  try {
    accessSync(path);
    return path;
  } catch (error) {
    const isAbsent = (error as NodeJS.ErrnoException).code === "ENOENT";
    if (!isAbsent || dirname(path) === path) throw error;
    return nearestExisting(dirname(path));
  }
}
