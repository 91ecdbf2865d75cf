import { HIDDEN } from "../../engine/view.ts";
import type { Dictionary } from "./dictionary.ts";
import { TRAIT, type TraitBias } from "./traits.ts";
import { Candidate, Candidates } from "./weights.ts";
import type { MatchLimits, Pattern, Term } from "./word-list.ts";

/** Puzzles use rarer words than running text does, so shares are raised to a power below 1. */
const FLATTENING = 0.85;
const EVERYDAY_FREQUENCY = 1e-4;
const EVERYDAY_FLATTENING = 0.3;

/** The weight of all unknown words together, on the flattened scale. */
const UNKNOWN_WEIGHT = 0.1;

/** With this many known words to choose from, an invented one would change nothing. */
const ENOUGH_MATCHES = 10;
const ENOUGH_INFLECTED_MATCHES = 40;

/** Extending one unfinished spelling takes about as long as weighing this many known words. */
const MATCHES_PER_BEAM_SLOT = 13;

/** The chance of a very long unknown word can round to nothing. */
const MIN_WEIGHT = 1e-60;

/** A known word may lose its last letters and take another ending. */
const STEM_WEIGHT = 0.005;
const STEM_FLATTENING = 0.6;
const MAX_STEMS_PER_SEARCH = 12;
const SHORTEST_STEM = 3;
const LONGEST_ENDING = 4;
const MAX_LETTERS_DROPPED = 2;

/** In some languages two known words may be joined into one, with or without an S between. */
const COMPOUND_WEIGHT = 0.05;
const COMPOUND_FLATTENING = 0.7;
const JOINING_S = { text: "S", weight: 0.3 };
const MAX_PARTS_PER_SEARCH = 6;
const SHORTEST_PART = 3;
/** The commonest words are seldom part of a compound, so none counts as commoner than this. */
const MAX_PART_FREQUENCY = 5e-5;

const POSSESSIVE = "'S";
const POSSESSIVE_SHARE = 0.01;

/** DOG'S is far likelier than DOGS'S or THE'S. */
const UNLIKELY_OWNER_FACTOR = 0.02;
const FUNCTION_WORDS = TRAIT.determiner | TRAIT.joiner;
const UNLIKELY_OWNERS =
  FUNCTION_WORDS |
  TRAIT.pronoun |
  TRAIT.auxiliary |
  TRAIT.chatter |
  TRAIT.plural |
  TRAIT.past |
  TRAIT.ongoing;

interface CandidateSearch extends MatchLimits {
  dictionary: Dictionary;
  bias: TraitBias;
}

/** The plausible ways to fill one word: known words and, if those are few, invented ones. */
export function candidatesFor(pattern: Pattern, search: CandidateSearch): Candidates {
  const { dictionary, bias, minFrequency } = search;
  const limit = pattern.text.includes(HIDDEN) ? search.limit : 1;
  const found = new Candidates();
  const terms = dictionary.words.matches(pattern, { limit, minFrequency });
  for (const term of terms) found.add(term.text, weightOf(term) * bias.factorFor(term.traits));
  const owners = possessiveStemsFor(pattern, search);
  for (const owner of owners) {
    const factor = owner.traits & UNLIKELY_OWNERS ? UNLIKELY_OWNER_FACTOR : 1;
    found.add(owner.text + POSSESSIVE, weightOf(owner) * POSSESSIVE_SHARE * factor);
  }
  if (
    terms.length + owners.length <
    (dictionary.inflects ? ENOUGH_INFLECTED_MATCHES : ENOUGH_MATCHES)
  ) {
    const stems = dictionary.inflects ? stemsFor(pattern, search) : [];
    stems.push(new Candidate("", UNKNOWN_WEIGHT * bias.factorFor(TRAIT.name)));
    const beam = Math.ceil(limit / MATCHES_PER_BEAM_SLOT);
    for (const { word, weight } of dictionary.spelling.generate(pattern, stems, beam)) {
      found.add(word, weight + MIN_WEIGHT);
    }
    if (dictionary.compounds) {
      for (const { word, weight } of compoundsFor(pattern, search)) found.add(word, weight);
    }
  }
  return found;
}

/** The words whose possessives fill the pattern. */
function possessiveStemsFor(
  { text, possible }: Pattern,
  { dictionary, limit, minFrequency }: CandidateSearch,
): Term[] {
  const mayEndInS = text.endsWith(`'${HIDDEN}`) && possible.includes("S");
  if (!mayEndInS && !text.endsWith(POSSESSIVE)) return [];
  const owner = { text: text.slice(0, -POSSESSIVE.length), possible };
  return dictionary.words.matches(owner, { limit, minFrequency });
}

/** Beginnings of known words, which with another ending would fill the pattern. */
function stemsFor(
  { text, possible }: Pattern,
  { dictionary, minFrequency }: CandidateSearch,
): Candidate[] {
  if (!text.includes(HIDDEN)) return [];
  const stems = new Candidates();
  const limits = { limit: MAX_STEMS_PER_SEARCH, minFrequency };
  for (let cut = Math.max(SHORTEST_STEM, text.length - LONGEST_ENDING); cut < text.length; cut++) {
    const start = { text: text.slice(0, cut), possible };
    for (let dropped = 0; dropped <= MAX_LETTERS_DROPPED; dropped++) {
      for (const stem of dictionary.words.beginnings(start, dropped, limits)) {
        stems.add(stem.text, STEM_WEIGHT * stem.frequency ** STEM_FLATTENING);
      }
    }
  }
  return stems.all;
}

/** Pairs of known words that together fill the pattern. */
function compoundsFor(
  { text, possible }: Pattern,
  { dictionary, minFrequency }: CandidateSearch,
): Candidate[] {
  if (!text.includes(HIDDEN)) return [];
  const partsFor = (from: number, to?: number): Candidate[] => {
    const part = { text: text.slice(from, to), possible };
    if (part.text.length < SHORTEST_PART) return [];
    const terms = dictionary.words.matches(part, { limit: MAX_PARTS_PER_SEARCH, minFrequency });
    return terms.map(
      (term) =>
        new Candidate(
          term.text,
          Math.min(term.frequency, MAX_PART_FREQUENCY) ** COMPOUND_FLATTENING,
        ),
    );
  };
  const compounds: Candidate[] = [];
  for (let cut = SHORTEST_PART; cut <= text.length - SHORTEST_PART; cut++) {
    const firsts = partsFor(0, cut);
    if (firsts.length === 0) continue;
    const seconds = partsFor(cut);
    if ((text[cut] === HIDDEN ? possible : text.charAt(cut)).includes(JOINING_S.text)) {
      for (const { word, weight } of partsFor(cut + 1)) {
        seconds.push(new Candidate(JOINING_S.text + word, JOINING_S.weight * weight));
      }
    }
    for (const first of firsts) {
      for (const { word, weight } of seconds) {
        compounds.push(new Candidate(first.word + word, COMPOUND_WEIGHT * first.weight * weight));
      }
    }
  }
  return compounds;
}

function weightOf({ frequency, traits }: Term): number {
  if (frequency <= EVERYDAY_FREQUENCY || traits & FUNCTION_WORDS) return frequency ** FLATTENING;
  return EVERYDAY_FREQUENCY ** FLATTENING * (frequency / EVERYDAY_FREQUENCY) ** EVERYDAY_FLATTENING;
}
