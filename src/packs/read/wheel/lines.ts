import { decodeEntities, visibleText } from "../clean.ts";
import type { Source } from "../decode/open.ts";
import {
  BULLET,
  DELIMITERS,
  dropPadding,
  filled,
  isComment,
  isFilled,
  loneNumber,
  SEPARATOR_LINE,
  splitCells,
  standsApart,
  unquote,
} from "../lines.ts";
import { most, prefer } from "../lists.ts";
import { remark, Unreadable } from "../problems.ts";
import type { Draft, Drafts, FileLine, FileOptions } from "../types.ts";
import { namesWedges, readJsonWheel, readRecords, repeat } from "./records.ts";
import {
  CURRENCY,
  LONG_NAME,
  limitWedges,
  parseWedge,
  resemblesWedge,
  WHEEL_CHARACTERS,
} from "./wedge.ts";

/** A first number from here up is an amount, unless it counts the wedges exactly. */
const SURE_AMOUNT = 100;
const HEADER_DEPTH = 10;
/** "150 3" or "150,3" on a line of its own, and "150 x3" anywhere. */
const COUNT_AFTER = /^(.*?[^\s,;|:=])[\s,;|:=]+(1?\d|2[0-4])$/;
const TIMES = /^(.+?)(?:(?<=\d)| \(?)[x×*] ?(\d{1,3})\)?$/i;

export function readWedges(source: Source, options: FileOptions): Drafts {
  if (source.kind === "json") return readJsonWheel(source.root);
  if (source.kind === "text") {
    const read = readLines(source.lines, options);
    return source.exported ? { ...read, sure: true, leftOut: [] } : read;
  }
  const visible = source.sheets.filter(({ isHidden }) => !isHidden);
  const [sheet] = prefer(visible, ({ name }) => /wheel|wedge/i.test(name));
  const rows = sheet?.rows ?? [];
  limitWedges(rows.reduce((cells, row) => cells + filled(row).length, 0) / 20);
  const mark = rows.some((row) => filled(row)[1]) ? "\t" : "";
  const lines = rows.map(({ line, cells }) => ({ line, text: cells.join(mark) }));
  const read = readLines(lines, options);
  const unread = source.sheets.filter((other) => other !== sheet).map(({ name }) => name);
  return { ...read, leftOut: [...unread, ...read.leftOut] };
}

function readLines(all: FileLine[], { firstIsWedge }: FileOptions): Drafts {
  const lines = all.filter((line) => !isComment(line) && !SEPARATOR_LINE.test(line.text));
  // Half leaves room for a count, a header and bad rows.
  const length = lines.reduce((sum, { text }) => sum + text.length, 0);
  limitWedges(length > WHEEL_CHARACTERS ? Infinity : lines.length / 2);
  const { top, isHeader } = findTop(lines);
  const leftOut = lines.slice(0, top - Number(isHeader)).map(({ text }) => dropPadding(text));
  const mark = DELIMITERS.find((one) => dropPadding(lines[top - 1]?.text ?? "").includes(one));
  if (isHeader && mark) {
    const [header, ...rows] = splitCells(lines.slice(top - 1), mark);
    const read = readRecords(header?.cells ?? [], rows);
    return { ...read, leftOut: [...leftOut, ...read.leftOut] };
  }

  const body = dropNumbering(lines.slice(top));
  const rows = body.map((line) => splitWedges(line, body.length > 1));
  const hasCount = !firstIsWedge && startsWithCount(rows);
  const drafts = rows.flat().slice(Number(hasCount));
  const hasRepeats = new Set(drafts).size < drafts.length;
  const isOneALine = rows.every((row) => row.length === 1);
  const plain = isOneALine ? "layout.wedgeLines" : "layout.wedgeList";
  const layout = remark(hasRepeats ? "layout.wedgeCounts" : plain);
  return {
    layout: hasCount ? remark("layout.counted", { layout }) : layout,
    drafts,
    sure: isOneALine && (hasCount || isHeader),
    leftOut,
  };
}

