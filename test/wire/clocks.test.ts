import { expect, it } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/support/time.ts";
import { onTurn, openRoom } from "./room.ts";
import { expectStillAfter, miss, secondsLeft } from "./watching.ts";

it("shows the turn clock, and restarts it for a move but not for a refusal", async () => {
  const { channel, bot, ann, bob, startClassic } = await openRoom({
    settings: { turn_seconds: 300 },
  });
  await startClassic();
  expect(secondsLeft(channel)).toBeCloseTo(300, -1.5);

  await expectStillAfter(280 * SECOND, channel);
  await ann.press("2 Spin");
  expect(secondsLeft(channel)).toBeCloseTo(300, -1.5);
  // The first deadline passes here, just after her move.
  await expectStillAfter(280 * SECOND, channel);

  expect((await ann.command("spin")).private).toBe(true);
  expect((await bob.command("spin")).private).toBe(true);
  await ann.command("wof board");
  expect(secondsLeft(channel)).toBeLessThan(21);
  await bot.skipTime(20 * SECOND);
  await channel.waitFor(/Ann\W* ran out of time\./);
  expect(onTurn(channel)).toBe("Bob");
  expect(channel.board?.pings).toEqual(["Bob"]);
});

it("unseats a player who misses two turns running, or one before ever moving", async () => {
  const { channel, bot, ann, bob, cat, startClassic } = await openRoom();
  const timeOut = async (next: string) => {
    await bot.skipTime(120 * SECOND);
    await expect.poll(() => onTurn(channel), { timeout: 10_000 }).toBe(next);
    return channel.board?.text;
  };
  await startClassic();
  await miss(ann, "X");
  await miss(bob, "Q");
  expect(await timeOut("Ann")).toMatch(/Cat\W* ran out of time and left/);
  expect((await cat.command("spin")).private).toBe(true);

  expect(await timeOut("Bob")).not.toContain("left");
  await miss(bob, "V");
  // After a move, her missed turns count from zero again.
  await miss(ann, "J");
  expect(await timeOut("Ann")).not.toContain("left");
  await ann.press("2 Spin");
  expect(await timeOut("Bob")).not.toContain("left");
  await bot.skipTime(120 * SECOND);
  const end = await channel.waitFor("aren't enough players");
  expect(end.text).toMatch(/Bob\W* ran out of time and left/);
  expect((await cat.command("wof start", { mode: "solo" })).private).toBe(false);
});

it("ends the game, with no more pings, once every player has timed out in turn", async () => {
  const { channel, bot, ann, bob, cat, startClassic } = await openRoom();
  await startClassic();
  await miss(ann, "X");
  await miss(bob, "Q");
  await miss(cat, "J");
  for (const next of ["Bob", "Cat"]) {
    await bot.skipTime(120 * SECOND);
    await expect.poll(() => onTurn(channel), { timeout: 10_000 }).toBe(next);
  }
  const { pings } = channel;
  await bot.skipTime(120 * SECOND);
  await channel.waitFor((message) => message.labels.includes("Rematch"));
  expect(channel.pings).toEqual(pings);
});

it("frees the channel from an idle host's lobby, and from a pause between rounds", async () => {
  const { channel, bot, ann, bob, cat, startClassic, answer } = await openRoom();
  await ann.command("wof start");
  await expectStillAfter(9.5 * MINUTE, channel);
  await bob.press("Join");
  await bot.skipTime(0.5 * MINUTE);
  await channel.waitFor("closed the lobby");

  await startClassic();
  await ann.command("solve", { answer: answer() });
  await expectStillAfter(9.5 * MINUTE, channel);
  await bot.skipTime(0.5 * MINUTE);
  await channel.waitFor((message) => message.labels.includes("Rematch"));
  await expect.poll(() => channel.messages.flatMap(({ labels }) => labels)).toEqual(["Rematch"]);
  expect((await cat.command("wof start")).private).toBe(false);
});

it("gives a lone player no turn clock, 15 idle minutes, or 2 if another wants to play", async () => {
  const { channel, bot, ann, bob } = await openRoom();
  await ann.command("wof start", { computers: 2 });
  expect(secondsLeft(channel)).toBeUndefined();
  await expectStillAfter(14.5 * MINUTE, channel);
  await ann.press("2 Spin");

  await expectStillAfter(1.5 * MINUTE, channel);
  const tooSoon = await bob.command("wof start", { mode: "solo" });
  expect(tooSoon.private).toBe(true);
  expect(tooSoon.text).toMatch(/start yours <t:\d+:R>/);
  await bot.skipTime(0.5 * MINUTE);
  expect((await ann.command("wof start")).text).toContain("You're in it");
  await bob.command("wof start", { mode: "solo" });
  await channel.waitFor("Someone started a new game here");
  expect(channel.board?.block).toContain("TOKENS");

  await expectStillAfter(14.5 * MINUTE, channel);
  await bot.skipTime(0.5 * MINUTE);
  await channel.waitFor(/Nobody has played for a while.*TOKENS/s);
  expect((await bob.command("spin")).text).toContain("no game");
});

it("ends a game after 7 idle days with the clock off, or 15 minutes once one person is left", async () => {
  const { server, channel, bot, ann, bob, cat, startClassic } = await openRoom({
    settings: { turn_seconds: 0 },
  });
  await startClassic();
  expect(secondsLeft(channel)).toBeUndefined();

  const other = server.addChannel();
  await ann.in(other).command("wof start", { player2: bob, computers: 1 });
  await bob.in(other).command("wof leave");
  await bot.skipTime(15 * MINUTE);
  await other.waitFor("Nobody has played for a while");

  await expectStillAfter(7 * DAY - 16 * MINUTE, channel);
  expect((await channel.member("Dan").command("wof start")).text).toContain("already has a game");
  await bot.skipTime(MINUTE);
  await channel.waitFor("Nobody has played for a while");
  expect((await cat.command("spin")).text).toContain("no game");
});
