import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createClient } from "@keyv/redis";
import Database from "libsql";
import { expect, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { type OpenOptions, openBotStore, openStore } from "../../src/store/open.ts";
import { defineRecord } from "../../src/store/record.ts";
import type { Store } from "../../src/store/store.ts";
import { createLog } from "../../src/support/log.ts";
import { startRedis } from "../support/redis.ts";

export const notes = defineRecord({ kind: "note", version: 1, schema: z.string() });

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wof-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function open(url: string, options?: OpenOptions) {
  const store = await openStore(url, options);
  onTestFinished(() => store.close());
  return store;
}

/** Makes the ten seconds for which a locked file is retried pass in a quarter of one. */
export function shortenLockWait() {
  const now = performance.now.bind(performance);
  const began = now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => began + 40 * (now() - began));
  onTestFinished(() => clock.mockRestore());
}

export function recovery(store: Store) {
  return expect.poll(() => store.healthy(), { timeout: 20_000 }).toBe(true);
}

/** A new SQLite store, with a way in that bypasses the code under test. */
export async function sqliteFixture(options?: OpenOptions) {
  const path = join(temporaryFolder(), "wof.sqlite");
  const url = `sqlite://${path}`;
  const store = await open(url, options);
  const database = new Database(path, { timeout: 5000 });
  onTestFinished(() => void database.close());
  return {
    url,
    path,
    store,
    database,
    async writeRaw(key: string, bytes: Buffer) {
      database.prepare("REPLACE INTO keyv VALUES (?, CAST(? AS TEXT))").run([key, bytes]);
    },
    async readRaw(key: string) {
      const row = database.prepare("SELECT hex(value) AS hex FROM keyv WHERE key = ?").get([key]);
      return row ? Buffer.from((row as { hex: string }).hex, "hex") : undefined;
    },
  };
}

/** The same on a new Redis server. */
export async function redisFixture(options?: OpenOptions) {
  const server = await startRedis();
  onTestFinished(() => server.stop());
  const store = await open(server.url, options);
  const client = createClient({ url: server.url }).on("error", () => {});
  await client.connect();
  onTestFinished(() => client.destroy());
  return {
    url: server.url,
    server,
    store,
    client,
    async writeRaw(key: string, bytes: Buffer) {
      await client.set(`wof:${key}`, bytes);
    },
    async readRaw(key: string) {
      return (await client.withTypeMapping({ 36: Buffer }).get(`wof:${key}`)) ?? undefined;
    },
  };
}

/** Opens a store as a bot does, keeping what it logs. */
export async function openAsBot(url: string, shards = [0], shardCount = 1, config = {}) {
  const logged: string[] = [];
  const log = createLog("warn", [], { write: (line) => void logged.push(line) });
  const locked = await openBotStore({ storeUrl: url, ...config }, { shards, shardCount }, log);
  onTestFinished(() => locked.store.close());
  return { ...locked, logged };
}

/** Gives Redis the user that the manual describes. */
export async function addDocumentedUser({
  client,
  server,
}: Awaited<ReturnType<typeof redisFixture>>) {
  const rule = /^ACL SETUSER wof .*$/m.exec(manual())?.[0] ?? "";
  await client.sendCommand(rule.replace("PASSWORD", "hunter2").split(" "));
  return `redis://wof:hunter2@127.0.0.1:${server.port}/1`;
}

export function manual() {
  return readFileSync(new URL("../../docs/storage.md", import.meta.url), "utf8");
}

/** The bytes of every file under a folder, by name. */
export function filesIn(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(files.map((file) => [file, readFileSync(file, "latin1")]));
}

export function textIn(folder: string) {
  return Object.values(filesIn(folder)).join();
}
