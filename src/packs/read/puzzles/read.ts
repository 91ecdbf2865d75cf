import { filled } from "../lines.ts";
import { markOf, parseColumns } from "../options.ts";
import { excerpt, quoteSome, remark, Unreadable, unreadable } from "../problems.ts";
import type { Drafts, FileLine, FileOptions } from "../types.ts";
import { describeColumns, placesIn } from "./columns.ts";
import { bodyOf, mayBeHeader } from "./header.ts";
import { draftsIn, type Layout, plainLines, rankLayouts } from "./search.ts";
import type { Section } from "./sections.ts";
import { toTable, underHeadings } from "./tables.ts";

/** Reads each section in its best layout. */
export function readSections(sections: Section[], options: FileOptions): Drafts {
  const all = sections.map((section) => readSection(section, options));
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

function readSection(section: Section, options: FileOptions): Drafts {
  const { content, count, isVerbatim } = section;
  const separator = markOf(options.separator);
  const isAbsent = ({ text }: FileLine): boolean => !!separator && !text.includes(separator);
  const needsSeparator = separator !== "\n" && parseColumns(options.columns)?.length !== 1;
  if (needsSeparator && Array.isArray(content) && content[0] && content.every(isAbsent)) {
    throw unreadable("read.absentSeparator", {}, { separator: options.separator });
  }
  const layouts = rankLayouts(section, options);
  const [best] = layouts;
  if (!best) throw unreadable("read.empty");
  const { headings, header, parts } = best;
  const { mark = "" } = best.body;
  const linesOf = (lines: FileLine[]): FileLine[] =>
    (headings && underHeadings(lines)?.lines) || plainLines(section, lines, options);
  const table = Array.isArray(content)
    ? toTable(linesOf(content), mark, parts.length, isVerbatim)
    : content;
  const body = bodyOf(table, header);
  const drafts = draftsIn(body, parts, options);
  if (count && !count.isExact && count.stated !== drafts.length) {
    const { line, stated } = count;
    throw new Unreadable(remark("read.wrongCount", { stated, count: drafts.length }), line);
  }
  if (options.columns && drafts[0] && drafts.every(({ text }) => text.trim() === "")) {
    throw unreadable("read.emptyColumn", { number: placesIn(parts)[1] + 1 });
  }

  const { swap, lineBreak } = options;
  for (const draft of drafts) {
    if (section.sheet) draft.sheet = excerpt(section.sheet);
    const category = draft.category ?? section.hint;
    if (swap && category !== undefined) [draft.category, draft.text] = [draft.text, category];
    else draft.category = category;
    if (lineBreak) draft.text = draft.text.replaceAll(lineBreak, " ");
  }
  let layout = describeColumns(body, parts);
  if (swap) layout = remark("layout.swapped", { layout });
  if (lineBreak) layout = remark("layout.lineBreak", { layout, mark: excerpt(lineBreak) });
  if (count) layout = remark("layout.counted", { layout });
  const titles = body.titles.map((row) => filled(row).join(" "));
  const leftOut = [
    ...section.leftOut.filter((text) => !headings || !text.includes("#")),
    ...titles,
  ];
  return { layout, drafts, sure: isSure(best, layouts, section, options), leftOut };
}

/** Whether the file or the options say all that there is to know about the layout. */
function isSure(best: Layout, all: Layout[], section: Section, options: FileOptions): boolean {
  const { body, header, parts, isStated = false } = best;
  // Rows above the header may be puzzles that a sort moved there.
  const hidesRows = options.header === undefined && body.titles.some((row) => filled(row)[1]);
  if (hidesRows || section.hasRival) return false;
  if (!options.columns) {
    // One known word on line 1 may be a title or a category, if the lines under it have hints.
    const hasHints = (other: Layout): boolean => other.score > 0 && placesIn(other.parts)[0] >= 0;
    return isStated && !(body.mark === "\n" && !parts[1] && all.some(hasHints));
  }
  const isSplitSettled =
    !!options.separator || all.every((other) => other === best || other.score < 0);
  const isOpen = options.header === undefined && !header && !section.count && !body.isKeyed;
  return isSplitSettled && !(isOpen && parts[1] && body.mark !== "\n" && mayBeHeader(body));
}
