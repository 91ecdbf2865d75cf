import {
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType as Callback,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  DiscordAPIError,
  MessageFlags,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  RequestMethod,
  Routes,
} from "discord.js";
import type { Translator } from "../../language/translator.ts";
import { SECOND } from "../../support/time.ts";
import type { CommandOrPress, PressedMessage } from "../interactions/incoming.ts";
import type { Post } from "../messages/markup.ts";
import { FIRST_RESPONSE_MS, UnconfirmedRequest } from "./api-client.ts";
import {
  editPayloadOf,
  failureOf,
  mayHaveArrived,
  payloadOf,
  type TokenLimits,
  Webhook,
} from "./sending.ts";
import type { MessagePayload, Transport } from "./transport.ts";

/** Discord allows 3 seconds for a first response, and the response has to travel. */
const DEFER_AFTER_MS = 2 * SECOND;
/** Longer than a board gets, because a private message has no other way to arrive. */
const PRIVATE_TIMEOUT_MS = 15 * SECOND;
const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });
const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

/**
 * The reply to one interaction: `tell` sends a private message, `post` a public one, and `update`
 * edits the pressed message. After 2 seconds with no reply, it defers privately. Files never go in
 * the first response, since a slow upload would miss Discord's deadline.
 *
 * It does not use discord.js's reply methods. Those set `replied` too late to prevent a second
 * acknowledgement, and never set it when a retry finds that the first try arrived.
 */
export class Reply {
  /** The message whose button or select was used. Null for a slash command. */
  readonly source: PressedMessage | null;
  readonly webhook: Webhook;
  /** The member's language. */
  translator: Translator;
  readonly #interaction: CommandOrPress;
  readonly #transport: Pick<Transport, "send">;
  readonly #deferTimer: NodeJS.Timeout;
  readonly #expiresAt = Date.now() + FIRST_RESPONSE_MS;
  #acknowledged: Promise<unknown> | undefined;
  /** A private "thinking" message is showing, and the next message will replace it. */
  #hasPlaceholder = false;
  #isUpdateDeferred = false;
  #afterTell: (() => void) | undefined;

