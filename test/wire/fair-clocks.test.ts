import { expect, it } from "vitest";
import { MINUTE, SECOND } from "../../src/support/time.ts";
import { type Channel, until } from "../stand-in/index.ts";
import { onTurn, openRoom } from "./room.ts";
import { expectStillAfter, liveBoards, miss, restartAndWait, secondsLeft } from "./watching.ts";

// A person's clock runs only while they have been shown their turn and the bot can hear them.

const EVERY_ROUTE = ["callback", "followUp", "editReply", "send", "edit"] as const;
const FOR_EVER = Number.MAX_SAFE_INTEGER;
const standIn = { rateLimits: false };

const transcriptOf = (channel: Channel) =>
  channel.messages.flatMap((message) => (message.private ? [] : [message.text])).join("\n");

/** Lets time pass in steps, in each of which a running clock would ring. */
async function pass(minutes: number, { discord }: Channel) {
  for (let step = 0; step < minutes * 2; step++) {
    await discord.skipTime(MINUTE / 2);
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
}

it.for([
  [503, {}],
  ["hang", {}],
  [429, { ms: 500 }],
] as const)("times nobody out while every reply and post meets a %s", async ([kind, options]) => {
  const room = await openRoom({ standIn, settings: { turn_seconds: 20 } });
  const { discord, channel, bot, ann, bob, cat, startClassic } = room;
  await startClassic();
  await ann.press("2 Spin");
  const fault = discord.fail([...EVERY_ROUTE], kind, { ...options, times: FOR_EVER });
  const lost = ann.pick("X");
  await until(() => fault.hits);
  await pass(3, channel);
  discord.clearFaults();
  await lost;

  await expect
    .poll(() => discord.skipTime(SECOND).then(() => onTurn(channel)), {
      timeout: 60_000,
      interval: 500,
    })
    .toBe("Bob");
  expect(channel.pings.at(-1)).toBe("Bob");
  expect(transcriptOf(channel)).not.toContain("ran out of time");
  expect((await bob.press("2 Spin")).text).toContain("spun");
  await bot.skipTime(20 * SECOND);
  await channel.waitFor(/Bob\W* ran out of time/);
  expect((await cat.command("wof leaderboard")).text).toContain("Nobody is ranked");
});

it("shows a turn that fell while it could not send messages, and only then times it", async () => {
  const room = await openRoom({ standIn, settings: { turn_seconds: 3600 } });
  const { discord, channel, bot, ann, startClassic } = room;
  await startClassic();
  await ann.press("2 Spin");
  channel.denyBot("SendMessages");
  await bot.skipTime(60 * MINUTE);
  await until(() => discord.refusals.length > 0);
  for (let hour = 0; hour < 3; hour++) {
    await bot.skipTime(60 * MINUTE);
    await discord.quiet(250);
  }
  // Discord bans a bot that is refused too often.
  expect(discord.refusals.length).toBeLessThanOrEqual(4);

  channel.allowBot("SendMessages");
  await bot.skipTime(5 * MINUTE);
  await until(() => onTurn(channel) === "Bob" && liveBoards(channel).length === 1);
  expect(secondsLeft(channel)).toBeCloseTo(3600, -1.5);
  expect(transcriptOf(channel)).not.toContain("left the game");
});

it("stops a player's clock when Discord will not open their Solve box", async () => {
  const room = await openRoom({ standIn, settings: { turn_seconds: 20 } });
  const { discord, channel, ann, startClassic } = room;
  await startClassic();
  discord.fail([...EVERY_ROUTE], 503, { times: FOR_EVER });
  await ann.press("1 Solve");
  await pass(2, channel);
  discord.clearFaults();
  await discord.skipTime(15 * SECOND);
  await until(() => (secondsLeft(channel) ?? 0) > 0);
  expect(onTurn(channel)).toBe("Ann");
});

it("shows the new deadline after a restart, on the same board", async () => {
  const { channel, bot, ann, startClassic } = await openRoom();
  await startClassic();
  await ann.press("2 Spin");
  const { length } = channel.messages;
  await bot.kill();
  await bot.skipTime(10 * MINUTE);
  await restartAndWait(bot, channel);
  expect(secondsLeft(channel)).toBeCloseTo(120, -1.5);
  expect(channel.board?.text).toContain("Ann spun");
  expect(channel.messages).toHaveLength(length);
  await expectStillAfter(90 * SECOND, channel);
});

it("shows a move that kept the turn, saved just before a kill, with nobody asking", async () => {
  const { discord, channel, bot, ann, startClassic } = await openRoom();
  await startClassic();
  const hang = discord.fail("callback", "hang");
  const lost = ann.press("2 Spin");
  await until(() => hang.hits);
  await bot.restart();
  await lost;
  await channel.waitFor(/Ann spun.*call a consonant/s);
  expect(liveBoards(channel)).toHaveLength(1);
});

it("answers a Solve box whose board was deleted while it was open", async () => {
  const { channel, ann, startClassic, answer } = await openRoom();
  await startClassic();
  const phrase = answer();
  const box = await ann.press("1 Solve");
  channel.deleteMessage(channel.board);
  const reply = await box.submit(phrase);
  expect(reply.answered).toBe(true);
  expect(reply.text).toContain("Ann solved it");
});

it("shows every turn and the winner through a five-minute outage and a kill on the last move", async () => {
  const { discord, channel, bot, ann, bob, cat, startClassic, answer } = await openRoom({
    standIn,
  });
  await startClassic({ rounds: 1 });
  const phrase = answer();
  await miss(ann, "X");
  await bob.press("2 Spin");

  const outage = discord.fail([...EVERY_ROUTE], 503, { times: FOR_EVER });
  await bob.pick("Q");
  await pass(5, channel);
  outage.clear();
  await pass(1, channel);
  await until(() => onTurn(channel) === "Cat");
  await cat.press("2 Spin");
  await cat.pick("T");

  const box = await cat.press("1 Solve");
  const hang = discord.fail("callback", "hang");
  const lost = box.submit(phrase);
  await until(() => hang.hits);
  await bot.restart();
  await lost;
  await channel.waitFor("Cat wins");

  expect(transcriptOf(channel)).toMatch(
    /Ann spun.*Ann called \*\*X.*Bob spun.*Bob called \*\*Q.*Cat solved it.*The answer was.*Cat wins/s,
  );
  expect(transcriptOf(channel)).not.toContain("ran out of time");
  expect(channel.pings).toEqual(["Bob", "Cat", "Ann", "Bob", "Cat"]);
  expect(channel.messages.flatMap(({ labels }) => labels)).toEqual(["Rematch"]);
  expect((await cat.command("wof stats")).text).toMatch(/Games +1\nWins +1/);
});
