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
import { type Words, wordsIn } from "../../language/words.ts";
import type { InFlight } from "../../support/in-flight.ts";
import type { Log } from "../../support/log.ts";
import type { Announcer } from "../delivery/announcer.ts";
import type { Gallery } from "../delivery/pictures.ts";
import type { Reply } from "../delivery/reply.ts";
import type { Transport } from "../delivery/transport.ts";
import type { Download } from "./attachments.ts";
import type { Definition } from "./definitions.ts";
import type { Answerable } from "./incoming.ts";

/** All that a handler can reach. */
export interface Bot extends Services {
  announcer: Announcer;
  gallery: Gallery;
  transport: Pick<Transport, "send">;
  download: Download;
  inFlight: InFlight;
  log: Log;
}

/** What Discord says of an interaction's channel. discord.js has no cache to find it in. */
export interface ChannelKind {
  type: ChannelType;
  /** A thread's channel, or a channel's category. */
  parent_id?: string | null;
}

/** One interaction being handled. */
export interface Call<Interaction extends Answerable = Answerable> {
  bot: Bot;
  interaction: Interaction;
  request: Request;
  reply: Reply;
  /** For what only this member sees. Public messages are in `publicWords`. */
  words: Words;
  channel: ChannelKind | undefined;
  /** Fires when the bot begins to shut down. */
  closing: AbortSignal;
}

export async function publicWords({ bot, request }: Call): Promise<Words> {
  return wordsIn(await bot.settings.languageOf(request.place.serverId));
}

export type CommandCall = Call<ChatInputCommandInteraction>;
export type Suggestions = ApplicationCommandOptionChoiceData<string>[];

export interface Command {
  definition: Definition;
  run(call: CommandCall): Promise<void>;
  suggest?(bot: Bot, serverId: string, interaction: AutocompleteInteraction): Promise<Suggestions>;
}

/** Runs the handler that the subcommand is named for. */
export function bySubcommand(handlers: Record<string, Command["run"]>): Command["run"] {
  return (call) => {
    const name = call.interaction.options.getSubcommand();
    const handler = handlers[name];
    if (!handler) throw new Error(`There is no handler for the subcommand ${name}.`);
    return handler(call);
  };
}

/** Members are always raw, since discord.js caches no server, but its types do not know that. */
export function playerOf(
  user: Pick<User, "id" | "displayName">,
  member: GuildMember | Pick<APIInteractionDataResolvedGuildMember, "nick"> | null,
): Player {
  const nickname = member && "nick" in member ? member.nick : null;
  return { id: user.id, name: nickname ?? user.displayName, level: null };
}
