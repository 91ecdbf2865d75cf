import { setMaxListeners } from "node:events";
import { type AutocompleteInteraction, InteractionContextType } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Language } from "../../engine/vocabulary.ts";
import { ignoreStoreOutage } from "../../games/matches/timers.ts";
import { isDmScope, type Place } from "../../games/request.ts";
import { type Message, message, Refused, refused } from "../../language/message.ts";
import { languageOfLocale, type Translator, translatorFor } from "../../language/translator.ts";
import { StoreUnavailable, UnreadableRecord } from "../../store/errors.ts";
import { SECOND } from "../../support/time.ts";
import { waitAtMost } from "../../support/timeout.ts";
import { parseControl } from "../custom-id.ts";
import { Reply } from "../delivery/reply.ts";
import { quote } from "../messages/markup.ts";
import { areRepliesPrivate, inviteLink, isModerator } from "../permissions.ts";
import {
  type AutocompleteChoices,
  type Bot,
  type ChannelInfo,
  type Command,
  type InteractionContext,
  playerOf,
} from "./context.ts";
import { needsBot } from "./definitions.ts";
import { type CommandOrPress, type Incoming, Press, roleIdsOf, scopeOf } from "./incoming.ts";
import { isManager } from "./options.ts";
import { handlePress } from "./presses.ts";

const IDS_REMEMBERED = 10_000;
const AUTOCOMPLETE_WAIT_MS = 2 * SECOND;
/** Short, because a modal must open within 3 seconds, and its handler reads the store too. */
const LANGUAGE_WAIT_MS = 250;
/** Discord's limit on follow-up messages where only the member has installed the app. */
const FOLLOW_UPS_WITHOUT_BOT = 5;

export type Outcome = "done" | "refused" | "unconfirmed" | "failed" | "repeated";

/** Passes each interaction to its handler, and replies with an error message if that throws. */
export class Router {
  readonly #bot: Bot;
  readonly #commands: ReadonlyMap<string, Command>;
  /** The command that handles each custom id prefix. */
  readonly #commandsByPrefix: ReadonlyMap<string, Command>;
  readonly #shutdown = new AbortController();
  /** Discord may deliver an event more than once. */
  readonly #seenIds = new LRUCache<string, true>({ max: IDS_REMEMBERED });

  constructor(bot: Bot, commands: readonly Command[]) {
    // Each queued upload adds a listener, so there can be more than Node allows by default.
    setMaxListeners(0, this.#shutdown.signal);
    this.#bot = bot;
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.#commandsByPrefix = new Map(
      commands.flatMap((command) =>
        Object.keys(command.controls ?? {}).map((kind) => [kind, command] as const),
      ),
    );
  }

  /** From now on members are asked to try again, and no new work begins. */
  close(): void {
    this.#shutdown.abort(refused("bot.restarting"));
  }

