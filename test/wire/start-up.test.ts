import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { GatewayIntentBits, PermissionsBitField } from "discord.js";
import { expect, test } from "vitest";
import { BotProcess, type StandIn } from "../stand-in/index.ts";
import { openDiscord, openRoom } from "./room.ts";

const STACK_FRAME = /^\s+at /m;

async function failedStart(env: Record<string, string | undefined>, prepare = (_: StandIn) => {}) {
  const discord = await openDiscord();
  prepare(discord);
  const bot = BotProcess.spawn(discord, { env });
  expect(await bot.exited).toBe(1);
  expect(bot.output).not.toMatch(STACK_FRAME);
  expect(bot.output).not.toContain(discord.token);
  return { output: bot.output, discord };
}

test.each([
  [undefined, "DISCORD_TOKEN is not set"],
  ["a.wrong.token", "Discord rejected DISCORD_TOKEN"],
])("the token %s gives the steps to get one", async (token, cause) => {
  const { output } = await failedStart({ DISCORD_TOKEN: token });
  expect(output).toContain(cause);
  expect(output).toMatch(/developers\/applications.*Reset Token.*\.env/s);
  expect(output).not.toContain("a.wrong.token");
});

test("every bad setting is named at once, before anything is asked of Discord", async () => {
  const bad = { STORE_URL: "nowhere", SHARDS: "first", HEALTH_PORT: "http", LOG_LEVEL: "loud" };
  const { output, discord } = await failedStart(bad);
  for (const name of Object.keys(bad)) expect(output).toContain(name);
  expect(discord.requests).toEqual([]);
});

test("an API that is down is named as the cause", async () => {
  const { output } = await failedStart({}, (it) => void it.fail("gateway", 503, { times: 99 }));
  expect(output).toMatch(/Could not connect to Discord.*DISCORD_API_URL/);
});

test("it starts from .env, asks for little, and registers only what has changed", async () => {
  const { discord, bot } = await openRoom({ puzzles: null, wheel: null, realProcess: true });
  expect(discord.gateway.identifies).toMatchObject([{ intents: GatewayIntentBits.Guilds }]);
  const [link = ""] = await bot.waitForOutput(/https:\S+oauth2\S+/);
  const invite = new URL(link).searchParams;
  expect(invite.get("client_id")).toBe(discord.botUser.id);
  expect(invite.get("scope")).toBe("bot applications.commands");
  const permissions = new PermissionsBitField(BigInt(invite.get("permissions") ?? ""));
  expect(permissions.toArray().sort()).toEqual([
    "AttachFiles",
    "SendMessages",
    "SendMessagesInThreads",
    "ViewChannel",
  ]);

  const { all } = discord.commands;
  expect(
    all
      .map(({ name }) => name)
      .sort()
      .join(" "),
  ).toBe("letter menu quit solve spin vowel wof wof-admin");
  for (const { name, contexts, default_member_permissions: needs } of all) {
    expect(contexts).toEqual(name === "wof-admin" ? [0] : [0, 1, 2]);
    expect(needs).toBe(name === "wof-admin" ? `${PermissionsBitField.Flags.ManageGuild}` : null);
  }

  writeFileSync(join(bot.folder, ".env"), `DISCORD_TOKEN=${discord.token}\n`);
  await bot.restart({ DISCORD_TOKEN: undefined });
  expect(discord.requestsTo("putCommands")).toHaveLength(1);

  discord.commands.replace(
    all.map((it) => (it.name === "spin" ? { ...it, description: "Old" } : it)),
  );
  await bot.restart();
  expect(discord.requestsTo("putCommands")).toHaveLength(2);
  expect(discord.commands.get("spin")?.description).not.toBe("Old");
  expect(await bot.stop()).toBe(0);
  expect(bot.output).not.toContain(discord.token);
});
