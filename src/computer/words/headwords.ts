import { Affixes } from "./affixes.ts";
import { inferredTerm, type Term } from "./bit-sliced-index.ts";
import type { ProfanityFilter } from "./profanity-filter.ts";
import { type ListFile, packagePath, scanFile } from "./scan.ts";
import type { Symbols } from "./symbols.ts";

/** What is known of a language before its spelling checker is read. */
export interface LanguageData {
  symbols: Symbols;
  profanity: ProfanityFilter;
  /** The shares of the words that have been counted. */
  ranked: ReadonlyMap<string, number>;
}

const LONGEST = 14;

/** A headword, and the flags of the endings that it takes. */
const HEADWORD = /^([^\s/]{3,14})(?:\/(\S*)|$)/gm;

const HEADWORD_FREQUENCY = 3e-7;

/** A headword's odds are 1 if it has this many letters, and shares this many with a ranked word. */
const USUAL_LENGTH = 7;
const USUAL_SHARED_PREFIX = 4;
const USUAL_FREQUENCY = 5e-7;

/** Common words are short, begin as other common words do, have many forms and are not names. */
const LENGTH_FACTOR = 0.75;
const SHARED_PREFIX_FACTOR = 1.3;
const FORM_COUNT_EXPONENT = 0.55;
const NAME_FACTOR = 0.4;

/** The use of an ending that no ranked word is seen to take. */
const UNSEEN_USE = 0.05;

/** Forms with longer odds take much room and are seldom the answer. */
const MIN_ODDS = 0.3;

/** `checker` is the entry point of a spelling checker's package. */
function headwordsOf(checker: string): ListFile {
  return { path: packagePath(checker, "index.dic"), entry: HEADWORD, end: "\n" };
}

/** Calls `take` for each headword that is not ranked. All are equally rare. */
export async function readHeadwords(
  checker: string,
  { symbols, ranked }: LanguageData,
  onEntry: (term: Term) => void,
): Promise<void> {
  await scanFile(headwordsOf(checker), ([, listed = ""]) => {
    const text = symbols.plain(listed);
    if (text && !ranked.has(text)) onEntry({ text, frequency: HEADWORD_FREQUENCY, traits: 0 });
  });
}

/** Calls `take` for each headword and likely form of it that is not ranked, guessing its share. */
export async function readInflected(
  checker: string,
  known: LanguageData,
  onEntry: (term: Term) => void,
): Promise<void> {
  const { symbols, profanity, ranked } = known;
  const affixes = new Affixes();
  await affixes.read(packagePath(checker, "index.aff"), symbols);
  await countEndings(headwordsOf(checker), affixes, known);

  const offer = (text: string, odds: number): void => {
    if (text.length <= LONGEST && !ranked.has(text))
      onEntry(inferredTerm(text, USUAL_FREQUENCY * odds));
  };
  const inOrder = [...ranked.keys()].sort();
  await scanFile(headwordsOf(checker), ([, listed = "", flags = ""]) => {
    const word = symbols.plain(listed);
    if (!word) return;
    const inflections = affixes.inflectionsOf(listed, flags);
    const forms = inflections.reduce((sum, { endings }) => sum + endings.length, 1);
    const odds =
      LENGTH_FACTOR ** (word.length - USUAL_LENGTH) *
      SHARED_PREFIX_FACTOR ** (longestSharedPrefix(word, inOrder) - USUAL_SHARED_PREFIX) *
      forms ** FORM_COUNT_EXPONENT *
      (/^\p{Lu}/u.test(listed) ? NAME_FACTOR : 1);
    offer(word, odds);
    // The filters know few forms of the words that they flag.
    if (forms === 1 || profanity.flags(word)) return;
    for (const { dropped, endings } of inflections) {
      for (const { text, offered, used } of endings) {
        const formsOdds = (odds * (used + UNSEEN_USE)) / (offered + 1);
        if (formsOdds >= MIN_ODDS) offer(word.slice(0, word.length - dropped) + text, formsOdds);
      }
    }
  });
}

/** Learns how much each ending is used, from the forms of ranked headwords that are ranked too. */
function countEndings(
  headwords: ListFile,
  affixes: Affixes,
  { symbols, ranked }: LanguageData,
): Promise<void> {
  return scanFile(headwords, ([, listed = "", flags = ""]) => {
    const word = flags && symbols.plain(listed);
    if (!word || !ranked.has(word)) return;
    for (const { dropped, endings } of affixes.inflectionsOf(listed, flags)) {
      for (const ending of endings) {
        ending.offered += 1;
        if (ranked.has(word.slice(0, word.length - dropped) + ending.text)) ending.used += 1;
      }
    }
  });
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
  while (length < word.length && word[length] === other[length]) length += 1;
  return length;
}
