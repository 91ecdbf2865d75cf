import type { Message } from "../../../language/message.ts";
import { BULLET, DELIMITERS, dropBullets, isComment, splitCells, unwrap } from "../lines.ts";
import { sample, share, tally } from "../lists.ts";
import { isUsualCategory } from "../names.ts";
import { separatorFor } from "../options.ts";
import { excerpt, remark } from "../problems.ts";
import type { FileLine, FileRow } from "../types.ts";

// The ways in which lines of text can be made into a table.

/** Rows of cells, from any format. */
export interface Table {
  format: string | Message;
  /** The header's cells or JSON's keys. Empty if there are neither. */
  names: string[];
  rows: FileRow[];
  /** What separated the cells, in a text file. A line break means that each line is a cell. */
  mark?: string;
  /** The rows are JSON entries, so none of them is a header. */
  isKeyed?: boolean;
  /** The rows' groups are categories, as the file states or as it seems. */
  groups?: "stated" | "likely" | undefined;
}

const FORMATS = new Map(Object.entries({ ",": "CSV", ";": "CSV (;)", "\t": "TSV" }));
const HEADING =
  /^(?:[[<]+([^\]<>]+)[\]>]+|[=*-]{2,}([^=*-]+)[=*-]{2,}:?|([^:]+):|category\s*[:=-](.+)|[_*>@!]([^\s_*][^_*]*))$/i;
/** Such as "1.", "Q:" or "Answer 2:". */
const LABEL = /^\s*(?:[\p{L}\d]\d*[.)] |\p{L}[\p{L} ]{0,20}\d*\s*[:=])/u;
/** Signs that could be a separator: not quotes, nor what ends a sentence. */
const SIGNS = / [-–—] | {2}|\(|[^\p{L}\p{M}\p{N}\p{C}\s"'“”‘’.!?()&,;:|]{1,3}|::/gu;
const MOST_SIGNS = 4;

/** The lines under headings, each with its heading as its group, if the file has any such. */
export function underHeadings(all: FileLine[]): { lines: FileLine[]; score: number } | undefined {
  const raw = all.filter((line) => !isComment(line));
  const plain = unwrap(raw);
  const isCapitals = (text: string): boolean => /^\P{Ll}*$/u.test(text);
  const styles: [FileLine[], isHeading: (text: string, at: number) => boolean, number][] = [
    [plain, (text) => HEADING.test(text), 3.5],
    [all, (text) => /^\s*(?:#+|\/\/) *\p{L}/u.test(text), -0.2],
    [raw, (text) => !/^\s/.test(text) && !BULLET.test(text), 0.5],
    [plain, isCapitals, -0.8],
    [plain, (_, at) => plain[at - 1]?.line !== (plain[at]?.line ?? 0) - 1, -0.8],
  ];
  for (const [lines, isHeading, weight] of styles) {
    const marks = lines.map(({ text }, at) => isHeading(text, at));
    const tops = lines.filter((_, at) => marks[at] && marks[at + 1] === false);
    // Only a line that is plainly marked as a heading can be the only one, or head a single phrase.
    const isMarked = weight > 1 && (tops[0] === lines[0] || tops.length > 1);
    if (!tops[0] || marks.filter(Boolean).length > tops.length * 2) continue;
    if (!isMarked && (tops.length < 2 || tops.length >= lines.length / 2)) continue;
    let group = "";
    const under = lines.flatMap(({ line, text }, at) => {
      if (!marks[at]) return { line, group, text: text.replace(BULLET, "") };
      group = HEADING.exec(text.trim())?.slice(1).join("") ?? text.replace(/^[\s#/]+/, "");
      return [];
    });
    const standOut = lines.every(({ text }, at) => isCapitals(text) === marks[at]);
    const signs = 2 * share(tops, ({ text }) => isUsualCategory(text)) + Number(standOut);
    // Lines that start with # or // are comments first, so that reading is only offered.
    const score = lines === all ? weight : weight + signs;
    return { lines: dropBullets(under.filter((line) => !isComment(line))), score };
  }
  return undefined;
}

/** What might separate the fields of these lines. */
export function likelyMarks(lines: FileLine[]): string[] {
  const signs = tally(lines.flatMap(({ text }) => [...new Set(text.trim().match(SIGNS))]));
  const usual = [...signs].filter(([, times]) => times >= lines.length / 2);
  const others = usual.sort((a, b) => b[1] - a[1]).map(([mark]) => mark);
  const sharing = (mark: string): number => share(lines, ({ text }) => text.trim().includes(mark));
  const marks = [":", ...DELIMITERS, ...others.slice(0, MOST_SIGNS)].filter(
    (mark) => sharing(mark) > 0.2,
  );
  return sharing(" ") > 0.9 && !marks.some((mark) => sharing(mark) > 0.9) ? [...marks, " "] : marks;
}

/** With a line break for a mark, `size` lines make a row. */
export function toTable(all: FileLine[], mark: string, size: number, isVerbatim = false): Table {
  const format = FORMATS.get(mark) ?? remark("layout.split", { mark: excerpt(separatorFor(mark)) });
  const table = (rows: FileRow[]): Table => ({ format, names: [], mark, rows });
  if (mark !== ":" && mark !== "\n") {
    // "Jaws (film)" and "[Film] Jaws" have a second bracket, which separates nothing.
    const bracket = mark === "(" ? /\)\s*$/ : mark === "]" ? /^\s*\[/ : undefined;
    const lines = bracket
      ? all.map((one) => ({ ...one, text: one.text.replace(bracket, "") }))
      : all;
    return table(splitCells(lines, mark));
  }
  const lines = isVerbatim ? all : unwrap(all);
  if (mark === ":") {
    return table(lines.map(({ line, group, text }) => ({ line, group, cells: text.split(":") })));
  }
  const sets = lines.flatMap(({ line, group }, at) =>
    at % size ? [] : { line, group, cells: lines.slice(at, at + size).map(({ text }) => text) },
  );
  return table(size > 1 ? dropLabels(sets) : sets);
}

/** Drops labels such as "Q:" and "A:", if every set of lines has the same ones. */
function dropLabels(rows: FileRow[]): FileRow[] {
  const labelsOf = ({ cells }: FileRow): string[] =>
    cells.map((one) => LABEL.exec(one)?.[0].replace(/\d+/, "0") ?? "");
  const [first = [], ...rest] = sample(rows).map(labelsOf);
  const areOwn = first.every(Boolean) && new Set(first).size === first.length;
  if (!areOwn || rest.some((labels) => labels.join() !== first.join())) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.map((cell) => cell.replace(LABEL, "")) }));
}
