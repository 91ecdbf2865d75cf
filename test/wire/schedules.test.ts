import { describe, expect, test } from "vitest";
import { ApiClient } from "../../src/discord/delivery/api-client.ts";
import { DAY, MINUTE, SECOND } from "../../src/support/time.ts";
import { BotProcess } from "../stand-in/index.ts";
import { answerOn, openCommunity } from "./community.ts";
import { openDiscord, puzzleFile } from "./room.ts";
import { databaseOf } from "./watching.ts";

const seconds = (instant: string) => Date.parse(`2027-${instant}`) / SECOND;

describe("the commands", () => {
  test("add, list and remove a schedule, in private", async () => {
    const { server, admin, schedule, list, goTo, posted } = await openCommunity({
      timezone: "America/New_York",
    });
    const games = server.addChannel("games");
    const role = server.addRole("Players", { mentionable: true });
    const asked = { what: "game", time: "7:30pm", days: "wed, Monday", channel: games, role };
    const added = await schedule(asked);
    const plan = `**Crowd** · Mon, Wed · 7:30 PM · <#${games.id}> · ${role.mention}`;
    expect([added.private, added.pings]).toEqual([true, []]);
    expect(added.text.replaceAll("\u202f", " ")).toContain(
      `${plan}\nNext: <t:${seconds("03-09T00:30Z")}:F>`,
    );

    await schedule({ ...asked, mode: "show" });
    await schedule({ what: "daily", time: "8" });
    expect((await list()).match(/^\d\. \*\*.*?\*\*/gm)).toEqual([
      "1. **Show**",
      "2. **Daily post**",
    ]);
    await admin.command("wof-admin settings", { timezone: "Asia/Tokyo" });
    expect(await list()).toContain(`<t:${seconds("03-10T10:30Z")}:F>`);

    const { message: menu } = await admin.command("wof-admin schedule remove");
    expect((await admin.pick(/^1\. Show/)).text).toContain("Removed: **Show**");
    expect((await admin.pick(/^1\. Show/, menu)).text).toContain("already been removed");
    await goTo("03-10T10:00Z");
    expect(posted("", games)).toEqual([]);
  });

  test("refuse what is wrong with an example of what is right, and change nothing", async () => {
    const { server, channel, bot, admin, ann, schedule, list } = await openCommunity();
    const shut = server.addChannel("shut");
    shut.denyBot("SendMessages");
    await admin.command("wof-admin add", { category: "One", phrase: "Only this" });
    const before = databaseOf(bot).records();
    const cases = [
      [{ time: "25:00" }, "Try `19:30` or `7:30pm`"],
      [{ time: "@everyone" }, "can't read **@\u200beveryone**"],
      [{ days: "funday" }, "Try `fri`, `mon,wed` or `mon-fri`"],
      [{ role: server.everyone }, "such as a new role called Players"],
      [{ role: server.addRole("Quiet") }, "such as a new role called Players"],
      [{ channel: shut }, `To post in <#${shut.id}>, I need **Send Messages**`],
      [{ puzzles: "nothing" }, "no pack called **nothing**"],
      [{ mode: "show", puzzles: "custom" }, /needs? .*puzzles/],
      [{ what: "daily", mode: "show" }, "only for a game"],
    ] as const;
    for (const [options, words] of cases) {
      const reply = await schedule({ what: "game", time: "20:00", ...options });
      expect(reply.private).toBe(true);
      expect(reply.text).toMatch(words);
    }
    server.openCommands.add("wof-admin");
    const asked = await ann.command("wof-admin schedule add", { what: "daily", time: "9" });
    expect(asked.text).toContain("Manage Server");
    expect(await list()).toContain("Nothing is scheduled");
    expect(databaseOf(bot).records()).toEqual(before);

    for (let hour = 1; hour <= 10; hour++) await schedule({ what: "daily", time: `${hour}:00` });
    expect((await schedule({ what: "daily", time: "11:00" })).text).toContain(
      "can have 10 schedules",
    );
    expect((await list()).match(/Next:/g)).toHaveLength(10);
    expect(channel.messages.filter((it) => !it.private)).toEqual([]);
  });
});

