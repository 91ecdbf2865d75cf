import { setImmediate as pause } from "node:timers/promises";
import type { Puzzle, WedgeCode } from "../../engine/vocabulary.ts";
import { WorkerThread } from "../../support/worker-thread.ts";
import { failed, remark } from "./problems.ts";
import type { ReadRequest } from "./read-worker.ts";
import type { Reading, ReadOptions, SourceFile } from "./types.ts";

type EntryOf = { puzzles: Puzzle; wheel: WedgeCode };

/** A ceiling on what one file can cost. 100,000 puzzles need about half of it. */
const HEAP = { maxOldGenerationSizeMb: 320, maxYoungGenerationSizeMb: 12 };

/** Files are read one at a time, so that memory does not grow with the number of uploads. */
let lastTurn: Promise<unknown> = Promise.resolve();

export async function readInBackground<Kind extends keyof EntryOf>(
  kind: Kind,
  file: SourceFile,
  options: ReadOptions = {},
): Promise<Reading<EntryOf[Kind]>> {
  const turn = lastTurn.then(() => askOnce({ kind, file, options }));
  // The next reader needs neither this one's failure nor its entries kept in memory.
  const forget = (): void => {};
  lastTurn = turn.then(forget, forget);
  const response = await turn;
  if (!response.ok) return response;
  const entries: EntryOf[Kind][] = [];
  for (const piece of response.entries) {
    await pause();
    entries.push(...(JSON.parse(piece) as EntryOf[Kind][]));
  }
  return { ...response, entries };
}

/** Ending the thread gives back all the memory that the parsers took. */
async function askOnce(request: ReadRequest): Promise<Reading<string>> {
  const script = "src/packs/read/read-worker.js";
  const thread = new WorkerThread<ReadRequest, Reading<string>>(script, { resourceLimits: HEAP });
  try {
    return await thread.run(request);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    return failed([{ line: null, message: remark("read.tooHeavy") }]);
  } finally {
    await thread.destroy();
  }
}
