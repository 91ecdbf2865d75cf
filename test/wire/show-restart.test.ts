import { expect, test } from "vitest";
import { HOUR } from "../../src/support/time.ts";
import { until } from "../stand-in/index.ts";
import { moneyOf } from "./room.ts";
import { blanksOn, openShowRoom } from "./show-room.ts";
import { restartAndWait } from "./watching.ts";

test("a show is killed in each of its phases, loses no time, and counts once", async () => {
  const room = await openShowRoom();
  const { channel, bot, ann, bob, answer, startShow, winTossUp, nextPuzzle, onBoard } = room;
  const crash = async () => {
    await bot.kill();
    await bot.skipTime(HOUR);
    await (channel.board?.labels.includes("Rematch")
      ? bot.restart()
      : restartAndWait(bot, channel));
  };

  const { message: first } = await startShow();
  await crash();
  await bot.skipTime(6000);
  await until(() => blanksOn(channel.board) < blanksOn(first));
  expect(channel.board?.id).toBe(first?.id);

  const buzzed = await ann.press("Buzz");
  await onBoard("Ann buzzed!");
  await crash();
  expect((await buzzed.submit(answer())).text).toContain("Ann solved it and won **$1,000**");

  await crash();
  await nextPuzzle("$2,000 TOSS-UP");
  await winTossUp(bob);
  await nextPuzzle("ROUND 1 OF 1");
  await bob.press("2 Spin");
  await crash();
  await bob.pick("Z");
  await ann.command("solve", { answer: answer() });
  expect([moneyOf(channel, ann)?.[1], moneyOf(channel, bob)?.[1]]).toEqual(["$2,000", "$2,000"]);

  await nextPuzzle("TIE-BREAK");
  await (await ann.press("Buzz")).submit("no idea");
  await crash();
  expect((await ann.press("Buzz")).text).toContain("You're out of this toss-up");
  await winTossUp(bob);

  await nextPuzzle("BONUS ROUND");
  for (const letter of "BC") await bob.pick(letter);
  await crash();
  for (const letter of "DA") await bob.pick(letter);
  await crash();
  await (await bob.press("1 Solve")).submit(answer());
  await onBoard("Bob wins with");

  await crash();
  const { text } = await ann.command("wof stats", { member: bob });
  expect(text).toMatch(/SHOW +#1 of 2\nGames +1\nWins +1\nWinnings +\$(28|53|103),000/);
}, 180_000);
