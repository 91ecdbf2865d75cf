import { type Command, slashCommand } from "../src/discord/interactions/call.ts";
import { play } from "../src/discord/interactions/playing.ts";

export const solve: Command = {
  definition: slashCommand("solve", "Menu 1: solve the puzzle").addStringOption((option) =>
    option.setName("answer").setDescription("The whole phrase").setRequired(true),
  ),
  run: (call) =>
    play(call, { type: "solve", answer: call.interaction.options.getString("answer", true) }),
};
