import { filled, TIME_OR_LINK } from "../lines.ts";
import { range, sample, share } from "../lists.ts";
import { markOf, parseColumns, separatorFor } from "../options.ts";
import { excerpt, quoteSome, remark, Unreadable, unreadable } from "../problems.ts";
import type { Draft, Drafts, FileLine, FileOptions } from "../types.ts";
import {
  bodyOf,
  type ColumnChoice,
  columnChoices,
  describeColumns,
  draftsOf,
  knownHeader,
  placesIn,
} from "./columns.ts";
import { puzzleEvidence, TIGHT_COLON } from "./score.ts";
import type { Section, Table } from "./sections.ts";
import { likelyMarks, plainLines, tableEvidence, toTable, underHeadings } from "./tables.ts";

// Tries every layout that the options leave open on a sample of the file, and ranks them by score.

/** One way to read a section. */
interface Layout {
  /** Undefined where the format has cells of its own. */
  mark: string | undefined;
  headings: boolean;
  header: boolean;
  parts: string[];
  score: number;
  /** Whether the file or the options state it. */
  isStated: boolean;
  /** Further options, which change each puzzle and not the table. */
  extra?: Pick<FileOptions, "swap" | "lineBreak">;
}

/** A table made from a sample of a section, with the evidence for it. */
interface Trial {
  table: Table;
  headings: boolean;
  evidence: number;
  /** Every line has a colon that is not plainly inside a cell. */
  isBase?: boolean;
}

