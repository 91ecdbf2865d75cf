// How long computer players think, and what their dictionary costs.
// Run: npm run build && npx tsx bench/computer.ts
import { cpus } from "node:os";
import { decide } from "../src/computer/decide.ts";
import { Thinker } from "../src/computer/thinker.ts";
import { MODES } from "../src/engine/modes/index.ts";
import { LEVELS, type ModeName, type Puzzle } from "../src/engine/vocabulary.ts";
import { bundledPuzzles } from "../src/packs/bundled.ts";
import { LIMITS } from "../src/packs/limits.ts";
import { simulate } from "../src/terminal/simulation.ts";

const BUDGET_MS = 20;

/** Each decision's time in milliseconds, in the order they were made. */
async function timeDecisions(
  mode: ModeName,
  puzzles: readonly Puzzle[],
  games: number,
  think: typeof decide,
): Promise<number[]> {
  const times: number[] = [];
  const timed: typeof decide = async (situation) => {
    const start = performance.now();
    const move = await think(situation);
    times.push(performance.now() - start);
    return move;
  };
  const { seats, rounds } = MODES[mode];
  const players = LEVELS.toReversed().slice(0, seats.usual);
  const plan = { mode, players, puzzles, wheel: null, rounds: rounds.usual ?? 1, games };
  await simulate({ ...plan, seed: "bench" }, { think: timed });
  return times;
}

function report(name: string, times: number[]): void {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  const figures = `p50 ${at(0.5).toFixed(1)} ms, p99 ${at(0.99).toFixed(1)} ms`;
  console.log(`${name.padEnd(24)}${figures} (${times.length} decisions)`);
  if (at(0.99) > BUDGET_MS) process.exitCode = 1;
}

/** Phrases joined until they are as long as a phrase may be. */
function longest(puzzles: readonly Puzzle[]): Puzzle[] {
  return puzzles.slice(0, 200).map(({ category }, index) => {
    const phrases = puzzles.slice(index * 5, index * 5 + 20).map(({ phrase }) => phrase);
    return { category, phrase: phrases.join(" ").slice(0, LIMITS.phraseLength).trim() };
  });
}

const general = await bundledPuzzles("general");
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);

const thinker = new Thinker();
const before = process.memoryUsage.rss();
const [first = 0, ...rest] = await timeDecisions("classic", general, 200, (situation) =>
  thinker.decide(situation),
);
const megabytes = Math.round((process.memoryUsage.rss() - before) / 2 ** 20);
await thinker.stop();
console.log(
  `The thread's first decision takes ${Math.round(first)} ms, and it adds ${megabytes} MB.`,
);
report("Classic, on the thread", rest);

await timeDecisions("solo", general, 1, decide);
report("Classic", await timeDecisions("classic", general, 200, decide));
report("Word Blitz", await timeDecisions("blitz", general, 200, decide));
report("Solo", await timeDecisions("solo", general, 200, decide));
report("Show", await timeDecisions("show", general, 40, decide));
report("Solo, longest phrases", await timeDecisions("solo", longest(general), 50, decide));
