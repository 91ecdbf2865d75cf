import { LIMITS } from "../../limits.ts";
import { remark, Unreadable, unreadable } from "../findings.ts";
import { commonest, nearlyAll, SOME, share, tally } from "../lists.ts";
import { isUsualCategory } from "../names.ts";
import { columnsFor, type Task } from "../task.ts";
import type { FileLine } from "../types.ts";

// Signs that lines which would load are in another layout. Each is told, and none is guessed.

export const EACH_LINE = { columns: "phrase" };
const LINES_JUDGED = 600;
/** Seldom in nearly every phrase of a list, unless as a separator. */
const OTHER_MARKS = [" - ", " – ", " — ", "->", "=>", ..."=/\\~#*@^%$`"];
/** Capitals, a question, and a word or two. */
const WEAK_SIGNS = [/^\P{Ll}*$/u, /\?$/, /^\S+(?:\s+\S+)?$/];
/** One field of a puzzle, as in YAML. */
const LABELLED = /^[\s-]*(?:category|Q):|^[^:]+:\s*\[.*\],?$|":\s*"/i;
const CODE =
  /^\s*(?:(?:export\s+)?(?:const|let|var)\s+\w+.*=|export\s+default\s+[[{]|[\w$.[\] ]+=\s*(?:[[{(]$|[[{(]\s*["'[{(])|(?:insert\s+into|create\s+table)\s.*\(|<\?php|[({[]\s*["'].*["']\s*[)}\]],$)/i;

export function refuseCode(lines: FileLine[]): void {
  const code = lines.slice(0, 5).find(({ text }) => CODE.test(text.slice(0, 200)));
  if (code) throw new Unreadable(remark("read.code", {}, EACH_LINE), code.line);
}

/** Nothing may refuse a file in the base format, so these are only notes. */
export function doubtColons(lines: FileLine[], { findings }: Task): void {
  const texts = textsOf(lines);
  const all = (sign: RegExp): boolean => texts.length > 1 && texts.every((text) => sign.test(text));
  const mark = all(/^[^:,]*,[^:]*:/) ? "," : findOtherMark(texts);
  const threeColumns = { columns: "category,phrase,-" };
  if (share(texts, (text) => LABELLED.test(text)) >= SOME) findings.doubt(remark("read.labelled"));
  else if (mark) findings.note("read.keptMark", { mark }, { separator: mark });
  else if (all(/:.*:/)) findings.note("read.keptMark", { mark: ":" }, threeColumns);
}

export function doubtList(lines: FileLine[], task: Task): void {
  const texts = textsOf(lines);
  const other = findOtherMark(texts);
  if (other) throw separatorInDoubt(other, texts);
  doubtSets(texts, task);
  const mark = [":", ","].find((one) => share(texts, (text) => text.includes(one)) >= SOME);
  if (mark && !task.header) task.findings.note("read.keptMark", { mark }, { separator: mark });
}

function textsOf(lines: FileLine[]): string[] {
  return lines.slice(0, LINES_JUDGED).map(({ text }) => text.trim());
}

/** A mark that may be a separator: it is inside nearly every line, or crowds an overlong one. */
function findOtherMark(texts: string[]): string | undefined {
  const [first = "", second, third] = texts;
  const { value = "", times } = commonest(first.match(/[^\p{L}\p{M}\p{N}\p{C}\s']/gu) ?? []);
  const isCrowded = first.length > LIMITS.phraseLength && times > first.length / 25;
  if (isCrowded && texts.every((text) => text.includes(value))) return value;
  const isInside = (mark: string): boolean =>
    nearlyAll(texts, (text) => text.indexOf(mark, 1) > 0 && !text.endsWith(mark));
  // Double spaces part columns only if they line them up.
  const areAligned = third && new Set(texts.map((text) => text.lastIndexOf("  "))).size === 1;
  return second && [...OTHER_MARKS, ...(areAligned ? ["  "] : [])].find(isInside);
}

export function separatorInDoubt(mark: string, [first = ""]: string[]): Unreadable {
  const columns = first.split(mark).length > 3 && mark.trim() ? "phrase" : undefined;
  return unreadable("read.maybeSeparator", { mark }, { separator: mark, columns }, EACH_LINE);
}

/** Lines that come in sets, one line of each being of its own kind, may be a record apiece. */
function doubtSets(texts: string[], { findings }: Task): void {
  const times = tally(texts);
  for (let size = 2; size <= 6 && size * 2 <= texts.length; size++) {
    const places = [...Array(size).keys()];
    const linesAt = (place: number): string[] => texts.filter((_, at) => at % size === place);
    /** The place whose lines nearly all show a sign that the others nearly all lack, or -1. */
    const only = (sign: (text: string) => boolean): number => {
      const [place = -1, ...others] = places.filter((at) => share(linesAt(at), sign) >= SOME);
      return others.length === 0 && nearlyAll(linesAt(place), sign) ? place : -1;
    };
    const ending = only((text) => !/[\p{L}\d]/u.test(text));
    const category = size > 3 ? -1 : only(isUsualCategory);
    const recurring = only((text) => times.get(text) !== 1 && /\p{L}/u.test(text));
    const isSure = ending >= 0 || category >= 0;
    const isLikely =
      recurring >= 0 || WEAK_SIGNS.some((sign) => only((text) => sign.test(text)) >= 0);
    if (!isSure && !(isLikely && size <= 3 && texts.length >= size * 3)) continue;
    // Of the places left, the phrase is the one with the fewest words.
    const hint = Math.max(category, recurring);
    const left = places.filter((place) => place !== ending && place !== hint);
    const words = (place: number): number => linesAt(place).join(" ").split(/\s+/).length;
    const [phrase = 0] = left.toSorted((a, b) => words(a) - words(b));
    const hintAt = hint >= 0 ? hint : (left.find((at) => at !== phrase) ?? -1);
    const offer = { separator: "newline", columns: columnsFor(hintAt, phrase, size) };
    const doubt = remark("read.sets", { size }, offer, EACH_LINE);
    if (isSure) throw new Unreadable(doubt);
    findings.doubt(doubt);
    return;
  }
}
