import type {
  APIApplicationCommandSubcommandGroupOption,
  APIApplicationCommandSubcommandOption,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
} from "discord.js";
import type { Command } from "./context.ts";
import type { Definition } from "./definitions.ts";

/** One subcommand, or one group of them, with its handlers. */
export interface Subcommand extends Omit<Command, "definition"> {
  definition: APIApplicationCommandSubcommandOption | APIApplicationCommandSubcommandGroupOption;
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
    run: (context) => usedIn(context.interaction).run(context),
    suggest: async (bot, scopeId, interaction) =>
      (await usedIn(interaction).suggest?.(bot, scopeId, interaction)) ?? [],
  };
}
