import { SECOND } from "../../support/time.ts";
import { inTime } from "../delivery/reply.ts";
import {
  type Channels,
  failureOf,
  outgoing,
  outgoingEdit,
  type Webhook,
} from "../delivery/sending.ts";
import type { Post } from "../messages/markup.ts";

/** Longer than a healthy post takes, and short enough for a reply to need no deferring. */
const PATIENCE_MS = SECOND;

/** A message, and the token that may edit it. */
export interface Handle {
  id: string | null;
  via?: { webhook: Webhook; isFirstResponse: boolean };
}

/**
 * One game's way to its channel when nobody is waiting for an answer: by the newest interaction's
 * token while that lives, and otherwise by the bot's. None of it is stored.
 */
export class Screen {
  /** Counts the boards asked for, so that one still waiting can tell that it is out of date. */
  requests = 0;
  /** How many boards running have not arrived. */
  failures = 0;
  canAttach = true;
  /** The last board was sent only because the one before it arrived with an old deadline. */
  isCorrecting = false;
  lastArrival = 0;
  newestWebhook: Webhook | undefined;
  live: Handle | undefined;
  readonly #channels: Pick<Channels, "send" | "edit">;
  readonly #channelId: string;
  #posting: AbortController | undefined;

  constructor(channels: Pick<Channels, "send" | "edit">, channelId: string) {
    this.#channels = channels;
    this.#channelId = channelId;
  }

  /** The live board's handle has its token. Any other message is reached with the bot's. */
  handleOf(id: string): Handle & { id: string } {
    return { id, via: this.live?.id === id ? this.live.via : undefined };
  }

  async send(post: Post, nonce: string, signal: AbortSignal): Promise<Handle> {
    const webhook = this.newestWebhook;
    const id = await orByBot(webhook, post, signal, (by, until) =>
      by.followUp(outgoing(post), until),
    );
    if (webhook && id) return { id, via: { webhook, isFirstResponse: false } };
    return { id: await this.#channels.send(this.#channelId, post, nonce, signal) };
  }

  async edit(
    { id, via }: Handle & { id: string },
    post: Post,
    signal?: AbortSignal,
  ): Promise<void> {
    const isDone = await orByBot(via?.webhook, post, signal, async (by, until) => {
      await by.edit(via?.isFirstResponse ? undefined : id, outgoingEdit(post), until);
      return true;
    });
    if (!isDone) await this.#channels.edit(this.#channelId, id, post, signal);
  }

  /**
   * A post can be held for minutes by a rate limit or a hung request, so it rejects when it has to
   * give way to a member's reply.
   */
  async givingWay<T>(post: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.#posting = new AbortController();
    const { signal } = this.#posting;
    // discord.js drops an aborted request, but only after sleeping out its rate limit.
    const gaveWay = new Promise<never>((_, reject) => {
      signal.addEventListener("abort", () => reject(new Error("It gave way to a reply.")));
    });
    try {
      return await Promise.race([post(signal), gaveWay]);
    } finally {
      this.#posting = undefined;
    }
  }

  /** Marks a reply as waiting. Call the result when its turn comes. */
  claimRightOfWay(): () => void {
    const timer = setInterval(() => this.#posting?.abort(), PATIENCE_MS);
    return () => clearInterval(timer);
  }
}

/** Tries a request by an interaction's token. Undefined means that it is left to the bot's. */
async function orByBot<T>(
  webhook: Webhook | undefined,
  post: Post,
  signal: AbortSignal | undefined,
  request: (webhook: Webhook, until: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  if (!webhook?.isAlive) return undefined;
  const attempt = new AbortController();
  signal?.addEventListener("abort", () => attempt.abort());
  try {
    return await inTime(request(webhook, attempt.signal), post);
  } catch (error) {
    attempt.abort();
    if (signal?.aborted || failureOf(error) === "messageGone") throw error;
    webhook.giveUp();
    return undefined;
  }
}