  /** Never rejects. */
  async route(interaction: Incoming, channel?: ChannelInfo): Promise<Outcome> {
    if (this.#seenIds.has(interaction.id)) return "repeated";
    this.#seenIds.set(interaction.id, true);
    try {
      if (interaction instanceof Press || !interaction.isAutocomplete()) {
        return await this.#routeCommandOrPress(interaction, channel);
      }
      return await this.#routeAutocomplete(interaction);
    } catch (error) {
      this.#bot.log.warn({ error }, "An interaction could not be answered");
      return "failed";
    }
  }

  async #routeAutocomplete(interaction: AutocompleteInteraction): Promise<Outcome> {
    const choices = await waitAtMost(this.#choicesFor(interaction), AUTOCOMPLETE_WAIT_MS);
    await interaction.respond(choices ?? []);
    return "done";
  }

  async #choicesFor(interaction: AutocompleteInteraction): Promise<AutocompleteChoices> {
    const scopeId = scopeOf(interaction);
    const command = this.#commands.get(interaction.commandName);
    if (!command?.suggest || (needsBot(command.definition) && !this.#bot.hasBot(scopeId)))
      return [];
    try {
      return await command.suggest(this.#bot, scopeId, interaction);
    } catch (error) {
      this.#bot.log.warn({ error }, "There are no suggestions to give");
      return [];
    }
  }

  async #routeCommandOrPress(
    interaction: CommandOrPress,
    channel: ChannelInfo | undefined,
  ): Promise<Outcome> {
    const bot = this.#bot;
    const place = { scopeId: scopeOf(interaction), channelId: interaction.channelId ?? "" };
    const hasBot = bot.hasBot(place.scopeId);
    const repliesArePrivate = !hasBot && areRepliesPrivate(interaction, channel);
    const limits = { followUps: FOLLOW_UPS_WITHOUT_BOT, isPrivateOnly: repliesArePrivate };
    const memberLanguage = languageOfLocale(interaction.locale);
    const fallbackTranslator = translatorFor(
      memberLanguage ?? languageOfLocale(interaction.guildLocale) ?? "en",
    );
    const reply = new Reply(
      interaction,
      fallbackTranslator,
      bot.transport,
      hasBot ? undefined : limits,
    );
    try {
      if (!place.channelId) throw new Error("Discord named no channel.");
      const command = this.#commandFor(interaction);
      if (command && !hasBot && needsBot(command.definition)) {
        // Not thrown as a refusal, because the values in those are escaped, which breaks a link.
        const link = inviteLink(interaction.applicationId);
        await reply.tell(fallbackTranslator.say("bot.notAdded", { link }));
        return "refused";
      }
      bot.settings.noteLocale(place.scopeId, interaction.guildLocale);
      if (!memberLanguage)
        reply.translator = (await this.#scopeTranslator(place.scopeId)) ?? fallbackTranslator;
      else if (isDmScope(place.scopeId))
        await this.#updateDmLanguage(interaction, place, memberLanguage);

      const member = playerOf(interaction.user, interaction.member);
      bot.inFlight.add(bot.standings.noteName(place.scopeId, member));
      await this.#handle(command, {
        bot,
        interaction,
        request: {
          id: interaction.id,
          place,
          member,
          isModerator: isModerator(interaction),
          isManager: isManager(interaction),
          roleIds: roleIdsOf(interaction),
        },
        reply,
        translator: reply.translator,
        channel,
        repliesArePrivate,
        isBotDm: interaction.context === InteractionContextType.BotDM,
        shutdownSignal: this.#shutdown.signal,
      });
      return "done";
    } catch (error) {
      const { outcome, reason } = this.#classifyError(error, place);
      if (outcome === "repeated") reply.abandon();
      else await reply.tell(reply.translator.format(reason, quote));
      return outcome;
    }
  }

  /** Undefined for the controls of a match, which belong to no command. */
  #commandFor(interaction: CommandOrPress): Command | undefined {
    return interaction instanceof Press
      ? this.#commandsByPrefix.get(customIdPrefix(interaction))
      : this.#commands.get(interaction.commandName);
  }

  #handle(command: Command | undefined, context: InteractionContext): Promise<void> {
    const { interaction, shutdownSignal } = context;
    if (interaction instanceof Press) {
      // During shutdown, a host's typed puzzles still reach `hostGame`, which saves them as a draft
      // before it refuses.
      const isHostModal =
        interaction.isModal && parseControl(interaction.customId)?.kind === "host";
      if (!isHostModal) shutdownSignal.throwIfAborted();
      const handle = command?.controls?.[customIdPrefix(interaction)] ?? handlePress;
      return handle({ ...context, interaction });
    }
    shutdownSignal.throwIfAborted();
    if (!command) throw refused("bot.noSuchCommand");
    return command.run({ ...context, interaction });
  }

  /** Undefined if the store is slow or down. The handler reports that, if it needs the store. */
  async #scopeTranslator(scopeId: string): Promise<Translator | undefined> {
    const reading = this.#bot.settings.languageOf(scopeId).catch(() => undefined);
    const language = await waitAtMost(reading, LANGUAGE_WAIT_MS);
    return language && translatorFor(language);
  }

  /** A DM takes the language of whoever last used a command there, but not in mid-game. */
  async #updateDmLanguage(
    interaction: CommandOrPress,
    place: Place,
    language: Language,
  ): Promise<void> {
    const { matches, housekeeping } = this.#bot;
    if (interaction instanceof Press || matches.peek(place)) return;
    const saving = housekeeping.useLanguage(place.scopeId, language).catch(ignoreStoreOutage);
    await waitAtMost(saving, LANGUAGE_WAIT_MS);
  }

  /** What to tell the member about an error. It is logged unless it is an ordinary refusal. */
  #classifyError(error: unknown, where: object): { outcome: Outcome; reason: Message } {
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

function customIdPrefix({ customId }: Press): string {
  return customId.split(":", 1)[0] ?? "";
}
