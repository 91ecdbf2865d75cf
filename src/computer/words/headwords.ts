import { Affixes } from "./affixes.ts";
import type { Manners } from "./manners.ts";
import { inferredTerm, type Term } from "./rack.ts";
import { beside, type ListFile, scan } from "./scan.ts";
import type { Symbols } from "./symbols.ts";

/** What is known of a language before its spelling checker is read. */
export interface Known {
  symbols: Symbols;
  manners: Manners;
  /** The shares of the words that have been counted. */
  ranked: ReadonlyMap<string, number>;
}

const LONGEST = 14;

/** A headword, and the flags of the endings that it takes. */
const HEADWORD = /^([^\s/]{3,14})(?:\/(\S*)|$)/gm;

const HEADWORD_SHARE = 3e-7;

/** A headword's odds are 1 if it has this many letters, and shares this many with a ranked word. */
const USUAL_LENGTH = 7;
const USUAL_KINSHIP = 4;
const USUAL_SHARE = 5e-7;

/** Common words are short, begin as other common words do, have many forms and are not names. */
const FOR_EACH_LETTER = 0.75;
const FOR_EACH_SHARED_LETTER = 1.3;
const BEND_TO_FORMS = 0.55;
const FOR_A_NAME = 0.4;

/** The use of an ending that no ranked word is seen to take. */
const UNSEEN_USE = 0.05;

/** Forms with longer odds take much room and are seldom the answer. */
const LEAST_ODDS = 0.3;

/** `checker` is the entry point of a spelling checker's package. */
function headwordsOf(checker: string): ListFile {
  return { path: beside(checker, "index.dic"), entry: HEADWORD, end: "\n" };
}

/** Calls `take` for each headword that is not ranked. All are equally rare. */
export async function readHeadwords(
  checker: string,
  { symbols, ranked }: Known,
  take: (term: Term) => void,
): Promise<void> {
  await scan(headwordsOf(checker), ([, listed = ""]) => {
    const text = symbols.plain(listed);
    if (text && !ranked.has(text)) take({ text, share: HEADWORD_SHARE, traits: 0 });
  });
}

/** Calls `take` for each headword and likely form of it that is not ranked, guessing its share. */
export async function readInflected(
  checker: string,
  known: Known,
  take: (term: Term) => void,
): Promise<void> {
  const { symbols, manners, ranked } = known;
  const affixes = new Affixes();
  await affixes.read(beside(checker, "index.aff"), symbols);
  await countEndings(headwordsOf(checker), affixes, known);

  const offer = (text: string, odds: number): void => {
    if (text.length <= LONGEST && !ranked.has(text)) take(inferredTerm(text, USUAL_SHARE * odds));
  };
  const inOrder = [...ranked.keys()].sort();
  await scan(headwordsOf(checker), ([, listed = "", flags = ""]) => {
    const word = symbols.plain(listed);
    if (!word) return;
    const inflections = affixes.inflectionsOf(listed, flags);
    const forms = inflections.reduce((sum, { endings }) => sum + endings.length, 1);
    const odds =
      FOR_EACH_LETTER ** (word.length - USUAL_LENGTH) *
      FOR_EACH_SHARED_LETTER ** (kinshipOf(word, inOrder) - USUAL_KINSHIP) *
      forms ** BEND_TO_FORMS *
      (/^\p{Lu}/u.test(listed) ? FOR_A_NAME : 1);
    offer(word, odds);
    // The filters know few forms of the words that they flag.
    if (forms === 1 || manners.flags(word)) return;
    for (const { dropped, endings } of inflections) {
      for (const { text, offered, used } of endings) {
        const formsOdds = (odds * (used + UNSEEN_USE)) / (offered + 1);
        if (formsOdds >= LEAST_ODDS) offer(word.slice(0, word.length - dropped) + text, formsOdds);
      }
    }
  });
}

/** Learns how much each ending is used, from the forms of ranked headwords that are ranked too. */
function countEndings(
  headwords: ListFile,
  affixes: Affixes,
  { symbols, ranked }: Known,
): Promise<void> {
  return scan(headwords, ([, listed = "", flags = ""]) => {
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
function kinshipOf(word: string, inOrder: readonly string[]): number {
  let low = 0;
  for (let high = inOrder.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((inOrder[middle] ?? "") < word) low = middle + 1;
    else high = middle;
  }
  return Math.max(sharedStart(word, inOrder[low - 1]), sharedStart(word, inOrder[low]));
}

function sharedStart(word: string, other = ""): number {
  let length = 0;
  while (length < word.length && word[length] === other[length]) length += 1;
  return length;
}
