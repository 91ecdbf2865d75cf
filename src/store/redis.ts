import KeyvRedis, { type RedisClientType } from "@keyv/redis";
import { HOUR } from "../support/time.ts";
import {
  type CopyableBackend,
  type Entry,
  type KeyMatch,
  type KeyPage,
  REMOVED,
} from "./backend.ts";
import { NAMESPACE } from "./keyv.ts";
import type { RedisLocation } from "./location.ts";
import {
  type ConnectionLock,
  explainRedisError,
  RedisConnection,
  withRedisTimeout,
} from "./redis-connection.ts";

const PREFIX = `${NAMESPACE}:`;
const SCAN_COUNT = 2000;
const MIN_TIMEOUT_MS = 1000;
/** Has the client give strings (type "$" in Redis's protocol) as bytes. */
const AS_BYTES = { typeMapping: { ["$".charCodeAt(0)]: Buffer } };

/** @keyv/redis on our own connection, with sets and removals in one atomic write. */
class RedisAdapter extends KeyvRedis<unknown> implements CopyableBackend {
  readonly #connection: RedisConnection;
  #eraseTimer: NodeJS.Timeout | undefined;
  #onEraseError: ((error: unknown) => void) | undefined;

  constructor(connection: RedisConnection) {
    super(connection.client, {
      namespace: NAMESPACE,
      keyPrefixSeparator: ":",
      throwOnErrors: true,
    });
    this.#connection = connection;
  }

  override async getClient(): Promise<RedisClientType> {
    return this.#connection.client;
  }

  override async getMany<Value>(keys: string[]): Promise<(Value | undefined)[]> {
    const values = await super.getMany<Value>(keys);
    const notText = await this.#notText(keys.filter((_, index) => values[index] === undefined));
    return keys.map((key, index) => (notText.includes(key) ? ("" as Value) : values[index]));
  }

  override setMany(entries: Entry<string | Uint8Array>[]): Promise<void> {
    return this.#connection.write(
      entries.map(({ key }) => PREFIX + key),
      entries.map(({ value }) => (value === REMOVED ? undefined : value)),
    );
  }

  async keys({ prefix, infix }: KeyMatch, cursor = "0"): Promise<KeyPage> {
    const MATCH = `${PREFIX}${escapeGlob(prefix)}*${infix && `${escapeGlob(infix)}*`}`;
    const page = await this.#connection.client.scan(cursor, { MATCH, COUNT: SCAN_COUNT });
    return {
      keys: page.keys.map((key) => key.slice(PREFIX.length)),
      next: page.cursor === "0" ? undefined : page.cursor,
    };
  }

  async getBytes(keys: string[]): Promise<(Uint8Array | undefined)[]> {
    const command = ["MGET", ...keys.map((key) => PREFIX + key)];
    const values = await this.#connection.client.sendCommand<(Buffer | null)[]>(command, AS_BYTES);
    const [notText] = await this.#notText(keys.filter((_, index) => values[index] === null));
    if (notText) throw new Error(`the Redis key ${PREFIX}${notText} is not a string; delete it`);
    return values.map((value) => value ?? undefined);
  }

  setBytes(entries: Entry<Uint8Array>[]): Promise<void> {
    return this.setMany(entries);
  }

  /** The same for every URL that leads to this database, or undefined if Redis will not say. */
  async identity(): Promise<string | undefined> {
    const { client } = this.#connection;
    const info = await client.info("server").catch(() => "");
    const runId = /^run_id:(\w+)/m.exec(info)?.[1];
    return runId && `${runId}/${client.options?.database ?? 0}`;
  }

  /** Redis's log keeps deleted records until it is rewritten. Asks for that hourly and on closing. */
  keepErasing(onError: (error: unknown) => void): void {
    this.#onEraseError = onError;
    this.#eraseTimer = setInterval(() => this.#rewriteLog().catch(onError), HOUR).unref();
  }

  override async disconnect(): Promise<void> {
    clearInterval(this.#eraseTimer);
    if (this.#onEraseError) {
      await withRedisTimeout(this.#rewriteLog(), MIN_TIMEOUT_MS).catch(this.#onEraseError);
    }
    this.#connection.close();
  }

  async #rewriteLog(): Promise<void> {
    const { client } = this.#connection;
    const settings = await client.configGet("a*");
    // An owner who has turned automatic rewrites off wants to choose when they happen.
    if (settings.appendonly !== "yes" || settings["auto-aof-rewrite-percentage"] === "0") return;
    await client.bgRewriteAof();
  }

  /** MGET gives nothing for a key that holds a list or a hash, just as for an absent one. */
  async #notText(missing: string[]): Promise<string[]> {
    if (missing.length === 0) return [];
    const { client } = this.#connection;
    if ((await client.exists(missing.map((key) => PREFIX + key))) === 0) return [];
    const types = await Promise.all(missing.map((key) => client.type(PREFIX + key)));
    return missing.filter((_, index) => types[index] !== "none" && types[index] !== "string");
  }
}

export async function openRedis(
  { url, name }: RedisLocation,
  { readOnly, deadlineMs, lock }: { readOnly: boolean; deadlineMs: number; lock?: ConnectionLock },
): Promise<RedisAdapter> {
  const timeoutMs = Math.max(2 * deadlineMs, MIN_TIMEOUT_MS);
  const connection = new RedisConnection(url, timeoutMs, lock);
  try {
    await connection.open();
    // An empty write finds a user who may not run scripts now, rather than at the first move.
    if (!readOnly) await withRedisTimeout(connection.write([], []), timeoutMs);
    return new RedisAdapter(connection);
  } catch (error) {
    connection.close();
    throw explainRedisError(name, error);
  }
}

function escapeGlob(text: string): string {
  return text.replace(/[\\*?[\]]/g, "\\$&");
}
