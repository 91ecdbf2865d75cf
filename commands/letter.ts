import { type Command, slashCommand } from "../src/discord/interactions/call.ts";
import { play } from "../src/discord/interactions/playing.ts";

export const letter: Command = {
  definition: slashCommand("letter", "Call a letter after your spin").addStringOption((option) =>
    option
      .setName("letter")
      .setDescription("One consonant (in Solo, any letter)")
      .setRequired(true),
  ),
  run: (call) =>
    play(call, { type: "letter", letter: call.interaction.options.getString("letter", true) }),
};
