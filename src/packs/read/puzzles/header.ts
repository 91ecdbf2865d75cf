import { filled, isFilled, standsApart } from "../lines.ts";
import { commonest, most } from "../lists.ts";
import {
  isOnlyAName,
  isUsualCategory,
  namesBothColumns,
  namesCategory,
  namesPhrase,
  namesPuzzle,
  roleOf,
  rolesOf,
} from "../names.ts";
import type { FileRow } from "../types.ts";
import type { Table } from "./tables.ts";

/** A table with its header and any title above it taken off. */
export interface TableBody extends Table {
  width: number;
  titles: FileRow[];
}

/** How far down a title and notes may push the header. */
const DEPTH = 30;
const ROWS_COMPARED = 200;
export const MOST_COLUMNS = 100;

/** The index of a header in known words, or -1. "Theme:Space" is a puzzle, so colons ask more. */
export function knownHeader({ rows, mark, isKeyed }: Table): number {
  const [first = "", ...rest] = rows[0]?.cells ?? [];
  if (isKeyed) return -1;
  if (mark !== ":" && mark !== "\n") return findHeader(rows);
  if (mark === "\n" && rest.length === 0) return namesList(first) ? 0 : -1;
  return rows[1] && namesBothColumns([first, ...rest]) ? 0 : -1;
}

export function bodyOf(table: Table, hasHeader: boolean): TableBody {
  const { rows, mark, isKeyed } = table;
  if (isKeyed) return { ...table, width: table.names.length || usualWidth(table), titles: [] };
  const isTitle = standsApart(rows) && !filled(rows[0])[1] && !!filled(rows[1])[1];
  const top = Math.max(hasHeader ? knownHeader(table) : 0, Number(isTitle));
  const header = hasHeader ? rows[top] : undefined;
  // Files that were joined together repeat their header. In a list, that may be a phrase.
  const isHeader = (row: FileRow): boolean =>
    row === header || (!!header?.cells[1] && isSameRow(row, header));
  const below = rows.slice(top).filter((row) => !isHeader(row));
  const names = header?.cells.map((name, at) => (isPlaceholder(name, at) ? "" : name)) ?? [];
  const usual = names.length > 1 ? names.length : usualWidth({ ...table, rows: below });
  const width = Math.max(usual, mark && mark !== "\n" ? 2 : 1);
  return { ...table, rows: below, names, width, titles: rows.slice(0, top) };
}

/** In "Phrase,Easy come, easy go" the second comma is punctuation, and makes no third column. */
function usualWidth({ rows, mark }: Table): number {
  if (mark === "\n") return rows[0]?.cells.length ?? 1;
  const isField = (cell: string, at: number, cells: string[]): boolean =>
    at < 2 || mark !== "," || !/^ \p{L}/u.test(cell) || /^ /.test(cells[1] ?? "");
  return commonest(rows.map(({ cells }) => cells.filter(isField).length)) ?? 0;
}

/** The index of the row that names the columns in words that we know, or -1. */
export function findHeader(rows: FileRow[]): number {
  const top = rows.slice(0, DEPTH).map((row) => filled(row).slice(0, MOST_COLUMNS));
  const certain = top.findIndex(namesBothColumns);
  if (certain >= 0) return certain;
  if (top.every((cells) => cells.length === 1)) return namesList(top[0]?.[0] ?? "") ? 0 : -1;
  // Weaker evidence counts only in the first row that is as wide as the rest.
  const usual = Math.max(2, Math.min(...rows.slice(-3).map((row) => filled(row).length)));
  const areNames = (cells: string[]): boolean =>
    cells.some(namesCategory) && cells.some(namesPhrase) && cells.every(roleOf);
  const at = top.findIndex((cells) => cells.length >= usual || areNames(cells));
  const [header, ...below] = rows.slice(at, at + ROWS_COMPARED);
  return at >= 0 && header && isLikelyHeader(header, below) ? at : -1;
}

function namesList(text: string): boolean {
  return /^[\p{L}\s_]+$/u.test(text) && namesPuzzle(text);
}

function isLikelyHeader(header: FileRow, below: FileRow[]): boolean {
  const body = below.filter((row) => !isSameRow(row, header));
  const names = header.cells.slice(0, MOST_COLUMNS).map((name) => name.trim());
  const under = (at: number): string[] => body.map(({ cells }) => cells[at]).filter(isFilled);
  const [first = "", used] = [names.find(isFilled), names.filter(isFilled)];
  // "Phrase" and "Title" are also categories, which show themselves by coming again.
  if (names.some((name, at) => under(at).some((text) => isSame(text, name)))) return false;
  if (/^phrase$/i.test(first) && most(under(0), isUsualCategory)) return false;
  // "Animals, Sayings, Words" heads a column for each category, though two could name phrases.
  if (used.length > 2 && body.length > 0 && used.every(isUsualCategory)) return false;
  const headsNumbers = (name: string, at: number): boolean =>
    /^\D+$/.test(name) && !!under(at)[1] && under(at).every((text) => /^[\d./: -]+$/.test(text));
  return (
    names.every(isPlaceholder) ||
    rolesOf(names).filter(Boolean).length > 1 ||
    names.some(isOnlyAName) ||
    /^(?:puzzle|answer|solution|word|clue|question|topic)$/i.test(first) ||
    (names.length > 2 && names.some(headsNumbers))
  );
}

/** Whether line 1 could be a header in unknown words: short texts, of which none comes again. */
export function mayBeHeader({ rows: [first, ...rest] }: Table): boolean {
  const isName = (name: string, at: number): boolean =>
    !/(?:\S+\s+){4}\S|^\s*\d/.test(name) &&
    !rest.some(({ cells }) => isFilled(name) && isSame(cells[at] ?? "", name));
  return !!first && rest.length > 0 && first.cells.slice(0, MOST_COLUMNS).every(isName);
}

/** What a program calls a column that nobody named: "Column1", or just "A". */
function isPlaceholder(name: string, column: number): boolean {
  const numbered = /^(?:col(?:umna?|onne|una)?|spalte|kolumna|field)[ _]?\d+$/i;
  return numbered.test(name.trim()) || name === String.fromCharCode(65 + column);
}

function isSameRow({ cells }: FileRow, header: FileRow): boolean {
  return header.cells.every((name, column) => isSame(name, cells[column] ?? ""));
}

function isSame(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}
