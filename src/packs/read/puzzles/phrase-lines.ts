import type { Findings } from "../findings.ts";
import { type Line, standsApart } from "../source/lines.ts";
import { quote } from "../wording.ts";
import { type Count, checkCount } from "./count.ts";
import { ADD_HEADER, badDraft, type Draft, type Drafts, unreadLayout } from "./drafts.ts";
import { TIGHT_COLON } from "./separator.ts";
import { refuseHiddenCategories } from "./unread-layouts.ts";

/** One phrase a line. A header says that this is so, and settles every doubt. */
export function readList(
  all: Line[],
  count: Count | undefined,
  isHeaded: boolean,
  findings: Findings,
): Drafts {
  const [first] = all;
  if (first && /^category$/i.test(first.text)) {
    throw unreadLayout("a column of categories with no phrases", ADD_HEADER, first.line);
  }
  const lines = all.slice(isHeaded ? 1 : 0);
  checkCount(count, lines.length);
  if (isHeaded) findings.note(`Line ${first?.line} was taken for a header, not a phrase.`);
  else refuseHiddenCategories(lines);
  if (!isHeaded && standsApart(lines)) {
    findings.note(`Line ${first?.line} was read as a phrase. If it is a title, start it with #.`);
  }
  const marked = lines.find(({ text }) => /[:,]/.test(text));
  if (marked) {
    findings.note(
      `Commas and colons, as on line ${marked.line}, were kept as part of the phrases.`,
    );
  }
  return { layout: "one phrase a line", drafts: lines.map((line) => toDraft(line, isHeaded)) };
}

function toDraft({ line, text }: Line, isHeaded: boolean): Draft {
  if (!isHeaded && (/[\t|]/.test(text) || TIGHT_COLON.test(text))) {
    const cause = `${quote(text)} has a category (before a colon, tab or |), unlike most lines.`;
    return badDraft(line, `${cause} Give every line one, or none.`);
  }
  return { line, category: undefined, phrase: text };
}
