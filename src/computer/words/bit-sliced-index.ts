import { HIDDEN } from "../../engine/view.ts";
import type { Symbols } from "./symbols.ts";
import { TRAIT } from "./traits.ts";

/** A word or a set phrase, in an alphabet's plain letters. */
export interface Term {
  text: string;
  /** Its share of running text. */
  frequency: number;
  /** What kind of word it is: see `TRAIT`. */
  traits: number;
}

/** Its share is rounded to a power of two, since terms with equal shares take less room. */
export function inferredTerm(text: string, frequency: number): Term {
  return { text, frequency: 2 ** Math.round(Math.log2(frequency)), traits: TRAIT.inferred };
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
  /** Terms with a smaller share are passed over. So are inferred ones, unless this is 0. */
  minFrequency: number;
}

/** Terms of one length, in no order. */
export interface TermBuffer {
  length: number;
  count: number;
  /** Their symbols, end to end. */
  spellings: Uint8Array<ArrayBuffer>;
  frequencies: Float32Array<ArrayBuffer>;
  traits: Uint32Array<ArrayBuffer>;
}

/** As many terms as an integer has bits. */
const BLOCK = 32;

/**
 * Terms of one length, commonest first, in blocks. Each integer of a block is a slice through its
 * terms: the same bit of the same letter of each. So a letter takes five or six bits, and a few
 * operations test it in a whole block.
 */
export class BitSlicedIndex {
  readonly #length: number;
  readonly #symbols: Symbols;
  readonly #count: number;
  readonly #slices: Int32Array;
  readonly #frequencies: TermValues;
  readonly #traits: TermValues;

  constructor({ length, count, spellings, frequencies, traits }: TermBuffer, symbols: Symbols) {
    const order = new Uint32Array(count)
      .map((_, index) => index)
      .sort((one, other) => (frequencies[other] ?? 0) - (frequencies[one] ?? 0));
    this.#length = length;
    this.#symbols = symbols;
    this.#count = count;
    this.#slices = sliced(spellings, order, length, symbols.bits);
    this.#frequencies = new TermValues(frequencies, order);
    this.#traits = new TermValues(traits, order);
  }

  /** The terms that begin as the pattern does, cut to its length. */
  matches(pattern: Pattern, { limit, minFrequency }: MatchLimits): Term[] {
    const matcher = new PatternMatcher(pattern, this.#symbols);
    const slices = this.#slices;
    const slicesPerBlock = this.#length * this.#symbols.bits;
    const found: Term[] = [];
    for (let first = 0, block = 0; first < this.#count; first += BLOCK, block += slicesPerBlock) {
      for (let lanes = matcher.lanesShowing(slices, block); lanes !== 0; lanes &= lanes - 1) {
        const lane = BLOCK - 1 - Math.clz32(lanes & -lanes);
        const text = matcher.read(slices, block, lane);
        if (text === null) continue;
        const rank = first + lane;
        if (rank >= this.#count) return found;
        const frequency = this.#frequencies.at(rank);
        if (frequency < minFrequency) return found;
        const traits = this.#traits.at(rank);
        if (minFrequency > 0 && traits & TRAIT.inferred) continue;
        if (found.push({ text, frequency, traits }) >= limit) return found;
      }
    }
    return found;
  }
}

function sliced(spellings: Uint8Array, order: Uint32Array, length: number, bits: number) {
  const slices = new Int32Array(Math.ceil(order.length / BLOCK) * length * bits);
  for (let rank = 0; rank < order.length; rank++) {
    const start = (order[rank] ?? 0) * length;
    let slice = Math.floor(rank / BLOCK) * length * bits;
    for (let at = 0; at < length; at++) {
      const symbol = spellings[start + at] ?? 0;
      for (let bit = 0; bit < bits; bit++, slice++) {
        slices[slice] = (slices[slice] ?? 0) | (((symbol >> bit) & 1) << (rank % BLOCK));
      }
    }
  }
  return slices;
}

/** A pattern, made ready to test blocks. A lane is one term's place in a block. */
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

/** A number for each term. Most blocks are of headwords, which are all alike, and keep just one. */
class TermValues {
  /** Where each block's values begin, and where the last block's end. */
  readonly #starts: Uint32Array;
  /** Exact for shares, and for traits up to 24 bits. */
  readonly #values: Float32Array;

  constructor(values: Float32Array | Uint32Array, order: Uint32Array) {
    const kept = new Float32Array(order.length);
    this.#starts = new Uint32Array(Math.ceil(order.length / BLOCK) + 1);
    let end = 0;
    for (let first = 0; first < order.length; first += BLOCK) {
      const size = Math.min(BLOCK, order.length - first);
      let isAlike = true;
      for (let lane = 0; lane < size; lane++) {
        kept[end + lane] = values[order[first + lane] ?? 0] ?? 0;
        isAlike &&= kept[end + lane] === kept[end];
      }
      end += isAlike ? 1 : size;
      this.#starts[first / BLOCK + 1] = end;
    }
    this.#values = kept.slice(0, end);
  }

  at(rank: number): number {
    const block = Math.floor(rank / BLOCK);
    const start = this.#starts[block] ?? 0;
    const isAlike = this.#starts[block + 1] === start + 1;
    return this.#values[isAlike ? start : start + (rank % BLOCK)] ?? 0;
  }
}
