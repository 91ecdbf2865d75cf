import type { Alphabet } from "../../engine/alphabets.ts";
import { letterOf, toBoardCase } from "../../engine/letters.ts";

/** An alphabet's letters as small numbers, from 1. An apostrophe is 0, and a space `count`. */
export class Symbols {
  readonly count: number;
  /** How many bits hold any symbol. */
  readonly bits: number;
  readonly #alphabet: Alphabet;
  readonly #byCode: Uint8Array;
  readonly #plainLetters = new Map<string, string>();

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

  /** A listed word in the letters that call it, or null if the alphabet lacks one of them. */
  plain(word: string): string | null {
    let plain = "";
    for (const character of word) {
      const letters = this.#plainLetters.get(character) ?? this.#fold(character);
      if (letters === "") return null;
      plain += letters;
    }
    return plain;
  }

  #fold(character: string): string {
    const tiles = [...toBoardCase(character, this.#alphabet)];
    const letters = tiles.map((tile) => letterOf(tile, this.#alphabet) ?? "").join("");
    this.#plainLetters.set(character, letters);
    return letters;
  }
}
