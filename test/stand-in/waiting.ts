import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `look` returns something truthy, and returns that. */
export async function until<T>(
  look: () => T,
  complaint: () => string = () => `Timed out waiting for ${look}`,
  timeoutMs = 10_000,
) {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const found = look();
    if (found) return found as Exclude<NonNullable<T>, false>;
    if (performance.now() > deadline) throw new Error(complaint());
    await sleep(5);
  }
}

/** Waits for work that may need a bot's timers, which in a simulation fire only during a wait. */
export function whileTimePasses<T>(work: Promise<T>) {
  const timer = setInterval(() => {}, 1000);
  return work.finally(() => clearInterval(timer));
}

/** Appends to a log, which keeps at least its last `limit` entries and under twice as many. */
export function append<T>(log: T[], entry: T, limit: number) {
  log.push(entry);
  if (log.length >= limit * 2) log.splice(0, log.length - limit);
}
