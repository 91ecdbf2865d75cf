import { until } from "../../test/stand-in/index.ts";
import { ClassicPlayers } from "./classic-players.ts";
import { megabytes, Rig } from "./rig.ts";
import { takeTurns, thisBot } from "./side-by-side.ts";

const MEMORY_PRESSES = 200_000;
const MEMORY_READINGS = 10;

/** 10,000 games against 1,000, then a `kill -9` and a start with all 10,000 in the store. */
export async function manyGames() {
  const [few, many] = [await thisBot("1,000 games", 1000), await thisBot("10,000 games", 10_000)];
  const results = await takeTurns([few, many]);
  const rows = [];
  for (const [index, { name, rig }] of [few, many].entries()) {
    rows.push({
      load: name,
      "CPU ms a press": results[index]?.meanMs.toFixed(3),
      "slowest answer ms": Math.round(rig.slowestMs),
      "peak MB": megabytes((await rig.read()).peak),
    });
  }
  console.table(rows);
  const [fewMs = 0, manyMs = 0] = results.map(({ meanMs }) => meanMs);
  console.log(
    `CPU at 10,000: ${(manyMs / fewMs).toFixed(2)} x that at 1,000 (targets: 1.2 x, 3,000 ms, 300 MB)`,
  );
  await few.rig.stop();

  const { bot, discord } = many.rig;
  await bot.kill();
  await until(() => discord.gateway.sessions.length === 0);
  const launchedAt = performance.now();
  const restarting = bot.restart();
  await until(() => discord.gateway.sessions.length > 0, undefined, 60_000);
  const readyAt = performance.now();
  await many.players.play(1);
  const seconds = (since: number) => ((performance.now() - since) / 1000).toFixed(2);
  console.log(
    `Start-up with 10,000 stored games: first move answered ${seconds(readyAt)} s after the gateway was ready (target 3), ${seconds(launchedAt)} s after launch`,
  );
  await restarting;
  await many.rig.stop();
}

/** One-round games, ending and starting all the time. The heap is read after a full collection. */
export async function memoryOverTime() {
  const rig = await Rig.start(400, { nodeArgs: ["--expose-gc"] });
  const players = new ClassicPlayers(rig, 1);
  await players.sitDown();
  const rows = [];
  for (let reading = 1; reading <= MEMORY_READINGS; reading++) {
    await players.play(MEMORY_PRESSES / MEMORY_READINGS);
    const { heapUsed, rss } = await rig.read();
    rows.push({
      presses: (reading * MEMORY_PRESSES) / MEMORY_READINGS,
      "games ended": players.gamesEnded,
      "heap MB": megabytes(heapUsed),
      "resident MB": megabytes(rss),
    });
  }
  console.table(rows);
  await rig.stop();
}
