import { decodeEntities, visibleText } from "../clean.ts";
import type { Source } from "../decode/open.ts";
import {
  COMMENT,
  DELIMITERS,
  dropPadding,
  filled,
  isFilled,
  loneNumber,
  SEPARATOR_LINE,
  splitCells,
  standsApart,
  unquote,
} from "../lines.ts";
import { prefer, share } from "../lists.ts";
import { excerpt, remark, Unreadable } from "../problems.ts";
import type { Draft, Drafts, FileLine, FileOptions } from "../types.ts";
import { namesWedges, notOne, readJsonWheel, readRecords, repeat } from "./records.ts";
import {
  CURRENCY,
  LONG_NAME,
  limitWedges,
  parseWedge,
  resemblesWedge,
  WHEEL_CHARACTERS,
} from "./wedge.ts";

/** A first number from here up is an amount, unless it counts the lines exactly. */
const SURE_AMOUNT = 100;
/** Beside amounts, smaller numbers are likelier to be positions or weights than wedges. */
const SMALLEST_IN_LIST = 25;
const BULLET = /^\s*[-*•] +(?=\S)/;

export function readWedges(source: Source, options: FileOptions): Drafts {
  if (source.kind === "json") return readJsonWheel(source.root);
  if (source.kind === "text") {
    const read = readLines(source.lines, options);
    return source.exported ? { ...read, sure: true, leftOut: [] } : read;
  }
  const used = source.sheets.filter(({ rows }) => rows.length > 0);
  const visible = used.filter(({ isHidden }) => !isHidden);
  const [sheet] = prefer(visible, ({ name }) => /wheel|wedge/i.test(name));
  const rows = sheet?.rows ?? [];
  limitSize(rows.map(filled));
  const mark = rows.some((row) => filled(row)[1]) ? "\t" : "";
  const read = readLines(
    rows.map(({ line, cells }) => ({ line, text: cells.join(mark) })),
    options,
  );
  const unread = used.filter((other) => other !== sheet).map(({ name }) => name);
  return { ...read, leftOut: [...unread, ...read.leftOut] };
}

function readLines(all: FileLine[], options: FileOptions): Drafts {
  const lines = all
    .filter(({ text }) => !COMMENT.test(text) && !SEPARATOR_LINE.test(text))
    .map(({ line, text }) => ({ line, text: text.replace(BULLET, "") }));
  limitSize(lines.map(({ text }) => [text]));
  const headed = readUnderHeader(lines);
  if (headed) return headed;

  const top = headingLines(lines);
  const body = lines.slice(top);
  refuseNumbering(body);
  const split = body.map((line) => splitWedges(line, body.length > 1));
  const mayCount = !options.firstIsWedge;
  const hasCount = mayCount && startsWithCount(body, split.slice(1));
  const rows = split.slice(hasCount ? 1 : 0);
  const isList = rows.length === 1 || isWrappedList(rows);
  const drafts = rows.flatMap((row) => (isList || new Set(row).size < 2 ? row : notOne(row)));
  // "3, 500, 600, 700" may be the base format with its line breaks lost.
  const [first, value] = [drafts[0], drafts.length - 1];
  if (
    mayCount &&
    isList &&
    !hasCount &&
    value > 0 &&
    value < SURE_AMOUNT &&
    first?.text === String(value)
  ) {
    throw new Unreadable(remark("wheel.countOrWedge", { value, count: value }), first.line);
  }
  const hasRepeats = rows.some((row) => new Set(row).size < row.length);
  const plain = isList && value > 0 ? "layout.wedgeList" : "layout.wedgeLines";
  const layout = remark(hasRepeats ? "layout.wedgeCounts" : plain);
  return {
    layout: hasCount ? remark("layout.counted", { layout }) : layout,
    drafts,
    sure: !hasRepeats && (hasCount || (top > 0 && namesWedges(lines[top - 1]?.text ?? ""))),
    leftOut: lines.slice(0, top).map(({ text }) => dropPadding(text)),
  };
}

/** Leaves room for a count, a header and bad rows. */
function limitSize(rows: string[][]): void {
  const length = rows.flat().reduce((sum, text) => sum + text.length, 0);
  limitWedges(length > WHEEL_CHARACTERS ? Infinity : rows.length / 2);
}

function readUnderHeader(lines: FileLine[]): Drafts | undefined {
  const firstWedge = lines.findIndex(({ text }) => resemblesWedge(unquote(dropPadding(text))));
  const marks = lines.slice(0, firstWedge > 0 ? firstWedge : 10).map(({ line, text }) =>
    DELIMITERS.find((mark) => {
      const names = splitCells([{ line, text: dropPadding(text) }], mark)[0]?.cells ?? [];
      return names.length > 1 && names.some(namesWedges) && !names.some(resemblesWedge);
    }),
  );
  // Of a header in two rows, the lower names the columns.
  const at = marks.findIndex((mark, index) => mark && mark !== marks[index + 1]);
  if (!marks[at]) return undefined;
  const [header, ...rows] = splitCells(lines.slice(at), marks[at]);
  return readRecords(header?.cells ?? [], rows);
}

/** How many lines at the top are a column's name with any title above it, or a title alone. */
function headingLines(lines: FileLine[]): number {
  const firstWedge = lines.findIndex(({ text }) =>
    splitWedges({ line: 0, text: text.slice(0, 200) }, true).some((one) =>
      resemblesWedge(one.text),
    ),
  );
  const last = lines[firstWedge - 1]?.text ?? "";
  // A word or two, such as "Wild card", is likelier to be an unknown wedge.
  const isTitle = firstWedge === 1 && standsApart(lines) && /wheel|\S \S+ \S/i.test(last);
  return namesWedges(last) || isTitle ? firstWedge : 0;
}

