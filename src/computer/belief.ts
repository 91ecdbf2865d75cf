import { ALPHABET } from "../engine/letters.ts";
import { HIDDEN, type View } from "../engine/view.ts";
import { possibleLetters, type Slot, slotsOf } from "./board.ts";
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

/** What a player makes of the board. Each word is weighed apart from its neighbours. */
export type Belief = readonly OpenWord[];

export function believe(view: View, dictionary: Dictionary, rarest: number): Belief {
  const possible = setOf(possibleLetters(view));
  const seen = new Map<string, Filling[]>();
  const open = slotsOf(view.tiles).filter(({ text }) => text.includes(HIDDEN));
  return open.map((slot) => {
    const { text } = slot;
    const pattern = Array.from(text, (tile) => (tile === HIDDEN ? possible : setOf(tile)));
    const fillings =
      seen.get(text) ??
      candidatesFor(pattern, dictionary, rarest).map(({ word, weight }) => ({
        word,
        weight,
        hides: lettersUnder(text, word),
      }));
    seen.set(text, fillings);
    return { ...slot, fillings };
  });
}

function lettersUnder(text: string, word: string): number {
  let set = 0;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === HIDDEN) set |= 1 << symbolAt(word, index);
  }
  return set;
}

/** The chance that no hidden tile holds any of `letters`. */
export function chanceOfNone(belief: Belief, letters: string): number {
  const set = setOf(letters);
  let chance = 1;
  for (const { fillings } of belief) {
    let without = 0;
    for (const { hides, weight } of fillings) if ((hides & set) === 0) without += weight;
    chance *= without;
  }
  return chance;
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
  for (const { text, fillings } of belief) {
    for (let index = text.indexOf(HIDDEN); index >= 0; index = text.indexOf(HIDDEN, index + 1)) {
      for (const { word, weight } of fillings) {
        const symbol = symbolAt(word, index);
        tiles[symbol] = (tiles[symbol] ?? 0) + weight;
      }
    }
  }
  return Array.from(letters, (letter) => ({
    letter,
    chance: 1 - chanceOfNone(belief, letter),
    tiles: tiles[symbolAt(letter, 0)] ?? 0,
  }));
}