  constructor(
    interaction: CommandOrPress,
    translator: Translator,
    transport: Pick<Transport, "send">,
    limits?: TokenLimits,
  ) {
    this.#interaction = interaction;
    this.#transport = transport;
    this.translator = translator;
    this.webhook = new Webhook(transport, interaction.applicationId, interaction.token, limits);
    this.source = "source" in interaction ? interaction.source : null;
    this.#deferTimer = setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  }

  get canAttach(): boolean {
    return this.#interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
  }

  /** Whether the first response has been made, so that a post would be a follow-up. */
  get isAcknowledged(): boolean {
    return this.#acknowledged !== undefined;
  }

  /** Sends a private (ephemeral) message. */
  async tell(message: string | Post): Promise<void> {
    const post = typeof message === "string" ? { content: message } : message;
    if (!this.#acknowledged && post.files) this.#defer();
    if (this.#acknowledged) {
      await this.#acknowledged;
      const fillsPlaceholder = this.#hasPlaceholder;
      this.#hasPlaceholder = false;
      const timeoutMs = post.files ? undefined : PRIVATE_TIMEOUT_MS;
      if (fillsPlaceholder)
        await this.webhook.edit(undefined, payloadOf(post), undefined, timeoutMs);
      else await this.webhook.followUp(payloadOf(post, PRIVATE), undefined, timeoutMs);
    } else {
      await this.#acknowledge(Callback.ChannelMessageWithSource, payloadOf(post, PRIVATE));
    }
    const afterTell = this.#afterTell;
    this.#afterTell = undefined;
    afterTell?.();
  }

  async tellAll(messages: readonly (string | Post)[]): Promise<void> {
    for (const message of messages) await this.tell(message);
  }

  /** Calls back after the next `tell`. From then on, the token can post in the channel. */
  afterNextTell(callback: () => void): void {
    this.#afterTell = callback;
  }

  /** Posts one new message for the whole channel, and returns its id if Discord gave it. */
  async post(post: Post): Promise<string | undefined> {
    if (!this.#acknowledged) {
      if (!post.files) return this.#postAsFirstResponse(post);
      // A deferred reply is completed by an edit, and mentions in an edit notify nobody.
      if (!post.pings?.length) return this.#postByDeferring(post);
      await this.dismiss();
    }
    await this.#acknowledged;
    // Discord would put the first follow-up in place of the private "thinking" message.
    if (this.#hasPlaceholder) await this.tell(this.translator.say("reply.late"));
    return this.webhook.followUp(payloadOf(post));
  }

  /** Acknowledges a press without showing anything, which leaves time for a slow `update`. */
  async deferUpdate(): Promise<void> {
    if (this.#acknowledged || !this.source) return;
    this.#isUpdateDeferred = true;
    this.webhook.originalId = this.source.id;
    await this.#sendDeferral(Callback.DeferredMessageUpdate);
  }

  /** Acknowledges the interaction and leaves no message, for when the answer goes another way. */
  async dismiss(): Promise<void> {
    if (!this.#acknowledged && this.source) return this.deferUpdate();
    if (!this.#acknowledged) this.#defer();
    await this.#acknowledged;
    if (!this.#hasPlaceholder) return;
    await this.webhook.deleteOriginal();
    this.#hasPlaceholder = false;
  }

  /** Replaces the source message. False if there is none, it has gone, or it is too late to. */
  async update(post: Post, { keepsFiles = false } = {}): Promise<boolean> {
    if (!this.source || (this.#acknowledged && !this.#isUpdateDeferred)) return false;
    const edit = editPayloadOf(post, keepsFiles);
    this.webhook.originalId = this.source.id;
    try {
      if (post.files) await this.deferUpdate();
      if (this.#isUpdateDeferred) {
        await this.#acknowledged;
        await this.webhook.edit(undefined, edit);
      } else {
        await this.#acknowledge(Callback.UpdateMessage, edit);
      }
      return true;
    } catch (error) {
      if (failureOf(error) === "messageGone") return false;
      throw error;
    }
  }

  /** Replaces the private message that was pressed, or failing that says it in a new one. */
  async updateOrTell(post: Post): Promise<void> {
    if (!this.source?.isPrivate || !(await this.update(post))) await this.tell(post);
  }

  async openModal(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    if (this.#acknowledged) await this.tell(this.translator.say("reply.tooLateToOpen"));
    else await this.#acknowledge(Callback.Modal, { body: modal });
  }

  /** Sends nothing. For a duplicate of an interaction that has already been answered. */
  abandon(): void {
    clearTimeout(this.#deferTimer);
  }

  async #postAsFirstResponse(post: Post): Promise<string | undefined> {
    const { webhook } = this;
    try {
      const type = Callback.ChannelMessageWithSource;
      const result = await this.#acknowledge(type, payloadOf(post), WITH_RESPONSE);
      // There is no result if a retry found that an earlier try had arrived.
      webhook.originalId =
        (result as CallbackResult | undefined)?.resource?.message?.id ??
        (await webhook.fetchOriginalId().catch(() => undefined));
    } catch (error) {
      if (!mayHaveArrived(error)) throw error;
      webhook.originalId = await webhook.fetchOriginalId().catch((lookupError: unknown) => {
        throw lookupError instanceof DiscordAPIError ? lookupError : error;
      });
      this.#acknowledged = Promise.resolve();
    }
    return webhook.originalId;
  }

  async #postByDeferring(post: Post): Promise<string> {
    const { webhook } = this;
    await this.#sendDeferral(Callback.DeferredChannelMessageWithSource);
    try {
      webhook.originalId = await webhook.edit(undefined, payloadOf(post));
      return webhook.originalId;
    } catch (error) {
      // Delete the public "thinking" message, or a later private reply would replace it in public.
      const deleting = webhook.deleteOriginal();
      this.#acknowledged = deleting;
      await deleting.catch(() => Promise.reject(error));
      throw error instanceof UnconfirmedRequest ? error.cause : error;
    }
  }

  #defer(): void {
    this.#hasPlaceholder = true;
    const type = Callback.DeferredChannelMessageWithSource;
    // Whoever answers next sees any failure, by awaiting the acknowledgement.
    this.#sendDeferral(type, { body: PRIVATE }).catch(() => {});
  }

  /** An unconfirmed deferral is treated as sent, since its "thinking" message may be showing. */
  #sendDeferral(type: Callback, message?: MessagePayload): Promise<unknown> {
    this.#acknowledged = this.#acknowledge(type, message).catch((error: unknown) => {
      if (!mayHaveArrived(error)) throw error;
    });
    return this.#acknowledged;
  }

  #acknowledge(
    type: Callback,
    message?: MessagePayload,
    query?: URLSearchParams,
  ): Promise<unknown> {
    clearTimeout(this.#deferTimer);
    const { id, token } = this.#interaction;
    const sending = this.#transport.send({
      method: RequestMethod.Post,
      route: Routes.interactionCallback(id, token),
      query,
      message: { body: { type, data: message?.body }, files: message?.files },
      isFirst: true,
      expiresAt: this.#expiresAt,
    });
    this.#acknowledged = sending.catch((error: unknown) => {
      const code = error instanceof DiscordAPIError ? error.code : undefined;
      if (code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return undefined;
      // Discord refused this response, so the interaction is still open to another.
      if (code !== undefined && code !== RESTJSONErrorCodes.UnknownInteraction) {
        this.#acknowledged = undefined;
        this.#hasPlaceholder = false;
        this.#isUpdateDeferred = false;
        this.webhook.originalId = undefined;
      }
      throw error;
    });
    return this.#acknowledged;
  }
}
