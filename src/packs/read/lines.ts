import { parse } from "csv-parse/sync";
import { LIMITS } from "../limits.ts";
import { decodeEntities } from "./clean.ts";
import { commonest, most, share } from "./lists.ts";
import { remark, Unreadable, unreadable } from "./problems.ts";
import type { FileLine, FileRow, Remark } from "./types.ts";

const LINE = /([^\r\n\u0085\u2028\u2029]*)(?:\r{0,2}\n|[\r\u0085\u2028\u2029]|$)/g;
/** Anything but separators, quotes and what cannot be seen: a spreadsheet's empty row has none. */
const CONTENT = /[^\s,;|"\p{Cc}\p{Cf}]|^\s*"\s*$/u;
/** Not "#1 Hits", a column named "#", or a spreadsheet's "#N/A". */
export const COMMENT = /^\s*(?:\/\/|#(?!\d|\s*[,;|]|\t\S|N\/A|[A-Z]+[!?]))/;
/** A line whose first colon separates nothing. */
export const TIME_OR_LINK = /^[^:]*(?:\b\d\d?:\d\d\b|:\/\/)/;
/** A first line by which Excel is told the separator. */
export const SEPARATOR_LINE = /^"?sep=([^\p{L}\p{N}" ])["\s,;]*$/iu;
export const BULLET = /^\s*(?:\d+[.)]|[-*+•–](?: \[[ x]\])?)\s+(?=[^\s:])/;
const POSITION = /^\s*\d+(?:[.)]\s*| +(?:- )?)(?=[^\s,;|:])/;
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

export function isComment({ text }: FileLine): boolean {
  return COMMENT.test(text);
}

export function limitRows(rows: number): void {
  if (rows > LIMITS.rows) throw unreadable("read.manyRows", { limit: LIMITS.rows });
}

/** Splits lines into cells, as CSV with any delimiter. */
export function splitCells(lines: FileLine[], delimiter: string): FileRow[] {
  const rows = parseCsv(lines, delimiter);
  // Word processors curl the quotes around fields, and programs write apostrophes.
  const quoted = /^\s*(?:"([^"]*)"\s+|“(.*)”\s*|'(.*)'\s*)$/;
  const isQuoted = (row: FileRow): boolean => row.cells.some((cell) => quoted.test(cell));
  if (share(rows, isQuoted) > 0.9 && rows[0]?.cells.every((cell) => !/^\s*\p{L}/u.test(cell))) {
    for (const row of rows) row.cells = row.cells.map((cell) => cell.replace(quoted, "$1$2$3"));
  }
  if (isFilled(delimiter)) return rows;
  // People line columns up with as many tabs as it takes; programs write one tab for each cell.
  const closed = rows.map((row) => ({ ...row, cells: filled(row) }));
  const isAligned =
    evenness(closed) > evenness(rows) && closed[0]?.cells.length === widthOf(closed);
  return isAligned || delimiter !== "\t" ? closed : rows;
}

/** A quotation mark that is left open spoils its own row, and the lines after it are read again. */
function parseCsv(lines: FileLine[], delimiter: string, retries = 5): FileRow[] {
  // The semicolon that ends "&amp;" separates nothing.
  const decode = (text: string): string => decodeEntities(text).replaceAll("\n", " ");
  // The last line break makes a record of a last line that is empty.
  const text = `${lines.map(({ text }) => (delimiter === ";" ? decode(text) : text)).join("\n")}\n`;
  // The parser builds an error for each row of another width, and stack traces make that slow.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  const records = parse(text, {
    delimiter,
    record_delimiter: "\n",
    quote: retries > 0 && !delimiter.includes('"') ? '"' : null,
    escape: /\\"(?![,;|\t\n]|$)/.test(text) && !text.includes('""') ? "\\" : '"',
    ltrim: isFilled(delimiter) && text.includes(`${delimiter} "`),
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
  });
  Error.stackTraceLimit = stackTraceLimit;
  const rows: FileRow[] = [];
  for (let [at, next] = [0, 0]; next < lines.length; at++) {
    const [cells, { line, group, text } = { line: 0, text: "" }] = [records[at], lines[next]];
    const broken = cells?.filter((cell) => cell.includes("\n")) ?? [];
    // The parser keeps the opening mark of a field that was closed wrongly, and skips one left open.
    if (retries > 0 && (!cells || broken.some((cell) => cell.startsWith('"')))) {
      rows.push({ line, group, cells: text.split(delimiter), fault: remark("read.openQuote") });
      return rows.concat(parseCsv(lines.slice(next + 1), delimiter, retries - 1));
    }
    // The parser's own array has room for 17 cells, which adds up in a large file.
    rows.push({ line, group, cells: cells?.slice() ?? [] });
    next += broken.join().split("\n").length;
  }
  return rows;
}

/** The usual number of cells in a row. */
function widthOf(rows: FileRow[]): number {
  return commonest(rows.map(({ cells }) => cells.length)) ?? 0;
}

/** The share of rows that have the usual number of cells. */
export function evenness(rows: FileRow[]): number {
  const width = widthOf(rows);
  return share(rows, ({ cells }) => cells.length === width);
}

export function extraFields(cells: string[], width: number): Remark | undefined {
  const fields = cells.findLastIndex(isFilled) + 1;
  return fields > width ? remark("read.extraField", { fields, width }) : undefined;
}

/** Takes off the quotes and trailing commas that a spreadsheet or a program put on each line. */
export function unwrap(lines: FileLine[]): FileLine[] {
  const isPadded = !most(lines, ({ text }) => !/(?:,|(?<!&#?\w{1,32});|\|)\s*$/.test(text));
  const unpad = (text: string): string => unquote(isPadded ? dropPadding(text) : text).trim();
  const bare = lines.map((one) => ({ ...one, text: unpad(one.text) }));
  if (!bare.every(({ text }) => /^'.*'$/.test(text))) return bare;
  return bare.map((one) => ({ ...one, text: one.text.slice(1, -1) }));
}

/** The lines without their bullets or numbers, if most have them. */
export function dropBullets(lines: FileLine[]): FileLine[] {
  const countsUp = lines.every(({ text }, at) => Number.parseInt(text, 10) === at + 1);
  const bullet = countsUp && lines.length > 2 ? POSITION : BULLET;
  if (!lines[1] || share(lines, ({ text }) => bullet.test(text)) < 0.75) return lines;
  return lines.map((one) => ({ ...one, text: one.text.replace(bullet, "") }));
}

/** A one-column CSV file quotes the lines that hold a comma. */
export function unquote(text: string): string {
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

/** Whether there is a gap under the first line and none under the second, as under a title. */
export function standsApart([first, second, third]: readonly { line: number }[]): boolean {
  return !!first && !!second && !!third && second.line - first.line > third.line - second.line;
}

/** A stored number as text. With exactly three decimals it would pass for one with thousands. */
export function numberText(digits: string): string {
  return digits.replace(/\.\d{3}$/, "$&0");
}
