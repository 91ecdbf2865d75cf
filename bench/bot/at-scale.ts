import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { matchRecord } from "../../src/games/matches/match.ts";
import { chunks } from "../../src/store/backend.ts";
import { openStore } from "../../src/store/open.ts";
import { put } from "../../src/store/record.ts";
import { shardOf } from "../../test/stand-in/clock.ts";
import { type Channel, until } from "../../test/stand-in/index.ts";
import { startRedis } from "../../test/support/redis.ts";
import { megabytes, percentile, secondsSince, spread } from "../statistics.ts";
import { ClassicPlayers } from "./classic-players.ts";
import { CONCURRENCY, MeteredBot } from "./metered-bot.ts";
import { takeTurns, thisBot } from "./side-by-side.ts";

const MAX_GAMES = 100_000;
const GAMES_PLAYED = 1000;
const GAMES_ON_REDIS = 10_000;
const MEMORY_PRESSES = 200_000;
const MEMORY_READINGS = 10;

/** 10,000 games against 1,000, then a `kill -9` and a start with all 10,000 in the store. */
export async function manyGames() {
  const [few, many] = [await thisBot("1,000 games", 1000), await thisBot("10,000 games", 10_000)];
  const results = await takeTurns([few, many]);
  const rows = [];
  for (const [index, { name, metered }] of [few, many].entries()) {
    rows.push({
      load: name,
      "CPU ms a press": results[index]?.meanMs.toFixed(3),
      "slowest answer ms": Math.round(percentile(metered.latencies, 1)),
      "peak MB": megabytes((await metered.read()).peak),
    });
  }
  console.table(rows);
  const [fewMs = 0, manyMs = 0] = results.map(({ meanMs }) => meanMs);
  console.log(
    `CPU at 10,000: ${(manyMs / fewMs).toFixed(2)} x that at 1,000 (targets: 1.2 x, 3,000 ms, 300 MB)`,
  );
  await few.metered.stop();

  console.table([await killAndRestart(many.metered, many.players)]);
  await many.metered.stop();
}

/**
 * One process restarted with 100,000 games, and then pressed. Playing them all would take the
 * stand-in many minutes, so most are copies, in channels of their own, of those played.
 */
export async function mostGames() {
  const metered = await MeteredBot.start(MAX_GAMES);
  const played = metered.channels.slice(0, GAMES_PLAYED);
  const players = await ClassicPlayers.start(metered, { channels: played });
  await players.play(10 * GAMES_PLAYED);
  await metered.bot.kill();
  await copyGames(metered.bot.env.STORE_URL ?? "", played, metered.channels.slice(GAMES_PLAYED));
  console.table([await killAndRestart(metered, players)]);

  const presses = 10 * GAMES_PLAYED;
  metered.latencies = [];
  const { cpuMs } = await metered.measure(() => players.play(presses));
  console.table([
    {
      "CPU ms a press": (cpuMs / presses).toFixed(3),
      ...spread(metered.latencies),
      "peak MB": megabytes((await metered.read()).peak),
    },
  ]);
  console.log("Targets with 100,000 games: under 1,024 MB, and an answer within 3 s of a restart");
  await metered.stop();
}

async function copyGames(storeUrl: string, from: Channel[], to: Channel[]) {
  const slotOf = ({ server, id }: Channel) => matchRecord.at(server.id, id);
  const store = await openStore(storeUrl);
  const matches = await Promise.all(from.map((channel) => store.read(slotOf(channel))));
  for (const channels of chunks(to, matches.length)) {
    const copies = channels.map((channel, at) => {
      const match = matches[at];
      if (!match) throw new Error("A game that was played is not in the store.");
      const board = match.board && { ...match.board, id: null };
      return put(slotOf(channel), { ...match, id: channel.id.slice(-8), board });
    });
    await store.commit(copies, { deadlineMs: 60_000 });
  }
  await store.close();
}

