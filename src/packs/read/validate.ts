import { ALPHABETS, type Alphabet } from "../../engine/alphabets.ts";
import { letterOf, solveKey } from "../../engine/letters.ts";
import { LANGUAGES, type Language, type Puzzle } from "../../engine/vocabulary.ts";
import { LIMITS } from "../limits.ts";
import { cleanHint, cleanText } from "./clean.ts";
import { excerpt, quoteSome, remark, Unreadable, unreadable } from "./findings.ts";
import { commonest, most, sample } from "./lists.ts";
import type { Task } from "./task.ts";
import type { Draft, Drafts, Found, ReadOptions, Remark } from "./types.ts";

/** Longer text is too long however it is cleaned, so it is not cleaned. */
const RAW_LENGTH = 2_000;
const GARBLED = /\ufffd|Ã[¡-º¼-¿]|Â€[™ŒO˜]/;
const SPREADSHEET_ERROR = /^#(?:N\/A|NAME\?|REF!|VALUE!|DIV\/0!|NUM!|NULL!|ERROR!)$/;
const LETTERS = /(?![ªº])[\p{Lu}\p{Ll}\p{Lo}]/gu;

/** Unicode's names, as the message `read.script` knows them. The first three have alphabets. */
const SCRIPTS = "Latin Cyrillic Greek Han Hiragana Katakana Hangul Arabic Hebrew Thai Devanagari"
  .split(" ")
  .map((name) => ({ name, letter: new RegExp(`\\p{Script=${name}}`, "u") }));

/** Cleans and checks every draft, and drops repeats: phrases that one answer would solve. */
export function collectPuzzles({ layout, drafts, name }: Drafts, task: Task): Found<Puzzle> {
  const { swap, packName = "", findings } = task;
  const language = chooseLanguage(drafts, task);
  if (typeof language !== "string") throw new Unreadable(language);
  const alphabet = ALPHABETS[language];
  const title = cleanHint((name || packName).slice(0, LIMITS.categoryLength), alphabet);
  const packHint = "code" in toPuzzle(title, alphabet.letters, alphabet) ? "PUZZLE" : title;
  const byKey = new Map<string, Puzzle>();
  const repeats: string[] = [];
  for (const { line, category, text, fault, sheet } of drafts) {
    const [hint, phrase] = swap && category !== undefined ? [text, category] : [category, text];
    const puzzle = fault ?? toPuzzle(hint ?? packHint, phrase, alphabet);
    if ("code" in puzzle) findings.badRow({ line, message: puzzle, ...(sheet && { sheet }) });
    else if (!addIfNew(byKey, puzzle, alphabet)) repeats.push(puzzle.phrase);
    if (byKey.size > LIMITS.puzzles)
      throw unreadable("read.manyPuzzles", { limit: LIMITS.puzzles });
  }
  const [entries, count] = [[...byKey.values()], repeats.length];
  if (count > 0) findings.note("read.repeats", { count, names: quoteSome([...new Set(repeats)]) });
  if (drafts.some(({ category, fault }) => category === undefined && !fault)) {
    findings.note("read.packHint", { text: excerpt(packHint) });
    if (swap) findings.note("read.needless", {}, { swap });
  } else if (count > 1 && count >= entries.length && !swap) {
    findings.note("read.maybeSwapped", {}, { swap: true });
  }
  if (!task.language && entries.some(({ phrase }) => /(?!\p{ASCII})\p{L}/u.test(phrase))) {
    findings.note("read.guessedLanguage", {}, { language });
  }
  const isSwapped = swap && drafts.some(({ category }) => category !== undefined);
  const told = isSwapped ? remark("layout.swapped", { layout }) : layout;
  return { entries, duplicates: count, language, layout: told };
}

export function addIfNew(byKey: Map<string, Puzzle>, puzzle: Puzzle, alphabet: Alphabet): boolean {
  const key = repeatKey(puzzle.phrase, alphabet);
  if (byKey.has(key)) return false;
  byKey.set(key, puzzle);
  return true;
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
  drafts: readonly Omit<Draft, "line">[],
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
  return names.some((name) => /^Hira|^Kata/.test(name)) ? "Kana" : commonest(names).value;
}

/** A puzzle as a pack holds it, or what is wrong with it. */
export function toPuzzle(hint: string, text: string, alphabet: Alphabet): Puzzle | Remark {
  const category = hint.length > RAW_LENGTH ? hint : cleanHint(hint, alphabet);
  const phrase = text.length > RAW_LENGTH ? text : cleanText(text, alphabet);
  if (phrase === "") return remark("read.noPhrase");
  if (category === "") return remark("read.noCategory", { text: excerpt(phrase) });
  return (
    textFault(phrase, "read.longPhrase", LIMITS.phraseLength) ??
    textFault(category, "read.longCategory", LIMITS.categoryLength) ??
    letterFault(phrase, alphabet) ?? { category, phrase }
  );
}

/** Phrases that one answer would solve have the same key. */
export function repeatKey(phrase: string, alphabet: Alphabet): string {
  const isPlain = alphabet.script === "Latin" && /^[A-Z\d ]*$/.test(phrase);
  return isPlain ? phrase.replaceAll(" ", "") : solveKey(phrase, alphabet);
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
  if (alphabet.script === "Latin" && /^[ -@]*[A-Z][ -~]*$/.test(phrase)) return undefined;
  const letters = phrase.match(LETTERS) ?? [];
  const strays = letters.filter((letter) => letterOf(letter, alphabet) === null);
  if (letters.length > 0 && strays.length * 2 <= letters.length) return undefined;
  const text = excerpt(phrase);
  if (letters.length === 0) return remark("read.noLetter", { text });
  const script = scriptOf(strays.join("")) || "other";
  const language = remark(`language.${alphabet.language}`);
  return /^(?:Latin|Cyrillic|Greek)$/.test(script)
    ? remark("read.otherAlphabet", { text, language })
    : remark("read.script", { text, script });
}
