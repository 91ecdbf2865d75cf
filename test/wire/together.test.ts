import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/support/time.ts";
import { openRoom } from "./room.ts";

async function openTogether() {
  const room = await openRoom();
  await room.ann.command("wof start", { mode: "together", wheel: "test" });
  return room;
}

test("members spin at once, pick in private, and wait for someone else to move", async () => {
  const { channel, bot, ann, bob } = await openTogether();
  const board = channel.board;
  const [annsPicker, bobsPicker] = [await ann.press("2 Spin"), await bob.press("2 Spin")];
  expect([annsPicker.private, bobsPicker.private]).toEqual([true, true]);
  expect(annsPicker.text).toMatch(/_ _.*You spun \*\*\$500\*\*/s);
  expect(channel.board?.text).toBe(board?.text);

  await bot.restart();
  expect((await bob.command("spin")).text).toBe(bobsPicker.text);
  expect((await ann.pick("T", annsPicker.message)).text).toContain("on the board");
  expect(channel.board?.text).toMatch(/Ann called \*\*T\*\*/);
  expect((await ann.command("spin")).text).toContain("once someone else has played");
  expect((await bob.pick("T", bobsPicker.message)).text).toContain("had that letter");
  await bob.command("letter", { letter: "e" });
  expect((await ann.command("spin")).text).toContain("You spun");

  await ann.command("letter", { letter: "q" });
  await sleep(10 * MINUTE);
  expect((await ann.command("spin")).text).toContain("You spun");
  expect(channel.pings).toEqual([]);
});

test("a solve deals the next puzzle at once, and counts if two people took part", async () => {
  const { channel, ann, bob, cat, answer } = await openTogether();
  const standings = async () =>
    (await cat.command("wof leaderboard", { mode: "together" })).text.replace(/\s+/g, " ");
  await ann.command("solve", { answer: answer() });
  expect(await standings()).not.toContain("Ann");

  const second = answer();
  await ann.command("spin");
  await ann.command("letter", { letter: "t" });
  const wrong = await bob.command("solve", { answer: "no idea" });
  expect([wrong.private, wrong.text]).toEqual([true, expect.stringContaining("2 tries left")]);
  await bob.command("solve", { answer: second });
  expect(channel.board?.text).toContain(second);
  expect(answer()).not.toBe(second);
  expect(await standings()).toMatch(/Bob 1 \$[\d,]+ 1 .*Ann 0 \$[\d,]+ 1/);
});

test("its starter can stop it, and other members cannot", async () => {
  const { channel, ann, bob } = await openTogether();
  expect((await bob.command("wof start")).text).toContain("anyone may play");
  expect((await bob.command("wof stop")).private).toBe(true);
  expect((await bob.press("0 Quit")).text).toContain("Only whoever started");
  await ann.command("wof stop");
  expect(channel.board?.labels).toEqual(["Rematch"]);
});

test.each(["wof stop", "quit"])("its starter can use /%s after leaving", async (command) => {
  const { channel, ann } = await openTogether();
  await ann.command("spin");
  await ann.command("wof leave");
  await ann.command(command);
  expect(channel.board?.labels).toEqual(["Rematch"]);
});

test("a starter who was kicked can stop it only as a moderator", async () => {
  const { channel, admin, ann } = await openTogether();
  await admin.command("wof kick", { member: ann });
  expect((await ann.command("wof stop")).private).toBe(true);
  await admin.command("wof stop");

  const moderator = channel.member("Dee", { permissions: ["ManageMessages"] });
  await moderator.command("wof start", { mode: "together" });
  await admin.command("wof kick", { member: moderator });
  expect(channel.board?.labels).toContain("2 Spin");
  await moderator.command("wof stop");
  expect(channel.board?.labels).toEqual(["Rematch"]);
});

test("it ends after 7 days without a move", async () => {
  const { channel, bot, ann } = await openTogether();
  const wait = async (days: number) => {
    await bot.skipTime(days * DAY);
    await sleep(2 * MINUTE);
  };
  await wait(6);
  await ann.command("solve", { answer: "no idea" });
  await wait(6);
  expect(channel.board?.labels).toContain("2 Spin");
  await wait(1.1);
  expect(channel.board?.labels).toEqual(["Rematch"]);
  expect(channel.pings).toEqual([]);
});
