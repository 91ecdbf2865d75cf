import { excerpt, remark, Unreadable, unreadable } from "../findings.ts";
import { most, share } from "../lists.ts";
import { isUsualCategory, namesBothColumns, namesPhrase, namesPuzzle, roleOf } from "../names.ts";
import {
  COMMENT,
  DELIMITERS,
  declaredSeparator,
  dropComments,
  dropPadding,
  filled,
  loneNumber,
  splitAtColon,
  splitCells,
  standsApart,
  unquoteLine,
} from "../rows.ts";
import { isHeader, separatorFor, type Task } from "../task.ts";
import type { Drafts, FileLine, FileRow } from "../types.ts";
import { doubtColons, doubtList, EACH_LINE, refuseCode } from "./doubts.ts";
import { findSeparator, TIGHT_COLON } from "./separator.ts";
import { readRows } from "./table.ts";

const FORMATS = new Map(Object.entries({ ",": "CSV", "\t": "TSV" }));
const LIST_MARK = /^\s*(?:\d+[.)]|[-*•])\s+(?=[^\s:])/;
const POSITION = /^\s*\d+(?:[.)]\s*| +(?:- )?)(?=[^\s,;|:])/;
const RULE = /^\s*[-=_*~]{3,}\s*$/;
const HEADING =
  /^(?:\[+([^\]]+)\]+|[=*-]{2,}([^=*-]+)[=*-]{2,}|([^:]+):|category\s*[:=-](.+)|_([^_]+))$/i;

