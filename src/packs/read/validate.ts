import { LRUCache } from "lru-cache";
import { ALPHABETS, type Alphabet } from "../../engine/alphabets.ts";
import { letterOf } from "../../engine/letters.ts";
import { LANGUAGES, type Language, type Puzzle } from "../../engine/vocabulary.ts";
import { translatorFor } from "../../language/translator.ts";
import { LIMITS } from "../limits.ts";
import { cleanText } from "./clean.ts";
import { commonest, most, range, sample } from "./lists.ts";
import { excerpt, remark, unreadable } from "./problems.ts";
import type { Draft, Problem, ReadOptions, Remark } from "./types.ts";

/** Longer text is too long however it is cleaned, so it is not cleaned. */
const RAW_LENGTH = 2_000;
const GARBLED = /\ufffd|Ã[¡-º¼-¿]|Â€[™ŒO˜]/;
const SPREADSHEET_ERROR = /^#(?:N\/A|NAME\?|REF!|VALUE!|DIV\/0!|NUM!|NULL!|ERROR!)$/;
const LETTERS = /(?![ªº])[\p{Lu}\p{Ll}\p{Lo}]/gu;
/** The capitals from A to the end of Cyrillic that each alphabet can call, to count them quickly. */
const CAPITALS = String.fromCharCode(...range(0x500)).match(/\p{Lu}/gu) ?? [];
const OWN_LETTERS = new LRUCache<Alphabet, RegExp>({
  max: LANGUAGES.length,
  memoMethod: (alphabet) =>
    new RegExp(`[${CAPITALS.filter((one) => letterOf(one, alphabet)).join("")}]+`, "g"),
});

/** Unicode's names, as the message `read.script` knows them. The first three have alphabets. */
const SCRIPTS = "Latin Cyrillic Greek Han Hiragana Katakana Hangul Arabic Hebrew Thai Devanagari"
  .split(" ")
  .map((name) => ({ name, letter: new RegExp(`\\p{Script=${name}}`, "u") }));

interface CheckedPuzzles {
  entries: Puzzle[];
  problems: Problem[];
  repeats: Draft[];
}

/** Cleans and checks every draft. Those with no category get `hint`. */
export function checkPuzzles(drafts: Draft[], language: Language, hint: string): CheckedPuzzles {
  const checked: CheckedPuzzles = { entries: [], problems: [], repeats: [] };
  const seen = new Set<string>();
  for (const draft of drafts) {
    const { line, category = hint, text, fault, sheet } = draft;
    const puzzle = fault ?? toPuzzle(category, text, ALPHABETS[language]);
    if ("code" in puzzle) checked.problems.push({ line, message: puzzle, sheet });
    else if (seen.size === seen.add(repeatKey(puzzle.phrase)).size) checked.repeats.push(draft);
    else checked.entries.push(puzzle);
    if (seen.size > LIMITS.puzzles) throw unreadable("read.manyPuzzles", { limit: LIMITS.puzzles });
  }
  return checked;
}

/** The hint of puzzles that have no category: the pack's name if it can be one, else "Puzzle". */
export function defaultHint(language: Language, name = ""): string {
  const alphabet = ALPHABETS[language];
  const puzzle = toPuzzle(name.slice(0, LIMITS.categoryLength), alphabet.letters, alphabet);
  return "code" in puzzle ? translatorFor(language).say("read.plainHint") : puzzle.category;
}

/** The language that a typed code or English name stands for, if any was typed. */
export function namedLanguage(typed: string | undefined): Language | Remark | undefined {
  const name = typed?.trim().toLowerCase();
  if (!name) return undefined;
  const english = new Intl.DisplayNames("en", { type: "language" });
  const code = name.split(/[-_]/)[0];
  return (
    LANGUAGES.find((known) => known === code || english.of(known)?.toLowerCase() === name) ??
    remark("read.unknownLanguage", { text: excerpt(name), known: LANGUAGES.join(", ") })
  );
}

