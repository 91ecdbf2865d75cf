import type { Command } from "../src/discord/interactions/context.ts";
import { option, slashCommand } from "../src/discord/interactions/definitions.ts";
import { play } from "../src/discord/interactions/playing.ts";

export const vowel: Command = {
  definition: slashCommand("vowel", "about.vowel", [
    option.text("letter", "about.vowel.letter", { required: true }),
  ]),
  run: (context) =>
    play(context, { type: "vowel", letter: context.interaction.options.getString("letter", true) }),
};
