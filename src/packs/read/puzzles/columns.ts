import { excerpt, quoteSome, remark, type Unreadable, unreadable } from "../findings.ts";
import { most, prefer, repetition, SOME, sample, share } from "../lists.ts";
import {
  CATEGORY_ROLES,
  isDifficulty,
  isUsualCategory,
  PHRASE_ROLES,
  type Role,
  rolesOf,
} from "../names.ts";
import { filled, isFilled, limitRows } from "../rows.ts";
import { columnsFor, separatorFor, type Task } from "../task.ts";
import type { Drafts, FileRow, Remark } from "../types.ts";

export interface Column {
  index: number;
  /** Empty if no header names it. */
  name: string;
  role: Role;
  /** Its filled cells, from a sample of the rows. */
  values: string[];
}

export interface ColumnChoice {
  phrase: Column;
  category: Column | undefined;
}

/** Numbers, dates, flags, links and round codes: never a phrase, and a poor hint. */
const DETAIL =
  /^(?:\P{L}*|\P{L}+[ap]m|[a-z][.)]|true|false|yes|no|[xyn]|https?:\/\/\S+|\d{4}-\d\d-\d\dT\S+|[a-z]{1,3}[-_]?\d+|\S+\.(?:png|jpe?g|gif))$/iu;

/** Drafts a puzzle from each row. Where `hasCategory`, only a column of categories outranks it. */
export function readColumns(
  format: string,
  header: "yes" | "no" | "keys",
  names: string[],
  rows: FileRow[],
  task: Task,
  hasCategory = false,
): Drafts & Partial<ColumnChoice> {
  if (task.isEveryField || rows.length === 0) return readEveryField(format, rows);
  const { phrase, category: chosen } = chooseColumns(describeColumns(rows, names), task);
  const isOutranked = hasCategory && !task.parts && !/category|topic/.test(chosen?.role ?? "");
  const category = isOutranked ? undefined : chosen;
  // A spreadsheet writes ="007" to keep a text from becoming a number.
  const cell = (text = ""): string => (header === "keys" ? text : text.replace(/^="(.*)"$/, "$1"));
  const drafts = rows.map(({ line, cells, fault }) => {
    const hint = category && cell(cells[category.index]);
    return { line, category: hint, text: cell(cells[phrase.index]), fault };
  });
  const label = ({ name, index }: Column): Remark | string =>
    name ? `"${excerpt(name)}"` : remark("layout.column", { number: index + 1 });
  const values = { format, header, phrase: label(phrase) };
  const layout = category
    ? remark("layout.columns", { ...values, category: label(category) })
    : remark("layout.oneColumn", values);
  return { layout, drafts, phrase, category };
}

export function readEveryField(format: string, rows: FileRow[], categories?: string[]): Drafts {
  limitRows(rows.reduce((sum, row) => sum + filled(row).length, 0));
  const drafts = rows.flatMap(({ line, cells, fault }) =>
    cells
      .map((text, at) => ({ line, category: categories && (categories[at] ?? ""), text, fault }))
      .filter(({ text }) => isFilled(text)),
  );
  return { layout: remark(categories ? "layout.byCategory" : "layout.fields", { format }), drafts };
}

export function describeColumns(rows: readonly FileRow[], names: string[]): Column[] {
  const [some, roles] = [sample(rows), rolesOf(names)];
  return names.map((name, index) => {
    const values = some.map(({ cells }) => cells[index]?.trim()).filter(isFilled);
    return { index, name: name.trim(), role: roles[index], values };
  });
}

