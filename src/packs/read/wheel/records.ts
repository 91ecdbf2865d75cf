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
const ODDS = nameSet("weight probability chance odds size");

export function namesWedges(name: string): boolean {
  return isNamed(AMOUNTS, name) || isNamed(LABELS, name);
}

/** Rows of a table, or JSON objects, that describe a wedge each under the given names. */
export function readRecords(names: string[], rows: Row[]): Slot[] {
  const columnsIn = (set: ReadonlySet<string>): number[] =>
    names.flatMap((name, column) => (isNamed(set, name) ? [column] : []));
  const [amounts, labels] = [columnsIn(AMOUNTS), columnsIn(LABELS)];
  const [repeat] = columnsIn(REPEATS);
  if (amounts.length + labels.length === 0)
    throw unreadWheel('objects with no "value" key', rows[0]?.line);
  for (const column of columnsIn(ODDS)) {
    if (new Set(rows.map(({ cells }) => cells[column]?.trim())).size > 1) {
      throw unreadWheel("wedges of different weights (repeat a wedge to make it likelier)");
    }
  }
  const slots: Slot[] = [];
  for (const { line, cells, fault } of rows) {
    const texts = (columns: number[]): string[] =>
      columns.map((column) => cells[column]).filter(isFilled);
    const text = chooseText(texts(amounts), texts(labels));
    const times = (repeat === undefined ? undefined : cells[repeat]?.trim()) || "1";
    const problem = fault ?? rowFault(cells, names.length, times);
    if (slots.length + (problem ? 0 : Number(times)) > LIMITS.wedges * 2) throw tooManyWedges();
    for (let copy = 0; copy < (problem ? 1 : Number(times)); copy++)
      slots.push({ line, text, fault: problem });
  }
  return slots;
}

/** A penalty's label outranks its amount, which is usually a stand-in such as 0 or -1. */
function chooseText(amounts: string[], labels: string[]): string {
  const penalty = [...amounts, ...labels].find((text) => typeof parseWedge(text) === "string");
  const isWedge = (text: string): boolean => parseWedge(text) !== undefined;
  return penalty ?? amounts[0] ?? labels.find(isWedge) ?? labels[0] ?? "";
}

function rowFault(cells: string[], width: number, times: string): string | undefined {
  if (cells.slice(width).some(isFilled)) {
    return "This row has more fields than the header. Write amounts with no thousands marks.";
  }
  return /^\d+$/.test(times)
    ? undefined
    : `The count ${quote(times)} is not a whole number. Correct it.`;
}
