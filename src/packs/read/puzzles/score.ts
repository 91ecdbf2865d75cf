import { LIMITS } from "../../limits.ts";
import { evenness, filled, isFilled, TIME_OR_LINK } from "../lines.ts";
import { mean, range, repetition, share, tally } from "../lists.ts";
import { isDifficulty, isUsualCategory } from "../names.ts";
import type { Draft, FileLine } from "../types.ts";
import type { Table } from "./tables.ts";

// A layout's score is the sum of the evidence for its separator, its header and its columns, and
// of how much its result looks like puzzles. One phrase a line, with nothing odd in it, scores 0.

/** Numbers, dates, flags, links and codes: a poor phrase, and a poor hint. */
const DETAIL =
  /^(?:\P{L}*|\P{L}+[ap]m|[a-z][.)]?|true|false|yes|no|https?:\/\/\S+|\d{4}-\d\d-\d\dT\S+|[a-z]+[-_]?\d+|(?:round|level|puzzle) #?\d+|\S+\.(?:png|jpe?g|gif|mp3))$/iu;
const YEAR = /^(?:19|20)\d\d$/;
/** A mark with no space after it is no punctuation, unless it is inside a number or a link. */
export const TIGHT_COLON = /(?<!\d):(?![\s/]|$)|:(?![\s\d/]|$)/;
const TIGHT_COMMA = /(?<!\d),(?!["”]?\s|$)|,(?!["”]?\s|\d{3}\b|$)|^\d+,\D|" *, *"| , |(?:,.*){3}/;
const PROSE_COMMA = /^\p{Lu}[^,:]*, \p{Ll}/u;
const UNSPLIT = /\t|\p{L}[,;:]\p{L}/u;
const SENTENCE = /\p{Ll}[.?]$|(?:\s\S+){4}/u;
/** Kinds of text, by which a column of hints may differ from a column of phrases. */
const TRAITS = [/^\P{Ll}*$/u, /^\p{Ll}/u, /\?$/, /\.$/, /\s/, /(?:\s\S+){3}/, DETAIL];

/** How surely the lines are meant as this table. */
export function tableScore(lines: FileLine[], { mark = "", rows }: Table): number {
  if (mark !== "\n") {
    const marked = lines.filter(({ text }) => text.includes(mark));
    const strength = mean(marked, ({ text }) => markScore(mark, text));
    const split = share(rows, (row) => filled(row).length > 1);
    return strength < 0 ? strength : strength * split ** 2 * (0.8 + 0.2 * evenness(rows));
  }
  const size = rows[0]?.cells.length ?? 1;
  if (size === 1) return 0;
  const places = range(size).map((at) => rows.flatMap(({ cells }) => cells[at]?.trim() ?? []));
  const follows = (at: number): boolean => lines[at - 1]?.line === (lines[at]?.line ?? 0) - 1;
  const isSpaced = !!rows[1] && lines.every((_, at) => follows(at) === (at % size !== 0));
  return -1.3 + 4 * contrast(places) + 2 * Number(isSpaced);
}

/** How surely a mark in this line separates fields. */
function markScore(mark: string, line: string): number {
  if (mark === "\t" || mark === "|") return 5;
  if (mark === ":") return TIME_OR_LINK.test(line) ? -1 : TIGHT_COLON.test(line) ? 4 : 3;
  // After the colon of category:phrase, the rest is the phrase's own punctuation.
  if (TIGHT_COLON.test(line.slice(0, line.indexOf(mark) + 1))) return -1;
  if (mark === ";") return /;\S|" *; *"| ; /.test(line) ? 3.8 : 2;
  if (mark === ",") return TIGHT_COMMA.test(line) ? 3.5 : PROSE_COMMA.test(line) ? -1 : -0.3;
  return mark === " " || mark === "-" ? -2.3 : mark === "  " ? -0.3 : 2;
}

/** How much drafts look like puzzles. Hints count only where each row has its own. */
export function puzzleScore(drafts: Draft[], parts: string[]): number {
  const hasHints = parts.join().includes("category") && !parts.includes("phrases");
  const hints = hasHints ? drafts.map(({ category = "" }) => category.trim()) : [];
  const phrases = drafts.filter((draft) => !isBad(draft)).map(({ text }) => text.trim());
  return (
    -4 * share(drafts, isBad) -
    3 * share(phrases, (text) => !isWording(text)) -
    0.25 * share(phrases, (text) => SENTENCE.test(text)) -
    2 * share(drafts, ({ category, text }) => UNSPLIT.test(`${category} ${text}`)) -
    categoryScore(phrases) +
    categoryScore(hints) -
    1.5 * share(hints, (text) => DETAIL.test(text) && !YEAR.test(text))
  );
}

/** Categories repeat, or are familiar. One text in every row may as well be an author. */
function categoryScore(texts: string[]): number {
  const words = texts.filter(isWording);
  const repeats = repetition(words) * (new Set(words).size > 1 ? 1 : 0.4);
  return (2 * (repeats + share(words, isUsualCategory)) * words.length) / (texts.length || 1);
}

/**
 * From 0 to 1, how far some column differs in kind from another, beyond what chance would explain.
 * Hints and phrases differ. Columns that all hold phrases do not.
 */
export function contrast(columns: string[][]): number {
  const times = tally(columns.flat());
  const traits = [
    (text: string) => times.get(text) !== 1,
    isUsualCategory,
    ...TRAITS.map((trait) => (text: string) => trait.test(text)),
  ];
  const gaps = traits.map((trait) => {
    const shares = columns.filter((texts) => texts[0]).map((texts) => share(texts, trait));
    return Math.max(...shares) - Math.min(...shares);
  });
  const chance = 1.4 / Math.sqrt(mean(columns, (texts) => texts.length) || 1);
  return Math.max(0, Math.max(...gaps) - chance);
}

/** Not a number, a date, a difficulty or the like. */
export function isWording(text: string): boolean {
  return !DETAIL.test(text) && !isDifficulty(text);
}

/** A rough and quick form of the checks that a puzzle must pass. */
function isBad({ fault, category = "-", text }: Draft): boolean {
  const isLong = text.length > LIMITS.phraseLength || category.length > LIMITS.categoryLength;
  return !!fault || isLong || !isFilled(category) || !/\p{L}/u.test(text);
}
