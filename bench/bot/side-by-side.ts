import { fileURLToPath } from "node:url";
import { until } from "../../test/stand-in/index.ts";
import { percentile } from "../statistics.ts";
import { ClassicPlayers } from "./classic-players.ts";
import { MeteredBot, runConcurrently } from "./metered-bot.ts";

const GAMES = 400;
const PRESSES_A_TURN = GAMES * 10;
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

export async function thisBot(name: string, games: number, locale?: string) {
  const metered = await MeteredBot.start(games, { locale });
  const players = await ClassicPlayers.start(metered);
  return { name, metered, players, play: (presses: number) => players.play(presses) };
}

async function otherBot(script: string) {
  const metered = await MeteredBot.start(GAMES, {
    script: fileURLToPath(new URL(`../bots/${script}`, import.meta.url)),
  });
  return { metered, members: metered.channels.map((channel) => channel.member("Ann")) };
}

async function floor(): Promise<Contender> {
  const { metered, members } = await otherBot("floor.mjs");
  await runConcurrently(members, GAMES, (member) => member.command("play"));
  const play = (presses: number) =>
    runConcurrently(members, presses, (member) => metered.timed(member.press("2 Spin")));
  return { name: "floor", metered, play };
}

async function peer(): Promise<Contender> {
  const { metered, members } = await otherBot("peer.mjs");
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
  return { name: "peer", metered, prepare, play };
}

export async function sideBySide() {
  const ours = await thisBot("this bot", GAMES);
  const contenders = [await floor(), await peer(), ours, await thisBot("in Polish", GAMES, "pl")];
  const results = await takeTurns(contenders);
  for (const { metered } of contenders) await metered.stop();

  const [floorMs = 0, peerMs = 0, ourMs = 0, polishMs = 0] = results.map(({ meanMs }) => meanMs);
  console.log(`${GAMES} games, ${TURNS} turns of ${PRESSES_A_TURN} presses for each bot`);
  console.table(
    results.map(({ name, meanMs, cpuMs, requests }) => ({
      bot: name,
      "CPU ms a press": meanMs.toFixed(3),
      "least, median, most": [Math.min(...cpuMs), percentile(cpuMs, 0.5), Math.max(...cpuMs)]
        .map((ms) => ms.toFixed(2))
        .join(" "),
      "requests a press": requests.toFixed(2),
    })),
  );
  const { turnStays, turnPasses } = ours.players.requests;
  console.log(
    `CPU: ${(ourMs / floorMs).toFixed(2)} x the floor (target 1.5, at most 2), ${(ourMs / peerMs).toFixed(2)} x the peer (target 0.7)`,
  );
  console.log(`Polish: ${(polishMs / ourMs).toFixed(2)} x English (target 1.1)`);
  console.log(
    `Requests for a move: ${[...turnStays]} if the turn stays (target 1), ${[...turnPasses]} if it passes (target 2)`,
  );
}
