import { type Command, slashCommand } from "../src/discord/interactions/call.ts";
import { play } from "../src/discord/interactions/playing.ts";

export const spin: Command = {
  definition: slashCommand("spin", "Menu 2: spin the wheel, then call a letter"),
  run: (call) => play(call, { type: "spin" }),
};
