import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import type { Language } from "../../engine/vocabulary.ts";
import { listedWords } from "../../support/profanity.ts";
import { OBSCENE_PATTERNS } from "../../support/profanity-words.ts";
import type { Symbols } from "./symbols.ts";

/** The positions of the first and last characters of a part of a text. */
type Range = [first: number, last: number];

/**
 * Stricter than `isObscene`, which judges what members write: a computer loses little by not
 * guessing a word that only may be rude.
 */
export interface ProfanityFilter {
  /** Where a text in plain letters is offensive. */
  offensiveRanges(text: string): Range[];
}

/** More patterns for whole words, written as `OBSCENE_PATTERNS` are. */
const ALSO_AVOIDED: Partial<Record<Language, string>> = {
  en: "(coon|homo|honky|jap|kraut|redskin|spic|spick|squaw|wop|skank|douche|douchebag)s? goddam.*",
  el: "γαμ[ηιω]σ.* μαλακα.* μουν[ια].* αρχιδ[ια].* σκατ.* κωλο.* αραπη.* γυφτ.*",
  uk: "лайно",
};

/** Each language has its own filter, since one's obscenity is another's everyday word. */
export async function loadProfanityFilter(
  language: Language,
  symbols: Symbols,
): Promise<ProfanityFilter> {
  const patterns = [OBSCENE_PATTERNS[language], ALSO_AVOIDED[language], await listedWords(language)]
    .flat()
    .join(" ")
    .trim()
    .replace(/\p{L}+/gu, (letters) => symbols.plain(letters) ?? letters)
    .replace(/\s+/g, "|")
    .replaceAll(".*", "\\p{L}*");
  const listed = new RegExp(`(?<!\\p{L})(?:${patterns})(?!\\p{L})`, "gu");
  const english =
    language === "en"
      ? new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })
      : null;
  return {
    offensiveRanges: (text) => [
      ...Array.from(
        text.matchAll(listed),
        ({ 0: word, index }): Range => [index, index + word.length - 1],
      ),
      ...(english?.getAllMatches(text) ?? []).map(
        ({ startIndex, endIndex }): Range => [startIndex, endIndex],
      ),
    ],
  };
}
