import { LIMITS } from "../../limits.ts";
import { isNamed, nameSet } from "../names.ts";
import { isFilled, type Row } from "../source/lines.ts";
import { quote } from "../wording.ts";
import { type Slot, tooManyWedges, unreadWheel } from "./slots.ts";
import { parseWedge } from "./wedge.ts";

const AMOUNTS = nameSet(`value amount cash money point dollar score wedgevalue cashvalue prizevalue
  valor valeur valore wert betrag kwota wartosc`);
const LABELS = nameSet(`wedge wheel segment sector slice space label text name option title prize
  type kind action special wheelvalue`);
const REPEATS = nameSet("count quantity qty times copies repeat frequency");
const PUZZLE_PARTS = nameSet("category phrase puzzle answer hint clue");
const ODDS = nameSet("weight probability chance odds size");

export function namesWedges(name: string): boolean {
  return isNamed(AMOUNTS, name) || isNamed(LABELS, name);
}

/** Rows of a table, or JSON objects, that describe a wedge each under the given names. */
export function readRecords(names: string[], rows: Row[]): Slot[] {
  const columns = findColumns(names, rows);
  const slots: Slot[] = [];
  for (const row of rows) {
    const count = columns.repeats.map((column) => row.cells[column]).find(isFilled) ?? "1";
    const slot = toSlot(row, names, columns);
    slot.fault ??= row.fault ?? rowFault(row.cells, names.length, count);
    const times = slot.fault ? 1 : Number(count);
    if (slots.length + times > LIMITS.wedges * 2) throw tooManyWedges();
    for (let copy = 0; copy < times; copy++) slots.push(slot);
  }
  return slots;
}

interface Columns {
  amounts: number[];
  labels: number[];
  repeats: number[];
}

function findColumns(names: string[], rows: Row[]): Columns {
  const named = (set: ReadonlySet<string>): number[] =>
    names.flatMap((name, column) => (isNamed(set, name) ? [column] : []));
  const values = (column: number): string[] => rows.map(({ cells }) => cells[column]?.trim() ?? "");
  if (named(PUZZLE_PARTS).length > 0) throw unreadWheel("a table of puzzles");
  if (named(ODDS).some((column) => new Set(values(column)).size > 1)) {
    throw unreadWheel("wedges of different weights (repeat a wedge to make it likelier)");
  }
  const [amounts, labels] = [named(AMOUNTS), named(LABELS)];
  if (amounts.length + labels.length === 0)
    throw unreadWheel('objects with no "value" key', rows[0]?.line);
  // A column called "Wedge" may only number them.
  const isPosition = (column: number): boolean =>
    amounts.length + labels.length > 1 &&
    [0, 1].some((first) => values(column).every((value, index) => value === String(first + index)));
  return {
    amounts,
    labels: labels.filter((column) => !isPosition(column)),
    repeats: named(REPEATS),
  };
}

function toSlot({ line, cells }: Row, names: string[], { amounts, labels }: Columns): Slot {
  const texts = [...amounts, ...labels].map((column) => cells[column]).filter(isFilled);
  const flags = names.filter((_, column) => /^(?:true|yes)$/i.test(cells[column] ?? ""));
  // A penalty outranks the amount beside it, which is a stand-in such as 0 or -1.
  const penalty = [...texts, ...flags].find((text) => typeof parseWedge(text) === "string");
  if (penalty) return { line, text: penalty };
  const [text, ...others] = texts.filter((one) => parseWedge(one) !== undefined);
  if (text === undefined)
    return {
      line,
      text: texts.find((one) => /\p{L}/u.test(one) && !/^cash$/i.test(one)) ?? texts[0] ?? "",
    };
  const rival = others.find((other) => parseWedge(other) !== parseWedge(text));
  const fault =
    rival && `This wedge is both ${quote(text)} and ${quote(rival)}. Give it one amount.`;
  return { line, text, fault };
}

function rowFault(cells: string[], width: number, count: string): string | undefined {
  if (cells.slice(width).some(isFilled)) {
    return "This row has more fields than the header. Write amounts with no thousands marks.";
  }
  const isWhole = Number.isInteger(Number(count)) && Number(count) >= 0;
  return isWhole ? undefined : `The count ${quote(count)} is not a whole number. Correct it.`;
}
