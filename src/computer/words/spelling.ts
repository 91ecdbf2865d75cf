import { HIDDEN } from "../../engine/view.ts";
import type { Pattern } from "./bit-sliced-index.ts";
import { FollowerCounter, type Followers, placeOf } from "./followers.ts";
import type { Symbols } from "./symbols.ts";
import type { Candidate } from "./weights.ts";

/** How many symbols before a letter bear on it. */
const CONTEXT_LENGTH = 4;

/** Taken from every count, and shared out as the next shorter context suggests. */
const DISCOUNT = 0.9;

/** The symbol of an apostrophe, which also stands for the edge of a word. */
const EDGE = 0;

interface PartialWord extends Candidate {
  /** Its last symbols, as the digits of one number. */
  context: number;
}

/**
 * Which letters follow which, so that a word that no list holds can be sounded out: a character
 * model with Kneser-Ney smoothing. Let it learn every word, then call `settle` once.
 */
export class SpellingModel {
  readonly #symbols: Symbols;
  readonly #contexts: number;
  /** Both are by the length of their contexts, from none to `MEMORY`. */
  #counters: FollowerCounter[];
  #followers: Followers[] = [];
  /** Room for `#chancesAfter` to work in. */
  readonly #counts: Uint16Array;
  readonly #chances: Float64Array;

  constructor(symbols: Symbols) {
    this.#symbols = symbols;
    this.#contexts = symbols.count ** CONTEXT_LENGTH;
    this.#counters = Array.from(
      { length: CONTEXT_LENGTH + 1 },
      (_, length) => new FollowerCounter(symbols.count, length),
    );
    this.#counts = new Uint16Array(symbols.count);
    this.#chances = new Float64Array(symbols.count);
  }

  learn(word: string): void {
    let context = EDGE;
    for (let at = 0; at <= word.length; at++) {
      const symbol = at < word.length ? this.#symbols.at(word, at) : EDGE;
      // A shorter context counts only what is new to the longer one.
      let length = CONTEXT_LENGTH;
      while (length >= 0 && this.#counters[length]?.add(context, symbol)) length -= 1;
      context = this.#after(context, symbol);
    }
  }

  finish(): void {
    this.#followers = this.#counters.map((counter) => counter.packed());
    this.#counters = [];
  }

  /**
   * The likeliest spellings that fit and that go on from one of `stems`, such as "". Only `beam`
   * unfinished ones are carried from each position to the next.
   */
  generate({ text, possible }: Pattern, stems: readonly Candidate[], beam: number): Candidate[] {
    let partials: PartialWord[] = [];
    for (let at = 0; at < text.length; at++) {
      for (const { word, weight } of stems) {
        if (word.length === at) partials.push({ word, weight, context: this.#contextOf(word) });
      }
      partials = this.#extend(partials, text[at] === HIDDEN ? possible : text.charAt(at), beam);
    }
    for (const partial of partials) {
      partial.weight *= this.#chancesAfter(partial.context, [EDGE])[0] ?? 0;
    }
    return partials;
  }

  /** The heaviest sketches that are one of `characters` longer, heaviest first. */
  #extend(partials: readonly PartialWord[], characters: string, beam: number): PartialWord[] {
    const symbols = this.#symbols.of(characters);
    const kept: PartialWord[] = [];
    let toBeat = -1;
    for (const partial of partials) {
      if (partial.weight <= toBeat) continue;
      const chances = this.#chancesAfter(partial.context, symbols);
      for (let at = 0; at < symbols.length; at++) {
        const weight = partial.weight * (chances[at] ?? 0);
        if (weight <= toBeat) continue;
        const context = this.#after(partial.context, symbols[at] ?? EDGE);
        keep({ word: partial.word + characters.charAt(at), weight, context }, kept, beam);
        if (kept.length === beam) toBeat = kept[beam - 1]?.weight ?? 0;
      }
    }
    return kept;
  }

  /** The chance of each of `wanted`, in an array that the next call overwrites. */
  #chancesAfter(context: number, wanted: readonly number[]): Float64Array {
    const counts = this.#counts;
    const chances = this.#chances;
    for (let at = 0; at < wanted.length; at++) chances[at] = 1 / counts.length;
    for (const followers of this.#followers) {
      const place = placeOf(followers, context);
      if (place < 0) break;
      const start = followers.starts[place] ?? 0;
      const end = followers.starts[place + 1] ?? 0;
      let total = 0;
      for (let at = 0; at < wanted.length; at++) counts[wanted[at] ?? 0] = 0;
      for (let at = start; at < end; at++) {
        const count = followers.counts[at] ?? 0;
        counts[followers.symbols[at] ?? 0] = count;
        total += count;
      }
      const sharedOut = DISCOUNT * (end - start);
      for (let at = 0; at < wanted.length; at++) {
        const count = counts[wanted[at] ?? 0] ?? 0;
        chances[at] = ((count > 0 ? count - DISCOUNT : 0) + sharedOut * (chances[at] ?? 0)) / total;
      }
    }
    return chances;
  }

  #contextOf(stem: string): number {
    let context = EDGE;
    for (let at = 0; at < stem.length; at++) {
      context = this.#after(context, this.#symbols.at(stem, at));
    }
    return context;
  }

  #after(context: number, symbol: number): number {
    return symbol === EDGE ? EDGE : (context * this.#symbols.count + symbol) % this.#contexts;
  }
}

/** Puts a sketch in its place among the heaviest. With `most` there already, the last drops out. */
function keep(partial: PartialWord, heaviest: PartialWord[], limit: number): void {
  let place = Math.min(heaviest.length, limit - 1);
  for (; place > 0; place--) {
    const ahead = heaviest[place - 1];
    if (!ahead || ahead.weight >= partial.weight) break;
    heaviest[place] = ahead;
  }
  heaviest[place] = partial;
}
