import { createRequire } from "node:module";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import type { Language } from "../../engine/vocabulary.ts";
import { packagePath, scanFile } from "./scan.ts";
import type { Symbols } from "./symbols.ts";

const require = createRequire(import.meta.url);

/** The positions of a stretch's first and last characters. */
type Range = [first: number, last: number];

export interface ProfanityFilter {
  /** Where a text in plain letters is offensive. */
  offensiveRanges(text: string): Range[];
  /** Whether a word is on the language's own list. */
  flags(word: string): boolean;
}

/** Whole words, as patterns, that the libraries let through or have no list for. */
const ALSO_OFFENSIVE: Partial<Record<Language, string>> = {
  en: "(?:COON|DAGO|DARKIE|DARKY|GOOK|HOMO|HONKY|INJUN|JAP|KRAUT|PAKI|RAGHEAD|REDSKIN|SPIC|SPICK|SQUAW|TOWELHEAD|WETBACK|WOG|WOP|YID|SKANK|DOUCHE|DOUCHEBAG|GODDAMN|GODDAMNED|GODDAMMIT)S?",
  el: "(?:ΓΑΜ[ΗΙΩ]Σ|ΓΑΜΩ|ΓΑΜΗΜ|ΜΑΛΑΚΑ|ΜΑΛΑΚΙΕ|ΠΟΥΤΑΝ|ΠΟΥΤΣ|ΠΟΥΣΤ|ΜΟΥΝ[ΙΑ]|ΑΡΧΙΔ[ΙΑ]|ΚΑΡΙΟΛ|ΣΚΑΤ|ΚΩΛΟ|ΑΡΑΠΗ|ΓΥΦΤ)\\p{L}*",
  ru: "(?:ХУ[ЙЕЯ]|ПИЗД|БЛЯ[ДТ]|ЕБ[АЛУ]|ПИД[ОА]Р|МУДАК)\\p{L}*|СУК[АИУ]|ЖИДЫ?",
  uk: "(?:ХУ[ЙЕЄЇЯ]|П[ИІ]ЗД|БЛЯ[ДТ]|[ЕЇЙ]О?Б[АЛУ]|П[ИІ]Д[ОА]Р|МУДАК|КУРВ)\\p{L}*|Г[ІИ][ВМ]НО|ЛАЙНО|СУК[АИУ]|ЖИДИ?",
};

/** Each language has its own filter, since one's obscenity is another's everyday word. */
export async function loadProfanityFilter(
  language: Language,
  symbols: Symbols,
): Promise<ProfanityFilter> {
  const patterns = [ALSO_OFFENSIVE[language] ?? [], await listedIn(language, symbols)].flat();
  const listed = new RegExp(`(?<!\\p{L})(?:${patterns.join("|")})(?!\\p{L})`, "gu");
  const whole = new RegExp(`^(?:${patterns.join("|")})$`, "u");
  const english =
    language === "en"
      ? new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })
      : null;
  return {
    flags: (word) => whole.test(word),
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

async function listedIn(language: Language, symbols: Symbols): Promise<string[]> {
  if (language === "en" || language === "el") return [];
  // The Ukrainian word list has Russian words in it.
  const path = packagePath(
    require.resolve("naughty-words"),
    `${language === "uk" ? "ru" : language}.json`,
  );
  const words: string[] = [];
  await scanFile({ path, entry: /"(\p{L}+)"/gu, end: "," }, ([, listed = ""]) => {
    const word = symbols.plain(listed);
    if (word) words.push(word);
  });
  return words;
}
