import { DELIMITERS, dropBullets, isComment, TIME_OR_LINK } from "../lines.ts";
import { sample } from "../lists.ts";
import { BASE_COLUMNS, type ParsedOptions } from "../options.ts";
import type { Draft, FileLine } from "../types.ts";
import { type ColumnChoice, columnChoices, everyField } from "./choices.ts";
import { draftsOf } from "./columns.ts";
import { bodyOf, knownHeader, mayBeHeader, type TableBody } from "./header.ts";
import { puzzleScore, tableScore } from "./score.ts";
import type { Section } from "./sections.ts";
import { likelyMarks, type Table, toTable, underHeadings } from "./tables.ts";

// Tries every layout that the options leave open on a sample of the file, and ranks them by score.

/** One way to read a section, with what it makes of the sample. */
export interface Layout extends ColumnChoice {
  headings: boolean;
  header: boolean;
  body: TableBody;
  drafts: Draft[];
}

/** A table made from the sample, with the evidence for it. */
interface Trial {
  table: Table;
  headings: boolean;
  score: number;
  /** The table is split at colons, and every line has one that is not plainly inside a cell. */
  isBase: boolean;
}

const LINES_IN_A_PUZZLE = [1, 2, 3, 4, 5, 6];
const SAMPLE_CHARACTERS = 30_000;
const DRAFTS_SCORED = 500;
const KNOWN_HEADER_SCORE = 2;
/** More than any other evidence, since lines that are valid in the base format are read so. */
const BASE_SCORE = 30;
const COLON_IN_A_CELL = /^[^:]*[^\s:]\s*[\t|;]\s*[^\s:]|^".*" ?[,;] ?|^[^:]*, ?"/;

/** Best first. */
export function rankLayouts(section: Section, options: ParsedOptions): Layout[] {
  const trials = trialsOf(section, options);
  return trials
    .flatMap((one) => layoutsOf(one, section, options))
    .sort((a, b) => b.score - a.score);
}

/** Each way to split the sample: with or without headings, at each mark, and into sets of lines. */
function trialsOf(section: Section, options: ParsedOptions): Trial[] {
  const { content, isVerbatim } = section;
  if (!Array.isArray(content)) {
    const table = { ...content, rows: sample(content.rows) };
    return [{ table, headings: false, score: 0, isBase: false }];
  }
  const { mark: given, parts } = options;
  const plain = { lines: plainLines(section, content, options), score: 0 };
  const mayBeHeaded = options.headings ?? (!given && !parts);
  const headed = mayBeHeaded && underHeadings(options.headings ? content : shortSample(content));
  const starts = headed ? [...(options.headings ? [] : [plain]), headed] : [plain];
  return starts.flatMap((start) => {
    const [lines, headings] = [shortSample(start.lines), start === headed];
    const hasColons = !headings && lines.every(({ text }) => text.includes(":"));
    const isBase = hasColons && (given === ":" || !lines.every(hasColonInCell));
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
function layoutsOf(trial: Trial, { count }: Section, options: ParsedOptions): Layout[] {
  const { table, headings } = trial;
  const isPlainText = table.mark === ":" || table.mark === "\n";
  const isCounted = isPlainText && count?.isExact;
  const hasNames = !isCounted && !headings && options.header !== false && knownHeader(table) >= 0;
  const layoutOf = (body: TableBody, { parts, score, isStated }: ColumnChoice): Layout => {
    const drafts = draftsOf(body, parts, !options.columns).slice(0, DRAFTS_SCORED);
    const isBase = trial.isBase && !hasNames && parts.join() === BASE_COLUMNS;
    score += trial.score + puzzleScore(drafts, parts);
    score += hasNames ? KNOWN_HEADER_SCORE : isBase ? BASE_SCORE : 0;
    isStated = isBase ? isCounted : isStated && (hasNames || body.isKeyed);
    const header = !body.isKeyed && body.names.length > 0;
    return { parts, headings, header, body, drafts, isStated, score };
  };
  const body = bodyOf(table, options.header ?? hasNames);
  if (options.parts) return [layoutOf(body, { parts: options.parts, score: 0 })];
  const layouts = columnChoices(body).map((choice) => layoutOf(body, choice));
  // Line 1 may name a category for each column.
  const isOpen = options.header === undefined && !hasNames && !headings && !table.isKeyed;
  const under = isOpen && !isPlainText && mayBeHeader(table) && bodyOf(table, true);
  return under ? [...layouts, layoutOf(under, everyField(under))] : layouts;
}

/** Without comments and bullets. Columns that the admin has counted may include the numbers. */
export function plainLines(section: Section, all: FileLine[], given: ParsedOptions): FileLine[] {
  if (section.stated?.columns) return all;
  const lines = all.filter((line) => !isComment(line));
  return given.mark !== "\n" && given.parts?.[2] ? lines : dropBullets(lines);
}

function hasColonInCell({ text }: FileLine): boolean {
  return COLON_IN_A_CELL.test(text) || TIME_OR_LINK.test(text);
}

function shortSample(lines: FileLine[]): FileLine[] {
  let characters = 0;
  return sample(lines).filter(({ text }) => {
    characters += text.length;
    return characters <= SAMPLE_CHARACTERS;
  });
}
