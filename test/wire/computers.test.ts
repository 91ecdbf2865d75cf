import { expect, test } from "vitest";
import { until } from "../stand-in/index.ts";
import { onTurn, openRoom } from "./room.ts";

const PATIENCE_MS = 40_000;

/** No word fits it, and no consonant misses, so a computer's turn goes on and on. */
const EVERY_CONSONANT = { CODE: "QXZJK VWFBG PMHDC YLNRST" };

test("a computer's turn is one message, edited, and it resumes after a restart", async () => {
  const { discord, channel, bot, ann } = await openRoom({ puzzles: EVERY_CONSONANT });
  await ann.command("wof start", { seats: 2, computers: 1, level: "hard" });
  await ann.command("solve", { answer: "no idea" });
  const turn = channel.board;
  expect(turn).toMatchObject({ pings: [], labels: ["Join", "Picture"] });
  expect(turn?.text).toContain("Chip (CPU) is thinking");
  expect((await ann.command("spin")).text).toContain("Wait for Chip");

  await until(
    () => /spun.*\n.*called.*\n.*spun/.test(turn?.current?.text ?? ""),
    undefined,
    PATIENCE_MS,
  );
  await bot.kill();
  expect(channel.board?.id).toBe(turn?.id);
  expect(discord.requestsTo("send")).toEqual([]);

  // One more than were shown may have been saved, so the second is a move of the new process.
  const moves = () => turn?.current?.text.match(/^Chip \(CPU\) (called|spun)/gm)?.length ?? 0;
  const before = moves();
  await bot.restart();
  await until(() => moves() >= before + 2, undefined, PATIENCE_MS);
  expect(channel.board?.id).toBe(turn?.id);
  expect(channel.pings).toEqual([]);
});

test("computers that keep losing the turn stay within the channel's rate limit", async () => {
  const { discord, channel, ann } = await openRoom({ wheel: ["LOSE_TURN"] });
  await ann.command("wof start", { computers: 3, level: "easy" });
  await ann.press("2 Spin");
  await until(() => onTurn(channel) === "Ann", undefined, PATIENCE_MS);
  expect(discord.refusals).toEqual([]);
  const everything = channel.messages.map(({ text }) => text).join();
  for (const name of ["Chip", "Dot", "Pixel"]) {
    expect(everything).toMatch(new RegExp(`${name} \\(CPU\\) (spun|tried)`));
  }
});

test("a computer solves from the board, then waits for a person to play again", async () => {
  const puzzles = { PLACE: "THE GREAT OUTDOORS" };
  const { channel, bot, ann } = await openRoom({ puzzles });
  await ann.command("wof start", { mode: "blitz", wheel: "test", level: "hard" });
  await ann.press("Add computer");
  for (const letter of "THGRDS") await ann.press("2 Spin").then(() => ann.pick(letter));
  for (const letter of "EOA") await ann.press("3 Buy vowel").then(() => ann.pick(letter));
  await (await ann.press("1 Solve")).submit("no idea");
  await until(() => channel.board?.labels.includes("Play again"), undefined, PATIENCE_MS);
  expect(channel.board?.text).toContain("Chip (CPU) solved it");

  await bot.skipTime(11 * 60_000);
  await channel.waitFor("Nobody has played for a while");
  expect(channel.board?.labels).toEqual(["Rematch"]);
});
