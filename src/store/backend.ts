import { EventEmitter } from "node:events";
import type { KeyvStoreAdapter, StoredData } from "keyv";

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
  getMany<Value>(keys: string[]): Promise<StoredData<Value | undefined>[]>;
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

/** A full keyv adapter, built on the four calls that the store itself needs. */
export abstract class Adapter extends EventEmitter implements Backend {
  readonly opts = {};
  namespace: string | undefined;

  protected abstract read(keys: string[]): Promise<(string | undefined)[]>;
  /** Resolves to the number of keys removed. */
  protected abstract write(entries: Entry[]): Promise<number>;
  abstract keys(match: KeyMatch, cursor: string | undefined): Promise<KeyPage>;
  abstract disconnect(): Promise<void>;

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    const [value] = await this.getMany<Value>([key]);
    return value as StoredData<Value> | undefined;
  }

  getMany<Value>(keys: string[]): Promise<StoredData<Value | undefined>[]> {
    // keyv's types say the parsed value, but it expects the text.
    return this.read(keys) as Promise<StoredData<Value | undefined>[]>;
  }

  set(key: string, value: string): Promise<void> {
    return this.setMany([{ key, value }]);
  }

  async setMany(entries: Entry[]): Promise<void> {
    await this.write(entries);
  }

  delete(key: string): Promise<boolean> {
    return this.deleteMany([key]);
  }

  async deleteMany(keys: string[]): Promise<boolean> {
    return (await this.write(keys.map((key) => ({ key, value: REMOVED })))) > 0;
  }

  async clear(): Promise<void> {
    const match = { prefix: this.namespace ? `${this.namespace}:` : "", infix: "" };
    await this.deleteMany(await allKeys((cursor) => this.keys(match, cursor)));
  }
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
