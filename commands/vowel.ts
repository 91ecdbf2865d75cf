import { type Command, slashCommand } from "../src/discord/interactions/call.ts";
import { play } from "../src/discord/interactions/playing.ts";

export const vowel: Command = {
  definition: slashCommand("vowel", "Menu 3: buy a vowel").addStringOption((option) =>
    option.setName("letter").setDescription("A, E, I, O or U").setRequired(true),
  ),
  run: (call) =>
    play(call, { type: "vowel", letter: call.interaction.options.getString("letter", true) }),
};
