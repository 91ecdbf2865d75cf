import { readFile } from "node:fs/promises";
import { packageFile } from "./package-files.ts";
import {
  OBSCENE_PATTERNS,
  OBSCENE_PHRASES,
  ORDINARY_PHRASES,
  ORDINARY_WORDS,
  type WordListLanguage,
} from "./profanity-words.ts";

type WordTest = (word: string) => boolean;

const tests = new Map<WordListLanguage, Promise<WordTest>>();

/**
 * Whether a member's text has an obscene word or a slur, in `language` or in English. Words are
 * judged whole, and one with an everyday meaning passes: Scunthorpe, cocktail, Moby Dick.
 */
export async function isObscene(text: string, language: WordListLanguage): Promise<boolean> {
  const [own, english] = await Promise.all([testFor(language), testFor("en")]);
  const ordinary = ordinaryWords(language);
  const ownWords = wordsOf(fold(text, language).replace(ORDINARY_PHRASES, " "), language);
  const englishWords = wordsOf(text, "en");
  return (
    ownWords.some(own) ||
    englishWords.some((word) => !ordinary.has(word) && english(word)) ||
    OBSCENE_PHRASES.test(englishWords.join(" "))
  );
}

/** The words of a published list for the language, which scripts/generate.ts writes. */
export async function listedWords(language: WordListLanguage): Promise<string[]> {
  const path = packageFile(`dist/generated/profanity/${language}.json`);
  return JSON.parse(await readFile(path, "utf8"));
}

function testFor(language: WordListLanguage): Promise<WordTest> {
  const test = tests.get(language) ?? loadTest(language);
  tests.set(language, test);
  return test;
}

async function loadTest(language: WordListLanguage): Promise<WordTest> {
  const listed = new Set(wordsOf((await listedWords(language)).join(" "), language));
  const patterns = fold(OBSCENE_PATTERNS[language], language).trim().split(/\s+/);
  const pattern = new RegExp(`^(?:${patterns.join("|")})$`, "u");
  const ordinary = ordinaryWords(language);
  const isListed = language === "en" ? await loadEnglish() : (word: string) => listed.has(word);
  return (word) => !ordinary.has(word) && (pattern.test(word) || isListed(word));
}

/** `obscenity` sees through sh1t and fuuuck, but it also matches inside innocent words. */
async function loadEnglish(): Promise<WordTest> {
  const obscenity = await import("obscenity");
  const ordinary = ordinaryWords("en");
  const dataset = new obscenity.DataSet<{ originalWord: string }>()
    .addAll(obscenity.englishDataset)
    .removePhrasesIf(({ metadata }) => ordinary.has(metadata?.originalWord ?? ""));
  const matcher = new obscenity.RegExpMatcher({
    ...dataset.build(),
    ...obscenity.englishRecommendedTransformers,
  });
  return (word) =>
    /[a-z]/.test(word) &&
    matcher
      .getAllMatches(word)
      .some(
        ({ startIndex, endIndex }) =>
          startIndex === 0 && /^(?:e?s|ing)?$/.test(word.slice(endIndex + 1)),
      );
}

function ordinaryWords(language: WordListLanguage): Set<string> {
  return new Set(wordsOf(ORDINARY_WORDS[language], language));
}

/** Letters spelled out one by one, as in F.U.C.K, count as a word. */
function wordsOf(text: string, language: WordListLanguage): string[] {
  const joined = fold(text, language).replace(
    /(?<![\p{L}'’])\p{L}(?:[ ._-]\p{L}(?!\p{L})){2,}/gu,
    (letters) => letters.replace(/\P{L}/gu, ""),
  );
  return joined.match(/[\p{L}\p{N}@$]+(?:[*!][\p{L}\p{N}]+)*/gu) ?? [];
}

/** Drops case, invisible characters and stress accents. Ñ, Ö and Ş are letters of their own. */
function fold(text: string, language: WordListLanguage): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u0302]|\p{Cf}/gu, "")
    .normalize("NFC")
    .toLocaleLowerCase(language)
    .replaceAll("ß", "ss")
    .replaceAll("ё", "е")
    .replaceAll("ς", "σ");
}
