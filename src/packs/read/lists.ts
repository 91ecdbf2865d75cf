export function mean<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0) / Math.max(1, items.length);
}

/** The fraction of items that pass a test; 0 if there are none. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return mean(items, (item) => Number(test(item)));
}

export function most<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return share(items, test) > 0.5;
}

/** The items that pass the first test that any of them passes. Failing every test, all of them. */
export function prefer<T>(items: T[], ...tests: ((item: T) => unknown)[]): T[] {
  const test = tests.find((one) => items.some(one));
  return test ? items.filter(test) : items;
}

export function tally<T>(items: Iterable<T>): Map<T, number> {
  const times = new Map<T, number>();
  for (const item of items) times.set(item, (times.get(item) ?? 0) + 1);
  return times;
}

/** The most frequent item, and the least on a tie. */
export function commonest<T extends number | string>(items: T[]): T | undefined {
  return [...tally(items)].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))[0]?.[0];
}

/** The fraction of texts that repeat an earlier one, ignoring case. */
export function repetition(texts: readonly string[]): number {
  const different = new Set(texts.map((text) => text.trim().toLowerCase()));
  return texts.length === 0 ? 0 : 1 - different.size / texts.length;
}

const RUNS = 4;
/** Divisible by 2 to 6, so that a sample keeps the rhythm of puzzles that take several lines. */
const RUN_LENGTH = 60;

/** Enough items to judge a layout by, in unbroken runs from all through the list. */
export function sample<T>(items: T[]): T[] {
  const step = Math.floor(items.length / RUNS / RUN_LENGTH) * RUN_LENGTH;
  if (step === 0) return items;
  return range(RUNS).flatMap((run) => items.slice(run * step, run * step + RUN_LENGTH));
}

/** Up to `count` items at even steps, from the first to the last. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const step = Math.max(1, (items.length - 1) / (count - 1));
  return range(count).flatMap((at) =>
    items.slice(Math.round(at * step), Math.round(at * step) + 1),
  );
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, at) => at);
}
