import { syncBuiltinESMExports } from "node:module";
import { request } from "undici";
import { listenOnLoopback } from "../loopback.ts";
import { InProcessBot, patchProcess } from "./in-process-bot.ts";
import { loadSqliteThread, patchSqliteThread } from "./inline-sqlite.ts";
import { patchNetwork } from "./network.ts";
import { currentBot } from "./owner.ts";
import { Patches } from "./patches.ts";
import { VirtualTime } from "./virtual-time.ts";

let loading: ReturnType<typeof load> | undefined;

async function load() {
  // undici compiles its parser for its first request, where `VirtualTime` could not see the work.
  const { origin, close } = await listenOnLoopback((_, response) => response.end());
  await (await request(origin, { reset: true })).body.dump();
  await close();
  return { ...(await InProcessBot.load()), ...(await loadSqliteThread()) };
}

/** Runs bots in this process, on virtual time and connections in memory, until `stop`. */
export class Simulation {
  readonly time: VirtualTime;
  readonly #patches = new Patches();
  readonly #program: Awaited<ReturnType<typeof load>>;

  static async start(date: number) {
    loading ??= load();
    return new Simulation(await loading, date);
  }

  private constructor(program: Awaited<ReturnType<typeof load>>, date: number) {
    this.#program = program;
    this.time = new VirtualTime(this.#patches, date);
    patchNetwork(this.#patches);
    patchProcess(this.#patches);
    patchSqliteThread(this.#patches, program);
    syncBuiltinESMExports();
  }

  /** Starts a bot, and returns as much of a child process as tests need. */
  launch(launch: InProcessBot["launch"]) {
    const bot = new InProcessBot(launch);
    void bot.start(this.#program);
    return {
      pid: process.pid,
      exited: bot.exited,
      kill: (signal: NodeJS.Signals) => {
        const isHandled = currentBot.run(bot, () => bot.signals.emit(signal));
        if (!isHandled) void bot.exit(null);
      },
    };
  }

  async stop() {
    // Work that is still under way would otherwise set real timers, which outlive the test.
    await this.time.idle();
    this.#patches.restore();
    currentBot.disable();
  }
}
