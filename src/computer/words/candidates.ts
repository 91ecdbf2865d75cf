import type { Dictionary } from "./dictionary.ts";
import { APOSTROPHE, type Candidate, heaviestFirst, type Pattern, setOf } from "./pattern.ts";
import type { Entry } from "./sources.ts";
import { TRAIT } from "./traits.ts";

/** Puzzles favour vivid words, so shares are flattened, and those of everyday words far more. */
const FLATTENING = 0.85;
const EVERYDAY_SHARE = 1e-4;
const EVERYDAY_FLATTENING = 0.3;

/** The weight of all unknown words together, on the flattened scale. */
const UNKNOWN_WEIGHT = 0.1;

/** With this many known words to choose from, an invented one would change nothing. */
const PLENTY = 40;

const POSSESSIVE = `${APOSTROPHE}S`;
const POSSESSIVE_SHARE = 0.01;

/** DOG'S is far likelier than DOGS'S or THE'S. */
const ODD_OWNER = 0.02;

export interface Reader {
  dictionary: Dictionary;
  /** Words with a smaller share of running text are unknown to this reader. */
  rarest: number;
  /** How many of the commonest matches to consider. */
  most: number;
  /** How much likelier than usual a word with these traits is, in this place. */
  leaning(traits: number): number;
}

/** Every way to fill a word that is worth a thought, likeliest first. The weights add up to 1. */
export function candidatesFor(
  pattern: Pattern,
  { dictionary, rarest, most, leaning }: Reader,
): Candidate[] {
  const matches = (part: Pattern): Entry[] =>
    dictionary.shelves.get(part.length)?.matches(part, rarest, most) ?? [];
  const weights = new Map<string, number>();
  let total = 0;
  const add = (word: string, weight: number): void => {
    weights.set(word, (weights.get(word) ?? 0) + weight);
    total += weight;
  };
  for (const entry of matches(pattern)) {
    add(entry.word, weightOf(entry) * leaning(entry.traits));
  }
  if (mayBePossessive(pattern)) {
    for (const entry of matches(pattern.slice(0, -2))) {
      const canOwn = (entry.traits & ~TRAIT.name) === 0;
      add(entry.word + POSSESSIVE, weightOf(entry) * POSSESSIVE_SHARE * (canOwn ? 1 : ODD_OWNER));
    }
  }
  if (weights.size < PLENTY) {
    const unknown = UNKNOWN_WEIGHT * leaning(TRAIT.name);
    for (const { word, weight } of dictionary.spelling.invent(pattern)) {
      // The chance of a very long word can round to nothing.
      add(word, weight * unknown + Number.MIN_VALUE);
    }
  }
  return Array.from(weights, ([word, weight]) => ({ word, weight: weight / total })).sort(
    heaviestFirst,
  );
}

function mayBePossessive(pattern: Pattern): boolean {
  return pattern.at(-2) === setOf(APOSTROPHE) && ((pattern.at(-1) ?? 0) & setOf("S")) !== 0;
}

function weightOf({ share, traits }: Entry): number {
  if (share <= EVERYDAY_SHARE || traits === TRAIT.link) return share ** FLATTENING;
  return EVERYDAY_SHARE ** FLATTENING * (share / EVERYDAY_SHARE) ** EVERYDAY_FLATTENING;
}
