import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { packageFile } from "../../src/support/package-files.ts";
import { DAY } from "../../src/support/time.ts";
import type { BotProcess } from "../stand-in/index.ts";
import { redisInstalled, startRedis } from "../support/redis.ts";
import { moneyOf, openRoom } from "./room.ts";
import { databaseOf, gameKey, miss } from "./watching.ts";

/** Runs `wof` in the bot's folder, with the bot's settings. */
function wof({ folder, env }: BotProcess, ...args: string[]) {
  const script = packageFile("dist/src/cli/wof.js");
  return promisify(execFile)(process.execPath, [script, ...args], { cwd: folder, env });
}

it("reports and keeps an unreadable game, in its own channel only, until /wof stop", async () => {
  const { server, channel, bot, ann, admin, startClassic } = await openRoom();
  await startClassic();
  const database = databaseOf(bot);
  const sound = database.records()[gameKey(channel)] ?? "";
  const damages = [
    { value: sound.slice(0, 200), told: "damaged" },
    { value: sound.replace('"turn":0', '"turn":9'), told: "damaged" },
    { value: sound.replace(/"version":\d+/, '"version":999'), told: "newer version" },
  ].map((damage) => ({ ...damage, place: server.addChannel() }));
  await bot.kill();
  for (const { place, value } of damages) database.plant(gameKey(place), value);
  await bot.restart();
  expect((await ann.press("2 Spin")).text).toContain("spun");
  await bot.skipTime(DAY);

  for (const { place, value, told } of damages) {
    expect(bot.output).toContain(gameKey(place));
    for (const command of ["spin", "wof start", "wof leave"]) {
      const reply = await ann.in(place).command(command);
      expect(reply.private).toBe(true);
      expect(reply.text).toContain(told);
    }
    expect(database.records()[gameKey(place)]).toBe(value);
    expect((await admin.in(place).command("wof stop")).private).toBe(false);
    expect((await ann.in(place).command("wof start")).private).toBe(false);
  }
});

it("plays on, and stops games, when every other record of the server is damaged", async () => {
  const { channel, bot, ann, bob, admin, startClassic, answer } = await openRoom({
    settings: { turn_seconds: 600 },
  });
  await startClassic({ rounds: 1 });
  await miss(ann, "X");
  await bob.command("solve", { answer: answer() });
  await startClassic({ rounds: 1 });
  await miss(ann, "X");
  await bot.kill();
  const database = databaseOf(bot);
  const others = database.keysWith("").filter((key) => key !== gameKey(channel));
  for (const key of others) database.plant(key, "{");
  await bot.restart();

  expect((await bob.command("solve", { answer: answer() })).text).toContain("GAME OVER");
  await startClassic({ puzzles: "general" });
  expect((await admin.command("wof stop")).text).toContain("The game was stopped");
});

it("plays on from a backup that was taken during play", async () => {
  const { channel, bot, ann, startClassic } = await openRoom({ puzzles: { THING: "TEAPOT" } });
  await startClassic();
  await ann.press("2 Spin");
  await ann.pick("T");
  await Promise.all([wof(bot, "backup", "copy.sqlite"), ann.command("wof board")]);
  await ann.press("2 Spin");
  await ann.pick("P");
  expect(moneyOf(channel, ann)?.[0]).toBe("$1,500");

  await bot.restart({ STORE_URL: `sqlite://${join(bot.folder, "copy.sqlite")}` });
  await ann.command("wof board");
  expect(moneyOf(channel, ann)?.[0]).toBe("$1,000");
  expect((await ann.command("solve", { answer: "teapot" })).text).toContain("solved it");
});

it.skipIf(!redisInstalled)("plays on after migrating to Redis and back", async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const { bot, ann, bob, admin, startClassic, answer } = await openRoom({
    settings: { turn_seconds: 600 },
    realProcess: true,
  });
  const moveTo = async (url: string) => {
    expect(await bot.stop()).toBe(0);
    await wof(bot, "migrate", bot.env.STORE_URL ?? "", url);
    await bot.restart({ STORE_URL: url });
  };
  await startClassic({ rounds: 2 });
  await miss(ann, "X");
  await bob.command("solve", { answer: answer() });
  await moveTo(redis.url);
  expect((await ann.command("wof board")).text).toContain("ROUND 1");
  await ann.command("quit");

  const stats = (await ann.command("wof stats")).text;
  expect(stats).toContain("#1 of 2");
  await moveTo(`sqlite://${join(bot.folder, "back.sqlite")}`);
  expect((await ann.command("wof stats")).text).toBe(stats);
  expect((await admin.command("wof-admin settings")).text).toContain("600");
  await startClassic();
  expect((await ann.command("solve", { answer: answer() })).text).toContain("solved it");
});
