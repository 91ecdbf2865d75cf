import { randomUUID } from "node:crypto";
import { lstat, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { createPrivateFile, renameDurably } from "./files.ts";
import { parseStoreUrl } from "./location.ts";
import { openSqlite, type SqliteAdapter } from "./sqlite.ts";

/** Copies an SQLite store, even one in use, to a new file, encrypted if there is a key. */
export async function backUp(
  url: string,
  file: string,
  key?: string,
): Promise<{ from: string; to: string }> {
  const location = parseStoreUrl(url);
  if (location.type !== "sqlite") {
    throw new SetupError(
      "wof backup copies an SQLite store, and STORE_URL names Redis. " +
        "Use Redis's own BGSAVE, or stop the bot and run: wof migrate REDIS_URL sqlite://FILE",
    );
  }
  const target = resolve(file);
  const source = await openSqlite({ path: location.path, readOnly: true, key });
  try {
    await copy(source, target, key);
  } catch (cause) {
    if (cause instanceof SetupError) throw cause;
    throw new SetupError(
      `Cannot write the backup ${target} (${messageOf(cause)}). ` +
        "Check that its folder is writable and its disk has room.",
      { cause },
    );
  } finally {
    await source.disconnect();
  }
  return { from: location.path, to: target };
}

/** The copy gets its name last, so an interrupted one is never taken for a backup. */
async function copy(source: SqliteAdapter, target: string, key: string | undefined): Promise<void> {
  await refuseExisting(target);
  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  createPrivateFile(partial);
  try {
    await source.copyTo(partial, key);
    await refuseExisting(target);
    renameDurably(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

async function refuseExisting(path: string): Promise<void> {
  if (await lstat(path).catch(() => undefined)) {
    throw new SetupError(`${path} already exists. Give the backup a new file name.`);
  }
}
