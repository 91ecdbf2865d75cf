import { COMMENT, filled } from "../lines.ts";
import type { ParsedOptions } from "../options.ts";
import { excerpt, quoteSome, remark, Unreadable, unreadable } from "../problems.ts";
import type { Drafts, FileLine, FileOptions } from "../types.ts";
import { describeColumns, draftsOf, placesIn } from "./columns.ts";
import { bodyOf, mayBeHeader } from "./header.ts";
import { type Layout, plainLines, rankLayouts } from "./search.ts";
import { optionsFor, type Section } from "./sections.ts";
import { type Table, toTable, underHeadings } from "./tables.ts";

/** Reads each section in its best layout. */
export function readSections(sections: Section[], options: FileOptions): Drafts {
  const all = sections.map((section) => readSection(section, optionsFor(section, options)));
  const [first, second] = all;
  if (!first) throw unreadable("read.empty");
  const names = quoteSome(sections.map(({ sheet = "" }) => sheet));
  return {
    layout: second && !options.columns ? remark("layout.sheets", { names }) : first.layout,
    drafts: second ? all.flatMap(({ drafts }) => drafts) : first.drafts,
    sure: all.every(({ sure }) => sure),
    leftOut: all.flatMap(({ leftOut }) => leftOut),
  };
}

function readSection(section: Section, options: ParsedOptions): Drafts {
  const { content, count } = section;
  const layouts = rankLayouts(section, options);
  const [best] = layouts;
  if (!best) throw unreadable("read.empty");
  const { headings, header, parts } = best;
  const table = Array.isArray(content) ? wholeTable(content, section, best, options) : content;
  const body = bodyOf(table, header);
  const drafts = draftsOf(body, parts, !options.columns);
  if (count && !count.isExact && count.value !== drafts.length) {
    const counts = { stated: count.value, count: drafts.length };
    throw new Unreadable(remark("read.wrongCount", counts), count.line);
  }
  if (
    options.columns &&
    !section.stated?.columns &&
    drafts[0] &&
    drafts.every(({ text }) => text.trim() === "")
  ) {
    throw unreadable("read.emptyColumn", { number: placesIn(parts)[1] + 1 });
  }

  const { swap, lineBreak } = options;
  for (const draft of drafts) {
    if (section.sheet) draft.sheet = excerpt(section.sheet);
    const category = draft.category ?? section.hint;
    if (swap && category !== undefined) [draft.category, draft.text] = [draft.text, category];
    else draft.category = category;
    // `replaceAll` would leave each text in pieces, which take far more memory.
    if (lineBreak) draft.text = draft.text.split(lineBreak).join(" ");
  }
  let layout = describeColumns(body, parts);
  if (swap) layout = remark("layout.swapped", { layout });
  if (lineBreak) layout = remark("layout.lineBreak", { layout, mark: excerpt(lineBreak) });
  if (count) layout = remark("layout.counted", { layout });
  // Comments may have been read as headings.
  const comments = section.leftOut.filter((text) => !headings || !COMMENT.test(text));
  const leftOut = [...comments, ...body.titles.map((row) => filled(row).join(" "))];
  return { layout, drafts, sure: !section.hasRival && isSure(layouts, options, !!count), leftOut };
}

function wholeTable(
  all: FileLine[],
  section: Section,
  best: Layout,
  options: ParsedOptions,
): Table {
  const [{ mark = "" }, size] = [best.body, best.parts.length];
  const key = JSON.stringify([mark, mark === "\n" ? size : size > 2, best.headings]);
  if (section.lastTable?.key === key) return section.lastTable.table;
  section.lastTable = undefined;
  const lines = (best.headings && underHeadings(all)?.lines) || plainLines(section, all, options);
  const isAbsent = mark !== "\n" && size > 1 && !lines.some(({ text }) => text.includes(mark));
  if (isAbsent && lines[0] && !section.stated) {
    throw unreadable("read.absentSeparator", {}, { separator: options.separator });
  }
  section.lastTable = { key, table: toTable(lines, mark, size, section.isVerbatim) };
  return section.lastTable.table;
}

/** Whether the file or the options say all that there is to know about the layout. */
function isSure([best, ...rest]: Layout[], options: ParsedOptions, isCounted: boolean): boolean {
  if (!best) return false;
  const { body, header, parts, isStated = false } = best;
  const isHeaderOpen = options.header === undefined && !body.isKeyed;
  // Rows above the header may be puzzles that a sort moved there.
  if (isHeaderOpen && body.titles.some((row) => filled(row)[1])) return false;
  const rivals = rest.filter(({ score }) => score >= 0);
  const isList = body.mark === "\n" && parts.length === 1;
  // One known word on line 1 may be a title or a category, if the lines under it have hints.
  if (!options.columns)
    return isStated && !(isList && rivals.some((one) => one.parts.includes("category")));
  const mayHideHeader = isHeaderOpen && !header && !isCounted && parts[1] && body.mark !== "\n";
  return rivals.length === 0 && !(mayHideHeader && mayBeHeader(body));
}
