import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { backupCommand } from "../../src/cli/backup.ts";
import { migrateCommand } from "../../src/cli/migrate.ts";
import { put } from "../../src/store/record.ts";
import { SqliteAdapter } from "../../src/store/sqlite.ts";
import { redisInstalled } from "../support/redis.ts";
import { notes, open, redisFixture, sqliteFixture, temporaryFolder, textIn } from "./fixtures.ts";

const [a, b] = [notes.at("1", "a"), notes.at("1", "b")];
const many = Array.from({ length: 120 }, (_, index) => put(notes.at("2", String(index)), "x"));

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function run(command: typeof backupCommand, ...words: string[]) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  log.mockClear();
  await command().parseAsync(words, { from: "user" });
  return log.mock.calls.join("\n");
}

function workIn(folder: string) {
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  vi.stubEnv("STORE_URL", undefined);
}

describe("wof backup", () => {
  it("copies one moment of a store that is being written", async () => {
    const { store, url } = await sqliteFixture();
    vi.stubEnv("STORE_URL", url);
    const file = join(temporaryFolder(), "new", "Ann's copy.sqlite");
    await store.commit([put(a, "0"), put(b, "0")]);
    let finished = false;
    const backup = run(backupCommand, file).finally(() => {
      finished = true;
    });
    for (let n = 1; !finished; n++) await store.commit([put(a, `${n}`), put(b, `${n}`)]);
    expect(await backup).toContain(file);
    expect(readdirSync(join(file, ".."))).toEqual(["Ann's copy.sqlite"]);
    const [first, second] = await (await open(`sqlite://${file}`)).readMany([a, b]);
    expect(first).toMatch(/^\d+$/);
    expect(second).toBe(first);
  });

  it("finds the store by default and from .env, and never invents one", async () => {
    workIn(temporaryFolder());
    await expect(run(backupCommand, "one")).rejects.toThrow(/no store at .*data.wof\.sqlite/);
    expect(readdirSync(".")).toEqual([]);
    await open("sqlite://other.sqlite");
    writeFileSync(".env", "STORE_URL=sqlite://other.sqlite\n");
    expect(await run(backupCommand, "one")).toContain("other.sqlite");
  });

  it("refuses to overwrite, and says when it cannot write", async () => {
    vi.stubEnv("STORE_URL", (await sqliteFixture()).url);
    const file = join(temporaryFolder(), "precious");
    writeFileSync(file, "keep");
    await expect(run(backupCommand, file)).rejects.toThrow("already exists");
    await expect(run(backupCommand, join(file, "copy"))).rejects.toThrow("Cannot write the backup");
    expect(readFileSync(file, "utf8")).toBe("keep");
  });

  it.skipIf(!redisInstalled)("says what to do instead for Redis", async () => {
    vi.stubEnv("STORE_URL", (await redisFixture()).url);
    await expect(run(backupCommand, join(temporaryFolder(), "copy"))).rejects.toThrow("BGSAVE");
  });
});

