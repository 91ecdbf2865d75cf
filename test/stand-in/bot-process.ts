import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { StandIn } from "./stand-in.ts";
import { until, whileTimePasses } from "./waiting.ts";

const BUILT_CLI = fileURLToPath(new URL("../../dist/src/cli/wof.js", import.meta.url));
const RUN_CACHED = fileURLToPath(new URL("./run-cached.cjs", import.meta.url));
const PRELOAD = new URL("./clock-preload.mjs", import.meta.url).href;
const BOT_SETTINGS = /^(DISCORD_|STORE_|SHARD|HEALTH_|SCREEN_|BACKUP_DAYS$|LOG_LEVEL$)/;
const OUTPUT_LIMIT = 4_000_000;
const START_MS = 40_000;

/** Settings for the bot. `undefined` leaves one unset. */
type Environment = Record<string, string | undefined>;

interface BotOptions {
  env?: Environment;
  script?: string;
  args?: string[];
  nodeArgs?: string[];
  /** Another Node to run it with. */
  node?: string;
  user?: { uid: number; gid: number };
  /** The working folder; by default a new temporary one. */
  folder?: string;
  readyLine?: RegExp;
}

interface Run {
  pid: number | undefined;
  exited: Promise<number | null>;
  kill(signal: NodeJS.Signals): unknown;
}

/** The built bot, talking to a stand-in: in a child process, or in this one if that is simulated. */
export class BotProcess {
  readonly folder: string;
  readonly env: Environment;
  /** Standard output and error of the current run. */
  output = "";
  running = false;
  readonly #discord: StandIn;
  readonly #options: BotOptions;
  #run: Run | undefined;
  #exited: Run["exited"] = Promise.resolve(null);
  #child: ChildProcess | undefined;
  #childOffset = 0;
  #olderSessions = new Set<string>();

  /** Starts the bot and waits until it is ready. */
  static start(discord: StandIn, options: BotOptions = {}) {
    return BotProcess.spawn(discord, options).ready();
  }

  /** Starts the bot without waiting, for when it is expected to fail. */
  static spawn(discord: StandIn, options: BotOptions = {}) {
    const bot = new BotProcess(discord, options);
    bot.#launch();
    return bot;
  }

  /** Makes a bot that is not running yet, so that its store can be filled. `restart` starts it. */
  constructor(discord: StandIn, options: BotOptions = {}) {
    this.#discord = discord;
    this.#options = options;
    this.folder = options.folder ?? mkdtempSync(join(tmpdir(), "wof-bot-"));
    this.env = {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      STORE_URL: `sqlite://${join(this.folder, "data", "wof.sqlite")}`,
      ...options.env,
    };
    discord.clock.followers.add(() => this.#followClock());
    discord.cleanUps.push(async () => {
      await this.kill();
      if (!options.folder) rmSync(this.folder, { recursive: true, force: true });
    });
  }

  get pid() {
    return this.#run?.pid;
  }

  /** The current run's exit code, or null if a signal ended it. */
  get exited() {
    return this.#discord.simulation ? whileTimePasses(this.#exited) : this.#exited;
  }

  /** Waits for the bot's gateway sessions, which come with their servers, and its log line. */
  async ready() {
    const { readyLine = /Ready/ } = this.#options;
    const isReady = () => this.running && readyLine.test(this.output) && this.#isConnected();
    const complaint = () =>
      ["The bot did not get ready.", this.output, ...this.#discord.violations].join("\n");
    await until(() => isReady() || !this.running, complaint, START_MS);
    if (!this.running) throw new Error(complaint());
    return this;
  }

  async waitForOutput(pattern: RegExp, timeoutMs?: number) {
    const complaint = () => `The bot never printed ${pattern}.\n${this.output}`;
    return until(() => pattern.exec(this.output), complaint, timeoutMs);
  }

  /** SIGKILL. */
  kill() {
    return this.#end("SIGKILL");
  }

  /** SIGTERM. Resolves to the exit code. */
  stop() {
    return this.#end("SIGTERM");
  }

  /** Kills the bot if it is running, and starts it on the same store with any changed settings. */
  async restart(env: Environment = {}) {
    await this.kill();
    Object.assign(this.env, env);
    this.#launch();
    return this.ready();
  }

  /** Moves time forward, for Discord and any other bots too. It works while the bot is down. */
  skipTime(ms: number) {
    return this.#discord.skipTime(ms);
  }

  #launch() {
    if (!this.env.DISCORD_API_URL) throw new Error("Tests must set DISCORD_API_URL.");
    const inherited = Object.entries(process.env).filter(([name]) => !BOT_SETTINGS.test(name));
    const env = { ...Object.fromEntries(inherited), ...this.env };
    const print = (text: string) => {
      this.output += text;
      if (this.output.length > OUTPUT_LIMIT) this.output = this.output.slice(-OUTPUT_LIMIT / 2);
    };
    const { gateway, simulation } = this.#discord;
    if (simulation && !this.#isPlainStart()) {
      throw new Error("A simulation only runs `wof start`, with no arguments for Node.");
    }
    this.#olderSessions = new Set(gateway.sessions.map(({ id }) => id));
    this.running = true;
    this.output = "";
    this.#run = simulation?.launch({ env, folder: this.folder, print }) ?? this.#spawn(env, print);
    this.#exited = this.#run.exited.finally(() => {
      this.running = false;
    });
  }

  #isPlainStart() {
    const { script, args, nodeArgs } = this.#options;
    return !(script || args || nodeArgs || this.env.NODE_OPTIONS);
  }

  #spawn(env: Environment, print: (text: string) => void): Run {
    const { script = BUILT_CLI, args = ["start"], nodeArgs = [] } = this.#options;
    const { node = process.execPath, user } = this.#options;
    const bundle = this.#isPlainStart() && process.env.BUNDLED_BOT;
    const program = bundle ? [RUN_CACHED, bundle] : [...nodeArgs, script, ...args];
    this.#childOffset = this.#discord.clock.offset;
    const child = spawn(node, ["--import", PRELOAD, ...program], {
      ...user,
      cwd: this.folder,
      env: { ...env, STAND_IN_CLOCK_OFFSET: String(this.#childOffset) },
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    this.#child = child;
    for (const stream of [child.stdout, child.stderr])
      stream?.setEncoding("utf8").on("data", print);
    child.on("error", (error) => print(`${error}\n`));
    child.on("message", ({ clockOffset }: { clockOffset: number }) => {
      this.#childOffset = clockOffset;
    });
    return {
      pid: child.pid,
      exited: new Promise((resolve) => child.on("close", resolve)),
      kill: (signal) => child.kill(signal),
    };
  }

  #isConnected() {
    const fresh = this.#discord.gateway.sessions.filter(({ id }) => !this.#olderSessions.has(id));
    const shards = this.env.SHARDS?.split(",").map(Number) ?? [
      ...Array(fresh[0]?.shardCount ?? 1).keys(),
    ];
    return shards.every((shard) => fresh.some((session) => session.shard === shard));
  }

  #end(signal: NodeJS.Signals) {
    if (this.running) this.#run?.kill(signal);
    return this.exited;
  }

  async #followClock() {
    const clockOffset = this.#discord.clock.offset;
    if (this.#child?.connected) this.#child.send({ clockOffset });
    await until(
      () => !this.running || this.#childOffset >= clockOffset,
      () => "The bot did not move its clock.",
    );
  }
}
