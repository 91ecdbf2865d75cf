import { SECOND } from "../../support/time.ts";
import {
  type Channels,
  failureOf,
  outgoing,
  outgoingEdit,
  type Webhook,
} from "../delivery/sending.ts";
import type { Post } from "../messages/markup.ts";

/** Longer than a healthy post takes, and short enough for a reply to need no deferring. */
const SLOW_SEND_MS = SECOND;

export interface SentMessage {
  id: string | null;
  /** The interaction token that can edit it, if there is one. */
  webhook?: Webhook | undefined;
}

/** Posts and edits in one channel, by an interaction's token or by the bot's, whichever suits. */
export class ChannelSender {
  /** The newest interaction's token. */
  webhook: Webhook | undefined;
  readonly #channels: Pick<Channels, "send" | "edit">;
  readonly #channelId: string;
  #liveBoard: SentMessage | undefined;
  #isBotRefused = false;
  #sending: AbortController | undefined;

  constructor(channels: Pick<Channels, "send" | "edit">, channelId: string) {
    this.#channels = channels;
    this.#channelId = channelId;
  }

  /** Remembers the live board, so that it can be edited by the token that posted it. */
  noteLive(sent: SentMessage): void {
    this.#liveBoard = sent;
    if (sent.webhook?.isAlive) this.webhook = sent.webhook;
  }

  /**
   * Posts by the bot's token, since only that takes a nonce, which makes it safe to try again. An
   * interaction's token needs no permission, so it stands in where the bot is refused.
   */
  async send(post: Post, nonce: string, signal: AbortSignal): Promise<SentMessage> {
    const { webhook } = this;
    try {
      if (!this.#isBotRefused || !webhook?.isAlive) {
        const id = await this.#channels.send(this.#channelId, post, nonce, signal);
        this.#isBotRefused = false;
        return { id };
      }
    } catch (error) {
      this.#isBotRefused = failureOf(error) === "refused";
      if (!this.#isBotRefused || !webhook?.isAlive) throw error;
    }
    try {
      return { id: await webhook.followUp(outgoing(post), signal), webhook };
    } catch (error) {
      webhook.giveUp();
      throw error;
    }
  }

  /** Edits by the message's own token while that lives, since the global rate limit spares it. */
  async edit(id: string, post: Post, signal?: AbortSignal): Promise<SentMessage> {
    const webhook = this.#liveBoard?.id === id ? this.#liveBoard.webhook : undefined;
    if (webhook?.isAlive) {
      try {
        await webhook.edit(id, outgoingEdit(post), signal);
        return { id, webhook };
      } catch (error) {
        if (signal?.aborted || failureOf(error) === "messageGone") throw error;
        webhook.giveUp();
      }
    }
    await this.#channels.edit(this.#channelId, id, post, signal);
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
   * A rate limit can hold a send for seconds, and a member's reply must not wait behind it. Call
   * the result once the reply's turn has come.
   */
  abortSlowSends(): () => void {
    const timer = setInterval(() => this.#sending?.abort(), SLOW_SEND_MS);
    return () => clearInterval(timer);
  }
}
