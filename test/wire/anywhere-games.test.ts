import { expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/support/time.ts";
import { type Channel, type Member, until } from "../stand-in/index.ts";
import { byBotToken, openPlace } from "./anywhere.ts";
import { onTurn } from "./room.ts";
import { expectStillAfter, liveBoards, miss, restartAndWait, secondsLeft } from "./watching.ts";

const ON_A_BREAK = "Press a button to carry on.";

const NEXT_ROUND = /Play again|Next puzzle/;

const boardsThatPing = (channel: Channel) => channel.messages.filter((it) => it.pings.length > 0);

/** A player who runs out of time before their first move would be removed. Every puzzle has a T. */
async function keepTurn(member: Member) {
  await member.press("2 Spin");
  await member.pick("T");
}

test("two friends and a computer finish a game in a group, through a gap and a restart", async () => {
  const { discord, channel, bot, ann, bob, answer } = await openPlace("group");
  await ann.command("wof play");
  await ann.press("Play with friends");
  await expect(bob.command("wof play")).rejects.toThrow("hidden from Bob");
  await bob.press("Join");
  await ann.press("Add computer");
  expect(channel.board?.block).toMatch(/ROUND 1 OF 3.*> Ann.*Bob.*Chip/s);

  await miss(ann, "X");
  await expectStillAfter(5 * MINUTE, channel);
  await expectStillAfter(15 * MINUTE, channel);
  expect(onTurn(channel)).toBe("Bob");
  await miss(bob, "Q");
  await channel.waitFor("Chip (CPU) spun");

  // The restart loses the only token, in the middle of the computer's turn.
  await restartAndWait(bot, channel);
  await expectStillAfter(20 * MINUTE, channel);
  const waiting = channel.board;
  expect((await bob.press("Join")).message?.private).toBe(true);
  await until(() => channel.board?.text !== waiting?.text);

  while (!channel.board?.labels.includes("Rematch")) {
    const mover = [ann, bob].find(({ name }) => name === onTurn(channel));
    const { board } = channel;
    if (board?.control(NEXT_ROUND)) await bob.press(NEXT_ROUND);
    else if (!mover)
      await until(
        () => channel.board !== board,
        () => channel.describe(),
      );
    else if (/CONSONANTS:.*\bT\b.*VOWELS/s.test(board?.block ?? "")) await keepTurn(mover);
    else await (await mover.press("1 Solve")).submit(answer());
  }
  expect(channel.board?.text).toContain("🥇");
  expect(liveBoards(channel)).toHaveLength(1);
  expect(channel.pings.slice(0, 2)).toEqual(["Ann", "Bob"]);
  expect((await ann.command("wof stats", { member: bob })).text).toMatch(/Bob.*Games +1/s);
  expect(byBotToken(channel)).toEqual([]);
  expect(discord.refusals).toEqual([]);
});

test("friends can take a break between rounds", async () => {
  const { channel, ann, bob, start, answer } = await openPlace("dm");
  await start({ rounds: 2 });
  await ann.command("solve", { answer: answer() });
  await expectStillAfter(11 * MINUTE, channel);
  await expectStillAfter(DAY, channel);
  await bob.press(NEXT_ROUND);
  expect(channel.board?.block).toContain("ROUND 2 OF 2");
});

test("a turn that passes at the first press after a gap pings once, and leaves one board", async () => {
  const { channel, bot, ann, bob, start } = await openPlace("dm", ["LOSE_TURN"]);
  await start();
  expect(secondsLeft(channel)).toBeUndefined();
  await expectStillAfter(30 * DAY, channel);
  await ann.press("2 Spin");
  await restartAndWait(bot, channel);
  await bob.press("2 Spin");

  expect(channel.pings).toEqual(["Bob", "Ann", "Bob", "Ann"]);
  expect(liveBoards(channel)).toEqual([channel.board]);
  expect(byBotToken(channel)).toEqual([]);
});

test("a game takes a break when its follow-ups are spent, and any press carries it on", async () => {
  const { discord, channel, bot, ann } = await openPlace("server");
  const others = channel.members("P2", "P3", "P4", "P5", "P6", "P7", "P8");
  await ann.command("wof start", { seats: 8 });
  for (const member of others) await member.press("Join");
  for (const next of others.slice(0, 5)) {
    await bot.skipTime(120 * SECOND);
    await until(() => onTurn(channel) === next.name);
  }
  await channel.waitFor(ON_A_BREAK);
  await expectStillAfter(120 * SECOND, channel);
  expect(discord.requestsTo("followUp")).toHaveLength(5);

  expect((await others[4].press("2 Spin")).text).toContain("P6 spun");
  await bot.skipTime(120 * SECOND);
  await until(() => onTurn(channel) === "P7");
  expect(channel.pings).toEqual(["Ann", "P2", "P3", "P4", "P5", "P6", "P7"]);
});

test("a crowd goes on after a restart, on the board that it had", async () => {
  const { channel, bot, ann, bob, answer } = await openPlace("group");
  await ann.command("wof start", { mode: "crowd", rounds: 1 });
  const first = channel.board;
  await restartAndWait(bot, channel);
  await expectStillAfter(20 * MINUTE, channel);

  expect((await (await bob.press("1 Solve")).submit(answer())).text).toContain("That's right");
  await until(() => first?.current?.block?.includes("SOLVERS: 1"));
  await channel.waitFor("GAME OVER", MINUTE);
  expect(liveBoards(channel)).toHaveLength(1);
});

test("Together is played by buttons, over days", async () => {
  const { channel, bot, ann, bob, answer } = await openPlace("group");
  await ann.command("wof start", { mode: "together", wheel: "test" });
  await keepTurn(bob);
  await channel.waitFor("Bob called **T**");
  await bot.skipTime(2 * DAY);
  await restartAndWait(bot, channel);
  await (await ann.press("1 Solve")).submit(answer());
  await channel.waitFor("ROUND 2");
  await until(() => liveBoards(channel).length === 1);
});

test("a clock stops when the last token does, and begins afresh at the next press", async () => {
  const { discord, channel, bot, ann, bob, start } = await openPlace("server");
  await start();
  await keepTurn(ann);
  await bot.skipTime(13.6 * MINUTE);
  const paused = await channel.waitFor(ON_A_BREAK);
  expect([onTurn(channel), secondsLeft(channel)]).toEqual(["Ann", undefined]);
  await expectStillAfter(3 * DAY, channel);

  expect((await bob.press("2 Spin")).text).toContain("Wait for Ann");
  await until(() => secondsLeft(channel));
  expect(secondsLeft(channel)).toBeCloseTo(120, -1);
  expect(channel.board?.id).toBe(paused.id);
  expect(channel.board?.text).not.toContain(ON_A_BREAK);

  await bot.skipTime(120 * SECOND);
  await channel.waitFor("Ann ran out of time");
  await discord.quiet();
  expect(channel.pings).toEqual(["Bob", "Ann", "Bob"]);
  expect(liveBoards(channel)).toHaveLength(1);
  expect((await ann.command("wof board")).private).toBe(false);
});

test("after a restart, a press wakes only its own channel's game", async () => {
  const { channel, bot, ann, bob, start } = await openPlace("server");
  const other = channel.server.addChannel();
  await start();
  await ann.in(other).command("wof start", { player2: bob, seats: 2 });
  await restartAndWait(bot, channel);
  await ann.press("2 Spin");
  await ann.in(other).command("wof daily");

  await expectStillAfter(120 * SECOND, other);
  await channel.waitFor("Ann ran out of time");
  expect((await ann.in(other).press("2 Spin", other.board)).text).toContain("Ann spun");
});

test("adding the bot carries a waiting game on, with its standings", async () => {
  const { channel, bot, ann, bob, start, answer } = await openPlace("server");
  await start({ rounds: 1 });
  await miss(ann, "X");
  await miss(bob, "Q");
  await keepTurn(ann);
  await ann.command("solve", { answer: answer() });
  await start();
  await expectStillAfter(20 * MINUTE, channel);

  channel.server.addBot();
  await until(() => (secondsLeft(channel) ?? 0) > 100);
  await bot.skipTime(120 * SECOND);
  await channel.waitFor("Ann ran out of time");
  expect((await ann.command("wof leaderboard")).text).toMatch(/1\. +Ann/);
});

test.for([
  ["arrived", true, ["Bob", "Ann", "Bob"]],
  ["did not arrive", false, ["Bob", "Ann"]],
] as const)("a follow-up that failed but %s is not posted again", async ([, after, pings]) => {
  const { discord, channel, bot, ann, bob, start } = await openPlace("server");
  await start();
  await keepTurn(ann);
  discord.fail("followUp", 502, { after });
  await bot.skipTime(120 * SECOND);
  await channel.waitFor(ON_A_BREAK);
  await expectStillAfter(10 * MINUTE, channel);
  expect([onTurn(channel), channel.pings]).toEqual(["Bob", pings]);

  expect((await bob.press("2 Spin")).text).toContain("Bob spun");
  await discord.quiet();
  expect(channel.pings).toEqual(pings);
  expect(liveBoards(channel)).toHaveLength(1);
});

test("a board that arrived just before a crash is not posted again", async () => {
  const { discord, channel, bot, ann, start } = await openPlace("server");
  await start();
  await keepTurn(ann);
  const lost = discord.fail("followUp", "hang", { after: true });
  await bot.skipTime(120 * SECOND);
  await until(() => lost.hits);
  await restartAndWait(bot, channel);

  expect((await ann.press("2 Spin")).text).toContain("Wait for Bob");
  await discord.quiet(500);
  expect(boardsThatPing(channel)).toHaveLength(2);
});

test("a last board that a crash kept back comes with the next press, and only once", async () => {
  const { discord, channel, bot, ann, bob, start, answer } = await openPlace("group");
  await start({ rounds: 1 });
  const stale = channel.board;
  const modal = await ann.press("1 Solve");
  const lost = discord.fail("callback", "hang");
  const solving = modal.submit(answer());
  await until(() => lost.hits);
  await restartAndWait(bot, channel);
  await solving;
  const results = () => channel.messages.filter(({ labels }) => labels.includes("Rematch"));
  expect(results()).toEqual([]);

  for (const member of [bob, ann]) {
    expect((await member.press("2 Spin", stale)).text).toContain("That game is over");
    await discord.quiet(500);
    expect(results()).toHaveLength(1);
  }
});

test("a friend with no commands can drop out off turn, and anyone can stop a stuck game", async () => {
  const { channel, ann, bob, start } = await openPlace("group");
  await start();
  expect((await bob.press("0 Quit")).message?.labels).toEqual(["Just leave", "Go back"]);
  await bob.press("Just leave");
  expect(channel.board?.labels).toEqual(["Rematch"]);

  await start();
  await channel.member("Cat", { hasApp: true }).command("wof stop");
  expect(channel.board?.labels).not.toContain("2 Spin");
  await expect(ann.command("wof-admin list")).rejects.toThrow("hidden from Ann");
});

test.for(["2 Spin", "3 Buy vowel"])(
  "a friend with no commands can drop out after the mover presses %s and walks away",
  async (move) => {
    const { channel, ann, bob, start } = await openPlace("group");
    await start();
    await keepTurn(ann);
    await ann.press(move);
    await expectStillAfter(DAY, channel);
    const letter = move === "2 Spin" ? "B" : "A";
    expect((await channel.member("Cat").press(letter)).message?.labels).toEqual([]);
    const refusal = await bob.press(letter);
    expect(refusal).toMatchObject({ private: true, text: expect.stringContaining("Wait for Ann") });
    await bob.press("0 Quit", refusal.message);
    await bob.press("Just leave");
    await until(() => channel.board?.labels.includes("Rematch"));
    expect(liveBoards(channel)).toHaveLength(1);
  },
);

test.for(["crowd", "show"])("in a group, anyone can pause the clock of %s", async (mode) => {
  const { channel, ann, bob } = await openPlace("group");
  await ann.command("wof start", mode === "show" ? { mode, player2: bob, seats: 2 } : { mode });
  await bob.press("Pause");
  expect(channel.board?.text).toContain("Press Resume when");
  await expectStillAfter(5 * MINUTE, channel);
  await bob.press("Resume");
  expect(channel.board?.labels).toContain("Pause");
});

test("in a DM a lone player's turn waits, with no clock to pause, however fresh the token", async () => {
  const { channel, ann } = await openPlace("botDm");
  await ann.command("wof start", { computers: 2 });
  expect(channel.board?.labels).not.toContain("Pause");
  await expectStillAfter(10 * MINUTE, channel);
  await ann.press("Picture");
  await expectStillAfter(10 * MINUTE, channel);
  expect((await ann.press("2 Spin")).text).toContain("Ann spun");
});

test.for(["UseExternalApps", "SendMessages"] as const)(
  "without %s, a member is told that replies are private, and offered the games for one",
  async (permission) => {
    const { channel } = await openPlace("server");
    const cat = channel.member("Cat", { hasApp: true, denied: [permission] });
    expect((await cat.command("wof start")).text).toMatch(/only to you.*\/wof play/);
    const menu = await cat.command("wof play");
    expect(menu.text).toContain("games for one");
    expect(menu.message?.labels).toEqual(["Daily puzzle", "Play alone", "How to play"]);
    await cat.press("Play alone");
    expect((await cat.press("2 Spin")).text).toContain("Cat spun");
    expect(channel.messages.every((it) => it.private)).toBe(true);
  },
);

test("such a member can still play in another's game, whose board stays public", async () => {
  const { channel, bot, ann } = await openPlace("server", ["LOSE_TURN"]);
  const cat = channel.member("Cat", { denied: ["UseExternalApps"] });
  await ann.command("wof start", { seats: 2 });
  await cat.press("Join");
  await ann.press("2 Spin");
  await cat.press("2 Spin");
  expect(channel.pings).toEqual(["Ann", "Cat", "Ann"]);

  await ann.press("2 Spin");
  await restartAndWait(bot, channel);
  await cat.press("2 Spin");
  expect([onTurn(channel), channel.board?.text]).toEqual([
    "Ann",
    expect.stringContaining(ON_A_BREAK),
  ]);
  expect(liveBoards(channel)).toHaveLength(1);
  expect(channel.messages.filter((it) => it.private)).toEqual([]);
});

test("the DM with the bot offers no game that needs other people", async () => {
  const { channel, bob } = await openPlace("botDm");
  const { message } = await bob.command("wof play");
  expect(message?.labels).toEqual([
    "Daily puzzle",
    "Play alone",
    "Play the computer",
    "How to play",
  ]);
  await bob.press("Play the computer");
  expect((await bob.press("2 Spin")).text).toContain("Bob spun");
  expect(byBotToken(channel)).toEqual([]);
});
