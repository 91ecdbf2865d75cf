import { expect, test } from "vitest";
import { formatBoardWithMenu } from "../../src/format/board.ts";
import { played } from "../engine/scripted-game.ts";
import { ENGLISH } from "../format/voices.ts";
import { count, lastBoard, play, RIGGED, startWof } from "./wof-play.ts";

const CLASSIC = `${RIGGED} --players Ann,Bob,Cat`;
const boardAfter = (script: string) =>
  formatBoardWithMenu(played(script, { wheel: [500] }).view, ENGLISH);

test("a round is played by the menu, with the formatter's board at each turn", async () => {
  const { code, out } = await play(CLASSIC, [2, "l", 3, "a", 1, "nope", 1, "hello world", "n"]);
  const steps = ["", "spin; letter L", "vowel A", "miss", "win", "quit"];
  const boards = steps.map((_, last) => boardAfter(steps.slice(0, last + 1).join(";")));
  expect(out.match(/^CLASSIC.*?(BUY VOWEL|PLAY AGAIN\?|GAME OVER)$/gms)).toEqual(boards);
  expect(out).toContain("Ann spun $500.\nAnn, call a consonant.\n");
  expect(code).toBe(0);
});

test("what is not an answer is asked for again at no cost", async () => {
  const menu = ["", "x", "4", "-1", "2 2", "constructor", "  2 "];
  const lines = [
    ...menu,
    "",
    "ll",
    " L",
    3,
    "",
    "ee",
    "E\r",
    1,
    "",
    "  ",
    " Hello World ",
    "?",
    "N",
  ];
  const { code, out } = await play(CLASSIC, lines);
  expect(count(out, "Type a number from 0 to 3.")).toBe(6);
  expect(count(out, "Just one letter, please.")).toBe(4);
  expect(count(out, "Type your answer")).toBe(2);
  expect(count(out, "Type y or n.")).toBe(1);
  expect(out).toMatch(/Ann wins with \$1,450!\n$/);
  expect(code).toBe(0);
});

test.each([
  [[2, 0], "Ann didn't call a consonant."],
  [[2, "l", 3, 7], "Ann didn't pick a vowel."],
  [[3], "Ann asked for a vowel, but doesn't have the $50."],
])("%j passes the turn", async (lines, reason) => {
  expect((await play(CLASSIC, lines)).out).toContain(`${reason} The turn passes.\nBob, your move.`);
});

test("playing again keeps the totals until the pack runs out", async () => {
  const files = { "two.txt": "2\nphrase:Hello world\nphrase:Hello world 2\n" };
  // Whichever puzzle comes first, one of the two answers is right.
  const round = [2, "l", 1, "hello world", 1, "hello world 2", "y"];
  const args = "--puzzles two.txt --wheel 500.txt --players Ann,Bob";
  const { code, out } = await play(args, [...round, ...round], { files });
  expect(out).toContain("CLASSIC - ROUND 2");
  expect(lastBoard(out)).toMatch(/\$1,500\n.*No more puzzles exist in the puzzle bank\./s);
  expect(code).toBe(0);
});

