import { ALPHABETS } from "../../engine/alphabets.ts";
import type { Language, Puzzle } from "../../engine/vocabulary.ts";
import { Refused } from "../../language/message.ts";
import { LIMITS } from "../limits.ts";
import { excerpt, remark } from "./findings.ts";
import { isFilled, splitAtColon } from "./rows.ts";
import type { Problem, ReadOptions, Remark } from "./types.ts";
import { addIfNew, chooseLanguage, toPuzzle } from "./validate.ts";

export type TypedPuzzles =
  { ok: true; entries: Puzzle[]; language: Language } | { ok: false; problems: Problem[] };

/** Lines of category:phrase from a text box. Nothing is guessed, skipped or dropped. */
export function readTypedPuzzles(typed: string, options: ReadOptions): TypedPuzzles {
  const drafts = typed
    .split(/\r\n?|\n/)
    .flatMap((text, at) => (isFilled(text) ? splitAtColon({ line: at + 1, text }) : []));
  const refuse = (message: Remark): TypedPuzzles => ({
    ok: false,
    problems: [{ line: null, message }],
  });
  const limit = LIMITS.typedPuzzles;
  if (!drafts[0] || drafts.length > limit) return refuse(remark("read.typedCount", { limit }));
  const language = chooseLanguage(drafts, options);
  if (typeof language !== "string") return refuse(language);
  const byKey = new Map<string, Puzzle>();
  const problems = drafts.flatMap(({ line, category = "", text, fault }) => {
    const puzzle = fault ?? toPuzzle(category, text, ALPHABETS[language]);
    if ("code" in puzzle) return { line, message: puzzle };
    if (addIfNew(byKey, puzzle, ALPHABETS[language])) return [];
    return { line, message: remark("read.typedRepeat", { text: excerpt(text) }) };
  });
  if (problems.length > 0) return { ok: false, problems };
  return { ok: true, entries: [...byKey.values()], language };
}

/** One puzzle for a pack in the given language. Throws `Refused` if a file could not hold it. */
export function readTypedPuzzle(category: string, phrase: string, language: Language): Puzzle {
  const puzzle = toPuzzle(category, phrase, ALPHABETS[language]);
  if ("code" in puzzle) throw new Refused(puzzle);
  return puzzle;
}
