import type { Command } from "../src/discord/interactions/context.ts";
import { slashCommand } from "../src/discord/interactions/definitions.ts";
import { play } from "../src/discord/interactions/playing.ts";

export const quit: Command = {
  definition: slashCommand("quit", "about.quit"),
  run: (context) => play(context, { type: "quit" }),
};
