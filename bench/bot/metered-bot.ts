import { join } from "node:path";
import { BotProcess, type Channel, type Reply, StandIn } from "../../test/stand-in/index.ts";
import { type Build, flags, THIS_BUILD } from "./builds.ts";

const METER = new URL("./meter-preload.mjs", import.meta.url).href;
const CHANNELS_IN_A_SERVER = 10;
/** Discord takes no more than 2,500 servers on a shard. */
const GAMES_ON_A_SHARD = 2500 * CHANNELS_IN_A_SERVER;
export const CONCURRENCY = 20;

interface Reading {
  cpuMs: number;
  rss: number;
  heapUsed: number;
  peak: number;
}

export interface BotOptions {
  build?: Build;
  /** Another bot altogether. */
  script?: string;
  nodeArgs?: string[];
  env?: Record<string, string>;
  /** Of its servers. */
  locale?: string;
  /** The one shard that it serves, as `[id, count]`. */
  shard?: [number, number];
}

/** One bot in a process of its own, with a channel for each game. */
export class MeteredBot {
  readonly discord: StandIn;
  readonly bot: BotProcess;
  readonly build: Build;
  readonly channels: Channel[];
  /** How long each timed action waited for its first response. */
  latencies: number[] = [];
  #readings = 0;

  /** With a stand-in of its own. */
  static async start(games: number, options: BotOptions = {}) {
    const discord = await StandIn.start({
      rateLimits: false,
      openApi: false,
      history: 2,
      settleMs: 0,
      fillMs: 300_000,
      ...(flags.quick && { deadlineMs: 60_000 }),
      shards: Math.max(1, Math.ceil(games / GAMES_ON_A_SHARD)),
      // What Discord allows a bot of this size: one shard connects every five seconds.
      maxConcurrency: games > GAMES_ON_A_SHARD ? 1 : 0,
    });
    return MeteredBot.join(discord, games, options);
  }

  static async join(discord: StandIn, games: number, options: BotOptions) {
    const {
      build = THIS_BUILD,
      script = join(build.dist, "src/cli/wof.js"),
      locale,
      shard,
    } = options;
    const servers = Array.from({ length: Math.ceil(games / CHANNELS_IN_A_SERVER) }, () =>
      discord.addServer({ locale, shard }),
    );
    const channels = servers.flatMap((server) =>
      Array.from({ length: CHANNELS_IN_A_SERVER }, () => server.addChannel()),
    );
    const nodeArgs = ["--import", METER, ...(options.nodeArgs ?? [])];
    const sharding = shard && { SHARDS: `${shard[0]}`, SHARD_COUNT: `${shard[1]}` };
    const env = { ...sharding, ...options.env };
    const bot = await BotProcess.start(discord, { script, nodeArgs, env });
    return new MeteredBot(discord, bot, build, channels.slice(0, games));
  }

  private constructor(discord: StandIn, bot: BotProcess, build: Build, channels: Channel[]) {
    this.discord = discord;
    this.bot = bot;
    this.build = build;
    this.channels = channels;
  }

  async read(): Promise<Reading> {
    const { bot } = this;
    if (bot.pid === undefined) throw new Error("The bot is not running.");
    process.kill(bot.pid, "SIGUSR2");
    const [, json = ""] = await bot.waitForOutput(
      new RegExp(`^meter ${++this.#readings} (.*)\n`, "m"),
    );
    return JSON.parse(json);
  }

  async timed(action: Promise<Reply>) {
    const reply = await action;
    this.latencies.push(reply.latencyMs ?? Number.POSITIVE_INFINITY);
    return reply;
  }

  /** The CPU time and requests that `work` costs the bot. */
  async measure(work: () => Promise<void>) {
    const requestsBefore = this.discord.requestCount;
    const before = await this.read();
    await work();
    await this.discord.quiet(30);
    const { cpuMs } = await this.read();
    return { cpuMs: cpuMs - before.cpuMs, requests: this.discord.requestCount - requestsBefore };
  }

  /** Starts the bot again after a kill, and resolves when it is ready. */
  restart() {
    this.#readings = 0;
    return this.bot.restart();
  }

  async stop() {
    const { violations } = this.discord;
    await this.bot.stop();
    await this.discord.stop();
    if (violations.length > 0) throw new Error(violations.slice(0, 5).join("\n"));
  }
}

/** Goes round `items` for `count` turns, 20 at a time, never with one item in two turns at once. */
export async function runConcurrently<T>(
  items: T[],
  count: number,
  turn: (item: T) => Promise<unknown>,
) {
  let started = 0;
  const lane = async () => {
    while (started < count) {
      const item = items.shift();
      if (item === undefined) return;
      started++;
      await turn(item);
      items.push(item);
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, lane));
}
