import { ALPHABETS } from "../../engine/alphabets.ts";
import type { Language, Puzzle } from "../../engine/vocabulary.ts";
import { Refused } from "../../language/message.ts";
import { LIMITS } from "../limits.ts";
import { isFilled, TIME_OR_LINK } from "./lines.ts";
import { excerpt, remark } from "./problems.ts";
import type { Draft, Problem, ReadOptions, Remark } from "./types.ts";
import { checkPuzzles, chooseLanguage, defaultHint, toPuzzle } from "./validate.ts";

export type TypedPuzzles =
  { ok: true; entries: Puzzle[]; language: Language } | { ok: false; problems: Problem[] };

/** Lines of category:phrase, or bare phrases, from a text box. Nothing is skipped or dropped. */
export function readTypedPuzzles(
  typed: string,
  options: Pick<ReadOptions, "language" | "serverLanguage">,
): TypedPuzzles {
  const drafts = typed
    .split(/\r\n?|\n/)
    .flatMap((text, at) => (isFilled(text) ? toDraft(text, at + 1) : []));
  const refuse = (message: Remark): TypedPuzzles => ({
    ok: false,
    problems: [{ line: null, message }],
  });
  const limit = LIMITS.typedPuzzles;
  if (!drafts[0] || drafts.length > limit) return refuse(remark("read.typedCount", { limit }));
  const language = chooseLanguage(drafts, options);
  if (typeof language !== "string") return refuse(language);
  const { entries, problems, repeats } = checkPuzzles(drafts, language, defaultHint(language));
  for (const { line, text } of repeats) {
    problems.push({ line, message: remark("read.typedRepeat", { text: excerpt(text) }) });
  }
  if (problems.length === 0) return { ok: true, entries, language };
  return { ok: false, problems: problems.sort((a, b) => Number(a.line) - Number(b.line)) };
}

function toDraft(text: string, line: number): Draft {
  const colon = TIME_OR_LINK.test(text) ? -1 : text.indexOf(":");
  if (colon < 0) return { line, text };
  return { line, category: text.slice(0, colon), text: text.slice(colon + 1) };
}

/** One puzzle for a pack in the given language. Throws `Refused` if a file could not hold it. */
export function readTypedPuzzle(category: string, phrase: string, language: Language): Puzzle {
  const puzzle = toPuzzle(category, phrase, ALPHABETS[language]);
  if ("code" in puzzle) throw new Refused(puzzle);
  return puzzle;
}
