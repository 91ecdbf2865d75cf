import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import Database from "libsql";
import { describe, expect, it } from "vitest";
import { backUp } from "../../src/store/backup.ts";
import { StoreUnavailable } from "../../src/store/errors.ts";
import { inspectStore } from "../../src/store/inspection.ts";
import { migrate } from "../../src/store/migrate.ts";
import { put } from "../../src/store/record.ts";
import { SetupError } from "../../src/support/setup-error.ts";
import {
  notes,
  openAsBot,
  recovery,
  shortenLockWait,
  sqliteFixture,
  temporaryFolder,
} from "./fixtures.ts";

const PAGE = 4096;
const slots = Array.from({ length: 600 }, (_, index) => notes.at("1", String(index)));
const note = notes.at("2");
const inspect = (url: string) => inspectStore({ storeUrl: url }, (store) => store.scopeIds());

/** A file of 600 records, with no log beside it. */
async function filledFile() {
  const { url, store } = await sqliteFixture();
  await store.commit(slots.map((slot) => put(slot, "x".repeat(1500))));
  const path = join(temporaryFolder(), "50% #1?.sqlite");
  await backUp(url, path);
  return { path, url: `sqlite://${path}` };
}

/** From another process, since closing a file would drop the locks that this one has on it. */
function overwrite(path: string, from: number, length: number, byte: number) {
  const script = `const fs = require("node:fs");
    fs.writeSync(fs.openSync(process.argv[1], "r+"), Buffer.alloc(${length}, ${byte}), 0, ${length}, ${from})`;
  expect(spawnSync(process.execPath, ["-e", script, path]).status).toBe(0);
}

describe("a damaged file", () => {
  it.each([
    ["zeros in the middle", (path: string) => overwrite(path, 150 * PAGE, 3 * PAGE, 0)],
    ["junk in the middle", (path: string) => overwrite(path, 150 * PAGE, PAGE, 0xa5)],
    ["junk in its index", (path: string) => overwrite(path, 2 * PAGE, PAGE, 0xff)],
    ["junk in its schema", (path: string) => overwrite(path, 100, PAGE - 100, 0xff)],
    ["no header", (path: string) => overwrite(path, 0, 100, 0)],
    [
      "half missing",
      (path: string) => writeFileSync(path, readFileSync(path).subarray(0, 150 * PAGE)),
    ],
  ])("with %s is called damaged by all that open it", async (_, damage) => {
    const { path, url } = await filledFile();
    damage(path);
    const folder = temporaryFolder();
    const copy = join(folder, "copy");
    for (const use of [
      inspect,
      () => backUp(url, copy),
      () => migrate(url, `sqlite://${copy}`),
      openAsBot,
    ]) {
      const error = await use(url).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(SetupError);
      expect(error.message).toMatch(/is damaged.*copy your newest backup/);
    }
    expect(readdirSync(folder)).toEqual([]);
  });

  it("has its garbled records named, though every page is in order", async () => {
    const { path, url } = await filledFile();
    overwrite(path, readFileSync(path).indexOf("xxxx", 150.5 * PAGE), 20, 0);
    expect((await inspect(url)).garbled).toEqual([expect.stringMatching(/^1:note:/)]);
  });

  it("takes no more writes once a running bot has met the damage", async () => {
    const { path, url } = await filledFile();
    const { store, logged } = await openAsBot(url);
    overwrite(path, 150 * PAGE, 3 * PAGE, 0);
    // Another connection's write makes the bot's forget the pages that it had cached.
    const writer = new Database(path);
    writer.exec("PRAGMA user_version = 1");
    writer.close();
    await expect(store.readMany(slots)).rejects.toThrow(StoreUnavailable);
    await expect(store.commit([put(note, "x")])).rejects.toThrow("is damaged");
    expect(await store.healthy()).toBe(false);
    await expect
      .poll(() => logged, { timeout: 10_000 })
      .toEqual([expect.stringContaining("is damaged")]);
  });
});

describe("a file that goes while the bot runs", () => {
  it.each([
    ["its folder is deleted", (path: string) => rmSync(dirname(path), { recursive: true })],
    ["its log is deleted", (path: string) => rmSync(`${path}-wal`)],
    [
      "another takes its name",
      (path: string) => {
        writeFileSync(`${path}.new`, "");
        renameSync(`${path}.new`, path);
      },
    ],
  ])("confirms nothing more when %s", async (_, lose) => {
    const path = join(temporaryFolder(), "data", "wof.sqlite");
    const { store, logged } = await openAsBot(`sqlite://${path}`);
    await store.commit([put(note, "saved")]);
    lose(path);
    await expect(store.commit([put(note, "lost")])).rejects.toThrow(StoreUnavailable);
    expect(await store.healthy()).toBe(false);
    await expect
      .poll(() => logged, { timeout: 10_000 })
      .toEqual([expect.stringContaining("was deleted")]);
  });

  it("is used again if it is put back", async () => {
    const folder = join(temporaryFolder(), "data");
    const { store } = await openAsBot(`sqlite://${folder}/wof.sqlite`);
    await store.commit([put(note, "saved")]);
    renameSync(folder, `${folder}.moved`);
    expect(await store.healthy()).toBe(false);
    renameSync(`${folder}.moved`, folder);
    await recovery(store);
    expect(await store.read(note)).toBe("saved");
  });
});

describe("looking at a store", () => {
  it.each(["doctor", "backup"])("as the %s does never checkpoints its log", async (command) => {
    const running = await sqliteFixture();
    await running.store.commit([put(note, "only in the log")]);
    // What a crash leaves.
    const path = join(temporaryFolder(), "wof.sqlite");
    for (const suffix of ["", "-wal"]) copyFileSync(running.path + suffix, path + suffix);
    const contents = () => ["", "-wal"].map((suffix) => readFileSync(path + suffix, "hex"));
    const before = contents();
    const url = `sqlite://${path}`;
    if (command === "backup") await backUp(url, `${path}.copy`);
    const { found } = await inspect(command === "backup" ? `${url}.copy` : url);
    expect(found).toEqual(["2"]);
    expect(contents()).toEqual(before);
  });

  it("does not create one", async () => {
    const folder = join(temporaryFolder(), "data");
    expect((await inspect(`sqlite://${folder}/wof.sqlite`)).found).toBeUndefined();
    expect(existsSync(folder)).toBe(false);
  });

  it("finds that another program has locked it", async () => {
    const { url, database } = await sqliteFixture();
    database.exec("BEGIN IMMEDIATE");
    shortenLockWait();
    await expect(inspect(url)).rejects.toThrow("locked by another program");
  });
});
