import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "./ports.ts";

export const redisInstalled = spawnSync("redis-server", ["--version"]).status === 0;

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** A real redis-server on loopback, with the persistence that the bot's durability needs. */
class RedisServer {
  readonly port: number;
  readonly url: string;
  readonly #folder = mkdtempSync(join(tmpdir(), "wof-redis-"));
  readonly #settings: Record<string, string>;
  #child: ChildProcess | undefined;

  constructor(port: number, settings: Record<string, string>) {
    this.port = port;
    this.url = `redis://127.0.0.1:${port}`;
    this.#settings = {
      bind: "127.0.0.1",
      port: String(port),
      dir: this.#folder,
      save: "",
      appendonly: "yes",
      appendfsync: "always",
      ...settings,
    };
  }

  /** Starts it on the same port and data, first killing it if it is running. */
  async restart(changedSettings: Record<string, string> = {}) {
    await this.kill();
    Object.assign(this.#settings, changedSettings);
    const flags = Object.entries(this.#settings).flatMap(([name, value]) => [
      `--${name}`,
      ...value.split(" "),
    ]);
    const child = spawn("redis-server", flags, { stdio: ["ignore", "pipe", "inherit"] });
    this.#child = child;
    running.add(child);
    child.on("exit", () => running.delete(child));
    await new Promise<void>((resolve, reject) => {
      let log = "";
      child.stdout.on("data", (text) => {
        log += text;
        if (log.includes("Ready to accept connections")) resolve();
      });
      child.on("error", reject);
      child.on("close", () => reject(new Error(`redis-server did not start:\n${log}`)));
    });
  }

  /** kill -9, keeping the data. */
  async kill() {
    const child = this.#child;
    if (!child || !running.has(child)) return;
    child.kill("SIGKILL");
    await once(child, "exit");
  }

  freeze() {
    this.#child?.kill("SIGSTOP");
  }

  thaw() {
    this.#child?.kill("SIGCONT");
  }

  /** Ends it for good and deletes its data. */
  async stop() {
    await this.kill();
    // A child of Redis may still be rewriting its log there.
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** `settings` are those of redis.conf, such as `{ requirepass: "secret" }`. */
export async function startRedis(settings: Record<string, string> = {}) {
  for (let attempt = 1; ; attempt++) {
    const server = new RedisServer(await freePort(), settings);
    try {
      await server.restart();
      return server;
    } catch (error) {
      await server.stop();
      // Another process can take the port between finding it and binding it.
      if (attempt === 3) throw error;
    }
  }
}
