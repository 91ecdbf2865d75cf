import { setTimeout as sleep } from "node:timers/promises";
import type { RedisClientType } from "@keyv/redis";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { NAMESPACE } from "./keyv.ts";
import {
  type ConnectionLock,
  REVOCATION_SECONDS,
  type Session,
  withoutSecrets,
  withRedisTimeout,
} from "./redis-connection.ts";
import { overlaps, parseLock, type ShardLock, StoreInUse } from "./shard-lock.ts";

export const LOCK_PREFIX = `${NAMESPACE}-claim:`;
const COMMAND_WAIT_MS = 5000;
const PING_EVERY_MS = 100;
/** Ten seconds' worth. Counted, not timed, so that a pause in Redis does not cause a takeover. */
const PINGS_BEFORE_TAKEOVER = 100;
const ANSWER = "here";
/** The value of a revocation key that another bot has set, to take the shards over. */
const TAKEN = "taken";

export interface LockEvents {
  /** Redis does not let this user take a lock, so the bot runs without one. */
  onUnavailable(cause: string): void;
  /** Another bot has the shards. The connection has closed for good. */
  onLost(error: SetupError): void;
}

interface OtherLock {
  channel: string;
  revocationKey: string;
  lock: ShardLock;
}

/**
 * On Redis a lock is a subscription to a channel whose name describes it. Unlike a key, that ends
 * with its connection and survives a flush. Each new session takes it again before writing.
 */
export class RedisLock implements ConnectionLock {
  readonly #events: LockEvents;
  readonly #lock: ShardLock;
  readonly #storeName: string;
  #hasWarned = false;

  constructor(lock: ShardLock, storeName: string, events: LockEvents) {
    this.#lock = lock;
    this.#storeName = storeName;
    this.#events = events;
  }

  /** Throws a `SetupError` if another bot has any of the shards. */
  async acquire(session: Session, subscriber: RedisClientType): Promise<void> {
    try {
      await this.#negotiate(session, subscriber);
    } catch (error) {
      if (!/NOPERM|unknown (sub)?command/i.test(messageOf(error))) throw error;
      if (!this.#hasWarned) this.#events.onUnavailable(withoutSecrets(error));
      this.#hasWarned = true;
    }
  }

  /** Throws a `SetupError` if another bot has taken the shards from this session. */
  async confirm(client: RedisClientType, revocationKey: string): Promise<void> {
    const [mark] = await client.mGet([revocationKey]);
    if (mark !== TAKEN) return;
    throw new SetupError(
      `Another bot took over this one's shards on the store ${this.#storeName}, while this one ` +
        "was frozen or cut off from it. Run each shard in one process only.",
    );
  }

  onLost(error: SetupError): void {
    this.#events.onLost(error);
  }

  async #negotiate({ client, revocationKey }: Session, subscriber: RedisClientType): Promise<void> {
    // Channels, unlike keys, are shared by all of a server's databases.
    const prefix = `${LOCK_PREFIX}${client.options?.database ?? 0}:`;
    const channel = `${prefix}${JSON.stringify(this.#lock)} ${revocationKey}`;
    let isHeld = false;
    const answered = new Set<string>();
    const listen = (message: string): void => {
      if (message.startsWith(ANSWER)) answered.add(message.slice(ANSWER.length));
      // If two start at once, the older wins: a channel's name begins with its time.
      else if (isHeld || channel < message)
        client.publish(message, ANSWER + channel).catch(() => {});
    };
    await withTimeout(subscriber.subscribe(channel, listen));

    const pings = new Map<string, number>();
    for (;;) {
      const others = await withTimeout(this.#overlappingLocks(client, prefix));
      if (others.length === 0) break;
      for (const other of others) {
        if (answered.has(other.channel)) {
          throw new StoreInUse(this.#storeName, this.#lock, other.lock);
        }
        const count = (pings.get(other.channel) ?? 0) + 1;
        pings.set(other.channel, count);
        // Redis can take many minutes to drop the connection of a machine that lost its power.
        if (count <= PINGS_BEFORE_TAKEOVER)
          await withTimeout(client.publish(other.channel, channel));
        else await withTimeout(client.setEx(other.revocationKey, REVOCATION_SECONDS, TAKEN));
      }
      await sleep(PING_EVERY_MS);
    }
    isHeld = true;
  }

  /** The overlapping locks of other processes, except those that can no longer write. */
  async #overlappingLocks(client: RedisClientType, prefix: string): Promise<OtherLock[]> {
    const others: OtherLock[] = [];
    for (const channel of await client.pubSubChannels(`${prefix}*`)) {
      const gap = channel.lastIndexOf(" ");
      const lock = parseLock(channel.slice(prefix.length, gap));
      if (!lock || lock.id === this.#lock.id || !overlaps(lock, this.#lock)) continue;
      const revocationKey = channel.slice(gap + 1);
      if (!(await client.exists(revocationKey))) others.push({ channel, revocationKey, lock });
    }
    return others;
  }
}

function withTimeout<T>(command: Promise<T>): Promise<T> {
  return withRedisTimeout(command, COMMAND_WAIT_MS);
}
