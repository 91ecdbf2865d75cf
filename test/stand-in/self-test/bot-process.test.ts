import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { BotProcess, until } from "../index.ts";
import { setUp } from "./harness.ts";

const script = fileURLToPath(new URL("./clock-bot.mjs", import.meta.url));
const DAY = 86_400_000;

test("skipped time and the store carry over a restart", async () => {
  const { discord, ann } = await setUp();
  const bot = await BotProcess.start(discord, { script });
  async function report() {
    const [now, date, store] = JSON.parse((await ann.command("ping")).text);
    const days = [now, Date.parse(date)].map((time) => Math.round((time - Date.now()) / DAY));
    return { days, store };
  }
  await bot.skipTime(7 * DAY);
  const { days, store } = await report();
  expect(days).toEqual([7, 7]);
  expect(await bot.kill()).toBeNull();
  await bot.skipTime(DAY);
  await bot.restart();
  expect(await report()).toEqual({ days: [8, 8], store });
  expect(await bot.stop()).toBe(0);
});

test("a drop without resume leads to a new session", async () => {
  const { discord, ann } = await setUp();
  const bot = await BotProcess.start(discord, { script });
  // This skips the 5 seconds that discord.js leaves between identifies.
  await bot.skipTime(10_000);
  discord.gateway.drop({ resume: false });
  await until(() => discord.gateway.identifies.length === 2);
  expect((await ann.command("ping")).answered).toBe(true);
  expect(discord.gateway.resumes).toBe(0);
});

test("a bot that dies while starting is reported with its output", async () => {
  const { discord } = await setUp();
  const bot = BotProcess.spawn(discord, { script, env: { DISCORD_TOKEN: "wrong" } });
  await expect(bot.ready()).rejects.toThrow("invalid token");
  expect(await bot.exited).toBe(1);
  await bot.waitForOutput(/TokenInvalid/);
});
