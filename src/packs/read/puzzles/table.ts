import { excerpt, remark, unreadable } from "../findings.ts";
import { commonest, most, SOME, share } from "../lists.ts";
import {
  isDifficulty,
  isNeverData,
  isUsualCategory,
  namesBothColumns,
  namesCategory,
  namesPhrase,
  roleOf,
} from "../names.ts";
import { COMMENT, extraFields, filled, isFilled, limitRows, standsApart } from "../rows.ts";
import { isHeader, type Task } from "../task.ts";
import type { Drafts, FileRow, FileTable, Remark } from "../types.ts";
import { type Column, chooseColumns, describeColumns, repeats, undecided } from "./columns.ts";

/** How far down a title and notes may push the header. */
export const HEADER_DEPTH = 30;
const ROWS_COMPARED = 200;
const NAMES_COMPARED = 100;
/** What the unused rows of a template hold: numbers and tick boxes. */
const UNUSED = /^(?:\P{L}*|false)$/iu;

/** Reads rows that may have a title, a header and comments among them, as a sheet has. */
export function readRows(format: string, rows: FileRow[], task: Task): Drafts {
  return readTable(takeHeader(format, rows.filter(hasContent), task), task);
}

/** Drafts a puzzle from each row. Where `hasCategory`, only a column of categories outranks it. */
export function readTable(table: FileTable, task: Task, hasCategory = false): Drafts {
  const { format, header, names, rows } = table;
  if (task.isEveryField || header === "categories" || !rows[0]) return readEveryField(table);
  const width = Math.max(names.length || usualWidth(rows), task.parts?.length ?? 2);
  const { phrase, category: chosen } = chooseColumns(describeColumns(rows, names, width), task);
  if (header === "no" && mayBeHeaded(phrase, chosen)) isHeader(rows[0].line, "maybe", task);
  const isCategory = chosen?.role === "category" || chosen?.role === "topic";
  const category = !hasCategory || task.parts || isCategory ? chosen : undefined;
  const maySpill = format === "CSV" && !task.parts && category?.index !== phrase.index + 1;
  // A spreadsheet writes ="007" to keep a text from becoming a number.
  const cell = (text = ""): string => (header === "keys" ? text : text.replace(/^="(.*)"$/, "$1"));
  const drafts = rows.flatMap(({ line, cells, fault }) => {
    const [hint, text] = [category && cell(cells[category.index]), cell(cells[phrase.index])];
    const isBlank = header !== "keys" && !isFilled(text) && !isFilled(hint);
    if (isBlank && cells.every((one) => UNUSED.test(one))) return [];
    const overflow = extraFields(cells, width) ?? (maySpill ? spill(cells, phrase) : undefined);
    return { line, category: hint, text, fault: fault ?? overflow };
  });
  const values = { format, header, phrase: label(phrase) };
  const layout = category
    ? remark("layout.columns", { ...values, category: label(category) })
    : remark("layout.oneColumn", values);
  return { layout, drafts };
}

function readEveryField({ format, header, names, rows }: FileTable): Drafts {
  limitRows(rows.reduce((sum, row) => sum + filled(row).length, 0));
  const hints = header === "categories" ? names : undefined;
  const drafts = rows.flatMap(({ line, cells, fault }) =>
    cells.flatMap((text, at) =>
      isFilled(text) ? { line, category: hints && (hints[at] ?? ""), text, fault } : [],
    ),
  );
  return { layout: remark(hints ? "layout.byCategory" : "layout.fields", { format }), drafts };
}

/** A header in unknown words shows as a first category that never comes again. */
function mayBeHeaded(phrase: Column, category: Column | undefined): boolean {
  const [first = "", second] = (category ?? phrase).values;
  if (!category) return roleOf(first) !== undefined;
  return second !== undefined && !recurs(category.values) && !isUsualCategory(first);
}

