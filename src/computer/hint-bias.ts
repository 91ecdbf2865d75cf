import type { Language } from "../engine/vocabulary.ts";
import { topicFactors } from "./hint-topics.ts";
import { type Factors, TraitBias } from "./words/traits.ts";

/** What a hint says of every word of a phrase, and of its first and last. */
interface Rule {
  hint: RegExp;
  any?: Factors;
  first?: Factors;
  last?: Factors;
}

/** All the rules that a hint matches apply. */
const RULES: readonly Rule[] = [
  {
    hint: /^/,
    any: { determiner: 0.6, pronoun: 0.5, auxiliary: 0.7, chatter: 0.5, past: 0.4, life: 2 },
    first: { determiner: 2.7, joiner: 0.08, plural: 0.4 },
    last: {
      determiner: 0.03,
      joiner: 0.07,
      chatter: 0.6,
      plural: 1.3,
      ongoing: 0.3,
      noun: 1.8,
      adjective: 0.5,
      artifact: 1.6,
    },
  },
  {
    hint: /PHRASE|PROVERB|SAYING|IDIOM|QUOT|SLOGAN|LYRIC/,
    any: {
      name: 0.4,
      determiner: 1.4,
      pronoun: 2.2,
      auxiliary: 1.5,
      chatter: 2.6,
      noun: 0.8,
      person: 0.6,
    },
    first: { determiner: 0.2, joiner: 2.6 },
    last: { adjective: 2.2, life: 0.5 },
  },
  { hint: /TITLE|\bTV\b|MOVIE|FILM|SONG|BOOK/, any: { name: 1.5, determiner: 1.3, artifact: 0.5 } },
  {
    hint: /(?<!SAME )NAME|CHARACTER|FAMOUS|CELEBRIT|\bSTAR|ACTOR|AUTHOR|ARTIST|HUSBAND|FAMILY/,
    any: { name: 5, unspoken: 5, noun: 0.5, verb: 0.5, person: 2, surname: 1.5 },
    first: { firstName: 3 },
  },
  {
    hint: /MAP|LANDMARK|\bCIT[IY]|COUNTR|PLACE/,
    any: {
      noun: 0.5,
      life: 0.3,
      artifact: 3,
      place: 5,
      event: 0.4,
      firstName: 0.3,
      surname: 0.6,
      placeName: 16,
    },
  },
  { hint: /FOOD|DRINK|KITCHEN/, any: { name: 0.5, past: 4, adjective: 2, food: 36, event: 0.7 } },
  { hint: /LIVING|ANIMAL|PLANT|NATURE/, any: { life: 8, place: 3 } },
  { hint: /PERSON$|PEOPLE|OCCUPATION/, any: { person: 3 }, last: { person: 10 } },
  { hint: /EVENT/, any: { event: 3 }, last: { event: 2 } },
  { hint: /DOING/, first: { ongoing: 60 } },
  { hint: /^THING|HOUSE|KITCHEN|WEARING/, any: { artifact: 2.2 }, last: { noun: 4, artifact: 2 } },
  { hint: /(THING|PLACE|EVENT|OCCUPATION)S|PEOPLE/, last: { plural: 16, artifact: 0.4 } },
  {
    hint: /(THING|PLACE|EVENT|OCCUPATION|PERSON)$/,
    last: { unspoken: 0.4, plural: 0.1, adjective: 0.4, life: 1.8, artifact: 0.4 },
  },
];

/** What a hint suggests of a word or set phrase, by its place in the puzzle. */
export type BiasByPosition = (place: { isFirst: boolean; isLast: boolean }) => TraitBias;

export function biasForHint(hint: string, language: Language): BiasByPosition {
  const rules: Omit<Rule, "hint">[] = RULES.filter((rule) => rule.hint.test(hint));
  rules.push({ any: topicFactors(hint, language) });
  const byPlace: (TraitBias | undefined)[] = [];
  return ({ isFirst, isLast }) => {
    const place = Number(isFirst) + 2 * Number(isLast);
    byPlace[place] ??= new TraitBias(
      rules.flatMap(({ any = {}, first = {}, last = {} }) => [
        any,
        isFirst ? first : {},
        isLast ? last : {},
      ]),
    );
    return byPlace[place];
  };
}
