import { COMMENT, DELIMITERS, evenness, filled, splitCells, unwrap } from "../lines.ts";
import { mean, range, share, tally } from "../lists.ts";
import { isUsualCategory } from "../names.ts";
import { separatorFor } from "../options.ts";
import { excerpt } from "../problems.ts";
import type { FileLine, FileRow } from "../types.ts";
import { contrast, separatorEvidence } from "./score.ts";
import type { Section, Table } from "./sections.ts";

// The ways in which lines of text can be made into a table, and the evidence for each.

const FORMATS = new Map(Object.entries({ ",": "CSV", "\t": "TSV" }));
const BULLET = /^\s*(?:\d+[.)]|[-*+•–](?: \[[ x]\])?)\s+(?=[^\s:])/;
const POSITION = /^\s*\d+(?:[.)]\s*| +(?:- )?)(?=[^\s,;|:])/;
const HEADING =
  /^(?:\[+([^\]]+)\]+|[=*-]{2,}([^=*-]+)[=*-]{2,}:?|([^:]+):|category\s*[:=-](.+)|_([^_]+))$/i;
/** Such as "Q:" or "Answer 2:". */
const LABEL = /^\s*(\p{L}[\p{L} ]{0,20}?) ?\d*\s*[:=]|^\s*(\p{L})\d*[.)] /u;
/** Signs that could be a separator: not quotes, nor what ends a sentence. */
const SIGNS = / [-–—] | {2}|\(|[^\p{L}\p{M}\p{N}\p{C}\s"'“”‘’.!?()&,;:|]{1,3}|::/gu;
const OTHER_MARKS = 4;

/** The lines that hold puzzles, without comments and bullets. */
export function plainLines(lines: FileLine[], hasBullets = true): FileLine[] {
  const kept = lines.filter(({ text }) => !COMMENT.test(text));
  const countsUp = kept.every(({ text }, at) => Number.parseInt(text, 10) === at + 1);
  const bullet = countsUp && kept.length > 2 ? POSITION : BULLET;
  if (!hasBullets || !kept[1] || share(kept, ({ text }) => bullet.test(text)) < 0.75) return kept;
  return kept.map((one) => ({ ...one, text: one.text.replace(bullet, "") }));
}

/** The lines under headings, each with its heading as its group, if the file has any such. */
export function underHeadings(
  all: FileLine[],
): { lines: FileLine[]; evidence: number } | undefined {
  const plain = unwrap(all.filter(({ text }) => !COMMENT.test(text)));
  const isCapitals = (text: string): boolean => /^\P{Ll}*$/u.test(text);
  const isIndented = (text: string): boolean => /^\s/.test(text) || BULLET.test(text);
  const raw = all.filter(({ text }) => !COMMENT.test(text));
  const styles: [FileLine[], (text: string, at: number) => unknown, number][] = [
    [plain, (text) => HEADING.test(text), 3.5],
    // These are comments too, so they are offered but never come first.
    [all, (text) => /^\s*#+ *\p{L}/u.test(text), Number.NaN],
    [raw, (text) => !isIndented(text), 0.5],
    [plain, (_, at) => plain[at - 1]?.line !== (plain[at]?.line ?? 0) - 1, -0.8],
    [plain, isCapitals, -0.8],
  ];
  for (const [lines, isHeading, weight] of styles) {
    const marks = lines.map(({ text }, at) => !!isHeading(text, at));
    const tops = lines.filter((_, at) => marks[at] && marks[at + 1] === false);
    const isLone = tops.length === 1 && tops[0] === lines[0] && weight > 1;
    const count = marks.filter(Boolean).length;
    if ((!isLone && !tops[1]) || count > tops.length * 2) continue;
    if (!(weight > 1) && tops.length >= lines.length / 2) continue;
    let group = "";
    const under = lines.flatMap(({ line, text }, at) => {
      if (!marks[at]) return { line, group, text: text.replace(BULLET, "") };
      group = HEADING.exec(text.trim())?.slice(1).join("") ?? text.replace(/^[\s#]+/, "");
      return [];
    });
    const standOut = lines.every(({ text }, at) => isCapitals(text) === marks[at]);
    const signs = 2 * share(tops, ({ text }) => isUsualCategory(text)) + Number(standOut);
    return { lines: plainLines(under), evidence: weight + signs || -0.2 };
  }
  return undefined;
}

/** What might separate the fields of these lines. */
export function likelyMarks(lines: FileLine[]): string[] {
  const signs = tally(lines.flatMap(({ text }) => [...new Set(text.trim().match(SIGNS))]));
  const others = [...signs].filter(([, times]) => times >= lines.length / 2);
  const marks = others.sort((a, b) => b[1] - a[1]).map(([mark]) => mark);
  return [":", ...DELIMITERS, ...marks.slice(0, OTHER_MARKS), " "].filter(
    (mark) => share(lines, ({ text }) => text.trim().includes(mark)) > 0.2,
  );
}

/** With a line break for a mark, `size` lines make a row. */
export function toTable(all: FileLine[], mark: string, size: number, section: Section): Table {
  const format = FORMATS.get(mark) ?? `CSV (${excerpt(separatorFor(mark))})`;
  if (mark !== ":" && mark !== "\n") {
    const close = (one: FileLine): FileLine => ({ ...one, text: one.text.replace(/\)\s*$/, "") });
    return { format, mark, rows: splitCells(mark === "(" ? all.map(close) : all, mark) };
  }
  const lines = section.isColumn || (section.isBase && section.count) ? all : unwrap(all);
  if (mark === "\n") return { format, mark, rows: inSets(lines, size) };
  const rows = lines.map(({ line, group, text }) => ({ line, group, cells: text.split(":") }));
  return { format, mark, rows };
}

/** Drops a label that the same line of every set begins with. */
function inSets(lines: FileLine[], size: number): FileRow[] {
  const labelled = range(size).map((at) => size > 1 && hasLabel(lines, at, size));
  const cell = ({ text }: FileLine, at: number): string =>
    labelled[at] ? text.replace(LABEL, "") : text;
  return lines.flatMap(({ line, group }, at) =>
    at % size === 0 ? { line, group, cells: lines.slice(at, at + size).map(cell) } : [],
  );
}

function hasLabel(lines: FileLine[], place: number, size: number): boolean {
  const labelAt = (at: number): string | undefined =>
    LABEL.exec(lines[at]?.text ?? "")
      ?.slice(1)
      .join("");
  const label = labelAt(place);
  const isOwn = range(size).every((at) => at === place || labelAt(at) !== label);
  return (
    !!label &&
    isOwn &&
    range(20).every((set) => {
      const at = place + set * size;
      return !lines[at] || labelAt(at) === label;
    }) &&
    lines.length > size
  );
}

/** How surely the lines are meant as this table. */
export function tableEvidence(lines: FileLine[], { mark = "", rows }: Table): number {
  if (mark !== "\n") {
    const split = share(rows, (row) => filled(row).length > 1);
    const marked = lines.filter(({ text }) => text.includes(mark));
    const strength = mean(marked, ({ text }) => separatorEvidence(mark, text));
    return strength < 0 ? strength : strength * split * (0.8 + 0.2 * evenness(rows));
  }
  const size = rows[0]?.cells.length ?? 1;
  if (size === 1) return 0;
  const places = range(size).map((at) => rows.flatMap(({ cells }) => cells[at]?.trim() ?? []));
  const follows = (at: number): boolean => lines[at - 1]?.line === (lines[at]?.line ?? 0) - 1;
  const isSpaced = lines.every((_, at) => follows(at) === (at % size !== 0));
  return -1.3 + 4 * contrast(places) + (isSpaced || hasLabel(lines, 0, size) ? 2 : 0);
}