test("0 shows the answer and the totals, and banks nothing", async () => {
  const { out } = await play(CLASSIC, [2, "l", 0, 2]);
  expect(out).toMatch(/Ann quit\. The answer was HELLO WORLD\.\nIt's a tie .* \$0 each\.\n$/);
});

test.each([
  ["the menu", [2, "l"], "with $0 each."],
  ["a letter", [2], "with $0 each."],
  ["a vowel", [2, "l", 3], "with $0 each."],
  ["a solve", [1], "with $0 each."],
  ["play again", [2, "l", 1, "hello world"], "Ann wins with $1,500!"],
])("the end of input at %s shows the totals", async (_, lines, outcome) => {
  const { code, out, err } = await play(CLASSIC, lines);
  expect(lastBoard(out)).toMatch(/H E L L O.*TOTAL.*GAME OVER/s);
  expect(lastBoard(out)).toContain(outcome);
  expect({ code, err }).toEqual({ code: 0, err: "" });
});

test("Blitz banks each turn and pays for hidden words", async () => {
  const lines = [2, "l", 1, "nope", 1, "hello world", "no"];
  const { out } = await play(`${RIGGED} --mode blitz --players Ann,Bob`, lines);
  expect(lastBoard(out)).toMatch(/GUESSED: L\n.*BALANCE\n +Ann +\$0 +\$1,500\n +Bob +\$0 +\$10\n/s);
});

test("Solo welcomes, has no menu 3, asks again for a used letter and shows the sum", async () => {
  const lines = [3, 2, "o", 2, "o", 5, "z", 1, "hello world"];
  const { out } = await play(`${RIGGED} --mode solo --players Ann`, lines);
  expect(out).toMatch(/Welcome.*Choose 0-2.*No need to buy.*had that letter.*not a letter/s);
  expect(out).toMatch(/You win!.* 1,000 x 4 = 4,000\.\n$/);
});

test("a computer takes its turns and solves, and people answer for it after the round", async () => {
  const args = `${RIGGED} --players Ann --computers 1 --level hard --seed 1`;
  const { code, out } = await play(args, [...Array(30).fill(3), "n"]);
  expect(out).toMatch(/is thinking…\n.* spun \$500.*solved it and won.*Play again\? \(y\/n\)/s);
  expect(code).toBe(0);
});

test("piped lines are answered as they arrive, and 0 ends it with the pipe still open", async () => {
  const { typeAt, ended } = startWof(`play ${CLASSIC}`);
  await typeAt("Choose 0-3: ", "2\n");
  await typeAt("Letter: ", "l\n");
  await typeAt("There are 3", "0\n");
  expect((await ended).code).toBe(0);
});

test.each([0, 30_000])("SIGINT with %i lines waiting shows the totals at once", async (waiting) => {
  const { child, typeAt, ended } = startWof(`play ${CLASSIC}`);
  await typeAt("Choose 0-3: ", "3\n".repeat(waiting + 1));
  await typeAt("The turn passes.", "");
  child.kill("SIGINT");
  const { code, out } = await ended;
  expect(count(out, "The turn passes.")).toBeLessThan(30_000);
  expect(lastBoard(out)).toMatch(/TOTAL.*GAME OVER/s);
  expect(code).toBe(0);
});

test("a reader that goes away ends the game without an error", async () => {
  const { child, typeAt, ended } = startWof(`play ${CLASSIC}`);
  await typeAt("Choose 0-3: ", "");
  child.stdout.destroy();
  child.stdin.write("3\n3\n3\n");
  expect(await ended).toMatchObject({ code: 0, err: "" });
});

test("piped output has no colour, even if it is forced", async () => {
  const { child, ended } = startWof(`play ${CLASSIC}`, { env: { FORCE_COLOR: "1" } });
  child.stdin.end("2\nl\n");
  const { code, out } = await ended;
  expect([code, out]).toEqual([0, expect.stringContaining("GAME OVER")]);
  expect(out).not.toContain("\u001b");
});

test("no to another round ends the game for all, and names nobody as quitting", async () => {
  const { out } = await play(CLASSIC, [3, 3, 1, "hello world", "n"]);
  expect(lastBoard(out)).toContain("GAME OVER");
  expect(out).not.toMatch(/left the game|quit\./);
});

test("the Fair is played for three rounds, with its own wedges and prices", async () => {
  const files = { "fair.txt": "1\njackpot\n" };
  const args = "--mode fair --puzzles one.txt --wheel fair.txt --players Ann,Bob";
  const { out } = await play(args, [2, "l", 3, "e", 1, "hello world", "n"], { files });
  expect(out).toMatch(
    /THE FAIR - ROUND 1 OF 3.*POT: \$1,000.*wins the \$1,000 pot.*bought E for \$100/s,
  );
  expect(out).toMatch(/Ann wins with \$900!\n$/);
});
