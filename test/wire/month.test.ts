import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/support/time.ts";
import { type Message, until } from "../stand-in/index.ts";
import { answerOn, openCommunity } from "./community.ts";

const FIRST_MONDAY = Date.UTC(2027, 2, 8);
/** Berlin's clocks go forward on Sunday 28 March, which is day 20. */
const inBerlin = (day: number, hour: number) =>
  FIRST_MONDAY + day * DAY + (hour - (day >= 20 ? 2 : 1)) * HOUR;
const clockAt = (instant: number) =>
  new Date(instant).toLocaleString("sv", { timeZone: "Europe/Berlin" }).slice(5, 16);

test("a server that is set up once plays by itself for a month", async () => {
  const room = await openCommunity();
  const { discord, server, channel, bot, admin, ann, bob, cat, champion, goTo, posted } = room;

  await admin.command("wof-admin setup");
  for (const step of [
    "Time zone",
    "Europe/Berlin",
    "Daily post",
    /^9:00\sAM/,
    "Game night",
    "Friday",
  ]) {
    await admin.press(step);
  }
  await admin.press("Back to set-up");
  await admin.select(champion);

  /** Every version of every public message, with the moment at which it appeared. */
  const seen: { at: number; message: Message }[] = [];
  channel.onMessage = (message) => void (message.private || seen.push({ at: Date.now(), message }));
  const firstSeen = (text: string) =>
    seen.filter(({ message }) => message.edits === 0 && message.text.includes(text));

  /** What goes wrong on which morning, and when that day's post can then be made. */
  const troubles: Record<number, (due: number) => Promise<string>> = {
    async 2(due) {
      await goTo(due - 10 * SECOND);
      await bot.restart();
      await goTo(due);
      return "09:00";
    },
    // Killed once Discord has the post, and back long after its nonce is forgotten.
    async 5(due) {
      discord.fail("send", "hang", { after: true });
      await goTo(due);
      await bot.kill();
      await goTo(due + 2 * HOUR);
      await bot.restart();
      return "09:00";
    },
    // Killed before Discord has it.
    async 8(due) {
      discord.fail("send", "hang");
      await goTo(due);
      await bot.kill();
      await goTo(due + HOUR);
      await bot.restart();
      return "10:00";
    },
    // Down over the end of a week, until the afternoon.
    async 14(due) {
      await bot.stop();
      await goTo(due + 6 * HOUR);
      await bot.restart();
      return "15:00";
    },
    async 17(due) {
      server.outage();
      await goTo(due);
      await goTo(due + 3 * HOUR);
      server.recover();
      return "12:00";
    },
    async 22(due) {
      discord.fail("send", 500, { times: 6, after: true });
      await goTo(due);
      return "09:00";
    },
  };

  async function playFriday(day: number, winner: typeof ann) {
    await goTo(inBerlin(day, 19));
    await winner.press("Count me in");
    if (day === 11) await bot.restart();
    await goTo(inBerlin(day, 20));
    if (day === 18) await bot.restart();
    for (let round = 1; round <= 5; round++) {
      const isOpen = () => channel.board?.text.includes(`ROUND ${round} OF 5`) && channel.board;
      const board = await until(isOpen, () => channel.describe(), 2 * MINUTE);
      await winner.command("solve", { answer: answerOn(board) });
      await admin.command("solve", { answer: "no idea" });
      for (let tick = 0; tick < 5; tick++)
        await discord.skipTime(4 * SECOND).then(() => discord.passTime(200));
    }
    await until(
      () => channel.board?.labels.includes("Rematch"),
      () => channel.describe(),
      MINUTE,
    );
  }

  const weeklyWinners = [ann, bob, cat, ann, bob];
  const expectedPosts: string[] = [];
  const answers = new Map<number, string>();
  for (let day = 1; day <= 28; day++) {
    const week = Math.floor(day / 7);
    const winner = weeklyWinners[week] ?? ann;
    const due = inBerlin(day, 9);
    const time = (await troubles[day]?.(due)) ?? (await goTo(due).then(() => "09:00"));
    await discord.passTime(troubles[day] ? 12 * SECOND : 0);
    expectedPosts.push(clockAt(due).replace("09:00", time));

    const post = room.dailyPosts().at(-1);
    answers.set(day, answerOn(post));
    if (day > 1) {
      expect(post?.text).toContain(`Yesterday's answer was **${answers.get(day - 1)}**`);
      expect(post?.text).toContain(`streak: **${day - 1} day`);
    }
    expect([day, champion.holders]).toEqual([day, week > 0 ? [weeklyWinners[week - 1]?.name] : []]);
    const { message: board } = await winner.press("Play", post);
    await (await winner.press(/Solve/, board)).submit(answerOn(board));
    if (day % 7 === 4) await playFriday(day, winner);
  }

  expect(firstSeen("Daily puzzle:").map(({ at }) => clockAt(at))).toEqual(expectedPosts);
  const fridays = ["03-12", "03-19", "03-26", "04-02"];
  expect(firstSeen("Game time!").map(({ at }) => clockAt(at))).toEqual(
    fridays.map((it) => `${it} 19:00`),
  );
  expect(firstSeen("about to start").map(({ at }) => clockAt(at))).toEqual(
    fridays.map((it) => `${it} 20:00`),
  );
  expect(posted("has started")).toHaveLength(4);
  expect(channel.pings).toEqual(["Ann", "Bob", "Cat", "Ann"]);

  const titles = [
    "🏆 Champion of the week of March 8, 2027: **Ann**, with 7 wins",
    "🏆 Champion of the week of March 15, 2027: **Bob**, with 8 wins",
    "🏆 Champion of the week of March 22, 2027: **Cat**, with 8 wins",
    "👑 Champion of March 2027: **Ann**, with 10 wins",
    "🏆 Champion of the week of March 29, 2027: **Ann**, with 8 wins",
  ];
  const titlesIn = (text: string) =>
    text.split("\n").filter((line) => line.includes("Champion of"));
  expect(room.dailyPosts().flatMap(({ text }) => titlesIn(text))).toEqual(titles);
  expect(titlesIn((await cat.command("wof champions")).text)).toEqual(titles.toReversed());
  const lastWeek = await cat.command("wof leaderboard", { mode: "all", period: "last-week" });
  expect(lastWeek.text).toMatch(
    /All modes leaderboard: last week.*1\. {2}Ann +8.*2\. {2}Admin +0/s,
  );

  for (const [day, answer] of answers) {
    const closesAt = inBerlin(day, 24) + 15 * MINUTE;
    const early = seen.filter(({ at, message }) => at < closesAt && message.text.includes(answer));
    expect([day, early.map(({ message }) => message.text)]).toEqual([day, []]);
  }
  expect(discord.refusals).toEqual([]);
});
