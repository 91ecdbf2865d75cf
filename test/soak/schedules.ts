import { setTimeout as sleep } from "node:timers/promises";
import type { Match } from "../../src/games/matches/match.ts";
import { splitKey } from "../../src/store/keys.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/support/time.ts";
import { timeOf } from "../stand-in/clock.ts";
import { BotProcess, type Channel, StandIn, until } from "../stand-in/index.ts";
import { dataIn, type JournalledStore } from "./journal.ts";
import { SeededRandom } from "./random.ts";
import type { Outcome } from "./report.ts";
import type { Settings } from "./soak.ts";

const SERVERS = 8;
/** Longer than Discord remembers a nonce, and shorter than a game may be late. */
const LONG_OUTAGE_MS = 5 * MINUTE;
const RETRIES_END_MS = 1500;
const PATIENCE_MS = 90 * SECOND;
const SEND_FAULTS = [
  [500, false],
  [502, true],
  ["reset", true],
  ["delay", true],
  ["delay", false],
] as const;

/**
 * Days in which every server has a daily post at 9:00 and a game at 10:00, announced at 9:00. At
 * both hours a process is killed while it works. Redis has two processes, with a shard each.
 */
export async function soakSchedules(
  store: JournalledStore,
  { seed, days, deadlineMs }: Settings,
): Promise<Outcome> {
  const shards = store.redis ? [0, 1] : [0];
  const discord = await StandIn.start({ settleMs: 0, deadlineMs, shards: shards.length });
  try {
    await discord.skipTime(DAY - (Date.now() % DAY));
    const firstDay = discord.clock.now() - (discord.clock.now() % DAY);
    const rooms = Array.from({ length: SERVERS }, (_, at) => {
      const channel = discord
        .addServer({ shard: [at % shards.length, shards.length] })
        .addChannel();
      return { channel, admin: channel.member("Admin", { permissions: ["ManageGuild"] }) };
    });
    const bots: BotProcess[] = [];
    for (const shard of shards) {
      const sharding = { SHARDS: `${shard}`, SHARD_COUNT: `${shards.length}` };
      const env = { STORE_URL: store.url, STORE_KEY: store.key, ...sharding };
      bots.push(await BotProcess.start(discord, { env }));
    }
    const inEveryRoom = (act: (room: (typeof rooms)[number]) => Promise<unknown>) =>
      Promise.all(rooms.map(act));
    await inEveryRoom(async ({ admin }) => {
      await admin.command("wof-admin schedule add", { what: "daily", time: "9:00" });
      await admin.command("wof-admin schedule add", { what: "game", time: "10:00" });
    });

    const random = new SeededRandom(`${seed}:schedules`);
    const faults = SEND_FAULTS.map(([kind, after]) =>
      discord.fail(["send", "edit"], kind, {
        share: 0.08,
        after,
        ms: 300,
        seed: random.between(1, 1e9),
      }),
    );
    const waitFor = (count: number, ...kinds: (keyof typeof TEXTS)[]) => {
      const lagging = () =>
        rooms.find(({ channel }) => kinds.some((it) => posts(channel, it).length < count));
      const complaint = () => `A run is missing on day ${count}\n${lagging()?.channel.describe()}`;
      return until(() => !lagging(), complaint, PATIENCE_MS);
    };
    let killsMidway = 0;
    const killAt = async (instant: number, isDone: () => boolean) => {
      // No real request is under way for an hour, so let those that are delayed or retried land.
      await discord.quiet(RETRIES_END_MS);
      const killAfter = discord.requestCount + random.between(1, SERVERS);
      await discord.skipTime(instant - discord.clock.now());
      await until(() => discord.requestCount >= killAfter, undefined, PATIENCE_MS);
      await sleep(random.between(0, 20));
      const bot = random.pick(bots);
      await bot.kill();
      if (!isDone()) killsMidway += 1;
      // A delayed request of the dead process must land before its nonce can expire.
      await sleep(400);
      if (random.chance(0.5)) {
        // So must the retries of a process that is still running.
        if (bots.length > 1) await discord.quiet(RETRIES_END_MS);
        await discord.skipTime(LONG_OUTAGE_MS);
      }
      await bot.restart();
    };

    for (let day = 1; day <= days; day++) {
      const midnight = firstDay + (day - 1) * DAY;
      const allHave = (kind: keyof typeof TEXTS) => () =>
        rooms.every(({ channel }) => posts(channel, kind).length >= day);
      await killAt(midnight + 9 * HOUR, allHave("daily"));
      await waitFor(day, "daily", "announcement");
      // Somebody has to play, or the schedules would pause.
      await inEveryRoom(({ admin }) =>
        admin.press("Count me in").then(() => admin.command("wof daily")),
      );

      await killAt(midnight + 10 * HOUR, allHave("started"));
      await waitFor(day, "started");
      await inEveryRoom(async ({ channel }) =>
        until(
          () => channel.pings.length >= day,
          () => `Nobody was pinged\n${channel.describe()}`,
          PATIENCE_MS,
        ),
      );
      await discord.skipTime(MINUTE);
      await inEveryRoom(async ({ channel, admin }) => {
        await until(
          () => channel.board?.labels.some((it) => /Solve/.test(it)),
          () => channel.describe(),
          PATIENCE_MS,
        );
        await admin.command("solve", { answer: "no idea" });
        await admin.command("wof stop");
      });
    }
    for (const bot of bots) await bot.stop();

    const matches = scheduledMatches(store);
    const violations = rooms.flatMap(({ channel }) => {
      const runs = [...(matches.get(channel.id)?.values() ?? [])];
      const dates = new Set(posts(channel, "daily").map(({ text }) => text.split("\n")[0]));
      const counts = {
        "daily posts": posts(channel, "daily").length,
        "dates of daily posts": dates.size,
        announcements: posts(channel, "announcement").length,
        "games that were due": new Set(runs).size,
        "games opened": runs.length,
      };
      return Object.entries(counts)
        .filter(([, count]) => count !== days)
        .map(([what, count]) => {
          const kind = what === "announcements" ? "announcement" : "daily";
          const times = posts(channel, kind).map(({ id }) => new Date(timeOf(id)).toISOString());
          return `A run was lost or doubled\n${count} ${what} in ${days} days. Posts: ${times.join(" ")}`;
        });
    });
    return {
      violations: [
        ...violations,
        ...discord.violations.map((it) => `The bot broke a rule of Discord's\n${it}`),
      ],
      figures: [
        {
          Processes: bots.length,
          Days: days,
          "Daily posts": rooms.flatMap(({ channel }) => posts(channel, "daily")).length,
          "Scheduled games": [...matches.values()].reduce((sum, { size }) => sum + size, 0),
          "Requests failed or delayed": faults.reduce((sum, { hits }) => sum + hits, 0),
          "Kills of the bot": 2 * days,
          "  while runs were still due": killsMidway,
          "Searches for a message after a crash": discord.requestsTo("getMessages").length,
        },
      ],
    };
  } finally {
    await discord.stop();
    await store.remove();
  }
}

/** An announcement is edited once its game has started. */
const TEXTS = {
  daily: /Daily puzzle:/,
  announcement: /Game time!|The game of/,
  started: /has started/,
};

function posts(channel: Channel, kind: keyof typeof TEXTS) {
  return channel.messages.filter((it) => !it.private && TEXTS[kind].test(it.text));
}

/** By channel, the run that each match in the journal was opened for. */
function scheduledMatches(store: JournalledStore) {
  const found = new Map<string, Map<string, string | null>>();
  for (const write of store.writes()) {
    const { kind, parts: [channelId = ""] = [] } = splitKey(write.key) ?? {};
    const match = kind === "game" ? (dataIn(write) as Match | undefined) : undefined;
    if (match)
      found.set(
        channelId,
        (found.get(channelId) ?? new Map()).set(match.id, match.config.scheduleId),
      );
  }
  return found;
}
