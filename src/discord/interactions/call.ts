import {
  type APIInteractionDataResolvedGuildMember,
  type ApplicationCommandOptionChoiceData,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  GuildMember,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  SlashCommandBuilder,
  type User,
} from "discord.js";
import type { Player } from "../../engine/vocabulary.ts";
import type { Services } from "../../games/services.ts";
import type { Request } from "../../games/table.ts";
import type { InFlight } from "../../support/in-flight.ts";
import type { Log } from "../../support/log.ts";
import type { Announcer } from "../delivery/announcer.ts";
import type { Pictures } from "../delivery/pictures.ts";
import type { Answerable, Reply } from "../delivery/reply.ts";
import type { Download } from "./attachments.ts";

/** All that a handler can reach. */
export interface Bot extends Services {
  announcer: Announcer;
  pictures: Pictures;
  download: Download;
  inFlight: InFlight;
  log: Log;
}

/** One interaction being handled. */
export interface Call<Interaction extends Answerable = Answerable> {
  bot: Bot;
  interaction: Interaction;
  request: Request;
  reply: Reply;
}

export type CommandCall = Call<ChatInputCommandInteraction>;
export type Suggestions = ApplicationCommandOptionChoiceData<string>[];

export interface Command {
  definition: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  run(call: CommandCall): Promise<void>;
  suggest?(bot: Bot, serverId: string, interaction: AutocompleteInteraction): Promise<Suggestions>;
}

/** The start of a definition: every command works in servers and their threads only. */
export function slashCommand(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(InteractionContextType.Guild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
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

/** discord.js gives a raw member, not a `GuildMember`, for a server that it has not cached. */
export function playerOf(
  user: User,
  member: GuildMember | Pick<APIInteractionDataResolvedGuildMember, "nick"> | null,
): Player {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return { id: user.id, name: nickname ?? user.displayName, level: null };
}
