import type { Findings } from "../findings.ts";
import { share } from "../lists.ts";
import {
  DELIMITERS,
  dropPadding,
  splitCells,
  takeSepLine,
  unquoteLine,
} from "../source/delimited.ts";
import { dropComments, isComment, isFilled, type Line } from "../source/lines.ts";
import { readColonLines } from "./colon-lines.ts";
import { countOn } from "./count.ts";
import type { Drafts } from "./drafts.ts";
import { namesBothColumns } from "./header.ts";
import { namesPuzzle, roleOf } from "./names.ts";
import { readList } from "./phrase-lines.ts";
import { findSeparator } from "./separator.ts";
import { readTable } from "./table.ts";
import { refuseHeadings, refuseStructuredText } from "./unread-layouts.ts";

const FORMATS: Readonly<Record<string, string>> = {
  ",": "CSV",
  "\t": "tab-separated",
  ";": "semicolon-separated",
  "|": "pipe-separated",
};
const LIST_MARK = /^\s*(?:\d+[.)]|[-*•])\s+/;
const POSITION = /^\s*\d+(?:[.)]\s*| +(?:- )?(?=[^\s,;|:]))/;
const RULE = /^\s*[-=_*~]{3,}\s*$/;

/** Reads a text file, or with `isColumn` the cells of a sheet that has a single column. */
export function readText(allLines: Line[], findings: Findings, isColumn = false): Drafts {
  const { declared, lines: withComments } = takeSepLine(allLines);
  const base = declared ? undefined : asStrictBase(withComments, findings);
  if (base) return base;

  const content = dropComments(revealHeader(withComments), findings).filter(
    ({ text }) => !RULE.test(text),
  );
  const count = countOn(content[0], content[0]?.text);
  const lines = dropListMarks(content.slice(count ? 1 : 0), findings);
  refuseStructuredText(lines);
  const isHeaded = count?.value !== lines.length && isListHeader(lines[0]?.text ?? "");
  const separator = declared ?? findSeparator(lines, isColumn || isHeaded);
  if (separator === undefined || separator === ":") {
    if (!isHeaded) refuseHeadings(lines);
    const texts = isColumn ? lines : unwrap(lines);
    return separator
      ? readColonLines(texts, count, findings)
      : readList(texts, count, isHeaded, findings);
  }
  const rows = splitCells(lines, separator);
  if (declared && rows.every(({ cells }) => !cells.slice(1).some(isFilled))) {
    return readText(unwrap(content), findings, true);
  }
  return readTable({ format: FORMATS[separator] ?? "delimited", rows, count }, findings);
}

/** A bare count and that many lines with a colon: the base format, with nothing to guess. */
function asStrictBase([first, ...rest]: Line[], findings: Findings): Drafts | undefined {
  const count = /^\d+$/.test(first?.text.trim() ?? "") ? countOn(first, first?.text) : undefined;
  const isPuzzle = ({ text }: Line): boolean =>
    text.includes(":") && !/^\s*(?:"|#\s|\/\/)/.test(text);
  const fits = count?.value === rest.length && rest.every(isPuzzle);
  return fits ? readColonLines(rest, count, findings) : undefined;
}

/** Scripts often write their header as a comment: "# phrase,category". */
function revealHeader(lines: Line[]): Line[] {
  const at = lines.findIndex(({ text }) => !isComment(text)) - 1;
  const [comment, next] = [lines[at], lines[at + 1]];
  if (!comment || !next) return lines;
  const text = comment.text.replace(/^[\s#/]+/, "");
  const isHeader = DELIMITERS.some((delimiter) => {
    const names = text.split(delimiter);
    return next.text.includes(delimiter) && namesBothColumns(names) && names.every(roleOf);
  });
  return isHeader ? lines.with(at, { ...comment, text }) : lines;
}

function dropListMarks(lines: Line[], findings: Findings): Line[] {
  const countsUp =
    lines.length > 2 && lines.every(({ text }, index) => Number.parseInt(text, 10) === index + 1);
  const mark = countsUp ? POSITION : LIST_MARK;
  if (lines.length < 2 || share(lines, ({ text }) => mark.test(text)) < 0.75) return lines;
  findings.note("The numbers or bullets that start the lines were left out.");
  return lines.map(({ line, text }) => ({ line, text: text.replace(mark, "") }));
}

function isListHeader(text: string): boolean {
  const name = unquoteLine(dropPadding(text));
  return /^[\p{L} _]+$/u.test(name) && namesPuzzle(name);
}

/** Takes off what a spreadsheet or a pasted program put around each line. */
function unwrap(lines: Line[]): Line[] {
  const isPadded = share(lines, ({ text }) => /(?:,|(?<!&#?\w{1,32});|\|)\s*$/.test(text)) >= 0.5;
  const texts = lines.map(({ text }) => unquoteLine(isPadded ? dropPadding(text) : text).trim());
  const inApostrophes = texts.every((text) => /^'.*'$/.test(text));
  return lines.map(({ line }, index) => {
    const text = texts[index] ?? "";
    return { line, text: inApostrophes ? text.slice(1, -1) : text };
  });
}
