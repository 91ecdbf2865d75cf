import { parse } from "csv-parse/sync";
import { LIMITS } from "../limits.ts";
import { decodeEntities } from "./clean.ts";
import { excerpt, type Findings, remark, Unreadable, unreadable } from "./findings.ts";
import { commonest } from "./lists.ts";
import type { Draft, FileLine, FileRow, Remark } from "./types.ts";

const LINE = /([^\r\n\u0085\u2028\u2029]*)(?:\r{0,2}\n|[\r\u0085\u2028\u2029]|$)/g;
/** Anything but separators, quotes and what cannot be seen: a spreadsheet's empty row has none. */
const CONTENT = /[^\s,;|"\p{Cc}\p{Cf}]|^\s*"\s*$/u;
/** Not "#1 Hits", a column named "#", or a spreadsheet's "#N/A". */
export const COMMENT = /^\s*(?:\/\/|#(?!\d|\s*[,;|]|\t\S|N\/A|[A-Z]+[!?]))/;
/** A quotation mark that is still open after this many lines is taken for a slip. */
const LINES_IN_A_CELL = 20;
/** Quoted records are parsed this many at a time, so that their copies are soon freed. */
const BATCH = 1_000;

export const DELIMITERS = ["\t", "|", ";", ","];

/** The lines that are not blank. */
export function splitLines(file: string): FileLine[] {
  const lines: FileLine[] = [];
  let line = 0;
  for (const [, text = ""] of file.matchAll(LINE)) {
    line++;
    if (text.length > LIMITS.lineLength) {
      throw new Unreadable(remark("read.longLine", { limit: LIMITS.lineLength }), line);
    }
    if (CONTENT.test(text)) limitRows(lines.push({ line, text: text.replace(/^\p{Cf}+/u, "") }));
  }
  return lines;
}

export function toLines(rows: FileRow[], mark: string): FileLine[] {
  return rows.map(({ line, cells }) => ({ line, text: cells.join(mark) }));
}

export function limitRows(rows: number): void {
  if (rows > LIMITS.rows) throw unreadable("read.manyRows", { limit: LIMITS.rows });
}

export function dropComments(lines: FileLine[], findings: Findings): FileLine[] {
  const kept = lines.filter(({ text }) => !COMMENT.test(text));
  const count = lines.length - kept.length;
  if (count > 0) findings.note("read.comments", { count });
  return kept;
}

/** The separator that a line declares, if it is Excel's "sep=" line. */
export function declaredSeparator(first: FileLine | undefined): string | undefined {
  return /^"?sep=([^\p{L}\p{N}" ])["\s,;]*$/iu.exec(first?.text ?? "")?.[1];
}

/** The base format's rule: a line splits at its first colon. */
export function splitAtColon({ line, text }: FileLine, isReversed = false): Draft {
  const colon = isReversed ? text.lastIndexOf(":") : text.indexOf(":");
  if (colon < 0) return { line, text, fault: remark("read.noColon", { text: excerpt(text) }) };
  const [left, right] = [text.slice(0, colon), text.slice(colon + 1)];
  return isReversed ? { line, category: right, text: left } : { line, category: left, text: right };
}

/**
 * Splits lines into cells. Only sound quoted records go to the CSV parser, so that one stray
 * quotation mark spoils its own row and cannot swallow the rows after it.
 */
export function splitCells(lines: readonly FileLine[], delimiter: string): FileRow[] {
  const mark = [...delimiter].map((one) => `\\u{${one.codePointAt(0)?.toString(16)}}`).join("");
  const field = new RegExp(`(?<=^|${mark}) *"[^"]*(?:""[^"]*)*" *(?=${mark}|$)`, "gu");
  const opening = new RegExp(`(?:^|${mark})\\s*"`, "u");
  // The semicolon that ends "&amp;" separates nothing.
  const texts = lines.map(({ text }) =>
    mendQuotes(delimiter === ";" ? decodeEntities(text) : text),
  );
  const rows: FileRow[] = [];
  // The parser is many times slower when its records differ in width.
  const quotedByWidth = new Map<number, [FileRow, string][]>();
  for (let at = 0; at < lines.length; at++) {
    const [line, text] = [lines[at]?.line ?? 0, texts[at] ?? ""];
    const span = text.includes('"') ? quotedSpan(texts, at, field, opening) : 0;
    const cells = span === 0 ? text.split(delimiter) : [];
    const row = {
      line,
      cells,
      fault: cells.some(isLeftOpen) ? remark("read.openQuote") : undefined,
    };
    rows.push(row);
    if (span === 0) continue;
    const record = texts.slice(at, at + span).join(" ");
    const width = record.replace(field, "").split(delimiter).length;
    const group = quotedByWidth.get(width) ?? [];
    quotedByWidth.set(width, group);
    if (group.push([row, record]) === BATCH) parseQuoted(group.splice(0), delimiter);
    at += span - 1;
  }
  for (const group of quotedByWidth.values()) parseQuoted(group, delimiter);
  return isFilled(delimiter) ? rows : closeUpAligned(rows, delimiter !== "\t");
}

/** How many lines the quoted record at `start` takes, or 0 if its quoting is not sound. */
function quotedSpan(texts: string[], start: number, field: RegExp, opening: RegExp): number {
  let record = "";
  for (const [offset, text] of texts.slice(start, start + LINES_IN_A_CELL).entries()) {
    record += offset === 0 ? text : ` ${text}`;
    if (!text.includes('"')) continue;
    const rest = record.replace(field, "");
    if (!opening.test(rest)) return rest === record ? 0 : offset + 1;
    if (offset > 0 ? !/^[^"]*(?:""[^"]*)*$/.test(text) : text.split('"').length % 2 === 1) return 0;
  }
  return 0;
}

