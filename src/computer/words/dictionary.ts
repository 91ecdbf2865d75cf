import { type Candidate, fits, type Pattern } from "./pattern.ts";
import { readWords } from "./sources.ts";
import { Spelling } from "./spelling.ts";

/** The words of one length, commonest first, packed end to end. */
interface Shelf {
  words: string;
  weights: Float32Array;
}

/** Beyond this many matches, rarer ones hardly change the odds of any letter. */
const MOST_MATCHES = 400;

export class Dictionary {
  readonly spelling: Spelling;
  readonly #shelves: readonly (Shelf | undefined)[];

  constructor(shelves: readonly (Shelf | undefined)[], spelling: Spelling) {
    this.#shelves = shelves;
    this.spelling = spelling;
  }

  /** The words that fit, commonest first, leaving out those with a weight below `rarest`. */
  matches(pattern: Pattern, rarest: number): Candidate[] {
    const { length } = pattern;
    const shelf = this.#shelves[length];
    const found: Candidate[] = [];
    if (!shelf) return found;
    const { words, weights } = shelf;
    for (let index = 0; index < weights.length && found.length < MOST_MATCHES; index++) {
      const weight = weights[index] ?? 0;
      if (weight < rarest) break;
      const start = index * length;
      if (fits(pattern, words, start)) {
        found.push({ word: words.slice(start, start + length), weight });
      }
    }
    return found;
  }
}

let loading: Promise<Dictionary> | undefined;

/** Loads the dictionary on first use. A load that fails is tried again by the next caller. */
export function loadDictionary(): Promise<Dictionary> {
  loading ??= build().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

interface Pile {
  words: string[];
  weights: number[];
}

async function build(): Promise<Dictionary> {
  const piles: Pile[] = [];
  const spelling = new Spelling();
  await readWords((word, weight) => {
    const pile = piles[word.length] ?? { words: [], weights: [] };
    piles[word.length] = pile;
    pile.words.push(word);
    pile.weights.push(weight);
    spelling.learn(word);
  });
  return new Dictionary(piles.map(shelve), spelling);
}

function shelve({ words, weights }: Pile): Shelf {
  const order = words.map((_, index) => index);
  order.sort((one, other) => (weights[other] ?? 0) - (weights[one] ?? 0));
  return {
    words: order.map((index) => words[index]).join(""),
    weights: Float32Array.from(order, (index) => weights[index] ?? 0),
  };
}
