import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { simulateCommand } from "../../src/cli/simulate.ts";
import { decide } from "../../src/computer/decide.ts";
import { packageFile } from "../../src/support/package-files.ts";
import { puzzlesOf, run } from "../computer/table.ts";
import { runCommand } from "../support/command.ts";
import { referenceFile } from "../support/reference.ts";

const folder = mkdtempSync(join(tmpdir(), "wof-simulate-"));
afterAll(() => rmSync(folder, { recursive: true }));

writeFileSync(join(folder, "two.txt"), "2\nthing:Kitchen table\nplace:Mountain village\n");
writeFileSync(join(folder, "miscounted.txt"), "3\nthing:Kitchen table\n");
writeFileSync(join(folder, "polish.txt"), "Żółty ser#Jedzenie\nDuży pies#Zwierzę\n");
writeFileSync(join(folder, "500.txt"), "1\n500\n");
writeFileSync(join(folder, "lose.txt"), "1\nlose_turn\n");

async function simulate(options: string) {
  const { code, out, err } = await runCommand(simulateCommand(), options, folder);
  return { status: code, stdout: out, stderr: err };
}

function simulateInChild(options: string) {
  const command = [packageFile("dist/src/cli/wof.js"), "simulate", ...options.split(" ")];
  return spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" });
}

test("--json gives the games and one count of wins a seat, and nothing else is printed", () => {
  const { stdout, stderr, status } = simulateInChild(
    "--mode solo --players hard --puzzles two.txt --wheel 500.txt --games 3 --seed 1 --json",
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(JSON.parse(stdout)).toEqual({
    mode: "solo",
    players: ["hard"],
    seed: "1",
    games: 3,
    won: [3],
    tied: 0,
    abandoned: 0,
    solved: [3],
    winnings: [expect.any(Number)],
    hiddenAtSolve: [0],
  });
});

test("a run names its seed, which repeats it", async () => {
  const { stdout } = await simulate("--games 6 --puzzles easy");
  expect(stdout).toMatch(/^Classic: 6 games, seed \w+\nPLAYER.*\n1 hard.*\n2 normal.*\n3 easy/);
  const seed = /seed (\w+)/.exec(stdout)?.[1];
  expect(simulateInChild(`--games 6 --puzzles easy --seed ${seed}`).stdout).toBe(stdout);
});

test("the Fair is played for three rounds", async () => {
  const { stdout } = await simulate("--mode fair --games 2 --seed 1 --json");
  expect(JSON.parse(stdout).solved.reduce((sum: number, count: number) => sum + count)).toBe(6);
});

test("hiddenAtSolve is each player's mean share of letters hidden at a right solve", async () => {
  const think: typeof decide = async ({ view, level }) => {
    if (level !== "hard") return { type: "solve", answer: "PASS" };
    if (view.phase.kind === "letter") return { type: "letter", letter: "T" };
    return view.called ? { type: "solve", answer: "TEA, TOAST" } : { type: "spin" };
  };
  const plan = { puzzles: puzzlesOf("TEA, TOAST"), wheel: [500], games: 2 };
  expect((await run("classic", plan, { think })).hiddenAtSolve).toEqual([5 / 8, null, null]);
});

test.each([
  "--language pl",
  "--puzzles general-uk",
  "--puzzles polish.txt --language pl --separator # --columns phrase,category --no-header",
])("%s is played in that language", async (options) => {
  const { stdout, stderr } = await simulate(
    `--players hard,hard --games 2 --seed 1 --json ${options}`,
  );
  expect(stderr).toBe("");
  const { solved, abandoned } = JSON.parse(stdout);
  expect({ solved: solved[0] + solved[1], abandoned }).toEqual({ solved: 2, abandoned: 0 });
});

test("first seats rotate, no puzzle repeats, and wins follow the player", async () => {
  const puzzles = [..."ABCDEF"].map((category) => ({ category, phrase: "KITCHEN TABLE" }));
  const openers = new Map<string, string>();
  const think: typeof decide = async (situation) => {
    const { view, level } = situation;
    if (!openers.has(view.hint)) openers.set(view.hint, level);
    if (level !== "normal") return { type: "solve", answer: "PASS" };
    return decide(situation);
  };
  const { won, solved } = await run("classic", { puzzles, wheel: [500] }, { think });
  expect([...openers.values()]).toEqual(["hard", "normal", "easy", "hard", "normal", "easy"]);
  expect({ won, solved }).toEqual({ won: [0, 6, 0], solved: [0, 6, 0] });
});

const television = referenceFile("samples/puzzles-tv-pipe-preamble.csv");
test.skipIf(!television)("hard wins 94% of Solo games on television puzzles", async () => {
  copyFileSync(television ?? "", join(folder, "tv.csv"));
  const { stdout } = await simulate(
    "--mode solo --puzzles tv.csv --wheel 500.txt --games 200 --seed 1 --json",
  );
  expect(JSON.parse(stdout).won[0]).toBeGreaterThanOrEqual(0.94 * 200);
});

test.each([
  ["--mode chess", /classic, blitz, solo, show/],
  ["--mode crowd", /Crowd cannot be simulated: it has no seats/],
  ["--players hard,expert", /"expert" is not a level/],
  ["--mode solo --players hard,easy", /Solo takes 1 player, but --players names 2/],
  ["--players hard", /Classic takes 2 to 8 players/],
  ["--language xx", /xx.*en, de, el/],
  ["--games 0", /whole number from 1/],
  ["--games 2.5", /whole number from 1/],
  ["--puzzles nowhere.txt", /nowhere\.txt: There is no such file/],
  ["--puzzles miscounted.txt", /miscounted\.txt was not loaded/],
  ["--mode show --puzzles two.txt", /Show needs 6 puzzles, but this file has 2/],
  ["--mode solo --wheel lose.txt", /Solo leaves out every wedge/],
])("%s is refused with its cause", async (options, cause) => {
  const { stdout, stderr, status } = await simulate(options);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});
