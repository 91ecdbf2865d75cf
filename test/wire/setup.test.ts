import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/engine/vocabulary.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { openCommunity } from "./community.ts";
import { puzzleFile } from "./room.ts";

test("the bot says hello once, where it may, and only in a server that it has just joined", async () => {
  const { discord, channel, bot, goTo, posted } = await openCommunity();
  const join = (setUp: (server: typeof channel.server) => void = () => {}, locale = "en-US") => {
    const server = discord.addServer({ commandsOnly: true, locale });
    const channels = [server.addChannel("rules"), server.addChannel("general")] as const;
    setUp(server);
    server.addBot();
    return { server, channels };
  };
  discord.gateway.duplicateNext(3);
  discord.fail("send", 500, { after: true });
  const plain = join();
  const greeting = join(
    (server) => void Object.assign(server, { systemChannel: server.channels[1] }),
    "de",
  );
  const strict = join((server) => {
    server.systemChannel = server.channels[0];
    server.systemChannel?.denyBot("SendMessages");
  });
  const shut = join((server) => server.channels.map((it) => it.denyBot("ViewChannel")));
  await goTo(Date.now());

  plain.server.outage();
  plain.server.recover();
  await bot.restart();
  await goTo("04-20T09:00Z");
  const counts = [plain, greeting, strict, shut].map(({ channels }) =>
    channels.map((it) => it.messages.length),
  );
  expect(counts).toEqual([
    [1, 0],
    [0, 1],
    [0, 1],
    [0, 0],
  ]);
  expect([posted(""), discord.refusals]).toEqual([[], []]);
  expect(greeting.channels[1].messages[0]?.text).toContain("Danke");

  const [here] = plain.channels;
  const [welcome] = here.messages;
  expect([welcome?.labels, here.pings]).toEqual([["Play", "Set up"], []]);
  const [member, manager] = [
    here.member("Eve"),
    here.member("Max", { permissions: ["ManageGuild"] }),
  ];
  expect((await member.press("Play")).message?.labels).toContain("Daily puzzle");
  expect((await member.press("Set up")).text).toContain("Manage Server");
  expect(await manager.press("Set up")).toMatchObject({
    private: true,
    text: expect.stringContaining("Integrations"),
  });
  expect(welcome?.current?.edits).toBe(0);
});

test("the panel sets everything in one private message, across a restart", async () => {
  const { server, channel, bot, admin, champion, list, goTo, dailyPosts } = await openCommunity();
  const [games, shut] = [server.addChannel("games"), server.addChannel("shut")];
  shut.denyBot("ViewChannel");
  const { message: panel } = await admin.command("wof-admin setup");
  const lines = () => panel?.current?.text.replaceAll("\u202f", " ").split("\n").slice(2, 9);
  expect(lines()?.join()).toMatch(/English.*text.*UTC.*<#.*Off.*Off.*Off/);

  await admin.press("Time zone");
  expect((await (await admin.press("Type another")).submit("Atlantis")).text).toContain(
    "such as `Europe/Paris`",
  );
  await (await admin.press("Type another")).submit("são paulo");
  await admin.pick("picture, day");
  await bot.restart();
  for (const step of [
    "Daily post",
    /^8:00\sAM/,
    "Game night",
    "Saturday",
    /^6:00\sPM/,
    "Back to set-up",
  ]) {
    await admin.press(step);
  }
  await admin.select(games);
  await admin.select(champion);
  expect((await admin.select(shut)).text).toContain("**View Channel**");
  expect((await admin.select(server.addRole("Boss").moveToTop())).text).toContain(
    "your own highest",
  );
  expect(lines()).toEqual([
    "🌍 **Language** · English",
    "🎨 **Board** · picture, day",
    "🕒 **Time zone** · America/Sao\\_Paulo",
    `💬 **Games channel** · <#${games.id}>`,
    "☀️ **Daily post** · every day · 8:00 AM",
    "🎉 **Game night** · Saturday · 6:00 PM",
    `🏆 **Champion's role** · ${champion.mention}`,
  ]);
  await goTo("03-09T11:00Z");
  expect([dailyPosts(games).length, channel.messages.filter((it) => !it.private)]).toEqual([1, []]);

  for (const step of ["Daily post", "Off", "Game night", "Off", "No champion's role", "Swedish"])
    await admin.press(step);
  expect(lines()?.join()).toMatch(/Swedish.*Off.*Off.*Off/);
  expect(await list()).toContain("Nothing is scheduled");
});

test("the panel and ten long schedules fit Discord's limits in every language", async () => {
  const { discord, server, channel, admin, staff, schedule, goTo } = await openCommunity();
  const name = "_".repeat(60);
  await admin.command("wof-admin load", { puzzles: puzzleFile(), name });
  const role = server.addRole("Players", { mentionable: true });
  for (let minute = 10; minute < 20; minute++) {
    await schedule({
      what: "game",
      time: `12:${minute}`,
      days: "mon-sat",
      mode: "blitz",
      role,
      puzzles: name,
    });
  }
  channel.denyBot("SendMessages");
  await goTo("03-09T11:30Z");
  await discord.passTime(15_000);
  for (const language of LANGUAGES) {
    const manager = channel.member("Max", { permissions: ["ManageGuild"], locale: language });
    const say = translatorFor(language);
    staff.giveTo(manager);
    expect((await manager.command("wof-admin schedule list")).text.match(/⏸️/g)).toHaveLength(10);
    expect((await manager.command("wof-admin schedule remove")).message?.labels).toHaveLength(10);
    await manager.command("wof-admin setup");
    for (const page of ["setup.zone", "select.schedule.daily", "button.gameNight"] as const) {
      await manager.press(say.say(page));
      expect((await manager.press(say.say("setup.back"))).text).toContain(say.say("setup.footer"));
    }
  }
});

test("settings keep the pings, the daily's pack and the host's role, and hide a hidden pack", async () => {
  const { server, admin, ann, goTo } = await openCommunity();
  const settings = async (options = {}, by = admin) =>
    (await by.command("wof-admin settings", options)).text;
  const puzzles = puzzleFile({ SECRET: "HIDDEN TREASURE", SHH: "SURPRISE PARTY" }, "finale.txt");
  await admin.command("wof-admin load", { puzzles, hidden: true });
  const hosts = server.addRole("Hosts");
  expect(await settings({ pings: "slow", daily_puzzles: "FINALE", host_role: hosts })).toMatch(
    RegExp(`slow.*\\*\\*finale\\*\\*.*host_role.: ${hosts.mention}`, "s"),
  );
  expect((await ann.command("wof daily")).text).toMatch(/HINT: (SECRET|SHH)/);

  server.openCommands.add("wof-admin");
  expect(await settings({}, ann)).not.toContain("finale");
  expect(await settings({ daily_puzzles: "finale" }, ann)).toContain("no pack called");
  expect(await settings({ host_role: server.everyone }, ann)).toContain("Manage Server");
  expect(await ann.suggest("wof-admin settings", "daily_puzzles", "fin")).toEqual([]);

  await admin.command("wof-admin remove", { puzzles: "finale" });
  await goTo("03-09T12:00Z");
  expect((await ann.command("wof daily")).text).not.toMatch(/HINT: (SECRET|SHH)\n/);
  expect(await settings({ daily_puzzles: "auto", host_role: server.everyone })).toMatch(
    /`auto` \(general\).*host_role.: none/s,
  );
});
