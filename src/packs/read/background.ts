import { setImmediate as pause } from "node:timers/promises";
import type { Puzzle, WedgeCode } from "../../engine/vocabulary.ts";
import { collectGarbage } from "../../support/heap.ts";
import { SECOND } from "../../support/time.ts";
import { WorkerThread } from "../../support/worker-thread.ts";
import { MEGABYTE } from "../limits.ts";
import { failed, remark } from "./problems.ts";
import type { ReadRequest } from "./read-worker.ts";
import type { Reading, ReadOptions, SourceFile } from "./types.ts";

type EntryOf = { puzzles: Puzzle; wheel: WedgeCode };

/** A ceiling on what one file can cost. 100,000 puzzles need about half of it. */
const HEAP = { maxOldGenerationSizeMb: 320, maxYoungGenerationSizeMb: 6 };

/** The thread is kept after a file up to this size, since a preview often reads it again. */
const SMALL_FILE_BYTES = 50_000;

const thread = new WorkerThread<ReadRequest, Reading<Uint8Array>>("src/packs/read/read-worker.js", {
  resourceLimits: HEAP,
  idleTimeout: 20 * SECOND,
});

/** Files are read one at a time, so that memory does not grow with the number of uploads. */
let lastTurn: Promise<unknown> = Promise.resolve();

export async function readInBackground<Kind extends keyof EntryOf>(
  kind: Kind,
  file: SourceFile,
  options: ReadOptions = {},
): Promise<Reading<EntryOf[Kind]>> {
  const turn = lastTurn.then(() => readOnThread({ kind, file, options }));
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

async function readOnThread(request: ReadRequest): Promise<Reading<Uint8Array>> {
  const size = request.file.bytes.length;
  // The last file's puzzles would otherwise stay in memory all through this read.
  if (size > MEGABYTE) collectGarbage();
  try {
    return await thread.run(request);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    return failed([{ line: null, message: remark("read.tooHeavy") }]);
  } finally {
    // Ending the thread gives back all the memory that the parsers took.
    if (size > SMALL_FILE_BYTES) await thread.destroy();
  }
}
