import type { Findings } from "../findings.ts";
import { repetition, sample, share } from "../lists.ts";
import { isFilled, type Row } from "../source/lines.ts";
import { OPTION, quote, quoteSome } from "../wording.ts";
import { ADD_HEADER, unreadLayout } from "./drafts.ts";
import {
  CATEGORY_ROLES,
  isDifficulty,
  isUsualCategory,
  PHRASE_ROLES,
  type Role,
  rolesOf,
} from "./names.ts";

export interface Column {
  index: number;
  /** For messages: its name in the header, or its number. */
  label: string;
  isNamed: boolean;
  role: Role | undefined;
  /** Its filled cells, from a sample of the rows. */
  values: string[];
}

export interface Choice {
  phrase: Column;
  category: Column | undefined;
}

/** Numbers, dates, flags, links and round codes: never a phrase, and a poor hint. */
const DETAIL =
  /^(?:\P{L}*|\P{L}+[ap]m|[a-z][.)]|true|false|yes|no|[xyn]|https?:\/\/\S+|\d{4}-\d\d-\d\dT\S+|[a-z]{1,3}[-_]?\d+|\S+\.(?:png|jpe?g|gif))$/iu;
/** From this share of repeats up, a column is taken for categories rather than for slips. */
const REPEATS = 0.2;

export function describeColumns(rows: readonly Row[], width: number, names: string[]): Column[] {
  const some = sample(rows);
  const roles = rolesOf(names);
  return Array.from({ length: width }, (_, index) => {
    const name = names[index];
    return {
      index,
      label: isFilled(name) ? quote(name) : `column ${index + 1}`,
      isNamed: isFilled(name),
      role: roles[index],
      values: some.map(({ cells }) => cells[index]?.trim()).filter(isFilled),
    };
  });
}

/** The columns that hold words in most rows. */
function textColumns(columns: Column[]): Column[] {
  const worded = columns.filter(holdsText);
  const fullest = Math.max(0, ...worded.map(({ values }) => values.length));
  return worded.filter(({ values }, place) => place < 2 || values.length > fullest / 2);
}

/** Names decide where they can. Otherwise the category is the column that repeats, else the first. */
export function chooseColumns(columns: Column[], findings: Findings): Choice {
  const choice = choose(columns, findings);
  if (choice.phrase.isNamed) refuseTwins(choice.phrase, columns);
  return choice;
}

function choose(columns: Column[], findings: Findings): Choice {
  const phrase = byRole(columns, PHRASE_ROLES);
  if (columns.length > 3 && share(phrase?.values ?? [], (value) => /^[A-E]$/i.test(value)) === 1) {
    throw unreadLayout(
      "multiple-choice questions",
      "Write out each answer in place of its letter.",
    );
  }
  const category = byRole(columns, CATEGORY_ROLES);
  if (phrase && category) return { phrase, category };
  const rest = textColumns(columns).filter((one) => one !== phrase && one !== category);
  const unnamed = rest.filter(({ role }) => role !== "other");
  if (phrase) return { phrase, category: unnamed.find(repeats) ?? unnamed[0] };
  if (category) return { category, phrase: choosePhrase(unnamed, category, findings) };
  return chooseByContent(unnamed, columns, findings);
}

function byRole(columns: Column[], roles: readonly Role[]): Column | undefined {
  const named = roles.flatMap((role) => columns.filter((column) => column.role === role));
  // A "Puzzle" column may only number the puzzles, and a "Category" column may be left empty.
  return named.find(holdsText) ?? named.find(({ values }) => values.length > 0) ?? named[0];
}

function refuseTwins(phrase: Column, columns: Column[]): void {
  const stem = ({ label }: Column): string => label.toLowerCase().replace(/[\d\s_.]/g, "");
  const twins = columns.filter((column) => stem(column) === stem(phrase) && holdsText(column));
  if (twins.length > 1) {
    throw unreadLayout("several columns of phrases side by side", "Put one puzzle in each row.");
  }
}

function chooseByContent(text: Column[], all: Column[], findings: Findings): Choice {
  const filled = all.filter(({ values }) => values.length > 0);
  const [first, second] = text.length === 0 ? filled : text;
  if (!first) throw unreadLayout("a table with nothing in it", "Add puzzles under the header.");
  if (!second) return besideDetails(first, filled);
  if (text.length <= 2) {
    const secondRepeats = repetition(second.values) > repetition(first.values);
    const [category, phrase] = secondRepeats ? [second, first] : [first, second];
    if (!repeats(category)) {
      findings.note(`No header names the columns. If they are reversed, change ${OPTION.swap}.`);
    }
    return { category, phrase };
  }
  const repeating = text.filter(repeats);
  const category =
    text.find(({ values }) => share(values, isUsualCategory) >= 0.5) ??
    repeating.find(({ values }) => new Set(values).size > 1) ??
    repeating[0];
  if (!category || (!repeats(category) && text.length > 3)) {
    throw unreadLayout(
      "several columns of words with none that repeats, as when each category has a column or a row of its own",
      `Put one puzzle in each row. ${ADD_HEADER}`,
    );
  }
  const others = text.filter((column) => column !== category);
  return { category, phrase: choosePhrase(others, category, findings) };
}

/** Only one column holds words. The other may be row numbers, or categories such as years. */
function besideDetails(words: Column, filled: Column[]): Choice {
  const other = filled.length === 2 ? filled.find((column) => column !== words) : undefined;
  if (!other || other.role === "other") return { phrase: words, category: undefined };
  // Phrases with no letter are then reported, instead of their categories being loaded as phrases.
  if (other.index > words.index && (repeats(words) || words.values.every(isUsualCategory))) {
    return { category: words, phrase: other };
  }
  const areYears = other.values.every((value) => /^(?:19|20)\d\d$/.test(value));
  return {
    phrase: words,
    category: areYears || other.values.every(isDifficulty) ? other : undefined,
  };
}

function choosePhrase(columns: Column[], category: Column, findings: Findings): Column {
  const numbersRows = ({ values }: Column): boolean =>
    values.every((value) => /^\p{L}+\.? #?\d+$/u.test(value));
  const varied = columns.filter((one) => repetition(one.values) < 0.5 && !numbersRows(one));
  const candidates = varied.length > 0 ? varied : columns;
  const readsAsClues = ({ values }: Column): boolean =>
    share(values, (value) => /\p{Ll}[.?]$/u.test(value)) > 0.5;
  const phrase = candidates.find((column) => !readsAsClues(column)) ?? candidates[0];
  if (!phrase) throw unreadLayout(`categories (${category.label}) with no phrases`, ADD_HEADER);
  const ignored = columns
    .filter((column) => column !== phrase)
    .map(({ values }) => values[0] ?? "");
  if (ignored.length > 0) {
    findings.note(
      `Columns starting ${quoteSome(ignored)} were left out. To choose others, name them Category and Phrase.`,
    );
  }
  return phrase;
}

function holdsText({ values }: Column): boolean {
  return share(values, (value) => !DETAIL.test(value) && !isDifficulty(value)) > 0.3;
}

export function repeats({ values }: Column): boolean {
  return repetition(values) >= REPEATS;
}

export function describeChoice({ category, phrase }: Choice): string {
  return `${category ? `hints in ${category.label}, ` : ""}phrases in ${phrase.label}`;
}
