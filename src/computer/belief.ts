import { ALPHABETS } from "../engine/alphabets.ts";
import { HIDDEN, type View } from "../engine/view.ts";
import { type BoardWord, possibleLetters, wordsOn } from "./board.ts";
import { leaningFor } from "./context.ts";
import type { Skill } from "./levels.ts";
import { type SetPhrase, weighByNeighbours } from "./neighbours.ts";
import { candidatesFor } from "./words/candidates.ts";
import type { Dictionary } from "./words/dictionary.ts";
import type { Symbols } from "./words/symbols.ts";
import { type Candidate, normalise } from "./words/weights.ts";

/** A word with a hidden tile. */
export interface OpenWord extends BoardWord {
  /** What it may be, likeliest first. The weights add up to 1. */
  fillings: Filling[];
}

export interface Filling extends Candidate {
  /** Which kinds of letter it puts on hidden tiles. */
  kinds: number;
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
  const open = onBoard.filter(({ text }) => text.includes(HIDDEN)).length;
  const most = Math.min(MATCHES_A_WORD, MATCHES_A_BOARD / open);
  const candidates = onBoard.map(({ text }, at) => {
    const leaning = leaningFor(view.hint, { isFirst: at === 0, isLast: at === onBoard.length - 1 });
    return candidatesFor(
      { text, possible },
      { dictionary, rarest: skill.rarestWord, most, leaning },
    );
  });
  if (skill.knowsPhrases) {
    weighByNeighbours(candidates, setPhrasesOn(view, dictionary, most), dictionary.pairs);
  }

  const vowels = ALPHABETS[view.language].vowels;
  const words = onBoard.flatMap(({ start, text }, at) =>
    text.includes(HIDDEN)
      ? { start, text, fillings: fillingsOf(text, candidates[at]?.all ?? [], vowels) }
      : [],
  );
  return { words, kinds: view.anyConsonantHidden && view.anyVowelHidden ? CONSONANT | VOWEL : 0 };
}

function setPhrasesOn(view: View, { setPhrases }: Dictionary, most: number): SetPhrase[] {
  const possible = possibleLetters(view);
  const texts = wordsOn(view).map(({ text }) => text);
  const found: SetPhrase[] = [];
  for (let from = 0; from < texts.length; from++) {
    for (let to = from + 2; to <= Math.min(texts.length, from + LONGEST_SET_PHRASE); to++) {
      const pattern = { text: texts.slice(from, to).join(" "), possible };
      const matches = setPhrases.matches(pattern, { most: most / 2, rarest: 0 });
      if (matches.length === 0) continue;
      const leaning = leaningFor(view.hint, { isFirst: false, isLast: to === texts.length });
      const extent =
        FOR_EACH_FURTHER_WORD ** (to - from - 2) * (to - from === texts.length ? WHOLE_BOARD : 1);
      for (const { text, share, traits } of matches) {
        found.push({ from, words: text.split(" "), weight: share * leaning(traits) * extent });
      }
    }
  }
  return found;
}

function fillingsOf(text: string, candidates: readonly Candidate[], vowels: string): Filling[] {
  normalise(candidates);
  const hidden = hiddenPlacesIn(text);
  const fillings = candidates.map(({ word, weight }) => {
    let kinds = 0;
    for (const at of hidden) kinds |= vowels.includes(word.charAt(at)) ? VOWEL : CONSONANT;
    return { word, weight, kinds };
  });
  return fillings.sort((one, other) => other.weight - one.weight);
}

function hiddenPlacesIn(text: string): number[] {
  const places: number[] = [];
  for (let at = 0; at < text.length; at++) if (text[at] === HIDDEN) places.push(at);
  return places;
}

/** By the kinds that they hide, the weights of some of a word's fillings. */
type WeightsByKind = [none: number, consonants: number, vowels: number, both: number];