/** The option, else the script, else the server's language if it is in Latin letters. */
export function chooseLanguage(
  drafts: Omit<Draft, "line">[],
  { language, serverLanguage = "en" }: ReadOptions,
): Language | Remark {
  const named = namedLanguage(language);
  if (named) return named;
  const scripts = sample(drafts).flatMap(({ text }) => scriptOf(text) ?? []);
  if (most(scripts, (script) => script === "Greek")) return "el";
  if (most(scripts, (script) => script === "Cyrillic")) {
    const hasAny = (letters: RegExp): boolean =>
      drafts.some(({ category, text }) => letters.test(category + text));
    // A few typed phrases often have none of the letters that tell the two apart.
    const isUkrainian = hasAny(/[ґєії]/i) || (serverLanguage === "uk" && !hasAny(/[ёъыэ]/i));
    return isUkrainian ? "uk" : "ru";
  }
  return ALPHABETS[serverLanguage].script === "Latin" ? serverLanguage : "en";
}

/** The script of most of a text's letters. Japanese is told from Chinese by any kana. */
function scriptOf(text: string): string | undefined {
  if (/^[ -~]*$/.test(text)) return /[a-z]/i.test(text) ? "Latin" : undefined;
  const letters = text.slice(0, LIMITS.phraseLength).match(LETTERS) ?? [];
  const names = letters.map((one) => SCRIPTS.find(({ letter }) => letter.test(one))?.name ?? "");
  return names.some((name) => /^Hira|^Kata/.test(name)) ? "Kana" : commonest(names);
}

/** A puzzle as a pack holds it, or what is wrong with it. */
export function toPuzzle(hint: string, text: string, alphabet: Alphabet): Puzzle | Remark {
  const category = hint.length > RAW_LENGTH ? hint : cleanText(hint, alphabet);
  const phrase = text.length > RAW_LENGTH ? text : cleanText(text, alphabet);
  if (phrase === "") return remark("read.noPhrase");
  if (category === "") return remark("read.noCategory", { text: excerpt(phrase) });
  return (
    textFault(phrase, "read.longPhrase", LIMITS.phraseLength) ??
    textFault(category, "read.longCategory", LIMITS.categoryLength) ??
    letterFault(phrase, alphabet) ?? { category, phrase }
  );
}

/** Phrases in board case have the same key if they differ only in a sentence's punctuation. */
export function repeatKey(phrase: string): string {
  return phrase.replace(/(?<!\d)[.,:]|[.,:](?!\d)|[;!?¡¿…"]/g, "").trim();
}

function textFault(
  text: string,
  tooLong: "read.longPhrase" | "read.longCategory",
  limit: number,
): Remark | undefined {
  const length = text.length <= limit || text.length > RAW_LENGTH ? text.length : [...text].length;
  if (length > limit) return remark(tooLong, { text: excerpt(text), length, limit });
  if (GARBLED.test(text)) return remark("read.garbled", { text: excerpt(text) });
  return SPREADSHEET_ERROR.test(text) ? remark("read.formulaError", { text }) : undefined;
}

/** A stray letter of another script shows from the start, but most must be left to call. */
function letterFault(phrase: string, alphabet: Alphabet): Remark | undefined {
  const rest = phrase.replace(OWN_LETTERS.memo(alphabet), "");
  const [own, others] = [phrase.length - rest.length, rest.match(LETTERS) ?? []];
  if (own > others.length) return undefined;
  const strays = others.filter((letter) => letterOf(letter, alphabet) === null);
  const letters = own + others.length;
  if (letters > 0 && strays.length * 2 <= letters) return undefined;
  const text = excerpt(phrase);
  if (letters === 0) return remark("read.noLetter", { text });
  const script = scriptOf(strays.join("")) || "other";
  const language = remark(`language.${alphabet.language}`);
  return /^(?:Latin|Cyrillic|Greek)$/.test(script)
    ? remark("read.otherAlphabet", { text, language })
    : remark("read.script", { text, script });
}