describe("wof migrate", () => {
  it.skipIf(!redisInstalled)("carries every byte to Redis and back", async () => {
    const fixtures = [await sqliteFixture(), await redisFixture(), await sqliteFixture()] as const;
    const odd = [
      "",
      "-",
      "not JSON",
      "a\0b",
      "\xff\xfe",
      '{ "value": {"version":9}, "expires":1 }',
    ];
    const records = odd.map((text, n) => [`3:note:${n}`, Buffer.from(text, "latin1")] as const);
    await fixtures[0].store.commit(many);
    for (const [key, bytes] of records) await fixtures[0].writeRaw(key, bytes);
    expect(await run(migrateCommand, fixtures[0].url, fixtures[1].url)).toContain(
      "Copied 126 records",
    );
    expect(await run(migrateCommand, fixtures[1].url, fixtures[2].url)).toContain(
      "Copied 126 records",
    );
    for (const { store, readRaw } of fixtures) {
      expect(await store.list({})).toHaveLength(126);
      for (const [key, bytes] of records) expect(await readRaw(key)).toEqual(bytes);
    }
  });

  it("reads and writes with STORE_KEY, or writes a plain store with --decrypt", async () => {
    const key = "sixteen letters!";
    workIn(temporaryFolder());
    vi.stubEnv("STORE_KEY", key);
    await (await open("sqlite://data/wof.sqlite", { key })).commit([put(a, "Rumpelstiltskin")]);
    expect(await run(backupCommand, "backup")).toContain("encrypted");
    await run(migrateCommand, "sqlite://backup", "sqlite://encrypted");
    expect(textIn(".")).not.toContain("Rumpelstiltskin");
    await run(migrateCommand, "sqlite://encrypted", "sqlite://plain", "--decrypt");
    expect(await (await open("sqlite://plain")).read(a)).toBe("Rumpelstiltskin");
  });

  it("goes on from where it was interrupted", async () => {
    const [source, target] = [await sqliteFixture(), await sqliteFixture()];
    await source.store.commit(many);
    target.database.exec(`CREATE TRIGGER refuse BEFORE INSERT ON keyv
      WHEN (SELECT count(*) FROM keyv) > 70 BEGIN SELECT RAISE(ABORT, 'no room'); END`);
    await expect(run(migrateCommand, source.url, target.url)).rejects.toThrow(/no room.*again/);
    target.database.exec("DROP TRIGGER refuse");
    expect(await run(migrateCommand, source.url, target.url)).toMatch(/Copied 70 .*50 already/);
    expect(await run(migrateCommand, source.url, target.url)).toContain("Copied 0 records");
  });

  it("notices a source that changes while it is copied", async () => {
    const [source, target] = [await sqliteFixture(), await sqliteFixture()];
    await source.store.commit([put(a, "old")]);
    const setBytes = vi.spyOn(SqliteAdapter.prototype, "setBytes");
    setBytes.mockImplementationOnce(async function (this: SqliteAdapter, entries) {
      await source.store.commit([put(a, "new")]);
      await this.setBytes(entries);
    });
    await expect(run(migrateCommand, source.url, target.url)).rejects.toThrow("Stop the bot");
  });

  it.each([a, b])("refuses a target that has its own $key", async (slot) => {
    const [source, target] = [await sqliteFixture(), await sqliteFixture()];
    await source.store.commit([put(a, "ours"), ...many]);
    await target.store.commit([put(slot, "theirs")]);
    await expect(run(migrateCommand, source.url, target.url)).rejects.toThrow("different data");
    expect(await target.store.list({})).toHaveLength(1);
    expect(await target.store.read(slot)).toBe("theirs");
  });

  it("refuses a missing source, creating neither store", async () => {
    workIn(temporaryFolder());
    await expect(run(migrateCommand, "sqlite://a", "sqlite://b")).rejects.toThrow("no store at");
    expect(readdirSync(".")).toEqual([]);
  });

  it("refuses the same file under two names", async () => {
    const { url, path } = await sqliteFixture();
    symlinkSync(path, `${path}.link`);
    await expect(run(migrateCommand, url, `${url}.link`)).rejects.toThrow("same store");
  });

  it.skipIf(!redisInstalled)("refuses an empty Redis, or one under two names", async () => {
    const { url, store } = await redisFixture();
    const file = join(temporaryFolder(), "wof.sqlite");
    await expect(run(migrateCommand, url, `sqlite://${file}`)).rejects.toThrow("no store at");
    expect(existsSync(file)).toBe(false);
    await store.commit([put(a, "x")]);
    const alias = url.replace("127.0.0.1", "127.1");
    await expect(run(migrateCommand, url, alias)).rejects.toThrow("same store");
    expect(await run(migrateCommand, url, `${url}/1`)).toContain("Copied 1 record ");
  });
});
