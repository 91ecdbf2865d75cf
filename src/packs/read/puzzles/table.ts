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
import { COMMENT, extraFields, filled, isFilled, standsApart } from "../rows.ts";
import { isHeader, type Task } from "../task.ts";
import type { Draft, Drafts, FileRow } from "../types.ts";
import {
  type Column,
  describeColumns,
  readColumns,
  readEveryField,
  repeats,
  undecided,
} from "./columns.ts";

/** How far down a title and notes may push the header. */
export const HEADER_DEPTH = 30;
const ROWS_COMPARED = 200;
const MOST_COLUMNS = 200;
/** What the unused rows of a template hold: numbers and tick boxes. */
const UNUSED = /^(?:\P{L}*|false)$/iu;

/** Rows that may have a title, a header and comments among them, as a sheet or a CSV file has. */
export function readTable(format: string, all: FileRow[], task: Task): Drafts {
  const rows = all.filter(hasContent);
  const found = task.header === false ? -1 : findHeader(rows);
  if (!rows[0] || (task.isEveryField && !task.header)) {
    isHeader(rows[0]?.line ?? 1, found === 0 ? "maybe" : "no", task);
    return readEveryField(format, rows);
  }
  if (!task.parts && isSideways(rows)) throw unreadable("read.sideways");
  const isHeaded = task.header ?? found >= 0;
  const [top = rows[0], ...rest] = isHeaded
    ? rows.slice(Math.max(found, 0))
    : dropTitle(rows, task);
  const body = isHeaded ? rest.filter((row) => !isSameRow(row, top)) : [top, ...rest];
  const usualWidth = isHeaded ? top.cells.length : commonest(body.map(widthAsMeant)).value;
  const width = Math.max(usualWidth ?? 0, task.parts?.length ?? 2);
  const named = isHeaded && !top.cells.every(isPlaceholder) ? top.cells : [];
  const names = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, at) => named[at] ?? "");
  const isByCategory = task.parts
    ? task.isEveryField && named.length > 1 && !named.some(namesPhrase)
    : found < 0 && task.header !== false && hasColumnPerCategory([top, ...rest], names, task);
  if (isByCategory && isHeader(top.line, "yes", task))
    return readEveryField(format, rest, top.cells);

  const strays = found > 0 ? readPreamble(rows.slice(0, found), top, task) : [];
  const read = readColumns(format, isHeaded ? "yes" : "no", names, body, task);
  const { layout, drafts, phrase, category } = read;
  if (!phrase) return read;
  if (isHeaded && !namesBothColumns(top.cells)) isHeader(top.line, "yes", task);
  // A header in unknown words shows as a first category that never comes again.
  const { values } = category ?? phrase;
  const isOdd = category
    ? values[1] && !recurs(values) && !isUsualCategory(values[0] ?? "")
    : roleOf(values[0] ?? "");
  if (!isHeaded && isOdd) isHeader(top.line, "maybe", task);
  const maySpill = format === "CSV" && !task.parts && category?.index !== phrase.index + 1;
  const kept = drafts.filter((draft, at) => {
    const row = body[at] ?? top;
    draft.fault ??= extraFields(row, width) ?? (maySpill ? spill(row, phrase.index) : undefined);
    return (
      isFilled(draft.text) ||
      isFilled(draft.category) ||
      !row.cells.every((cell) => UNUSED.test(cell))
    );
  });
  return { layout, drafts: [...strays, ...kept] };
}

/** The index of the row that names the columns, or -1. */
export function findHeader(rows: readonly FileRow[]): number {
  const top = rows.slice(0, HEADER_DEPTH).map((row) => filled(row).slice(0, MOST_COLUMNS));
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
  const columns = describeColumns(body, header.cells.slice(0, MOST_COLUMNS));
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
function hasColumnPerCategory(rows: FileRow[], names: string[], task: Task): boolean {
  const [tops, columns] = [filled(rows[0]), describeColumns(rows, names)];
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
function readPreamble(above: FileRow[], header: FileRow, { findings }: Task): Draft[] {
  const looksLikeData = (row: FileRow): boolean =>
    filled(row).length === filled(header).length &&
    !row.cells.some((cell) => /^ |:\s*$|^[\d./-]+$/.test(cell));
  if (above.at(-1)?.line === header.line - 1 && above.every(looksLikeData)) {
    const fault = remark("read.aboveHeader", { line: header.line }, { header: false });
    return above.map(({ line }) => ({ line, text: "", fault }));
  }
  findings.note("read.preamble", { count: above.length });
  return [];
}

function dropTitle(rows: FileRow[], { findings }: Task): FileRow[] {
  const [title = "", more] = filled(rows[0]);
  if (more || !standsApart(rows)) return rows;
  findings.note("read.title", { text: excerpt(title) });
  return rows.slice(1);
}

/** An unquoted comma may have spilt the end of the phrase into a spare column. */
function spill({ cells }: FileRow, at: number): Draft["fault"] {
  const [phrase = "", next = ""] = cells.slice(at, at + 2);
  const isSpilt = at > 0 && /^ \p{L}/u.test(next) && /^\S(?:.*\S)?$/.test(phrase);
  return isSpilt ? remark("read.spill", { text: excerpt(next) }) : undefined;
}

/** In "Phrase,Easy come, easy go" the second comma is punctuation, and makes no third column. */
function widthAsMeant({ cells }: FileRow): number {
  if (cells.length < 3 || cells[1]?.startsWith(" ")) return cells.length;
  return cells.filter((cell, index) => index < 2 || !/^ \p{L}/u.test(cell)).length;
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
