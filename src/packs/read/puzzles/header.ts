import { filled, isFilled } from "../lines.ts";
import { most } from "../lists.ts";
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

/** How far down a title and notes may push the header. */
const DEPTH = 30;
const ROWS_COMPARED = 200;
const NAMES_COMPARED = 100;

/** The index of the row that names the columns in words that we know, or -1. */
export function findHeader(rows: FileRow[]): number {
  const top = rows.slice(0, DEPTH).map((row) => filled(row).slice(0, NAMES_COMPARED));
  const certain = top.findIndex(namesBothColumns);
  if (certain >= 0) return certain;
  if (top.every((cells) => cells.length === 1)) return namesPuzzle(top[0]?.[0] ?? "") ? 0 : -1;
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
  const names = header.cells.slice(0, NAMES_COMPARED).map((name) => name.trim());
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

/** What a program calls a column that nobody named: "Column1", or just "A". */
export function isPlaceholder(name: string, column: number): boolean {
  const numbered = /^(?:col(?:umna?|onne|una)?|spalte|kolumna|field)[ _]?\d+$/i;
  return numbered.test(name.trim()) || name === String.fromCharCode(65 + column);
}

export function isSameRow({ cells }: FileRow, header: FileRow): boolean {
  return header.cells.every((name, column) => isSame(name, cells[column] ?? ""));
}

function isSame(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}
