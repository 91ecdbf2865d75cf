import { describe, expect, test } from "vitest";
import { count, hasScript, lastBoard, play, RIGGED, startWof } from "./wof-play.ts";

const questions = (out: string) =>
  out.match(/^(Wheel file|Puzzle file|Name of player \d|Your name)/gm);
const rows = (out: string) => lastBoard(out).match(/^[> ] .*\$0$/gm) ?? [];

test("with no options it asks for the wheel, the puzzles and three names", async () => {
  const { code, out } = await play("", ["500.txt", "one.txt", "Ann", "", " Bob ", "Cat", 0]);
  expect(code).toBe(0);
  expect(questions(out)).toEqual([
    "Wheel file",
    "Puzzle file",
    ...[1, 2, 2, 3].map((seat) => `Name of player ${seat}`),
  ]);
  expect(out).toContain("CLASSIC - ROUND 1\nHINT: PHRASE\n");
  expect(out).toContain("WHEEL:\n$500\n");
  expect(rows(out).join()).toMatch(/Ann.*Bob.*Cat/);
});

test("Enter takes the bundled files", async () => {
  const { code, out } = await play("", ["", "", "Ann", "Bob", "Cat", 0]);
  expect(code).toBe(0);
  expect(out).toContain("BANKRUPTx2 LOSE_TURN");
});

test.each([
  ["--seed 1", 3, 3],
  ["--mode blitz", 2, 2],
  ["--mode SOLO", 1, 0],
  ["--players 4", 4, 4],
  ["--players 'Ann Lee, Bob'", 0, 2],
  ["--computers 2", 1, 3],
  ["--computers 1", 2, 3],
  ["--computers 7", 1, 8],
  ["--mode blitz --computers 1", 1, 2],
  ["--players Ann --computers 1", 0, 2],
  ["--level easy", 1, 3],
])("%s asks for no file and %i names, and has %i rows", async (args, asked, seats) => {
  const { code, out } = await play(args, Array(asked).fill("Ann"));
  expect(code).toBe(0);
  expect(questions(out) ?? []).toHaveLength(asked);
  expect(out).toContain("GAME OVER");
  expect(rows(out)).toHaveLength(seats);
});

