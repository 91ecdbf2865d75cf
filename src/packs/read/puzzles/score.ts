import { LIMITS } from "../../limits.ts";
import { isFilled, TIME_OR_LINK } from "../lines.ts";
import { mean, repetition, share, tally } from "../lists.ts";
import { isDifficulty, isUsualCategory } from "../names.ts";
import type { Draft } from "../types.ts";

// A reading's score is the sum of the evidence for its separator, its header and its columns, and
// of how much its result looks like puzzles. One phrase a line, with nothing odd in it, scores 0.

/** Numbers, dates, flags, links and codes: a poor phrase, and a poor hint. */
const DETAIL =
  /^(?:\P{L}*|\P{L}+[ap]m|[a-z][.)]?|true|false|yes|no|https?:\/\/\S+|\d{4}-\d\d-\d\dT\S+|[a-z]{1,3}[-_]?\d+|(?:round|level|puzzle) #?\d+|\S+\.(?:png|jpe?g|gif|mp3))$/iu;
/** A mark with no space after it is no punctuation, unless it is inside a number or a link. */
export const TIGHT_COLON = /(?<!\d):(?![\s/]|$)|:(?![\s\d/]|$)/;
const TIGHT_COMMA = /(?<!\d),(?!["”]?\s|$)|,(?!["”]?\s|\d{3}\b|$)|^\d+,\D|" *, *"| , |(?:,.*){3}/;

/** How surely a mark in this line separates fields. */
export function separatorEvidence(mark: string, line: string): number {
  if (mark === "\t" || mark === "|") return 5;
  if (mark === ":") return TIME_OR_LINK.test(line) ? -1 : TIGHT_COLON.test(line) ? 4 : 3;
  if (mark === ";") return /;\S|" *; *"| ; /.test(line) ? 3.8 : 2;
  if (mark === ",") return TIGHT_COMMA.test(line) ? 3.5 : -0.3;
  return mark === " " || mark === "-" ? -2.5 : mark === "  " ? 0.2 : 2;
}

/** How much drafts look like puzzles. `hints` are those that come from a column. */
export function puzzleEvidence(drafts: Draft[], hints: string[]): number {
  const phrases = drafts.filter((draft) => !isBad(draft)).map(({ text }) => text.trim());
  return (
    -4 * share(drafts, isBad) -
    3 * share(phrases, (text) => isDetail(text) || isDifficulty(text)) -
    0.25 * share(phrases, isSentence) -
    categoryEvidence(phrases) +
    categoryEvidence(hints) -
    1.5 * share(hints, (text) => isDetail(text) && !/^(?:19|20)\d\d$/.test(text))
  );
}

/** Categories repeat, or are familiar. One text in every row may as well be an author. */
function categoryEvidence(texts: string[]): number {
  const words = texts.filter((text) => !isDetail(text) && !isDifficulty(text));
  const repeats = repetition(words) * (new Set(words).size > 1 ? 1 : 0.4);
  return (2 * (repeats + share(words, isUsualCategory)) * words.length) / (texts.length || 1);
}

/**
 * From 0 to 1, how far some column differs in kind from another, beyond what chance would explain.
 * Hints and phrases differ. Columns that all hold phrases do not.
 */
export function contrast(columns: string[][]): number {
  const times = tally(columns.flat());
  const traits: ((text: string) => boolean)[] = [
    (text) => times.get(text) !== 1,
    isUsualCategory,
    isDetail,
    ...[/^\P{Ll}*$/u, /^\p{Ll}/u, /\?$/, /\.$/, /\s/, /\s.*\s.*\s/].map(
      (sign) => (text: string) => sign.test(text),
    ),
  ];
  const gaps = traits.map((trait) => {
    const shares = columns.map((texts) => share(texts, trait));
    return Math.max(...shares) - Math.min(...shares);
  });
  const chance = 1 / Math.sqrt(mean(columns, (texts) => texts.length) || 1);
  return Math.max(0, Math.max(...gaps) - chance);
}

export function isDetail(text: string): boolean {
  return DETAIL.test(text);
}

function isSentence(text: string): boolean {
  return /\p{Ll}[.?]$|(?:\s\S+){4}/u.test(text);
}

/** A rough and quick form of the checks that a puzzle must pass. */
function isBad({ fault, category = "-", text }: Draft): boolean {
  const isLong = text.length > LIMITS.phraseLength || category.length > LIMITS.categoryLength;
  return !!fault || isLong || !isFilled(category) || !/\p{L}/u.test(text);
}
