import {
  type APIModalInteractionResponseCallbackData,
  type BaseMessageOptions,
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
} from "discord.js";
import { SECOND, TOO_SLOW, unlessSlow } from "../support/time.ts";
import type { Post } from "./messages/markup.ts";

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
const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

/**
 * The answer to one interaction. It answers directly when it can, and defers privately by itself
 * when the work is slow. It keeps its own state, since discord.js sets `replied` too late to stop a
 * second acknowledgement, and never sets it when a retry finds that the first try landed.
 */
export class Reply {
  readonly #interaction: Answerable;
  readonly #deferTimer: NodeJS.Timeout;
  #acknowledged: Promise<unknown> | undefined;
  #hasPlaceholder = false;

  constructor(interaction: Answerable) {
    this.#interaction = interaction;
    this.#deferTimer = setTimeout(() => {
      this.#hasPlaceholder = true;
      // Whoever answers next meets the failure, by awaiting the acknowledgement.
      this.#acknowledge(interaction.deferReply(PRIVATE)).catch(() => {});
    }, DEFER_AFTER_MS);
  }

  get source(): Source | null {
    const message = "message" in this.#interaction ? this.#interaction.message : null;
    if (!message) return null;
    const isPrivate = message.flags.has(MessageFlags.Ephemeral);
    return { id: message.id, content: message.content, isPrivate };
  }

  get canAttach(): boolean {
    return this.#interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
  }

  /** Says something that only the member sees. */
  async tell(said: string | Post): Promise<void> {
    const options = optionsFor(typeof said === "string" ? { content: said } : said);
    if (!this.#acknowledged) {
      await this.#acknowledge(this.#interaction.reply({ ...options, ...PRIVATE }));
      return;
    }
    await this.#acknowledged;
    const { webhook } = this.#interaction;
    const fillsPlaceholder = this.#hasPlaceholder;
    this.#hasPlaceholder = false;
    if (fillsPlaceholder) await webhook.editMessage("@original", options);
    else await webhook.send({ ...options, ...PRIVATE });
  }

  async tellAll(messages: readonly (string | Post)[]): Promise<void> {
    for (const message of messages) await this.tell(message);
  }

  /** Posts a new message for the whole channel, and returns its id if Discord gave it. */
  async post(post: Post): Promise<string | undefined> {
    const options = optionsFor(post);
    if (!this.#acknowledged) {
      const sending = this.#interaction.reply({ ...options, withResponse: true });
      return (await this.#acknowledge(sending))?.resource?.message?.id;
    }
    await this.#acknowledged;
    // The first follow-up would only fill the placeholder, and that is private.
    if (this.#hasPlaceholder) await inTime(this.tell("Done. Sorry for the wait!"));
    return (await inTime(this.#interaction.webhook.send(options))).id;
  }

  /** Replaces the source message. False if there is none, or it is too late to. */
  async update(post: Post, { keepsFiles = false } = {}): Promise<boolean> {
    const interaction = this.#interaction;
    if (this.#acknowledged || interaction.isChatInputCommand()) return false;
    const options = keepsFiles ? optionsFor(post) : { ...optionsFor(post), attachments: [] };
    if (interaction.isMessageComponent()) await this.#acknowledge(interaction.update(options));
    else if (interaction.isFromMessage()) await this.#acknowledge(interaction.update(options));
    else return false;
    return true;
  }

  /** Replaces the private message that was pressed, or failing that says it in a new one. */
  async updateOrTell(post: Post): Promise<void> {
    if (!(await this.update(post))) await this.tell(post);
  }

  async openModal(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    const interaction = this.#interaction;
    if (this.#acknowledged || interaction.isModalSubmit()) {
      await this.tell("That took me too long to open. Try again, or use `/solve`.");
    } else {
      await this.#acknowledge(interaction.showModal(modal));
    }
  }

  /** Leaves the interaction unanswered, as a repeat of an answered one must be. */
  abandon(): void {
    clearTimeout(this.#deferTimer);
  }

  #acknowledge<T>(sending: Promise<T>): Promise<T | undefined> {
    clearTimeout(this.#deferTimer);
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

async function inTime<T>(sending: Promise<T>): Promise<T> {
  const sent = await unlessSlow(GIVE_UP_AFTER_MS, sending);
  if (sent === TOO_SLOW) throw new Error("Discord did not answer in time.");
  return sent;
}

function optionsFor({ content, rows = [], ping, file }: Post): BaseMessageOptions {
  const allowedMentions = ping ? { users: [ping] } : { parse: [] };
  const options: BaseMessageOptions = { content, components: rows, allowedMentions };
  if (file)
    options.files = [{ name: file.name, attachment: file.data, description: file.description }];
  return options;
}