describe("the daily post", () => {
  test("has yesterday's results, pings only its role, and counts solvers once a minute", async () => {
    const { discord, server, channel, ann, bob, cat, schedule, goTo, winDaily, dailyPosts } =
      await openCommunity();
    const role = server.addRole("Players", { mentionable: true });
    await schedule({ what: "daily", time: "9:00", role });
    const { message: yesterdays } = await bob.command("wof daily");
    await (await bob.press(/Solve/)).submit("wrong");
    await winDaily(bob);
    expect((await winDaily(ann)).text).toContain(
      "streak: **1 day**\n🏅 Your rank so far: **#1** of 2",
    );
    expect((await bob.command("wof daily")).text).toContain("**#2** of 2");

    await goTo("03-09T09:00Z");
    const [post] = dailyPosts();
    expect(post?.text.replace(/HINT \d\d/, "HINT").split("\n")).toEqual([
      "## 🎡 Daily puzzle: Tuesday, March 9",
      `Yesterday's answer was **${answerOn(yesterdays)}**.`,
      "🥇 Ann · 30,000 points",
      "🥈 Bob · 24,000 points",
      "🔥 This server's streak: **1 day**",
      "```",
      "HINT: HINT",
      "",
      "_ _ _ _ _   _ _ _ _ _ _ _",
      "```",
      "Nobody has solved it yet. Will you be the first?",
      role.mention,
    ]);
    for (const member of [ann, bob, cat]) await winDaily(member);
    await discord.passTime(50 * SECOND);
    expect(post?.current?.edits).toBe(0);
    await discord.passTime(10 * SECOND);
    expect(post?.current).toMatchObject({
      edits: 1,
      text: expect.stringContaining("Solved by **3**"),
    });
    expect(channel.pings).toEqual(["@Players"]);

    const shared = (await cat.press("Share")).messages.at(-1);
    const opened = await channel.member("Dan").press("Play", shared);
    expect([opened.private, answerOn(opened.message)]).toEqual([true, answerOn(post)]);
    expect(shared?.current?.edits).toBe(0);
  });

  test("at midnight keeps the answer and the champion back until late finishers are done", async () => {
    const { ann, bob, schedule, goTo, winDaily, dailyPosts } = await openCommunity();
    await schedule({ what: "daily", time: "0:00", days: "mon" });
    await winDaily(bob);
    await goTo("03-13T12:00Z");
    await winDaily(ann);
    await goTo("03-14T23:58Z");
    const { message: board } = await ann.command("wof daily");
    await goTo("03-15T00:00Z");
    const [post] = dailyPosts();
    expect(post?.text).toContain("stays secret");
    expect(post?.text).not.toMatch(RegExp(`${answerOn(board)}|Champion`));

    await goTo("03-15T00:14Z");
    await (await ann.press(/Solve/, board)).submit(answerOn(board));
    expect(post?.current?.text).not.toContain(answerOn(board));
    await goTo("03-15T00:15Z");
    expect(post?.current?.text).toContain(`answer was **${answerOn(board)}**.\n🥇 Ann`);
    expect(post?.current?.text).toContain("March 8, 2027: **Ann**, with 2 wins");
  });

  test("never shows an answer that is today's too, or that a game is playing", async () => {
    const { admin, ann, schedule, goTo, dailyPosts } = await openCommunity();
    await admin.command("wof-admin add", { category: "One", phrase: "Only this" });
    await admin.command("wof-admin settings", { daily_puzzles: "custom" });
    await schedule({ what: "daily", time: "9:00" });
    for (const day of ["09", "10"]) await goTo(`03-${day}T09:00Z`);
    await admin.command("wof-admin settings", { daily_puzzles: "auto" });
    await goTo("03-11T08:59Z");
    await ann.command("wof start", { mode: "solo", puzzles: "custom" });
    await goTo("03-11T09:00Z");
    expect(dailyPosts().map(({ text }) => text.includes("stays secret"))).toEqual([
      false,
      true,
      true,
    ]);
    expect(
      dailyPosts()
        .map(({ text }) => text)
        .join(),
    ).not.toContain("ONLY THIS");
  });

  test("is not made up for a day that has passed, nor made twice when its time is moved", async () => {
    const { bot, admin, schedule, goTo, dailyPosts } = await openCommunity();
    await schedule({ what: "daily", time: "9:00" });
    await bot.kill();
    await goTo("03-11T08:00Z");
    await bot.restart();
    await goTo("03-11T08:30Z");
    expect(dailyPosts()).toEqual([]);
    await goTo("03-11T09:00Z");
    await admin.command("wof-admin setup");
    for (const step of ["Daily post", /^10:00\sAM/]) await admin.press(step);
    await admin.command("wof-admin settings", { timezone: "America/New_York" });
    for (const time of ["11T10:00", "11T15:00", "12T15:00"]) await goTo(`03-${time}Z`);
    expect(dailyPosts().map(({ text }) => /March \d+/.exec(text)?.[0])).toEqual([
      "March 11",
      "March 12",
    ]);
  });
});

