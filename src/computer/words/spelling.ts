import { HIDDEN } from "../../engine/view.ts";
import type { Symbols } from "./symbols.ts";
import type { Candidate } from "./weights.ts";
import type { Pattern } from "./word-list.ts";

/** How many symbols before a letter are used to predict it. */
export const CONTEXT_LENGTH = 4;

/** Taken from every count, and shared out as the next shorter context suggests. */
const DISCOUNT = 0.9;

/** The symbol of an apostrophe, which also stands for the edge of a word. */
export const EDGE = 0;

/** The symbols that have followed each context of one length. A context is a number in base `count`. */
export interface FollowerTable {
  /** The contexts seen, in ascending order, each as its distance from the one before. */
  gaps: Uint32Array;
  /** How many of `symbols` and `counts` belong to each context. */
  sizes: Uint8Array;
  symbols: Uint8Array;
  counts: Uint16Array;
}

/** The same, ready to be searched. */
interface Followers extends Pick<FollowerTable, "symbols" | "counts"> {
  /** How many contexts of this length there could be. */
  span: number;
  contexts: Uint32Array;
  /** Where each context's part of `symbols` and `counts` ends. */
  ends: Uint32Array;
}

export function contextAfter(context: number, symbol: number, { count }: Symbols): number {
  return symbol === EDGE ? EDGE : (context * count + symbol) % count ** CONTEXT_LENGTH;
}

interface PartialWord extends Candidate {
  /** Its last symbols, as the digits of one number. */
  context: number;
}

/**
 * Knows which letters follow which, so that it can spell a word that no list holds. It is a
 * character model with Kneser-Ney smoothing.
 */
export class SpellingModel {
  readonly #symbols: Symbols;
  /** By the length of their contexts, from 0 to `CONTEXT_LENGTH`. */
  readonly #followers: readonly Followers[];
  /** Reused by `#chancesAfter`. */
  readonly #counts: Uint16Array;
  readonly #chances: Float64Array;

  constructor(tables: readonly FollowerTable[], symbols: Symbols) {
    this.#symbols = symbols;
    this.#followers = tables.map((table, length) => ({
      span: symbols.count ** length,
      contexts: runningTotals(table.gaps),
      ends: runningTotals(table.sizes),
      symbols: table.symbols,
      counts: table.counts,
    }));
    this.#counts = new Uint16Array(symbols.count);
    this.#chances = new Float64Array(symbols.count);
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

  /** The likeliest ways to add one of `characters` to `partials`, likeliest first. */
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
        const context = contextAfter(partial.context, symbols[at] ?? EDGE, this.#symbols);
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
      const start = place > 0 ? (followers.ends[place - 1] ?? 0) : 0;
      const end = followers.ends[place] ?? 0;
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
      context = contextAfter(context, this.#symbols.at(stem, at), this.#symbols);
    }
    return context;
  }
}

function runningTotals(numbers: Uint8Array | Uint32Array): Uint32Array {
  const totals = new Uint32Array(numbers);
  for (let at = 1; at < totals.length; at++) totals[at] = (totals[at] ?? 0) + (totals[at - 1] ?? 0);
  return totals;
}

/** The place in `contexts` of the last symbols of this context, or -1. */
function placeOf({ span, contexts }: Followers, longContext: number): number {
  const context = longContext % span;
  let low = 0;
  for (let high = contexts.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if ((contexts[middle] ?? 0) < context) low = middle + 1;
    else high = middle;
  }
  return contexts[low] === context ? low : -1;
}

/** Inserts a partial word into a list sorted by weight. If the list is full, its last drops out. */
function keep(partial: PartialWord, heaviest: PartialWord[], limit: number): void {
  let place = Math.min(heaviest.length, limit - 1);
  for (; place > 0; place--) {
    const ahead = heaviest[place - 1];
    if (!ahead || ahead.weight >= partial.weight) break;
    heaviest[place] = ahead;
  }
  heaviest[place] = partial;
}
