import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as nextTick } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import Database from "libsql";
import { describe, expect, it } from "vitest";
import { allKeys } from "../../src/store/backend.ts";
import { backUp } from "../../src/store/backup.ts";
import { inspectStore } from "../../src/store/inspection.ts";
import { migrate } from "../../src/store/migrate.ts";
import { openStoreExclusively } from "../../src/store/open.ts";
import { put } from "../../src/store/record.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { connect } from "../../src/store/sqlite-encryption.ts";
import { createLog } from "../../src/support/log.ts";
import { packageFile } from "../../src/support/package-files.ts";
import { filesIn, notes, open, openAsBot, temporaryFolder, textIn } from "./fixtures.ts";

const KEY = "Ann's clé & 100% #secret?";
const RELEASED = packageFile("test/fixtures/stores");
const DYING = fileURLToPath(new URL("encrypt-and-die.mjs", import.meta.url));
const note = notes.at("1");

const startBot = (path: string, storeKey?: string) =>
  openAsBot(`sqlite://${path}`, [0], 1, { storeKey });
const inspect = (path: string, storeKey?: string) =>
  inspectStore({ storeUrl: `sqlite://${path}`, storeKey }, (store) => store.read(note));

async function storeWithNote(key?: string) {
  const path = join(temporaryFolder(), "Ann's 50% #1?.sqlite");
  const store = await open(`sqlite://${path}`, { key });
  await store.commit([put(note, "Rumpelstiltskin")]);
  await store.close();
  return path;
}

function copyOf(original: string, suffixes = [""]) {
  const path = join(temporaryFolder(), "wof.sqlite");
  for (const suffix of suffixes) copyFileSync(original + suffix, path + suffix);
  return path;
}

function rowsOf(database: Database.Database) {
  return database.prepare("SELECT key, value FROM keyv ORDER BY key").raw().all() as string[][];
}

