import { setMaxListeners } from "node:events";
import type { AutocompleteInteraction } from "discord.js";
import { type Message, message, Refused, refused } from "../../language/message.ts";
import { languageOfLocale, type Translator, translatorFor } from "../../language/translator.ts";
import { StoreUnavailable, UnreadableRecord } from "../../store/errors.ts";
import { SECOND, TOO_SLOW, unlessSlow } from "../../support/time.ts";
import { parseControl } from "../custom-id.ts";
import { Reply } from "../delivery/reply.ts";
import { quote } from "../messages/markup.ts";
import { inviteLink, isModerator } from "../permissions.ts";
import {
  type Bot,
  type ChannelKind,
  type Command,
  type PressHandler,
  playerOf,
  type Suggestions,
} from "./context.ts";
import { type Answerable, type Incoming, Press } from "./incoming.ts";
import { isManager } from "./options.ts";
import { handlePress } from "./presses.ts";

const IDS_REMEMBERED = 10_000;
const SUGGESTION_WAIT_MS = 2 * SECOND;
/** Short, because a modal cannot be deferred, and has waits of its own to come. */
const LANGUAGE_WAIT_MS = 250;

export type Outcome = "done" | "refused" | "unconfirmed" | "failed" | "repeated";

/** Hands each interaction to its handler, and sees that it gets one answer whatever happens. */
export class Router {
  readonly #bot: Bot;
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #controls: ReadonlyMap<string, PressHandler>;
  readonly #hasBot: (scopeId: string) => boolean;
  readonly #closing = new AbortController();
  #recentIds = new Set<string>();
  #olderIds = new Set<string>();

  /** A server can install the commands alone, which is what `hasBot` tells apart. */
  constructor(
    bot: Bot,
    commands: readonly Command[],
    hasBot: (scopeId: string) => boolean = () => true,
  ) {
    this.#hasBot = hasBot;
    // Every waiting upload listens.
    setMaxListeners(0, this.#closing.signal);
    this.#bot = bot;
    this.#controls = new Map(commands.flatMap(({ controls = {} }) => Object.entries(controls)));
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
  }

  /** From now on members are asked to try again, and no new work begins. */
  close(): void {
    this.#closing.abort(refused("bot.restarting"));
  }

  /** Never rejects. */
  async route(interaction: Incoming, channel?: ChannelKind): Promise<Outcome> {
    if (this.#isRepeat(interaction.id)) return "repeated";
    try {
      if (interaction instanceof Press || !interaction.isAutocomplete()) {
        return await this.#answer(interaction, channel);
      }
      return await this.#suggest(interaction);
    } catch (error) {
      this.#bot.log.warn({ error }, "An interaction could not be answered");
      return "failed";
    }
  }

  /** Discord may deliver an event more than once. */
  #isRepeat(id: string): boolean {
    if (this.#recentIds.has(id) || this.#olderIds.has(id)) return true;
    if (this.#recentIds.size >= IDS_REMEMBERED) {
      [this.#olderIds, this.#recentIds] = [this.#recentIds, new Set()];
    }
    this.#recentIds.add(id);
    return false;
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<Outcome> {
    const found = await unlessSlow(SUGGESTION_WAIT_MS, this.#suggestionsFor(interaction));
    await interaction.respond(found === TOO_SLOW ? [] : found);
    return "done";
  }

  async #suggestionsFor(interaction: AutocompleteInteraction): Promise<Suggestions> {
    const { commandName, guildId } = interaction;
    const command = this.#commands.get(commandName);
    if (!guildId || !this.#hasBot(guildId) || !command?.suggest) return [];
    try {
      return await command.suggest(this.#bot, guildId, interaction);
    } catch (error) {
      this.#bot.log.warn({ error }, "There are no suggestions to give");
      return [];
    }
  }

  async #answer(interaction: Answerable, channel: ChannelKind | undefined): Promise<Outcome> {
    const bot = this.#bot;
    const { id, guildId: scopeId, channelId, user, member, applicationId } = interaction;
    const closing = this.#closing.signal;
    const own = languageOfLocale(interaction.locale);
    let translator = translatorFor(own ?? languageOfLocale(interaction.guildLocale) ?? "en");
    const reply = new Reply(interaction, translator, bot.transport);
    try {
      if (!scopeId || !channelId) throw refused("bot.onlyInServers");
      if (!this.#hasBot(scopeId)) {
        // A link must not be quoted, as a refusal's values are.
        await reply.tell(translator.say("bot.notAdded", { link: inviteLink(applicationId) }));
        return "refused";
      }
      bot.settings.noteLocale(scopeId, interaction.guildLocale);
      if (!own) translator = (await this.#serverWords(scopeId)) ?? translator;
      reply.translator = translator;
      // A host is turned away later, once what they typed can be kept.
      const isHosts =
        interaction instanceof Press &&
        interaction.isModal &&
        parseControl(interaction.customId)?.scope === "host";
      if (!isHosts) closing.throwIfAborted();

      const request = {
        id,
        place: { scopeId, channelId },
        member: playerOf(user, member),
        isModerator: isModerator(interaction),
        isManager: isManager(interaction),
      };
      if (interaction instanceof Press) {
        const handle =
          this.#controls.get(interaction.customId.split(":", 1)[0] ?? "") ?? handlePress;
        await handle({ bot, interaction, request, reply, translator, channel, closing });
      } else {
        const command = this.#commands.get(interaction.commandName);
        if (!command) throw refused("bot.noSuchCommand");
        await command.run({ bot, interaction, request, reply, translator, channel, closing });
      }
      return "done";
    } catch (error) {
      const { outcome, reason } = this.#judge(error, { scopeId, channelId });
      if (outcome === "repeated") reply.abandon();
      else await reply.tell(translator.format(reason, quote));
      return outcome;
    }
  }

  /** Undefined if the store is slow or down: whatever needs it will say so. */
  async #serverWords(scopeId: string): Promise<Translator | undefined> {
    const asking = this.#bot.settings.languageOf(scopeId).catch(() => TOO_SLOW);
    const language = await unlessSlow(LANGUAGE_WAIT_MS, asking);
    return typeof language === "string" ? translatorFor(language) : undefined;
  }

  /** What to tell the member about an error. It is logged unless it is an ordinary refusal. */
  #judge(error: unknown, where: object): { outcome: Outcome; reason: Message } {
    const { log } = this.#bot;
    if (error instanceof Refused) {
      const { reason } = error;
      return { outcome: reason.code === "match.repeated" ? "repeated" : "refused", reason };
    }
    if (error instanceof StoreUnavailable) {
      log.warn({ error, ...where }, "The store did not confirm a request");
      return { outcome: "unconfirmed", reason: message("bot.storeDown") };
    }
    log.error({ error, ...where }, "An interaction failed");
    const reason =
      error instanceof UnreadableRecord
        ? message(error.reason === "newer" ? "bot.recordNewer" : "bot.recordDamaged")
        : message("bot.apology");
    return { outcome: "failed", reason };
  }
}
