import { LIMITS } from "../../limits.ts";
import { type Findings, Refusal } from "../findings.ts";
import {
  DELIMITERS,
  dropPadding,
  splitCells,
  takeSepLine,
  unquoteLine,
} from "../source/delimited.ts";
import { dropComments, type Line, loneNumber, standsApart } from "../source/lines.ts";
import { counted, quote } from "../wording.ts";
import { namesWedges, readRecords } from "./records.ts";
import { type Slot, type Slots, tooManyWedges, unreadWheel } from "./slots.ts";
import { splitWedges } from "./split.ts";
import { parseWedge, resemblesWedge } from "./wedge.ts";

/** A first number from here up is an amount, unless it counts the lines exactly. */
const SURE_AMOUNT = 100;
/** Beside amounts, smaller numbers are likelier to be positions or weights than wedges. */
const SMALLEST_IN_GRID = 25;
const MOST_CHARACTERS = LIMITS.wedges * 300;

export function readText(allLines: Line[], findings: Findings): Slots {
  const lines = dropComments(takeSepLine(allLines).lines, findings);
  const size = lines.reduce((sum, { text }) => sum + text.length, 0);
  if (lines.length > LIMITS.wedges * 2 || size > MOST_CHARACTERS) throw tooManyWedges();
  const table = readTable(lines, findings);
  if (table) return table;

  const body = dropHeading(lines, findings);
  refuseNumbering(body);
  const rows = splitLines(body);
  const hasCount = startsWithCount(body, rows, findings);
  const wedgeRows = rows.slice(hasCount ? 1 : 0);
  const suffix = hasCount ? " with a count" : "";
  if (wedgeRows.length === 1 || isGrid(wedgeRows)) {
    const slots = wedgeRows.flat();
    if (!hasCount) refuseCountInList(slots);
    const layout = slots.length === 1 ? "one wedge a line" : "a list of wedges";
    return { layout: `${layout}${suffix}`, slots };
  }
  return { layout: `one wedge a line${suffix}`, slots: wedgeRows.flatMap(onlyOne) };
}

function splitLines(lines: Line[]): Slot[][] {
  let total = 0;
  return lines.map((line) => {
    const slots = splitWedges(line);
    total += slots.length;
    if (total > LIMITS.wedges * 10) throw tooManyWedges();
    return slots;
  });
}

function readTable(lines: Line[], findings: Findings): Slots | undefined {
  const top = lines.slice(
    0,
    Math.max(
      0,
      lines.findIndex(({ text }) => startsWithWedge(text)),
    ) || 10,
  );
  for (const delimiter of DELIMITERS) {
    const isHeader = ({ text }: Line): boolean => {
      const names = dropPadding(text).split(delimiter, 100);
      return names.length > 1 && names.some(namesWedges) && !names.some(resemblesWedge);
    };
    const at = top.findIndex(isHeader);
    if (at < 0) continue;
    const [header, ...rows] = splitCells(lines.slice(at), delimiter);
    if (at > 0) findings.note(`Skipped ${counted(at, "line")} above the header.`);
    return {
      layout: "a table with a header",
      slots: readRecords(header?.cells ?? [], rows, findings),
    };
  }
  return undefined;
}

function startsWithWedge(text: string): boolean {
  return resemblesWedge(unquoteLine(dropPadding(text)));
}

/** A column's name with any title above it, or a title that stands apart. */
function dropHeading(lines: Line[], findings: Findings): Line[] {
  const firstWedge = lines.findIndex(({ text }) =>
    splitWedges({ line: 0, text: text.slice(0, 200) }).some((slot) => resemblesWedge(slot.text)),
  );
  const last = lines[firstWedge - 1];
  if (!last) return lines;
  // A word or two, such as "Free spin", is likelier to be an unknown wedge.
  const isTitle = firstWedge === 1 && standsApart(lines) && /wheel|\S \S+ \S/i.test(last.text);
  if (!namesWedges(last.text) && !isTitle) return lines;
  findings.note(`Skipped the heading ${quote(dropPadding(last.text))}.`);
  return lines.slice(firstWedge);
}

/** "1,500" above "2,300" and "3,650" is a numbered list, though each line would pass as an amount. */
function refuseNumbering(lines: Line[]): void {
  const parts = lines.map(({ text }) => /^\s*(\d+)[,.):;\s]+(\S.*)/.exec(text));
  const start = Number(parts[0]?.[1]);
  const isNumbered =
    start <= 1 && parts.every((part, index) => Number(part?.[1]) === start + index);
  const rests = parts.map((part) => part?.[2] ?? "");
  const areThousands = rests.some((rest) => rest.startsWith("00"));
  if (lines.length > 2 && isNumbered && !areThousands && new Set(rests).size > 1) {
    throw unreadWheel("numbered wedges (remove the numbers)", lines[0]?.line);
  }
}

function startsWithCount([first, ...rest]: Line[], rows: Slot[][], findings: Findings): boolean {
  const value = loneNumber(first?.text.replace(/^(\d+)\.00?$/, "$1") ?? "");
  if (!first || value === undefined) return false;
  if (value === rest.length || value === rows.slice(1).flat().length) {
    if (value >= SURE_AMOUNT) {
      findings.note(
        `The first line, ${value}, was taken for the count. For a wedge, write $${value}.`,
      );
    }
    return true;
  }
  if (value === 0 || value >= SURE_AMOUNT) return false;
  throw new Refusal(
    `${value} is ambiguous: it could be a count, though the file has ${counted(rest.length, "line")} after it, or a $${value} wedge. Write ${rest.length} for the count, or $${value} for the wedge.`,
    first.line,
  );
}

/** "3, 500, 600, 700" may be the base format with its line breaks lost. */
function refuseCountInList([first, ...rest]: Slot[]): void {
  const value = rest.length;
  if (value === 0 || value >= SURE_AMOUNT || first?.text !== String(value)) return;
  throw new Refusal(
    `${value} is ambiguous: it could be the count of the wedges after it, or a $${value} wedge. Delete the count, or write $${value} for the wedge.`,
    first.line,
  );
}

/** A long list that was wrapped, as opposed to wedges with a label or a weight beside each. */
function isGrid(rows: Slot[][]): boolean {
  const isLarge = ({ text }: Slot): boolean => {
    const wedge = parseWedge(text);
    return typeof wedge !== "number" || wedge >= SMALLEST_IN_GRID;
  };
  const wedges = rows[0]?.filter(({ text }) => parseWedge(text) !== undefined) ?? [];
  return wedges.length > 2 && rows.flat().every(isLarge);
}

function onlyOne(slots: Slot[]): Slot[] {
  const [first, second] = slots;
  if (!first || !second) return slots;
  const text = slots.map((slot) => slot.text).join(", ");
  const fault = `${quote(text)} is not one wedge. Write one a line, or all on one line.`;
  return [{ line: first.line, text, fault }];
}
