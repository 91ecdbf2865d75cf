import {
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType as Callback,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { SECOND, within } from "../../support/time.ts";
import type { Post } from "../messages/markup.ts";
import { type Outgoing, outgoing, outgoingEdit } from "./outgoing.ts";

export type Answerable =
  ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/** The message that a press, or the modal that it opened, came from. */
export interface Source {
  id: string;
  content: string;
  isPrivate: boolean;
}

/** Discord allows 3 seconds for a first response, and the response has to travel. */
const DEFER_AFTER_MS = 2 * SECOND;
const GIVE_UP_AFTER_MS = 4 * SECOND;
const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });
const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

/**
 * The answer to one interaction. It answers directly when it can, and defers privately by itself
 * when the work is slow.
 *
 * It uses discord.js's REST client rather than the interaction's own methods. Those set `replied`
 * too late to stop a second acknowledgement, never set it when a retry finds that the first try
 * landed, and spend a tenth of a move's time building objects that nothing here reads.
 */
export class Reply {
  readonly source: Source | null;
  readonly #interaction: Answerable;
  readonly #deferTimer: NodeJS.Timeout;
  #acknowledged: Promise<unknown> | undefined;
  #hasPlaceholder = false;

  constructor(interaction: Answerable) {
    this.#interaction = interaction;
    const message = "message" in interaction ? interaction.message : null;
    this.source = message && {
      id: message.id,
      content: message.content,
      isPrivate: message.flags.has(MessageFlags.Ephemeral),
    };
    this.#deferTimer = setTimeout(() => {
      this.#hasPlaceholder = true;
      // Whoever answers next meets the failure, by awaiting the acknowledgement.
      this.#acknowledge(Callback.DeferredChannelMessageWithSource, { body: PRIVATE }).catch(
        () => {},
      );
    }, DEFER_AFTER_MS);
  }

  get canAttach(): boolean {
    return this.#interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
  }

  /** Says something that only the member sees. */
  async tell(said: string | Post): Promise<void> {
    const post = typeof said === "string" ? { content: said } : said;
    if (!this.#acknowledged) {
      await this.#acknowledge(Callback.ChannelMessageWithSource, outgoing(post, PRIVATE));
      return;
    }
    await this.#acknowledged;
    const fillsPlaceholder = this.#hasPlaceholder;
    this.#hasPlaceholder = false;
    if (fillsPlaceholder) await this.#fillPlaceholder(outgoing(post));
    else await this.#followUp(outgoing(post, PRIVATE));
  }

  async tellAll(messages: readonly (string | Post)[]): Promise<void> {
    for (const message of messages) await this.tell(message);
  }

  /** Posts a new message for the whole channel, and returns its id if Discord gave it. */
  async post(post: Post): Promise<string | undefined> {
    if (!this.#acknowledged) {
      const type = Callback.ChannelMessageWithSource;
      const result = await this.#acknowledge(type, outgoing(post), WITH_RESPONSE);
      return (result as CallbackResult | undefined)?.resource?.message?.id;
    }
    await this.#acknowledged;
    // The first follow-up would only fill the placeholder, and that is private.
    if (this.#hasPlaceholder) await inTime(this.tell("Done. Sorry for the wait!"));
    return ((await inTime(this.#followUp(outgoing(post)))) as APIMessage).id;
  }

  /** Replaces the source message. False if there is none, or it is too late to. */
  async update(post: Post, { keepsFiles = false } = {}): Promise<boolean> {
    if (this.#acknowledged || !this.source) return false;
    await this.#acknowledge(Callback.UpdateMessage, outgoingEdit(post, keepsFiles));
    return true;
  }

  /** Replaces the private message that was pressed, or failing that says it in a new one. */
  async updateOrTell(post: Post): Promise<void> {
    if (!(await this.update(post))) await this.tell(post);
  }

  async openModal(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    if (this.#acknowledged) {
      await this.tell("That took me too long to open. Please try again.");
    } else {
      await this.#acknowledge(Callback.Modal, { body: modal });
    }
  }

  /** Leaves the interaction unanswered, as a repeat of an answered one must be. */
  abandon(): void {
    clearTimeout(this.#deferTimer);
  }

  #followUp({ body, files }: Outgoing): Promise<unknown> {
    const { client, applicationId, token } = this.#interaction;
    return client.rest.post(Routes.webhook(applicationId, token), { body, files, auth: false });
  }

  #fillPlaceholder({ body, files }: Outgoing): Promise<unknown> {
    const { client, applicationId, token } = this.#interaction;
    return client.rest.patch(Routes.webhookMessage(applicationId, token), {
      body,
      files,
      auth: false,
    });
  }

  #acknowledge(
    type: Callback,
    { body, files }: Outgoing,
    query?: URLSearchParams,
  ): Promise<unknown> {
    clearTimeout(this.#deferTimer);
    const { client, id, token } = this.#interaction;
    const request = { body: { type, data: body }, files, query, auth: false };
    const sending = client.rest.post(Routes.interactionCallback(id, token), request);
    const acknowledged = inTime(sending).catch((error: unknown) => {
      const code = error instanceof DiscordAPIError ? error.code : undefined;
      if (code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return undefined;
      // Discord refused what was said, so the interaction is still open to an apology.
      if (code !== undefined && code !== RESTJSONErrorCodes.UnknownInteraction) {
        this.#acknowledged = undefined;
        this.#hasPlaceholder = false;
      }
      throw error;
    });
    this.#acknowledged = acknowledged;
    return acknowledged;
  }
}

function inTime<T>(sending: Promise<T>): Promise<T> {
  return within(GIVE_UP_AFTER_MS, "Discord", sending);
}
