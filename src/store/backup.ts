import { randomUUID } from "node:crypto";
import { lstat, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { parseStoreUrl } from "./location.ts";
import { openSqlite, type SqliteAdapter } from "./sqlite.ts";

/** Copies an SQLite store, even one in use, to a new file. Gives the paths of both. */
export async function backUp(url: string, file: string): Promise<{ from: string; to: string }> {
  const location = parseStoreUrl(url);
  if (location.type !== "sqlite") {
    throw new SetupError(
      "wof backup copies an SQLite store, and STORE_URL names Redis. " +
        "Use Redis's own BGSAVE, or stop the bot and run: wof migrate REDIS_URL sqlite://FILE",
    );
  }
  const target = resolve(file);
  const source = await openSqlite({ path: location.path, readOnly: true });
  try {
    await copy(source, target);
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
async function copy(source: SqliteAdapter, target: string): Promise<void> {
  await refuseExisting(target);
  await mkdir(dirname(target), { recursive: true });
  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await source.copyTo(partial);
    await flush(partial, "r+");
    await refuseExisting(target);
    await rename(partial, target);
    // Some systems cannot flush a folder.
    await flush(dirname(target), "r").catch(() => {});
  } finally {
    await rm(partial, { force: true });
  }
}

async function refuseExisting(path: string): Promise<void> {
  if (await lstat(path).catch(() => undefined)) {
    throw new SetupError(`${path} already exists. Give the backup a new file name.`);
  }
}

async function flush(path: string, mode: "r" | "r+"): Promise<void> {
  const handle = await open(path, mode);
  await handle.sync().finally(() => handle.close());
}
