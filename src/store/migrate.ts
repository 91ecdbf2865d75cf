import { stat } from "node:fs/promises";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { allKeys, type CopyableBackend, chunks, type Entry, Locked } from "./backend.ts";
import { PROBE_KEY } from "./keys.ts";
import { type Location, parseStoreUrl } from "./location.ts";
import { openBackend } from "./open.ts";

/** Small, because a record can be a pack of several megabytes. */
const CHUNK_SIZE = 50;
const TIMEOUT_MS = 10_000;

export interface Migration {
  from: string;
  to: string;
  records: number;
  /** Fewer than `records` when an earlier run had copied some. */
  copied: number;
}

/** Copies every record, byte for byte, then compares the stores. The source is only read. */
export async function migrate(
  fromUrl: string,
  toUrl: string,
  { fromKey, toKey }: { fromKey?: string | undefined; toKey?: string | undefined } = {},
): Promise<Migration> {
  const from = parseStoreUrl(fromUrl);
  const to = parseStoreUrl(toUrl);
  if (from.name === to.name || (await isSameFile(from, to))) throw sameStore(from);

  const source = await openBackend(from, { readOnly: true, deadlineMs: TIMEOUT_MS, key: fromKey });
  let target: CopyableBackend | undefined;
  try {
    const keys = await keysOf(source);
    if (keys.length === 0 && from.type === "redis") {
      throw new SetupError(`There is no store at ${from.name}. Check the URL's database number.`);
    }
    target = await openBackend(to, { deadlineMs: TIMEOUT_MS, key: toKey });
    const identity = await source.identity?.();
    if (identity !== undefined && identity === (await target.identity?.())) throw sameStore(from);

    const present = await keysOf(target);
    await refuseDifferentData(source, target, present, to);
    const done = new Set(present);
    const missing = keys.filter((key) => !done.has(key));
    await copy(source, target, missing);
    await verify(source, target);
    return { from: from.name, to: to.name, records: keys.length, copied: missing.length };
  } catch (cause) {
    if (cause instanceof SetupError) throw cause;
    throw new SetupError(
      `The migration stopped (${messageOf(cause)}). The source is unchanged. ` +
        "Fix the cause and run the same command again: it goes on from where it stopped.",
      { cause },
    );
  } finally {
    await Promise.all([source.disconnect(), target?.disconnect()]);
  }
}

/** Asked before opening the target, since opening a file to write can itself change it. */
async function isSameFile(...locations: [Location, Location]): Promise<boolean> {
  const [first, second] = await Promise.all(
    locations.map((location) =>
      location.type === "sqlite"
        ? stat(location.path, { bigint: true }).catch(() => undefined)
        : undefined,
    ),
  );
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}

function sameStore({ name }: Location): SetupError {
  return new SetupError(`Both URLs lead to the same store, ${name}. Name another as the target.`);
}

async function keysOf(backend: CopyableBackend): Promise<string[]> {
  const keys = await allKeys((cursor) => backend.keys({ prefix: "", infix: "" }, cursor));
  return keys.filter((key) => key !== PROBE_KEY);
}

async function refuseDifferentData(
  source: CopyableBackend,
  target: CopyableBackend,
  keys: string[],
  { name }: Location,
): Promise<void> {
  const key = await firstDifference(source, target, keys);
  if (key === undefined) return;
  throw new SetupError(
    `${name} already holds different data, such as the record ${key}. Nothing was copied. ` +
      "Migrate to an empty store.",
  );
}

async function copy(
  source: CopyableBackend,
  target: CopyableBackend,
  keys: string[],
): Promise<void> {
  for (const chunk of chunks(keys, CHUNK_SIZE)) {
    const values = await source.getBytes(chunk);
    const entries = chunk.map((key, index) => {
      const value = values[index];
      if (value === undefined) throw changedMeanwhile(key);
      return { key, value };
    });
    await writeWithRetries(target, entries);
  }
}

async function writeWithRetries(
  target: CopyableBackend,
  entries: Entry<Uint8Array>[],
): Promise<void> {
  const giveUpAt = performance.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await target.setBytes(entries);
    } catch (error) {
      if (!(error instanceof Locked) || performance.now() > giveUpAt) throw error;
    }
  }
}

async function verify(source: CopyableBackend, target: CopyableBackend): Promise<void> {
  const keys = new Set([...(await keysOf(source)), ...(await keysOf(target))]);
  const key = await firstDifference(source, target, [...keys]);
  if (key !== undefined) throw changedMeanwhile(key);
}

function changedMeanwhile(key: string): SetupError {
  return new SetupError(
    `The record ${key} changed during the migration, so the copy is not exact. ` +
      "Stop the bot, then migrate to an empty store.",
  );
}

async function firstDifference(
  source: CopyableBackend,
  target: CopyableBackend,
  keys: string[],
): Promise<string | undefined> {
  for (const chunk of chunks(keys, CHUNK_SIZE)) {
    const [originals, copies] = await Promise.all([source.getBytes(chunk), target.getBytes(chunk)]);
    const different = chunk.find((_, index) => !isSame(originals[index], copies[index]));
    if (different !== undefined) return different;
  }
  return undefined;
}

function isSame(first: Uint8Array | undefined, second: Uint8Array | undefined): boolean {
  return first && second ? Buffer.compare(first, second) === 0 : first === second;
}
