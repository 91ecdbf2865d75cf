import { execFileSync } from "node:child_process";
import { startRedis } from "../../test/support/redis.ts";
import { megabytes, percentile, spread } from "../statistics.ts";
import { sized } from "./builds.ts";
import { ClassicPlayers } from "./classic-players.ts";
import { MeteredBot } from "./metered-bot.ts";
import { killAndRestart } from "./restart.ts";
import { takeTurns, thisBot } from "./side-by-side.ts";

const GAMES_ON_REDIS = sized(10_000);
const MEMORY_PRESSES = sized(200_000);
const MEMORY_READINGS = 10;

/** 10,000 games against 1,000, then a `kill -9` and a start with all 10,000 in the store. */
export async function manyGames() {
  const [few, many] = [
    await thisBot("1,000 games", sized(1000)),
    await thisBot("10,000 games", sized(10_000)),
  ];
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
  console.log(`CPU at 10,000: ${(manyMs / fewMs).toFixed(2)} x that at 1,000`);
  await few.metered.stop();

  console.table([await killAndRestart(many.metered, many.players)]);
  await many.metered.stop();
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
