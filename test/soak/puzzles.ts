import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { HIDDEN } from "../../src/engine/view.ts";
import { bundledPuzzles, generalPack } from "../../src/packs/bundled.ts";
import type { SeededRandom } from "./random.ts";

/** A secret phrase is its language's marker and two words of nonsense, so a leak is easy to find. */
const MARKERS = { en: "ZEBRA", pl: "ŻÓŁĆ", uk: "ҐАНОК" } as const;
const NONSENSE_LENGTH = 4;
const SECRET = new RegExp(
  `(?:${Object.values(MARKERS).join("|")})\\p{L}{${2 * NONSENSE_LENGTH}}`,
  "gu",
);

export type PlayedLanguage = keyof typeof MARKERS;
export const PLAYED_LANGUAGES = Object.keys(MARKERS) as PlayedLanguage[];

/** Every puzzle of a run. Its members know them all. */
export class Puzzles {
  readonly #byHint = new Map<string, string[]>();
  /** Who typed each secret, by its letters. */
  readonly #authors = new Map<string, string>();

  static async bundled() {
    const puzzles = new Puzzles();
    for (const language of PLAYED_LANGUAGES) {
      for (const { category, phrase } of await bundledPuzzles(generalPack(language))) {
        puzzles.#learn(category, phrase);
      }
    }
    return puzzles;
  }

  /** New lines of category:phrase, for a host or a hidden pack. */
  invent(count: number, language: PlayedLanguage, authorId: string, random: SeededRandom) {
    const letters = [...ALPHABETS[language].letters];
    const word = () => Array.from({ length: NONSENSE_LENGTH }, () => random.pick(letters)).join("");
    return Array.from({ length: count }, () => {
      const [category, phrase] = [
        `NO ${this.#authors.size}`,
        `${MARKERS[language]} ${word()} ${word()}`,
      ];
      this.#learn(category, phrase);
      this.#authors.set(lettersOnly(phrase), authorId);
      return `${category}:${phrase}`;
    }).join("\n");
  }

  /** The phrases that fit a board's hint and tiles. */
  fitting(hint: string, tiles: string) {
    const shown = [...lettersOnly(tiles)];
    return (this.#byHint.get(lettersOnly(hint)) ?? []).filter((phrase) => {
      const letters = [...lettersOnly(phrase)];
      const fits = (letter: string, at: number) => shown[at] === letter || shown[at] === HIDDEN;
      return letters.length === shown.length && letters.every(fits);
    });
  }

  /** The secrets in text that has been through `lettersOnly`. */
  secretsIn(text: string) {
    return (text.match(SECRET) ?? []).flatMap((phrase) => {
      const authorId = this.#authors.get(phrase);
      return authorId ? [{ phrase, authorId }] : [];
    });
  }

  #learn(category: string, phrase: string) {
    const hint = lettersOnly(category);
    this.#byHint.set(hint, [...(this.#byHint.get(hint) ?? []), phrase]);
  }
}

/** Capitals and hidden tiles alone, so that spacing, case and markup disguise nothing. */
export function lettersOnly(text: string) {
  return text.toUpperCase().replace(/[^\p{L}\p{N}_]/gu, "");
}
