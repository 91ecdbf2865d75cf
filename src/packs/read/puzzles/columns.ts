import { quoteSome, type Unreadable, unreadable } from "../findings.ts";
import { most, prefer, repetition, SOME, sample, share } from "../lists.ts";
import {
  CATEGORY_ROLES,
  isDifficulty,
  isUsualCategory,
  PHRASE_ROLES,
  type Role,
  rolesOf,
} from "../names.ts";
import { isFilled } from "../rows.ts";
import { columnsFor, separatorFor, type Task } from "../task.ts";
import type { FileRow } from "../types.ts";

export interface Column {
  index: number;
  /** Empty if no header names it. */
  name: string;
  role: Role;
  /** Its filled cells, from a sample of the rows. */
  values: string[];
}

interface ColumnChoice {
  phrase: Column;
  category: Column | undefined;
}

const MOST_COLUMNS = 200;
/** Numbers, dates, flags, links and round codes: never a phrase, and a poor hint. */
const DETAIL =
  /^(?:\P{L}*|\P{L}+[ap]m|[a-z][.)]|true|false|yes|no|[xyn]|https?:\/\/\S+|\d{4}-\d\d-\d\dT\S+|[a-z]{1,3}[-_]?\d+|\S+\.(?:png|jpe?g|gif))$/iu;

export function describeColumns(rows: FileRow[], names: string[], width = names.length): Column[] {
  const [some, roles] = [sample(rows), rolesOf(names.slice(0, MOST_COLUMNS))];
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, index) => {
    const values = some.map(({ cells }) => cells[index]?.trim()).filter(isFilled);
    return { index, name: names[index]?.trim() ?? "", role: roles[index], values };
  });
}

/** The admin decides; failing that, names do; failing that, content does, and a note says so. */
export function chooseColumns(columns: Column[], task: Task): ColumnChoice {
  const { parts, findings } = task;
  if (parts) {
    const [category, phrase] = ["category", "phrase"].map((part) => columns[parts.indexOf(part)]);
    if (phrase?.values.length) return { category, phrase };
    throw unreadable("read.emptyColumn", { number: parts.indexOf("phrase") + 1 });
  }
  const named = {
    phrase: byRole(columns, PHRASE_ROLES),
    category: byRole(columns, CATEGORY_ROLES),
  };
  const worded = columns.filter(holdsText);
  const fullest = Math.max(0, ...worded.map(({ values }) => values.length));
  const spare = worded
    .filter(({ values }, place) => place < 2 || values.length > fullest / 2)
    .filter((one) => one !== named.phrase && one !== named.category && one.role !== "other");
  const { category, phrase } = named.phrase
    ? { phrase: named.phrase, category: named.category ?? prefer(spare, repeats)[0] }
    : named.category || spare.length > 1
      ? guessPhrase(spare, named.category ?? guessCategory(spare, task), task)
      : amongDetails(spare[0], columns.filter(isUsed));

  // "Line 1" beside "Line 2", or an "Answer" that is only the letter of one.
  const stem = ({ name }: Column): string => name.toLowerCase().replace(/ [a-e]$|[\d\s_.]/g, "");
  const isKey = columns.length > 3 && isAnswerKey(phrase);
  const rivals = isKey ? spare : worded.filter((one) => phrase.name && stem(one) === stem(phrase));
  if (rivals.length > 1) throw undecided(rivals, category, task);
  if (category && (category !== named.category || phrase !== named.phrase)) {
    findings.note("read.guessedColumns", {}, { columns: columnsFor(phrase.index, category.index) });
  }
  return { category, phrase };
}

function byRole(columns: Column[], roles: readonly Role[]): Column | undefined {
  const named = roles.flatMap((role) => columns.filter((column) => column.role === role));
  // A "Puzzle" column may only number the puzzles, and a "Category" column may be left empty.
  return prefer(named, holdsText, isUsed)[0];
}

