import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/support/time.ts";
import { until } from "../stand-in/index.ts";
import { onTurn, openRoom, puzzleFile } from "./room.ts";

const NIGHT = { FIRST: "ZEBRA CROSSING", SECOND: "APPLE CRUMBLE", THIRD: "MIDNIGHT FEAST" };

test("a host prepares a pack the day before, gathers a Crowd, pauses it, and plays in order", async () => {
  const { channel, bot, admin, ann, bob } = await openRoom();
  const puzzles = puzzleFile(NIGHT, "friday.txt");
  await admin.command("wof-admin load", { puzzles, hidden: true });
  await bot.skipTime(DAY);
  await bot.restart();

  expect((await ann.command("wof host", { puzzles: "friday" })).private).toBe(true);
  const lobby = await admin.command("wof host", { mode: "crowd", puzzles: "friday", pace: "fast" });
  expect(lobby.text).toMatch(/3 puzzles by Admin.*when Admin presses Begin/s);
  expect(lobby.text).not.toMatch(/friday|FIRST/i);
  await ann.press("Join");
  expect((await bob.press("Begin")).private).toBe(true);
  await sleep(5 * MINUTE);
  expect((await admin.press("Begin")).text).toMatch(
    /about to start!\n\*\*Wheel.*Ready\*\* \(1\): Ann.*starts <t/s,
  );
  expect([channel.pings, channel.board]).toEqual([["Ann"], undefined]);
  await sleep(15_000);

  expect((await ann.press("Pause")).text).toContain("Only the host or a moderator");
  await admin.press("Pause");
  const paused = channel.board;
  expect(paused?.labels).toEqual(["Resume"]);
  await sleep(5 * MINUTE);
  await bot.restart();
  expect((await bob.command("solve", { answer: NIGHT.FIRST })).text).toContain("is paused");
  expect(channel.board?.block).toBe(paused?.block);
  await admin.press("Resume");

  for (const [hint, answer] of Object.entries(NIGHT)) {
    await until(() => channel.board?.block?.includes(`HINT: ${hint}`));
    await ann.command("solve", { answer });
    await bob.command("solve", { answer });
    await sleep(15_000);
  }
  expect(channel.board?.text).toMatch(/🥇 \*\*Ann.*🥈 \*\*Bob.*Crowd leaderboard: Ann \*\*#1/s);
  expect(channel.board?.text).toContain("Hosted by Admin");
});

test("a moderator's pause stops the turn clock of any game", async () => {
  const { channel, admin, startClassic } = await openRoom();
  await startClassic();
  await admin.command("wof pause");
  await sleep(10 * MINUTE);
  expect(channel.board?.text).toContain("Paused");
  await admin.command("wof resume");
  expect([onTurn(channel), channel.pings.at(-1)]).toEqual(["Ann", "Ann"]);
  expect((await admin.command("wof resume")).private).toBe(true);
  await sleep(2.2 * MINUTE);
  expect(onTurn(channel)).toBe("Bob");
});

test("a host types bare phrases in a language of their own", async () => {
  const { channel, ann, bob } = await openRoom();
  await (await ann.command("wof host", { mode: "solo", language: "es" })).submit("piña colada");
  await bob.press("Join");
  expect(channel.board?.block).toContain("Ñ");
  await bob.command("solve", { answer: "Piña colada" });
  expect(channel.board?.text).toContain("PIÑA COLADA");
});
