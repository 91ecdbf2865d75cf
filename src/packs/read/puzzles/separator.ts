import { LIMITS } from "../../limits.ts";
import { decodeEntities } from "../clean.ts";
import { attempt, remark, Unreadable, unreadable } from "../findings.ts";
import { commonest, most, nearlyAll, repetition, SOME, sample, share, tally } from "../lists.ts";
import { isUsualCategory, roleOf } from "../names.ts";
import { DELIMITERS, isFilled, splitCells, unquoteLine } from "../rows.ts";
import { columnsFor, type Task, taskOf } from "../task.ts";
import type { FileLine } from "../types.ts";
import { findHeader, HEADER_DEPTH, readTable } from "./table.ts";

/** A colon with no space after it, and not inside a time or a link. */
export const TIGHT_COLON = /(?<!\d):(?![\s/]|$)|:(?![\s\d/]|$)/;
/** Each mark that is guessed, and how it looks where it is no punctuation. The earlier wins a tie. */
const MARKS = new Map([
  ["\t", /\t/],
  ["|", /\|/],
  [":", TIGHT_COLON],
  [";", /;(?!\s|$)|" *; *"| ; /],
  [",", /(?<!\d),(?!\s|$)|,(?!\s|\d{3}\b|$)|^\d+,\D|" *, *"| , /],
]);
/** Never guessed, but seldom in nearly every phrase of a list, unless as a separator. */
const OTHER_MARKS = [" - ", " – ", " — ", "->", "=>", ..."=/\\~#*@^%$`", "  "];
/** How the rows of a form's responses begin. */
const TIMESTAMP = /^\d+[/.-]\d+[/.-]\d+[ T]\d+:\d\d/;
/** The comma of `"Hello," he said`, which has its space after the quotation mark. */
const COMMA_IN_SPEECH = /(?<=\p{L}),(["”]) (?=\p{L}[^"]*$)/gu;
export const EACH_LINE = { columns: "phrase" };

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
  /** The share of lines that a mark plainly parts. Content that shows it to is worth half. */
  const score = (mark: string, tight: RegExp): number => {
    if (mark === ":") {
      const loose = isProse ? 0 : share(texts, (text) => /(?<!\d):|:(?!\d)/.test(text));
      return task.isEveryField
        ? 0
        : loose >= 0.5
          ? loose
          : share(texts, (text) => tight.test(text));
    }
    if (!/[,;]/.test(mark)) return share(bare, (text) => tight.test(text));
    const part = share(bare, (text) => tight.test(text.split(TIGHT_COLON, 1)[0] ?? ""));
    return part <= 0.5 && !isProse && partsWithSpace(mark, bare, part > 0, task) ? 0.5 : part;
  };
  const scores = [...MARKS].map(([mark, tight]) => ({ mark, part: score(mark, tight) }));
  const [best] = scores.filter(({ part }) => part > SOME).sort((a, b) => b.part - a.part);
  if (!best && !isProse && partsEvenly(",", bare)) throw separatorInDoubt(",", texts);
  return best?.mark;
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
  const read = attempt(() => readTable("", splitCells(sample(lines), mark), taskOf({})));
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
function partsWithSpace(mark: string, texts: string[], isEverTight: boolean, task: Task): boolean {
  const rows = texts.map((text) => text.split(mark).filter(isFilled)).filter((row) => row[1]);
  const ends = [0, -1].map((end) => rows.map((cells) => cells.at(end) ?? ""));
  const part = rows.length / texts.length;
  if (part < 0.5 || ends[0]?.some((first) => TIGHT_COLON.test(first))) return false;
  if (task.parts || ((mark === ";" || isEverTight) && partsEvenly(mark, texts))) return true;
  const enough = part >= 0.9 ? SOME : 0.5;
  // Sentences such as "Oh, brother" and "Oh, my" may begin alike by chance.
  const often = most(texts, (text) => /^\p{Lu}.*, \p{Ll}/u.test(text)) ? 0.5 : enough;
  return ends.some(
    (end) => repetition(end) >= often || share(end, isUsualCategory) >= enough + 0.1,
  );
}

/** Whether a mark cuts nine lines in ten into the same number of pieces. */
function partsEvenly(mark: string, texts: string[]): boolean {
  const { value = 0, times } = commonest(
    texts.map((one) => one.split(mark).filter(isFilled).length),
  );
  return value > 1 && times >= texts.length * 0.9;
}

/** A mark that may be a separator: it is inside nearly every line, or crowds an overlong one. */
export function findOtherMark(texts: string[]): string | undefined {
  const [first = "", second] = texts;
  const { value = "", times } = commonest(first.match(/[^\p{L}\p{M}\p{N}\p{C}\s']/gu) ?? []);
  const isCrowded = first.length > LIMITS.phraseLength && times > first.length / 25;
  if (isCrowded && texts.every((text) => text.includes(value))) return value;
  const isInside = (mark: string): boolean =>
    nearlyAll(texts, (text) => text.indexOf(mark, 1) > 0 && !text.endsWith(mark));
  return second && OTHER_MARKS.find(isInside);
}

export function separatorInDoubt(mark: string, [first = ""]: string[]): Unreadable {
  const columns = first.split(mark).length > 3 && mark.trim() ? "phrase" : undefined;
  return unreadable("read.maybeSeparator", { mark }, { separator: mark, columns }, EACH_LINE);
}

/** Lines that come in sets, one line of each being of its own kind, may be a record apiece. */
export function doubtSets(texts: string[], { findings }: Task): void {
  const times = tally(texts);
  const words = (text: string): number => text.split(/\s+/).length;
  const signs: ((text: string) => boolean)[] = [
    (text) => !/[\p{L}\d]/u.test(text),
    isUsualCategory,
    (text) => times.get(text) !== 1,
    (text) => text === text.toUpperCase(),
    (text) => text.endsWith("?"),
    (text) => words(text) <= 2,
  ];
  for (let size = 2; size <= 6 && size * 2 <= texts.length; size++) {
    const places = [...Array(size).keys()];
    const linesAt = (place: number): string[] => texts.filter((_, at) => at % size === place);
    // For each sign, the one place whose lines show it. Long sets are told only by their ending.
    const [ending = -1, category = -1, recurring = -1, ...weak] = signs
      .slice(0, size > 3 ? 1 : undefined)
      .map((sign) => {
        const [place = -1, another] = places.filter((at) => share(linesAt(at), sign) >= SOME);
        return another === undefined && nearlyAll(linesAt(place), sign) ? place : -1;
      });
    const isSure = ending >= 0 || category >= 0;
    if (!isSure && (texts.length < size * 3 || Math.max(recurring, ...weak) < 0)) continue;
    // Of the places with no such sign, the phrase is the one with the fewest words.
    const hint = Math.max(category, recurring === ending ? -1 : recurring);
    const [phrase = 0, ...longer] = places
      .filter((place) => place !== ending && place !== hint)
      .sort((a, b) => words(linesAt(a).join(" ")) - words(linesAt(b).join(" ")));
    const columns = columnsFor(
      hint >= 0 ? hint : longer.length ? Math.min(...longer) : -1,
      phrase,
      size,
    );
    const doubt = remark("read.sets", { size }, { separator: "newline", columns }, EACH_LINE);
    if (isSure) throw new Unreadable(doubt);
    findings.doubt(doubt);
    return;
  }
}