/** The admin decides; failing that, names do; failing that, content does, and a note says so. */
function chooseColumns(columns: Column[], task: Task): ColumnChoice {
  const { parts, findings } = task;
  if (parts) {
    const [category, phrase] = ["category", "phrase"].map((part) => columns[parts.indexOf(part)]);
    if (phrase?.values.length) return { category, phrase };
    throw unreadable("read.emptyColumn", { number: parts.indexOf("phrase") + 1 });
  }
  const [namedPhrase, namedCategory] = [PHRASE_ROLES, CATEGORY_ROLES].map((roles) => {
    const named = roles.flatMap((role) => columns.filter((column) => column.role === role));
    // A "Puzzle" column may only number the puzzles, and a "Category" column may be left empty.
    return prefer(named, holdsText, isUsed)[0];
  });
  const worded = columns.filter(holdsText);
  const fullest = Math.max(0, ...worded.map(({ values }) => values.length));
  const spare = worded
    .filter(({ values }, place) => place < 2 || values.length > fullest / 2)
    .filter((one) => one !== namedPhrase && one !== namedCategory && one.role !== "other");
  const category =
    namedCategory ??
    (namedPhrase ? prefer(spare, repeats)[0] : guessCategory(spare, columns, task));
  const others = prefer(columns, (one) => spare.includes(one) && one !== category, isUsed);
  const phrase = namedPhrase ?? guessPhrase(namedCategory ? spare : others, category, task);

  // "Line 1" beside "Line 2", or an "Answer" that is only the letter of one.
  const stem = ({ name }: Column): string => name.toLowerCase().replace(/ [a-e]$|[\d\s_.]/g, "");
  const isKey = columns.length > 3 && isAnswerKey(phrase);
  const rivals = isKey ? spare : worded.filter((one) => phrase.name && stem(one) === stem(phrase));
  if (rivals.length > 1) throw undecided(rivals, category, task);
  if (category && (category !== namedCategory || phrase !== namedPhrase)) {
    findings.note("read.guessedColumns", {}, { columns: columnsFor(phrase.index, category.index) });
  }
  return { category, phrase };
}

/** The column that is familiar or repeats. Of two that show neither sign, the first. */
function guessCategory(worded: Column[], all: Column[], task: Task): Column | undefined {
  const usual = ({ values }: Column): number => share(values, isUsualCategory);
  const used = all.filter(isUsed);
  const [first, second, third] = worded.length > 0 ? worded : used;
  if (!first) throw unreadable("read.empty");
  if (!second) return used.length === 2 ? categoryBesideDetails(first, used) : undefined;
  if (!third || worded.length === 0) {
    // The second must repeat more than one answer given twice would.
    const lead = repetition(second.values) - repetition(first.values);
    const familiarity = usual(second) - usual(first);
    return lead > 0 && familiarity >= -0.5 && (lead >= SOME / 2 || familiarity > 0)
      ? second
      : first;
  }
  const category =
    worded.find((column) => usual(column) >= 0.5) ??
    prefer(worded.filter(repeats), ({ values }) => new Set(values).size > 1)[0];
  if (category && (repeats(category) || worded.length === 3)) return category;
  throw undecided(worded, category, task);
}

/** Only one column of two holds words. The other may be row numbers, or categories such as years. */
function categoryBesideDetails(words: Column, both: Column[]): Column | undefined {
  const other = both.find((column) => column !== words && column.role !== "other");
  // Phrases with no letter are then reported, instead of their categories being loaded as phrases.
  if (other === both[1] && (repeats(words) || words.values.every(isUsualCategory))) return words;
  const isHint = (value: string): boolean => /^(?:19|20)\d\d$/.test(value) || isDifficulty(value);
  return other?.values.every(isHint) ? other : undefined;
}

/** The first column that varies, and is not of sentences. */
function guessPhrase(columns: Column[], category: Column | undefined, task: Task): Column {
  const others = columns.filter((column) => column !== category);
  const mostly = ({ values }: Column, sign: RegExp): boolean =>
    most(values, (one) => sign.test(one));
  const varies = ({ values }: Column): boolean =>
    repetition(values) < 0.5 && !values.every((value) => /^\p{L}+\.? #?\d+$/u.test(value));
  const answers = prefer(prefer(others, varies), (column) => !mostly(column, /\p{Ll}[.?]$/u));
  const [phrase] = answers;
  if (!phrase) {
    throw unreadable("read.onlyCategories", {}, { columns: columnsFor(-1, category?.index ?? 0) });
  }
  // In a quiz, the first of the possible answers is no likelier than the rest.
  const isQuiz = [category, ...others].some(
    (one) => one && (mostly(one, /\?$/) || isAnswerKey(one)),
  );
  if (isQuiz && answers.length > 2) throw undecided(answers, category, task);
  task.findings.leftOut(others.filter((one) => one !== phrase).map(titleOf));
  return phrase;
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
