import { fits, type Pattern } from "./pattern.ts";
import { type Entry, readWords } from "./sources.ts";
import { Spelling } from "./spelling.ts";

/** The words of one length, commonest first, packed end to end. */
interface Shelf {
  words: string;
  shares: Float32Array;
  traits: Uint8Array;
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

  /** The words that fit, commonest first, leaving out those with a share below `rarest`. */
  matches(pattern: Pattern, rarest: number): Entry[] {
    const { length } = pattern;
    const shelf = this.#shelves[length];
    const found: Entry[] = [];
    if (!shelf) return found;
    const { words, shares, traits } = shelf;
    for (let index = 0; index < shares.length && found.length < MOST_MATCHES; index++) {
      const share = shares[index] ?? 0;
      if (share < rarest) break;
      const start = index * length;
      if (fits(pattern, words, start)) {
        found.push({ word: words.slice(start, start + length), share, traits: traits[index] ?? 0 });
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

async function build(): Promise<Dictionary> {
  const byLength: Entry[][] = [];
  const spelling = new Spelling();
  await readWords((entry) => {
    const sameLength = byLength[entry.word.length] ?? [];
    byLength[entry.word.length] = sameLength;
    sameLength.push(entry);
    spelling.learn(entry.word);
  });
  return new Dictionary(byLength.map(shelve), spelling);
}

function shelve(entries: Entry[]): Shelf {
  entries.sort((one, other) => other.share - one.share);
  return {
    words: entries.map(({ word }) => word).join(""),
    shares: new Float32Array(entries.map(({ share }) => share)),
    traits: new Uint8Array(entries.map(({ traits }) => traits)),
  };
}
