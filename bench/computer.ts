// How long computer players think, what their dictionaries cost, and whether the Fair favours a seat.
// Run: npm run build && npx tsx bench/computer.ts [speed] [seats]
import { cpus } from "node:os";
import type { decide } from "../src/computer/decide.ts";
import { Thinker } from "../src/computer/thinker.ts";
import { MODES } from "../src/engine/modes/index.ts";
import { winnersOf } from "../src/engine/ranking.ts";
import {
  LANGUAGES,
  type Language,
  LEVELS,
  type ModeName,
  type Puzzle,
} from "../src/engine/vocabulary.ts";
import { bundledPuzzles, generalPack } from "../src/packs/bundled.ts";
import { LIMITS } from "../src/packs/limits.ts";
import { type Simulation, simulate } from "../src/terminal/simulation.ts";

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

const asked = process.argv.length > 2 ? process.argv.slice(2) : ["speed", "seats"];
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
if (asked.includes("speed")) await measureSpeed();
if (asked.includes("seats")) await measureSeats();
