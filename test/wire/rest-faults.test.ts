import { expect, it } from "vitest";
import { MINUTE, SECOND } from "../../src/support/time.ts";
import { type Channel, until } from "../stand-in/index.ts";
import { onTurn, openRoom } from "./room.ts";
import { blanksOn } from "./show-room.ts";
import { databaseOf, liveBoards, miss } from "./watching.ts";

/** These tests cause their own 429s. */
const standIn = { rateLimits: false };

it("gets the board to the channel when the reply to a saved move fails", async () => {
  const { discord, server, ann, bob } = await openRoom({ standIn });
  const faults = [
    [500, { times: 4 }],
    ["reset", { times: 4 }],
    ["hang", {}],
    [404, { code: 10062 }],
    [401, { code: 50027 }],
    [429, { ms: 200 }],
    [502, { after: true }],
    ["reset", { after: true }],
  ] as const;
  const playThrough = async ([kind, options]: (typeof faults)[number]) => {
    const channel = server.addChannel();
    const failNextReply = () =>
      discord.fail((it) => it.route === "callback" && it.channelId === channel.id, kind, options);
    await ann.in(channel).command("wof start", { player2: bob, seats: 2 });
    await ann.in(channel).press("2 Spin");

    const fault = failNextReply();
    await ann.in(channel).pick("X");
    await until(() => onTurn(channel) === "Bob");
    await until(() => liveBoards(channel).length === 1);
    expect(fault.spent).toBe(true);
    expect(channel.pings, `${kind}`).toEqual(["Bob", "Ann", "Bob"]);
    expect((await bob.in(channel).press("2 Spin")).text).toContain("spun");
  };
  await Promise.all(faults.map(playThrough));
});

it("posts a board once, through 5xx, resets and a 429, long after every token expired", async () => {
  const { discord, channel, bot, ann, bob, cat, startClassic } = await openRoom({
    standIn,
    settings: { turn_seconds: 3600 },
  });
  await startClassic();
  await miss(ann, "X");
  await miss(bob, "Q");
  await miss(cat, "J");
  for (const [next, kind, options] of [
    ["Bob", 503, { times: 4 }],
    ["Cat", "reset", { times: 4, after: true }],
    ["Ann", 429, { ms: 300 }],
  ] as const) {
    // Someone has to move, since a game ends when everyone in turn runs out of time.
    if (next === "Ann") await cat.press("2 Spin");
    const pinged = channel.pings.length;
    const fault = discord.fail("send", kind, options);
    await bot.skipTime(60 * MINUTE);
    await until(() => onTurn(channel) === next && liveBoards(channel).length === 1);
    expect(fault.spent).toBe(true);
    expect(channel.pings.slice(pinged)).toEqual([next]);
  }
  expect(discord.refusals).toEqual([]);
});

it("does not keep a member waiting behind a post that Discord is holding up", async () => {
  const { discord, channel, bot, ann, bob, startClassic } = await openRoom({ standIn });
  await startClassic();
  await ann.press("2 Spin");
  const limit = discord.fail(["followUp", "send"], 429, { ms: 10 * MINUTE, times: 2 });
  await bot.skipTime(120 * SECOND);
  await until(() => limit.hits);

  expect((await bob.command("spin")).text).toContain("spun");
  expect((await bob.pick("T")).text).toContain("called");
  expect(onTurn(channel)).toBe("Bob");
});

it("gets a deferred move's board to the channel when its token has expired", async () => {
  const { discord, channel, ann, startClassic } = await openRoom({ standIn });
  await startClassic();
  // The second reply waits for the first, for long enough to be deferred.
  discord.fail("callback", "delay", { after: true, ms: 3000 });
  const expiry = discord.fail(["followUp", "deleteReply"], 401, { code: 50027, times: 10 });
  const [, leaving] = await Promise.all([ann.command("wof board"), ann.command("wof leave")]);
  expect(leaving.deferred).toBe(true);
  await until(() => onTurn(channel) === "Bob" && liveBoards(channel).length === 1);
  expect(channel.board?.pings).toEqual(["Bob"]);
  expect(expiry.hits).toBe(1);
});

