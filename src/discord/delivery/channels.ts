import {
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIChannelMessageResult,
  Routes,
} from "discord.js";
import type { Post } from "../messages/markup.ts";
import { outgoing, outgoingEdit } from "./outgoing.ts";

/** What a failed request means for the next one. */
export type Failure = "channelGone" | "messageGone" | "refused" | "passing";

/** Messages that no interaction asked for, sent with the bot's own token. */
export class Channels {
  readonly #rest: REST;

  constructor(rest: REST) {
    this.#rest = rest;
  }

  /** Sending again with the same `nonce` cannot post twice. Returns the message's id. */
  async send(channelId: string, post: Post, nonce: string, signal: AbortSignal): Promise<string> {
    const request = outgoing(post, { nonce, enforce_nonce: true });
    const sent = await this.#rest.post(Routes.channelMessages(channelId), { ...request, signal });
    return (sent as RESTPostAPIChannelMessageResult).id;
  }

  async edit(
    channelId: string,
    messageId: string,
    post: Post,
    { keepsFiles, signal }: { keepsFiles?: boolean; signal?: AbortSignal },
  ): Promise<void> {
    const request = outgoingEdit(post, keepsFiles);
    await this.#rest.patch(Routes.channelMessage(channelId, messageId), { ...request, signal });
  }
}

export function failureOf(error: unknown): Failure {
  if (!(error instanceof DiscordAPIError)) return "passing";
  switch (error.code) {
    case RESTJSONErrorCodes.UnknownChannel:
      return "channelGone";
    // An archived thread takes no edits, but a new message reopens it.
    case RESTJSONErrorCodes.InvalidActionOnArchivedThread:
    case RESTJSONErrorCodes.UnknownMessage:
      return "messageGone";
    default:
      return "refused";
  }
}