test.each([
  ["--mode show", /Show needs Discord/],
  ["--mode chess", /chess.*classic, blitz, solo or fair/],
  ["--mode crowd", /Crowd needs Discord/],
  ["--language xx", /"xx" is not a known language/],
  ["--level expert", /easy, normal, hard/],
  ["--computers two", /whole number/],
  ["--players Ann,,Bob", /name is empty/],
  ["--players Ann", /Classic has 2 to 8 seats, not 1.*--computers 1/],
  ["--players 0 --computers 2", /needs a person/],
  ["--computers 8", /2 to 8 seats, not 9/],
  ["--mode solo --computers 1", /Solo has 1 seat, not 2/],
  ["--mode solo --wheel lose.txt", /Solo can't use LOSE_TURN/],
])("%s is refused before anything is asked", async (args, message) => {
  const { code, out, err } = await play(args, [], { files: { "lose.txt": "1\nlose_turn\n" } });
  expect({ code, out }).toEqual({ code: 1, out: "" });
  expect(err).toMatch(message);
  expect(err).not.toMatch(/^\s+at /m);
});

test("the built command prints a refusal with no stack, and exits 1", async () => {
  const { code, out, err } = await startWof("play --computers 8").ended;
  expect({ code, out }).toEqual({ code: 1, out: "" });
  expect(err).toMatch(/2 to 8 seats, not 9/);
  expect(err).not.toMatch(/^\s+at /m);
});

describe("files", () => {
  test("one that is not there is named and asked for again", async () => {
    const { code, out } = await play("", ["no.txt", ".", "'500.txt'", "nor.txt", "~/one.txt"]);
    expect(code).toBe(0);
    expect(out).toMatch(/no\.txt: There is no such file.*folder.*nor\.txt: There is no such/s);
    expect([count(out, "Wheel file"), count(out, "Puzzle file")]).toEqual([3, 2]);
    expect(out).toMatch(/Name of player 1: \nNo game was started\.\n$/);
  });

  test("the cause is given in the game's language", async () => {
    const { out } = await play("--language es --puzzles no.txt", []);
    expect(out).toContain("no.txt: Ese archivo no existe.");
  });

  test("so is one that an option names, and the command fails if none is given", async () => {
    const args = "--players Ann,Bob --puzzles no.txt";
    expect((await play(args, ["one.txt"])).out).toMatch(/no\.txt: There is no such.*HELLO WORLD/s);
    expect(await play(args)).toMatchObject({ code: 1, err: expect.stringContaining("no.txt") });
  });

  test.each([
    ["", ["bad.txt"], "3\n500\nbankrupt\nbanana\n", /bad\.txt.*line 4/s],
    ["", ["", "bad.txt"], "3\nthing:A hat\nthing:A cat\nthing:\n", /bad\.txt.*line 4.*--skip-bad/s],
    ["--puzzles bad.txt", [], "3\nthing:A hat\nthing:A cat\n", /bad\.txt.*3.*2/s],
  ])("a malformed one ends the program (%#)", async (args, lines, text, message) => {
    const { code, err } = await play(args, lines, { files: { "bad.txt": text } });
    expect(code).toBe(1);
    expect(err).toMatch(message);
    expect(err).not.toMatch(/^\s+at /m);
  });

  test.each([
    ["--separator = --columns phrase,category", "Hello world=Greeting\n"],
    ["--header --separator tab --columns=-,category,phrase", "a\tb\tc\n1\tGreeting\tHello world\n"],
    ["--swap", "1\nHello world:Greeting\n"],
    ["--skip-bad", "2\nGreeting:Hello world\nGreeting:\n"],
  ])("%s says how to read one", async (flags, text) => {
    const { out } = await play(`--players Ann,Bob --puzzles my.txt ${flags}`, [], {
      files: { "my.txt": text },
    });
    expect(out).toMatch(/HINT: GREETING\n.*The answer was HELLO WORLD/s);
  });

  test("reading flags alone still ask which file, and skipped rows are mentioned", async () => {
    const files = { "my.txt": "2\nGreeting:Hello world\nGreeting:\n" };
    const { out } = await play("--skip-bad", ["", "my.txt"], { files });
    expect(out).toContain("my.txt was loaded with notes or skipped rows.");
  });

  test("with piped input it says which reading it took, and shows no answer", async () => {
    const { out } = await play("--players Ann,Bob --puzzles clue.csv");
    expect(out).toMatch(/^clue.csv was read as: CSV with no header, hints in column 1.*\n/);
    expect(out.slice(0, out.indexOf("HINT: KETTLE"))).not.toContain("BOILS");
  });

  test.skipIf(!hasScript)("at a terminal it asks which reading is right", async () => {
    const wof = startWof("play --players Ann,Bob --puzzles clue.csv", { onTerminal: true });
    await wof.typeAt("1 puzzle (BOILS WATER / KETTLE)", "9\r");
    await wof.typeAt("Type a number from 0 to", "1\r");
    await wof.typeAt("HINT: BOILS WATER", "0\r");
    expect((await wof.ended).out).toMatch(/The answer was.*KETTLE/);
  });

  test("a bundled name is used only where no such file exists", async () => {
    const files = { easy: "1\nmine:My own\n" };
    const args = "--players Ann,Bob --puzzles easy --wheel blitz";
    expect((await play(args)).out).toContain("WHEEL:\n$1 $2 $3");
    expect((await play(args, [], { files })).out).toContain("HINT: MINE");
  });
});

test("a seed repeats a game, and without one games differ", async () => {
  const moves = Array(8).fill([2, "z"]).flat();
  const run = async (seed: string) =>
    (await play(`--players Ann --computers 1 ${seed}`, moves)).out;
  expect(await run("--seed 7")).toBe(await run("--seed 7"));
  expect(await run("")).not.toBe(await run(""));
});

test("a name cannot steer the terminal", async () => {
  const { out } = await play(RIGGED, ["\u001b[2JAnn", "Bob", "Bob"]);
  expect(out).not.toContain("\u001b");
  expect(rows(out).join()).toMatch(/Ann.*Bob 1.*Bob 2/);
});
