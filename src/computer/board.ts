import { ALPHABETS } from "../engine/alphabets.ts";
import { letterOf, without } from "../engine/letters.ts";
import { HIDDEN, type View } from "../engine/view.ts";

export interface BoardWord {
  /** The position of its first tile. */
  start: number;
  /** One character a tile: a plain letter, `HIDDEN` or an apostrophe. */
  text: string;
}

const APOSTROPHES = /^['‘’ʼ`´]$/;

/** Any mark divides words, as in L'EAU and O'BRIEN, but for English contractions and possessives. */
const WORD = /[^ ']+/g;
const ENGLISH_WORD = /[^ ']+(?:'[^ ']{1,2}(?![^ ']))?/g;

export function wordsOn({ tiles, language }: View): BoardWord[] {
  const simplify = (tile: string): string => {
    if (tile === HIDDEN) return HIDDEN;
    return APOSTROPHES.test(tile) ? "'" : (letterOf(tile, ALPHABETS[language]) ?? " ");
  };
  const words = tiles
    .map(simplify)
    .join("")
    .matchAll(language === "en" ? ENGLISH_WORD : WORD);
  return Array.from(words, ({ 0: text, index: start }) => ({ start, text }));
}

export function hiddenPlacesIn(text: string): number[] {
  const places: number[] = [];
  for (let at = 0; at < text.length; at++) if (text[at] === HIDDEN) places.push(at);
  return places;
}

/** Those of `letters` that a hidden tile may hold. */
export function possibleLetters(view: View, letters = view.consonants + view.vowels): string {
  const usedUp =
    (view.anyConsonantHidden === false ? view.consonants : "") +
    (view.anyVowelHidden === false ? view.vowels : "");
  return without(letters, view.called + usedUp);
}

export function lettersShown({ tiles, language }: View): number {
  return tiles.filter((tile) => letterOf(tile, ALPHABETS[language]) !== null).length;
}

/** How much of the phrase shows, from 0 to 1. */
export function shareShown(view: View): number {
  const hidden = view.tiles.filter((tile) => tile === HIDDEN).length;
  const shown = lettersShown(view);
  return hidden === 0 ? 1 : shown / (shown + hidden);
}
