import type { LanguageTables } from "../../src/computer/words/dictionary.ts";
import { Symbols } from "../../src/computer/words/symbols.ts";
import { encodeTables } from "../../src/computer/words/table-file.ts";
import type { Term } from "../../src/computer/words/word-list.ts";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import type { Language } from "../../src/engine/vocabulary.ts";
import { englishPairs, englishTerms } from "./english.ts";
import { pairsOf, termsOf } from "./languages.ts";
import { Frequencies } from "./lists.ts";
import { buildPairTables } from "./pair-table.ts";
import { buildSpellingTables } from "./spelling-table.ts";
import { buildWordTables } from "./word-table.ts";

/** Outside English, the spelling model learns from no word rarer than this: those add only to its size. */
const MIN_FREQUENCY_FOR_SPELLING = 9e-7;
/** Rarer words are so many that they would outweigh the common ones. */
const MIN_FREQUENCY_FOR_LETTERS = 1e-5;

const COMPOUNDING: readonly Language[] = ["de", "nl", "sv"];

/** The contents of a language's table file. */
export default function buildLanguage(language: Language): Uint8Array {
  const symbols = new Symbols(ALPHABETS[language]);
  const isEnglish = language === "en";
  const terms = isEnglish ? englishTerms() : termsOf(language, symbols);
  const words = terms.filter(({ text }) => !text.includes(" "));
  const phrases = terms.filter(({ text }) => text.includes(" "));
  const spelled = words.filter(
    ({ frequency }) => isEnglish || frequency >= MIN_FREQUENCY_FOR_SPELLING,
  );
  const tables: LanguageTables = {
    words: buildWordTables(words, symbols),
    spelling: buildSpellingTables(
      spelled.map(({ text }) => text),
      symbols,
    ),
    commonestFirst: lettersByUse(words, language),
    inflects: !isEnglish,
    compounds: COMPOUNDING.includes(language),
    setPhrases: buildWordTables(phrases, symbols),
    pairs: buildPairTables(isEnglish ? englishPairs() : pairsOf(language, words, phrases, symbols)),
  };
  return encodeTables(tables);
}

function lettersByUse(words: readonly Term[], language: Language): string[] {
  const uses = new Frequencies();
  for (const { text, frequency } of words) {
    if (frequency >= MIN_FREQUENCY_FOR_LETTERS)
      for (const letter of text) uses.add(letter, frequency);
  }
  const { letters } = ALPHABETS[language];
  return [...letters].sort((one, other) => (uses.get(other) ?? 0) - (uses.get(one) ?? 0));
}
