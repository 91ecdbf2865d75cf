import { expect, test } from "vitest";
import { until } from "../stand-in/index.ts";
import { moneyOf } from "./room.ts";
import { blanksOn, openShowRoom } from "./show-room.ts";

test("buzzes: at once, from an older board, from outside, locked out and too late", async () => {
  const room = await openShowRoom();
  const { channel, bot, ann, bob, cat, admin, answer, startShow, nextPuzzle, onBoard } = room;
  const { message: first } = await startShow({ player3: cat, seats: 3 });
  expect((await admin.press("Buzz")).text).toContain("You're not in this game");
  expect((await ann.command("solve", { answer: answer() })).text).toContain("buzz first");
  await bot.skipTime(2000);
  await until(() => blanksOn(channel.board) < blanksOn(first));

  const buzzes = await Promise.all([ann, bob].map((member) => member.press("Buzz", first)));
  const [won, lost] = buzzes[0]?.modal ? buzzes : buzzes.toReversed();
  const [quick, slow] = won === buzzes[0] ? [ann, bob] : [bob, ann];
  expect([lost?.modal, lost?.private]).toEqual([undefined, true]);
  expect(lost?.text).toContain("Someone buzzed first");
  const stopped = await onBoard(`${quick.mention}, what's the answer?`);
  expect((await slow.press("1 Solve")).modal).toBeUndefined();

  await bot.skipTime(10_000);
  const wrong = await won?.submit("my wild guess");
  expect(blanksOn(wrong?.message)).toBe(blanksOn(stopped));
  expect(wrong?.text).toContain(`${quick.name} is out of this toss-up.`);
  expect(wrong?.text).not.toContain("wild guess");
  expect((await quick.press("Buzz")).text).toContain("You're out of this toss-up");

  const unanswered = await slow.press("Buzz", first);
  await onBoard(`${slow.mention}, what's the answer?`);
  await bot.skipTime(20_000);
  const resumed = await onBoard(`${slow.name} ran out of time.`);
  expect((await unanswered.submit(answer())).text).toContain("You're out of this toss-up");
  await bot.skipTime(2000);
  await until(() => blanksOn(channel.board) < blanksOn(resumed));

  // Cat dismisses the modal, and gets it back from a board that a newer one then buries.
  await cat.press("Buzz");
  const reopened = await cat.press("1 Solve");
  await admin.command("wof board");
  await reopened.submit(answer());
  expect(moneyOf(channel, cat)).toEqual(["$0", "$1,000"]);
  await nextPuzzle("$2,000 TOSS-UP");
  const late = await ann.press("Buzz", first);
  expect([late.modal, late.private]).toEqual([undefined, true]);
  expect((await quick.press("Buzz")).modal).toBeDefined();
});

test("the reveal edits one message, a position every 2 seconds, within the edit rate", async () => {
  const { discord, channel, startShow } = await openShowRoom();
  const began = performance.now();
  const { message: first } = await startShow();
  const board = await until(
    () => blanksOn(first) - blanksOn(channel.board) >= 3 && channel.board,
    undefined,
    20_000,
  );
  expect(performance.now() - began).toBeGreaterThanOrEqual(6000);
  expect([board.id, board.edits]).toEqual([first?.id, blanksOn(first) - blanksOn(board)]);
  expect(discord.requests.filter(({ status }) => status === 429)).toEqual([]);
});

test("a toss-up that nobody buzzes for pays nobody, and is not played again", async () => {
  const short = { ONE: "CAT", TWO: "DOG", THREE: "HEN", FOUR: "PIG" };
  const { channel, bot, ann, bob, answer, startShow, nextPuzzle, onBoard } = await openShowRoom({
    puzzles: short,
  });
  await startShow();
  const phrase = answer();
  await bot.skipTime(2000);
  await until(() => blanksOn(channel.board) < 3);
  await onBoard(`Nobody solved it. The answer was **${phrase}**`);
  expect([moneyOf(channel, ann), moneyOf(channel, bob)].flat()).toEqual(Array(4).fill("$0"));
  await nextPuzzle("$2,000 TOSS-UP");
});
