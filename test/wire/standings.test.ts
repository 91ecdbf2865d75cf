import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/support/time.ts";
import type { Member } from "../stand-in/index.ts";
import { answerIn, openRoom } from "./room.ts";

/** Every puzzle has one T and one P, so each call wins $500. */
const puzzles = { ONE: "TAP", TWO: "POT" };

/** Starts one round in which the loser misses and the winner has only to solve. */
async function leadUp(winner: Member, loser: Member, letters: string) {
  await loser.command("wof start", { player2: winner, seats: 2, rounds: 1 });
  await loser.command("solve", { answer: "no idea" });
  for (const letter of letters) {
    await winner.command("spin");
    await winner.command("letter", { letter });
  }
  return () => winner.command("solve", { answer: answerIn(winner.channel, puzzles) });
}

test("games that end together are ranked, shown and forgotten", async () => {
  const { discord, server, bot, ann, bob, cat, admin } = await openRoom({ puzzles });
  expect((await ann.command("wof leaderboard")).text).toContain("Nobody is ranked yet");
  const other = server.addChannel();
  const ends = [await leadUp(bob, ann, "T"), await leadUp(cat.in(other), ann.in(other), "TP")];
  await Promise.all(ends.map((end) => end()));

  const board = await ann.command("wof leaderboard");
  expect([board.private, board.pings]).toEqual([false, []]);
  expect(board.text).toBe(
    [
      "**Classic leaderboard**",
      "```",
      "#   Player              Wins",
      "    Winnings           Games",
      "----------------------------",
      "1.  Cat                    1",
      "    $1,000                 1",
      "2.  Bob                    1",
      "    $500                   1",
      "3.  Ann                    0",
      "    $0                     2",
      "```",
      "Ann is ranked **#3** of 3, with 0 wins.",
    ].join("\n"),
  );
  expect((await ann.command("wof stats", { member: bob })).message?.block).toBe(
    [
      "CLASSIC              #2 of 3",
      "Games                      1",
      "Wins                       1",
      "Winnings                $500",
      "Best round              $500",
    ].join("\n"),
  );
  expect((await admin.command("wof stats")).text).toContain("Admin has no ranked games");
  expect((await ann.command("wof leaderboard", { mode: "blitz" })).text).toContain("Nobody is");
  const abroad = ann.in(discord.addServer().addChannel());
  expect((await abroad.command("wof leaderboard")).text).toContain("Nobody is");

  // The leader is forgotten in the middle of a game, which that ends. With $0, Bob gains no win.
  await leadUp(cat, bob, "T");
  const elsewhere = cat.in(other);
  await elsewhere.command("wof forget");
  expect((await elsewhere.press("Forget me")).private).toBe(true);
  await bob.channel.waitFor("aren't enough players");
  await bot.restart();
  const after = await cat.command("wof leaderboard");
  expect(after.text.replace(/\s+/g, " ")).toContain(
    "1. Bob 1 $500 2 2. Ann 0 $0 2 ``` You're not ranked here yet.",
  );
});

test("a game counts once when the bot dies between saving its end and announcing it", async () => {
  const { discord, bot, ann, bob } = await openRoom({ puzzles });
  const end = await leadUp(bob, ann, "T");
  const fault = discord.fail("callback", "hang");
  const unanswered = end();
  await expect.poll(() => fault.hits, { timeout: 10_000 }).toBe(1);
  await bot.restart();
  expect((await unanswered).answered).toBe(false);
  expect((await end()).text).toContain("There's no game");
  expect((await bob.command("wof stats")).text).toMatch(/Games +1\nWins +1\nWinnings +\$500/);
});

test("periods turn, and a reset asked for before a crash is confirmed once after it", async () => {
  const { discord, bot, ann, bob, cat, admin } = await openRoom({ puzzles });
  const shown = async (period: string) =>
    (await ann.command("wof leaderboard", { period })).text.match(/(?<=\d\. {2})\w+/g);
  await (await leadUp(bob, ann, "T"))();
  await bot.skipTime(32 * DAY - (discord.clock.now() % DAY) + HOUR);
  await (await leadUp(cat, ann, "TP"))();
  expect((await ann.command("wof leaderboard", { period: "week" })).text).toContain(
    "**Classic leaderboard: this week**",
  );
  for (const period of ["month", "week", "today"])
    expect(await shown(period)).toEqual(["Cat", "Ann"]);
  expect(await shown("all")).toEqual(["Cat", "Bob", "Ann"]);

  await admin.command("wof-admin reset", { member: cat });
  await admin.press("Clear standings");
  expect([await shown("all"), await shown("today")]).toEqual([["Bob", "Ann"], ["Ann"]]);

  const asked = await admin.command("wof-admin reset");
  expect(asked.private).toBe(true);
  await bot.restart();
  expect((await admin.press("Clear standings", asked.message)).text).toContain("have been cleared");
  expect([await shown("all"), await shown("week")]).toEqual([null, null]);
  await (await leadUp(bob, ann, "T"))();
  expect((await admin.press("Clear standings", asked.message)).text).toContain("already done");
  expect(await shown("all")).toEqual(["Bob", "Ann"]);
});
