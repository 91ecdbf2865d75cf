import { HIDDEN } from "../../engine/view.ts";
import type { Dictionary } from "./dictionary.ts";
import type { Pattern, Reach, Term } from "./rack.ts";
import { type Leaning, TRAIT } from "./traits.ts";
import { Candidate, Candidates } from "./weights.ts";

/** Puzzles favour vivid words, so shares are flattened, and those of everyday words far more. */
const FLATTENING = 0.85;
const EVERYDAY_SHARE = 1e-4;
const EVERYDAY_FLATTENING = 0.3;

/** The weight of all unknown words together, on the flattened scale. */
const UNKNOWN_WEIGHT = 0.1;

/** With this many known words to choose from, an invented one would change nothing. */
const PLENTY = 10;
const PLENTY_OF_INFLECTED = 40;

/** An unfinished spelling takes as long to carry as this many matches take to weigh. */
const MATCHES_A_DRAFT = 13;

/** The chance of a very long unknown word can round to nothing. */
const LEAST_WEIGHT = 1e-60;

/** A known word may lose its last letters and take another ending. */
const STEM_WEIGHT = 0.005;
const STEM_FLATTENING = 0.6;
const STEMS_A_LOOK = 12;
const SHORTEST_STEM = 3;
const LONGEST_ENDING = 4;
const MOST_LETTERS_DROPPED = 2;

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

interface Recall extends Reach {
  dictionary: Dictionary;
  leaning: Leaning;
}

/** Every way to fill a word that is worth a thought. */
export function candidatesFor(pattern: Pattern, recall: Recall): Candidates {
  const { dictionary, leaning, rarest } = recall;
  const most = pattern.text.includes(HIDDEN) ? recall.most : 1;
  const found = new Candidates();
  const terms = dictionary.words.matches(pattern, { most, rarest });
  for (const term of terms) found.add(term.text, weightOf(term) * leaning.toward(term.traits));
  const owners = ownersFor(pattern, recall);
  for (const owner of owners) {
    const oddness = owner.traits & ODD_OWNERS ? ODD_OWNER : 1;
    found.add(owner.text + POSSESSIVE, weightOf(owner) * POSSESSIVE_SHARE * oddness);
  }
  if (terms.length + owners.length < (dictionary.inflects ? PLENTY_OF_INFLECTED : PLENTY)) {
    const stems = dictionary.inflects ? stemsFor(pattern, recall) : [];
    stems.push(new Candidate("", UNKNOWN_WEIGHT * leaning.toward(TRAIT.name)));
    const beam = Math.ceil(most / MATCHES_A_DRAFT);
    for (const { word, weight } of dictionary.spelling.soundOut(pattern, stems, beam)) {
      found.add(word, weight + LEAST_WEIGHT);
    }
  }
  return found;
}

/** The words whose possessives fill the pattern. */
function ownersFor({ text, possible }: Pattern, { dictionary, most, rarest }: Recall): Term[] {
  const mayEndInS = text.endsWith(`'${HIDDEN}`) && possible.includes("S");
  if (!mayEndInS && !text.endsWith(POSSESSIVE)) return [];
  const owner = { text: text.slice(0, -POSSESSIVE.length), possible };
  return dictionary.words.matches(owner, { most, rarest });
}

/** Beginnings of known words, which with another ending would fill the pattern. */
function stemsFor({ text, possible }: Pattern, { dictionary, rarest }: Recall): Candidate[] {
  if (!text.includes(HIDDEN)) return [];
  const stems = new Candidates();
  const limits = { most: STEMS_A_LOOK, rarest };
  for (let cut = Math.max(SHORTEST_STEM, text.length - LONGEST_ENDING); cut < text.length; cut++) {
    const start = { text: text.slice(0, cut), possible };
    for (let dropped = 0; dropped <= MOST_LETTERS_DROPPED; dropped++) {
      for (const stem of dictionary.words.beginnings(start, dropped, limits)) {
        stems.add(stem.text, STEM_WEIGHT * stem.share ** STEM_FLATTENING);
      }
    }
  }
  return stems.all;
}

function weightOf({ share, traits }: Term): number {
  if (share <= EVERYDAY_SHARE || traits & LINKS) return share ** FLATTENING;
  return EVERYDAY_SHARE ** FLATTENING * (share / EVERYDAY_SHARE) ** EVERYDAY_FLATTENING;
}
