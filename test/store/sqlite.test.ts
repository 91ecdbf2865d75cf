import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { expect, it, onTestFinished, vi } from "vitest";
import { StoreUnavailable } from "../../src/store/errors.ts";
import { put, remove } from "../../src/store/record.ts";
import { SqliteDatabase } from "../../src/store/sqlite-worker.ts";
import { WorkerThread } from "../../src/support/worker-thread.ts";
import { notes, open, recovery, sqliteFixture, temporaryFolder } from "./fixtures.ts";

const [a, b, c] = [notes.at("1", "a"), notes.at("1", "b"), notes.at("1", "c")];

it("waits out a brief lock, reading meanwhile", async () => {
  const { store, database } = await sqliteFixture({ deadlineMs: 30_000 });
  await store.commit([put(b, "earlier")]);
  database.exec("BEGIN IMMEDIATE");
  const write = store.commit([put(a, "patient")]);
  await sleep(300);
  expect(await store.read(b)).toBe("earlier");
  database.exec("COMMIT");
  await write;
  expect(await store.read(a)).toBe("patient");
});

it("refuses writes under a long lock, and resumes by itself", async () => {
  const { store, database } = await sqliteFixture({ deadlineMs: 600 });
  await store.commit([put(a, "before")]);
  database.exec("BEGIN IMMEDIATE");
  await expect(store.commit([put(a, "refused")])).rejects.toThrow(StoreUnavailable);
  expect(await store.healthy()).toBe(false);
  // A write by the lock's holder would strand a reader that had kept its old snapshot.
  database.exec("INSERT INTO keyv VALUES ('2:note', 'x'); COMMIT");
  await recovery(store);
  expect(await store.read(a)).toBe("before");
  await store.commit([put(a, "after")]);
  expect(await store.read(a)).toBe("after");
});

it("opens a new file once another program unlocks it", async () => {
  const path = join(temporaryFolder(), "wof.sqlite");
  const database = new Database(path);
  database.exec("BEGIN EXCLUSIVE");
  const opening = open(`sqlite://${path}`);
  await sleep(500);
  database.exec("COMMIT");
  database.close();
  expect(await (await opening).healthy()).toBe(true);
});

it("sends writes that arrive together in one message", async () => {
  const { store } = await sqliteFixture();
  const run = vi.spyOn(WorkerThread.prototype, "run");
  onTestFinished(() => run.mockRestore());
  await Promise.all([a, b, c].map((slot) => store.commit([put(slot, "x")])));
  expect(run).toHaveBeenCalledTimes(1);
});

it("undoes the whole of a failed commit, and not those that arrived with it", async () => {
  const { store, database } = await sqliteFixture();
  await store.commit([put(a, "kept")]);
  database.exec(`CREATE TRIGGER refuse BEFORE INSERT ON keyv WHEN new.key = '${b.key}'
                 BEGIN SELECT RAISE(ABORT, 'no room'); END`);
  const failing = store.commit([remove(a), put(b, "refused")]);
  const neighbour = store.commit([put(c, "saved")]);
  await expect(failing).rejects.toThrow(StoreUnavailable);
  await neighbour;
  expect(await store.readMany([a, b, c])).toEqual(["kept", undefined, "saved"]);
});

it("commits durably, survives being full, and writes again once there is room", () => {
  // The limit belongs to one connection, so this reaches the one under test.
  const exec = vi.spyOn(Database.prototype, "exec");
  const path = join(temporaryFolder(), "wof.sqlite");
  const database = new SqliteDatabase({ path, readOnly: false });
  const connection = exec.mock.contexts[0] as Database.Database;
  exec.mockRestore();
  onTestFinished(() => database.close());
  expect(connection.pragma("journal_mode")).toEqual([{ journal_mode: "wal" }]);
  expect(connection.pragma("synchronous")).toEqual([{ synchronous: 2 }]);
  expect(connection.pragma("fullfsync")).toEqual([{ fullfsync: 1 }]);

  const write = [
    { key: "small", value: "x" },
    { key: "large", value: "x".repeat(100_000) },
  ];
  connection.exec("PRAGMA max_page_count = 10");
  expect(database.write([write])).toEqual([expect.stringContaining("full")]);
  expect(database.get(["small"])).toEqual([undefined]);
  connection.exec("PRAGMA max_page_count = 1000");
  database.write([write]);
  expect(database.get(["large"])[0]).toHaveLength(100_000);
});

it("reports a row that holds NULL or a number as corrupt", async () => {
  const { store, database } = await sqliteFixture();
  database.exec(`INSERT INTO keyv VALUES ('${a.key}', NULL), ('${b.key}', 7)`);
  expect(await store.readMany([a, b])).toMatchObject([
    { reason: "corrupt" },
    { reason: "corrupt" },
  ]);
});
