import { HIDDEN } from "../../engine/view.ts";
import type { Symbols } from "./symbols.ts";

/** A word or a set phrase, in an alphabet's plain letters. */
export interface Term {
  text: string;
  /** Its share of running text. */
  frequency: number;
  /** What kind of word it is: see `TRAIT`. */
  traits: number;
}

/** What the board says of a word, or of several. */
export interface Pattern {
  /** One character a tile: a plain letter, `HIDDEN`, an apostrophe or a space. */
  text: string;
  /** The letters that a hidden tile may hold. */
  possible: string;
}

export interface MatchLimits {
  /** How many of the commonest matches to give. */
  limit: number;
  /** Terms with a smaller share are left out. */
  minFrequency: number;
}

/**
 * Terms of one length, commonest first, in blocks of 32. Each integer of a block holds the same
 * bit of the same letter of all its terms. So a letter takes five or six bits, and a few
 * operations test it in a whole block.
 */
export interface WordTable {
  slices: Int32Array;
  /** One log byte for each term. */
  frequencies: Uint8Array;
  /** It stops at the last term that has any. */
  traits: Uint32Array;
}

/** By `keyOf` their terms. */
export type WordTables = Record<number, WordTable>;

/** As many terms as an integer has bits. */
export const BLOCK = 32;

/** A word's length. Set phrases are also grouped by their first word's, so that fewer are searched. */
export function keyOf(text: string): number {
  return text.length + 1000 * (text.indexOf(" ") + 1);
}

/** A "log byte" holds a share from 1 down to 2 ** -32, in this many steps for each halving. */
const STEPS_PER_HALVING = 8;
const LOG_BYTES = Float64Array.from({ length: 256 }, (_, byte) => 2 ** (-byte / STEPS_PER_HALVING));

export function toLogByte(share: number): number {
  return Math.max(0, Math.min(255, Math.round(-Math.log2(share) * STEPS_PER_HALVING)));
}

export function fromLogByte(byte: number): number {
  return LOG_BYTES[byte] ?? 0;
}

/** Finds terms by pattern. */
export class WordList {
  readonly #tables: WordTables;
  readonly #symbols: Symbols;

  constructor(tables: WordTables, symbols: Symbols) {
    this.#tables = tables;
    this.#symbols = symbols;
  }

  /** The terms that fit, commonest first. */
  matches(pattern: Pattern, limits: MatchLimits): Term[] {
    return this.beginnings(pattern, 0, limits);
  }

  /** The beginnings that fit of words `longer` letters longer than the pattern. */
  beginnings(pattern: Pattern, longer: number, { limit, minFrequency }: MatchLimits): Term[] {
    const table = this.#tables[keyOf(pattern.text) + longer];
    if (!table) return [];
    const { slices, frequencies, traits } = table;
    const matcher = new PatternMatcher(pattern, this.#symbols);
    const slicesPerBlock = (pattern.text.length + longer) * this.#symbols.bits;
    const found: Term[] = [];
    for (let first = 0, block = 0; block < slices.length; first += BLOCK, block += slicesPerBlock) {
      if (fromLogByte(frequencies[first] ?? 0) < minFrequency) break;
      for (let lanes = matcher.lanesShowing(slices, block); lanes !== 0; lanes &= lanes - 1) {
        const lane = BLOCK - 1 - Math.clz32(lanes & -lanes);
        const text = matcher.read(slices, block, lane);
        if (text === null) continue;
        const rank = first + lane;
        const frequency = fromLogByte(frequencies[rank] ?? 0);
        if (rank >= frequencies.length || frequency < minFrequency) return found;
        found.push({ text, frequency, traits: rank < traits.length ? (traits[rank] ?? 0) : 0 });
        if (found.length >= limit) return found;
      }
    }
    return found;
  }
}

/** Tests blocks against a pattern. A lane is one term's place in a block. */
class PatternMatcher {
  readonly #symbols: Symbols;
  /** Two numbers for each shown tile: its place and its symbol. */
  readonly #shown: number[] = [];
  readonly #hidden: number[] = [];
  /** For each symbol, its character code if a hidden tile may hold it, and otherwise 0. */
  readonly #possible: readonly number[];
  /** The character codes of the term being read. */
  readonly #codes: number[] = [];

  constructor({ text, possible }: Pattern, symbols: Symbols) {
    this.#symbols = symbols;
    const codes = new Array<number>(symbols.count + 1).fill(0);
    for (let at = 0; at < possible.length; at++) {
      codes[symbols.at(possible, at)] = possible.charCodeAt(at);
    }
    this.#possible = codes;
    for (let at = 0; at < text.length; at++) {
      this.#codes.push(text.charCodeAt(at));
      if (text[at] === HIDDEN) this.#hidden.push(at);
      else this.#shown.push(at, symbols.at(text, at));
    }
  }

  /** A bit for each lane whose term has all the tiles that show. */
  lanesShowing(slices: Int32Array, block: number): number {
    const { bits } = this.#symbols;
    const shown = this.#shown;
    let lanes = ~0;
    for (let index = 0; index < shown.length && lanes !== 0; index += 2) {
      const slice = block + (shown[index] ?? 0) * bits;
      const symbol = shown[index + 1] ?? 0;
      for (let bit = 0; bit < bits; bit++) {
        const wanted = -((symbol >> bit) & 1);
        lanes &= ~((slices[slice + bit] ?? 0) ^ wanted);
      }
    }
    return lanes;
  }

  /** The pattern filled from a lane, or null if that would hide a letter which cannot be hidden. */
  read(slices: Int32Array, block: number, lane: number): string | null {
    const { bits } = this.#symbols;
    const hidden = this.#hidden;
    for (let index = 0; index < hidden.length; index++) {
      const place = hidden[index] ?? 0;
      let symbol = 0;
      for (let bit = 0; bit < bits; bit++) {
        symbol |= (((slices[block + place * bits + bit] ?? 0) >> lane) & 1) << bit;
      }
      const code = this.#possible[symbol] ?? 0;
      if (code === 0) return null;
      this.#codes[place] = code;
    }
    return String.fromCharCode(...this.#codes);
  }
}
