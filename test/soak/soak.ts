import { setTimeout as sleep } from "node:timers/promises";
import { resultRecord } from "../../src/games/matches/match.ts";
import { openStore } from "../../src/store/open.ts";
import type { Store } from "../../src/store/store.ts";
import { DAY, MINUTE, SECOND } from "../../src/support/time.ts";
import { BotProcess, file, type Member, StandIn } from "../stand-in/index.ts";
import { audit } from "./audit.ts";
import { ChannelPlayers } from "./channel-players.ts";
import type { Context } from "./context.ts";
import { FaultInjector } from "./faults.ts";
import { HIDDEN_PACK } from "./game-starter.ts";
import type { JournalledStore } from "./journal.ts";
import { PLAYED_LANGUAGES, Puzzles } from "./puzzles.ts";
import { SeededRandom } from "./random.ts";
import { Recorder } from "./recorder.ts";
import { figuresOfFaults, type Outcome } from "./report.ts";
import { Timeline } from "./timeline.ts";

const CHANNELS_IN_A_SERVER = 20;
const FEWEST_SERVERS = 4;
const HIDDEN_PUZZLES = 200;
/** Servers take these in turn. Pictures are slower, so they go with the longer of the clocks. */
const SETTINGS = [
  { turn_seconds: 0 },
  { turn_seconds: 10 },
  { turn_seconds: 0 },
  { turn_seconds: 20, style: "picture" },
];
const FINISH_WITHIN_MS = 3 * MINUTE;
/** A second is skipped this often, so that clocks run out even when kills come quickly. */
const SKIP_EVERY_MS = { playing: 330, finishing: 130, over: 0 };

export interface Settings {
  seed: string;
  channels: number;
  kills: number;
  days: number;
  deadlineMs: number;
}

/** Plays one whole run on one store. Returns its audit, which then removes the store. */
export async function soak(store: JournalledStore, settings: Settings) {
  const { deadlineMs, channels } = settings;
  const discord = await StandIn.start({ history: 50, settleMs: 0, deadlineMs });
  // So that the run meets no midnight, which would close the daily puzzle and the week or month.
  await discord.skipTime(DAY - (Date.now() % DAY));
  const timeline = new Timeline(discord, store.now);
  const context: Context = {
    discord,
    timeline,
    recorder: new Recorder(timeline),
    puzzles: await Puzzles.bundled(),
    // More channels move more slowly, so that the load on the machine stays the same.
    pauseMs: Math.max(150, channels * 5),
    phase: "playing",
    isOnHold: false,
  };
  const cleanUp = async () => {
    context.phase = "over";
    await discord.stop();
    await store.remove();
  };
  try {
    const check = await play(context, store, settings);
    return () => check().finally(cleanUp);
  } catch (error) {
    await cleanUp();
    throw error;
  }
}

async function play(context: Context, journalled: JournalledStore, settings: Settings) {
  const { discord, recorder } = context;
  const began = performance.now();
  const groups = createGroups(context, settings);
  const bot = await BotProcess.start(discord, {
    env: { STORE_URL: journalled.url, STORE_KEY: journalled.key },
  });
  const random = new SeededRandom(`${settings.seed}:faults`);
  const faults = new FaultInjector(context, bot, journalled, random);
  const admins = discord.servers.map((server) =>
    server.addChannel().member("Admin", { permissions: ["ManageGuild"] }),
  );
  for (const [number, admin] of admins.entries()) await setUp(context, admin, number, random);

  const playing = Promise.all([speedUpTime(context), ...groups.map((group) => group.play())]);
  await Promise.race([faults.run(settings.kills), playing]);

  // A stuck game must not pass by having its players time out.
  for (const admin of admins) await admin.command("wof-admin settings", { turn_seconds: 0 });
  context.phase = "finishing";
  const giveUpAt = performance.now() + FINISH_WITHIN_MS;
  const isInTime = () => performance.now() < giveUpAt;
  while (isInTime() && !groups.every(({ isDone }) => isDone)) await sleep(200);
  const store = await openStore(journalled.url, { deadlineMs: MINUTE, key: journalled.key });
  discord.cleanUps.push(() => store.close());
  while (isInTime() && (await hasResults(store))) await sleep(500);
  context.phase = "over";
  await playing;
  const exitCode = await bot.stop();
  faults.readLog();

  const seconds = Math.round((performance.now() - began) / SECOND);

  return async (): Promise<Outcome> => {
    const writes = journalled.writes();
    const { violations, figures } = await audit({
      context,
      groups,
      kills: faults.kills,
      writes,
      store,
    });
    if (exitCode !== 0)
      violations.push(`SIGTERM did not end in status 0\n${bot.output.slice(-2000)}`);
    if (!figures.some((it) => it["Games finished"])) violations.push("No game was played");
    return {
      violations: [
        ...violations,
        ...faults.loggedBugs,
        ...discord.violations.map((it) => `The bot broke a rule of Discord's\n${it}`),
        ...recorder.errors.map((it) => `A member's action failed\n${it}`),
      ],
      figures: [
        figuresOfFaults(recorder, faults),
        ...figures,
        { Servers: admins.length, Seconds: seconds },
      ],
    };
  };
}

function createGroups(context: Context, { seed, channels }: Settings) {
  const count = Math.max(FEWEST_SERVERS, Math.ceil(channels / CHANNELS_IN_A_SERVER));
  const servers = Array.from({ length: Math.min(count, channels) }, () =>
    context.discord.addServer(),
  );
  return servers.flatMap((server, first) => {
    const groups: ChannelPlayers[] = [];
    for (let at = first; at < channels; at += servers.length) {
      const channel = at % 7 === 6 ? server.addChannel().addThread() : server.addChannel();
      groups.push(new ChannelPlayers(context, channel, seed, at));
    }
    return groups;
  });
}

/** Gives a server its hidden pack and its settings. */
async function setUp({ puzzles }: Context, admin: Member, number: number, random: SeededRandom) {
  const language = PLAYED_LANGUAGES[number % PLAYED_LANGUAGES.length] ?? "en";
  const lines = puzzles.invent(HIDDEN_PUZZLES, language, admin.id, random);
  const pack = file(`${HIDDEN_PACK}.txt`, `${HIDDEN_PUZZLES}\n${lines}`);
  await admin.command("wof-admin load", { puzzles: pack, hidden: true, language });
  await admin.command("wof-admin settings", {
    ...SETTINGS[number % SETTINGS.length],
    animate: number === 3,
  });
}

async function speedUpTime(context: Context) {
  while (context.phase !== "over") {
    await sleep(SKIP_EVERY_MS[context.phase]);
    if (context.timeline.isConnected && !context.isOnHold) await context.timeline.skip(SECOND);
  }
}

async function hasResults(store: Store) {
  return (await store.list({ kind: resultRecord.kind })).length > 0;
}
