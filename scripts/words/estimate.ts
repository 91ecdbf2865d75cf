// A spelling checker lists far more words than the ranked lists do, but not how common they are.
// This estimates it. The factors were fitted to the words of the puzzles of release 1.1.0.
import type { Ending, Headword } from "./hunspell.ts";
import { Frequencies } from "./lists.ts";

/** Common words are short, and begin as other common words do. These are for each letter. */
const LENGTH_FACTOR = 0.74;
const SHARED_PREFIX_FACTOR = 1.38;
const USUAL_LENGTH = 7;
const USUAL_SHARED_PREFIX = 4;

/** They have many forms, and some of those are in the ranked lists. */
const FORM_COUNT_EXPONENT = 0.5;
const RANKED_FORMS_EXPONENT = 0.3;
const RARE_FREQUENCY = 2e-6;
/** A very common form may well belong to another headword, so it counts as no more than this. */
const MAX_FORM_FREQUENCY = 3e-5;

const NAME_FACTOR = 0.5;

/** An ending's use starts from these counts, so that one seen rarely is neither certain nor impossible. */
const PRIOR_USE = { offered: 3, ranked: 0.05 };

/** Rarer words take much room and are seldom the answer. */
const MIN_FREQUENCY = 2.4e-7;

/**
 * The estimated share of each headword, and of each likely form of it. `usualFrequency` is that of
 * a headword about which nothing stands out.
 */
export function estimateFrequencies(
  headwords: readonly Headword[],
  ranked: ReadonlyMap<string, number>,
  usualFrequency: number,
): Frequencies {
  const inOrder = [...ranked.keys()].sort();
  const uses = new Map<Ending, typeof PRIOR_USE>();
  const frequencies = headwords.map((headword) => {
    const { text, isName, inflections, odds = 1 } = headword;
    const shared = longestSharedPrefix(text, inOrder);
    const forms = inflections.reduce((sum, { endings }) => sum + endings.length, 1);
    return (
      usualFrequency *
      odds *
      LENGTH_FACTOR ** (text.length - USUAL_LENGTH) *
      SHARED_PREFIX_FACTOR ** (shared - USUAL_SHARED_PREFIX) *
      forms ** FORM_COUNT_EXPONENT *
      (1 + countRankedForms(headword, shared, ranked, uses) / RARE_FREQUENCY) **
        RANKED_FORMS_EXPONENT *
      (isName ? NAME_FACTOR : 1)
    );
  });

  const estimates = new Frequencies();
  headwords.forEach(({ text, inflections }, index) => {
    const frequency = frequencies[index] ?? 0;
    if (frequency < MIN_FREQUENCY) return;
    estimates.add(text, frequency);
    for (const { dropped, endings } of inflections) {
      for (const ending of endings) {
        const use = uses.get(ending) ?? PRIOR_USE;
        const share = (frequency * use.ranked) / use.offered;
        if (share >= MIN_FREQUENCY)
          estimates.add(text.slice(0, text.length - dropped) + ending.text, share);
      }
    }
  });
  return estimates;
}

/**
 * The summed shares of a headword's ranked forms. It also adds to `uses`: for each ending, how many
 * headwords with another ranked form take it, and for how many of those its own form is ranked too.
 */
function countRankedForms(
  { text, inflections }: Headword,
  sharedPrefix: number,
  ranked: ReadonlyMap<string, number>,
  uses: Map<Ending, typeof PRIOR_USE>,
): number {
  const shareOf = (form: string): number => Math.min(MAX_FORM_FREQUENCY, ranked.get(form) ?? 0);
  let total = sharedPrefix === text.length ? shareOf(text) : 0;
  const shares = new Map<Ending, number>();
  for (const { dropped, endings } of inflections) {
    // No ranked word begins with this stem, so none is one of these forms.
    if (sharedPrefix < text.length - dropped) continue;
    for (const ending of endings) {
      const share = shareOf(text.slice(0, text.length - dropped) + ending.text);
      if (share > 0) shares.set(ending, share);
      total += share;
    }
  }
  if (total === 0) return 0;
  for (const ending of inflections.flatMap(({ endings }) => endings)) {
    if (shares.get(ending) === total) continue;
    const use = uses.get(ending) ?? { ...PRIOR_USE };
    use.offered += 1;
    if (shares.has(ending)) use.ranked += 1;
    uses.set(ending, use);
  }
  return total;
}

/** The most letters with which this word and one of the others both begin. */
function longestSharedPrefix(word: string, inOrder: readonly string[]): number {
  let low = 0;
  for (let high = inOrder.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((inOrder[middle] ?? "") < word) low = middle + 1;
    else high = middle;
  }
  return Math.max(
    sharedPrefixLength(word, inOrder[low - 1]),
    sharedPrefixLength(word, inOrder[low]),
  );
}

function sharedPrefixLength(word: string, other = ""): number {
  let length = 0;
  while (length < word.length && word.charCodeAt(length) === other.charCodeAt(length)) length += 1;
  return length;
}
