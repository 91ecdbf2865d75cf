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
import { SECOND, within } from "../../support/time.ts";
import type { Answerable, PressedMessage } from "../interactions/incoming.ts";
import type { Post } from "../messages/markup.ts";
import { failureOf, outgoing, outgoingEdit, Webhook } from "./sending.ts";
import type { Outgoing, Transport } from "./transport.ts";

/** Discord allows 3 seconds for a first response, and the response has to travel. */
const DEFER_AFTER_MS = 2 * SECOND;
const GIVE_UP_AFTER_MS = 4 * SECOND;
const GIVE_UP_ON_PICTURE_AFTER_MS = 12 * SECOND;
const WITH_RESPONSE = "with_response=true";
const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

/**
 * The answer to one interaction. It answers directly when it can, and defers privately by itself
 * when the work is slow. A file never goes in the first response, where a slow uplink would lose it.
 *
 * It makes its own requests rather than use the interaction's own methods. Those set `replied`
 * too late to stop a second acknowledgement, never set it when a retry finds that the first try
 * landed, and spend a tenth of a move's time building objects that nothing here reads.
 */
export class Reply {
  readonly source: PressedMessage | null;
  readonly webhook: Webhook;
  /** The member's language. */
  translator: Translator;
  readonly #interaction: Answerable;
  readonly #transport: Pick<Transport, "send">;
  readonly #deferTimer: NodeJS.Timeout;
  #acknowledged: Promise<unknown> | undefined;
  #hasPlaceholder = false;
  #onTold: (() => void) | undefined;

  constructor(interaction: Answerable, translator: Translator, transport: Pick<Transport, "send">) {
    this.#interaction = interaction;
    this.#transport = transport;
    this.translator = translator;
    this.webhook = new Webhook(transport, interaction.applicationId, interaction.token);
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

  /** Says something that only the member sees. */
  async tell(said: string | Post): Promise<void> {
    const post = typeof said === "string" ? { content: said } : said;
    if (!this.#acknowledged && post.files) this.#defer();
    if (this.#acknowledged) {
      await this.#acknowledged;
      const fillsPlaceholder = this.#hasPlaceholder;
      this.#hasPlaceholder = false;
      if (fillsPlaceholder) await this.webhook.edit(undefined, outgoing(post));
      else await this.webhook.followUp(outgoing(post, PRIVATE));
    } else {
      await this.#acknowledge(Callback.ChannelMessageWithSource, outgoing(post, PRIVATE));
    }
    const onTold = this.#onTold;
    this.#onTold = undefined;
    onTold?.();
  }

  async tellAll(messages: readonly (string | Post)[]): Promise<void> {
    for (const message of messages) await this.tell(message);
  }

  /** Calls back once the member has been told something, and the token can post in the channel. */
  onceTold(callback: () => void): void {
    this.#onTold = callback;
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
    if (this.#hasPlaceholder) await inTime(this.tell(this.translator.say("reply.late")));
    return inTime(this.webhook.followUp(outgoing(post)), post);
  }

  /** Replaces the source message. False if there is none, it has gone, or it is too late to. */
  async update(post: Post, { keepsFiles = false } = {}): Promise<boolean> {
    if (this.#acknowledged || !this.source) return false;
    const edit = outgoingEdit(post, keepsFiles);
    try {
      if (post.files) {
        await this.#acknowledge(Callback.DeferredMessageUpdate);
        await inTime(this.webhook.edit(undefined, edit), post);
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
    if (!(await this.update(post))) await this.tell(post);
  }

  async openModal(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    if (this.#acknowledged) await this.tell(this.translator.say("reply.tooLateToOpen"));
    else await this.#acknowledge(Callback.Modal, { body: modal });
  }

  /** Leaves the interaction unanswered, as a repeat of an answered one must be. */
  abandon(): void {
    clearTimeout(this.#deferTimer);
  }

  #defer(): void {
    this.#hasPlaceholder = true;
    const deferring = this.#acknowledge(Callback.DeferredChannelMessageWithSource, {
      body: PRIVATE,
    });
    // A deferral that Discord did not refuse may have landed, and must then be filled.
    this.#acknowledged = deferring.catch((error: unknown) => {
      if (error instanceof DiscordAPIError) throw error;
    });
    // Whoever answers next meets a refusal, by awaiting the acknowledgement.
    this.#acknowledged.catch(() => {});
  }

  #acknowledge(type: Callback, said?: Outgoing, query?: string): Promise<unknown> {
    clearTimeout(this.#deferTimer);
    const { id, token } = this.#interaction;
    const sending = this.#transport.send({
      method: RequestMethod.Post,
      route: Routes.interactionCallback(id, token),
      query,
      message: { body: { type, data: said?.body }, files: said?.files },
      isFirst: true,
    });
    const acknowledged = inTime(sending).catch((error: unknown) => {
      const code = error instanceof DiscordAPIError ? error.code : undefined;
      if (code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return undefined;
      // Discord refused what was said, so the interaction is still open to something else.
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

export function inTime<T>(sending: Promise<T>, post?: Post): Promise<T> {
  return within(post?.files ? GIVE_UP_ON_PICTURE_AFTER_MS : GIVE_UP_AFTER_MS, "Discord", sending);
}
