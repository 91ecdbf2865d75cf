import { expect, it } from "vitest";
import { SECOND } from "../../src/support/time.ts";
import { moneyOf, onTurn, openRoom } from "./room.ts";
import { databaseOf, miss, secondsLeft } from "./watching.ts";

it("keeps the turn, the spin and the clock when someone else leaves", async () => {
  const { channel, bot, ann, bob, cat, startClassic } = await openRoom();
  await startClassic({ seats: 5, computers: 1 });
  await ann.press("Add computer");
  await miss(ann, "X");
  await bob.press("2 Spin");
  const picker = channel.board;
  await bot.skipTime(60 * SECOND);

  await ann.command("wof leave");
  await cat.command("wof board");
  expect(onTurn(channel)).toBe("Bob");
  expect(secondsLeft(channel)).toBeLessThan(61);
  // He was already reaching for the older board.
  await bob.pick("T", picker);
  expect(channel.board?.labels).toContain("2 Spin");
  expect(moneyOf(channel, bob)?.[0]).not.toBe("$0");

  // Cat is now the only person, so she needs no ping.
  expect((await bob.command("wof leave")).pings).toEqual([]);
  expect(onTurn(channel)).toBe("Cat");
  expect((await bob.command("wof leave")).private).toBe(true);
  expect((await cat.press("2 Spin")).text).toContain("spun");
  // Computers do not play on by themselves.
  expect((await cat.command("wof leave")).text).toContain("aren't enough players");
});

it("lets a player leave a lobby, a pause between rounds and a toss-up", async () => {
  const { channel, ann, bob, cat, startClassic, answer } = await openRoom();
  await ann.command("wof start", { player2: bob });
  expect((await ann.command("wof leave")).text).toMatch(/Bob\W* presses Begin/);
  expect((await bob.command("wof leave")).text).toContain("closed the lobby");

  await startClassic();
  await ann.command("solve", { answer: answer() });
  await ann.command("wof leave");
  await cat.press("Play again");
  expect(onTurn(channel)).toBe("Bob");
  expect((await cat.command("wof leave")).text).toContain("aren't enough players");

  await startClassic({ mode: "show" });
  await bob.press(/Buzz/);
  await ann.command("wof leave");
  expect(channel.board?.text).toContain(`${bob.mention}, what's the answer?`);
  expect((await bob.command("wof leave")).text).toContain("aren't enough players");
});

it("lets moderators, and nobody else, stop a game or a lobby", async () => {
  const { channel, ann, bob, admin, startClassic } = await openRoom();
  const moderator = channel.member("Mod", { permissions: ["ManageMessages"] });
  await startClassic();
  const board = channel.board;
  const refused = await bob.command("wof stop");
  expect(refused.private).toBe(true);
  expect(refused.text).toContain("Manage Messages");

  expect((await moderator.command("wof stop")).text).toContain("The game was stopped");
  expect((await ann.press("2 Spin", board)).text).toContain("That game is over");
  await bob.command("wof start");
  expect((await admin.command("wof stop")).text).toContain("The game was stopped");
  expect((await admin.command("wof stop")).text).toContain("no game");
  expect((await startClassic()).private).toBe(false);
});

it("forgets a member, in every record of that server and of no other", async () => {
  const { discord, channel, bot, ann, bob, startClassic, answer } = await openRoom();
  const elsewhere = discord.addServer().addChannel();
  await ann.in(elsewhere).command("wof start");
  await startClassic({ rounds: 1 });
  await miss(ann, "X");
  await bob.command("solve", { answer: answer() });
  await ann.command("wof daily");
  await ann.press("2 Spin");
  await startClassic();
  const database = databaseOf(bot);
  const traces = ({ server }: typeof channel) =>
    Object.entries(database.records()).filter(
      (record) => record[0].startsWith(server.id) && RegExp(`${ann.id}|"Ann"`).test(`${record}`),
    );
  expect(traces(channel).length).toBeGreaterThanOrEqual(3);

  await ann.command("wof forget");
  expect((await ann.press("Forget me")).private).toBe(true);
  expect(traces(channel)).toEqual([]);
  expect(traces(elsewhere)).toHaveLength(1);
  expect((await bob.press("2 Spin")).text).toContain("spun");
});
