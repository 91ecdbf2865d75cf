import type { Command } from "../src/discord/interactions/context.ts";
import { option, slashCommand } from "../src/discord/interactions/definitions.ts";
import { play } from "../src/discord/interactions/playing.ts";

export const letter: Command = {
  definition: slashCommand("letter", "about.letter", [
    option.text("letter", "about.letter.letter", { required: true }),
  ]),
  run: (context) =>
    play(context, {
      type: "letter",
      letter: context.interaction.options.getString("letter", true),
    }),
};
