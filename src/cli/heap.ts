import { setFlagsFromString } from "node:v8";
import { SECOND } from "../support/time.ts";

// V8's defaults trade memory for speed. These flags are not Node's API, and are here only for the
// memory and CPU time that they save: see docs/benchmarks.md.

/** Two fifths of one core, over a second. */
const BUSY_MICROSECONDS = 400_000;

/** Call before loading the bot's code, which would otherwise grow the heap for good. */
export function keepHeapSmall(): void {
  // By default the heap may reach four times its live data before it is collected.
  setFlagsFromString("--heap-growing-percent=30");
  // So little survives each minor collection that sharing it among threads costs more than it saves.
  setFlagsFromString("--no-parallel-scavenge");
  letNewSpaceGrow(false);
}

/** More room for new objects costs up to 30 MB, and saves CPU time only under load. */
export function growHeapWhenBusy(): void {
  let last = process.cpuUsage().user;
  let wasBusy = false;
  // V8 puts the flag back whenever it starts a thread.
  process.on("worker", (worker) => worker.once("online", () => letNewSpaceGrow(wasBusy)));
  setInterval(() => {
    const { user } = process.cpuUsage();
    const isBusy = user - last > BUSY_MICROSECONDS;
    if (isBusy !== wasBusy) letNewSpaceGrow(isBusy);
    [last, wasBusy] = [user, isBusy];
  }, SECOND).unref();
}

function letNewSpaceGrow(mayGrow: boolean): void {
  setFlagsFromString(`--semi-space-growth-factor=${mayGrow ? 2 : 1}`);
}