/** Two processes, a shard each, pressed at the same time on one redis-server that syncs every write. */
export async function onRedis() {
  const redis = await startRedis();
  try {
    const info = (field: string) => {
      const all = String(execFileSync("redis-cli", ["-u", redis.url, "info"]));
      return Number(RegExp(`^${field}:(.*)`, "m").exec(all)?.[1]);
    };
    const redisCpuMs = () => 1000 * (info("used_cpu_user") + info("used_cpu_sys"));
    const env = { STORE_URL: redis.url };
    const games = GAMES_ON_REDIS / 2;
    const first = await MeteredBot.start(games, { env, shard: [0, 2] });
    const second = await MeteredBot.join(first.discord, games, { env, shard: [1, 2] });
    const seated = async (metered: MeteredBot) => ({
      metered,
      players: await ClassicPlayers.start(metered),
    });
    const both = await Promise.all([seated(first), seated(second)]);
    await Promise.all(both.map(({ players }) => players.play(games)));

    const presses = 3 * games;
    const [began, redisBefore] = [performance.now(), redisCpuMs()];
    const rows = await Promise.all(
      both.map(async ({ metered, players }) => {
        metered.latencies = [];
        const { cpuMs } = await metered.measure(() => players.play(presses));
        return {
          "presses a second": Math.round((1000 * presses) / (performance.now() - began)),
          "CPU ms a press": (cpuMs / presses).toFixed(3),
          ...spread(metered.latencies),
          "peak MB": megabytes((await metered.read()).peak),
        };
      }),
    );
    console.table(rows);
    const redisMs = (redisCpuMs() - redisBefore) / (2 * presses);
    console.log(
      `Redis with ${GAMES_ON_REDIS} games: ${redisMs.toFixed(3)} CPU ms a press, ${megabytes(info("used_memory"))} MB`,
    );
    await second.bot.stop();
    console.table([await killAndRestart(first, both[0].players)]);
    await first.stop();
  } finally {
    await redis.stop();
  }
}

/** A `kill -9` and a start. The newest shard's games are pressed until the bot is ready. */
async function killAndRestart(metered: MeteredBot, players: ClassicPlayers) {
  const { gateway, options } = metered.discord;
  await metered.bot.kill();
  await until(() => gateway.sessions.length === 0);
  // Discord counts the last run's connections against its limit too.
  if (options.maxConcurrency > 0) await sleep(5000);
  metered.latencies = [];
  const launchedAt = performance.now();
  let ready = "";
  const restarting = metered.restart().finally(() => {
    ready = secondsSince(launchedAt);
  });
  const answered: string[] = [];
  for (let count = 1; count <= options.shards; count++) {
    const { shard, shardCount } = await until(() => gateway.sessions[count - 1], undefined, 60_000);
    const press = () => players.playOne(({ server }) => shardOf(server.id, shardCount) === shard);
    await press();
    answered.push(secondsSince(launchedAt));
    while (!ready && !gateway.sessions[count]) {
      await Promise.all(Array.from({ length: CONCURRENCY }, press));
    }
  }
  await restarting;
  return {
    "each shard's first answer s": answered.join(" "),
    "all loaded and connected s": ready,
    ...spread(metered.latencies),
    "peak MB": megabytes((await metered.read()).peak),
  };
}

/** One-round games, ending and starting all the time. The heap is read after a full collection. */
export async function memoryOverTime() {
  const metered = await MeteredBot.start(400, { nodeArgs: ["--expose-gc"] });
  const players = await ClassicPlayers.start(metered, { rounds: 1 });
  const rows = [];
  for (let reading = 1; reading <= MEMORY_READINGS; reading++) {
    await players.play(MEMORY_PRESSES / MEMORY_READINGS);
    const { heapUsed, rss } = await metered.read();
    rows.push({
      presses: (reading * MEMORY_PRESSES) / MEMORY_READINGS,
      "games ended": players.gamesEnded,
      "heap MB": megabytes(heapUsed),
      "resident MB": megabytes(rss),
    });
  }
  console.table(rows);
  await metered.stop();
}
