import { MAX_LIFT, type PairTables, pairKeyOf } from "../../src/computer/words/pairs.ts";
import { toLogByte } from "../../src/computer/words/word-list.ts";
import { addTo } from "./lists.ts";

/** Two words, and how much likelier they are together than apart. */
export interface Pair {
  first: string;
  second: string;
  lift: number;
}

export function buildPairTables(pairs: readonly Pair[]): PairTables {
  const words = [...new Set(["", ...pairs.flatMap(({ first, second }) => [first, second])])];
  if (words.length > 2 ** 16) throw new RangeError(`The pairs have ${words.length} words.`);
  const ids = new Map(words.map((word, id) => [word, id]));
  const groups = new Map<number, Pair[]>();
  for (const pair of pairs) addTo(groups, pairKeyOf(pair.first, pair.second), pair);
  const byLengths: PairTables["byLengths"] = {};
  for (const [key, group] of groups) {
    byLengths[key] = {
      firsts: Uint16Array.from(group, ({ first }) => ids.get(first) ?? 0),
      seconds: Uint16Array.from(group, ({ second }) => ids.get(second) ?? 0),
      lifts: Uint8Array.from(group, ({ lift }) => toLogByte(lift / MAX_LIFT)),
    };
  }
  return { words, byLengths };
}
