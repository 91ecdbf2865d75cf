import {
  type APIMessage,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  RequestMethod,
  type RouteLike,
  Routes,
} from "discord.js";
import { MINUTE, SECOND } from "../../support/time.ts";
import type { Post } from "../messages/markup.ts";
import { UnconfirmedRequest } from "./api-client.ts";
import type { MessagePayload, TokenRequest, Transport } from "./transport.ts";

// The two ways in which a message reaches Discord: by an interaction's token, or by the bot's own.

/** A post as Discord's API takes it, with any `extra` fields. */
export function payloadOf(post: Post, extra: object = {}): MessagePayload {
  const { content, rows = [], pings = [], pingedRoleId, files = [] } = post;
  const users = pings.length > 0 ? { users: pings } : { parse: [] };
  const mentions = pingedRoleId ? { ...users, roles: [pingedRoleId] } : users;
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
export function editPayloadOf(post: Post, keepsFiles = false): MessagePayload {
  return payloadOf(post, keepsFiles ? {} : { attachments: [] });
}

/** A little under Discord's 15 minutes, so that a request never arrives too late. */
const TOKEN_LIFE_MS = 14 * MINUTE;
/** A token stops posting this long before its end, which leaves time for one last edit. */
const LAST_EDIT_MS = 30 * SECOND;
const DEAD_TOKEN_CODES = new Set<number | string>([
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
]);

/** What Discord restricts where the bot is not a member. */
export interface TokenLimits {
  followUps: number;
  /** Whatever the token posts, only its member sees. */
  isPrivateOnly: boolean;
}

const NO_LIMITS: TokenLimits = { followUps: Number.POSITIVE_INFINITY, isPrivateOnly: false };

/**
 * Sends and edits messages with an interaction's token, after the first response. These requests do
 * not count towards Discord's limit of 50 a second.
 */
export class Webhook {
  /** The message that the first response posted or updated, which Discord calls the original. */
  originalId: string | undefined;
  readonly #transport: Pick<Transport, "send">;
  readonly #applicationId: string;
  readonly #token: string;
  readonly #expiresAt = Date.now() + TOKEN_LIFE_MS;
  #isUsed = false;
  #followUpsLeft: number;
  #mayPost: boolean;
  /** Why Discord rejected the token. Using it again would count towards a ban. */
  #rejection: DiscordAPIError | undefined;

  constructor(
    transport: Pick<Transport, "send">,
    applicationId: string,
    token: string,
    limits = NO_LIMITS,
  ) {
    this.#transport = transport;
    this.#applicationId = applicationId;
    this.#token = token;
    this.#followUpsLeft = limits.followUps;
    this.#mayPost = !limits.isPrivateOnly;
  }

  get isAlive(): boolean {
    return !this.#rejection && Date.now() < this.#expiresAt;
  }

  /** The time until which it can post for the whole channel, or 0. Edits have no such limit. */
  get canPostUntil(): number {
    const canPost = this.#mayPost && this.#followUpsLeft > 0 && !this.#rejection;
    return canPost ? this.#expiresAt - LAST_EDIT_MS : 0;
  }

  get canPost(): boolean {
    return Date.now() < this.canPostUntil;
  }

  stopPosting(): void {
    this.#mayPost = false;
  }

  /** Returns the new message's id. A public one is not retried once it may have arrived. */
  async followUp(
    message: MessagePayload,
    signal?: AbortSignal,
    timeoutMs?: number,
  ): Promise<string> {
    this.#followUpsLeft -= 1;
    const route = Routes.webhook(this.#applicationId, this.#token);
    const sent = await this.#send({
      method: RequestMethod.Post,
      route,
      message,
      signal,
      timeoutMs,
    });
    return (sent as APIMessage).id;
  }

  /** Edits a message that this token posted or updated: with no id, the original. Returns its id. */
  async edit(
    id: string | undefined,
    message: MessagePayload,
    signal?: AbortSignal,
    timeoutMs?: number,
  ): Promise<string> {
    const route = this.#messageRoute(id === this.originalId ? undefined : id);
    const request = { method: RequestMethod.Patch, route, message, signal, timeoutMs };
    return ((await this.#send(request)) as APIMessage).id;
  }

  async fetchOriginalId(): Promise<string> {
    const original = await this.#send({ method: RequestMethod.Get, route: this.#messageRoute() });
    return (original as APIMessage).id;
  }

  async deleteOriginal(): Promise<void> {
    try {
      await this.#send({ method: RequestMethod.Delete, route: this.#messageRoute() });
    } catch (error) {
      // An earlier try had deleted it.
      if (failureOf(error) !== "messageGone") throw error;
    }
  }

  #messageRoute(id?: string): RouteLike {
    return Routes.webhookMessage(this.#applicationId, this.#token, id);
  }

  async #send(request: Omit<TokenRequest, "isFirst">): Promise<unknown> {
    if (this.#rejection) throw this.#rejection;
    const isFirst = !this.#isUsed;
    this.#isUsed = true;
    try {
      return await this.#transport.send({ ...request, isFirst });
    } catch (error) {
      if (error instanceof DiscordAPIError && DEAD_TOKEN_CODES.has(error.code)) {
        this.#rejection = error;
      }
      throw error;
    }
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
    const request = { ...payloadOf(post, { nonce, enforce_nonce: true }), signal };
    const sent = (await this.#rest.post(Routes.channelMessages(channelId), request)) as APIMessage;
    // An earlier try had arrived after all, and shows the deadline as it was then.
    if (sent.content !== post.content.trim()) await this.edit(channelId, sent.id, post, signal);
    return sent.id;
  }

  async edit(channelId: string, id: string, post: Post, signal?: AbortSignal): Promise<void> {
    await this.#rest.patch(Routes.channelMessage(channelId, id), {
      ...editPayloadOf(post),
      signal,
    });
  }
}

/** Whether Discord may have acted on a request that failed. If not, it certainly did not. */
export function mayHaveArrived(error: unknown): boolean {
  return error instanceof UnconfirmedRequest;
}

/** What a failed request means for the next one. */
export type Failure = "channelGone" | "messageGone" | "refused" | "temporary";

export function failureOf(error: unknown): Failure {
  if (!(error instanceof DiscordAPIError)) return "temporary";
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
