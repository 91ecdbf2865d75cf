import { execFileSync, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@keyv/redis";
import { describe, expect, it, onTestFinished } from "vitest";
import { MINUTE } from "../../src/support/time.ts";
import { BotProcess, type Reply } from "../stand-in/index.ts";
import { redisInstalled, startRedis } from "../support/redis.ts";
import { moneyOf, onTurn, openRoom } from "./room.ts";
import { databaseOf, expectStillAfter, healthProbe } from "./watching.ts";

const canLimitFiles = spawnSync("prlimit", ["--version"]).status === 0;

/** The stand-in has already failed the test if the first response took over 3 seconds. */
function expectUnconfirmed(reply: Reply) {
  expect(reply.text).toContain("not sure that went through");
  expect(reply.private).toBe(true);
}

/** A game in which Ann has spun $500 and owes a letter. */
async function midTurn({ env = {}, realProcess = false } = {}) {
  const health = await healthProbe();
  const room = await openRoom({
    puzzles: { THING: "TEAPOT" },
    env: { ...env, ...health.env },
    realProcess,
  });
  await room.startClassic();
  await room.ann.press("2 Spin");
  return { ...room, health };
}

async function midTurnOnRedis() {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  return { redis, ...(await midTurn({ env: { STORE_URL: redis.url }, realProcess: true })) };
}

for (const [name, startGame, available] of [
  ["SQLite", () => midTurn({ realProcess: true }), true],
  ["Redis", midTurnOnRedis, redisInstalled],
] as const) {
  it.skipIf(!available)(`refuses a second bot on ${name}, but not a restart`, async () => {
    const { discord, channel, bot, ann } = await startGame();
    const STORE_URL = bot.env.STORE_URL ?? `sqlite://${join(bot.folder, "data", "wof.sqlite")}`;
    for (const sharding of [{}, { SHARDS: "1", SHARD_COUNT: "2" }]) {
      const second = BotProcess.spawn(discord, { env: { STORE_URL, ...sharding } });
      await second.waitForOutput(/Another bot is already running|Ready as/, 40_000);
      expect(second.output).toContain(`process ${bot.pid} on`);
      expect(await second.exited).toBe(1);
    }
    expect(discord.gateway.sessions).toHaveLength(1);
    await bot.restart();
    await ann.pick("T");
    expect(moneyOf(channel, ann)).toEqual(["$1,000", "$0"]);
  });
}

describe("on SQLite", () => {
  it("notices that its folder is deleted, and confirms no more moves", async () => {
    const { bot, ann, health } = await midTurn();
    rmSync(join(bot.folder, "data"), { recursive: true });
    await bot.waitForOutput(/wof.sqlite was deleted.*restore a backup/, 10_000);
    await health.becomes({ store: false });
    expectUnconfirmed(await ann.pick("T"));
  });

  it("tells everyone waiting on a locked file, times nobody out, and plays on", async () => {
    const { server, channel, bot, ann, bob, cat, health } = await midTurn({ realProcess: true });
    const other = server.addChannel();
    const database = databaseOf(bot);
    database.exec("BEGIN IMMEDIATE");
    const replies = await Promise.all([
      ann.pick("T"),
      ann.pick("T"),
      bob.command("wof leave"),
      cat.in(other).command("wof start"),
    ]);
    replies.forEach(expectUnconfirmed);
    await health.becomes({ store: false });

    await bot.skipTime(10 * MINUTE);
    expectUnconfirmed(await ann.pick("T"));
    database.exec("ROLLBACK");
    await health.becomes({ store: true });
    await ann.pick("T");
    expect(moneyOf(channel, ann)).toEqual(["$1,000", "$0"]);
    expect((await cat.in(other).command("wof start")).private).toBe(false);
  });

  it("finishes a deletion once the file is unlocked", async () => {
    const { server, bot, health } = await midTurn({ realProcess: true });
    const database = databaseOf(bot);
    database.exec("BEGIN IMMEDIATE");
    server.removeBot();
    await health.becomes({ store: false });
    database.exec("ROLLBACK");
    await expect.poll(database.records, { timeout: 20_000 }).toEqual({});
  });

  it.skipIf(!canLimitFiles)("survives a file that cannot grow", async () => {
    const { channel, bot, ann, health } = await midTurn({ realProcess: true });
    const limitFiles = (bytes: string) =>
      execFileSync("prlimit", [`--pid=${bot.pid}`, `--fsize=${bytes}:`]);
    limitFiles("0");
    expectUnconfirmed(await ann.pick("T"));
    await health.becomes({ store: false });

    limitFiles("unlimited");
    await health.becomes({ store: true });
    await ann.pick("T");
    await bot.restart();
    await ann.command("wof board");
    expect(moneyOf(channel, ann)).toEqual(["$1,000", "$0"]);
  });
});

describe.skipIf(!redisInstalled)("on Redis", () => {
  it('never takes a stopped server for "no game", and resumes when it is back', async () => {
    const { redis, server, channel, ann, bob, admin, health } = await midTurnOnRedis();
    await redis.kill();
    expectUnconfirmed(await ann.pick("T"));
    expectUnconfirmed(await ann.command("wof board"));
    expectUnconfirmed(await admin.command("wof stop"));
    expectUnconfirmed(await bob.in(server.addChannel()).command("spin"));
    await health.becomes({ store: false });
    expect(await health.metrics()).toContain('_count{outcome="unconfirmed"} 4');
    await expectStillAfter(10 * MINUTE, channel);

    await redis.restart();
    await health.becomes({ store: true });
    await ann.pick("T");
    expect(moneyOf(channel, ann)).toEqual(["$1,000", "$0"]);
  });

  it("shows a move that a frozen server kept after all, and counts it once", async () => {
    const { redis, channel, bot, ann, bob, health } = await midTurnOnRedis();
    const picker = channel.board;
    redis.freeze();
    expectUnconfirmed(await ann.pick("T"));
    redis.thaw();

    await channel.waitFor("called");
    expect((await ann.pick("T", picker)).private).toBe(true);
    await ann.press("2 Spin");
    await ann.pick("X");
    await bot.restart();
    await health.becomes({ store: true });
    await bob.command("wof board");
    expect(moneyOf(channel, ann)).toEqual(["$1,000", "$0"]);
    expect(onTurn(channel)).toBe("Bob");
  });

  it("refuses moves while the server is full", async () => {
    const { redis, channel, ann, health } = await midTurnOnRedis();
    const operator = await createClient({ url: redis.url }).connect();
    onTestFinished(() => operator.destroy());
    await operator.configSet("maxmemory", "1");
    expectUnconfirmed(await ann.pick("T"));
    await health.becomes({ store: false });
    await operator.configSet("maxmemory", "0");
    await ann.pick("T");
    expect(moneyOf(channel, ann)).toEqual(["$1,000", "$0"]);
  });
});
