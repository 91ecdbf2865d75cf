import type { KeyvStoreAdapter } from "keyv";

/** The value that makes `setMany` remove its key: keyv has no call that both sets and deletes. */
export const REMOVED = "";

export interface Entry<Value = string> {
  key: string;
  value: Value;
}

/** Keys that begin with `prefix` and have `infix` somewhere after it. */
export interface KeyMatch {
  prefix: string;
  infix: string;
}

export interface KeyPage {
  keys: string[];
  /** The cursor of the next page, unless this is the last. */
  next: string | undefined;
}

/**
 * A keyv adapter with what the store needs besides. Once a write has settled, even by failing, it
 * can no longer land after a later read or write.
 */
export interface Backend extends KeyvStoreAdapter {
  /** All or nothing, and durable when it resolves. */
  setMany(entries: Entry[]): Promise<void>;
  /** A key may appear on more than one page. */
  keys(match: KeyMatch, cursor: string | undefined): Promise<KeyPage>;
  disconnect(): Promise<void>;
}

/** A backend whose values can be copied exactly, even those that are not text. */
export interface CopyableBackend extends Backend {
  getBytes(keys: string[]): Promise<(Uint8Array | undefined)[]>;
  setBytes(entries: Entry<Uint8Array>[]): Promise<void>;
  identity?(): Promise<string | undefined>;
}

/** Another process holds the lock. Nothing was written, so trying again is safe. */
export class Locked extends Error {
  override readonly name = "Locked";
}

/** How long a backend waits for a lock before it throws `Locked` and serves other work. */
export const LOCK_WAIT_MS = 100;

export async function allKeys(
  readPage: (cursor: string | undefined) => Promise<KeyPage>,
): Promise<string[]> {
  const keys = new Set<string>();
  let cursor: string | undefined;
  do {
    const page = await readPage(cursor);
    for (const key of page.keys) keys.add(key);
    cursor = page.next;
  } while (cursor !== undefined);
  return [...keys];
}

export function* chunks<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
