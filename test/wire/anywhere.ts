import { expect } from "vitest";
import { dmScopeOf } from "../../src/games/request.ts";
import { BotProcess, type Channel, type StandIn } from "../stand-in/index.ts";
import { answerIn, onTurn, openDiscord, puzzleFile, wheelFile } from "./room.ts";
import { storeFiles } from "./stored-files.ts";

export const PLACES = {
  group: (discord: StandIn) => discord.addGroup(),
  dm: (discord: StandIn) => discord.addDm(),
  botDm: (discord: StandIn) => discord.addBotDm(),
  server: (discord: StandIn) => discord.addServer({ installed: false }).addChannel(),
};

export function scopeOf({ server, id }: Channel) {
  return server.id === "0" ? dmScopeOf(id) : server.id;
}

/**
 * A place that lacks the bot, where Ann has the commands and Bob has only the buttons. The pack and
 * the wheel are planted in its scope, so that a test knows the answers and the spins.
 */
export async function openPlace(kind: keyof typeof PLACES, wheel: (number | string)[] = [500]) {
  const discord = await openDiscord();
  const channel = PLACES[kind](discord);
  const ann = channel.member("Ann", { hasApp: true });
  const bob = channel.member("Bob");
  const bot = await BotProcess.start(discord);
  // A server's records would otherwise be taken for those of one that had removed the bot.
  await ann.suggest("wof start", "puzzles");
  await bot.stop();
  await storeFiles(bot, scopeOf(channel), { puzzles: puzzleFile(), wheel: wheelFile(wheel) });
  await bot.restart();

  /** Starts Classic for Ann and Bob. */
  const start = async (more = {}) => {
    await ann.command("wof start", { player2: bob, seats: 2, ...more });
    expect(onTurn(channel)).toBe("Ann");
  };
  return { discord, channel, bot, ann, bob, start, answer: () => answerIn(channel) };
}

/** The requests about a channel that carried the bot's own token. */
export function byBotToken({ discord, id }: Channel) {
  return discord.requestsTo(({ path }) => path.startsWith(`/channels/${id}`));
}
