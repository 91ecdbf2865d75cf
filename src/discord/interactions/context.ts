import type {
  APIInteractionDataResolvedGuildMember,
  ApplicationCommandOptionChoiceData,
  AutocompleteInteraction,
  ChannelType,
  ChatInputCommandInteraction,
  GuildMember,
  User,
} from "discord.js";
import type { Player } from "../../engine/vocabulary.ts";
import type { Request } from "../../games/request.ts";
import type { Services } from "../../games/services.ts";
import { type Translator, translatorFor } from "../../language/translator.ts";
import type { InFlight } from "../../support/in-flight.ts";
import type { Log } from "../../support/log.ts";
import type { BoardSync } from "../board/sync.ts";
import type { Community } from "../community/community.ts";
import type { ServerApi } from "../community/server-api.ts";
import type { Reply } from "../delivery/reply.ts";
import type { Transport } from "../delivery/transport.ts";
import type { BoardImages } from "../images/board-images.ts";
import type { Download } from "./attachments.ts";
import type { Definition } from "./definitions.ts";
import type { CommandOrPress, Press } from "./incoming.ts";

/** The services that handlers use. */
export interface Bot extends Services {
  boardSync: BoardSync;
  images: BoardImages;
  servers: ServerApi;
  community: Community;
  transport: Pick<Transport, "send">;
  download: Download;
  inFlight: InFlight;
  log: Log;
  privacyUrl: string | undefined;
  /** What the links of `/wof screen` begin with. Undefined while the screen is switched off. */
  screenUrl: string | undefined;
  /**
   * False for a DM, a group, or a server that has not added the bot. The bot token does not work
   * there, so messages must go by interaction tokens.
   */
  hasBot(scopeId: string): boolean;
}

/** What Discord says of an interaction's channel. discord.js has no cache to find it in. */
export interface ChannelInfo {
  type: ChannelType;
  /** A thread's channel, or a channel's category. */
  parent_id?: string | null;
}

/** One interaction being handled. */
export interface InteractionContext<Interaction extends CommandOrPress = CommandOrPress> {
  bot: Bot;
  interaction: Interaction;
  request: Request;
  reply: Reply;
  /** In the member's language, for private replies. Use `publicTranslator` for the channel. */
  translator: Translator;
  channel: ChannelInfo | undefined;
  /** Discord shows all replies here to this member alone, so only a private game can be played. */
  repliesArePrivate: boolean;
  /** It is the member's DM with the bot, where nobody else can join a game. */
  isBotDm: boolean;
  /** Fires when the bot begins to shut down. */
  shutdownSignal: AbortSignal;
}

export async function publicTranslator({ bot, request }: InteractionContext): Promise<Translator> {
  return translatorFor(await bot.settings.languageOf(request.place.scopeId));
}

export type CommandContext = InteractionContext<ChatInputCommandInteraction>;
export type AutocompleteChoices = ApplicationCommandOptionChoiceData<string>[];

type PressHandler = (context: InteractionContext<Press>) => Promise<void>;

export interface Command {
  definition: Definition;
  run(context: CommandContext): Promise<void>;
  /** Handlers for the command's buttons, selects and modals, keyed by custom id prefix. */
  controls?: Readonly<Record<string, PressHandler>>;
  /** Gives the autocomplete choices for the option that is being typed. */
  suggest?(
    bot: Bot,
    scopeId: string,
    interaction: AutocompleteInteraction,
  ): Promise<AutocompleteChoices>;
}

/** `member` is always Discord's raw object, as no server is cached. The type cannot say so. */
export function playerOf(
  user: Pick<User, "id" | "displayName">,
  member: GuildMember | Pick<APIInteractionDataResolvedGuildMember, "nick"> | null,
): Player {
  const nickname = member && "nick" in member ? member.nick : null;
  return { id: user.id, name: nickname ?? user.displayName, level: null };
}
