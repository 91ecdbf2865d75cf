import type { Source } from "../decode/open.ts";
import type { Sheet } from "../decode/workbook.ts";
import { COMMENT, DELIMITERS, filled, isFilled, loneNumber, SEPARATOR_LINE } from "../lines.ts";
import { prefer } from "../lists.ts";
import { anyOf, namesBothColumns, namesCategory, namesPhrase, roleOf } from "../names.ts";
import type { FileLine, FileRow } from "../types.ts";
import { findHeader } from "./header.ts";
import { flattenJson } from "./json.ts";

/** Rows of cells, from any format. */
export interface Table {
  format: string;
  rows: FileRow[];
  /** What parted the cells, in a text file. */
  mark?: string;
  /** JSON's keys, which stand in for a header. */
  keys?: string[] | undefined;
  /** The rows' groups are categories, as the file states or as it seems. */
  groups?: "stated" | "likely" | undefined;
}

/** A text file, a JSON file or a sheet: what has one layout throughout. */
export interface Section {
  /** Lines have yet to be split into cells. */
  content: FileLine[] | Table;
  leftOut: string[];
  /** A number on the first line, which must count the puzzles. */
  count?: { line: number; stated: number; isExact: boolean };
  /** The lines are known to be category:phrase, by their count or as an export. */
  isBase?: boolean;
  /** What the file says separates its cells. */
  mark?: string | undefined;
  /** Set if the lines are a sheet's cells, which have no quotes or padding to remove. */
  isColumn?: boolean;
  /** Given when a workbook has several. */
  sheet?: string;
  /** The hint of its puzzles that have none. */
  hint?: string | undefined;
  /** The name that the file gives itself. */
  name?: string | undefined;
}

const RULE = /^[\s|:]*[-=_*~]{3,}[-=_*~\s|:]*$/;
const isAside = anyOf(`instruction readme about note help info cover setting rule howto howtoplay
  wheel wedge score player summary category changelog`);
const isUnnamed = anyOf(`sheet tabelle feuil feuille hoja foglio planilha arkusz blad list puzzle
  data sayfa лист аркуш φύλλο`);

export function sectionsOf(source: Source): Section[] {
  if (source.kind === "json") return [flattenJson(source.root)];
  if (source.kind === "workbook") return sheetSections(source.sheets);
  const section = textSection(source.lines);
  return [source.exported ? { ...section, leftOut: [], isBase: true } : section];
}

function textSection(all: FileLine[]): Section {
  const mark = SEPARATOR_LINE.exec(all[0]?.text ?? "")?.[1];
  const lines = revealHeader(all.slice(mark ? 1 : 0)).filter(({ text }) => !RULE.test(text));
  const content = lines.filter(({ text }) => !COMMENT.test(text));
  const leftOut = lines.flatMap(({ text }) => (COMMENT.test(text) ? text : []));
  const [first] = content;
  const stated = loneNumber(first?.text);
  if (!first || stated === undefined) return { content: lines, leftOut, mark };
  const rest = lines.filter((one) => one !== first);
  const count = { line: first.line, stated, isExact: stated === content.length - 1 };
  const isBaseLine = ({ text }: FileLine): boolean => /^(?!\s*(?:"|#\s|\/\/)).*:/.test(text);
  // "#hits:Fame" is a puzzle, and no comment, if the count includes it.
  if (stated === rest.length && rest.every(isBaseLine) && !count.isExact) {
    const escaped = rest.map(({ line, text }) => ({ line, text: `\u200b${text}` }));
    return { content: escaped, leftOut: [], count, isBase: true };
  }
  const isBase =
    count.isExact && /^[\s\d]+$/.test(first.text) && content.slice(1).every(isBaseLine);
  return { content: rest, leftOut, count, isBase, mark };
}

/** Scripts often write their header as a comment: "# phrase,category". */
function revealHeader(lines: FileLine[]): FileLine[] {
  const at = lines.findIndex(({ text }) => !COMMENT.test(text)) - 1;
  const text = lines[at]?.text.replace(/^[\s#/]+/, "") ?? "";
  const isHeader = DELIMITERS.filter((mark) => lines[at + 1]?.text.includes(mark))
    .map((mark) => text.split(mark))
    .some((names) => namesBothColumns(names) && names.every(roleOf));
  return isHeader ? lines.with(at, { line: lines[at]?.line ?? 1, text }) : lines;
}

/** The sheets that name their columns, failing that those with several, failing that lists. */
function sheetSections(all: Sheet[]): Section[] {
  const used = all.filter(({ rows }) => rows.length > 0);
  const isLikely = ({ name }: Sheet): boolean => !isAside(name);
  const visible = used.filter(({ isHidden }) => !isHidden);
  const sheets = prefer(visible, hasHeader, (one) => isLikely(one) && isTable(one), isLikely);
  const unread = used.filter((sheet) => !sheets.includes(sheet)).map(({ name }) => name);
  return sheets.map((sheet, at) => {
    const { name } = sheet;
    const section = sheetSection(sheet);
    const leftOut = at === 0 ? [...unread, ...section.leftOut] : section.leftOut;
    const named = sheets.length > 1 && { sheet: name, hint: isUnnamed(name) ? undefined : name };
    return { ...section, ...named, leftOut };
  });
}

function sheetSection(sheet: Sheet): Section {
  const { rows } = sheet;
  if (!isTable(sheet)) {
    const lines = rows.map(({ line, cells }) => ({ line, text: cells.join("") }));
    return { ...textSection(lines), isColumn: true };
  }
  const [line, stated] = [rows[0]?.line ?? 1, loneNumber(filled(rows[0]).join("\t"))];
  const isComment = (row: FileRow): boolean => !filled(row)[1] && COMMENT.test(row.cells.join(""));
  const body = rows.slice(stated === undefined ? 0 : 1).filter((row) => !isComment(row));
  const count = stated !== undefined && {
    count: { line, stated, isExact: stated === body.length },
  };
  const leftOut = rows.filter(isComment).flatMap(filled);
  return { content: { format: "xlsx", rows: body }, leftOut, ...count };
}

function hasHeader({ rows }: Sheet): boolean {
  const names = filled(rows[findHeader(rows)]);
  return names.some(namesPhrase) && names.some(namesCategory);
}

function isTable({ rows }: Sheet): boolean {
  const columns = new Set(rows.map(({ cells }) => cells.findLastIndex(isFilled)));
  return columns.size > 1 || rows.some((row) => filled(row).length > 1);
}
