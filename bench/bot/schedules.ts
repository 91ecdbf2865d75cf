import { setTimeout as sleep } from "node:timers/promises";
import { EVERY_DAY } from "../../src/games/schedules/times.ts";
import { createServices } from "../../src/games/services.ts";
import { openStore } from "../../src/store/open.ts";
import { InFlight } from "../../src/support/in-flight.ts";
import { createLog } from "../../src/support/log.ts";
import { DAY, MINUTE, SECOND } from "../../src/support/time.ts";
import { type Channel, StandIn } from "../../test/stand-in/index.ts";
import { megabytes, secondsSince, spread } from "../statistics.ts";
import { sized } from "./builds.ts";
import { ClassicPlayers } from "./classic-players.ts";
import { MeteredBot, runConcurrently } from "./metered-bot.ts";

const SERVERS = sized(10_000);
const SERVERS_ON_A_SHARD = 2500;
const GAMES = 200;
const PRESS_EVERY_MS = 50;
const IDLE_MS = 15 * SECOND;
const GIVE_UP_MS = 15 * MINUTE;

/**
 * Every server's daily post falls due in the same minute, with Discord's rate limits on, while
 * members of other servers play Classic.
 */
export async function scheduledPosts() {
  const discord = await StandIn.start({
    openApi: false,
    history: 2,
    settleMs: 0,
    // The games have servers of their own.
    shards: Math.ceil((SERVERS + GAMES) / SERVERS_ON_A_SHARD) + 1,
  });
  const channels = Array.from({ length: SERVERS }, () => discord.addServer().addChannel());
  const metered = await MeteredBot.join(discord, GAMES, {});
  const idleWithout = await idleCpu(metered);
  await metered.bot.stop();
  const dueAt = await storeSchedules(metered.bot.env.STORE_URL ?? "", channels);
  await metered.restart();
  const idleWith = await idleCpu(metered);

  await discord.skipTime(dueAt - discord.clock.now() - 30 * SECOND);
  const players = await ClassicPlayers.start(metered);
  await discord.skipTime(Math.max(0, dueAt - discord.clock.now()));
  const began = performance.now();
  const posted = new Set<Channel>();
  let posts = 0;
  for (const channel of channels) {
    channel.onMessage = () => {
      posts += 1;
      posted.add(channel);
    };
  }
  metered.latencies = [];
  let lastPost = "";
  const { cpuMs } = await metered.measure(async () => {
    while (posted.size < SERVERS && performance.now() - began < GIVE_UP_MS) {
      await Promise.all([players.playOne(), sleep(PRESS_EVERY_MS)]);
    }
    lastPost = secondsSince(began);
  });
  console.table([
    {
      servers: SERVERS,
      "with a post": posted.size,
      doubled: posts - posted.size,
      "last post s": lastPost,
      "429s": discord.refusals.filter(({ status }) => status === 429).length,
      "CPU s": (cpuMs / SECOND).toFixed(1),
      "peak MB": megabytes((await metered.read()).peak),
    },
  ]);
  console.table([{ "presses meanwhile": metered.latencies.length, ...spread(metered.latencies) }]);
  console.log(`Idle CPU: ${idleWithout}% with no schedules, ${idleWith}% with ${SERVERS}`);
  console.log("Targets: every post within 300 s, no 429, and every press answered within 1,000 ms");
  await metered.stop();
}

/** As a percentage of one core, once the work of starting is over. */
async function idleCpu(metered: MeteredBot) {
  const shareOver = async (ms: number) => (await metered.measure(() => sleep(ms))).cpuMs / ms;
  for (let tries = 0; tries < 30 && (await shareOver(2 * SECOND)) > 0.1; tries++);
  return (100 * (await shareOver(IDLE_MS))).toFixed(2);
}

/** Gives each server a solver today, and a daily post just under a day from now. Returns its time. */
async function storeSchedules(storeUrl: string, channels: Channel[]) {
  const store = await openStore(storeUrl, { deadlineMs: MINUTE });
  const inFlight = new InFlight(console.error);
  const thinker = { decide: async () => null };
  const { schedules, daily } = createServices({ store, log: createLog("warn"), inFlight, thinker });
  const time = Math.floor((Date.now() % DAY) / MINUTE);
  const plan = {
    what: "daily",
    time,
    parentId: null,
    roleId: null,
    mode: "crowd",
    puzzles: null,
  } as const;
  let dueAt = 0;
  await runConcurrently([...channels], channels.length, async ({ server, id: channelId }) => {
    dueAt = (await schedules.save(server.id, { ...plan, days: EVERY_DAY, channelId })).nextAt;
    const member = { id: "1", name: "Ann", level: null };
    const request = { id: channelId, place: { scopeId: server.id, channelId }, member };
    const { id, revision, game } = (await daily.open(request)).attempt;
    const expected = { gameId: id, revision };
    await daily.move({ ...request, expected }, { type: "solve", answer: game.puzzle.phrase });
  });
  await store.close();
  return dueAt;
}
