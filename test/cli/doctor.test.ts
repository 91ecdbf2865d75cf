import { expect, onTestFinished, test } from "vitest";
import { BotProcess, StandIn } from "../stand-in/index.ts";
import { redisInstalled, startRedis } from "../support/redis.ts";

async function standIn() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.stop());
  return discord;
}

async function doctor(discord: StandIn, env: Record<string, string | undefined> = {}) {
  const run = BotProcess.spawn(discord, { args: ["doctor"], env });
  const code = await run.exited;
  expect(run.output).not.toContain(discord.token);
  expect(run.output).not.toMatch(/^\s+at /m);
  return { code, output: run.output };
}

test("finds the commands unregistered until the bot has run, and then all is well", async () => {
  const discord = await standIn();
  const before = await doctor(discord);
  expect(before.output).toMatch(/\[problem] Commands: .*wof start/);
  expect(before.code).toBe(1);
  expect(discord.requestsTo("putCommands")).toEqual([]);
  expect(discord.gateway.sessions).toEqual([]);

  const ann = discord.addServer().addChannel().member("Ann");
  const bot = await BotProcess.start(discord);
  await ann.command("wof start", { mode: "solo" });
  const after = await doctor(discord, bot.env);
  expect(after.output.match(/^\[ok]/gm)).toHaveLength(4);
  expect(after.output).toContain("holds 1 game.");
  expect(after.code).toBe(0);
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
  "warns of a Redis that could lose moves, and only of that",
  async () => {
    const discord = await standIn();
    const [durable, lossy] = [await startRedis(), await startRedis({ appendfsync: "everysec" })];
    onTestFinished(async () => void (await Promise.all([durable.stop(), lossy.stop()])));
    expect((await doctor(discord, { STORE_URL: durable.url })).output).toMatch(/\[ok]\s+Store/);
    const { output } = await doctor(discord, { STORE_URL: lossy.url });
    expect(output).toMatch(/\[warning] Store: .*redis.conf:\s+appendfsync always\n\[/);
  },
);
