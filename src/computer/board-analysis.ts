import { ALPHABETS } from "../engine/alphabets.ts";
import { HIDDEN, type View } from "../engine/view.ts";
import { type BoardWord, hiddenPlacesIn, possibleLetters, wordsOn } from "./board.ts";
import { type BiasByPosition, biasForHint } from "./hint-bias.ts";
import type { Skill } from "./levels.ts";
import { type Span, weighByNeighbours } from "./neighbours.ts";
import { candidatesFor } from "./words/candidates.ts";
import type { Dictionary } from "./words/dictionary.ts";
import type { TraitBias } from "./words/traits.ts";
import { Candidate, normalise } from "./words/weights.ts";
import type { Term } from "./words/word-list.ts";

/** A word with a hidden tile. */
export interface OpenWord extends BoardWord {
  /** What it may be, likeliest first. The weights add up to 1. */
  completions: Completion[];
}

export class Completion extends Candidate {
  /** Which kinds of letter it puts on hidden tiles. */
  kinds = 0;
}

/** The likely completions of each word that still has a hidden letter. */
export interface BoardAnalysis {
  words: readonly OpenWord[];
  /** `CONSONANT | VOWEL` if the board says that both kinds are still hidden. Otherwise 0. */
  kinds: number;
}

const CONSONANT = 1;
const VOWEL = 2;

/** Rarer matches hardly change the odds of a letter, least of all in a phrase of many words. */
const MAX_MATCHES_PER_WORD = 500;
const MAX_MATCHES_PER_BOARD = 1600;

const LONGEST_SET_PHRASE = 9;

/** Each single word's weight is above its true share, so a set phrase gains this for each word. */
const EXTRA_WORD_FACTOR = 27;

/** A set phrase is far more often the whole puzzle than a part of one. */
const WHOLE_BOARD_FACTOR = 12;

export function analyseBoard(view: View, dictionary: Dictionary, skill: Skill): BoardAnalysis {
  const possible = possibleLetters(view);
  const onBoard = wordsOn(view);
  const texts = Array.from(onBoard, ({ text }) => text);
  const open = texts.filter((text) => text.includes(HIDDEN)).length;
  const limit = Math.ceil(Math.min(MAX_MATCHES_PER_WORD, MAX_MATCHES_PER_BOARD / open));
  const biasAt = biasForHint(view.hint, view.language);
  const candidates = Array.from(texts, (text, at) => {
    const bias = biasAt({ isFirst: at === 0, isLast: at === texts.length - 1 });
    return candidatesFor(
      { text, possible },
      { dictionary, minFrequency: skill.minWordFrequency, limit, bias },
    );
  });
  if (skill.knowsPhrases) {
    const spans = spansAmong(texts, { possible, dictionary, limit, biasAt });
    weighByNeighbours(candidates, spans, dictionary.pairs);
  }

  const vowels = ALPHABETS[view.language].vowels;
  const words = onBoard.flatMap(({ start, text }, at) =>
    text.includes(HIDDEN)
      ? { start, text, completions: completionsOf(text, candidates[at]?.all ?? [], vowels) }
      : [],
  );
  return { words, kinds: view.anyConsonantHidden && view.anyVowelHidden ? CONSONANT | VOWEL : 0 };
}

interface Search {
  possible: string;
  dictionary: Dictionary;
  limit: number;
  biasAt: BiasByPosition;
}

/** Each run of words that a set phrase fits. */
function spansAmong(texts: readonly string[], search: Search): Span[] {
  const { possible, dictionary, limit, biasAt } = search;
  const limits = { limit: Math.ceil(limit / 2), minFrequency: 0 };
  const spans: Span[] = [];
  for (let from = 0; from < texts.length; from++) {
    for (let to = from + 2; to <= Math.min(texts.length, from + LONGEST_SET_PHRASE); to++) {
      const text = texts.slice(from, to).join(" ");
      const terms = dictionary.setPhrases.matches({ text, possible }, limits);
      if (terms.length === 0) continue;
      const bias = biasAt({ isFirst: false, isLast: to === texts.length });
      const boost =
        EXTRA_WORD_FACTOR ** (to - from - 2) *
        (to - from === texts.length ? WHOLE_BOARD_FACTOR : 1);
      spans.push({ from, to, phrases: weighed(terms, bias, boost) });
    }
  }
  return spans;
}

function weighed(terms: readonly Term[], bias: TraitBias, boost: number): Candidate[] {
  const phrases: Candidate[] = [];
  for (const { text, frequency, traits } of terms) {
    phrases.push(new Candidate(text, frequency * bias.factorFor(traits) * boost));
  }
  return phrases;
}

function completionsOf(
  text: string,
  candidates: readonly Candidate[],
  vowels: string,
): Completion[] {
  normalise(candidates);
  const hidden = hiddenPlacesIn(text);
  const completions: Completion[] = [];
  for (const { word, weight } of candidates) {
    const completion = new Completion(word, weight);
    for (const at of hidden)
      completion.kinds |= vowels.includes(word.charAt(at)) ? VOWEL : CONSONANT;
    completions.push(completion);
  }
  return completions.sort((one, other) => other.weight - one.weight);
}

/** The summed weights of a word's completions, by the kinds of letter that they fill in. */
export type WeightsByKind = Float64Array;

export function emptySums(): WeightsByKind {
  return new Float64Array((CONSONANT | VOWEL) + 1);
}

export function sumsOf(completions: readonly Completion[]): WeightsByKind {
  const sums = emptySums();
  for (const { kinds, weight } of completions) sums[kinds] = (sums[kinds] ?? 0) + weight;
  return sums;
}

const NO_COMPLETIONS = emptySums();

/** The total weight of all the ways to fill the board, multiplied up one word at a time. */
export class PhraseWeights {
  #all = 1;
  #hidingNoVowel = 1;
  #hidingNoConsonant = 1;

  /** Adds a word that may be any of the completions in `sums` that are not in `except`. */
  extend(sums: WeightsByKind, except = NO_COMPLETIONS): void {
    const consonants = (sums[CONSONANT] ?? 0) - (except[CONSONANT] ?? 0);
    const vowels = (sums[VOWEL] ?? 0) - (except[VOWEL] ?? 0);
    const both = (sums[CONSONANT | VOWEL] ?? 0) - (except[CONSONANT | VOWEL] ?? 0);
    this.#all *= consonants + vowels + both;
    this.#hidingNoVowel *= consonants;
    this.#hidingNoConsonant *= vowels;
  }

  /** The weight of the ways that fill in both a consonant and a vowel, if `kinds` asks for that. */
  weightHiding(kinds: number): number {
    return kinds === 0 ? this.#all : this.#all - this.#hidingNoVowel - this.#hidingNoConsonant;
  }
}

/** The weight of all the phrases that agree with the board. */
export function weightOf({ words, kinds }: BoardAnalysis): number {
  const phrases = new PhraseWeights();
  for (const { completions } of words) phrases.extend(sumsOf(completions));
  return phrases.weightHiding(kinds);
}
