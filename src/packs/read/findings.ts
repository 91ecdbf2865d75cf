import type { Code, ValuesFor } from "../../language/message.ts";
import type { Found, Offer, Problem, Reading, Remark } from "./types.ts";

const MOST_KEPT = 10;
const NAMES_SHOWN = 6;

/** What follows a code: its values, then an offer for each of `{option}` and `{otherOption}`. */
type Details<C extends Code> =
  ValuesFor<C> extends [infer Values] ? [Omit<Values, "option" | "otherOption">, ...Offer[]] : [];

export function remark<C extends Code>(code: C, ...[values, ...offers]: Details<C>): Remark {
  return { code, values: values as Remark["values"], offers };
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

export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** What the reader has to tell about one file: its bad rows, and each guess made in reading it. */
export class Findings {
  readonly #notes = new Map<string, Remark>();
  readonly #problems: Problem[] = [];
  #problemCount = 0;
  #doubt: Remark | undefined;

  note<C extends Code>(code: C, ...details: Details<C>): void {
    const note = remark(code, ...details);
    if (this.#notes.size < MOST_KEPT) this.#notes.set(JSON.stringify(note), note);
  }

  /** A note on the whole layout. If rows are bad too, it is their likely cause. */
  doubt(doubt: Remark): void {
    this.#notes.set(doubt.code, doubt);
    this.#doubt = doubt;
  }

  /** Names the sheets, keys or columns that were not read. */
  leftOut(names: string[]): void {
    if (names.length > 0) this.note("read.leftOut", { names: quoteSome(names) });
  }

  badRow(problem: Problem): void {
    if (++this.#problemCount <= MOST_KEPT) this.#problems.push(problem);
  }

  conclude<T>(found: Found<T>, skipBad = false): Reading<T> {
    const [problems, problemCount] = [this.#problems, this.#problemCount];
    const goodRows = found.entries.length;
    if (goodRows > 0 && (skipBad || problemCount === 0)) {
      return {
        ok: true,
        sure: this.#notes.size === 0,
        others: [],
        unknownWedges: [],
        ...found,
        notes: [...this.#notes.values()],
        problems,
        problemCount,
      };
    }
    if (problemCount === 0) throw unreadable("read.empty");
    if (!this.#doubt)
      return { ok: false, others: [], unknownWedges: [], problems, problemCount, goodRows };
    const all = [{ line: null, message: this.#doubt }, ...problems].slice(0, MOST_KEPT);
    return {
      ok: false,
      others: [],
      unknownWedges: [],
      problems: all,
      problemCount: problemCount + 1,
    };
  }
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
