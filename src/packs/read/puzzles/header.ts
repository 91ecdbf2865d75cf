import { share } from "../lists.ts";
import { isFilled, type Row } from "../source/lines.ts";
import { isUsualCategory, namesCategory, namesPhrase, roleOf, rolesOf } from "./names.ts";

/** How far down a title and notes may push the header. */
export const HEADER_DEPTH = 30;
const ROWS_COMPARED = 200;

/** The index of the row that names the columns, or -1. */
export function findHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, HEADER_DEPTH);
  const body = (index: number): Row[] => rows.slice(index + 1, index + ROWS_COMPARED);
  const certain = top.findIndex(({ cells }) => namesBothColumns(cells));
  if (certain >= 0) return certain;
  // Weaker evidence counts only in the first row that is as wide as the table.
  const filled = ({ cells }: Row): number => cells.filter(isFilled).length;
  const usual = Math.max(2, Math.min(...rows.slice(-3).map(filled)));
  const first = top.findIndex((row) => filled(row) >= usual || row.cells.every(isNameOrEmpty));
  const row = top[first];
  return row && isLikelyHeader(row.cells, body(first)) ? first : -1;
}

/** No puzzle has "Category" or "Hint" on one side and "Phrase" or "Answer" on the other. */
export function namesBothColumns(cells: string[]): boolean {
  const names = cells.slice(0, 100);
  return names.some(isNeverData) && names.some(namesPhrase);
}

export function isSameRow(cells: string[], header: string[]): boolean {
  const plain = (cell = ""): string => cell.trim().toLowerCase();
  return header.every((name, column) => plain(name) === plain(cells[column]));
}

function isLikelyHeader(cells: string[], rows: Row[]): boolean {
  const body = rows.filter((row) => !isSameRow(row.cells, cells));
  const below = (column: number): string[] =>
    body.map((row) => row.cells[column]?.trim().toLowerCase()).filter(isFilled);
  const names = cells.slice(0, 100);
  // "Phrase" and "Title" are also categories, which show themselves by coming again.
  if (names.some((name, column) => below(column).includes(name.trim().toLowerCase()))) return false;
  if (/^phrase$/i.test(names[0] ?? "") && share(below(0), isUsualCategory) > 0.5) return false;
  const roles = rolesOf(names.filter(isFilled));
  if (roles.length < 2) return false;
  if (names.every(isPlaceholder)) return true;
  if (isTopicRow(names, body)) return false;
  if (roles.filter(Boolean).length >= 2 || names.some(isNeverData)) return true;
  if (/^(?:puzzle|answer|solution|word|clue|question|topic)$/i.test(names[0]?.trim() ?? "")) {
    return true;
  }
  const headsNumbers = (name: string, column: number): boolean =>
    /^\D+$/.test(name.trim()) && share(below(column), (cell) => /^\d[\d./: -]*$/.test(cell)) === 1;
  return names.length > 2 && body.length > 1 && names.some(headsNumbers);
}

/** "Animals, Sayings, Words" heads a column for each category, though two could name phrases. */
function isTopicRow(names: string[], body: Row[]): boolean {
  const filled = names.filter(isFilled);
  return filled.length > 2 && body.length > 0 && filled.every(isUsualCategory);
}

/** What a program calls a column that nobody named: "Column1", or just "A". */
export function isPlaceholder(name: string, column: number): boolean {
  const numbered = /^(?:col(?:umna?|onne|una)?|spalte|kolumna|field)[ _]?\d+$/i;
  return numbered.test(name.trim()) || name === String.fromCharCode(65 + column);
}

function isNeverData(name: string): boolean {
  const role = roleOf(name);
  return role === "category" || role === "hint";
}

function isNameOrEmpty(cell: string, _column: number, cells: string[]): boolean {
  return (
    cells.some(namesCategory) && cells.some(namesPhrase) && (!isFilled(cell) || !!roleOf(cell))
  );
}
