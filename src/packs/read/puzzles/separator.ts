import { decodeEntities } from "../clean.ts";
import { attempt } from "../findings.ts";
import { commonest, most, repetition, SOME, sample, share } from "../lists.ts";
import { isUsualCategory, roleOf } from "../names.ts";
import { DELIMITERS, isFilled, splitCells, unquoteLine } from "../rows.ts";
import { type Task, taskOf } from "../task.ts";
import type { FileLine } from "../types.ts";
import { separatorInDoubt } from "./doubts.ts";
import { findHeader, HEADER_DEPTH, readRows } from "./table.ts";

/** A colon with no space after it, and not inside a time or a link. */
export const TIGHT_COLON = /(?<!\d):(?![\s/]|$)|:(?![\s\d/]|$)/;
/** The same for a semicolon and a comma. A tab or a bar is never punctuation. */
const TIGHT: Record<string, RegExp> = {
  ";": /;(?!\s|$)|" *; *"| ; /,
  ",": /(?<!\d),(?!\s|$)|,(?!\s|\d{3}\b|$)|^\d+,\D|" *, *"| , /,
};
/** The earlier wins a tie. */
const MARKS = ["\t", "|", ":", ";", ","];
/** How the rows of a form's responses begin. */
const TIMESTAMP = /^\d+[/.-]\d+[/.-]\d+[ T]\d+:\d\d/;
/** The comma of `"Hello," he said`, which has its space after the quotation mark. */
const COMMA_IN_SPEECH = /(?<=\p{L}),(["”]) (?=\p{L}[^"]*$)/gu;

/**
 * What parts the category from the phrase: a colon, a delimiter, or nothing.
 * With `isProse`, each line is known to be one text, so ordinary punctuation parts nothing.
 */
export function findSeparator(lines: FileLine[], isProse: boolean, task: Task): string | undefined {
  const texts = sample(lines).map(({ text }) =>
    decodeEntities(text).trim().replace(COMMA_IN_SPEECH, "$1, "),
  );
  if (!task.isEveryField && texts.every((text) => text.includes(":"))) {
    const marks = DELIMITERS.filter((mark) => texts.every((text) => isColonInCell(text, mark)));
    return marks.find((mark) => task.parts || makesPuzzles(mark, lines)) ?? ":";
  }
  const headed = DELIMITERS.find((mark) => hasHeader(lines, mark));
  if (headed) return headed;
  const bare = texts.map((text) => (unquoteLine(text) === text ? text : ""));
  const scores = MARKS.filter((mark) => mark !== ":" || !task.isEveryField).map((mark) => ({
    mark,
    part: mark === ":" ? colonShare(texts, isProse) : tightShare(mark, bare),
  }));
  const [best] = scores.filter(({ part }) => part > SOME).sort((a, b) => b.part - a.part);
  if (isProse || (best && best.part > 0.5)) return best?.mark;
  const spaced = Object.keys(TIGHT).find((mark) => partsWithSpace(mark, bare, task));
  const isInDoubt = !spaced && partsEvenly(",", bare) && colonShare(bare, true) === 0;
  if (isInDoubt) throw separatorInDoubt(",", texts);
  return spaced ?? best?.mark;
}

/** Any colon outside a time counts if half the lines have one. */
function colonShare(texts: string[], isProse: boolean): number {
  const loose = share(texts, (text) => /(?<!\d):|:(?!\d)/.test(text));
  return loose >= 0.5 && !isProse ? loose : share(texts, (text) => TIGHT_COLON.test(text));
}

/** The share of lines in which a mark is no punctuation, nor in the phrase after a colon. */
function tightShare(mark: string, texts: string[]): number {
  const head = (text: string): string => text.split(TIGHT_COLON, 1)[0] ?? "";
  return share(texts, (text) => TIGHT[mark]?.test(head(text)) ?? text.includes(mark));
}

/** Whether a line's first colon is plainly inside a cell of a table. */
function isColonInCell(text: string, delimiter: string): boolean {
  if (TIMESTAMP.test(text)) return text.includes(delimiter);
  const colon = text.indexOf(":");
  const cells = text.slice(0, colon).split(delimiter).filter(isFilled);
  if (cells.length < 2) return text.startsWith('"') && text.includes(`"${delimiter}`);
  const isTimeOrLink = /^(?:\d:\d\d|.:\/\/)/.test(text.slice(colon - 1, colon + 3));
  return delimiter !== "," || isTimeOrLink || cells.some((cell) => /^\s*"/.test(cell));
}

/** Lines that are valid in the base format must not be refused for how they would be as cells. */
function makesPuzzles(mark: string, lines: FileLine[]): boolean {
  const read = attempt(() => readRows("", splitCells(sample(lines), mark), taskOf({})));
  const sound = share(
    read?.drafts ?? [],
    ({ category, text, fault }) => !fault && category?.trim() !== "" && /\p{L}/u.test(text),
  );
  // A tab, quoted fields or a time is evidence enough to outweigh a bad row.
  const isPlain = lines.every(({ text }) => /^[^:]*(?:\t|", ?"|\d:\d\d|:\/\/)/.test(text));
  return sound === 1 || mark === "\t" || (isPlain && sound > 0.5);
}

function hasHeader(lines: FileLine[], delimiter: string): boolean {
  const rows = splitCells(lines.slice(0, HEADER_DEPTH * 2), delimiter);
  const at = findHeader(rows);
  const isWide = share(rows.slice(at), ({ cells }) => cells.length > 1) >= 0.5;
  return isWide && (rows[at]?.cells ?? []).filter(roleOf).length > 1;
}

/** "Movie, Jaws" is a table and "Easy come, easy go" is a phrase: only the content can tell. */
function partsWithSpace(mark: string, texts: string[], task: Task): boolean {
  const rows = texts.map((text) => text.split(mark).filter(isFilled)).filter((row) => row[1]);
  const ends = [0, -1].map((end) => rows.map((cells) => cells.at(end) ?? ""));
  const part = rows.length / texts.length;
  if (part < 0.5 || ends[0]?.some((first) => TIGHT_COLON.test(first))) return false;
  const isSuspect = mark === ";" || tightShare(mark, texts) > 0;
  if (task.parts || (isSuspect && partsEvenly(mark, texts))) return true;
  const enough = part >= 0.9 ? SOME : 0.5;
  // Sentences such as "Oh, brother" and "Oh, my" may begin alike by chance.
  const often = most(texts, (text) => /^\p{Lu}.*, \p{Ll}/u.test(text)) ? 0.5 : enough;
  return ends.some(
    (end) => repetition(end) >= often || share(end, isUsualCategory) >= enough + 0.1,
  );
}

/** Whether a mark cuts nine lines in ten into the same number of pieces. */
function partsEvenly(mark: string, texts: string[]): boolean {
  const widths = texts.map((text) => text.split(mark).filter(isFilled).length);
  const { value = 0, times } = commonest(widths);
  return value > 1 && times >= texts.length * 0.9;
}
