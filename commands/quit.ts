import { type Command, slashCommand } from "../src/discord/interactions/call.ts";
import { play } from "../src/discord/interactions/playing.ts";

export const quit: Command = {
  definition: slashCommand("quit", "Menu 0: end the game for everyone"),
  run: (call) => play(call, { type: "quit" }),
};
