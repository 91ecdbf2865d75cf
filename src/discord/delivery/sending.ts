import {
  type APIMessage,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  RequestMethod,
  type RouteLike,
  Routes,
} from "discord.js";
import { MINUTE } from "../../support/time.ts";
import type { Post } from "../messages/markup.ts";
import type { Outgoing, TokenRequest, Transport } from "./transport.ts";

// The two ways in which a message reaches Discord: by an interaction's token, or by the bot's own.

/** A post as Discord's API takes it, with any `extra` fields. */
export function outgoing(post: Post, extra: object = {}): Outgoing {
  const { content, rows = [], pings = [], files = [] } = post;
  const mentions = pings.length > 0 ? { users: pings } : { parse: [] };
  const body = { content, components: rows, allowed_mentions: mentions, ...extra };
  if (files.length === 0) return { body };
  const attachments = files.map(({ name, description }, id) => ({
    id: `${id}`,
    filename: name,
    description,
  }));
  return { body: { ...body, attachments }, files: files.map(({ name, data }) => ({ name, data })) };
}

/** A post as an edit, which drops the message's old pictures unless it `keepsFiles`. */
export function outgoingEdit(post: Post, keepsFiles = false): Outgoing {
  return outgoing(post, keepsFiles ? {} : { attachments: [] });
}

/** A little under Discord's 15 minutes, so that a request never arrives too late. */
const TOKEN_LIFE_MS = 14 * MINUTE;

/** An answered interaction's token, which Discord's 50 requests a second do not count. */
export class Webhook {
  readonly #transport: Pick<Transport, "send">;
  readonly #applicationId: string;
  readonly #token: string;
  readonly #expiresAt = Date.now() + TOKEN_LIFE_MS;
  #isUsed = false;
  #hasFailed = false;

  constructor(transport: Pick<Transport, "send">, applicationId: string, token: string) {
    this.#transport = transport;
    this.#applicationId = applicationId;
    this.#token = token;
  }

  get isAlive(): boolean {
    return !this.#hasFailed && Date.now() < this.#expiresAt;
  }

  /** Discord punishes calling a dead token again. */
  giveUp(): void {
    this.#hasFailed = true;
  }

  /** Returns the new message's id. */
  async followUp(message: Outgoing, signal?: AbortSignal): Promise<string> {
    const route = Routes.webhook(this.#applicationId, this.#token);
    return ((await this.#send(RequestMethod.Post, route, message, signal)) as APIMessage).id;
  }

  /** Edits one of its follow-ups or, with no id, the message of its first response. */
  async edit(id: string | undefined, message: Outgoing, signal?: AbortSignal): Promise<void> {
    const route = Routes.webhookMessage(this.#applicationId, this.#token, id);
    await this.#send(RequestMethod.Patch, route, message, signal);
  }

  #send(
    method: TokenRequest["method"],
    route: RouteLike,
    message: Outgoing,
    signal: AbortSignal | undefined,
  ): Promise<unknown> {
    const isFirst = !this.#isUsed;
    this.#isUsed = true;
    return this.#transport.send({ method, route, message, isFirst, signal });
  }
}

/** Messages sent with the bot's own token. */
export class Channels {
  readonly #rest: REST;

  constructor(rest: REST) {
    this.#rest = rest;
  }

  /** Sending again with the same `nonce` cannot post twice. Returns the message's id. */
  async send(channelId: string, post: Post, nonce: string, signal?: AbortSignal): Promise<string> {
    const request = { ...outgoing(post, { nonce, enforce_nonce: true }), signal };
    const sent = (await this.#rest.post(Routes.channelMessages(channelId), request)) as APIMessage;
    // An earlier try had landed after all, with the deadline as it was then.
    if (sent.content !== post.content.trim()) await this.edit(channelId, sent.id, post, signal);
    return sent.id;
  }

  async edit(channelId: string, id: string, post: Post, signal?: AbortSignal): Promise<void> {
    await this.#rest.patch(Routes.channelMessage(channelId, id), { ...outgoingEdit(post), signal });
  }
}

/** What a failed request means for the next one. */
export type Failure = "channelGone" | "messageGone" | "refused" | "passing";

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
