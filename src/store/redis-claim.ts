import { setTimeout as sleep } from "node:timers/promises";
import type { RedisClientType } from "@keyv/redis";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { within } from "../support/time.ts";
import { NAMESPACE } from "./keyv.ts";
import { FENCE_SECONDS, type Guard, type Link, withoutSecrets } from "./redis-connection.ts";
import { type Claim, overlaps, readClaim, StoreInUse } from "./shard-lock.ts";

export const CLAIM_PREFIX = `${NAMESPACE}-claim:`;
const COMMAND_WAIT_MS = 5000;
const ASK_EVERY_MS = 100;
/** Ten seconds' worth. Counted, not timed, so that a pause of Redis's own condemns nobody. */
const ASKS_BEFORE_TAKING_OVER = 100;
const ANSWER = "here";
/** What a fence holds when another bot, and not the link's own, has set it. */
const TAKEN = "taken";

export interface ClaimEvents {
  /** Redis does not let this user claim anything, so the bot runs without. */
  onUnguarded(cause: string): void;
  /** Another bot has the shards. The connection has closed for good. */
  onEvicted(error: SetupError): void;
}

interface Rival {
  channel: string;
  fence: string;
  claim: Claim;
}

/**
 * On Redis a claim is a subscription to a channel that is named after it. Unlike a key, that ends
 * with its connection and outlasts a flush. It is made again for each link, before the link writes.
 */
export class RedisClaim implements Guard {
  readonly #events: ClaimEvents;
  readonly #claim: Claim;
  readonly #storeName: string;
  #isUnguarded = false;

  constructor(claim: Claim, storeName: string, events: ClaimEvents) {
    this.#claim = claim;
    this.#storeName = storeName;
    this.#events = events;
  }

  /** Throws a `SetupError` if another bot has any of the shards. */
  async claim(link: Link, subscriber: RedisClientType): Promise<void> {
    try {
      await this.#contest(link, subscriber);
    } catch (error) {
      if (!/NOPERM|unknown (sub)?command/i.test(messageOf(error))) throw error;
      if (!this.#isUnguarded) this.#events.onUnguarded(withoutSecrets(error));
      this.#isUnguarded = true;
    }
  }

  /** Throws a `SetupError` if another bot gave up waiting for the link that has this fence. */
  async confirm(client: RedisClientType, fence: string): Promise<void> {
    const [mark] = await client.mGet([fence]);
    if (mark !== TAKEN) return;
    throw new SetupError(
      `Another bot took over this one's shards on the store ${this.#storeName}, while this one ` +
        "was frozen or cut off from it. Run each shard in one process only.",
    );
  }

  onEvicted(error: SetupError): void {
    this.#events.onEvicted(error);
  }

  async #contest({ client, fence }: Link, subscriber: RedisClientType): Promise<void> {
    // Channels, unlike keys, are shared by all of a server's databases.
    const prefix = `${CLAIM_PREFIX}${client.options?.database ?? 0}:`;
    const channel = `${prefix}${JSON.stringify(this.#claim)} ${fence}`;
    let isHeld = false;
    const answered = new Set<string>();
    const listen = (message: string): void => {
      if (message.startsWith(ANSWER)) answered.add(message.slice(ANSWER.length));
      // Between two that ask at once, the older stays: a channel's name begins with its time.
      else if (isHeld || channel < message)
        client.publish(message, ANSWER + channel).catch(() => {});
    };
    await soon(subscriber.subscribe(channel, listen));

    const asks = new Map<string, number>();
    for (;;) {
      const rivals = await soon(this.#rivals(client, prefix));
      if (rivals.length === 0) break;
      for (const rival of rivals) {
        if (answered.has(rival.channel)) {
          throw new StoreInUse(this.#storeName, this.#claim, rival.claim);
        }
        const count = (asks.get(rival.channel) ?? 0) + 1;
        asks.set(rival.channel, count);
        // Redis can take many minutes to drop the connection of a machine that lost its power.
        if (count <= ASKS_BEFORE_TAKING_OVER) await soon(client.publish(rival.channel, channel));
        else await soon(client.setEx(rival.fence, FENCE_SECONDS, TAKEN));
      }
      await sleep(ASK_EVERY_MS);
    }
    isHeld = true;
  }

  /** The overlapping claims of other processes, less those that can no longer write. */
  async #rivals(client: RedisClientType, prefix: string): Promise<Rival[]> {
    const rivals: Rival[] = [];
    for (const channel of await client.pubSubChannels(`${prefix}*`)) {
      const gap = channel.lastIndexOf(" ");
      const claim = readClaim(channel.slice(prefix.length, gap));
      if (!claim || claim.id === this.#claim.id || !overlaps(claim, this.#claim)) continue;
      const fence = channel.slice(gap + 1);
      if (!(await client.exists(fence))) rivals.push({ channel, fence, claim });
    }
    return rivals;
  }
}

function soon<T>(command: Promise<T>): Promise<T> {
  return within(COMMAND_WAIT_MS, "Redis", command);
}
