import { setImmediate as pause } from "node:timers/promises";
import { ALPHABETS } from "../engine/alphabets.ts";
import { toBoardCase } from "../engine/letters.ts";
import type { Language, Puzzle } from "../engine/vocabulary.ts";
import { Refused } from "../language/message.ts";
import { readTypedPuzzle } from "./read/typed.ts";
import { chooseLanguage, repeatKey } from "./read/validate.ts";

// Phrases that a member types, to add, drop or look for.

const COMPARED_BETWEEN_PAUSES = 2000;

/** Checks a puzzle as a file's row would be. With no `language`, it chooses one as for a file. */
export function checkedPuzzle(
  typed: Puzzle,
  packLanguage: Language | undefined,
  serverLanguage: Language,
): { puzzle: Puzzle; language: Language } {
  const draft = { category: typed.category, text: typed.phrase };
  const language = packLanguage ?? chooseLanguage([draft], { serverLanguage });
  if (typeof language !== "string") throw new Refused(language);
  return { puzzle: readTypedPuzzle(typed.category, typed.phrase, language), language };
}

/** The index of the puzzle that is spelled as `typed` is, or -1. Accents count. */
export async function indexOfPhrase(
  puzzles: readonly Puzzle[],
  typed: string,
  language: Language,
): Promise<number> {
  const exact = puzzles.findIndex(({ phrase }) => phrase === typed);
  if (exact !== -1) return exact;
  const alphabet = ALPHABETS[language];
  const key = repeatKey(toBoardCase(typed, alphabet));
  for (const [index, { phrase }] of puzzles.entries()) {
    if (repeatKey(phrase) === key) return index;
    if ((index + 1) % COMPARED_BETWEEN_PAUSES === 0) await pause();
  }
  return -1;
}

/** Ignores case and accents. It is rougher than a solve, but quick enough for each keystroke. */
export function phrasesWith(
  puzzles: readonly Puzzle[],
  typed: string,
  language: Language,
): string[] {
  const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "");
  const wanted = plain(toBoardCase(typed.trim(), ALPHABETS[language]));
  return puzzles.map(({ phrase }) => phrase).filter((phrase) => plain(phrase).includes(wanted));
}

/** For comparing texts that may differ in case, accents, spaces and punctuation. */
export function plainLetters(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}