/** An unquoted comma may have spilt the end of the phrase into a spare column. */
function spill(cells: string[], { index }: Column): Remark | undefined {
  const [phrase = "", next = ""] = cells.slice(index, index + 2);
  const isSpilt = index > 0 && /^ \p{L}/u.test(next) && /^\S(?:.*\S)?$/.test(phrase);
  return isSpilt ? remark("read.spill", { text: excerpt(next) }) : undefined;
}

function label({ name, index }: Column): Remark | string {
  return name ? `"${excerpt(name)}"` : remark("layout.column", { number: index + 1 });
}

function takeHeader(format: string, rows: FileRow[], task: Task): FileTable {
  const found = task.header === false ? -1 : findHeader(rows);
  if (!task.parts && isSideways(rows)) throw unreadable("read.sideways");
  const at = task.header ? Math.max(found, 0) : found;
  const header = rows[at];
  if (!header || (task.isEveryField && !task.header)) {
    if (header && at === 0) isHeader(header.line, "maybe", task);
    return tableWithoutHeader(format, task.isEveryField ? rows : dropTitle(rows, task), task);
  }
  const names = header.cells.every(isPlaceholder) ? header.cells.map(() => "") : header.cells;
  const below = rows.slice(at + 1).filter((row) => !isSameRow(row, header));
  const areCategories = task.parts
    ? task.isEveryField && names[1] && !names.some(namesPhrase)
    : found < 0 && hasColumnPerCategory(rows, task);
  const body = [...readPreamble(rows.slice(0, at), header, task), ...below];
  if (!namesBothColumns(header.cells)) isHeader(header.line, "yes", task);
  return { format, header: areCategories ? "categories" : "yes", names, rows: body };
}

function tableWithoutHeader(format: string, rows: FileRow[], task: Task): FileTable {
  const [top, ...rest] = rows;
  const mayBeHeaded = top && !task.parts && task.header !== false;
  if (mayBeHeaded && hasColumnPerCategory(rows, task) && isHeader(top.line, "yes", task)) {
    return { format, header: "categories", names: top.cells, rows: rest };
  }
  return { format, header: "no", names: [], rows };
}

/** In "Phrase,Easy come, easy go" the second comma is punctuation, and makes no third column. */
function usualWidth(rows: FileRow[]): number {
  const isField = (cell: string, at: number, cells: string[]): boolean =>
    at < 2 || !/^ \p{L}/u.test(cell) || /^ /.test(cells[1] ?? "");
  return commonest(rows.map(({ cells }) => cells.filter(isField).length)).value ?? 0;
}

/** The index of the row that names the columns, or -1. */
export function findHeader(rows: readonly FileRow[]): number {
  const top = rows.slice(0, HEADER_DEPTH).map((row) => filled(row).slice(0, NAMES_COMPARED));
  const certain = top.findIndex(namesBothColumns);
  if (certain >= 0) return certain;
  // Weaker evidence counts only in the first row that is as wide as the rest.
  const usual = Math.max(2, Math.min(...rows.slice(-3).map((row) => filled(row).length)));
  const areNames = (cells: string[]): boolean =>
    cells.some(namesCategory) && cells.some(namesPhrase) && cells.every(roleOf);
  const at = top.findIndex((cells) => cells.length >= usual || areNames(cells));
  const [header, ...below] = rows.slice(at, at + ROWS_COMPARED);
  return at >= 0 && header && isLikelyHeader(header, below) ? at : -1;
}

function isLikelyHeader(header: FileRow, below: FileRow[]): boolean {
  const body = below.filter((row) => !isSameRow(row, header));
  const columns = describeColumns(body, header.cells);
  const [names, first] = [filled(header), columns[0]];
  // "Phrase" and "Title" are also categories, which show themselves by coming again.
  if (!first || columns.some(({ name, values }) => recurs([name, ...values]))) return false;
  if (/^phrase$/i.test(first.name) && most(first.values, isUsualCategory)) return false;
  // "Animals, Sayings, Words" heads a column for each category, though two could name phrases.
  if (names.length > 2 && body.length > 0 && names.every(isUsualCategory)) return false;
  const headsNumbers = ({ name, values }: Column): boolean =>
    /^\D+$/.test(name) && share(values, (value) => /^\d[\d./: -]*$/.test(value)) === 1;
  return (
    header.cells.every(isPlaceholder) ||
    columns.filter(({ role }) => role).length > 1 ||
    names.some(isNeverData) ||
    /^(?:puzzle|answer|solution|word|clue|question|topic)$/i.test(first.name) ||
    (columns.length > 2 && body.length > 1 && columns.some(headsNumbers))
  );
}

