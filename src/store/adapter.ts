import { EventEmitter } from "node:events";
import type { StoredData } from "keyv";
import {
  allKeys,
  type Backend,
  type Entry,
  type KeyMatch,
  type KeyPage,
  REMOVED,
} from "./backend.ts";

/** The whole of a keyv adapter, from the four calls that the store itself needs. */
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
    // keyv's types speak of the parsed value, though it expects the text.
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
