import type { Alphabet } from "../../engine/alphabets.ts";
import { letterOf, toBoardCase } from "../../engine/letters.ts";

/** An alphabet's letters as small numbers, from 1. An apostrophe is 0, and a space `count`. */
export class Symbols {
  readonly count: number;
  /** How many bits hold any symbol. */
  readonly bits: number;
  readonly #alphabet: Alphabet;
  readonly #byCode: Uint8Array;
  readonly #plainLetters = new Map<number, string>();

  constructor(alphabet: Alphabet) {
    const codes = Array.from(`${alphabet.letters} `, (character) => character.charCodeAt(0));
    this.count = codes.length;
    this.bits = this.count.toString(2).length;
    this.#alphabet = alphabet;
    this.#byCode = new Uint8Array(Math.max(...codes) + 1).map((_, code) => codes.indexOf(code) + 1);
  }

  at(text: string, index: number): number {
    return this.#byCode[text.charCodeAt(index)] ?? 0;
  }

  of(text: string): number[] {
    const symbols: number[] = [];
    for (let at = 0; at < text.length; at++) symbols.push(this.at(text, at));
    return symbols;
  }

  /** A word in "plain letters", those that call it: CAFE for café. Null if the alphabet lacks one. */
  plain(word: string): string | null {
    const codes: number[] = [];
    for (let at = 0; at < word.length; at++) {
      const code = word.charCodeAt(at);
      const letters = this.#plainLetters.get(code) ?? this.#fold(code);
      if (letters === "") return null;
      for (let index = 0; index < letters.length; index++) codes.push(letters.charCodeAt(index));
    }
    // The build does this for millions of words, and one flat string is far cheaper than `+=`.
    return String.fromCharCode(...codes);
  }

  #fold(code: number): string {
    const tiles = [...toBoardCase(String.fromCharCode(code), this.#alphabet)];
    const letters = tiles.map((tile) => letterOf(tile, this.#alphabet) ?? "").join("");
    this.#plainLetters.set(code, letters);
    return letters;
  }
}
