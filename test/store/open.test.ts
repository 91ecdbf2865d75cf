import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix, relative, win32 } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { inspectStore } from "../../src/store/inspection.ts";
import { parseStoreUrl } from "../../src/store/location.ts";
import { openStore, openStoreExclusively } from "../../src/store/open.ts";
import { put } from "../../src/store/record.ts";
import { createLog } from "../../src/support/log.ts";
import { packageFile } from "../../src/support/package-files.ts";
import { SetupError } from "../../src/support/setup-error.ts";
import { redisInstalled, startRedis } from "../support/redis.ts";
import {
  addDocumentedUser,
  notes,
  open,
  openAsBot,
  redisFixture,
  temporaryFolder,
} from "./fixtures.ts";

async function refusal(url: string) {
  const error = await openStore(url, { deadlineMs: 500 }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).not.toContain("hunter2");
  return error.message;
}

it("creates the folders of a path relative to the working folder", async () => {
  const path = join(temporaryFolder(), "new folder", "data", "wof.sqlite");
  await open(`sqlite://${relative(process.cwd(), path)}`);
  expect(existsSync(path)).toBe(true);
});

it.each([
  ["", "must begin with"],
  ["data/wof.sqlite", "must begin with"],
  ["postgres://me:hunter2@127.0.0.1/wof", "must begin with"],
  ["sqlite://", "must name a file"],
  ["sqlite://:memory:", "must name a file"],
  ["redis://", "has the form"],
  ["redis://:hunter2/x@127.0.0.1", "Percent-encode"],
  ["redis://:hunter2%@127.0.0.1", "Percent-encode"],
])("refuses the URL %j", async (url, fix) => {
  expect(await refusal(url)).toContain(fix);
});

it.each([
  ["sqlite:///C:/x/wof.sqlite", win32, "C:\\x\\wof.sqlite"],
  ["sqlite:///d:\\x\\wof.sqlite", win32, "d:\\x\\wof.sqlite"],
  ["sqlite://C:/x/wof.sqlite", win32, "C:\\x\\wof.sqlite"],
  ["sqlite:///C:/x/wof.sqlite", posix, "/C:/x/wof.sqlite"],
])("reads the drive in %s as its system does", (url, paths, path) => {
  expect(parseStoreUrl(url, paths)).toMatchObject({ path });
});

it("says what to do on a system for which libsql has no build", () => {
  const folder = temporaryFolder();
  const disguise = join(folder, "disguise.cjs");
  writeFileSync(
    disguise,
    `Object.defineProperties(process, { platform: { value: "win32" }, arch: { value: "arm64" } });`,
  );
  writeFileSync(join(folder, "a"), "");
  const wof = packageFile("dist/src/cli/wof.js");
  const { stderr, status } = spawnSync(
    process.execPath,
    [wof, "migrate", "sqlite://a", "sqlite://b"],
    {
      cwd: folder,
      env: { ...process.env, NODE_OPTIONS: `--require "${disguise}"` },
      encoding: "utf8",
    },
  );
  expect(stderr).toMatch(/^SQLite cannot run here: .*win32 on arm64.*x64 build of Node.*\n$/);
  expect(status).toBe(1);
});

it("refuses a file that is not a database, and leaves it alone", async () => {
  const folder = temporaryFolder();
  const path = join(folder, "letter.txt");
  writeFileSync(path, "Dear Ann");
  expect(await refusal(`sqlite://${path}`)).toContain("not a database");
  expect(await refusal(`sqlite://${path}/wof.sqlite`)).toContain("Cannot write");
  expect(await refusal(`sqlite://${folder}`)).toContain("Check that it is a file");
  expect(readFileSync(path, "utf8")).toBe("Dear Ann");
});

it.skipIf(process.getuid?.() === 0)("refuses a folder that it may not write to", async () => {
  const folder = temporaryFolder();
  chmodSync(folder, 0o500);
  expect(await refusal(`sqlite://${folder}/wof.sqlite`)).toContain("Cannot write");
});

