import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "../../src/support/time.ts";
import { BotProcess, StandIn } from "../stand-in/index.ts";
import { audit } from "./audit.ts";
import { Chaos } from "./chaos.ts";
import { Dice } from "./dice.ts";
import type { JournalledStore } from "./journal.ts";
import { Party } from "./party.ts";
import type { Stage } from "./stage.ts";
import { Witness } from "./witness.ts";

const CHANNELS_IN_A_SERVER = 20;
const FEWEST_SERVERS = 4;
const FINISH_WITHIN_MS = 3 * MINUTE;

export interface Settings {
  seed: string;
  channels: number;
  kills: number;
  deadlineMs: number;
}

export type Outcome = Awaited<ReturnType<typeof play>>;

/** One whole run on one store, which it then removes. */
export async function soak(store: JournalledStore, settings: Settings) {
  const { deadlineMs, channels } = settings;
  const discord = await StandIn.start({ history: 50, settleMs: 0, deadlineMs });
  // More channels move more slowly, so that the load on the machine stays the same.
  const pauseMs = Math.max(150, channels * 4);
  const witness = new Witness(store.now);
  const stage: Stage = { discord, witness, pauseMs, phase: "playing", isBotUp: true };
  try {
    return await play(stage, store, settings);
  } finally {
    stage.phase = "over";
    await discord.stop();
    await store.remove();
  }
}

async function play(stage: Stage, store: JournalledStore, settings: Settings) {
  const { discord, witness } = stage;
  const began = performance.now();
  const parties = gather(stage, settings);
  const bot = await BotProcess.start(discord, { env: { STORE_URL: store.url } });
  const chaos = new Chaos(stage, bot, store, new Dice(`${settings.seed}:chaos`));
  const timedServers = discord.servers.filter((_, at) => at % 4 === 0);
  const setTurnClocks = async (seconds: number) => {
    for (const server of timedServers) {
      const admin = server.addChannel().member("Admin", { permissions: ["ManageGuild"] });
      await admin.command("wof-admin settings", { turn_seconds: seconds });
    }
  };

  await setTurnClocks(10);
  const playing = Promise.all(parties.map((party) => party.play()));
  await Promise.race([chaos.run(settings.kills), playing]);

  // A stuck game must not pass by having its players time out.
  await setTurnClocks(3600);
  stage.phase = "finishing";
  await hurry(stage, parties);
  stage.phase = "over";
  await playing;
  const exitCode = await bot.stop();
  chaos.readLog();

  const { breaches, histories } = await audit(store, parties, witness);
  if (exitCode !== 0) breaches.push(`SIGTERM did not end in status 0\n${bot.output.slice(-2000)}`);
  if (histories.every(({ finished }) => finished.length === 0)) breaches.push("No game was played");
  breaches.push(
    ...chaos.complaints,
    ...discord.violations.map((it) => `The bot broke a rule of Discord's\n${it}`),
    ...witness.errors.map((it) => `A member's action failed\n${it}`),
  );
  const evidence = parties.map(({ channel }) => witness.in(channel.id));
  const seconds = Math.round((performance.now() - began) / SECOND);
  return {
    breaches,
    histories,
    evidence,
    witness,
    chaos,
    servers: discord.servers.length,
    seconds,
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
      parties.push(new Party(stage, channel, new Dice(`${seed}:${at}`), at % 13 === 5));
    }
    return parties;
  });
}

/** Runs time fast, so that computers do not hold up the last games. */
async function hurry({ discord }: Stage, parties: Party[]) {
  const giveUpAt = performance.now() + FINISH_WITHIN_MS;
  while (performance.now() < giveUpAt && !parties.every(({ isDone }) => isDone)) {
    await sleep(200);
    await discord.skipTime(1.5 * SECOND);
  }
}
