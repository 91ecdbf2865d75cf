import { expect, test } from "vitest";
import { translatorFor } from "../../src/language/translator.ts";
import { MANY_PHRASES, mockedBot } from "./mocked-bot.ts";

/** Ann has won one game of Solo and lost another. */
async function withSolo() {
  const mocked = await mockedBot({ phrases: MANY_PHRASES });
  const { ann } = mocked;
  await ann.command("wof start", { mode: "solo", wheel: "test" });
  await ann.press("2 Spin");
  await ann.press("T");
  await ann.command("solve", { answer: mocked.answer() });
  await ann.command("wof start", { mode: "solo" });
  for (const answer of "12345") await ann.command("solve", { answer });
  return mocked;
}

test("the leaderboard falls back on the most played mode, and labels its columns", async () => {
  const { ann } = await withSolo();
  const { text } = await ann.command("wof leaderboard", { period: "month" });
  expect(text.split("\n")).toEqual([
    "**Solo leaderboard: this month**",
    "```",
    "#   Player              Wins",
    "    Total score        Games",
    "----------------------------",
    "1.  Ann                    1",
    "    10,000                 2",
    "```",
    "Ann is ranked **#1** of 1, with 1 win.",
  ]);
  const classic = await ann.command("wof leaderboard", { mode: "classic" });
  expect(classic.text).toContain("Nobody is ranked yet");
});

test("stats count a lost Solo game, and are in the server's language", async () => {
  const { ann, bob } = await withSolo();
  expect((await bob.command("wof stats", { member: ann })).text).toMatch(/Games +2\nWins +1\n/);
  const inPoland = await bob.command("wof stats", {}, { guildLocale: "pl", locale: "fr" });
  const polish = translatorFor("pl");
  expect(inPoland.text).toBe(
    `${polish.say("stats.empty", { name: "Bob" })} ${polish.say("whatToPlay.all")}`,
  );
});

test("a member's newest name shows to everyone, after any use of the bot", async () => {
  const { bot, ann, bob } = await withSolo();
  await ann.command("wof help", {}, { member: { nick: "Annie" } });
  await bot.inFlight.settled();
  for (const period of ["all", "week"]) {
    expect((await bob.command("wof leaderboard", { period })).text).toContain("1.  Annie");
  }
  const own = await ann.command("wof leaderboard", {}, { member: { nick: "Nan" } });
  expect(own.text).toMatch(/1\. {2}Nan .*Nan is ranked/s);
});

test.each([
  ["blitz", "play **Word Blitz** with at least one other person"],
  ["solo", "press **Play alone**"],
  ["daily", "play today’s puzzle with `/wof daily`"],
  ["all", "play `/wof daily`, or start a game with friends"],
])("an empty %s leaderboard says what to play", async (mode, advice) => {
  const { ann } = await mockedBot();
  expect((await ann.command("wof leaderboard", { mode })).text).toContain(advice);
});
