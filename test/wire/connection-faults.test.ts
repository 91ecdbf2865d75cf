import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../src/support/time.ts";
import { until } from "../stand-in/index.ts";
import { onTurn, openRoom } from "./room.ts";
import { expectStillAfter, liveBoards, restartAndWait, secondsLeft } from "./watching.ts";

test("a ban pauses all requests and clocks, and no dead token is used when it ends", async () => {
  const { discord, channel, bot, ann, startClassic } = await openRoom({
    settings: { turn_seconds: 20 },
  });
  await startClassic();
  const ban = discord.fail(() => true, 429, { ms: 0, share: 1 });
  const spin = await ann.press("2 Spin");
  await discord.passTime(MINUTE);
  expect(ban.hits).toBeLessThanOrEqual(5);
  expect(bot.output).toContain("banned this address");

  ban.clear();
  await channel.waitFor("call a consonant", 2 * MINUTE);
  expect(onTurn(channel)).toBe("Ann");
  expect(discord.requestsTo(({ path }) => path.includes(spin.token))).toHaveLength(1);
  expect(discord.refusals).toEqual([]);
});

test.for([
  ["a long 429", 429, { ms: 9 * SECOND }],
  ["a 5xx that took effect", 502, { after: true }],
  ["a reset that took effect", "reset", { after: true }],
] as const)("%s on the board that passes the turn doubles nothing", async ([, kind, options]) => {
  const { discord, channel, ann, bob, startClassic } = await openRoom();
  await startClassic();
  await ann.press("2 Spin");
  const faults = (["callback", "send"] as const).map((route) => discord.fail(route, kind, options));
  await ann.pick("X");
  await until(() => onTurn(channel) === "Bob", undefined, 20 * SECOND);
  expect(faults[0]?.hits).toBe(1);
  await bob.press("2 Spin");

  await discord.passTime(15 * SECOND);
  expect(channel.pings).toEqual(["Bob", "Cat", "Ann", "Bob"]);
  expect(liveBoards(channel)).toEqual([channel.board]);
  expect(channel.board?.text).toContain("Bob spun");
});

test("a post that was given up on is never sent after play has gone on", async () => {
  const { discord, channel, bot, bob, startClassic } = await openRoom();
  await startClassic();
  const limit = discord.fail("send", 429, { ms: 9 * SECOND });
  await bot.skipTime(120 * SECOND);
  await until(() => limit.hits);
  await bob.command("spin");

  await discord.passTime(15 * SECOND);
  expect(discord.requestsTo("send")).toHaveLength(1);
  expect(channel.pings).toEqual(["Bob", "Cat", "Ann", "Bob"]);
  expect(channel.board?.text).toContain("Bob spun");
});

test("an idle bot beats at Discord's interval", async () => {
  const { discord } = await openRoom({ puzzles: null, wheel: null });
  await discord.passTime(3 * 41_250);
  expect(discord.gateway.heartbeats).toBe(3);
});

test("after a restart, a board that is right needs no request, and its clock runs", async () => {
  const { discord, channel, bot, startClassic } = await openRoom();
  await startClassic();
  const sentBefore = channel.activity;
  await restartAndWait(bot, channel);
  await expectStillAfter(110 * SECOND, channel);
  expect(channel.activity).toBe(sentBefore);
  await discord.skipTime(10 * SECOND);
  await channel.waitFor("Ann ran out of time");
});

test("after a long stop, clocks do not wait for their countdowns to be corrected", async () => {
  const { discord, server, bot, ann, bob } = await openRoom();
  const channels = Array.from({ length: 40 }, () => server.addChannel());
  await Promise.all(
    channels.map((it) => ann.in(it).command("wof start", { player2: bob, seats: 2 })),
  );
  await bot.kill();
  await bot.skipTime(60 * MINUTE);
  await bot.restart();
  await until(() => discord.requestsTo("edit").length > 0);
  expect(channels.filter((it) => (secondsLeft(it) ?? 0) < 0).length).toBeGreaterThan(20);

  await bot.skipTime(120 * SECOND);
  await until(() => channels.every((it) => it.board?.text.includes("Ann ran out of time")));
});
