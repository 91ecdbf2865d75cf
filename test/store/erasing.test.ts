import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Database from "libsql";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { backUp } from "../../src/store/backup.ts";
import { inspectStore } from "../../src/store/inspection.ts";
import { migrate } from "../../src/store/migrate.ts";
import { put, remove } from "../../src/store/record.ts";
import { redisInstalled } from "../support/redis.ts";
import {
  addDocumentedUser,
  notes,
  open,
  openAsBot,
  redisFixture,
  temporaryFolder,
  textIn,
} from "./fixtures.ts";

const [a, b] = [notes.at("1", "a"), notes.at("1", "member-42")];

function newStore() {
  const folder = temporaryFolder();
  const path = join(folder, "wof.sqlite");
  return { folder, path, url: `sqlite://${path}` };
}

describe("SQLite", () => {
  it("erases removed and overwritten records while the bot runs", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const { folder, url } = newStore();
    const { store } = await openAsBot(url);
    await store.commit([put(a, "old name ".repeat(2000)), put(b, "a draft")]);
    await store.commit([put(a, "new name"), remove(b)]);
    expect(textIn(folder)).toContain("a draft");
    await vi.advanceTimersByTimeAsync(5000);
    // The read is answered after the erasing.
    expect(await store.read(a)).toBe("new name");
    expect(textIn(folder)).not.toMatch(/old name|a draft|member-42/);
  });

  it.each([1, 2, 3])(
    "keeps exactly the live records after many changes (seed %i)",
    async (seed) => {
      const { folder, url } = newStore();
      const store = await open(url, { deadlineMs: 30_000 });
      const change = fc.tuple(fc.nat(1999), fc.nat(2), fc.integer({ min: 1, max: 60 * seed }));
      const live = new Map<string, string>();
      const changes = fc
        .sample(fc.noBias(change), { seed, numRuns: 12_000 })
        .map(([id, kind, length], n) => {
          const slot = notes.at("1", `<key${id}>`);
          if (kind === 0) live.delete(`<key${id}>`);
          else live.set(`<key${id}>`, `<value${n}>`.repeat(length));
          return kind === 0 ? remove(slot) : put(slot, `<value${n}>`.repeat(length));
        });
      await store.commit(changes);
      await store.close();
      const marks = (text: string) => new Set(text.match(/<(key|value)\d+>/g));
      const expected = marks([...live].join());
      expect([...marks(textIn(folder))].filter((mark) => !expected.has(mark))).toEqual([]);
      const slots = [...live.keys()].map((key) => notes.at("1", key));
      const { found } = await inspectStore({ storeUrl: url }, (it) => it.readMany(slots));
      expect(found).toEqual([...live.values()]);
    },
  );

  it("erases what an earlier release deleted, and makes its files private", async () => {
    const { folder, path, url } = newStore();
    const database = new Database(path);
    database.exec(`PRAGMA journal_mode = WAL; CREATE TABLE keyv (key TEXT PRIMARY KEY, value TEXT);
      INSERT INTO keyv VALUES ('${b.key}', '${"a draft ".repeat(3000)}');
      INSERT INTO keyv VALUES ('${a.key}', '{"value":{"version":1,"data":"kept"}}');
      DELETE FROM keyv WHERE key = '${b.key}'`);
    database.close();
    chmodSync(path, 0o644);
    expect(readFileSync(path, "latin1")).toContain("a draft");
    const { store } = await openAsBot(url);
    expect(textIn(folder)).not.toMatch(/a draft|member-42/);
    expect(await store.read(a)).toBe("kept");
    expect(sharedFiles(folder)).toEqual([]);
  });

  it("makes stores, logs, backups and migrated copies private", async () => {
    const { folder } = newStore();
    const url = `sqlite://${folder}/data/wof.sqlite`;
    await (await openAsBot(url)).store.commit([put(a, "x")]);
    await backUp(url, join(folder, "backups", "monday"));
    await migrate(url, `${url}.migrated`);
    expect(readdirSync(join(folder, "data"))).toContain("wof.sqlite-wal");
    expect(sharedFiles(folder)).toEqual([]);
  });
});

function sharedFiles(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => statSync(join(folder, name)).mode & 0o077);
}

describe.skipIf(!redisInstalled)("Redis", () => {
  it.each(["runs for an hour", "stops"])("erases its log when the bot %s", async (event) => {
    const fixture = await redisFixture();
    const url = await addDocumentedUser(fixture);
    const { dir = "" } = await fixture.client.configGet("dir");
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const { store, logged } = await openAsBot(url);
    await store.commit([put(a, "kept"), put(b, "a draft")]);
    await store.commit([remove(b)]);
    expect(textIn(dir)).toContain("a draft");
    if (event === "stops") await store.close();
    else vi.advanceTimersByTime(3_600_000);
    vi.useRealTimers();
    await vi.waitFor(() => expect(textIn(dir)).not.toMatch(/a draft|member-42/), 20_000);
    expect(textIn(dir)).toContain("kept");
    expect(logged).toEqual([]);
  });
});
