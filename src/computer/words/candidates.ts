import type { Dictionary } from "./dictionary.ts";
import { APOSTROPHE, type Candidate, fits, heaviestFirst, type Pattern } from "./pattern.ts";

/** Puzzles favour vivid words over the commonest ones, so frequencies are flattened. */
const FLATTENING = 0.8;

/** The weight of all unknown words together, on the flattened scale. */
const UNKNOWN_WEIGHT = 0.1;

/** With this many known words to choose from, an invented one would change nothing. */
const PLENTY = 40;

const POSSESSIVE = `${APOSTROPHE}S`;
const POSSESSIVE_SHARE = 0.005;

/** Every way to fill a word that is worth a thought, likeliest first. The weights add up to 1. */
export function candidatesFor(
  pattern: Pattern,
  dictionary: Dictionary,
  rarest: number,
): Candidate[] {
  const known = dictionary.matches(pattern, rarest);
  if (pattern.length > 2 && fits(pattern.slice(-2), POSSESSIVE)) {
    for (const { word, weight } of dictionary.matches(pattern.slice(0, -2), rarest)) {
      known.push({ word: word + POSSESSIVE, weight: weight * POSSESSIVE_SHARE });
    }
  }
  const weights = new Map<string, number>();
  const add = (word: string, weight: number): void => {
    weights.set(word, (weights.get(word) ?? 0) + weight);
  };
  for (const { word, weight } of known) add(word, weight ** FLATTENING);
  if (known.length < PLENTY) {
    for (const { word, weight } of dictionary.spelling.invent(pattern)) {
      add(word, weight * UNKNOWN_WEIGHT + Number.MIN_VALUE);
    }
  }
  let total = 0;
  for (const weight of weights.values()) total += weight;
  return Array.from(weights, ([word, weight]) => ({ word, weight: weight / total })).sort(
    heaviestFirst,
  );
}
