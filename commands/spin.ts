import type { Command } from "../src/discord/interactions/context.ts";
import { slashCommand } from "../src/discord/interactions/definitions.ts";
import { play } from "../src/discord/interactions/playing.ts";

export const spin: Command = {
  definition: slashCommand("spin", "about.spin"),
  run: (context) => play(context, { type: "spin" }),
};
