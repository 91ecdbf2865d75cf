import { setTimeout as sleep } from "node:timers/promises";
import { resultRecord } from "../../src/games/matches/match.ts";
import { openStore } from "../../src/store/open.ts";
import type { Store } from "../../src/store/store.ts";
import { DAY, MINUTE, SECOND } from "../../src/support/time.ts";
import { BotProcess, file, type Member, StandIn } from "../stand-in/index.ts";
import { audit } from "./audit.ts";
import { Chaos } from "./chaos.ts";
import { Dice } from "./dice.ts";
import type { JournalledStore } from "./journal.ts";
import { HIDDEN_PACK } from "./openings.ts";
import { Party } from "./party.ts";
import { PLAYED_LANGUAGES, Puzzles } from "./puzzles.ts";
import { figuresOfFaults, type Outcome } from "./report.ts";
import type { Stage } from "./stage.ts";
import { Timeline } from "./timeline.ts";
import { Witness } from "./witness.ts";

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
/** A second is skipped this often, so that clocks ring even in a life of the bot that is short. */
const SKIP_EVERY_MS = { playing: 330, finishing: 130, over: 0 };

export interface Settings {
  seed: string;
  channels: number;
  kills: number;
  deadlineMs: number;
}

/** One whole run on one store, which it then removes. */
export async function soak(store: JournalledStore, settings: Settings): Promise<Outcome> {
  const { deadlineMs, channels } = settings;
  const discord = await StandIn.start({ history: 50, settleMs: 0, deadlineMs });
  // So that the run meets no midnight, which would close the daily puzzle and the seasons.
  await discord.skipTime(DAY - (Date.now() % DAY));
  const timeline = new Timeline(discord, store.now);
  const stage: Stage = {
    discord,
    timeline,
    witness: new Witness(timeline),
    puzzles: await Puzzles.bundled(),
    // More channels move more slowly, so that the load on the machine stays the same.
    pauseMs: Math.max(150, channels * 5),
    phase: "playing",
    isOnHold: false,
  };
  try {
    return await play(stage, store, settings);
  } finally {
    stage.phase = "over";
    await discord.stop();
    await store.remove();
  }
}

async function play(stage: Stage, journalled: JournalledStore, settings: Settings) {
  const { discord, witness } = stage;
  const began = performance.now();
  const parties = gather(stage, settings);
  const bot = await BotProcess.start(discord, { env: { STORE_URL: journalled.url } });
  const dice = new Dice(`${settings.seed}:chaos`);
  const chaos = new Chaos(stage, bot, journalled, dice);
  const admins = discord.servers.map((server) =>
    server.addChannel().member("Admin", { permissions: ["ManageGuild"] }),
  );
  for (const [number, admin] of admins.entries()) await setUp(stage, admin, number, dice);

  const playing = Promise.all([hurry(stage), ...parties.map((party) => party.play())]);
  await Promise.race([chaos.run(settings.kills), playing]);

  // A stuck game must not pass by having its players time out.
  for (const admin of admins) await admin.command("wof-admin settings", { turn_seconds: 0 });
  stage.phase = "finishing";
  const giveUpAt = performance.now() + FINISH_WITHIN_MS;
  const isInTime = () => performance.now() < giveUpAt;
  while (isInTime() && !parties.every(({ isDone }) => isDone)) await sleep(200);
  const store = await openStore(journalled.url, { deadlineMs: MINUTE });
  discord.cleanUps.push(() => store.close());
  while (isInTime() && (await hasResults(store))) await sleep(500);
  stage.phase = "over";
  await playing;
  const exitCode = await bot.stop();
  chaos.readLog();

  const writes = journalled.writes();
  const { breaches, figures } = await audit({ stage, parties, kills: chaos.kills, writes, store });
  if (exitCode !== 0) breaches.push(`SIGTERM did not end in status 0\n${bot.output.slice(-2000)}`);
  if (!figures.some((it) => it["Games finished"])) breaches.push("No game was played");
  return {
    breaches: [
      ...breaches,
      ...chaos.complaints,
      ...discord.violations.map((it) => `The bot broke a rule of Discord's\n${it}`),
      ...witness.errors.map((it) => `A member's action failed\n${it}`),
    ],
    figures: [
      figuresOfFaults(witness, chaos),
      ...figures,
      { Servers: admins.length, Seconds: Math.round((performance.now() - began) / SECOND) },
    ],
  };
}

function gather(stage: Stage, { seed, channels }: Settings) {
  const count = Math.max(FEWEST_SERVERS, Math.ceil(channels / CHANNELS_IN_A_SERVER));
  const servers = Array.from({ length: Math.min(count, channels) }, () =>
    stage.discord.addServer(),
  );
  return servers.flatMap((server, first) => {
    const parties: Party[] = [];
    for (let at = first; at < channels; at += servers.length) {
      const channel = at % 7 === 6 ? server.addChannel().addThread() : server.addChannel();
      parties.push(new Party(stage, channel, seed, at));
    }
    return parties;
  });
}

/** Gives a server its hidden pack and its settings. */
async function setUp({ puzzles }: Stage, admin: Member, number: number, dice: Dice) {
  const language = PLAYED_LANGUAGES[number % PLAYED_LANGUAGES.length] ?? "en";
  const lines = puzzles.invent(HIDDEN_PUZZLES, language, admin.id, dice);
  const pack = file(`${HIDDEN_PACK}.txt`, `${HIDDEN_PUZZLES}\n${lines}`);
  await admin.command("wof-admin load", { puzzles: pack, hidden: true, language });
  await admin.command("wof-admin settings", {
    ...SETTINGS[number % SETTINGS.length],
    animate: number === 3,
  });
}

async function hurry(stage: Stage) {
  while (stage.phase !== "over") {
    await sleep(SKIP_EVERY_MS[stage.phase]);
    if (stage.timeline.isHeard && !stage.isOnHold) await stage.timeline.skip(SECOND);
  }
}

async function hasResults(store: Store) {
  return (await store.list({ kind: resultRecord.kind })).length > 0;
}
