import { fileURLToPath } from "node:url";
import { until } from "../../test/stand-in/index.ts";
import { percentile } from "../statistics.ts";
import { BUILDS, compare, sized } from "./builds.ts";
import { ClassicPlayers } from "./classic-players.ts";
import { type BotOptions, MeteredBot, runConcurrently } from "./metered-bot.ts";

const GAMES = 400;
const PRESSES_A_TURN = sized(GAMES * 10);
const WARM_UP_TURNS = 3;
const TURNS = 10;

export interface Contender {
  name: string;
  metered: MeteredBot;
  /** Whatever must happen before a turn, and is not part of its cost. */
  prepare?(): Promise<void>;
  play(presses: number): Promise<void>;
}

/** The bots take turns, so that a slow minute on the machine falls on all of them alike. */
export async function takeTurns(contenders: Contender[]) {
  const results = contenders.map(({ name }) => ({ name, cpuMs: [] as number[], requests: 0 }));
  for (let turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
    for (const [index, { metered, prepare, play }] of contenders.entries()) {
      await prepare?.();
      const { cpuMs, requests } = await metered.measure(() => play(PRESSES_A_TURN));
      const result = results[index];
      if (turn < 0 || !result) continue;
      result.cpuMs.push(cpuMs / PRESSES_A_TURN);
      result.requests += requests / PRESSES_A_TURN / TURNS;
    }
  }
  return results.map((result) => ({
    ...result,
    meanMs: result.cpuMs.reduce((a, b) => a + b) / TURNS,
  }));
}

export async function thisBot(name: string, games: number, options?: BotOptions) {
  const metered = await MeteredBot.start(games, options);
  const players = await ClassicPlayers.start(metered);
  return { name, metered, players, play: (presses: number) => players.play(presses) };
}

async function otherBot(script: string) {
  const metered = await MeteredBot.start(GAMES, {
    script: fileURLToPath(new URL(`../bots/${script}`, import.meta.url)),
  });
  return { metered, members: metered.channels.map((channel) => channel.member("Ann")) };
}

async function bareDiscordJs(): Promise<Contender> {
  const { metered, members } = await otherBot("constant-board.mjs");
  await runConcurrently(members, GAMES, (member) => member.command("play"));
  const play = (presses: number) =>
    runConcurrently(members, presses, (member) => metered.timed(member.press("2 Spin")));
  return { name: "bare discord.js", metered, play };
}

async function hangman(): Promise<Contender> {
  const { metered, members } = await otherBot("hangman.mjs");
  // It answers first and edits afterwards, so a press is over only once its message has changed.
  const press = async (member: (typeof members)[number], label: RegExp) => {
    const { board } = member.channel;
    await metered.timed(member.press(label, board));
    await until(() => member.channel.board !== board);
  };
  const prepare = () =>
    runConcurrently(members, GAMES, async (member) => {
      if (member.channel.board) await press(member, /^Stop$/);
      await member.command("play");
    }).then(() => metered.discord.quiet(100));
  const play = (presses: number) =>
    runConcurrently(members, presses, (member) => press(member, /^[A-Z]$/));
  return { name: "a Hangman bot", metered, prepare, play };
}

/** Beside bare discord.js: each build, and this one on an encrypted store. */
export async function pressCost() {
  const env = { STORE_KEY: "the key of a benchmark" };
  const contenders = [await bareDiscordJs(), await thisBot("encrypted", GAMES, { env })];
  for (const build of BUILDS) contenders.push(await thisBot(build.name, GAMES, { build }));
  const [, encryptedMs = 0, ...builds] = await measureAndPrint(contenders);
  const ourMs = builds[0] ?? 0;
  console.log(
    `Encryption adds ${(encryptedMs - ourMs).toFixed(3)} ms: ${(encryptedMs / ourMs).toFixed(2)} x`,
  );
  compare("CPU for a press", builds);
}

/** Beside bare discord.js: a Hangman bot, and this one in English and in Polish. */
export async function againstPeers() {
  await measureAndPrint([
    await bareDiscordJs(),
    await hangman(),
    await thisBot("this bot", GAMES),
    await thisBot("in Polish", GAMES, { locale: "pl" }),
  ]);
}

/** Returns each one's CPU time for a press. The first must be bare discord.js. */
async function measureAndPrint(contenders: Contender[]) {
  const results = await takeTurns(contenders);
  for (const { metered } of contenders) await metered.stop();
  const means = results.map(({ meanMs }) => meanMs);
  console.log(`${GAMES} games, ${TURNS} turns of ${PRESSES_A_TURN} presses for each bot`);
  console.table(
    results.map(({ name, meanMs, cpuMs, requests }) => ({
      bot: name,
      "CPU ms a press": meanMs.toFixed(3),
      "x bare discord.js": (meanMs / (means[0] ?? 0)).toFixed(2),
      "least, median, most": [Math.min(...cpuMs), percentile(cpuMs, 0.5), Math.max(...cpuMs)]
        .map((ms) => ms.toFixed(2))
        .join(" "),
      "requests a press": requests.toFixed(2),
    })),
  );
  return means;
}