it("opens a store exclusively only if it exists and no bot is running on it", async () => {
  const path = join(temporaryFolder(), "wof.sqlite");
  const exclusively = () =>
    openStoreExclusively({ storeUrl: `sqlite://${path}` }, createLog("silent"));
  await expect(exclusively()).rejects.toThrow("no store at");
  expect(existsSync(path)).toBe(false);
  const bot = await openAsBot(`sqlite://${path}`, [3], 4);
  await expect(exclusively()).rejects.toThrow(
    RegExp(`process ${process.pid} .*Stop the bot first`),
  );
  await bot.store.close();
  await (await exclusively()).close();
});

describe.skipIf(!redisInstalled)("opening Redis", () => {
  async function redis(settings?: Record<string, string>) {
    const server = await startRedis(settings);
    onTestFinished(() => server.stop());
    return server;
  }

  it("names a server that is frozen or down, without the password", async () => {
    const server = await redis();
    const address = `127.0.0.1:${server.port}`;
    server.freeze();
    expect(await refusal(`redis://:hunter2@${address}`)).toContain(address);
    await server.kill();
    expect(await refusal(`redis://:hunter2@${address}`)).toContain("ECONNREFUSED");
    expect(await refusal(`rediss://:hunter2@${address}`)).toContain("Check that it is running");
  });

  it.each([
    ["appendonly", "no"],
    ["appendfsync", "everysec"],
    ["no-appendfsync-on-rewrite", "yes"],
    ["maxmemory-policy", "allkeys-lru"],
  ])("keeps a bot off a server with %s %s, unless that is allowed", async (name, value) => {
    const { url } = await redis({ [name]: value });
    await expect(openAsBot(url)).rejects.toThrow(
      RegExp(`has ${name} ${value}\\..*REDIS_ALLOW_DATA_LOSS=true`, "s"),
    );
    const { store, logged } = await openAsBot(url, [0], 1, { allowRedisDataLoss: true });
    await store.commit([put(notes.at("1"), "x")]);
    expect(logged).toEqual([expect.stringContaining(`${name} ${value}`)]);
  });

  it("goes by INFO where CONFIG is disabled, and warns of what it cannot see", async () => {
    const hidden = { "rename-command": "CONFIG HIDDEN" };
    const lossy = await redis({ ...hidden, appendonly: "no", "maxmemory-policy": "allkeys-lru" });
    await expect(openAsBot(lossy.url)).rejects.toThrow(
      "appendonly no, maxmemory-policy allkeys-lru",
    );
    const { logged } = await openAsBot((await redis(hidden)).url);
    expect(logged).toEqual([expect.stringContaining("would not show")]);
  });

  it("does not repeat a password that Redis quotes back", async () => {
    const { port } = await redis({ "rename-command": "AUTH SIGN-IN" });
    expect(await refusal(`redis://:hunter2@127.0.0.1:${port}`)).toContain("unknown command");
  });

  it("works with the documented permissions, and names a lack of them", async () => {
    const fixture = await redisFixture();
    const { client } = fixture;
    const url = await addDocumentedUser(fixture);
    expect((await inspectStore({ storeUrl: url }, async () => {})).risks).toEqual([]);
    const store = await open(url);
    await store.commit([put(notes.at("1"), "x")]);
    expect(await store.readMany([notes.at("1"), notes.at("2")])).toEqual(["x", undefined]);
    await store.removeServer("1");
    await client.aclSetUser("wof", ["-config", "-subscribe"]);
    expect((await inspectStore({ storeUrl: url }, async () => {})).risks).toEqual([
      expect.stringContaining("would not show its persistence"),
      expect.stringContaining("Nothing stops a second bot"),
    ]);
    await client.aclSetUser("wof", "-eval");
    expect(await refusal(url)).toContain("permissions in docs/storage.md");
  });

  it("needs the right password, and keeps to the URL's database", async () => {
    const { url, port } = await redis({ requirepass: "a/b" });
    expect(await refusal(url)).toContain("Check the user and password");
    expect(await refusal(`redis://:hunter2@127.0.0.1:${port}`)).toContain("user and password");
    const [first, second] = [1, 2].map((number) => `redis://:a%2Fb@127.0.0.1:${port}/${number}`);
    await (await open(String(first))).commit([put(notes.at("1"), "x")]);
    expect(await (await open(String(second))).scopeIds()).toEqual([]);
  });
});
