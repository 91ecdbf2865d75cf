import { type IIdentifyThrottler, SimpleIdentifyThrottler } from "@discordjs/ws";
import { type APIGatewayBotInfo, type REST, Routes } from "discord.js";
import type { Log } from "../../support/log.ts";
import { HOUR, MINUTE, SECOND } from "../../support/time.ts";
import { sleep } from "../../support/timeout.ts";

/** Left unused, in case another process of this bot is identifying at the same moment. */
export const SPARE_IDENTIFIES = 5;
const FIRST_GAP_MS = 5 * SECOND;
/** Holds a shard that can never keep its session to about 300 identifies a day. */
const LONGEST_GAP_MS = 5 * MINUTE;
const ASK_AGAIN_AFTER_MS = 10 * SECOND;

export function explainNoIdentifies(resetsAt: number): string {
  return `The bot has used up the gateway logins that Discord allows it in a day, and more would get its token reset. They are renewed at ${new Date(resetsAt).toISOString()}. Look for a restart loop, or another program that uses this token.`;
}

/**
 * Decides when a shard may identify, which is how it starts a new session. Discord allows 1,000 a
 * day over all shards and processes, and resets the token of a bot that makes more.
 */
export class IdentifyLimit implements IIdentifyThrottler {
  readonly #rest: Pick<REST, "get">;
  readonly #log: Log;
  readonly #throttler: SimpleIdentifyThrottler;
  /** When each shard identified in the last hour. */
  readonly #history = new Map<number, number[]>();
  #remaining = 0;
  #resetsAt = 0;
  #askedAt = Date.now();
  #asking: Promise<void> | undefined;

  constructor(gateway: APIGatewayBotInfo, rest: Pick<REST, "get">, log: Log) {
    this.#rest = rest;
    this.#log = log;
    this.#throttler = new SimpleIdentifyThrottler(gateway.session_start_limit.max_concurrency);
    this.#update(gateway);
  }

  async waitForIdentify(shard: number, signal: AbortSignal): Promise<void> {
    const recent = (this.#history.get(shard) ?? []).filter((at) => Date.now() - at < HOUR);
    const gapMs = Math.min(FIRST_GAP_MS * 2 ** (recent.length - 1), LONGEST_GAP_MS);
    const waitMs = Math.min(gapMs, (recent.at(-1) ?? 0) + gapMs - Date.now());
    if (waitMs > 0) {
      this.#log.warn(
        { shard, sessionsInLastHour: recent.length, waitMs },
        "Discord keeps ending the gateway session. Waiting before starting another",
      );
      await sleep(waitMs, signal);
    }
    await this.#takeOne(shard, signal);
    await this.#throttler.waitForIdentify(shard, signal);
    signal.throwIfAborted();
    this.#history.set(shard, [...recent, Date.now()]);
  }

  async #takeOne(shard: number, signal: AbortSignal): Promise<void> {
    for (;;) {
      await this.#refresh();
      signal.throwIfAborted();
      if (this.#remaining > SPARE_IDENTIFIES) break;
      this.#log.error({ shard }, explainNoIdentifies(this.#resetsAt));
      await sleep(Math.max(this.#resetsAt - Date.now(), MINUTE), signal);
    }
    this.#remaining -= 1;
  }

  /** Other processes use the same allowance. If Discord does not answer, our own count stands. */
  #refresh(): Promise<void> | undefined {
    if (Date.now() - this.#askedAt >= ASK_AGAIN_AFTER_MS) {
      this.#askedAt = Date.now();
      this.#asking = this.#rest.get(Routes.gatewayBot()).then(
        (gateway) => this.#update(gateway as APIGatewayBotInfo),
        (error: unknown) => this.#log.warn({ error }, "Could not ask how many logins are left"),
      );
    }
    return this.#asking;
  }

  #update({ session_start_limit: limit }: APIGatewayBotInfo): void {
    this.#remaining = limit.remaining;
    this.#resetsAt = Date.now() + limit.reset_after;
  }
}
