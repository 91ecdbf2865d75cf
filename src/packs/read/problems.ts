import type { Code, ValuesFor } from "../../language/message.ts";
import type { Problem, Refusal, Remark } from "./types.ts";

const MOST_PROBLEMS = 10;
const NAMES_SHOWN = 6;

/** What follows a code: its values, then what to put for `{option}`. */
type Details<C extends Code> =
  ValuesFor<C> extends [infer Values] ? [Omit<Values, "option">, Remark["option"]?] : [];

export function remark<C extends Code>(code: C, ...[values, option]: Details<C>): Remark {
  return { code, values: values as Remark["values"], option };
}

/** A fault in the file as a whole, which skipping rows cannot mend. It never leaves the reader. */
export class Unreadable extends Error {
  override readonly name = "Unreadable";
  readonly problem: Problem;

  constructor(reason: Remark, line: number | null = null) {
    super(reason.code);
    this.problem = { line, message: reason };
  }
}

export function unreadable<C extends Code>(code: C, ...details: Details<C>): Unreadable {
  return new Unreadable(remark(code, ...details));
}

export function failed(problems: Problem[]): Refusal {
  const listed = { problems: problems.slice(0, MOST_PROBLEMS), problemCount: problems.length };
  return { ok: false, ...listed, others: [], unknownWedges: [] };
}

/** For `catch`: an `Unreadable` becomes a result, and any other error is thrown on. */
export function refusal(error: unknown): Refusal {
  if (error instanceof Unreadable) return failed([error.problem]);
  throw error;
}

/** Text cut to at most `length` UTF-16 units, never inside a character. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** A short piece of the file, safe to show: one line, with nothing that a terminal would obey. */
export function excerpt(text: string, length = 30): string {
  const line = text.slice(0, length * 4).replace(/[\s\p{Cc}]+/gu, " ");
  return shorten(line.replace(/[\p{Cf}\p{Cs}]/gu, "").trim(), length);
}

export function quoteSome(texts: string[]): string {
  const quoted = texts.slice(0, NAMES_SHOWN).map((text) => `"${excerpt(text)}"`);
  return [...quoted, ...(texts.length > NAMES_SHOWN ? ["…"] : [])].join(", ");
}