/** Reads a text file, or with `isColumn` the cells of a sheet that has a single column. */
export function readText(all: FileLine[], task: Task, isColumn = false): Drafts {
  const [first, rest] = [all[0], all.slice(1)];
  const declared = declaredSeparator(first);
  if (declared) {
    // Excel declares a separator even for a single column.
    const content = rest.filter(({ text }) => !COMMENT.test(text));
    const isUsed = splitCells(content, declared).some((row) => filled(row).length > 1);
    if (!isUsed) return readText(unwrap(rest), task, true);
    return readText(rest, { ...task, mark: task.mark ?? declared }, isColumn);
  }
  // A bare count and that many lines with a colon are the base format, with nothing to guess.
  const isBase =
    /^\s*\d+\s*$/.test(first?.text ?? "") &&
    Number(first?.text) === rest.length &&
    rest.every(({ text }) => text.includes(":") && !/^\s*(?:"|#\s|\/\/)/.test(text));
  if (isBase && !task.mark && !task.parts && !task.header) {
    return withCount(all, first?.text, (body) => readColonLines(body, task, true));
  }
  const shown = task.header === false ? all : revealHeader(all);
  const lines = dropComments(shown, task.findings).filter(({ text }) => !RULE.test(text));
  return withCount(lines, lines[0]?.text, (body, isExact) =>
    readBody(dropListMarks(body, task), task, isColumn, isExact),
  );
}

/** Checks a first line that is a number against what follows. If exact, no line is spare. */
export function withCount<T extends { line: number }>(
  all: T[],
  firstText: string | undefined,
  read: (body: T[], isExact: boolean) => Drafts,
): Drafts {
  const stated = loneNumber(firstText);
  if (stated === undefined) return read(all, false);
  const isExact = stated === all.length - 1;
  const { layout, drafts } = read(all.slice(1), isExact);
  const count = drafts.length;
  if (isExact || stated === count) return { layout: remark("layout.counted", { layout }), drafts };
  throw new Unreadable(remark("read.wrongCount", { stated, count }), all[0]?.line);
}

function readBody(lines: FileLine[], task: Task, isColumn: boolean, isExact: boolean): Drafts {
  const { parts, header } = task;
  if (!lines[0]) return { layout: remark("layout.list"), drafts: [] };
  const isOpen = !task.mark && !parts && !lines.every(({ text }) => text.includes(":"));
  if (isOpen) refuseCode(lines);
  const top = unquoteLine(dropPadding(lines[0].text));
  // A header of one field heads a single column, whatever commas lie below it.
  const isHeadedList = (header ?? (!isExact && namesPuzzle(top))) && /^[\p{L} _]+$/u.test(top);
  const isProse = isColumn || isHeadedList || task.isEveryField;
  const mark = task.mark ?? findSeparator(lines, isProse, task);
  if (mark && (mark !== ":" || (parts && parts.length !== 2))) return readCells(lines, mark, task);
  const texts = isColumn ? lines : unwrap(lines);
  const headed = isOpen && !isHeadedList && !header && readHeadings(texts, task);
  if (headed) return headed;
  return mark ? readColonLines(texts, task, isExact) : readList(texts, task, isHeadedList);
}

function readCells(lines: FileLine[], mark: string, task: Task): Drafts {
  const separator = separatorFor(mark);
  const format = FORMATS.get(mark) ?? `CSV (${excerpt(separator)})`;
  const isAbsent = mark !== "\n" && !lines.some(({ text }) => text.includes(mark));
  if (isAbsent && !task.isEveryField) throw unreadable("read.absentSeparator", {}, { separator });
  const parts = task.parts ?? (mark === "\n" ? ["category", "phrase"] : undefined);
  const rows = parts && mark === "\n" ? inSets(lines, parts.length) : splitCells(lines, mark);
  return readRows(format, rows, { ...task, mark, parts });
}

/** With a line for each field, so many lines make a row. */
function inSets(lines: FileLine[], size: number): FileRow[] {
  return lines.flatMap(({ line }, at) =>
    at % size === 0 ? { line, cells: lines.slice(at, at + size).map(({ text }) => text) } : [],
  );
}

function readColonLines(lines: FileLine[], task: Task, isExact: boolean): Drafts {
  const { findings, parts } = task;
  const { line = 1, text = "" } = lines[0] ?? {};
  const [names, mayBeSpare] = [text.split(":"), !isExact && lines.length > 1];
  const areNames = mayBeSpare && names.length === 2 && namesBothColumns(names);
  const isHeaded = isHeader(line, areNames ? "yes" : "no", task);
  const isTitle =
    mayBeSpare && task.header === undefined && names.length === 1 && standsApart(lines);
  if (isTitle) findings.note("read.title", { text: excerpt(text) });
  const body = lines.slice(isHeaded || isTitle ? 1 : 0);
  if (!task.mark && !parts) doubtColons(body, task);
  const isReversed = parts
    ? parts[0] === "phrase"
    : isHeaded && names.findLastIndex(namesPhrase) === 0;
  const drafts = body.map((one) => splitAtColon(one, isReversed));
  if (parts?.includes("-")) for (const draft of drafts) draft.category = undefined;
  return { layout: remark(isReversed ? "layout.reversed" : "layout.base"), drafts };
}

/** One phrase a line. A header, or `columns`, says that this is so and settles every doubt. */
function readList(all: FileLine[], task: Task, seemsHeaded: boolean): Drafts {
  const { line = 1, text: top = "" } = all[0] ?? {};
  const seems = seemsHeaded ? "yes" : standsApart(all) || roleOf(top) ? "maybe" : "no";
  const lines = all.slice(isHeader(line, seems, task) ? 1 : 0);
  const isSure = task.parts ? task.isEveryField : lines.length < all.length && namesPuzzle(top);
  if (!isSure) doubtList(lines, task);
  if (!isSure && task.parts) throw unreadable("read.noColumns", {}, { separator: "tab" });
  if (!isSure && task.header !== false && roleOf(top) === "category") {
    throw unreadable("read.onlyCategories", {}, { header: true, ...EACH_LINE });
  }
  const drafts = lines.map(({ line, text }) =>
    !isSure && (/[\t|]/.test(text) || TIGHT_COLON.test(text))
      ? { line, text, fault: remark("read.loneCategory", { text: excerpt(text) }, EACH_LINE) }
      : { line, text },
  );
  return { layout: remark("layout.list"), drafts };
}

/** Phrases under headings, which are marked as such, or top each block and look like categories. */
function readHeadings(lines: FileLine[], { findings }: Task): Drafts | undefined {
  let names = lines.map(({ text }) => HEADING.exec(text.trim())?.slice(1).join(""));
  const heads = names.flatMap((name, at) => (name && lines[at + 1] && !names[at + 1] ? at : []));
  if (heads[0] !== 0 && heads.length < 2) {
    names = lines.map(({ line, text }, at) => (lines[at - 1]?.line === line - 1 ? "" : text));
    const tops = names.flatMap((name) => name || []);
    const standOut = lines.every(({ text }, at) => (text === text.toUpperCase()) === !!names[at]);
    if (tops.length < 2 || tops.length >= lines.length / 2) return undefined;
    if (!standOut && !most(tops, isUsualCategory)) return undefined;
  }
  let category = "";
  const drafts = lines.flatMap(({ line, text }, at) => {
    category = names[at] || category;
    return names[at] ? [] : { line, category, text: text.replace(LIST_MARK, "") };
  });
  if (!most(drafts, ({ text }) => !text.includes(":"))) return undefined;
  findings.note("read.headings", { text: excerpt(category) }, EACH_LINE);
  return { layout: remark("layout.headings"), drafts };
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

function dropListMarks(lines: FileLine[], { findings, mark, parts = [] }: Task): FileLine[] {
  const countsUp = lines.every(({ text }, at) => Number.parseInt(text, 10) === at + 1);
  const bullet = countsUp && lines.length > 2 ? POSITION : LIST_MARK;
  // Columns that the admin has counted may include the numbers.
  if ((mark && parts.length > 2) || lines.length < 2) return lines;
  if (share(lines, ({ text }) => bullet.test(text)) < 0.75) return lines;
  findings.note("read.bullets");
  return lines.map(({ line, text }) => ({ line, text: text.replace(bullet, "") }));
}

/** Takes off what a spreadsheet or a pasted program put around each line. */
function unwrap(lines: FileLine[]): FileLine[] {
  const isPadded = !most(lines, ({ text }) => !/(?:,|(?<!&#?\w{1,32});|\|)\s*$/.test(text));
  const unpad = (text: string): string => unquoteLine(isPadded ? dropPadding(text) : text).trim();
  const bare = lines.map(({ line, text }) => ({ line, text: unpad(text) }));
  if (!bare.every(({ text }) => /^'.*'$/.test(text))) return bare;
  return bare.map(({ line, text }) => ({ line, text: text.slice(1, -1) }));
}