/** Whether the first row holds categories, each above its phrases. If it only may, this asks. */
function hasColumnPerCategory(rows: FileRow[], task: Task): boolean {
  const [tops, columns] = [filled(rows[0]), describeColumns(rows, [], usualWidth(rows))];
  const below = columns.flatMap(({ values }) => values.slice(1));
  if (tops.length < 2 || rows.length < 2 || share(below, isUsualCategory) >= SOME) return false;
  const isPlural = (text: string): boolean => /^\s*\p{L}+s\s*$/iu.test(text);
  const arePlural = tops.every(isPlural) && !most(below, isPlural);
  const areCategories = most(tops, (top) => isUsualCategory(top) || isDifficulty(top));
  const repeating = columns.find(repeats);
  if (areCategories && !repeating) return rows.length > 2 || arePlural;
  const isHeaded = areCategories
    ? !columns.some(({ values }) => recurs(values))
    : arePlural && !repeating && rows.length > 3;
  if (isHeaded && !task.header) throw undecided(columns, repeating, task, true);
  return false;
}

/** Two long rows, with the names down the side. */
function isSideways(rows: FileRow[]): boolean {
  const [, ...rest] = filled(rows[0]);
  if (rows.length > 3 || rest.length < 2 || rest.some(namesPhrase)) return false;
  return namesBothColumns(rows.slice(0, 2).map(({ cells }) => cells[0] ?? ""));
}

/** Rows above the header are a title, unless they look like puzzles that a sort moved there. */
function readPreamble(above: FileRow[], header: FileRow, { findings }: Task): FileRow[] {
  const looksLikeData = (row: FileRow): boolean =>
    filled(row).length === filled(header).length &&
    !row.cells.some((cell) => /^ |:\s*$|^[\d./-]+$/.test(cell));
  if (above.at(-1)?.line === header.line - 1 && above.every(looksLikeData)) {
    const fault = remark("read.aboveHeader", { line: header.line }, { header: false });
    return above.map((row) => ({ ...row, fault }));
  }
  if (above.length > 0) findings.note("read.preamble", { count: above.length });
  return [];
}

function dropTitle(rows: FileRow[], { findings }: Task): FileRow[] {
  const [title = "", more] = filled(rows[0]);
  if (more || !standsApart(rows)) return rows;
  findings.note("read.title", { text: excerpt(title) });
  return rows.slice(1);
}

/** Not an empty row, a comment, or the rule under a Markdown header. */
function hasContent(row: FileRow): boolean {
  const [first = "", second] = filled(row);
  const isRule = row.cells.every((cell) => /^\s*(?::?[-=]{2,}:?\s*)?$/.test(cell));
  return !isRule && (second !== undefined || !COMMENT.test(first));
}

/** What a program calls a column that nobody named: "Column1", or just "A". */
function isPlaceholder(name: string, column: number): boolean {
  const numbered = /^(?:col(?:umna?|onne|una)?|spalte|kolumna|field)[ _]?\d+$/i;
  return numbered.test(name.trim()) || name === String.fromCharCode(65 + column);
}

function isSameRow({ cells }: FileRow, header: FileRow): boolean {
  return header.cells.every((name, column) => recurs([name, cells[column] ?? ""]));
}

/** Whether the first text comes again. */
function recurs([first = "", ...rest]: string[]): boolean {
  return rest.some((text) => text.trim().toLowerCase() === first.trim().toLowerCase());
}