/** The column that is familiar or repeats. Of two that show neither sign, the first. */
function guessCategory(columns: Column[], task: Task): Column {
  const usual = ({ values }: Column): number => share(values, isUsualCategory);
  const [first, second, third] = columns;
  if (first && second && !third) {
    // The second must repeat more than one answer given twice would.
    const lead = repetition(second.values) - repetition(first.values);
    const familiarity = usual(second) - usual(first);
    const isReversed = lead > 0 && familiarity >= -0.5 && (lead >= SOME / 2 || familiarity > 0);
    return isReversed ? second : first;
  }
  const category =
    columns.find((column) => usual(column) >= 0.5) ??
    prefer(columns.filter(repeats), ({ values }) => new Set(values).size > 1)[0];
  if (category && (repeats(category) || columns.length === 3)) return category;
  throw undecided(columns, category, task);
}

/** The first column that varies, and is not of sentences. */
function guessPhrase(columns: Column[], category: Column, task: Task): ColumnChoice {
  const others = columns.filter((column) => column !== category);
  const ends = ({ values }: Column, end: RegExp): boolean => most(values, (one) => end.test(one));
  const varies = ({ values }: Column): boolean =>
    repetition(values) < 0.5 && !values.every((value) => /^\p{L}+\.? #?\d+$/u.test(value));
  const answers = prefer(prefer(others, varies), (column) => !ends(column, /\p{Ll}[.?]$/u));
  const [phrase] = answers;
  const onlyThat = { columns: columnsFor(-1, category.index) };
  if (!phrase) throw unreadable("read.onlyCategories", {}, onlyThat);
  // In a quiz, the first of the possible answers is no likelier than the rest.
  const isQuiz = [category, ...others].some((one) => ends(one, /\?$/) || isAnswerKey(one));
  if (isQuiz && answers.length > 2) throw undecided(answers, category, task);
  task.findings.leftOut(others.filter((one) => one !== phrase).map(titleOf));
  return { category, phrase };
}

/** At most one column holds words. Another may be row numbers, or categories such as years. */
function amongDetails(words: Column | undefined, used: Column[]): ColumnChoice {
  const [first, second, third] = used;
  if (!first) throw unreadable("read.empty");
  if (!words) return { category: second && first, phrase: second ?? first };
  const other = third ? undefined : used.find((one) => one !== words && one.role !== "other");
  // Phrases with no letter are then reported, instead of their categories being loaded as phrases.
  const areCategories = repeats(words) || words.values.every(isUsualCategory);
  if (other && other === second && areCategories) return { category: words, phrase: other };
  const isHint = (value: string): boolean => /^(?:19|20)\d\d$/.test(value) || isDifficulty(value);
  return { phrase: words, category: other?.values.every(isHint) ? other : undefined };
}

/** Asks which of several columns holds the phrases. */
export function undecided(
  candidates: Column[],
  category: Column | undefined,
  { mark }: Task,
  header?: true,
): Unreadable {
  const others = candidates.filter((one) => one !== category && isUsed(one));
  const [first = 0, second = 1] = others.map(({ index }) => index);
  const columns = category ? columnsFor(category.index, first) : columnsFor(first, second);
  const everyField = { header, separator: mark && separatorFor(mark), columns: "phrase" };
  const names = quoteSome(others.map(titleOf));
  return unreadable("read.whichColumn", { names }, { header, columns }, everyField);
}

const titleOf = ({ name, values: [first = ""] }: Column): string => name || first;
const isUsed = ({ values }: Column): boolean => values.length > 0;

function isAnswerKey({ values }: Column): boolean {
  return share(values, (value) => /^[A-E]$/i.test(value)) === 1;
}

function holdsText({ values }: Column): boolean {
  return share(values, (value) => !DETAIL.test(value) && !isDifficulty(value)) > 0.3;
}

/** Often enough for a column of categories, and not for slips. */
export function repeats({ values }: Column): boolean {
  return repetition(values) >= SOME;
}
