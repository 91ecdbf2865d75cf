/**
 * Times suggesting from, dropping from and adding to the largest pack, on the SQLite store.
 * Run `npm run build && npx tsx bench/library.ts`.
 */
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { bundledPuzzles } from "../src/packs/bundled.ts";
import { Contents } from "../src/packs/contents.ts";
import { Library } from "../src/packs/library.ts";
import { LIMITS } from "../src/packs/limits.ts";
import { openStore } from "../src/store/open.ts";
import { Transactions } from "../src/store/transaction.ts";
import { createLog } from "../src/support/log.ts";

const RUNS = 5;
const MANAGER = { scopeId: "1", isManager: true };

const folder = mkdtempSync(join(tmpdir(), "wof-library-"));
const store = await openStore(`sqlite://${join(folder, "library.sqlite")}`);
const base = { store, log: createLog("error") };
const library = new Library({
  ...base,
  transactions: new Transactions(store),
  contents: new Contents(base),
  settings: { languageOf: async () => "en" },
  isPackInUse: () => false,
});

const general = await bundledPuzzles("general");
const entries = Array.from({ length: LIMITS.puzzles }, (_, at) => ({
  category: "PHRASE",
  phrase: `${general[at % general.length]?.phrase} ${at}`,
}));
const last = entries.at(-1) ?? { category: "", phrase: "" };
const tasks = {
  "Suggestions for a common word": () => library.editor.search(MANAGER, null, "the", 25),
  "Suggestions that match nothing": () => library.editor.search(MANAGER, null, "qqq", 25),
  "Dropping a puzzle": () => library.editor.drop(MANAGER, null, last.phrase),
  "Adding a puzzle": () => library.editor.add(MANAGER, "big", last),
};

try {
  const upload = { kind: "puzzles", name: "big", entries, language: "en" } as const;
  await library.load(MANAGER, [upload], { replace: false });
  const samples: { label: string; wall: number; cpu: number }[] = [];
  for (let run = 0; run < RUNS; run++) {
    for (const [label, task] of Object.entries(tasks)) {
      const [start, before] = [performance.now(), process.cpuUsage()];
      await task();
      const { user, system } = process.cpuUsage(before);
      samples.push({ label, wall: performance.now() - start, cpu: (user + system) / 1000 });
    }
  }
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
  console.log(`Median of ${RUNS}\n\n| In 100,000 puzzles | ms | CPU ms |\n|---|--:|--:|`);
  for (const label of Object.keys(tasks)) {
    const own = samples.filter((sample) => sample.label === label);
    const median = (measure: "wall" | "cpu"): string | undefined =>
      own
        .map((sample) => sample[measure])
        .sort((a, b) => a - b)
        [Math.floor(RUNS / 2)]?.toFixed(0);
    console.log(`| ${label} | ${median("wall")} | ${median("cpu")} |`);
  }
} finally {
  await store.close();
  rmSync(folder, { recursive: true });
}