describe("a scheduled game", () => {
  test("pings its role an hour ahead, and all who signed up at its time", async () => {
    const { discord, server, channel, ann, bob, schedule, goTo, posted } = await openCommunity();
    const role = server.addRole("Players", { mentionable: true });
    await schedule({ what: "game", time: "20:00", role });
    await goTo("03-08T18:59Z");
    expect(posted("")).toEqual([]);
    await goTo("03-08T19:00Z");
    const [announcement] = posted("Game time!");
    const crowd = channel.members(...Array.from({ length: 90 }, (_, at) => `Fan ${at}`));
    for (const member of [ann, ann, bob, ...crowd]) await member.press("Count me in");
    expect((await bob.press("Count me out")).text).toContain("won't ping you");
    expect(announcement?.current?.text).toContain("Signed up so far: **91**");

    await goTo("03-08T20:00Z");
    await discord.passTime(10 * SECOND);
    expect(channel.pings).toEqual(["@Players", "Ann", ...crowd.map(({ name }) => name)]);
    expect(announcement?.current).toMatchObject({
      labels: [],
      text: expect.stringContaining("has started"),
    });
    expect((await bob.press("Count me in", announcement)).text).toContain("have closed");
    expect(channel.board).toBeUndefined();
    await goTo("03-08T20:01:05Z");
    expect(channel.board?.block).toContain("CROWD - ROUND 1 OF 5");
  });

  test("waits 10 minutes for a busy channel, and is skipped when 15 minutes late", async () => {
    const { channel, bot, admin, ann, schedule, goTo, posted, startClassic } = await openCommunity({
      turn_seconds: 0,
    });
    await schedule({ what: "game", time: "20:00", mode: "classic" });
    const lobbies = () => posted("about to start").length;
    const signUpOn = async (day: string) => {
      await goTo(`03-${day}T19:00Z`);
      await ann.press("Count me in");
    };
    await startClassic();
    await signUpOn("08");
    for (const time of ["20:00", "20:09"]) await goTo(`03-08T${time}Z`);
    await admin.command("wof stop");
    expect(lobbies()).toBe(0);
    await goTo("03-08T20:09:30Z");
    expect(lobbies()).toBe(1);
    await ann.press("Join");
    await goTo("03-08T20:11Z");
    expect(channel.board?.block).toContain("CLASSIC - ROUND 1 OF 3");
    await admin.command("wof stop");

    await startClassic();
    await signUpOn("09");
    for (const time of ["20:00", "20:10"]) await goTo(`03-09T${time}Z`);
    await admin.command("wof stop");
    await goTo("03-09T20:11Z");
    expect(posted("is off")).toHaveLength(1);

    for (const [day, time] of [
      ["10", "20:16"],
      ["11", "20:14"],
    ] as const) {
      await signUpOn(day);
      await bot.kill();
      await goTo(`03-${day}T${time}Z`);
      await bot.restart();
      await goTo(Date.now());
    }
    expect(posted("is off")).toHaveLength(2);
    expect(posted("has started")).toHaveLength(2);
  });

  test("with seats tells those who signed up to take one, and says so if nobody does", async () => {
    const { ann, schedule, goTo, posted } = await openCommunity();
    await schedule({ what: "game", time: "20:00", mode: "show" });
    await goTo("03-08T19:00Z");
    await ann.press("Count me in");
    await goTo("03-08T20:00Z");
    expect(posted("Press **Join** to take a seat").map(({ pings }) => pings)).toEqual([["Ann"]]);
    await goTo("03-08T20:01:05Z");
    expect(posted("Nobody joined")).toHaveLength(1);
  });

  test("can play a hidden pack without naming it, and plays on when that is removed", async () => {
    const { channel, admin, schedule, goTo, posted } = await openCommunity();
    const puzzles = puzzleFile({ SECRET: "HIDDEN TREASURE", SHH: "SURPRISE PARTY" }, "finale.txt");
    await admin.command("wof-admin load", { puzzles, hidden: true });
    await schedule({ what: "game", time: "20:00", puzzles: "finale" });
    for (const time of ["20:00", "20:01:05"]) await goTo(`03-08T${time}Z`);
    expect(channel.board?.block).toMatch(/HINT: (SECRET|SHH)/);
    await admin.command("wof stop");
    await admin.command("wof-admin remove", { puzzles: "finale" });
    for (const time of ["20:00", "20:01:05"]) await goTo(`03-09T${time}Z`);
    expect(channel.board?.block).toContain("HINT: HINT");
    expect(posted("finale")).toEqual([]);
  });
});

