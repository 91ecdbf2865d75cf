import { readFile } from "node:fs/promises";
import { ALPHABETS } from "../../engine/alphabets.ts";
import type { Language } from "../../engine/vocabulary.ts";
import { packageFile } from "../../support/package-files.ts";
import { type PairTables, WordPairs } from "./pairs.ts";
import { loadProfanityFilter, type ProfanityFilter } from "./profanity-filter.ts";
import { type FollowerTable, SpellingModel } from "./spelling.ts";
import { Symbols } from "./symbols.ts";
import { decodeTables } from "./table-file.ts";
import { WordList, type WordTables } from "./word-list.ts";

/** What the build writes for one language: see scripts/words. */
export interface LanguageTables {
  words: WordTables;
  spelling: FollowerTable[];
  /** The alphabet's letters, by how often they are written. */
  commonestFirst: string[];
  /** Whether words take many endings that the lists lack. */
  inflects: boolean;
  /** Whether any two words can be joined into one, as in German. */
  compounds: boolean;
  /** Sayings, titles, full names and terms of several words. */
  setPhrases: WordTables;
  pairs: PairTables;
}

/** All that computers know of one language. */
export interface Dictionary
  extends Pick<LanguageTables, "commonestFirst" | "inflects" | "compounds"> {
  symbols: Symbols;
  words: WordList;
  spelling: SpellingModel;
  setPhrases: WordList;
  pairs: WordPairs;
  profanity: ProfanityFilter;
}

/** How many languages stay loaded while no game is using them. */
const MAX_IDLE_LANGUAGES = 3;

/** A language used this recently always stays, or games in many would reload at every move. */
const IN_USE_MS = 60_000;

/** Least recently used first. */
const loaded = new Map<Language, { dictionary: Promise<Dictionary>; usedAt: number }>();

/** Loads a language on first use. A load that fails is tried again by the next caller. */
export function dictionaryOf(language: Language): Promise<Dictionary> {
  const dictionary =
    loaded.get(language)?.dictionary ??
    load(language).catch((error: unknown) => {
      loaded.delete(language);
      throw error;
    });
  const now = Date.now();
  loaded.delete(language);
  loaded.set(language, { dictionary, usedAt: now });
  for (const [other, { usedAt }] of loaded) {
    if (loaded.size > MAX_IDLE_LANGUAGES && now - usedAt > IN_USE_MS) loaded.delete(other);
  }
  return dictionary;
}

async function load(language: Language): Promise<Dictionary> {
  const path = packageFile(`dist/generated/words/${language}.gz`);
  const tables = decodeTables<LanguageTables>(await readFile(path));
  const symbols = new Symbols(ALPHABETS[language]);
  return {
    ...tables,
    symbols,
    words: new WordList(tables.words, symbols),
    spelling: new SpellingModel(tables.spelling, symbols),
    setPhrases: new WordList(tables.setPhrases, symbols),
    pairs: new WordPairs(tables.pairs),
    profanity: await loadProfanityFilter(language, symbols),
  };
}
