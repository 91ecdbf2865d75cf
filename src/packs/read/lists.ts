/** The fraction of items that pass a test; 0 if there are none. */
export function share<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** The share of a file that is too much to be slips or chance. */
export const SOME = 0.2;

export function most<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return share(items, test) > 0.5;
}

export function nearlyAll<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return share(items, test) >= 1 - SOME;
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

/** The most frequent item, the least on a tie, and how often it occurs. */
export function commonest<T extends number | string>(items: T[]): { value?: T; times: number } {
  const [best] = [...tally(items)].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  return { value: best?.[0], times: best?.[1] ?? 0 };
}

/** The fraction of texts that repeat an earlier one, ignoring case. */
export function repetition(texts: readonly string[]): number {
  const different = new Set(texts.map((text) => text.trim().toLowerCase()));
  return texts.length === 0 ? 0 : 1 - different.size / texts.length;
}

const SAMPLE_SIZE = 2_000;

/** Enough items to judge a layout by, in unbroken runs from all through the list. */
export function sample<T>(items: readonly T[]): readonly T[] {
  if (items.length <= SAMPLE_SIZE) return items;
  const runs = 10;
  return Array.from({ length: runs }, (_, run) => {
    const start = Math.floor((run * items.length) / runs);
    return items.slice(start, start + SAMPLE_SIZE / runs);
  }).flat();
}

/** Up to `count` items at even steps, from the first to the last. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const step = Math.max(1, (items.length - 1) / (count - 1));
  return Array.from({ length: count }, (_, at) => items[Math.round(at * step)] ?? []).flat() as T[];
}