describe("a schedule is paused", () => {
  test("by a lost permission, after one refusal, until it is resumed", async () => {
    const { discord, channel, admin, schedule, list, goTo, dailyPosts } = await openCommunity();
    await schedule({ what: "daily", time: "9:00" });
    channel.denyBot("SendMessages");
    for (const day of ["09", "10"]) await goTo(`03-${day}T09:00Z`);
    expect(discord.refusals).toHaveLength(1);
    expect(await list()).toContain("wasn't allowed to post there");
    expect((await admin.press("Resume 1")).text).toContain("Send Messages");
    channel.allowBot("SendMessages");
    expect((await admin.press("Resume 1")).text).toContain(`<t:${seconds("03-11T09:00Z")}:F>`);
    await goTo("03-11T09:00Z");
    expect(dailyPosts()).toHaveLength(1);
  });

  test("by a channel that is deleted, even while the bot is down, but not by a deleted role", async () => {
    const { server, bot, schedule, list, goTo, dailyPosts } = await openCommunity();
    const [first, second] = [server.addChannel(), server.addChannel()];
    const roles = ["One", "Two"].map((name) => server.addRole(name, { mentionable: true }));
    for (const channel of [first, first.addThread(), second])
      await schedule({ what: "game", time: "9:00", channel });
    for (const [at, role] of roles.entries())
      await schedule({ what: "daily", time: `9:0${at}`, role });
    first.delete();
    roles[0]?.delete();
    await goTo("03-08T13:00Z");
    expect((await list()).match(/channel was deleted|<@&/g)).toEqual([
      "channel was deleted",
      "channel was deleted",
      "<@&",
    ]);

    await bot.kill();
    second.delete();
    roles[1]?.delete();
    await goTo("03-09T09:01Z");
    await bot.restart();
    await goTo("03-09T09:02Z");
    expect((await list()).match(/channel was deleted/g)).toHaveLength(3);
    expect(dailyPosts().map(({ text }) => text.includes("<@&"))).toEqual([false, false]);
  });

  test("after 14 runs in a row with no player", async () => {
    const { server, admin, ann, schedule, list, goTo, posted, dailyPosts } = await openCommunity();
    const games = server.addChannel();
    await schedule({ what: "daily", time: "9:00" });
    await schedule({ what: "game", time: "9:00", channel: games, mode: "classic" });
    for (let day = 0; day < 18; day++) {
      const due = Date.UTC(2027, 2, 9, 9) + day * DAY;
      await goTo(due);
      if (day === 1) await ann.command("wof daily");
      await goTo(due + 2 * MINUTE);
    }
    expect([dailyPosts().length, posted("has started", games).length]).toEqual([16, 14]);
    expect((await list()).match(/nobody played, 14 times/g)).toHaveLength(2);
    await admin.press("Resume 1");
    await goTo("03-27T09:00Z");
    expect(dailyPosts()).toHaveLength(17);
  });

  test("after 14 games that were called off with no sign-up", async () => {
    const { ann, schedule, list, goTo } = await openCommunity();
    await schedule({ what: "game", time: "9:00" });
    await ann.command("wof start", { mode: "together" });
    for (let day = 0; day < 15; day++) {
      expect(await list()).not.toContain("nobody played");
      const due = Date.UTC(2027, 2, 9, 9) + day * DAY;
      await goTo(due - 30 * MINUTE);
      if (day === 1) await ann.press("Count me in");
      // A move keeps Together in the channel.
      if (day % 5 === 4) await ann.command("solve", { answer: "no idea" });
      await goTo(due + 11 * MINUTE);
    }
    expect(await list()).toContain("nobody played, 14 times");
  });
});

describe("a busy bot", () => {
  test("keeps to Discord's global limit, however its requests bunch", async () => {
    const discord = await openDiscord();
    const rest = new ApiClient({ api: discord.apiUrl }).setToken(discord.token);
    // Another process opens one of Discord's seconds, so that it does not line up with this one's.
    await new ApiClient({ api: discord.apiUrl }).setToken(discord.token).get("/users/@me");
    await discord.passTime(900);
    await rest.get("/users/@me");
    await discord.passTime(900);
    const servers = Array.from({ length: 120 }, () => discord.addServer());
    await Promise.all(servers.map(({ id }) => rest.get(`/guilds/${id}`)));
    expect(discord.refusals).toEqual([]);
  });

  test("lets games that nobody signed up for wait for room", async () => {
    const discord = await openDiscord({ startDate: Date.UTC(2027, 2, 8, 19, 30) });
    const admins = Array.from({ length: 6 }, () =>
      discord
        .addServer({ shard: [0, 25] })
        .addChannel()
        .member("Admin", { permissions: ["ManageGuild"] }),
    );
    // A 25th of the global limit leaves room for four games.
    await BotProcess.start(discord, { env: { SHARDS: "0", SHARD_COUNT: "25" } });
    for (const admin of admins)
      await admin.command("wof-admin schedule add", { what: "game", time: "20:00" });
    await discord.passTime(10 * SECOND);
    await admins.at(-1)?.press("Count me in");
    const started = async (afterMs: number) => {
      await discord.skipTime(afterMs);
      await discord.passTime(15 * SECOND);
      return admins.map(({ channel }) =>
        channel.messages.some(({ text }) => text.includes("has started")),
      );
    };
    expect(await started(30 * MINUTE)).toEqual([true, true, true, true, false, true]);
    for (const admin of admins.slice(0, 2)) await admin.command("wof stop");
    expect(await started(30 * SECOND)).not.toContain(false);
  });
});
