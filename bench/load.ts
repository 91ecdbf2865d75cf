/**
 * Reads generated files as the bot does, on a worker thread, and prints the time until the preview
 * is ready, the process's peak memory and the main thread's longest stall. No file has a header
 * that we know, so each needs its other readings too. Run `npm run build && npx tsx bench/load.ts`,
 * with the number of runs and then a layout's name to do less.
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import iconv from "iconv-lite";
import { MEGABYTE } from "../src/packs/limits.ts";
import { packageFile } from "../src/support/package-files.ts";
import { workbook } from "../test/packs/read/files.ts";

type Pair = [category: string, phrase: string];

interface Measure {
  others: number;
  seconds: number;
  cpu: number;
  megabytes: number;
  stall: number;
}

const [runCount = "3", onlyLayout] = process.argv.slice(2);

const PUZZLES = 100_000;
const ENGLISH = "amber bridge candle dragon evening forest garden harbor island jungle".split(" ");
const POLISH = "łódka gęś żółw książka miód pióro słońce wąż źrebak ćma".split(" ");
const GREEK = "νερό ψωμί ήλιος δρόμος σπίτι βουνό κήπος φίλος νησί χιόνι".split(" ");

/** Each file but the workbook comes to just under 10 MB. */
const LAYOUTS: Record<string, () => string | Uint8Array> = {
  "category:phrase": () => lines(pairs(ENGLISH, 94), ":"),
  "category:phrase, Greek": () => lines(pairs(GREEK, 49), ":"),
  "CSV, all quoted": () =>
    `"${pairs(ENGLISH, 89)
      .map((pair) => pair.join('","'))
      .join('"\r\n"')}"`,
  "CSV, Windows-1250": () => iconv.encode(lines(pairs(POLISH, 94), ";"), "windows-1250"),
  "JSON objects": () => JSON.stringify(pairs(ENGLISH, 79).map(([a, b]) => ({ a, b }))),
  xlsx: () => workbook({ Sheet1: pairs(ENGLISH, 94) }),
};

/** Runs in plain Node on the built code, so that no compiler is counted in the memory. */
const MEASURE = `
  import { readFileSync } from "node:fs";
  import { monitorEventLoopDelay } from "node:perf_hooks";
  import { setTimeout } from "node:timers/promises";
  const [script, path] = process.argv.slice(1);
  const { readInBackground } = await import(script);
  const file = { name: "pack", bytes: readFileSync(path) };
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await setTimeout(5);
  const [start, cpuStart] = [performance.now(), process.cpuUsage()];
  const { entries, others, problems } = await readInBackground("puzzles", file);
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(cpuStart);
  await setTimeout(5);
  if (entries?.length !== ${PUZZLES}) throw new Error(JSON.stringify(problems));
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const cpu = (user + system) / 1e6;
  console.log(JSON.stringify({ others: others.length, seconds, cpu, megabytes, stall: delay.max / 1e6 }));
`;

/** Each phrase begins with words that spell out its index, so that none repeats. */
function pairs(words: string[], length: number): Pair[] {
  return Array.from({ length: PUZZLES }, (_, index) => {
    const start = [...String(index).padStart(5, "0")].map((digit) => words[Number(digit)]);
    return [`Group ${10 + (index % 40)}`, `${start.join(" ")} `.padEnd(length, words.join(" "))];
  });
}

function lines(rows: Pair[], separator: string): string {
  return rows.map((pair) => pair.join(separator)).join("\n");
}

function measure(path: string): Measure {
  const script = pathToFileURL(packageFile("dist/src/packs/read/background.js")).href;
  const words = ["--input-type=module", "--eval", MEASURE, script, path];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" }));
}

function median(runs: Measure[], figure: keyof Measure, digits = 0): string {
  const sorted = runs.map((run) => run[figure]).sort((a, b) => a - b);
  return (sorted[Math.floor(runs.length / 2)] ?? 0).toFixed(digits);
}

const folder = mkdtempSync(join(tmpdir(), "wof-load-"));
try {
  console.log(
    `Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, median of ${runCount}\n`,
  );
  console.log(
    "| Layout | MB | Other readings | Seconds | CPU seconds | Peak MB | Longest stall, ms |",
  );
  console.log("|---|--:|--:|--:|--:|--:|--:|");
  for (const [layout, write] of Object.entries(LAYOUTS)) {
    if (onlyLayout && layout !== onlyLayout) continue;
    const path = join(folder, "pack");
    writeFileSync(path, write());
    const runs = Array.from({ length: Number(runCount) }, () => measure(path));
    const figures = [
      (statSync(path).size / MEGABYTE).toFixed(1),
      median(runs, "others"),
      median(runs, "seconds", 2),
      median(runs, "cpu", 2),
      median(runs, "megabytes"),
      median(runs, "stall"),
    ];
    console.log(`| ${layout} | ${figures.join(" | ")} |`);
  }
  console.log(`\nLoad average: ${loadavg()[0]?.toFixed(1)}`);
} finally {
  rmSync(folder, { recursive: true });
}
