import type { Command } from "../src/discord/interactions/context.ts";
import { option, slashCommand } from "../src/discord/interactions/definitions.ts";
import { play } from "../src/discord/interactions/playing.ts";
import { openSolveModal } from "../src/discord/interactions/solving.ts";

export const menu: Command = {
  definition: slashCommand("menu", "about.menu", [
    option.integer("option", "about.menu.option", { required: true, min_value: 0, max_value: 3 }),
  ]),
  run(context): Promise<void> {
    switch (context.interaction.options.getInteger("option", true)) {
      case 0:
        return play(context, { type: "quit" });
      case 1:
        return openSolveModal(context, "game");
      case 2:
        return play(context, { type: "spin" });
      case 3:
        return play(context, { type: "chooseVowel" });
      default:
        return context.reply.tell(context.translator.say("match.menu"));
    }
  },
};
