import { setImmediate as pause } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Puzzle, WedgeCode } from "../../engine/vocabulary.ts";
import { WorkerThread } from "../../support/worker-thread.ts";
import { MEGABYTE } from "../limits.ts";
import { failed, remark } from "./problems.ts";
import type { ReadRequest } from "./read-worker.ts";
import type { Reading, ReadOptions, SourceFile } from "./types.ts";

type EntryOf = { puzzles: Puzzle; wheel: WedgeCode };

/** A ceiling on what one file can cost. 100,000 puzzles need about half of it. */
const HEAP = { maxOldGenerationSizeMb: 320, maxYoungGenerationSizeMb: 6 };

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
    entries.push(...(JSON.parse(new TextDecoder().decode(piece)) as EntryOf[Kind][]));
  }
  return { ...response, entries };
}

/** Ending the thread gives back all the memory that the parsers took. */
async function askOnce(request: ReadRequest): Promise<Reading<Uint8Array>> {
  if (request.file.bytes.length > MEGABYTE) collectGarbage();
  const script = "src/packs/read/read-worker.js";
  const thread = new WorkerThread<ReadRequest, Reading<Uint8Array>>(script, {
    resourceLimits: HEAP,
  });
  try {
    return await thread.run(request);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    return failed([{ line: null, message: remark("read.tooHeavy") }]);
  } finally {
    await thread.destroy();
  }
}

/** This thread is idle during a read, so it would otherwise keep the last file's puzzles. */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("globalThis.gc?.()");
}
