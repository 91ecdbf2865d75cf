import { expect, test } from "vitest";
import { moneyOf, onTurn } from "./room.ts";
import { blanksOn, openShowRoom } from "./show-room.ts";

test("a whole show: two toss-ups, three rounds and a bonus round that is won", async () => {
  const room = await openShowRoom();
  const { channel, ann, bob, answer, startShow, winTossUp, nextPuzzle } = room;
  const tooLong = await startShow({ rounds: 6 });
  expect(tooLong.private).toBe(true);
  expect(tooLong.text).toContain("needs 9 puzzles, and that pack has only 8");

  const opening = await ann.command("wof start", { mode: "show", player2: bob, seats: 2 });
  expect(opening.text).toContain("SHOW - $1,000 TOSS-UP");
  expect(opening.message?.labels).toEqual(["Buzz", "Picture", "Pause"]);
  const answers = [answer()];
  await winTossUp(ann);
  await nextPuzzle("$2,000 TOSS-UP");
  answers.push(answer());
  await winTossUp(bob);

  const rounds = [
    [bob, "$2,500"],
    [ann, "$3,500"],
    [bob, "$3,500"],
  ] as const;
  for (const [index, [opener, topWedge]] of rounds.entries()) {
    const board = await nextPuzzle(`ROUND ${index + 1} OF 3`);
    expect(board.pings).toEqual([opener.name]);
    expect(board.block).toContain(`${topWedge}\nBANKRUPTx2 LOSE_TURN`);
    answers.push(answer());
    const solved = await opener.command("solve", { answer: answer() });
    expect(solved.text).toContain("solved it and won **$1,000**");
  }

  const bonus = await nextPuzzle("BONUS ROUND");
  expect(bonus.pings).toEqual(["Bob"]);
  expect(bonus.text).not.toMatch(/\$(25|50|100),000/);
  expect(blanksOn(bonus)).toBe(answer().replace(/[RSTLNE ]/g, "").length);
  expect(bonus.labels.join("")).toBe("BCDFGHJKMPQVWXYZ");
  expect(new Set([...answers, answer()]).size).toBe(6);
  expect((await ann.pick("B")).text).toContain("not your turn");
  for (const letter of "DPH") await bob.pick(letter);
  expect(blanksOn(channel.board)).toBe(blanksOn(bonus));
  expect(channel.board?.labels.join("")).toBe("AIOU");
  await bob.pick("O");
  expect(blanksOn(channel.board)).toBe(answer().replace(/[RSTLNEDPHO ]/g, "").length);

  const picked = channel.board;
  for (const wrong of ["one guess", "another guess"]) {
    const tried = await (await bob.press("1 Solve", picked)).submit(wrong);
    expect(tried.text).toContain("that's not it");
    expect(tried.text).not.toContain(wrong);
  }
  const end = await (await bob.press("1 Solve")).submit(answer());
  const total = /Bob wins with \*\*(\$(?:29|54|104),000)\*\*/.exec(end.text)?.[1];
  expect(total).toBeDefined();
  expect(channel.board?.labels).toEqual(["Rematch"]);
  const { text } = await ann.command("wof leaderboard", { mode: "show" });
  expect(text.replace(/\s+/g, " ")).toContain(`1. Bob 1 ${total} 1 2. Ann 0 $2,000 1`);
});

test("a tie goes to a toss-up, replayed until it is won, and the bonus lasts 30 seconds", async () => {
  const room = await openShowRoom();
  const { channel, bot, ann, bob, cat, answer, startShow, winTossUp, nextPuzzle, onBoard } = room;
  await startShow({ player3: cat, seats: 3 });
  await winTossUp(bob);
  await nextPuzzle("$2,000 TOSS-UP");
  for (const member of [ann, bob, cat]) await (await member.press("Buzz")).submit("no idea");
  expect(channel.board?.text).toContain("Nobody solved it.");

  await nextPuzzle("ROUND 1 OF 1");
  expect(onTurn(channel)).toBe("Ann");
  await ann.press("2 Spin");
  await ann.pick("Q");
  await ann.command("vowel", { letter: "u" });
  expect(moneyOf(channel, ann)).toEqual(["$250", "$0"]);
  await ann.command("solve", { answer: answer() });

  await nextPuzzle("TIE-BREAK");
  expect((await cat.press("Buzz")).text).toContain("You're out of this toss-up");
  for (const member of [ann, bob]) await (await member.press("Buzz")).submit("no idea");
  await nextPuzzle("TIE-BREAK");
  await winTossUp(ann);

  await nextPuzzle("BONUS ROUND");
  for (const letter of "BCDA") await ann.pick(letter);
  const deadline = () => /Time runs out <t:(\d+):R>/.exec(channel.board?.text ?? "")?.[1];
  const due = Number(deadline());
  expect(due - room.discord.clock.now() / 1000).toSatisfy((left) => left > 20 && left < 31);
  await bot.skipTime(10_000);
  await ann.command("solve", { answer: "no idea" });
  expect(Number(deadline())).toBe(due);
  const [modal, phrase] = [await ann.press("1 Solve"), answer()];
  await bot.skipTime(20_000);
  const end = await onBoard(/Time's up! The prize was \$(25|50|100),000/);
  expect(end.text).toContain("Ann wins with **$2,000**");
  expect((await modal.submit(phrase)).text).toContain("That game is over");
});

test("a computer buzzes, plays its round and the bonus round, and nobody is ranked", async () => {
  const puzzles = {
    ONE: "THANK YOU VERY MUCH",
    TWO: "HAVE A GOOD TIME",
    THREE: "NICE TO MEET YOU",
    FOUR: "SEE YOU LATER",
  };
  const { discord, channel, bot, ann } = await openShowRoom({
    puzzles,
    standIn: { rateLimits: false },
  });
  const options = { mode: "show", seats: 2, computers: 1, level: "hard", rounds: 1, wheel: "test" };
  await ann.command("wof start", options);
  const shown = () => channel.board?.text ?? "";
  while (!channel.board?.labels.includes("Rematch")) {
    if (shown().includes(`${ann.mention}, your move`))
      await ann.command("solve", { answer: "pass" });
    else await bot.skipTime(2000);
    await discord.quiet();
  }
  const story = channel.messages.map(({ text }) => text).join("\n");
  expect(story).toContain("Chip (CPU) buzzed!");
  expect(story).toMatch(/Chip \(CPU\) picked \*\*[AIOU]\*\*/);
  expect(shown()).toContain("Chip (CPU) wins");
  expect(channel.pings.filter((name) => name !== "Ann")).toEqual([]);
  expect((await ann.command("wof leaderboard", { mode: "show" })).text).toContain("Nobody is");
});