/** Gives each row the cells of its record. If the parser balks, each is tried alone. */
function parseQuoted(records: [FileRow, string][], delimiter: string): void {
  const options = { delimiter, record_delimiter: "\n", trim: true, relax_quotes: true };
  try {
    const parsed = parse(records.map(([, record]) => record).join("\n"), options);
    for (const [at, [row]] of records.entries()) row.cells = parsed[at] ?? [];
  } catch {
    for (const [row, record] of records) {
      if (records.length > 1) parseQuoted([[row, record]], delimiter);
      else Object.assign(row, { cells: [record], fault: remark("read.openQuote") });
    }
  }
}

/** Word processors curl the marks around fields, and programs write apostrophes, or \" for "". */
function mendQuotes(text: string): string {
  if (/^“.*”$/.test(text) && /”[,;|\t] ?“/.test(text)) return text.replace(/[“”]/g, '"');
  if (/^'[^"]*'$/.test(text) && /'[,;|\t] ?'/.test(text)) {
    return text.replace(/(?<=^|'[,;|\t] ?)'|'(?=[,;|\t] ?'|$)/g, '"');
  }
  return /(?<!\\)"/.test(text) ? text.replace(/\\"(?![,;|\t]|$)/g, '""') : text;
}

function isLeftOpen(cell: string): boolean {
  return /^\s*"/.test(cell) && cell.split('"').length % 2 === 0;
}

/** People line columns up with as many tabs as it takes; programs write one tab for each cell. */
function closeUpAligned(rows: FileRow[], isSpaced: boolean): FileRow[] {
  const widths = rows.map((row) => filled(row).length);
  const { value = 0, times } = commonest(widths);
  const asWritten = commonest(rows.map(({ cells }) => cells.length));
  if (!isSpaced && (times <= asWritten.times || (widths[0] ?? 0) > value)) return rows;
  return rows.map((row) => ({ ...row, cells: filled(row) }));
}

export function extraFields(cells: string[], width: number): Remark | undefined {
  const fields = cells.findLastIndex(isFilled) + 1;
  return fields > width ? remark("read.extraField", { fields, width }) : undefined;
}

/** A one-column CSV file quotes the lines that hold a comma. */
export function unquoteLine(text: string): string {
  const inner = /^\s*"([^"]*(?:""[^"]*)*)"[\s,;]*$/.exec(text)?.[1];
  return inner === undefined ? text : inner.replaceAll('""', '"');
}

export function dropPadding(text: string): string {
  return text.replace(/(?<![\s,;|])[\s,;|]+$/, "");
}

/** The whole number that stands alone on a line, perhaps padded by a spreadsheet. */
export function loneNumber(text = ""): number | undefined {
  const digits = /^[\s"]*(\d{1,3}(?:[,.]\d{3})+|\d+)[\s",;|\p{Cf}]*$/u.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ""));
}

export function isFilled(cell: string | undefined): cell is string {
  return cell !== undefined && cell.trim() !== "";
}

export function filled(row: FileRow | undefined): string[] {
  return row?.cells.filter(isFilled) ?? [];
}

/** A lone first row with a gap under it, in a file that has no such gap under its second. */
export function standsApart([first, second, third]: readonly { line: number }[]): boolean {
  return !!first && !!second && !!third && second.line - first.line > third.line - second.line;
}

/** A stored number as text. With exactly three decimals it would pass for one with thousands. */
export function numberText(digits: string): string {
  return digits.replace(/\.\d{3}$/, "$&0");
}