/** The weight of the phrases made of tallied fillings that hide each kind that the board says. */
function weightOfPhrases(tallies: readonly WeightsByKind[], kinds: number): number {
  const product = (weightOf: (tally: WeightsByKind) => number): number =>
    tallies.reduce((weight, tally) => weight * weightOf(tally), 1);
  const all = product(([, consonants, vowels, both]) => consonants + vowels + both);
  return kinds === 0
    ? all
    : all - product((tally) => tally[CONSONANT]) - product((tally) => tally[VOWEL]);
}

function tallyOf(fillings: readonly Filling[]): WeightsByKind {
  const tally: WeightsByKind = [0, 0, 0, 0];
  for (const { kinds, weight } of fillings) tally[kinds] = (tally[kinds] ?? 0) + weight;
  return tally;
}

/** The weight of all the phrases that agree with the board. */
export function weightOf({ words, kinds }: Belief): number {
  return weightOfPhrases(
    words.map(({ fillings }) => tallyOf(fillings)),
    kinds,
  );
}

export interface Prospect {
  letter: string;
  /** The chance that calling it reveals anything. */
  chance: number;
  /** How many tiles it is expected to reveal. */
  tiles: number;
  /** How much it is expected to tell about the phrase, in bits. */
  insight: number;
}

export function prospectsOf(belief: Belief, letters: string, symbols: Symbols): Prospect[] {
  const words = belief.words.map((word) => ({
    all: tallyOf(word.fillings),
    shows: showingsIn(word, letters, symbols),
  }));
  const total = weightOfPhrases(
    words.map(({ all }) => all),
    belief.kinds,
  );
  return Array.from(letters, (letter) => {
    const prospect = { letter, chance: 0, tiles: 0, insight: 0 };
    const lacking = words.map(({ all, shows }): WeightsByKind => {
      const showing = shows[symbols.at(letter, 0)];
      if (!showing || showing.byPlaces.size === 0) return all;
      const chances = Array.from(showing.byPlaces.values(), ({ chance }) => chance);
      chances.push(chances.reduce((rest, chance) => rest - chance, 1));
      for (const chance of chances) if (chance > 0) prospect.insight -= chance * Math.log2(chance);
      prospect.tiles += showing.tiles;
      return all.map((weight, kinds) => weight - (showing.tally[kinds] ?? 0)) as WeightsByKind;
    });
    if (total > 0) prospect.chance = 1 - weightOfPhrases(lacking, belief.kinds) / total;
    return prospect;
  });
}

/** The fillings of a word that hide one letter. */
interface Showing {
  tally: WeightsByKind;
  /** How many tiles it is expected to reveal there. */
  tiles: number;
  /** The chance of each set of places at which it may turn up. */
  byPlaces: Map<number, { chance: number }>;
  /** A bit for each of its places in the filling at hand. */
  places: number;
}

/** By symbol, for `letters` only. */
function showingsIn(
  { text, fillings }: OpenWord,
  letters: string,
  symbols: Symbols,
): (Showing | undefined)[] {
  const hidden = hiddenPlacesIn(text);
  const showings = new Array<Showing | undefined>(symbols.count).fill(undefined);
  for (const symbol of symbols.of(letters)) {
    showings[symbol] = { tally: [0, 0, 0, 0], tiles: 0, byPlaces: new Map(), places: 0 };
  }
  for (const { word, weight, kinds } of fillings) {
    for (const at of hidden) {
      const showing = showings[symbols.at(word, at)];
      if (!showing) continue;
      showing.tiles += weight;
      showing.places |= 1 << at;
    }
    for (const at of hidden) {
      const showing = showings[symbols.at(word, at)];
      if (!showing || showing.places === 0) continue;
      showing.tally[kinds] = (showing.tally[kinds] ?? 0) + weight;
      const same = showing.byPlaces.get(showing.places);
      if (same) same.chance += weight;
      else showing.byPlaces.set(showing.places, { chance: weight });
      showing.places = 0;
    }
  }
  return showings;
}
