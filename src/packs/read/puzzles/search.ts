import { DELIMITERS, dropBullets, isComment, TIME_OR_LINK } from "../lines.ts";
import { sample } from "../lists.ts";
import { markOf, parseColumns } from "../options.ts";
import { excerpt, remark } from "../problems.ts";
import type { Draft, FileLine, FileOptions } from "../types.ts";
import { type ColumnChoice, columnChoices, everyField } from "./choices.ts";
import { draftsOf, placesIn } from "./columns.ts";
import { bodyOf, knownHeader, mayBeHeader, type TableBody } from "./header.ts";
import { puzzleScore, TIGHT_COLON, tableScore } from "./score.ts";
import type { Section } from "./sections.ts";
import { likelyMarks, type Table, toTable, underHeadings } from "./tables.ts";

// Tries every layout that the options leave open on a sample of the file, and ranks them by score.

/** A table made from the sample, with the evidence for it. */
interface Trial {
  table: Table;
  headings: boolean;
  score: number;
  /** Every line has a colon that is not plainly inside a cell, as in the base format. */
  isBase: boolean;
}

/** One way to read a section, with what it makes of the sample. */
export interface Layout extends ColumnChoice, Pick<FileOptions, "swap" | "lineBreak"> {
  headings: boolean;
  header: boolean;
  body: TableBody;
  drafts: Draft[];
}

const BASE = ["category", "phrase"];
const LINES_IN_A_PUZZLE = [1, 2, 3, 4, 5, 6];
const SAMPLE_CHARACTERS = 30_000;
const DRAFTS_SCORED = 500;
const COLON_IN_A_CELL = /^[^:]*[^\s:]\s*[\t|;]\s*[^\s:]|^".*" ?[,;] ?|^[^:]*, ?"/;

/** Best first. */
export function rankLayouts(section: Section, options: FileOptions): Layout[] {
  const isEachLine = markOf(options.separator) === "\n";
  const given = parseColumns(options.columns) ?? (isEachLine ? BASE : undefined);
  const trials = trialsOf(section, options, given);
  const layouts = trials.flatMap((trial) => layoutsOf(trial, section, options, given));
  return layouts.sort((a, b) => b.score - a.score);
}

/** Each way to split the sample: with or without headings, at each mark, and into sets of lines. */
function trialsOf(section: Section, options: FileOptions, parts: string[] | undefined): Trial[] {
  const { content, isVerbatim } = section;
  if (!Array.isArray(content)) {
    const table = { ...content, rows: sample(content.rows) };
    return [{ table, headings: false, score: 0, isBase: false }];
  }
  const given = markOf(options.separator) ?? (section.isBase && !parts ? ":" : section.mark);
  const plain = shortSample(plainLines(section, content, options));
  const headed =
    (options.headings ?? (!given && !parts))
      ? underHeadings(options.headings ? content : shortSample(content))
      : undefined;
  const starts = [
    ...(options.headings && headed ? [] : [{ lines: plain, score: 0 }]),
    ...(headed ? [headed] : []),
  ];
  return starts.flatMap((start) => {
    const [lines, headings] = [shortSample(start.lines), start === headed];
    const isInCell = ({ text }: FileLine): boolean =>
      COLON_IN_A_CELL.test(text) || TIME_OR_LINK.test(text);
    const hasColons = !headings && lines.every(({ text }) => text.includes(":"));
    const isBase = section.isBase || (hasColons && (given === ":" || !lines.every(isInCell)));
    // Told that every field is a phrase, only a CSV delimiter is taken for more than punctuation.
    const isMark = (mark: string): boolean => parts?.length !== 1 || DELIMITERS.includes(mark);
    const marks = given ? [given] : ["\n", ...likelyMarks(lines).filter(isMark)];
    const fits = (size: number): boolean => size === 1 || (!headings && lines.length >= size * 2);
    const sizes = parts ? [parts.length] : LINES_IN_A_PUZZLE.filter(fits);
    return marks.flatMap((mark) =>
      (mark === "\n" ? sizes : [1]).map((size) => {
        const table = toTable(lines, mark, size, isVerbatim);
        const score = start.score + tableScore(lines, table);
        return { table, headings, score, isBase: isBase && mark === ":" };
      }),
    );
  });
}

/** Each choice of columns for a table, under its header if it has a known one. */
function layoutsOf(
  trial: Trial,
  section: Section,
  options: FileOptions,
  given: string[] | undefined,
): Layout[] {
  const { table, headings } = trial;
  const { mark, isKeyed } = table;
  const isCounted = section.isBase || (!!section.count?.isExact && (mark === ":" || mark === "\n"));
  const isKnown = !isCounted && !headings && knownHeader(table) >= 0;
  const header = options.header ?? isKnown;
  const isNamed = header && isKnown;
  const layoutOf = (body: TableBody, choice: ColumnChoice): Layout => {
    const { parts } = choice;
    const drafts = draftsIn(body, parts, options).slice(0, DRAFTS_SCORED);
    const hasHints = placesIn(parts)[0] >= 0 && !parts.includes("phrases");
    const hints = hasHints ? drafts.map(({ category = "" }) => category.trim()) : [];
    const isBase = trial.isBase && !isNamed && parts.join() === BASE.join();
    const evidence = trial.score + choice.score + 2 * Number(isNamed) + 30 * Number(isBase);
    const isStated = isBase ? isCounted : choice.isStated && (isNamed || isKeyed);
    const header = !isKeyed && body.names.length > 0;
    return {
      parts,
      headings,
      header,
      body,
      drafts,
      isStated,
      score: evidence + puzzleScore(drafts, hints),
    };
  };
  const body = bodyOf(table, header);
  const fixed = given ?? (section.isBase && mark === ":" ? BASE : undefined);
  if (fixed) return [layoutOf(body, { parts: fixed, score: 0 })];
  const layouts = columnChoices(body).map((choice) => layoutOf(body, choice));
  // Line 1 may name a category for each column.
  const isOpen = options.header === undefined && !header && !isKeyed && !headings;
  if (isOpen && mark !== ":" && mark !== "\n" && mayBeHeader(table)) {
    const under = bodyOf(table, true);
    layouts.push(layoutOf(under, everyField(under)));
  }
  return layouts;
}

/** Unless the options say that each line is a phrase, a line with a separator in it is a mistake. */
export function draftsIn(body: TableBody, parts: string[], { columns }: FileOptions): Draft[] {
  const drafts = draftsOf(body, parts);
  for (const draft of body.mark === "\n" && !columns ? drafts : []) {
    if (!/[\t|]/.test(draft.text) && !TIGHT_COLON.test(draft.text)) continue;
    const text = excerpt(draft.text);
    draft.fault ??= remark("read.loneCategory", { text }, { columns: "phrase" });
  }
  return drafts;
}

/** Without comments and bullets. Columns that the admin has counted may include the numbers. */
export function plainLines(
  { isBase }: Section,
  lines: FileLine[],
  options: FileOptions,
): FileLine[] {
  if (isBase) return lines;
  const kept = lines.filter((line) => !isComment(line));
  const isCounted = markOf(options.separator) !== "\n" && parseColumns(options.columns)?.[2];
  return isCounted ? kept : dropBullets(kept);
}

function shortSample(lines: FileLine[]): FileLine[] {
  let characters = 0;
  return sample(lines).filter(({ text }) => {
    characters += text.length;
    return characters <= SAMPLE_CHARACTERS;
  });
}
