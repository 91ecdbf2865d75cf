import { slashCommand } from "../src/discord/interactions/definitions.ts";
import { commandOf } from "../src/discord/interactions/subcommands.ts";
import { gameSubcommands } from "./wof/games.ts";
import { screenSubcommand } from "./wof/screen.ts";
import { standingsSubcommands } from "./wof/standings.ts";
import { suggestionSubcommands } from "./wof/suggestions.ts";

export const wof = commandOf(slashCommand("wof", "about.wof"), [
  ...gameSubcommands,
  screenSubcommand,
  ...standingsSubcommands,
  ...suggestionSubcommands,
]);