/** How many lines come before the wedges: a header with any title above it, or a title alone. */
function findTop(lines: FileLine[]): { top: number; isHeader: boolean } {
  const texts = lines.slice(0, HEADER_DEPTH).map(({ text }) => unquote(dropPadding(text)));
  const firstWedge = texts.findIndex(resemblesWedge);
  const headers = texts.slice(0, firstWedge < 0 ? undefined : firstWedge).map((text) => {
    const names = text.split(/[\t|;,"]/);
    return names.some(namesWedges) && !names.some(resemblesWedge);
  });
  // Of a header in two rows, the lower names the columns.
  const at = headers.findIndex((isHeader, index) => isHeader && !headers[index + 1]);
  if (at >= 0) return { top: at + 1, isHeader: true };
  // A word or two, such as "Wild card", is likelier to be an unknown wedge.
  const [title = ""] = texts;
  const isTitle = standsApart(lines) && /wheel|\S \S+ \S/i.test(title);
  const hasWedge = isTitle && splitWedges({ line: 0, text: title }, true).some(isWedge);
  return { top: Number(isTitle && !hasWedge), isHeader: false };
}

/** Drops bullets, and numbers that count the lines. "1,500" above "2,300" is an amount. */
function dropNumbering(lines: FileLine[]): FileLine[] {
  const isNumbered = ({ text }: FileLine, at: number): boolean =>
    new RegExp(`^\\s*${at + 1}[,.):;|\\s]+\\S`).test(text);
  const areNumbered = lines.every(isNumbered) && !lines.every(({ text }) => resemblesWedge(text));
  const mark = areNumbered && lines.length > 2 ? /^\s*\d+[,.):;|\s]+/ : BULLET;
  return lines.map(({ line, text }) => ({ line, text: text.replace(mark, "") }));
}

/** The count may stand on a line of its own, or begin a list whose line breaks were lost. */
function startsWithCount(rows: Draft[][]): boolean {
  const [first, ...rest] = rows.flat();
  const value = loneNumber(first?.text.replace(/^(\d+)\.00?$/, "$1"));
  if (!first || !value) return false;
  const isAlone = rows[0]?.length === 1;
  const isCount = value === rest.length || value === rows.length - 1;
  if (isAlone && isCount) return true;
  if (value >= SURE_AMOUNT || !(isAlone || (isCount && rows.length === 1))) return false;
  // Above lines that are no wedges, the number is the least of the file's faults.
  if (most(rest, (draft) => !isWedge(draft))) return true;
  throw new Unreadable(remark("wheel.countOrWedge", { value, count: rest.length }), first.line);
}

function isWedge({ text }: Draft): boolean {
  return resemblesWedge(text);
}

/** The wedges on one line. A wedge with a count is the same draft so many times. */
function splitWedges({ line, text: raw }: FileLine, isOneOfMany: boolean): Draft[] {
  const text = decodeEntities(raw);
  const whole = visibleText(dropPadding(text)).replaceAll('"', "");
  const counted = isOneOfMany && withCount(whole, line, COUNT_AFTER);
  if (counted) return counted;
  const pieces = (text.match(/"[^"]*"|(?:(?![;|\t]|,[\s"]|,$)[^"])+/g) ?? [])
    .map((piece) => visibleText(piece).replace(/^,+\s*|(?<!,),+$/g, ""))
    .filter((piece) => isFilled(piece.replaceAll('"', "")));
  return pieces.flatMap(
    (piece) =>
      withCount(piece.replace(/^(\d\d?) ?[x×] (.+)/i, "$2 x$1"), line, TIMES) ??
      splitPiece(piece, isOneOfMany).map((one) => ({ line, text: one })),
  );
}

/** One wedge so many times, if `pattern` finds a wedge and its count in the text. */
function withCount(text: string, line: number, pattern: RegExp): Draft[] | undefined {
  const [, name = "", count] = (text.length < 100 && pattern.exec(text)) || [];
  // "12,10" is an amount with cents, and "EUR 10" is one without.
  if (!count || resemblesWedge(text.replace(/,(\d)$/, " $1"))) return undefined;
  const isWord = /^[\p{L} _-]+$/u.test(name);
  return isWord || parseWedge(name) ? repeat({ line, text: name }, count) : undefined;
}

/** A comma or a space can separate two wedges, or group the thousands of one. */
function splitPiece(piece: string, isOneOfMany: boolean): string[] {
  const run = isOneOfMany ? /^(?:\d{1,3}[, ]){2,}\d{3}$/ : /^\d{2,3}(?:[, ]\d{3})+$/;
  const isRun = run.test(piece) && !/[, ]000$/.test(piece);
  const hasCents = /^\D*[\d.]+,\d\d?\D?$/u.test(piece);
  if (piece.startsWith('"') || hasCents || (parseWedge(piece) && !isRun)) return [piece];
  // The mark groups thousands before a 0, after one digit, or where every amount has a sign.
  const digits = /\p{Sc}.*\p{Sc}/u.test(piece) ? 2 : 1;
  const [bySpace = [], byComma = []] = [" ", ","].map((mark): string[] => {
    const grouped = `\\d{1,3}(?:${mark}0\\d\\d)+|\\d{1,${digits}}${mark}\\d{3}`;
    const number = `(?:${grouped}|\\d+)(?:[^${mark}\\d]\\d+)*`;
    const wedge = `${LONG_NAME}|${CURRENCY} ?${number}|${number}(?: ?${CURRENCY})?`;
    return piece.match(new RegExp(`(?:${wedge})(?=${mark}|$)|[^${mark}]+`, "giu")) ?? [];
  });
  const isList = byComma.length > 1 && byComma.every(parseWedge);
  return !isList && bySpace[1] && most(bySpace, resemblesWedge) ? bySpace : byComma;
}
