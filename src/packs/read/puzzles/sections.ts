import type { Source } from "../decode/open.ts";
import type { Sheet } from "../decode/workbook.ts";
import {
  COMMENT,
  DELIMITERS,
  filled,
  isComment,
  isFilled,
  loneNumber,
  SEPARATOR_LINE,
  unwrap,
} from "../lines.ts";
import { prefer } from "../lists.ts";
import { anyOf, namesBothColumns, namesCategory, namesPhrase, roleOf } from "../names.ts";
import { BASE_COLUMNS, type ParsedOptions, parseOptions } from "../options.ts";
import type { FileLine, FileOptions, FileRow } from "../types.ts";
import { findHeader } from "./header.ts";
import { flattenJson } from "./json.ts";
import type { Table } from "./tables.ts";

/** A text file, a JSON file or a sheet: what has one layout throughout. */
export interface Section {
  /** Lines have yet to be split into cells. */
  content: FileLine[] | Table;
  leftOut: string[];
  /** A number on the first line, which must count the puzzles or, if exact, the lines. */
  count?: { line: number; value: number; isExact: boolean };
  /** What the file says of its layout: by its count, as an export, or on a line such as "sep=;". */
  stated?: FileOptions | undefined;
  /** The lines have no quotes or padding to remove. */
  isVerbatim?: boolean;
  /** Given when a workbook has several. */
  sheet?: string;
  /** The hint of its puzzles that have none. */
  hint?: string | undefined;
  /** The name that the file gives itself. */
  name?: string | undefined;
  /** Another sheet was passed over, and may hold puzzles too. */
  hasRival?: boolean;
  /** Other readings mostly split the lines in the same way, which takes long in a large file. */
  lastTable?: { key: string; table: Table } | undefined;
}

const BASE = { separator: ":", columns: BASE_COLUMNS, header: false };
const RULE = /^[\s|:]*[-=_*~]{3,}[-=_*~\s|:]*$/;
const BASE_LINE = /^(?!\s*(?:"|#\s|\/\/)).*:/;
const isAside = anyOf(`instruction readme about note help info cover setting rule howto howtoplay
  wheel wedge score player summary category changelog`);
const isUnnamed = anyOf(`sheet tabelle feuil feuille hoja foglio planilha arkusz blad list puzzle
  data sayfa лист аркуш φύλλο`);

export function sectionsOf(source: Source): Section[] {
  if (source.kind === "json") return [flattenJson(source.root)];
  if (source.kind === "workbook") return sheetSections(source.sheets);
  if (!source.exported?.language) return [textSection(source.lines)];
  const content = unwrap(source.lines).filter((line) => !isComment(line));
  return [{ content, leftOut: [], stated: BASE, isVerbatim: true }];
}

/** The admin's options, and what the file states unless they say otherwise. */
export function optionsFor({ stated }: Section, given: FileOptions): ParsedOptions {
  if (!stated || given.separator || (given.columns && stated.columns)) return parseOptions(given);
  return parseOptions({ ...given, ...stated, header: given.header ?? stated.header });
}

function textSection(all: FileLine[]): Section {
  const declared = SEPARATOR_LINE.exec(all[0]?.text ?? "")?.[1];
  const lines = revealHeader(all.slice(declared ? 1 : 0)).filter(({ text }) => !RULE.test(text));
  const [first, ...body] = lines.filter((line) => !isComment(line));
  const leftOut = lines.filter(isComment).map(({ text }) => text);
  // Excel declares a separator even for a single column.
  const isUsed = declared && body.some(({ text }) => text.includes(declared));
  const stated = isUsed ? { separator: declared } : undefined;
  const value = loneNumber(first?.text);
  if (!first || value === undefined) return { content: lines, leftOut, stated };

  const rest = lines.filter((line) => line !== first);
  // "#hits:Fame" is a puzzle, and no comment, if the count includes it.
  const counted = [body, rest].find(({ length }) => length === value);
  const count = { line: first.line, value, isExact: counted === body };
  if (!/^[\s\d]+$/.test(first.text) || !counted?.every(({ text }) => BASE_LINE.test(text))) {
    return { content: rest, leftOut, count, stated };
  }
  const comments = counted === body ? leftOut : [];
  return { content: counted, leftOut: comments, count, stated: BASE, isVerbatim: true };
}

/** Scripts often write their header as a comment: "# phrase,category". */
function revealHeader(lines: FileLine[]): FileLine[] {
  const at = lines.findIndex((line) => !isComment(line)) - 1;
  const text = lines[at]?.text.replace(/^[\s#/]+/, "") ?? "";
  const isHeader = DELIMITERS.filter((mark) => lines[at + 1]?.text.includes(mark))
    .map((mark) => text.split(mark))
    .some((names) => namesBothColumns(names) && names.every(roleOf));
  return isHeader ? lines.with(at, { line: lines[at]?.line ?? 1, text }) : lines;
}

/** The sheets that name their columns, failing that those with several, failing that lists. */
function sheetSections(all: Sheet[]): Section[] {
  const isLikely = ({ name }: Sheet): boolean => !isAside(name);
  const visible = all.filter(({ isHidden }) => !isHidden);
  const sheets = prefer(visible, hasHeader, (one) => isLikely(one) && isTable(one), isLikely);
  const unread = all.filter((sheet) => !sheets.includes(sheet));
  const hasRival = unread.some((sheet) => !sheet.isHidden && isLikely(sheet));
  return sheets.map((sheet, at) => {
    const { name } = sheet;
    const section = sheetSection(sheet);
    const leftOut = [...(at === 0 ? unread.map((one) => one.name) : []), ...section.leftOut];
    const named = sheets.length > 1 && { sheet: name, hint: isUnnamed(name) ? undefined : name };
    return { ...section, ...named, leftOut, hasRival };
  });
}

function sheetSection(sheet: Sheet): Section {
  const { rows } = sheet;
  if (!isTable(sheet)) {
    const lines = rows.map(({ line, cells }) => ({ line, text: cells.join("") }));
    return { ...textSection(lines), isVerbatim: true };
  }
  const [line, value] = [rows[0]?.line ?? 1, loneNumber(filled(rows[0]).join("\t"))];
  const isNote = (row: FileRow): boolean => !filled(row)[1] && COMMENT.test(row.cells.join(""));
  const body = rows.slice(value === undefined ? 0 : 1).filter((row) => !isNote(row));
  const count = value === undefined ? undefined : { line, value, isExact: value === body.length };
  const leftOut = rows.filter(isNote).flatMap(filled);
  return { content: { format: "xlsx", names: [], rows: body }, leftOut, count };
}

function hasHeader({ rows }: Sheet): boolean {
  const names = filled(rows[findHeader(rows)]);
  return names.some(namesPhrase) && names.some(namesCategory);
}

function isTable({ rows }: Sheet): boolean {
  const columns = new Set(rows.map(({ cells }) => cells.findLastIndex(isFilled)));
  return columns.size > 1 || rows.some((row) => filled(row).length > 1);
}
