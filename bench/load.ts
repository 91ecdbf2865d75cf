/**
 * Loads generated packs as the bot does, on a worker thread, and prints the time, the process's
 * peak memory and the main thread's longest stall. Run `npm run build && npx tsx bench/load.ts`,
 * with a layout's name to run that alone, and then another build's folder to compare with it.
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { packageFile } from "../src/support/package-files.ts";
import { workbook } from "../test/packs/read/files.ts";

type Pair = [category: string, phrase: string];

interface Measure {
  seconds: number;
  cpu: number;
  megabytes: number;
  stall: number;
}

const [onlyLayout, build = packageFile("dist")] = process.argv.slice(2);

const SIZES = [10_000, 100_000];
/** Within the limit on rows, but far over a pack's, so it must be refused early. */
const OVERFULL_ROWS = 240_000;
const RUNS = 3;
const WORDS = "amber bridge candle dragon evening forest garden harbor island jungle".split(" ");

const LAYOUTS: Record<string, (pairs: Pair[]) => string | Uint8Array> = {
  "base format": (pairs) => `${pairs.length}\n${pairs.map((pair) => pair.join(":")).join("\n")}`,
  "base format, accented": (pairs) => pairs.map((pair) => `${pair.join(":")} café`).join("\n"),
  "CSV, all quoted": (pairs) => pairs.map((pair) => `"${pair.join('","')}"`).join("\r\n"),
  "JSON objects": (pairs) =>
    JSON.stringify(pairs.map(([category, phrase]) => ({ category, phrase }))),
  xlsx: (pairs) => workbook({ Sheet1: [["Category", "Phrase"], ...pairs] }),
};

/** Runs in plain Node on the built code, so that no compiler is counted in the memory. */
const MEASURE = `
  import { monitorEventLoopDelay } from "node:perf_hooks";
  import { setTimeout } from "node:timers/promises";
  const [folder, path, size] = process.argv.slice(1);
  const { readInBackground } = await import(folder + "/background.js");
  const { readSourceFile } = await import(folder + "/disk.js");
  const file = await readSourceFile(path);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await setTimeout(5);
  const [start, cpuStart] = [performance.now(), process.cpuUsage()];
  const reading = await readInBackground("puzzles", file);
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(cpuStart);
  await setTimeout(5);
  const isRight = size > 100_000 ? !reading.ok : reading.entries?.length === Number(size);
  if (!isRight) throw new Error(JSON.stringify(reading.problems));
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify({ seconds, cpu: (user + system) / 1e6, megabytes, stall: delay.max / 1e6 }));
`;

/** Five or six words that spell out the index, so that no phrase repeats. */
function pairAt(index: number): Pair {
  const words = [...String(index).padStart(5, "0")].map((digit) => WORDS[Number(digit)]);
  return [`Group ${index % 40}`, words.join(" ")];
}

function measure(path: string, size: number): Measure {
  const built = pathToFileURL(resolve(build, "src/packs/read")).href;
  const words = ["--input-type=module", "--eval", MEASURE, built, path, String(size)];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" }));
}

function median(runs: Measure[], figure: keyof Measure): number {
  return runs.map((run) => run[figure]).sort((a, b) => a - b)[Math.floor(runs.length / 2)] ?? 0;
}

const folder = mkdtempSync(join(tmpdir(), "wof-load-"));
try {
  console.log(
    `Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, median of ${RUNS}\n`,
  );
  console.log(
    "| Layout | Puzzles | Seconds | CPU seconds | Peak MB | Longest stall, ms |\n|---|--:|--:|--:|--:|--:|",
  );
  for (const [layout, write] of Object.entries(LAYOUTS)) {
    if (onlyLayout && layout !== onlyLayout) continue;
    for (const size of layout === "xlsx" ? [...SIZES, OVERFULL_ROWS] : SIZES) {
      const path = join(folder, "pack");
      writeFileSync(path, write(Array.from({ length: size }, (_, index) => pairAt(index))));
      const runs = Array.from({ length: RUNS }, () => measure(path, size));
      const figures = [
        size.toLocaleString("en-US"),
        median(runs, "seconds").toFixed(2),
        median(runs, "cpu").toFixed(2),
        median(runs, "megabytes").toFixed(0),
        median(runs, "stall").toFixed(0),
      ];
      console.log(`| ${layout} | ${figures.join(" | ")} |`);
    }
  }
  console.log(`\nLoad average: ${loadavg()[0]?.toFixed(1)}`);
} finally {
  rmSync(folder, { recursive: true });
}
