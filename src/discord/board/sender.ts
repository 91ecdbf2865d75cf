import type { Place } from "../../games/request.ts";
import { SECOND } from "../../support/time.ts";
import {
  type Channels,
  editPayloadOf,
  failureOf,
  mayHaveArrived,
  payloadOf,
  type Webhook,
} from "../delivery/sending.ts";
import type { Post } from "../messages/markup.ts";

/** Longer than a healthy post takes, and short enough for a reply to need no deferring. */
const SLOW_SEND_MS = SECOND;

export interface SenderDependencies {
  channels: Pick<Channels, "send" | "edit">;
  /** False for a DM, a group, or a server that has not added the bot. */
  hasBot(scopeId: string): boolean;
}

export interface SentMessage {
  id: string | null;
  /** The interaction token that can edit it, if there is one. */
  webhook?: Webhook | undefined;
}

/**
 * Posts and edits in one channel, by an interaction's token or by the bot's, whichever suits. Where
 * the bot is not a member, its own token is never used.
 */
export class ChannelSender {
  readonly #deps: SenderDependencies;
  readonly #place: Place;
  /** The newest interaction token that could post here. */
  #webhook: Webhook | undefined;
  #liveBoard: SentMessage | undefined;
  #isBotRefused = false;
  #sending: AbortController | undefined;

  constructor(deps: SenderDependencies, place: Place) {
    this.#deps = deps;
    this.#place = place;
  }

  get hasBot(): boolean {
    return this.#deps.hasBot(this.#place.scopeId);
  }

  /** When the last token that can post here expires. Infinity where the bot is a member. */
  get canPostUntil(): number {
    return this.hasBot ? Number.POSITIVE_INFINITY : (this.#webhook?.canPostUntil ?? 0);
  }

  get canPost(): boolean {
    return Date.now() < this.canPostUntil;
  }

  canEdit(id: string | null | undefined): boolean {
    return id != null && (this.hasBot || this.#webhookOf(id) !== undefined);
  }

  /** Takes the token of an interaction that has been acknowledged. */
  useWebhook(webhook: Webhook): void {
    if (webhook.canPost) this.#webhook = webhook;
  }

  /** Remembers the live board, so that it can be edited by the token that posted or updated it. */
  setLiveBoard(sent: SentMessage): void {
    this.#liveBoard = sent;
  }

  /**
   * Posts by the bot's token, since only that takes a nonce, which makes it safe to try again. An
   * interaction's token needs no permission, so it stands in where the bot is absent or refused.
   */
  async send(post: Post, nonce: string, signal: AbortSignal): Promise<SentMessage> {
    const webhook = this.#webhook?.canPost ? this.#webhook : undefined;
    try {
      if (this.hasBot && !(this.#isBotRefused && webhook)) {
        const id = await this.#deps.channels.send(this.#place.channelId, post, nonce, signal);
        this.#isBotRefused = false;
        return { id };
      }
    } catch (error) {
      this.#isBotRefused = failureOf(error) === "refused";
      if (!this.#isBotRefused || !webhook) throw error;
    }
    if (!webhook) throw new Error("No interaction token can post in this channel.");
    try {
      return { id: await webhook.followUp(payloadOf(post), signal), webhook };
    } catch (error) {
      // A second try could double the post. One that was refused for its files can go without them.
      const isRefused = failureOf(error) === "refused" && !post.files;
      if (mayHaveArrived(error) || isRefused) webhook.stopPosting();
      throw error;
    }
  }

  /** Prefers the token that sent the message, since that is exempt from the global rate limit. */
  async edit(id: string, post: Post, signal?: AbortSignal): Promise<SentMessage> {
    const webhook = this.#webhookOf(id);
    if (webhook) {
      try {
        await webhook.edit(id, editPayloadOf(post), signal);
        return { id, webhook };
      } catch (error) {
        if (!this.hasBot || signal?.aborted || failureOf(error) === "messageGone") throw error;
        this.#liveBoard = this.#liveBoard?.webhook === webhook ? { id } : this.#liveBoard;
      }
    }
    if (!this.hasBot) throw new Error("No interaction token can edit this message.");
    await this.#deps.channels.edit(this.#place.channelId, id, post, signal);
    return { id };
  }

  /** Runs a send that `abortSlowSends` can cut short. */
  async abortable<T>(send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.#sending = new AbortController();
    try {
      return await send(this.#sending.signal);
    } finally {
      this.#sending = undefined;
    }
  }

  /**
   * Aborts the current send once a second, until the returned function is called. A rate limit can
   * hold up a send for seconds, and a member's reply must not wait behind it.
   */
  abortSlowSends(): () => void {
    const timer = setInterval(() => this.#sending?.abort(), SLOW_SEND_MS);
    return () => clearInterval(timer);
  }

  #webhookOf(messageId: string): Webhook | undefined {
    const { id, webhook } = this.#liveBoard ?? {};
    return id === messageId && webhook?.isAlive ? webhook : undefined;
  }
}
