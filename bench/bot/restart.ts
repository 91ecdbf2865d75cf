import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { shardOf } from "../../test/stand-in/clock.ts";
import { type Channel, until } from "../../test/stand-in/index.ts";
import { megabytes, secondsSince, spread } from "../statistics.ts";
import { BUILDS, type Build, sized } from "./builds.ts";
import { ClassicPlayers } from "./classic-players.ts";
import { CONCURRENCY, MeteredBot } from "./metered-bot.ts";

const GAMES = sized(100_000);
const GAMES_PLAYED = 400;
const GAMES_WATCHED = 40;
const WATCHED_TURN_MS = 10_000;
const USUAL_TURN_MS = 120_000;
/** How long after the launch a clock has, to show that it is running. */
const WAIT_MS = 60_000;

/**
 * One process restarted with 100,000 games. Playing them all would take many minutes, so most are
 * copies. Forty games, spread over the store, have short turns. Each one's time-out, less the
 * length of a turn, says when its clock began to run again.
 */
export async function restartWithMostGames() {
  const results: Record<string, object> = {};
  for (const build of BUILDS) results[build.name] = await measureRestart(build);
  console.log(results);
}

async function measureRestart(build: Build) {
  const metered = await MeteredBot.start(GAMES, { build });
  const played = metered.channels.slice(0, GAMES_PLAYED);
  const others = metered.channels.slice(GAMES_PLAYED);
  const gap = Math.floor(others.length / GAMES_WATCHED);
  const watched = others
    .filter((_, at) => (others.length - 1 - at) % gap === 0)
    .slice(-GAMES_WATCHED);
  const players = await ClassicPlayers.start(metered, { channels: played });
  await players.play(5 * GAMES_PLAYED);
  await ClassicPlayers.start(metered, { channels: watched, turnSeconds: WATCHED_TURN_MS / 1000 });
  await metered.bot.stop();
  copyGames(
    metered,
    played,
    others.filter((channel) => !watched.includes(channel)),
  );

  let launchedAt = 0;
  const resumedMs = new Map<Channel, number>();
  for (const channel of watched) {
    const firstTurn = playerOnTurn(channel);
    channel.onMessage = () => {
      if (resumedMs.has(channel) || playerOnTurn(channel) === firstTurn) return;
      resumedMs.set(channel, performance.now() - launchedAt - WATCHED_TURN_MS);
    };
  }
  const restart = await killAndRestart(metered, players, () => {
    launchedAt = performance.now();
  });
  const giveUpAt = launchedAt + WAIT_MS + WATCHED_TURN_MS;
  while (resumedMs.size < watched.length && performance.now() < giveUpAt) await sleep(100);
  const { peak } = await metered.read();
  await metered.discord.stop();
  return {
    games: GAMES,
    ...restart,
    "clocks running within 60 s": `${resumedMs.size} of ${watched.length}`,
    "last of those running after s": (Math.max(0, ...resumedMs.values()) / 1000).toFixed(1),
    "peak MB": megabytes(peak),
  };
}

function playerOnTurn({ board }: Channel) {
  return /^> (\S+)/m.exec(board?.block ?? "")?.[1];
}

/** As stored text, so that each build has its own format. The copies get the default turn. */
function copyGames({ bot }: MeteredBot, from: Channel[], to: Channel[]) {
  const keyOf = ({ server, id }: Channel) => `${server.id}:game:${id}`;
  const pairs = to.map((channel, at) => [keyOf(channel), keyOf(from[at % from.length] ?? channel)]);
  const database = new Database(join(bot.folder, "data", "wof.sqlite"));
  const copy = database.prepare(
    `INSERT INTO keyv
     SELECT pair.value ->> 0, json_set(keyv.value,
       '$.value.data.id', substr(pair.value ->> 0, -8),
       '$.value.data.board.id', NULL,
       '$.value.data.clock.periodMs', ${USUAL_TURN_MS},
       '$.value.data.clock.leftMs', ${USUAL_TURN_MS})
     FROM json_each(?) AS pair CROSS JOIN keyv ON keyv.key = pair.value ->> 1`,
  );
  const { changes } = copy.run([JSON.stringify(pairs)]);
  database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  database.close();
  if (changes !== to.length) throw new Error("A game that was played is not in the store.");
}

/** A `kill -9` and a start. The newest shard's games are pressed until the bot is ready. */
export async function killAndRestart(
  metered: MeteredBot,
  players: ClassicPlayers,
  onLaunch = () => {},
) {
  const { gateway, options } = metered.discord;
  await metered.bot.kill();
  await until(() => gateway.sessions.length === 0);
  // Discord counts the last run's connections against its limit too.
  if (options.maxConcurrency > 0) await sleep(5000);
  metered.latencies = [];
  const launchedAt = performance.now();
  onLaunch();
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
