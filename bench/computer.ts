// How quickly and how well computers play. After a build: npx tsx bench/computer.ts [NAME...]
//   first   the time to a first move in each language, on a new thread
//   speed   the time of later decisions, and the thread's memory
//   seats   whether the Fair favours a seat
//   wins    hard's share of Solo games in each language. --since COMMIT plays only the puzzles
//           added after that commit, and --games N at most N of each language's
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { wordsOn } from "../src/computer/board.ts";
import type { decide } from "../src/computer/decide.ts";
import { Thinker } from "../src/computer/thinker.ts";
import { dictionaryOf } from "../src/computer/words/dictionary.ts";
import { ALPHABETS } from "../src/engine/alphabets.ts";
import { solveKey } from "../src/engine/letters.ts";
import { MODES } from "../src/engine/modes/index.ts";
import { winnersOf } from "../src/engine/ranking.ts";
import { viewOf } from "../src/engine/view.ts";
import {
  LANGUAGES,
  type Language,
  LEVELS,
  type ModeName,
  type Puzzle,
} from "../src/engine/vocabulary.ts";
import {
  BUNDLED_PACKS,
  bundledPuzzles,
  generalPack,
  languageOfPack,
} from "../src/packs/bundled.ts";
import { LIMITS } from "../src/packs/limits.ts";
import { packageFile } from "../src/support/package-files.ts";
import { type Simulation, simulate } from "../src/terminal/simulation.ts";

const FIRST_MOVE_BUDGET_MS = 1000;
const BUDGET_MS = 20;
const BUDGET_MB = 120;
const LARGEST_SEAT_SHARE = 0.37;
const FAIR_GAMES = { normal: 1000, hard: 600 };

async function planFor(
  mode: ModeName,
  games: number,
  language: Language = "en",
): Promise<Simulation> {
  const { seats, rounds } = MODES[mode];
  const players = LEVELS.toReversed().slice(0, seats.usual);
  const puzzles = await bundledPuzzles(generalPack(language));
  return {
    mode,
    players,
    puzzles,
    language,
    wheel: null,
    rounds: rounds.usual ?? 1,
    games,
    seed: "bench",
  };
}

/** Phrases joined until they are as long as a phrase may be. */
function longest(puzzles: readonly Puzzle[]): Puzzle[] {
  return puzzles.slice(0, 50).map(({ category }, index) => {
    const phrases = puzzles.slice(index * 5, index * 5 + 20).map(({ phrase }) => phrase);
    return { category, phrase: phrases.join(" ").slice(0, LIMITS.phraseLength).trim() };
  });
}

/** Processor time of the whole process, which other programs do not add to as they do to waiting. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function measureSpeed(): Promise<void> {
  const others = LANGUAGES.filter((language) => language !== "en");
  const long = await planFor("solo", 20);
  const runs: [name: string, plan: Simulation][] = [
    ["Classic", await planFor("classic", 100)],
    ["Word Blitz", await planFor("blitz", 50)],
    ["Solo", await planFor("solo", 100)],
    ["Show", await planFor("show", 10)],
    ["The Fair", await planFor("fair", 20)],
    ["Solo, longest phrases", { ...long, puzzles: longest(long.puzzles) }],
  ];
  for (const language of others)
    runs.push([`Solo, ${language}`, await planFor("solo", 40, language)]);

  // Games in which nobody thinks grow this thread's heap, which is not the other thread's doing.
  await simulate(await planFor("solo", 3000), {
    think: async () => ({ type: "solve", answer: "?X" }),
  });
  const before = process.memoryUsage.rss();
  const thinker = new Thinker();
  for (const [name, plan] of runs) {
    const times: number[] = [];
    const think: typeof decide = async (situation) => {
      const start = cpuMs();
      const move = await thinker.decide(situation);
      times.push(cpuMs() - start);
      return move;
    };
    await simulate(plan, { think });
    const megabytes = Math.round((process.memoryUsage.rss() - before) / 2 ** 20);
    const [first = 0, ...rest] = times;
    rest.sort((one, other) => one - other);
    const at = (share: number): number => rest[Math.ceil(share * rest.length) - 1] ?? 0;
    const speed = `first ${Math.round(first)} ms, p50 ${at(0.5).toFixed(1)} ms, p99 ${at(0.99).toFixed(1)} ms`;
    console.log(`${name.padEnd(23)}${speed} (${times.length} decisions), thread ${megabytes} MB`);
    if (at(0.99) > BUDGET_MS || megabytes > BUDGET_MB) process.exitCode = 1;
  }
  await thinker.stop();
}

/** `wof simulate` moves its players round the seats, which would hide a seat's advantage. */
async function measureSeats(): Promise<void> {
  for (const level of ["hard", "normal"] as const) {
    const winners: number[] = [];
    const plan = { ...(await planFor("fair", FAIR_GAMES[level])), players: [level, level, level] };
    await simulate(plan, { onGame: (_, game) => winners.push(...winnersOf(game)) });
    const shares = plan.players.map(
      (_, seat) => winners.filter((won) => won === seat).length / winners.length,
    );
    console.log(
      `The Fair, three ${level}: ${shares.map((share) => `${(100 * share).toFixed(1)}%`).join(", ")}`,
    );
    if (Math.max(...shares) > LARGEST_SEAT_SHARE) process.exitCode = 1;
  }
}

