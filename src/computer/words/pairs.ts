import type { Candidate } from "./weights.ts";
import { fromLogByte } from "./word-list.ts";

/** The known pairs of words of two lengths. */
interface PairTable {
  /** Each word's place in `PairTables.words`. */
  firsts: Uint16Array;
  seconds: Uint16Array;
  /** How much likelier the two are together than apart, as a share of `MAX_LIFT`, in a log byte. */
  lifts: Uint8Array;
}

export interface PairTables {
  /** Every word that is in a pair. The first is "", which stands for any other word. */
  words: string[];
  /** By `pairKeyOf`. */
  byLengths: Record<number, PairTable>;
}

export const MAX_LIFT = 2 ** 20;

export function pairKeyOf(first: string, second: string): number {
  return first.length * 1000 + second.length;
}

/** Known pairs among two words' candidates: their places, and how much likelier they are together. */
export interface Links {
  firsts: number[];
  seconds: number[];
  lifts: number[];
}

/** Which words follow which. */
export class WordPairs {
  readonly #ids: ReadonlyMap<string, number>;
  readonly #byLengths: PairTables["byLengths"];
  /** Each word's place among the candidates, or -1. Reused, to spare the garbage collector. */
  readonly #firstPlaces: Int16Array;
  readonly #secondPlaces: Int16Array;

  constructor({ words, byLengths }: PairTables) {
    this.#ids = new Map(words.map((word, id) => [word, id]));
    this.#byLengths = byLengths;
    this.#firstPlaces = new Int16Array(words.length);
    this.#secondPlaces = new Int16Array(words.length);
  }

  /** For each word of a phrase but the last, the links from its candidates to the next word's. */
  linksAlong(words: readonly (readonly Candidate[])[]): Links[] {
    return Array.from(words.slice(1), (next, at) => this.#linksBetween(words[at] ?? [], next));
  }

  #linksBetween(before: readonly Candidate[], after: readonly Candidate[]): Links {
    const links: Links = { firsts: [], seconds: [], lifts: [] };
    const table = this.#byLengths[pairKeyOf(before[0]?.word ?? "", after[0]?.word ?? "")];
    if (!table) return links;
    const { firsts, seconds, lifts } = table;
    const firstPlaces = this.#notePlaces(before, this.#firstPlaces);
    const secondPlaces = this.#notePlaces(after, this.#secondPlaces);
    for (let pair = 0; pair < lifts.length; pair++) {
      const first = firstPlaces[firsts[pair] ?? 0] ?? -1;
      const second = secondPlaces[seconds[pair] ?? 0] ?? -1;
      if (first < 0 || second < 0) continue;
      links.firsts.push(first);
      links.seconds.push(second);
      links.lifts.push(MAX_LIFT * fromLogByte(lifts[pair] ?? 0));
    }
    return links;
  }

  #notePlaces(candidates: readonly Candidate[], places: Int16Array): Int16Array {
    places.fill(-1);
    candidates.forEach(({ word }, place) => {
      places[this.#ids.get(word) ?? 0] = place;
    });
    return places;
  }
}