/** "1,500" above "2,300" and "3,650" is a numbered list, though each line would pass as an amount. */
function refuseNumbering(lines: FileLine[]): void {
  const parts = lines.map(({ text }) => /^\s*(\d+)[,.):;\s]+(\S.*)/.exec(text));
  const start = Number(parts[0]?.[1]);
  const isNumbered =
    start <= 1 && parts.every((part, index) => Number(part?.[1]) === start + index);
  const rests = parts.map((part) => part?.[2] ?? "");
  const areThousands = rests.some((rest) => rest.startsWith("00"));
  if (lines.length > 2 && isNumbered && !areThousands && new Set(rests).size > 1) {
    throw new Unreadable(remark("wheel.numbered"), lines[0]?.line);
  }
}

function startsWithCount([first]: FileLine[], rest: Draft[][]): boolean {
  const value = loneNumber(first?.text.replace(/^(\d+)\.00?$/, "$1"));
  if (value === undefined) return false;
  const isCount = value === rest.length || value === rest.flat().length;
  if (isCount || value === 0 || value >= SURE_AMOUNT) return isCount;
  // Above lines that are no wedges, the number is the least of the file's faults.
  if (share(rest.flat(), ({ text }) => resemblesWedge(text)) < 0.5) return true;
  throw new Unreadable(remark("wheel.countOrWedge", { value, count: rest.length }), first?.line);
}

/** A long list that was wrapped, as opposed to wedges with a label or a weight beside each. */
function isWrappedList(rows: Draft[][]): boolean {
  const isLarge = ({ text }: Draft): boolean => {
    const wedge = parseWedge(text);
    return typeof wedge !== "number" || wedge >= SMALLEST_IN_LIST;
  };
  const wedges = rows[0]?.filter(({ text }) => parseWedge(text) !== undefined) ?? [];
  return wedges.length > 2 && rows.flat().every(isLarge);
}

/**
 * The wedges on one line. A comma or a space can part two wedges or group one's thousands.
 * A wedge with a count is the same draft so many times.
 */
function splitWedges({ line, text }: FileLine, isOneOfMany: boolean): Draft[] {
  const plain = visibleText(dropPadding(decodeEntities(text)));
  const counted = withCount(
    isOneOfMany ? plain.replaceAll('"', "") : "",
    line,
    /^(.*?[^\s,;|:=])[\s,;|:=]+(1?\d|2[0-4])$/,
  );
  const pieces = decodeEntities(text).match(/"[^"]*"|(?:(?![;|\t]|,[\s"]|,$)[^"])+/g) ?? [];
  return (
    counted ??
    pieces
      .map((piece) => visibleText(piece).replace(/^,+\s*|(?<!,),+$/g, ""))
      .filter((piece) => isFilled(piece.replaceAll('"', "")))
      .flatMap(
        (piece) =>
          withCount(
            piece.replace(/^(\d\d?) ?[x×] (.+)/i, "$2 x$1"),
            line,
            /^(.+?)(?:(?<=\d)| \(?)[x×*] ?(\d{1,3})\)?$/i,
          ) ?? splitPiece(piece, line),
      )
  );
}

/** A text such as "150 3" or "150 x3", if `pattern` finds one wedge and its count in it. */
function withCount(text: string, line: number, pattern: RegExp): Draft[] | undefined {
  const [, name = "", count] = (text.length < 100 && pattern.exec(text)) || [];
  const isWord = /^[\p{L} _-]+$/u.test(name);
  // "12,10" is an amount with cents, and "EUR 10" is one without.
  if (!count || resemblesWedge(text.replace(/,(\d)$/, " $1"))) return undefined;
  return isWord || parseWedge(name) ? repeat({ line, text: name }, count) : undefined;
}

function splitPiece(piece: string, line: number): Draft[] {
  const isRun = /^(?:\d{1,3}[, ]){2,}\d{3}$/.test(piece) && !/[, ]000$/.test(piece);
  // "12,50" is an amount with cents.
  const isOne = /^"|^\D*[\d.]+,\d\d?\D?$/u.test(piece);
  const draft = (text: string, isDoubtful: boolean): Draft => {
    const fault = isDoubtful ? remark("wheel.oneOrTwo", { text: excerpt(text) }) : undefined;
    return { line, text, fault };
  };
  if (isOne || (parseWedge(piece) !== undefined && !isRun)) {
    return [draft(piece, /^\d{3}[, ](?!000)\d{3}$/.test(piece))];
  }
  // The mark groups thousands before a 0, or where every amount has a sign. After one digit it may.
  const isSigned = /\p{Sc}.*\p{Sc}/u.test(piece);
  const split = (mark: string): Draft[] => {
    const grouped = `\\d{1,3}(?:${mark}0\\d\\d)+|\\d{1,${isSigned ? 2 : 1}}${mark}\\d{3}`;
    const number = `(?:${grouped}|\\d+)(?:[^${mark}\\d]\\d+)*`;
    const wedge = `${LONG_NAME}|${CURRENCY} ?${number}|${number}(?: ?${CURRENCY})?`;
    const texts = piece.match(new RegExp(`(?:${wedge})(?=${mark}|$)|[^${mark}]+`, "giu")) ?? [];
    const doubtful = new RegExp(`^\\D*\\d${mark}[1-9]\\d\\d`);
    return texts.map((text) => draft(text, !isSigned && doubtful.test(text)));
  };
  const bySpace = split(" ");
  const wedges = bySpace.filter(({ text }) => resemblesWedge(text)).length;
  const byComma = split(",");
  const isList = byComma.length > 1 && byComma.every(({ text }) => parseWedge(text));
  const isSpaced = wedges > Math.max(1, bySpace.length / 2);
  return isSpaced && !isList ? bySpace : byComma;
}