/** From the clock, and with the thread's start: what a player waits for. */
async function measureFirstMoves(): Promise<void> {
  for (const language of LANGUAGES) {
    const thinker = new Thinker();
    const times: { wall: number; cpu: number }[] = [];
    const think: typeof decide = async (situation) => {
      const [start, cpuStart] = [performance.now(), cpuMs()];
      const move = await thinker.decide(situation);
      times.push({ wall: performance.now() - start, cpu: cpuMs() - cpuStart });
      return move;
    };
    await simulate(await planFor("solo", 1, language), { think });
    await thinker.stop();
    const [{ wall = 0, cpu = 0 } = {}] = times;
    console.log(`First move, ${language}: ${Math.round(wall)} ms (CPU ${Math.round(cpu)} ms)`);
    if (wall > FIRST_MOVE_BUDGET_MS) process.exitCode = 1;
  }
}

/** A language's bundled puzzles, without those that any of its packs had at the commit `since`. */
async function puzzlesAddedTo(language: Language, since?: string): Promise<Puzzle[]> {
  const git = (...args: string[]): string =>
    execFileSync("git", args, { cwd: packageFile("."), encoding: "utf8" });
  const keyOf = (phrase: string): string => solveKey(phrase, ALPHABETS[language]);
  const packs = BUNDLED_PACKS.filter((name) => languageOfPack(name) === language);
  const paths = packs.map((name) => `assets/puzzles/${name}.txt`);
  const old = since ? (git("ls-tree", "--name-only", since, ...paths).match(/.+/g) ?? []) : [];
  const lines = old.flatMap((path) => git("show", `${since}:${path}`).split("\n"));
  const known = new Set(lines.map((line) => keyOf(line.slice(line.indexOf(":") + 1))));
  const puzzles = (await Promise.all(packs.map(bundledPuzzles))).flat();
  return puzzles.filter(({ phrase }) => !known.has(keyOf(phrase)));
}

/** "Unknown" leaves out the puzzles that are, whole, among the set phrases that computers know. */
async function measureWins(since: string | undefined, maxGames: number): Promise<void> {
  const percent = (games: { won: boolean }[]): number =>
    Number(((100 * games.filter(({ won }) => won).length) / games.length).toFixed(1));
  const rows = [];
  for (const language of LANGUAGES) {
    const puzzles = await puzzlesAddedTo(language, since);
    if (puzzles.length === 0) continue;
    const { setPhrases } = await dictionaryOf(language);
    const games: { won: boolean; isKnown: boolean }[] = [];
    const plan = await planFor("solo", Math.min(maxGames, puzzles.length), language);
    await simulate(
      { ...plan, puzzles },
      {
        onGame(_, game) {
          const text = wordsOn(viewOf(game))
            .map((word) => word.text)
            .join(" ");
          const known = setPhrases.matches({ text, possible: "" }, { limit: 1, minFrequency: 0 });
          games.push({ won: winnersOf(game).length > 0, isKnown: known.length > 0 });
        },
      },
    );
    const unknown = games.filter(({ isKnown }) => !isKnown);
    rows.push({
      language,
      games: games.length,
      "won %": percent(games),
      unknown: unknown.length,
      "unknown won %": percent(unknown),
    });
  }
  if (rows.length === 0) throw new Error(`No puzzle has been added since ${since}.`);
  console.table(rows);
  const mean = rows.reduce((sum, row) => sum + row["won %"], 0) / rows.length;
  console.log(`Mean of the languages: ${mean.toFixed(1)}%`);
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { since: { type: "string" }, games: { type: "string" } },
});
const asked = positionals.length > 0 ? positionals : ["first", "speed", "seats"];
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
if (asked.includes("first")) await measureFirstMoves();
if (asked.includes("speed")) await measureSpeed();
if (asked.includes("seats")) await measureSeats();
if (asked.includes("wins"))
  await measureWins(values.since, Number(values.games ?? Number.POSITIVE_INFINITY));
