import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@keyv/redis";
import { expect, onTestFinished, test, vi } from "vitest";
import { doctorCommand } from "../../src/cli/doctor.ts";
import { backUp } from "../../src/store/backup.ts";
import { put } from "../../src/store/record.ts";
import { BotProcess, StandIn } from "../stand-in/index.ts";
import { manual, notes, open, temporaryFolder } from "../store/fixtures.ts";
import { runCommand } from "../support/command.ts";
import { redisInstalled, startRedis } from "../support/redis.ts";
import { openDiscord } from "../wire/room.ts";

async function standIn() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.stop());
  return discord;
}

async function doctor(discord: StandIn, env: Record<string, string | undefined> = {}) {
  const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...env };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  const { code, out, err } = await runCommand(doctorCommand(), "", temporaryFolder());
  const output = out + err;
  expect(output).not.toContain(discord.token);
  expect(output).not.toMatch(/^\s+at /m);
  return { code, output };
}

test("finds the commands unregistered until the bot has run, and then all is well", async () => {
  const discord = await standIn();
  const before = await doctor(discord);
  expect(before.output).toMatch(/\[problem] Commands: .*wof start/);
  expect(before.code).toBe(1);
  expect(discord.requestsTo("putCommands")).toEqual([]);
  expect(discord.gateway.sessions).toEqual([]);

  const ann = discord.addServer().addChannel().member("Ann");
  const bot = await BotProcess.start(discord, { env: { STORE_KEY: "sixteen letters!" } });
  await ann.command("wof start", { mode: "solo" });
  const after = await doctor(discord, bot.env);
  expect(after.output.match(/^\[ok]/gm)).toHaveLength(5);
  expect(after.output).toMatch(/Invite link: \S+scope=bot.*User install: .*integration_type=1/s);
  expect(after.output).toContain("holds 1 game.");
  expect(after.code).toBe(0);
  const keyless = await doctor(discord, { ...bot.env, STORE_KEY: undefined });
  expect(keyless.output).toMatch(/\[problem] Store: .*is encrypted, and STORE_KEY is not set/);
});

test("says how to allow user installs, which is no failure", async () => {
  const discord = await standIn();
  discord.allowsUserInstalls = false;
  const bot = await BotProcess.start(discord);
  const { code, output } = await doctor(discord, bot.env);
  expect(output).toMatch(/\[ok]\s+Commands.*\[warning] User install: .*Installation page/s);
  expect(code).toBe(0);
});

test("a start with a wrong bot token creates no store", async () => {
  const bot = BotProcess.spawn(await openDiscord(), { env: { DISCORD_TOKEN: "wrong" } });
  expect(await bot.exited).toBe(1);
  expect(readdirSync(bot.folder)).toEqual([]);
});

test.each([
  [
    { DISCORD_TOKEN: undefined },
    /\[problem] Token: DISCORD_TOKEN is not set.*Reset Token.*\[ok]\s+Store/s,
  ],
  [{ DISCORD_TOKEN: "wrong" }, /\[problem] Token: Discord rejected.*\[skipped] Commands/s],
  [{ HEALTH_PORT: "web" }, /\[problem] Settings: HEALTH_PORT must be a port/],
  [{ STORE_URL: "sqlite:///dev/null/wof.sqlite" }, /\[ok]\s+Token.*\[problem] Store: /s],
])("says how to fix %o", async (env, advice) => {
  const { code, output } = await doctor(await standIn(), env);
  expect(output).toMatch(advice);
  expect(code).toBe(1);
});

test.skipIf(!redisInstalled)(
  "objects to a Redis that could lose moves, or only warns if that is allowed",
  async () => {
    const discord = await standIn();
    const [durable, lossy] = [await startRedis(), await startRedis({ appendfsync: "everysec" })];
    onTestFinished(async () => void (await Promise.all([durable.stop(), lossy.stop()])));
    expect((await doctor(discord, { STORE_URL: durable.url })).output).toMatch(/\[ok]\s+Store/);
    const { output } = await doctor(discord, {
      STORE_URL: lossy.url,
      REDIS_ALLOW_DATA_LOSS: "true",
    });
    expect((await doctor(discord, { STORE_URL: lossy.url })).output).toMatch(
      /\[problem] Store: .*appendfsync everysec/,
    );
    expect(output).toMatch(
      /\[warning] Store: .*\s+While Redis is running, give it:\s+redis-cli CONFIG SET appendfsync always\s+Then.*redis.conf:\s+appendfsync always\n\[/,
    );
  },
);

test.skipIf(!redisInstalled).each(["doctor", "manual"])(
  "following the %s makes a Redis durable and keeps what it holds",
  async (adviser) => {
    const redis = await startRedis({ appendonly: "no", appendfsync: "everysec" });
    onTestFinished(() => redis.stop());
    const operator = await createClient({ url: redis.url })
      .on("error", () => {})
      .connect();
    const cli = (...words: string[]) => operator.sendCommand<string>(words);
    const [earlier, later] = [notes.at("1"), notes.at("2")];
    const store = await open(redis.url);
    await store.commit([put(earlier, "from before")]);
    await cli("SAVE");

    const advice =
      adviser === "manual"
        ? manual()
        : (await doctor(await standIn(), { STORE_URL: redis.url })).output;
    for (const [, command = ""] of advice.matchAll(/^ *redis-cli (CONFIG SET .*)$/gm)) {
      expect(await cli(...command.split(" "))).toBe("OK");
    }
    const awaited = advice.match(/\baof_\w+:\w+/g) ?? [];
    expect(awaited).toContain("aof_rewrite_in_progress:0");
    await expect
      .poll(async () => (await cli("INFO", "persistence")).split("\r\n"), { timeout: 20_000 })
      .toEqual(expect.arrayContaining(awaited));
    operator.destroy();
    await store.commit([put(later, "from after")]);
    const lines = advice.matchAll(/^ *(append\w+|no-append\S+|maxmemory-policy) (\w+)$/gm);
    await redis.restart(Object.fromEntries([...lines].map((line) => line.slice(1))));

    const restarted = await open(redis.url);
    expect(await restarted.readMany([earlier, later])).toEqual(["from before", "from after"]);
    expect((await doctor(await standIn(), { STORE_URL: redis.url })).output).toMatch(
      /\[ok]\s+Store/,
    );
  },
);

test("says that a damaged file is damaged, as do start and backup", async () => {
  const discord = await standIn();
  const folder = temporaryFolder();
  const store = await open(`sqlite://${folder}/sound.sqlite`);
  await store.commit(
    Array.from({ length: 200 }, (_, n) => put(notes.at(`${n}`), "x".repeat(1500))),
  );
  const path = join(folder, "wof.sqlite");
  await backUp(`sqlite://${folder}/sound.sqlite`, path);
  writeFileSync(path, readFileSync(path).fill(0xa5, 50 * 4096, 53 * 4096));
  for (const args of [["doctor"], ["start"], ["backup", join(folder, "copy")]]) {
    const run = BotProcess.spawn(discord, { args, env: { STORE_URL: `sqlite://${path}` } });
    expect(await run.exited).toBe(1);
    expect(run.output).toMatch(/wof.sqlite is damaged.*copy your newest backup/);
  }
});
