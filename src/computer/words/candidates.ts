import { HIDDEN } from "../../engine/view.ts";
import type { MatchLimits, Pattern, Term } from "./bit-sliced-index.ts";
import type { Dictionary } from "./dictionary.ts";
import { TRAIT, type TraitBias } from "./traits.ts";
import { Candidate, Candidates } from "./weights.ts";

/** Puzzles favour vivid words, so shares are flattened, and those of everyday words far more. */
const FLATTENING = 0.85;
const EVERYDAY_FREQUENCY = 1e-4;
const EVERYDAY_FLATTENING = 0.3;

/** The weight of all unknown words together, on the flattened scale. */
const UNKNOWN_WEIGHT = 0.1;

/** With this many known words to choose from, an invented one would change nothing. */
const ENOUGH_MATCHES = 10;
const ENOUGH_INFLECTED_MATCHES = 40;

/** An unfinished spelling takes as long to carry as this many matches take to weigh. */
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

const POSSESSIVE = "'S";
const POSSESSIVE_SHARE = 0.01;

/** DOG'S is far likelier than DOGS'S or THE'S. */
const ODD_OWNER = 0.02;
const LINKS = TRAIT.determiner | TRAIT.joiner;
const ODD_OWNERS =
  LINKS |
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

/** Every way to fill a word that is worth a thought. */
export function candidatesFor(pattern: Pattern, search: CandidateSearch): Candidates {
  const { dictionary, bias, minFrequency } = search;
  const limit = pattern.text.includes(HIDDEN) ? search.limit : 1;
  const found = new Candidates();
  const terms = dictionary.words.matches(pattern, { limit, minFrequency });
  for (const term of terms) found.add(term.text, weightOf(term) * bias.factorFor(term.traits));
  const owners = possessiveStemsFor(pattern, search);
  for (const owner of owners) {
    const oddness = owner.traits & ODD_OWNERS ? ODD_OWNER : 1;
    found.add(owner.text + POSSESSIVE, weightOf(owner) * POSSESSIVE_SHARE * oddness);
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

function weightOf({ frequency, traits }: Term): number {
  if (frequency <= EVERYDAY_FREQUENCY || traits & LINKS) return frequency ** FLATTENING;
  return EVERYDAY_FREQUENCY ** FLATTENING * (frequency / EVERYDAY_FREQUENCY) ** EVERYDAY_FLATTENING;
}
