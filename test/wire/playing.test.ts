import { expect, test } from "vitest";
import { LIMITS } from "../../src/packs/limits.ts";
import { file, until } from "../stand-in/index.ts";
import { moneyOf, onTurn, openRoom, puzzleFile, wheelFile } from "./room.ts";
import { liveBoards } from "./watching.ts";

test("a kept turn is one request, and a passed one pings the next player alone", async () => {
  const { discord, channel, ann, bob, cat, admin, startClassic } = await openRoom({
    puzzles: { THING: "TEAPOT LID" },
  });
  expect((await startClassic()).pings).toEqual(["Bob", "Cat", "Ann"]);
  const first = channel.board;
  for (const label of ["2 Spin", "T", "3 Buy vowel", "Back", "3 Buy vowel", "E", "2 Spin"]) {
    const reply = await ann.press(label);
    expect(reply).toMatchObject({ type: 7, requests: [{ route: "callback" }], pings: [] });
  }
  expect(channel.messages.filter((message) => !message.private)).toHaveLength(1);

  const picker = channel.board;
  const sentBefore = discord.requests.length;
  await ann.pick("X");
  expect(discord.requests.slice(sentBefore).map(({ route }) => route)).toEqual([
    "callback",
    "editReply",
  ]);
  expect(channel.board).toMatchObject({ pings: ["Bob"], edits: 0 });
  expect(channel.board?.text).toMatch(
    /^Ann called \*\*X\*\*.*\n```\n[^`]+\n```\n<@\d+>, your move/,
  );
  expect(first?.current?.labels).toEqual([]);

  const current = channel.board;
  const refused = [
    [await ann.pick("P", picker), "moved on"],
    [await bob.press("2 Spin", first), "moved on"],
    [await cat.press("2 Spin"), "Wait for Bob"],
    [await cat.press("1 Solve"), "Wait for Bob"],
    [await cat.press("0 Quit"), "Leave this game?"],
    [await admin.press("2 Spin"), "not in this game"],
  ] as const;
  for (const [reply, words] of refused) {
    expect(reply).toMatchObject({ type: 4, private: true, text: expect.stringContaining(words) });
  }
  expect(channel.board).toBe(current);

  for (const label of ["2 Spin", "P"]) {
    const taps = await Promise.all([bob.press(label), bob.press(label)]);
    expect(taps.map((tap) => tap.private).sort()).toEqual([false, true]);
  }
  expect([onTurn(channel), moneyOf(channel, bob)]).toEqual(["Bob", ["$500", "$0"]]);

  // A typed move has no board to update, so the old one loses its controls afterwards.
  expect(await bob.command("spin")).toMatchObject({ type: 4, pings: [] });
  await admin.command("wof board");
  await until(() => liveBoards(channel).length === 1);
  expect(channel.board?.labels).toContain("S");
  expect(channel.pings).toEqual(["Bob", "Cat", "Ann", "Bob"]);
});

test("names, categories, phrases and file names stay text", async () => {
  const { channel, admin, bob } = await openRoom({ puzzles: null });
  const hostile = `\`\`\` @everyone **b** ${bob.mention}`;
  const loaded = await admin.command("wof-admin load", {
    puzzles: puzzleFile({ [hostile]: `${hostile} TOT` }, "``` @here **x**.txt"),
  });
  const refused = await admin.command("wof-admin load", { wheel: file(`${hostile}.txt`, hostile) });
  expect([loaded.text, refused.text]).toEqual([
    expect.stringContaining("Loaded!"),
    expect.stringContaining("was not loaded"),
  ]);
  await admin.command("wof-admin list");
  await admin.command("wof-admin export");
  await admin.command("wof-admin use", { puzzles: hostile.repeat(100) });

  const [first, twin, third] = channel.members("``` @everyone", "``` @everyone", bob.mention);
  await first.command("wof start", { player2: twin });
  await third.press("Join");
  expect(channel.board?.block).toMatch(/> ˋˋˋ @eve… 1 .*\n {2}ˋˋˋ @eve… 2 /);
  await first.command("solve", { answer: "@here **my guess**" });
  await third.command("spin");
  await twin.command("quit");

  expect(channel.messages.flatMap(({ pingedIds }) => pingedIds)).toEqual([
    twin.id,
    first.id,
    twin.id,
  ]);
  for (const { text } of channel.messages) {
    const parts = text.split("```");
    expect([1, 3]).toContain(parts.length);
    expect(`${parts[0]}${parts[2]}`).not.toMatch(/@everyone|@here|\*\*[bx]\*\*|my guess/i);
    expect(`${parts[0]}${parts[2]}`).not.toContain(bob.mention);
  }
});

test("the largest legal game is played to its end", async () => {
  const amounts = Array.from({ length: LIMITS.wedges }, (_, at) => LIMITS.amount - (at % 50));
  const phrase = `${"T𝄞".repeat(49)}TS`;
  const puzzles = { ["𝄞".repeat(LIMITS.categoryLength)]: phrase };
  const { channel } = await openRoom({ puzzles, wheel: amounts });
  const name = (seat: number) => `${"𝄞*".repeat(15)}@${seat}`;
  const starter = channel.member(name(0));
  await starter.command("wof start", { seats: 8 });
  for (let seat = 1; seat < 8; seat++) await channel.member(name(seat)).press("Join");
  await starter.press("2 Spin");
  await starter.pick("T");
  await (await starter.press("1 Solve")).submit(phrase);
  await starter.press("Play again");
  expect(channel.board?.text).toMatch(/^No more puzzles exist.*\$999,951x20.*wins with/ms);
});

test("slow work is deferred, and an unexpected error is apologised for", async () => {
  const { discord, bot, admin } = await openRoom();
  const callbacks = () => discord.requestsTo("callback").length;
  const before = callbacks();
  const finishAfter = until(() => callbacks() > before);
  const wheel = file("slow.txt", wheelFile([700]).data, { finishAfter });
  const slow = await admin.command("wof-admin load", { wheel });
  expect(slow).toMatchObject({ deferred: true, private: true });
  expect(slow.text).toContain("Loaded!");

  for (const route of ["followUp", "callback"] as const) {
    discord.fail(route, 413, { code: 40005 });
    const failed = await admin.command("wof-admin export", { puzzles: "test", wheel: "test" });
    await until(
      () => failed.text.includes("Sorry"),
      () => `No apology after a ${route}.`,
    );
    expect(failed.private).toBe(true);
    await bot.waitForOutput(/"code":40005.*An interaction failed/);
    expect(bot.output).not.toContain(failed.token);
  }
  expect(bot.output).not.toContain(discord.token);
});