/** A released store as a crashed bot leaves it, with its last records only in the log. */
function crashedRelease(fixture: string, extraRecords: number) {
  const original = copyOf(join(RELEASED, fixture));
  const database = new Database(original);
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0;
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${extraRecords})
    INSERT INTO keyv SELECT '9:note:' || i, '{"value":"' || hex(randomblob(50000)) || '"}' FROM n`);
  const crashed = copyOf(original, ["", "-wal", "-shm"]);
  const rows = rowsOf(database);
  database.close();
  expect(rows.length).toBeGreaterThan(extraRecords + 3);
  return { rows, copy: () => copyOf(crashed, ["", "-wal", "-shm"]) };
}

async function expectToConvert(path: string, rows: string[][]) {
  const backend = await openSqlite({ path, readOnly: false, key: KEY });
  const keys = await allKeys((cursor) => backend.keys({ prefix: "", infix: "" }, cursor));
  const values = await backend.getMany(keys);
  await backend.disconnect();
  expect(keys.map((key, index) => [key, values[index]])).toEqual(rows);
  expect(textIn(dirname(path)).includes('{"value"')).toBe(false);
  expect(readdirSync(dirname(path))).toEqual(["wof.sqlite", "wof.sqlite-claims"]);
}

describe.each(readdirSync(RELEASED))("the released store %s", (fixture) => {
  it("is encrypted whole when the bot starts", async () => {
    const rows = rowsOf(new Database(copyOf(join(RELEASED, fixture))));
    const path = copyOf(join(RELEASED, fixture));
    await (await startBot(path, KEY)).store.close();
    expect(textIn(dirname(path))).not.toContain('{"value"');
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(rowsOf(connect(path, KEY))).toEqual(rows);
  });

  it("survives kill -9 before each step of the conversion", async () => {
    const { rows, copy } = crashedRelease(fixture, 1);
    const formsSeen = new Set<boolean>();
    for (let step = 1; ; step++) {
      const path = copy();
      const { signal, status } = spawnSync(process.execPath, [DYING, path, KEY, `${step}`]);
      if (signal) formsSeen.add(readFileSync(path).includes("SQLite format"));
      await expectToConvert(path, rows);
      if (signal) continue;
      expect(status).toBe(0);
      break;
    }
    expect(formsSeen).toEqual(new Set([true, false]));
  });

  it("survives kill -9 in the middle of a step", async () => {
    const { rows, copy } = crashedRelease(fixture, 60);
    // While the log is moved into the file, and then while the copy is written.
    for (const [suffix, size] of [
      ["", 1e6],
      [".encrypting", 0],
      [".encrypting", 2e6],
    ] as const) {
      const path = copy();
      const child = spawn(process.execPath, [DYING, path, KEY, "0"]);
      const exited = once(child, "exit");
      const written = () => statSync(path + suffix, { throwIfNoEntry: false })?.size ?? 0;
      while (child.exitCode === null && written() <= size) await nextTick();
      child.kill("SIGKILL");
      await exited;
      await expectToConvert(path, rows);
    }
  });
});

describe("converting a store", () => {
  it("follows a symbolic link, and leaves no plain file behind it", async () => {
    const path = await storeWithNote();
    const link = join(temporaryFolder(), "link.sqlite");
    symlinkSync(path, link);
    expect(await (await startBot(link, KEY)).store.read(note)).toBe("Rumpelstiltskin");
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(textIn(dirname(path))).not.toContain("Rumpelstiltskin");
  });

  it("is refused while a bot or another program has it open", async () => {
    const path = await storeWithNote();
    const { store } = await startBot(path);
    await expect(startBot(path, KEY)).rejects.toThrow("Another bot is already running");
    await expect(open(`sqlite://${path}`, { key: KEY })).rejects.toThrow("locked by another");
    await store.commit([put(note, "still plain")]);
    await store.close();
    expect((await inspect(path)).found).toBe("still plain");
  });

  it("leaves it as it was when the disk is full", async () => {
    const { rows, copy } = crashedRelease("1.1.0.sqlite", 5);
    const path = copy();
    await (await open(`sqlite://${path}`)).close();
    const command = [process.execPath, DYING, path, KEY, "0"];
    const { status } = spawnSync("sh", ["-c", 'ulimit -f 200; exec "$@"', "sh", ...command]);
    expect(status).toBe(1);
    expect(readdirSync(dirname(path))).toEqual(["wof.sqlite", "wof.sqlite-claims"]);
    await expectToConvert(path, rows);
  });

  it("leaves a damaged one as it was", async () => {
    const path = copyOf(join(RELEASED, "1.1.0.sqlite"));
    const damaged = readFileSync(path).fill(0xff, 2 * 4096, 3 * 4096);
    writeFileSync(path, damaged);
    await expect(startBot(path, KEY)).rejects.toThrow("is damaged");
    expect(readFileSync(path).equals(damaged)).toBe(true);
  });
});

describe("an encrypted store", () => {
  it.each([
    ["another key entirely", "STORE_KEY is wrong"],
    [undefined, "STORE_KEY is not set"],
  ])("given the key %j is left untouched, even after a crash", async (key, message) => {
    const running = await storeWithNote(KEY);
    await (await startBot(running, KEY)).store.commit([put(note, "only in the log")]);
    const path = copyOf(running, ["", "-wal"]);
    const [folder, storeUrl] = [dirname(path), `sqlite://${path}`];
    const before = filesIn(folder);
    expect(textIn(folder)).not.toMatch(/Rumpelstiltskin|only in the log|1:note/);
    for (const use of [
      () => startBot(path, key),
      () => inspect(path, key),
      () => backUp(storeUrl, `${path}.copy`, key),
      () => migrate(storeUrl, `${storeUrl}.copy`, { fromKey: key, toKey: key }),
      () => openStoreExclusively({ storeUrl, storeKey: key }, createLog("silent")),
    ]) {
      await expect(use()).rejects.toThrow(message);
    }
    expect(filesIn(folder)).toEqual(before);
    expect(await (await startBot(path, KEY)).store.read(note)).toBe("only in the log");
  });

  it.each([KEY, undefined])(
    "is what a backup with a key makes, from a store with %j",
    async (key) => {
      const path = await storeWithNote(key);
      const copy = join(temporaryFolder(), "Ann's copy?");
      await backUp(`sqlite://${path}`, copy, KEY);
      expect(textIn(dirname(copy))).not.toContain("Rumpelstiltskin");
      expect(await inspect(copy, KEY)).toMatchObject({ found: "Rumpelstiltskin", risks: [] });
      expect((await inspect(path, KEY)).risks).toEqual(
        key ? [] : [expect.stringContaining("not encrypted yet")],
      );
    },
  );
});
