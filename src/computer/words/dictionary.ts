import { ALPHABETS } from "../../engine/alphabets.ts";
import type { Language } from "../../engine/vocabulary.ts";
import type { Term } from "./bit-sliced-index.ts";
import { readEnglish } from "./english.ts";
import { readLanguage } from "./languages.ts";
import { WordPairs } from "./pairs.ts";
import { loadProfanityFilter, type ProfanityFilter } from "./profanity-filter.ts";
import { SpellingModel } from "./spelling.ts";
import { Symbols } from "./symbols.ts";
import { WordList } from "./word-list.ts";

/** All that computers know of one language. */
export interface Dictionary {
  symbols: Symbols;
  words: WordList;
  spelling: SpellingModel;
  /** The alphabet's letters, by how often they are written. */
  commonestFirst: readonly string[];
  profanity: ProfanityFilter;
  /** Whether words take many endings that the lists lack. */
  inflects: boolean;
  /** These two are empty where the language has no such list. */
  setPhrases: WordList;
  pairs: WordPairs;
}

/** How many languages stay loaded while no game is asking for them. */
const MAX_IDLE_LANGUAGES = 3;

/** One asked for this recently stays anyway, or games in many would reload at every move. */
const IN_USE_MS = 60_000;

/** The one asked for longest ago comes first. */
const loaded = new Map<Language, { dictionary: Promise<Dictionary>; askedAt: number }>();

/** Loads a language on first use. A load that fails is tried again by the next caller. */
export function dictionaryOf(language: Language): Promise<Dictionary> {
  const dictionary =
    loaded.get(language)?.dictionary ??
    queueBuild(language).catch((error: unknown) => {
      loaded.delete(language);
      throw error;
    });
  const now = Date.now();
  loaded.delete(language);
  loaded.set(language, { dictionary, askedAt: now });
  for (const [other, { askedAt }] of loaded) {
    if (loaded.size > MAX_IDLE_LANGUAGES && now - askedAt > IN_USE_MS) loaded.delete(other);
  }
  return dictionary;
}

let lastBuild: Promise<unknown> = Promise.resolve();

/** Building takes several times the room of the result, so languages take turns at it. */
function queueBuild(language: Language): Promise<Dictionary> {
  const dictionary = lastBuild.then(() => build(language));
  lastBuild = dictionary.then(
    () => null,
    () => null,
  );
  return dictionary;
}

async function build(language: Language): Promise<Dictionary> {
  const symbols = new Symbols(ALPHABETS[language]);
  const [words, setPhrases] = [new WordList(symbols), new WordList(symbols)];
  const spelling = new SpellingModel(symbols);
  const pairs = new WordPairs();
  const uses = new Float64Array(symbols.count);
  const onEntry = (entry: Term): void => {
    const { text, frequency } = entry;
    if (text.includes(" ")) {
      setPhrases.add(entry);
      return;
    }
    words.add(entry);
    spelling.learn(text);
    for (let at = 0; at < text.length; at++) {
      const symbol = symbols.at(text, at);
      uses[symbol] = (uses[symbol] ?? 0) + frequency;
    }
  };
  if (language === "en") {
    await readEnglish(onEntry);
    await pairs.readEnglish();
  } else {
    await readLanguage(language, symbols, onEntry);
  }
  words.finish();
  setPhrases.finish();
  spelling.finish();

  const useOf = (letter: string): number => uses[symbols.at(letter, 0)] ?? 0;
  const commonestFirst = [...ALPHABETS[language].letters].sort(
    (one, other) => useOf(other) - useOf(one),
  );
  const profanity = await loadProfanityFilter(language, symbols);
  return {
    symbols,
    words,
    spelling,
    commonestFirst,
    profanity,
    inflects: language !== "en",
    setPhrases,
    pairs,
  };
}
