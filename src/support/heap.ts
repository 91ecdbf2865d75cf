import { performance } from "node:perf_hooks";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { SECOND } from "./time.ts";

// V8's defaults trade memory for speed. These flags are not Node's API, and are here only for the
// memory that they save: see docs/benchmarks.md.

/** The bot is busy if its main thread works for more than this share of a second. */
const BUSY_SHARE = 0.3;

/** Call before loading the bot's code, which would otherwise grow the heap for good. */
export function keepHeapSmall(): void {
  // By default the heap may reach four times its live data before it is collected.
  setFlagsFromString("--heap-growing-percent=30");
  letNewSpaceGrow(false);
}

/** More room for new objects costs up to 30 MB, and saves CPU time only under load. */
export function growHeapWhenBusy(): void {
  let last = performance.eventLoopUtilization();
  let wasBusy = false;
  // V8 puts the flag back whenever it starts a thread.
  process.on("worker", (worker) => worker.once("online", () => letNewSpaceGrow(wasBusy)));
  setInterval(() => {
    const isBusy = performance.eventLoopUtilization(last).utilization > BUSY_SHARE;
    if (isBusy !== wasBusy) letNewSpaceGrow(isBusy);
    [last, wasBusy] = [performance.eventLoopUtilization(), isBusy];
  }, SECOND).unref();
}

function letNewSpaceGrow(mayGrow: boolean): void {
  setFlagsFromString(`--semi-space-growth-factor=${mayGrow ? 2 : 1}`);
}

/** Frees unused memory now. Call it before a long wait, during which V8 would not. */
export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("globalThis.gc?.()");
}
