import { expect, test } from "vitest";
import { until } from "../stand-in/index.ts";
import { openRoom, puzzleFile } from "./room.ts";
import { databaseOf } from "./watching.ts";

const BARE = { puzzles: null, wheel: null };

test("a server with the commands alone can play, and is told to add the bot for the rest", async () => {
  const { discord, bot, admin } = await openRoom(BARE);
  const server = discord.addServer({ commandsOnly: true });
  const there = admin.in(server.addChannel());
  const [link] = await bot.waitForOutput(/https:\S+oauth2\S+/);

  const load = () => there.command("wof-admin load", { puzzles: puzzleFile() });
  const refused = await load();
  expect(refused.private).toBe(true);
  expect(refused.text.split(" ").at(-1)).toBe(link);
  expect(databaseOf(bot).keysWith(server.id)).toEqual([`${server.id}:used`]);
  expect((await there.command("wof start", { mode: "solo" })).message?.isBoard).toBe(true);

  server.addBot();
  expect((await load()).text).toContain("Loaded!");
});

test("both links are printed, and user installs are asked for only while they are allowed", async () => {
  const { discord, bot } = await openRoom(BARE);
  const offered = (name: string) => {
    const { contexts, integration_types } = discord.commands.get(name) ?? {};
    return { contexts, integration_types };
  };
  const [server, user] = (bot.output.match(/https:\S+/g) ?? []).map(
    (it) => new URL(it).searchParams,
  );
  expect(server?.get("scope")).toBe("bot applications.commands");
  expect(Object.fromEntries(user ?? [])).toEqual({
    client_id: discord.botUser.id,
    scope: "applications.commands",
    integration_type: "1",
  });
  expect(offered("wof")).toEqual({ contexts: [0, 1, 2], integration_types: [0, 1] });
  expect(offered("wof-admin")).toEqual({ contexts: [0], integration_types: [0] });

  discord.allowsUserInstalls = false;
  await bot.restart();
  expect(bot.output).toContain("tick User Install");
  expect(bot.output.match(/https:\S+/g)).toHaveLength(1);
  expect(offered("wof")).toEqual({ contexts: [0, 1], integration_types: [0] });
  expect((await discord.addBotDm().member("Ann").command("wof daily")).text).toContain("HINT");
});

test("data that such a server already has is kept, until the commands go too", async () => {
  const { discord, server, bot, admin } = await openRoom();
  const restart = async () => {
    const asked = discord.requestsTo("getServerCommands").length;
    await bot.restart();
    await until(() => discord.requestsTo("getServerCommands").length > asked);
    await discord.quiet(200);
  };
  await bot.kill();
  // To the store, this is a server that loaded its pack without ever adding the bot.
  server.hasBot = false;
  await restart();
  server.addBot();
  expect((await admin.command("wof-admin list")).text).toContain("test");

  await bot.kill();
  server.removeBot();
  discord.fail("getServerCommands", 503, { times: 99 });
  await restart();
  expect(databaseOf(bot).keysWith(server.id)).not.toEqual([]);
  discord.clearFaults();
  await restart();
  await bot.waitForOutput(/Deleted the data/);
  expect(databaseOf(bot).keysWith(server.id)).toEqual([]);
});

test("an Entry Point command is no difference, and survives a real one", async () => {
  const { discord, bot } = await openRoom(BARE);
  const { commands } = discord;
  commands.addEntryPoint();
  await bot.restart();
  expect(discord.requestsTo("putCommands")).toHaveLength(1);

  commands.replace(commands.all.filter(({ name }) => name !== "spin"));
  await bot.restart();
  expect(commands.all.map(({ name }) => name)).toEqual(expect.arrayContaining(["spin", "launch"]));
});

test("a change to one translation is registered", async () => {
  const { discord, bot } = await openRoom(BARE);
  const { commands } = discord;
  const wanted = commands.get("spin")?.description_localizations;
  const description_localizations = { ...wanted, pl: "Stary opis" };
  commands.replace(
    commands.all.map((it) => (it.name === "spin" ? { ...it, description_localizations } : it)),
  );
  await bot.restart();
  expect(commands.get("spin")?.description_localizations).toEqual(wanted);
});
