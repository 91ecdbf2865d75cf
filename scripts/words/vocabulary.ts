// Our own lists, written by a model: well-known names, titles and sayings, and everyday words.
// Commas divide the entries. A line that begins with a trait, as in "food:", gives it to them all.
import { readFileSync } from "node:fs";
import type { Symbols } from "../../src/computer/words/symbols.ts";
import { TRAIT, type Trait } from "../../src/computer/words/traits.ts";
import type { Language } from "../../src/engine/vocabulary.ts";
import { packageFile } from "../../src/support/package-files.ts";
import { plainWordsOf } from "./lists.ts";

/** A word's other forms are taken to be those that replace its last letter with a short ending. */
const SHORTEST_STEM = 4;
const LONGEST_ENDING = 3;

export class Vocabulary {
  readonly entries: string[] = [];
  readonly #traitsByStem = new Map<string, number>();

  constructor(language: Language, symbols: Symbols) {
    const path = packageFile(`scripts/words/vocabulary/${language}.txt`);
    const lines = readFileSync(path, "utf8").matchAll(/^(?:(\w+): )?(.+)$/gm);
    for (const [, label, line = ""] of lines) {
      if (label && !(label in TRAIT)) throw new Error(`${path} has an unknown label: ${label}.`);
      const trait = label ? TRAIT[label as Trait] : 0;
      this.entries.push(...line.split(","));
      for (const word of plainWordsOf(line, symbols)) {
        const stem = word.length > SHORTEST_STEM ? word.slice(0, -1) : word;
        this.#traitsByStem.set(stem, (this.#traitsByStem.get(stem) ?? 0) | trait);
      }
    }
  }

  /** The traits of the listed word of which this looks like a form. Null if there is none. */
  traitsOf(word: string): number | null {
    const shortest = Math.min(word.length, Math.max(SHORTEST_STEM, word.length - LONGEST_ENDING));
    let traits: number | null = null;
    for (let length = shortest; length <= word.length; length++) {
      const found = this.#traitsByStem.get(word.slice(0, length));
      if (found !== undefined) traits = (traits ?? 0) | found;
    }
    return traits;
  }
}
