import {
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIChannelMessageResult,
  type RequestData,
  Routes,
} from "discord.js";
import type { Post } from "./messages/markup.ts";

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
    const request = requestFor(post, { nonce, enforce_nonce: true });
    const sent = await this.#rest.post(Routes.channelMessages(channelId), { ...request, signal });
    return (sent as RESTPostAPIChannelMessageResult).id;
  }

  async edit(
    channelId: string,
    messageId: string,
    post: Post,
    { keepsFiles, signal }: { keepsFiles?: boolean; signal?: AbortSignal },
  ): Promise<void> {
    const request = requestFor(post, keepsFiles ? {} : { attachments: [] });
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

function requestFor({ content, rows = [], ping, file }: Post, extra: object): RequestData {
  const mentions = ping ? { users: [ping] } : { parse: [] };
  const body = { content, components: rows, allowed_mentions: mentions, ...extra };
  if (!file) return { body };
  const attachments = [{ id: "0", filename: file.name, description: file.description }];
  return { body: { ...body, attachments }, files: [{ name: file.name, data: file.data }] };
}
