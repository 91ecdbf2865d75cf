import { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import { format } from "node:util";
import v8 from "node:v8";
import type { Worker } from "node:worker_threads";
import Database from "libsql";
import { Agent, Dispatcher, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { currentBot } from "./owner.ts";
import type { Patches } from "./patches.ts";

/** undici runs all of its time-outs from one timer, which must not outlive its clock or its bot. */
const undiciTimers = createRequire(import.meta.url)("undici/lib/util/timers.js");

/** Imports a file of the build, as Node loads it. */
export const built = (path: string) =>
  import(new URL(`../../../dist/${path}`, import.meta.url).href);

interface Launch {
  env: NodeJS.ProcessEnv;
  folder: string;
  print(text: string): void;
}

/** One run of the built `wof start`, inside the test's process. It can be killed like a real one. */
export class InProcessBot {
  readonly launch: Launch;
  readonly signals = new EventEmitter();
  readonly agent = new Agent();
  /** The exit code, or null if it was killed. */
  readonly exited: Promise<number | null>;
  isDead = false;
  readonly #releases: (() => unknown)[] = [];
  #resolveExit = (_: number | null) => {};

  constructor(launch: Launch) {
    this.launch = launch;
    this.exited = new Promise((resolve) => {
      this.#resolveExit = resolve;
    });
  }

  /** Loading cannot be seen as work, so it is done before time is faked. */
  static async load() {
    const [{ startCommand }, { SetupError }] = await Promise.all([
      built("src/cli/start.js"),
      built("src/support/setup-error.js"),
    ]);
    return { startCommand, SetupError };
  }

  async start({ startCommand, SetupError }: Awaited<ReturnType<typeof InProcessBot.load>>) {
    try {
      await currentBot.run(this, () => startCommand().parseAsync([], { from: "user" }));
      await this.exit(0);
    } catch (error) {
      this.print(`${format(error instanceof SetupError ? (error as Error).message : error)}\n`);
      await this.exit(1);
    }
  }

  print(text: string) {
    if (!this.isDead) this.launch.print(text);
  }

  /** Registers something that the system would take back from a process that has ended. */
  onDeath(release: () => unknown) {
    if (this.isDead) release();
    else this.#releases.push(release);
  }

  /** From here on its timers never fire and its sockets are silent, so its code just stops. */
  async exit(code: number | null) {
    if (this.isDead) return;
    this.isDead = true;
    undiciTimers.reset();
    await Promise.all(this.#releases.map((release) => release()));
    this.#resolveExit(code);
  }
}

/** Gives each bot its own environment, output, signals, connections, threads and file locks. */
export function patchProcess(patches: Patches) {
  /** Replaces a method for bots alone. */
  const forBots = <Given extends unknown[]>(
    target: object,
    name: string,
    replacement: (bot: InProcessBot, ...given: Given) => unknown,
  ) => {
    const original = Reflect.get(target, name);
    patches.set(target, {
      [name](...given: Given) {
        const bot = currentBot.getStore();
        return bot ? replacement(bot, ...given) : original.apply(target, given);
      },
    });
  };

  // After any change to its flags V8 refuses Node's own compiled code, so threads start slowly.
  patches.set(v8, { setFlagsFromString() {} });

  const { env } = process;
  patches.define(process, "env", { get: () => currentBot.getStore()?.launch.env ?? env });
  forBots(process, "cwd", (bot) => bot.launch.folder);
  forBots(process, "exit", (bot, code = 0) => void bot.exit(Number(code)));
  for (const name of ["on", "once", "off"] as const) {
    forBots(process, name, (bot, event: string, listener: () => void) =>
      bot.signals[name](event, listener),
    );
  }
  for (const stream of [process.stdout, process.stderr]) {
    forBots(stream, "write", (bot, text) => bot.print(String(text)) ?? true);
  }
  for (const name of ["log", "warn", "error"]) {
    forBots(console, name, (bot, ...given) => bot.print(`${format(...given)}\n`));
  }

  // A dead bot's tasks fail rather than hang, since bots share the queue of files to be read.
  const adoptThread = (worker: Worker) => currentBot.getStore()?.onDeath(() => worker.terminate());
  process.on("worker", adoptThread);
  patches.onRestore(() => process.off("worker", adoptThread));

  const { exec } = Database.prototype;
  patches.set(Database.prototype, {
    exec(this: Database.Database, sql: string) {
      currentBot.getStore()?.onDeath(() => {
        if (this.open && this.inTransaction) exec.call(this, "ROLLBACK");
      });
      return exec.call(this, sql);
    },
  });

  const realDispatcher = getGlobalDispatcher();
  const testAgent = new Agent();
  const dispatch: Agent["dispatch"] = (request, handler) =>
    (currentBot.getStore()?.agent ?? testAgent).dispatch(request, handler);
  setGlobalDispatcher(Object.assign(new Dispatcher(), { dispatch }));
  undiciTimers.reset();
  patches.onRestore(() => {
    void testAgent.destroy();
    undiciTimers.reset();
    setGlobalDispatcher(realDispatcher);
  });
}
