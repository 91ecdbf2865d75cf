import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { Locked } from "./backend.ts";

export const GONE = "was deleted, moved or replaced";

/** Only an error's message crosses from the SQLite thread, so that is what tells them apart. */
const PATTERNS = {
  gone: RegExp(`${GONE}$`),
  locked: /database is locked/,
  damaged: /malformed|not a database|unsupported file format/,
  foreign: /no such (table|column)/,
  unsupported: /Cannot find module '@libsql\/|Neon: unsupported/,
};

type ErrorKind = keyof typeof PATTERNS;

export function kindOf(error: unknown): ErrorKind | undefined {
  const message = messageOf(error);
  return (Object.keys(PATTERNS) as ErrorKind[]).find((kind) => PATTERNS[kind].test(message));
}

/** `Locked` if waiting may help, and a `SetupError` with the fix if only the owner can. */
export function explainError(path: string, cause: unknown): Error {
  // SQLite quotes the address of a file that it cannot open, which can hold the key.
  const message = messageOf(cause).replace(/\?cipher=\S*/, "");
  const restore =
    `To restore it, stop the bot, move ${path}* into another folder, and copy your newest backup ` +
    `to ${path}. If you have none, see Restore in docs/storage.md.`;
  const advise = (advice: string): Error => new SetupError(advice, { cause });
  if (cause instanceof SetupError) return cause;
  switch (kindOf(cause)) {
    case "locked":
      return new Locked(message);
    case "gone":
      return advise(
        `${message} while the bot was running, so no move can be saved. If it was moved, put it ` +
          "back. Otherwise stop the bot and restore a backup: see Restore in docs/storage.md.",
      );
    case "damaged":
      return message.includes("not a database")
        ? advise(`${path} is damaged, or is not a database. If it is the bot's store: ${restore}`)
        : advise(`The store ${path} is damaged (${message}). ${restore}`);
    case "foreign":
      return advise(`${path} is not a database of this bot's (${message}). Choose another file.`);
    case "unsupported":
      return advise(
        `SQLite cannot run here: libsql has no build installed for ${process.platform} on ` +
          `${process.arch}. Windows on ARM has none at all: use the x64 build of Node there, or set ` +
          "STORE_URL to a Redis. Elsewhere, install the bot again with its optional dependencies.",
      );
    case undefined:
      return new Error(message);
  }
}
