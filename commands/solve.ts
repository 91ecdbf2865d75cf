import type { Command } from "../src/discord/interactions/context.ts";
import { option, slashCommand } from "../src/discord/interactions/definitions.ts";
import { play } from "../src/discord/interactions/playing.ts";

export const solve: Command = {
  definition: slashCommand("solve", "about.solve", [
    option.text("answer", "about.solve.answer", { required: true }),
  ]),
  run: (context) =>
    play(context, { type: "solve", answer: context.interaction.options.getString("answer", true) }),
};
