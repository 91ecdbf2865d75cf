import {
  BitSlicedIndex,
  type MatchLimits,
  type Pattern,
  type Term,
  type TermBuffer,
} from "./bit-sliced-index.ts";
import { releasableArray, release, withCapacity } from "./releasable-array.ts";
import type { Symbols } from "./symbols.ts";

/** Terms to be found by pattern. Add them all, then call `settle` once. */
export class WordList {
  readonly #symbols: Symbols;
  /** Both are by `keyOf` their terms. */
  readonly #buffers = new Map<number, TermBuffer>();
  readonly #indexes = new Map<number, BitSlicedIndex>();

  constructor(symbols: Symbols) {
    this.#symbols = symbols;
  }

  add({ text, frequency, traits }: Term): void {
    const buffer = this.#buffers.get(keyOf(text)) ?? this.#newBuffer(text);
    const index = buffer.count++;
    buffer.spellings = withCapacity(buffer.spellings, buffer.count * text.length);
    buffer.frequencies = withCapacity(buffer.frequencies, buffer.count);
    buffer.traits = withCapacity(buffer.traits, buffer.count);
    for (let at = 0; at < text.length; at++) {
      buffer.spellings[index * text.length + at] = this.#symbols.at(text, at);
    }
    buffer.frequencies[index] = frequency;
    buffer.traits[index] = traits;
  }

  finish(): void {
    for (const [key, buffer] of this.#buffers) {
      this.#indexes.set(key, new BitSlicedIndex(buffer, this.#symbols));
      release(buffer.spellings, buffer.frequencies, buffer.traits);
    }
    this.#buffers.clear();
  }

  /** The terms that fit, commonest first. */
  matches(pattern: Pattern, limits: MatchLimits): Term[] {
    return this.beginnings(pattern, 0, limits);
  }

  /** The beginnings that fit of words `longer` letters longer than the pattern. */
  beginnings(pattern: Pattern, longer: number, limits: MatchLimits): Term[] {
    return this.#indexes.get(keyOf(pattern.text) + longer)?.matches(pattern, limits) ?? [];
  }

  #newBuffer(text: string): TermBuffer {
    const buffer = {
      length: text.length,
      count: 0,
      spellings: releasableArray(Uint8Array),
      frequencies: releasableArray(Float32Array),
      traits: releasableArray(Uint32Array),
    };
    this.#buffers.set(keyOf(text), buffer);
    return buffer;
  }
}

/** A word's length. Set phrases are filed by that of their first word too, to search fewer. */
function keyOf(text: string): number {
  return text.length + 1000 * (text.indexOf(" ") + 1);
}
