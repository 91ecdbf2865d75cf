import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createClient } from "@keyv/redis";
import Database from "libsql";
import { expect, onTestFinished } from "vitest";
import { z } from "zod";
import { beginOpening, openStore } from "../../src/store/open.ts";
import { defineRecord } from "../../src/store/record.ts";
import type { Store, StoreOptions } from "../../src/store/store.ts";
import { createLog } from "../../src/support/log.ts";
import { startRedis } from "../support/redis.ts";

export const notes = defineRecord({ kind: "note", version: 1, schema: z.string() });

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wof-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function open(url: string, options?: StoreOptions) {
  const store = await openStore(url, options);
  onTestFinished(() => store.close());
  return store;
}

export function recovery(store: Store) {
  return expect.poll(() => store.healthy(), { timeout: 20_000 }).toBe(true);
}

/** A new SQLite store, with a way in that bypasses the code under test. */
export async function sqlitePlace(options?: StoreOptions) {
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
    async plant(key: string, bytes: Buffer) {
      database.prepare("REPLACE INTO keyv VALUES (?, CAST(? AS TEXT))").run([key, bytes]);
    },
    async peek(key: string) {
      const row = database.prepare("SELECT hex(value) AS hex FROM keyv WHERE key = ?").get([key]);
      return row ? Buffer.from((row as { hex: string }).hex, "hex") : undefined;
    },
  };
}

/** The same on a new Redis server. */
export async function redisPlace(options?: StoreOptions) {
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
    async plant(key: string, bytes: Buffer) {
      await client.set(`wof:${key}`, bytes);
    },
    async peek(key: string) {
      return (await client.withTypeMapping({ 36: Buffer }).get(`wof:${key}`)) ?? undefined;
    },
  };
}

/** Opens a store as a bot does, keeping what it logs. */
export async function claim(url: string, shards = [0], shardCount = 1) {
  const logged: string[] = [];
  const log = createLog("warn", [], { write: (line) => void logged.push(line) });
  const claimed = await beginOpening(url).claim({ shards, shardCount }, log);
  onTestFinished(() => claimed.store.close());
  return { ...claimed, logged };
}

/** Gives Redis the user that the manual describes. */
export async function addDocumentedUser({
  client,
  server,
}: Awaited<ReturnType<typeof redisPlace>>) {
  const rule = /^ACL SETUSER wof .*$/m.exec(manual())?.[0] ?? "";
  await client.sendCommand(rule.replace("PASSWORD", "hunter2").split(" "));
  return `redis://wof:hunter2@127.0.0.1:${server.port}/1`;
}

export function manual() {
  return readFileSync(new URL("../../docs/storage.md", import.meta.url), "utf8");
}
