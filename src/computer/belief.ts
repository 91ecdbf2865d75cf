import { ALPHABET, CONSONANTS, VOWELS } from "../engine/letters.ts";
import { HIDDEN, type View } from "../engine/view.ts";
import { possibleLetters, type Slot, slotsOf } from "./board.ts";
import { leaningsFor } from "./context.ts";
import { candidatesFor } from "./words/candidates.ts";
import type { Dictionary } from "./words/dictionary.ts";
import { type Candidate, setOf, symbolAt } from "./words/pattern.ts";

export interface Filling extends Candidate {
  /** The set of letters that it puts on hidden tiles. */
  hides: number;
}

/** A word with a hidden tile, and what it may be, likeliest first. */
export interface OpenWord extends Slot {
  fillings: Filling[];
}

/** What a player makes of the board. */
export interface Belief {
  words: readonly OpenWord[];
  /** Sets of letters, of each of which the board says that at least one is hidden. */
  kinds: readonly number[];
}

export function believe(view: View, dictionary: Dictionary, rarest: number): Belief {
  const possible = setOf(possibleLetters(view));
  const slots = slotsOf(view.tiles);
  const words = slots.flatMap(({ start, text }, index) => {
    if (!text.includes(HIDDEN)) return [];
    const pattern = Array.from(text, (tile) => (tile === HIDDEN ? possible : setOf(tile)));
    const leaning = leaningsFor(view.hint, slots, index);
    const fillings = candidatesFor(pattern, { dictionary, rarest, leaning }).map(
      ({ word, weight }) => ({ word, weight, hides: lettersUnder(text, word) }),
    );
    return { start, text, fillings };
  });
  return { words, kinds: kindsKnownHidden(view).map(setOf) };
}

/** Only in a round does the board say whether a consonant, and a vowel, is still hidden. */
function kindsKnownHidden(view: View): string[] {
  const areBothHidden = view.anyConsonantHidden && view.anyVowelHidden;
  return view.stage.kind === "round" && areBothHidden ? [CONSONANTS, VOWELS] : [];
}

function lettersUnder(text: string, word: string): number {
  let set = 0;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === HIDDEN) set |= 1 << symbolAt(word, index);
  }
  return set;
}

/** The weight of the phrases that agree with the board and hide none of the `unwanted` letters. */
export function weightWithout({ words, kinds }: Belief, unwanted: number): number {
  const lacking = (set: number): number => {
    let product = 1;
    for (const { fillings } of words) {
      let sum = 0;
      for (const { hides, weight } of fillings) if ((hides & set) === 0) sum += weight;
      product *= sum;
    }
    return product;
  };
  // No phrase lacks both kinds, so none is taken away twice.
  return kinds.reduce((rest, kind) => rest - lacking(unwanted | kind), lacking(unwanted));
}

export interface Prospect {
  letter: string;
  /** The chance that calling it reveals anything. */
  chance: number;
  /** How many tiles it is expected to reveal. */
  tiles: number;
}

export function prospectsOf(belief: Belief, letters: string): Prospect[] {
  const tiles = new Float64Array(ALPHABET.length);
  for (const { text, fillings } of belief.words) {
    for (let index = text.indexOf(HIDDEN); index >= 0; index = text.indexOf(HIDDEN, index + 1)) {
      for (const { word, weight } of fillings) {
        const symbol = symbolAt(word, index);
        tiles[symbol] = (tiles[symbol] ?? 0) + weight;
      }
    }
  }
  const all = weightWithout(belief, 0);
  return Array.from(letters, (letter) => ({
    letter,
    chance: all > 0 ? 1 - weightWithout(belief, setOf(letter)) / all : 0,
    tiles: tiles[symbolAt(letter, 0)] ?? 0,
  }));
}
