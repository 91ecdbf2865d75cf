import { LIMITS } from "../../limits.ts";
import { type Findings, Refusal } from "../findings.ts";
import { counted, figure } from "../wording.ts";

export interface Line {
  /** As an editor numbers it. */
  line: number;
  text: string;
}

/** A row of a table. Cells keep their spaces, which tell a separator from punctuation. */
export interface Row {
  line: number;
  cells: string[];
  /** Why the row cannot be trusted, if it cannot. */
  fault?: string;
}

const LINE = /([^\r\n\u0085\u2028\u2029]*)(?:\r{0,2}\n|[\r\u0085\u2028\u2029]|$)/g;
/** Anything but separators, quotes and what cannot be seen: a spreadsheet's empty row has none. */
const CONTENT = /[^\s,;|"\p{Cc}\p{Cf}]/u;
/** Not "#1 Hits", a column named "#", or a spreadsheet's "#N/A". */
const COMMENT = /^\s*(?:\/\/|#(?!\d|\s*[,;|]|\t\S|N\/A|[A-Z]+[!?]))/;

/** The lines that are not blank. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  let line = 0;
  for (const [, content = ""] of text.matchAll(LINE)) {
    line++;
    if (content.length > LIMITS.lineLength) {
      const length = `${figure(content.length)} characters (limit ${figure(LIMITS.lineLength)})`;
      throw new Refusal(`This line is too long at ${length}. Put one entry on each line.`, line);
    }
    if (CONTENT.test(content) || content.trim() === '"') {
      lines.push({ line, text: content.replace(/^\p{Cf}+/u, "") });
      refuseTooManyRows(lines.length);
    }
  }
  return lines;
}

export function refuseTooManyRows(rows: number): void {
  if (rows <= LIMITS.rows) return;
  throw new Refusal(
    `The file has over ${figure(LIMITS.rows)} rows. The limits are ${figure(LIMITS.puzzles)} puzzles a pack and ${figure(LIMITS.wedges)} wedges a wheel. Split it up.`,
  );
}

export function isComment(text: string): boolean {
  return COMMENT.test(text);
}

export function dropComments(lines: Line[], findings: Findings): Line[] {
  const kept = lines.filter(({ text }) => !isComment(text));
  const dropped = lines.length - kept.length;
  if (dropped > 0) findings.note(`Skipped ${counted(dropped, "comment line")} (# or //).`);
  return kept;
}

/** The whole number that stands alone on a line, perhaps padded by a spreadsheet. */
export function loneNumber(text: string): number | undefined {
  const digits = /^[\s"]*(\d{1,3}(?:[,.]\d{3})+|\d+)[\s",;|\p{Cf}]*$/u.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ""));
}

export function isFilled(cell: string | undefined): cell is string {
  return cell !== undefined && cell.trim() !== "";
}

/** A lone first row with a gap under it, in a file that has no such gap under its second. */
export function standsApart(rows: readonly { line: number }[]): boolean {
  const [first, second, third] = rows;
  if (!first || !second || !third) return false;
  return second.line - first.line > third.line - second.line;
}

/** A stored number as text. With exactly three decimals it would pass for one with thousands. */
export function numberText(digits: string): string {
  return digits.replace(/\.\d{3}$/, "$&0");
}
