/**
 * Times picture boards and spins as the bot asks for them, and prints
 * their sizes. Run `npm run build && npx tsx bench/picture.ts`. With `--readme` it also draws
 * docs/board.png again, and prints its alt text.
 */
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { BoardImages } from "../src/discord/images/board-images.ts";
import { ImageRenderer } from "../src/discord/images/renderer.ts";
import { type View, viewOf } from "../src/engine/view.ts";
import { wedgeOf } from "../src/engine/vocabulary.ts";
import type { ServerSettings } from "../src/games/server/settings.ts";
import { createLog } from "../src/support/log.ts";
import {
  call,
  EIGHT,
  english,
  LONGEST_PHRASE,
  start,
  withSeats,
} from "../test/format/picture-games.ts";

const WARM_UPS = 10;
const RUNS = 60;
const SETTINGS: ServerSettings = {
  turnSeconds: 0,
  timeZone: "UTC",
  style: "picture",
  theme: "night",
  animate: true,
  language: null,
};

const renderer = new ImageRenderer();
const images = new BoardImages({
  settings: { of: async (id) => ({ ...SETTINGS, theme: id === "day" ? "day" : "night" }) },
  renderer,
  log: createLog("warn"),
});

/** A round of the Fair, stopped on $1,000, with these letters called. */
function fair(phrase: string, names: string[], letters: string): View {
  const { wheel } = viewOf(start(phrase, { mode: "fair", wheel: null }));
  const view = viewOf(call(start(phrase, { mode: "fair" }, names), letters));
  const pointer = wheel.findIndex((wedge) => wedge.kind === "amount" && wedge.amount === 1000);
  return withSeats({ ...view, wheel, pointer, round: 2, pot: 1650 }, (_, seat) => ({
    money: [4300, 800, 0][seat % 3] ?? 0,
    total: [0, 5200, 0][seat % 3] ?? 0,
    spareTurns: [1, 0, 2][seat % 3] ?? 0,
  }));
}

/** Prints one row. CPU time is the whole process's, so it counts the compiler and the collector. */
async function measure(
  name: string,
  make: (run: number) => Promise<Buffer | undefined>,
): Promise<void> {
  const samples: { cpu: number; wall: number; size: number }[] = [];
  for (let run = 0; run < WARM_UPS + RUNS; run += 1) {
    const [cpuBefore, before] = [process.cpuUsage(), performance.now()];
    const made = await make(run);
    const { user, system } = process.cpuUsage(cpuBefore);
    if (run < WARM_UPS) continue;
    if (!made) throw new Error(`"${name}" was not drawn.`);
    samples.push({
      cpu: (user + system) / 1000,
      wall: performance.now() - before,
      size: made.length / 1000,
    });
  }
  const at = (field: keyof (typeof samples)[number], share: number): string => {
    const sorted = samples.map((sample) => sample[field]).sort((one, other) => one - other);
    return (sorted[Math.ceil(share * RUNS) - 1] ?? Number.NaN).toFixed(2);
  };
  console.log(
    `| ${[name, at("cpu", 0.5), at("cpu", 0.95), at("wall", 0.5), at("size", 1)].join(" | ")} |`,
  );
}

const usual = fair("PAPER LANTERNS ON A SUMMER NIGHT", ["Ann", "Bob", "Chip (CPU)"], "PTSHMN");
const largest = fair(LONGEST_PHRASE, EIGHT, "TSHRDGMWN");
const huge = { ...usual, wheel: Array.from({ length: 1000 }, (_, at) => wedgeOf(at + 1)) };
const board = async (view: View, theme = "night"): Promise<Buffer | undefined> =>
  (await images.board(theme, view, english))?.png;
const spin = async (view: View): Promise<Buffer | undefined> =>
  (await images.spin("night", view, english))?.gif;
/** A wheel that no earlier run has had, so that the cache cannot help. */
const unseen = (view: View, run: number): View => ({
  ...view,
  wheel: view.wheel.with(1, wedgeOf(2000 + run)),
});

console.log(
  `${cpus()[0]?.model}, Node ${process.version}, ${RUNS} runs after ${WARM_UPS} warm-ups\n`,
);
console.log(
  "| | CPU ms, median | CPU ms, p95 | Wall ms, median | kB, largest |\n|---|---|---|---|---|",
);
await measure("Board: 32 characters, 3 seats", () => board(usual));
await measure("Board: 100 characters, 8 seats", () => board(largest));
await measure("The same by day", () => board(largest, "day"));
await measure("Board: 1,000 wedges", () => board(huge));
await measure("Spin made: 24 wedges", (run) => spin(unseen(usual, run)));
await measure("Spin made: 1,000 wedges", (run) => spin(unseen(huge, run)));
await measure("Spin from the cache", () => spin(usual));

if (process.argv.includes("--readme")) {
  const picture = await images.board("night", usual, english);
  if (!picture) throw new Error("The README's picture was not drawn.");
  writeFileSync(new URL("../docs/board.png", import.meta.url), picture.png);
  console.log(`\n${picture.altText}`);
}
