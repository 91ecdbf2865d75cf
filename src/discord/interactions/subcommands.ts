import type {
  APIApplicationCommandSubcommandGroupOption,
  APIApplicationCommandSubcommandOption,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
} from "discord.js";
import { refused } from "../../language/message.ts";
import type { Command } from "./context.ts";
import type { Definition } from "./definitions.ts";

/** One subcommand, or one group of them, with its handlers. */
export interface Subcommand extends Omit<Command, "definition"> {
  definition: APIApplicationCommandSubcommandOption | APIApplicationCommandSubcommandGroupOption;
  /** It works only in a server that has added the bot. Discord cannot hide one subcommand. */
  needsBot?: true;
}

/** A command that hands each use to one of its subcommands. */
export function commandOf(definition: Definition, subcommands: readonly Subcommand[]): Command {
  const byName = new Map(subcommands.map((it) => [it.definition.name, it]));
  const usedIn = ({
    options,
  }: ChatInputCommandInteraction | AutocompleteInteraction): Subcommand => {
    const name = options.getSubcommandGroup() ?? options.getSubcommand();
    const found = byName.get(name);
    if (!found) throw new Error(`There is no handler for the subcommand ${name}.`);
    return found;
  };
  return {
    definition: { ...definition, options: subcommands.map((it) => it.definition) },
    controls: Object.assign({}, ...subcommands.map((it) => it.controls)),
    run: (context) => {
      const { run, needsBot } = usedIn(context.interaction);
      const { bot, request } = context;
      if (needsBot && !bot.hasBot(request.place.scopeId)) throw refused("bot.onlyWhereAdded");
      return run(context);
    },
    suggest: async (bot, scopeId, interaction) =>
      (await usedIn(interaction).suggest?.(bot, scopeId, interaction)) ?? [],
  };
}
