/**
 * `npm run bench [-- PART...]`: the built bot, driven through the stand-in.
 * BENCH_BOT can name another build's `wof.js`, to measure that instead.
 */
import { cpus } from "node:os";
import { manyGames, memoryOverTime, mostGames, onRedis } from "./bot/at-scale.ts";
import { computerTurns } from "./bot/computer-turns.ts";
import { crowdAnswers } from "./bot/crowd.ts";
import { mixedGames } from "./bot/mixed.ts";
import { screenViewers } from "./bot/screen.ts";
import { sideBySide } from "./bot/side-by-side.ts";
import { stressCases } from "./bot/stress.ts";

const USUAL = {
  crowd: crowdAnswers,
  peers: sideBySide,
  computers: computerTurns,
  scale: manyGames,
  memory: memoryOverTime,
  strain: stressCases,
  screen: screenViewers,
};
const ONLY_WHEN_NAMED = { largest: mostGames, redis: onRedis, mixed: mixedGames };
const PARTS: Record<string, () => Promise<void>> = { ...USUAL, ...ONLY_WHEN_NAMED };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(
    `There is no part called "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`,
  );
  process.exit(1);
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : Object.keys(USUAL)) {
  console.log(`\n== ${name} ==`);
  await PARTS[name]?.();
}
