import type { Slot } from "./board.ts";
import { DETERMINERS, TRAIT, type Trait } from "./words/traits.ts";

/** How many times likelier than usual each kind of word is. */
type Leaning = Partial<Record<Trait, number>>;

const ANYWHERE: Leaning = { name: 0.4, grammar: 0.3, plural: 0.4, past: 0.6 };
const AT_THE_END: Leaning = { link: 0.03, grammar: 0.2, plural: 3.5, past: 0.15 };
const AFTER_A_DETERMINER: Leaning = { link: 0.08, grammar: 0.2 };
const OPENING_AN_ACTIVITY: Leaning = { ongoing: 12 };

/** The first of these that a hint matches says what sort of phrase it is. */
const BY_HINT: readonly (readonly [RegExp, Leaning])[] = [
  [/SAME NAME/, {}],
  [/PHRASE|PROVERB|SAYING|IDIOM|QUOT|SLOGAN|LYRIC/, { grammar: 12 }],
  [/TITLE|\bTV\b|MOVIE|FILM|SONG|BOOK/, { name: 3.5, grammar: 6 }],
  [
    /NAME|CHARACTER|FAMOUS|CELEBRIT|\bSTAR|ACTOR|AUTHOR|ARTIST|MAP|LANDMARK|\bCIT[IY]|COUNTR/,
    { name: 12 },
  ],
];

/** What the hint and its neighbours suggest of one word, as a factor for each set of traits. */
export function leaningsFor(
  hint: string,
  slots: readonly Slot[],
  index: number,
): (traits: number) => number {
  const leanings = [ANYWHERE, BY_HINT.find(([pattern]) => pattern.test(hint))?.[1] ?? {}];
  if (index === slots.length - 1) leanings.push(AT_THE_END);
  if (DETERMINERS.has(slots[index - 1]?.text ?? "")) leanings.push(AFTER_A_DETERMINER);
  if (index === 0 && hint.includes("DOING")) leanings.push(OPENING_AN_ACTIVITY);

  const factors = leanings.flatMap((leaning) =>
    Object.entries(leaning).map(([trait, factor]) => ({ bit: TRAIT[trait as Trait], factor })),
  );
  return (traits) =>
    factors.reduce((product, { bit, factor }) => (traits & bit ? product * factor : product), 1);
}
