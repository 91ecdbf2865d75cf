import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { redisInstalled } from "../support/redis.ts";
import { notes, open, redisFixture, sqliteFixture, temporaryFolder } from "./fixtures.ts";

const WRITER = fileURLToPath(new URL("writer.mjs", import.meta.url));

function startWriter(url: string, scopeId: string, { bytes = 1500, limit = "unlimited" } = {}) {
  const command = [process.execPath, WRITER, url, scopeId, String(bytes)];
  const child = spawn("sh", ["-c", `ulimit -S -f ${limit}; exec "$@"`, "sh", ...command], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  onTestFinished(() => void child.kill("SIGKILL"));
  const lines: string[] = [];
  createInterface(child.stdout).on("line", (line) => lines.push(line));

  return {
    /** Waits for this many more lines that match. */
    async prints(pattern: RegExp, count = 1) {
      const start = lines.length;
      const seen = () => lines.slice(start).filter((line) => pattern.test(line)).length;
      await expect.poll(seen, { timeout: 30_000 }).toBeGreaterThanOrEqual(count);
    },
    /** Whether the file size limit could be lifted, which takes Linux's prlimit. */
    liftLimit: () =>
      spawnSync("prlimit", [`--pid=${child.pid}`, "--fsize=unlimited:"]).status === 0,
    async kill() {
      child.kill("SIGKILL");
      await closed;
    },
    /** Every confirmed commit is there, and no commit is there by half. */
    async lostNothing() {
      const saved = lines.filter((line) => line.startsWith("saved")).map((line) => line.split(" "));
      const last = new Map(saved.map(([, lane = "", count]) => [lane, Number(count)]));
      expect(last.size).toBeGreaterThan(0);
      const store = await open(url);
      for (const [lane, count] of last) {
        const left = await store.read(notes.at(scopeId, lane, "left"));
        expect(Number(left)).toBeGreaterThanOrEqual(count);
        expect(await store.read(notes.at(scopeId, lane, "right"))).toBe(left);
      }
    },
  };
}

const newFile = () => `sqlite://${join(temporaryFolder(), "wof.sqlite")}`;

it("loses nothing when processes that create and share one file are killed", async () => {
  const url = newFile();
  const writers = ["1", "2", "3"].map((scopeId) => startWriter(url, scopeId));
  await Promise.all(writers.map((writer) => writer.prints(/^saved/, 100)));
  await Promise.all(writers.map((writer) => writer.kill()));
  for (const writer of writers) await writer.lostNothing();
});

it("loses no write confirmed after an SQLITE_BUSY", async () => {
  const { url, database } = await sqliteFixture();
  database.exec("BEGIN IMMEDIATE");
  const writer = startWriter(url, "1");
  await writer.prints(/StoreUnavailable.*locked/);
  database.exec("COMMIT");
  await writer.prints(/^saved/, 40);
  await writer.kill();
  await writer.lostNothing();
});

it("refuses writes, and keeps the earlier ones, when its files cannot grow", async () => {
  const writer = startWriter(newFile(), "1", { bytes: 20_000, limit: "2000" });
  await writer.prints(/StoreUnavailable.*disk/, 8);
  if (writer.liftLimit()) await writer.prints(/^saved/, 20);
  await writer.kill();
  await writer.lostNothing();
});

it.skipIf(!redisInstalled)("loses nothing when Redis and its writers are killed", async () => {
  const { url, server } = await redisFixture();
  const writers = ["1", "2"].map((scopeId) => startWriter(url, scopeId));
  await Promise.all(writers.map((writer) => writer.prints(/^saved/, 100)));
  await server.kill();
  await Promise.all(writers.map((writer) => writer.kill()));
  await server.restart();
  for (const writer of writers) await writer.lostNothing();
});
