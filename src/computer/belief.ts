import { ALPHABETS } from "../engine/alphabets.ts";
import { HIDDEN, type View } from "../engine/view.ts";
import { type BoardWord, hiddenPlacesIn, possibleLetters, wordsOn } from "./board.ts";
import { type Leanings, leaningsFor } from "./context.ts";
import type { Skill } from "./levels.ts";
import { type Span, weighByNeighbours } from "./neighbours.ts";
import { candidatesFor } from "./words/candidates.ts";
import type { Dictionary } from "./words/dictionary.ts";
import type { Term } from "./words/rack.ts";
import type { Leaning } from "./words/traits.ts";
import { Candidate, normalise } from "./words/weights.ts";

/** A word with a hidden tile. */
export interface OpenWord extends BoardWord {
  /** What it may be, likeliest first. The weights add up to 1. */
  fillings: Filling[];
}

export class Filling extends Candidate {
  /** Which kinds of letter it puts on hidden tiles. */
  kinds = 0;
}

/** What a player makes of the board. */
export interface Belief {
  words: readonly OpenWord[];
  /** The kinds of letter of each of which the board says that at least one is hidden. */
  kinds: number;
}

const CONSONANT = 1;
const VOWEL = 2;

/** Rarer matches hardly change the odds of a letter, least of all in a phrase of many words. */
const MATCHES_A_WORD = 500;
const MATCHES_A_BOARD = 1600;

const LONGEST_SET_PHRASE = 9;

/** A set phrase competes with single words, whose weights are raised for each word of it. */
const FOR_EACH_FURTHER_WORD = 27;

/** A set phrase is far more often the whole puzzle than a part of one. */
const WHOLE_BOARD = 12;

export function believe(view: View, dictionary: Dictionary, skill: Skill): Belief {
  const possible = possibleLetters(view);
  const onBoard = wordsOn(view);
  const texts = Array.from(onBoard, ({ text }) => text);
  const open = texts.filter((text) => text.includes(HIDDEN)).length;
  const most = Math.ceil(Math.min(MATCHES_A_WORD, MATCHES_A_BOARD / open));
  const leanings = leaningsFor(view.hint);
  const candidates = Array.from(texts, (text, at) => {
    const leaning = leanings({ isFirst: at === 0, isLast: at === texts.length - 1 });
    return candidatesFor(
      { text, possible },
      { dictionary, rarest: skill.rarestWord, most, leaning },
    );
  });
  if (skill.knowsPhrases) {
    const spans = spansAmong(texts, { possible, dictionary, most, leanings });
    weighByNeighbours(candidates, spans, dictionary.pairs);
  }

  const vowels = ALPHABETS[view.language].vowels;
  const words = onBoard.flatMap(({ start, text }, at) =>
    text.includes(HIDDEN)
      ? { start, text, fillings: fillingsOf(text, candidates[at]?.all ?? [], vowels) }
      : [],
  );
  return { words, kinds: view.anyConsonantHidden && view.anyVowelHidden ? CONSONANT | VOWEL : 0 };
}

interface Search {
  possible: string;
  dictionary: Dictionary;
  most: number;
  leanings: Leanings;
}

/** Each run of words that a set phrase fits. */
function spansAmong(texts: readonly string[], search: Search): Span[] {
  const { possible, dictionary, most, leanings } = search;
  const limits = { most: Math.ceil(most / 2), rarest: 0 };
  const spans: Span[] = [];
  for (let from = 0; from < texts.length; from++) {
    for (let to = from + 2; to <= Math.min(texts.length, from + LONGEST_SET_PHRASE); to++) {
      const text = texts.slice(from, to).join(" ");
      const terms = dictionary.setPhrases.matches({ text, possible }, limits);
      if (terms.length === 0) continue;
      const leaning = leanings({ isFirst: false, isLast: to === texts.length });
      const extent =
        FOR_EACH_FURTHER_WORD ** (to - from - 2) * (to - from === texts.length ? WHOLE_BOARD : 1);
      spans.push({ from, to, phrases: weighed(terms, leaning, extent) });
    }
  }
  return spans;
}

function weighed(terms: readonly Term[], leaning: Leaning, extent: number): Candidate[] {
  const phrases: Candidate[] = [];
  for (const { text, share, traits } of terms) {
    phrases.push(new Candidate(text, share * leaning.toward(traits) * extent));
  }
  return phrases;
}

function fillingsOf(text: string, candidates: readonly Candidate[], vowels: string): Filling[] {
  normalise(candidates);
  const hidden = hiddenPlacesIn(text);
  const fillings: Filling[] = [];
  for (const { word, weight } of candidates) {
    const filling = new Filling(word, weight);
    for (const at of hidden) filling.kinds |= vowels.includes(word.charAt(at)) ? VOWEL : CONSONANT;
    fillings.push(filling);
  }
  return fillings.sort((one, other) => other.weight - one.weight);
}

/** The weights of some of a word's fillings, by the kinds that they hide. */
export type Sums = Float64Array;

export function emptySums(): Sums {
  return new Float64Array((CONSONANT | VOWEL) + 1);
}

export function sumsOf(fillings: readonly Filling[]): Sums {
  const sums = emptySums();
  for (const { kinds, weight } of fillings) sums[kinds] = (sums[kinds] ?? 0) + weight;
  return sums;
}

const NO_FILLINGS = emptySums();

/** The weights of a set of phrases, which is built up a word at a time. */
export class Phrases {
  #all = 1;
  #hidingNoVowel = 1;
  #hidingNoConsonant = 1;

  /** The next word may be any of the summed fillings, but for `except`. */
  extend(sums: Sums, except = NO_FILLINGS): void {
    const consonants = (sums[CONSONANT] ?? 0) - (except[CONSONANT] ?? 0);
    const vowels = (sums[VOWEL] ?? 0) - (except[VOWEL] ?? 0);
    const both = (sums[CONSONANT | VOWEL] ?? 0) - (except[CONSONANT | VOWEL] ?? 0);
    this.#all *= consonants + vowels + both;
    this.#hidingNoVowel *= consonants;
    this.#hidingNoConsonant *= vowels;
  }

  /** The weight of those that hide each kind that the board says. */
  weightHiding(kinds: number): number {
    return kinds === 0 ? this.#all : this.#all - this.#hidingNoVowel - this.#hidingNoConsonant;
  }
}

/** The weight of all the phrases that agree with the board. */
export function weightOf({ words, kinds }: Belief): number {
  const phrases = new Phrases();
  for (const { fillings } of words) phrases.extend(sumsOf(fillings));
  return phrases.weightHiding(kinds);
}