const BASE = ["category", "phrase"];
const MOST_LINES_IN_A_SET = 6;
const SAMPLE_CHARACTERS = 60_000;
const DRAFTS_SCORED = 1_000;
/** A reading that scores less is not worth offering. */
const LEAST_SCORE = -2.9;
const LINE_BREAKS = ["/", "\\n", "|", "_", "\\"];
const COLON_IN_A_CELL = /^[^:]*[^\s:]\s*[\t|;]\s*[^\s:]|^".*" ?[,;] ?|^[^:]*, ?"/;
const CODE =
  /^\s*(?:(?:export\s+)?(?:const|let|var)\s+\w+.*=|export\s+default\s+[[{]|[\w$.[\] ]+=\s*(?:[[{(]$|[[{(]\s*["'[{(])|(?:insert\s+into|create\s+table)\s.*\(|<\?php)/i;

/** Reads each section in its best layout. */
export function readSections(sections: Section[], options: FileOptions): Drafts {
  const all = sections.map((section) => readSection(section, options));
  const [first] = all;
  if (!first) throw unreadable("read.empty");
  if (all.length === 1) return first;
  const names = quoteSome(sections.map(({ sheet = "" }) => sheet));
  const sheets = remark("layout.sheets", { names });
  return {
    layout: options.columns ? first.layout : sheets,
    drafts: all.flatMap(({ drafts }) => drafts),
    sure: all.every(({ sure }) => sure),
    leftOut: all.flatMap(({ leftOut }) => leftOut),
  };
}

/** The options that give the other plausible layouts, best first. */
export function otherLayouts([section]: Section[], given: FileOptions): FileOptions[] {
  const layouts = section ? rankLayouts(section, given) : [];
  // Each layout counts against later ones of its kind, so that the offers differ.
  const seen = new Map<string, number>();
  const varied = layouts.flatMap((layout) => {
    const kind = [layout.mark, layout.headings, layout.parts.length > 1, !layout.extra].join();
    const earlier = seen.get(kind) ?? 0;
    seen.set(kind, earlier + 1);
    const score = Math.min(layout.score, 3) - 0.4 * earlier;
    return layout.score < LEAST_SCORE ? [] : { ...layout, score };
  });
  return varied
    .slice(1)
    .sort((a, b) => b.score - a.score)
    .map(({ mark, headings, header, parts, extra }) => ({
      ...(mark && { separator: separatorFor(mark) }),
      columns: parts.join(),
      ...(!("keys" in (section?.content ?? {})) && { header }),
      ...(headings && { headings }),
      ...extra,
    }));
}

function readSection(section: Section, options: FileOptions): Drafts {
  const { content, count } = section;
  const isBase = section.isBase && !options.separator && !options.columns && !options.header;
  const base = { mark: ":", headings: false, header: false, parts: BASE, isStated: true };
  const best: Omit<Layout, "score"> | undefined = isBase ? base : rankLayouts(section, options)[0];
  if (!best && count?.stated) throw wrongCount(count, 0);
  if (!best) throw unreadable("read.empty");
  const { mark = "", headings, header, parts } = best;
  const table = Array.isArray(content)
    ? toTable(linesOf(content, headings, !isBase && !parts[2]), mark, parts.length, section)
    : content;
  const body = bodyOf(table, header);
  const drafts = markCategories(draftsOf(body, parts), mark === "\n" && !options.columns);
  if (count && !count.isExact && count.stated !== drafts.length)
    throw wrongCount(count, drafts.length);
  if (options.columns && drafts[0] && drafts.every(({ text }) => text.trim() === "")) {
    throw unreadable("read.emptyColumn", { number: placesIn(parts)[1] + 1 });
  }

  const { swap, lineBreak } = { ...best.extra, ...options };
  for (const draft of drafts) {
    if (section.sheet) draft.sheet = excerpt(section.sheet);
    draft.category ??= section.hint;
    if (swap && draft.category !== undefined)
      [draft.category, draft.text] = [draft.text, draft.category];
    if (lineBreak) draft.text = draft.text.replaceAll(lineBreak, " ");
  }
  let layout = describeColumns(body, parts);
  if (count) layout = remark("layout.counted", { layout });
  if (swap) layout = remark("layout.swapped", { layout });
  if (lineBreak) layout = remark("layout.lineBreak", { layout, mark: excerpt(lineBreak) });
  const comments =
    headings && section.leftOut.some((text) => text.includes(drafts[0]?.category ?? "\n"));
  return {
    layout,
    drafts,
    sure: best.isStated,
    leftOut: [...(comments ? [] : section.leftOut), ...body.titles],
  };
}

function wrongCount({ line, stated }: NonNullable<Section["count"]>, count: number): Unreadable {
  return new Unreadable(remark("read.wrongCount", { stated, count }), line);
}

function linesOf(lines: FileLine[], headings: boolean, hasBullets: boolean): FileLine[] {
  return (headings && underHeadings(lines)?.lines) || plainLines(lines, hasBullets);
}

/** Where each line is one text, a line with a separator in it is a mistake. */
function markCategories(drafts: Draft[], isEachLineOneText: boolean): Draft[] {
  for (const draft of isEachLineOneText ? drafts : []) {
    if (!/[\t|]/.test(draft.text) && !TIGHT_COLON.test(draft.text)) continue;
    draft.fault ??= remark(
      "read.loneCategory",
      { text: excerpt(draft.text) },
      { columns: "phrase" },
    );
  }
  return drafts;
}

function rankLayouts(section: Section, options: FileOptions): Layout[] {
  const layouts = trialsOf(section, options).flatMap((trial) => layoutsOf(trial, section, options));
  layouts.sort((a, b) => b.score - a.score);
  const [best] = layouts;
  // One known word on line 1 may be a title, if the lines under it have a layout of their own.
  const isRival = ({ mark, parts, score }: Layout): boolean =>
    score > 0 && (mark !== best?.mark || parts.length > 1);
  if (best?.mark === "\n" && !options.columns && layouts.some(isRival)) best.isStated = false;
  return layouts;
}

function trialsOf(section: Section, options: FileOptions): Trial[] {
  const { content } = section;
  if (!Array.isArray(content)) {
    return [{ table: { ...content, rows: sample(content.rows) }, headings: false, evidence: 0 }];
  }
  const parts = parseColumns(options.columns);
  const given = markOf(options.separator);
  const plain = plainLines(content, !parts?.[2]);
  const holds = (mark: string | undefined): mark is string =>
    !!mark && (mark === "\n" || plain.some(({ text }) => text.includes(mark)));
  if (given && plain[0] && !holds(given) && parts?.length !== 1) {
    throw unreadable("read.absentSeparator", {}, { separator: separatorFor(given) });
  }
  const isOpen = !given && !parts;
  const isBase = plain.every(({ text }) => text.includes(":"));
  const code =
    isOpen && !isBase && plain.slice(0, 5).find(({ text }) => CODE.test(text.slice(0, 200)));
  if (code) throw new Unreadable(remark("read.code", {}, { columns: "phrase" }), code.line);

  const headed = (options.headings ?? isOpen) ? underHeadings(content) : undefined;
  const starts = options.headings && headed ? [] : [{ lines: plain, evidence: 0 }];
  return [...starts, ...(headed ? [headed] : [])].flatMap((start) => {
    const [lines, headings] = [shortSample(start.lines), start === headed];
    const stated = given ?? (holds(section.mark) ? section.mark : undefined);
    // Told that every field is a phrase, a colon is taken for punctuation.
    const marks = stated
      ? [stated]
      : ["\n", ...likelyMarks(lines)].filter((mark) => mark !== ":" || parts?.length !== 1);
    const fits = (size: number): boolean => size === 1 || (!headings && lines.length >= size * 2);
    const sizes =
      parts || given
        ? [(parts ?? BASE).length]
        : range(MOST_LINES_IN_A_SET)
            .map((at) => at + 1)
            .filter(fits);
    return marks.flatMap((mark) =>
      (mark === "\n" ? sizes : [0]).map((size) => {
        const table = toTable(lines, mark, size, section);
        const isInCell = ({ text }: FileLine): boolean =>
          COLON_IN_A_CELL.test(text) || TIME_OR_LINK.test(text);
        const evidence = start.evidence + tableEvidence(lines, table);
        return {
          table,
          headings,
          evidence,
          isBase: mark === ":" && isBase && !headings && !lines.every(isInCell),
        };
      }),
    );
  });
}

function shortSample(lines: FileLine[]): FileLine[] {
  let characters = 0;
  return sample(lines).filter(({ text }) => {
    characters += text.length;
    return characters <= SAMPLE_CHARACTERS;
  });
}

function layoutsOf(trial: Trial, section: Section, options: FileOptions): Layout[] {
  const { table, headings } = trial;
  const { mark, keys, rows } = table;
  const isCounted = !!section.count?.isExact;
  const given = parseColumns(
    options.columns ?? (mark === "\n" && options.separator ? BASE.join() : undefined),
  );
  const isEveryField = given?.length === 1 && rows.some((row) => filled(row)[1]);
  const isKnown = knownHeader(table) >= 0 && !(isCounted && (mark === ":" || mark === "\n"));
  const isSets = mark === "\n" && (rows[0]?.cells.length ?? 0) > 1;
  const isHeaderless = !!keys || headings || isEveryField || (isSets && !isKnown);
  const headers =
    options.header === undefined ? [false, true].slice(0, isHeaderless ? 1 : 2) : [options.header];

  return headers.flatMap((header) => {
    const body = bodyOf(table, header);
    const headerEvidence = header ? (isKnown ? 2 : -0.5) : 0;
    const areNamesKnown = !!keys || (header && (isKnown || !!options.header));
    const choices: ColumnChoice[] = given
      ? [{ parts: given, evidence: 0 }]
      : columnChoices(body, areNamesKnown);
    return choices.flatMap(({ parts, evidence, isStated = false }): Layout[] => {
      const all = draftsOf(body, parts).slice(0, DRAFTS_SCORED);
      const drafts = markCategories(all, mark === "\n" && !options.columns);
      if (!drafts[0] && !(header && isKnown)) return [];
      const hasHintColumn = placesIn(parts)[0] >= 0 && !parts.includes("phrases");
      const hints = hasHintColumn ? drafts.map(({ category = "" }) => category.trim()) : [];
      const isBase = !!trial.isBase && !header && !isKnown && parts.join() === BASE.join();
      // A category's name over its column is no oddity, as an unknown header is.
      const isCategoryRow = header && !isKnown && !parts[1] && !!body.names[1];
      const score =
        trial.evidence +
        (isCategoryRow ? 0 : headerEvidence) +
        evidence +
        puzzleEvidence(drafts, hints) +
        (isBase ? 12 : 0);
      // Line 1 is no header if it is counted, or if its category comes again.
      const isHeaderSettled =
        options.header !== undefined ||
        !!keys ||
        (header ? isKnown : isCounted || mark === "\n" || hints.includes(hints[0] ?? "", 1));
      const isToldAll =
        !!given &&
        (!mark || !!options.separator || (mark === "\n" && !given[1])) &&
        isHeaderSettled;
      const layout = {
        mark,
        headings,
        header,
        parts,
        score,
        isStated: isToldAll || (isBase && isCounted) || (isStated && !isSets),
      };
      const extras = LINE_BREAKS.filter(
        (one) => !options.lineBreak && share(drafts, ({ text }) => text.includes(one)) > 0.1,
      ).map((lineBreak): Layout["extra"] => ({ lineBreak }));
      const canSwap =
        !options.swap && !given && !hasHintColumn && drafts[0]?.category !== undefined && !!keys;
      if (canSwap) extras.push({ swap: true });
      return [layout, ...extras.map((extra) => ({ ...layout, extra, score: score - 0.1 }))];
    });
  });
}
