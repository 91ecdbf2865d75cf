/**
 * `npm run bench -- [PART...] [--against CHECKOUT] [--quick]`: the built bot, driven through the
 * stand-in. `press`, `pictures`, `light` and `largest` also measure the other built checkout.
 */
import { cpus } from "node:os";
import { manyGames, memoryOverTime, onRedis } from "./bot/at-scale.ts";
import { positionals } from "./bot/builds.ts";
import { computerTurns } from "./bot/computer-turns.ts";
import { crowdAnswers } from "./bot/crowd.ts";
import { lightPlay, pictureCost } from "./bot/light-play.ts";
import { mixedGames } from "./bot/mixed.ts";
import { restartWithMostGames } from "./bot/restart.ts";
import { scheduledPosts } from "./bot/schedules.ts";
import { screenViewers } from "./bot/screen.ts";
import { againstPeers, pressCost } from "./bot/side-by-side.ts";
import { stressCases, uploadFlood } from "./bot/stress.ts";

const USUAL = {
  crowd: crowdAnswers,
  peers: againstPeers,
  computers: computerTurns,
  scale: manyGames,
  memory: memoryOverTime,
  strain: stressCases,
  uploads: uploadFlood,
  screen: screenViewers,
};
const ONLY_WHEN_NAMED = {
  press: pressCost,
  pictures: pictureCost,
  light: lightPlay,
  largest: restartWithMostGames,
  redis: onRedis,
  mixed: mixedGames,
  schedules: scheduledPosts,
};
const PARTS: Record<string, () => Promise<void>> = { ...USUAL, ...ONLY_WHEN_NAMED };

const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(
    `There is no part called "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`,
  );
  process.exit(1);
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(USUAL)) {
  console.log(`\n== ${name} ==`);
  await PARTS[name]?.();
}
