import { type Command, slashCommand } from "../src/discord/interactions/call.ts";
import { openSolveModal, play } from "../src/discord/interactions/playing.ts";

export const menu: Command = {
  definition: slashCommand("menu", "Make your move by its menu number").addIntegerOption((option) =>
    option
      .setName("option")
      .setDescription("0 quit, 1 solve, 2 spin, 3 buy a vowel")
      .setMinValue(0)
      .setMaxValue(3)
      .setRequired(true),
  ),
  run(call) {
    switch (call.interaction.options.getInteger("option", true)) {
      case 0:
        return play(call, { type: "quit" });
      case 1:
        return openSolveModal(call, "game");
      case 2:
        return play(call, { type: "spin" });
      case 3:
        return play(call, { type: "chooseVowel" });
      default:
        return call.reply.tell("Choose 0 to quit, 1 to solve, 2 to spin or 3 to buy a vowel.");
    }
  },
};