it("survives a deleted board and an archived or locked thread", async () => {
  const { discord, channel, bot, ann, bob } = await openRoom({ standIn });
  const [archived, locked] = [channel.addThread(), channel.addThread()];
  const places = [channel, archived, locked];
  await Promise.all(
    places.map((place) =>
      ann.in(place).command("wof start", { mode: "show", player2: bob, seats: 2 }),
    ),
  );
  const lastSeen = archived.board?.id;
  channel.deleteMessage(channel.board);
  archived.archive();
  locked.archive({ locked: true });

  // A toss-up turns a letter every two seconds, by editing its board.
  await bot.skipTime(6 * SECOND);
  await until(() => liveBoards(channel).length === 1 && archived.board?.id !== lastSeen);
  const refusedIn = ({ id }: Channel) =>
    discord.refusals.filter(({ channelId }) => channelId === id).map(({ code }) => code);
  await until(() => refusedIn(locked).length === 3);
  await bot.skipTime(2 * SECOND);
  await discord.quiet(250);
  expect(places.map(refusedIn)).toEqual([[10008], [50083], [50083, 160005, 160005]]);

  locked.reopen();
  expect((await ann.in(locked).command("wof board")).message?.labels).not.toEqual([]);
});

it("names missing permissions at the start, and starts nothing", async () => {
  const { channel, ann } = await openRoom({ puzzles: null, wheel: null });
  channel.denyBot("ViewChannel", "SendMessages");
  const refused = await ann.command("wof start");
  expect(refused.private).toBe(true);
  expect(refused.text).toMatch(/View Channel.*Send Messages/);
  expect((await ann.command("wof board")).text).toContain("no game");

  const thread = channel.addThread();
  channel.allowBot("ViewChannel", "SendMessages");
  channel.denyBot("SendMessagesInThreads");
  expect((await ann.in(thread).command("wof start")).text).toContain("Send Messages in Threads");
  expect((await ann.command("wof start")).private).toBe(false);
});

it("holds a toss-up while it is refused, and goes on once a member is heard from", async () => {
  const { discord, channel, bot, ann, startClassic } = await openRoom({ standIn });
  await startClassic({ mode: "show" });
  channel.denyBot("ViewChannel");
  // Past the life of the token, which could otherwise go on editing.
  await bot.skipTime(15 * MINUTE);
  await until(() => discord.refusals.length > 0);
  await bot.skipTime(2 * SECOND);
  await discord.quiet(250);
  expect(discord.refusals.map(({ status }) => status)).toEqual([403]);

  const hidden = blanksOn(channel.board);
  expect(blanksOn((await ann.command("wof board")).message)).toBe(hidden - 1);
  await bot.skipTime(2 * SECOND);
  await until(() => blanksOn(channel.board) < hidden - 1);
});

it("sends a computer's moves by the newest token while it lives, and then by the bot's", async () => {
  const { discord, channel, bot, ann } = await openRoom({ standIn, wheel: ["LOSE_TURN"] });
  await ann.command("wof start", { computers: 7 });
  const { token } = await ann.command("spin");
  const byBot = () => discord.requestsTo(["send", "edit"]).length;
  await until(() => discord.requestsTo("editReply").length >= 2, undefined, 40_000);
  expect(byBot()).toBe(0);

  const byToken = discord.requestsTo(["editReply", "followUp"]).length;
  await bot.skipTime(15 * MINUTE);
  await until(() => byBot() > 0);
  expect(discord.requestsTo(["editReply", "followUp"]).length).toBeLessThanOrEqual(byToken + 1);
  expect(channel.board?.text).toContain("(CPU)");
  expect(bot.output + JSON.stringify(databaseOf(bot).records())).not.toContain(token);
});
