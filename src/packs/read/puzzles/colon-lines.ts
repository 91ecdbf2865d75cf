import type { Findings } from "../findings.ts";
import { type Line, standsApart } from "../source/lines.ts";
import { quote } from "../wording.ts";
import { type Count, checkCount } from "./count.ts";
import { badDraft, type Draft, type Drafts } from "./drafts.ts";
import { namesBothColumns } from "./header.ts";
import { namesPhrase } from "./names.ts";

/** The base format: each line splits at its first colon. */
export function readColonLines(
  lines: Line[],
  count: Count | undefined,
  findings: Findings,
): Drafts {
  const opening = lines[0]?.text ?? "";
  const names = opening.split(":");
  const mayBeExtra = count?.value !== lines.length && lines.length > 1;
  const isHeader = mayBeExtra && names.length === 2 && namesBothColumns(names);
  const isTitle = mayBeExtra && !count && names.length === 1 && standsApart(lines);
  if (isHeader || isTitle)
    findings.note(`Skipped the ${isHeader ? "header" : "title"} ${quote(opening)}.`);
  const body = isHeader || isTitle ? lines.slice(1) : lines;
  checkCount(count, body.length);
  noteOtherReadings(body, findings);
  const phraseFirst = isHeader && namesPhrase(names[0] ?? "");
  return {
    layout: `${phraseFirst ? "phrase:category" : "category:phrase"} lines${count ? " with a count" : ""}`,
    drafts: body.map((line) => splitAtColon(line, phraseFirst)),
  };
}

export function splitAtColon({ line, text }: Line, phraseFirst = false): Draft {
  const colon = phraseFirst ? text.lastIndexOf(":") : text.indexOf(":");
  if (colon < 0) {
    return badDraft(
      line,
      `${quote(text)} has no colon, so its category or phrase is missing. Write category:phrase.`,
    );
  }
  const [before, after] = [text.slice(0, colon), text.slice(colon + 1)];
  return phraseFirst
    ? { line, category: after, phrase: before }
    : { line, category: before, phrase: after };
}

function noteOtherReadings(lines: Line[], findings: Findings): void {
  const all = (pattern: RegExp): boolean =>
    lines.length > 1 && lines.every(({ text }) => pattern.test(text));
  if (all(/^[^:]*:[^:]*:/)) {
    findings.note("Every line has a second colon, which was kept as part of the phrase.");
  } else if (all(/^[^:,]*,[^:]*:/)) {
    findings.note(
      'Lines were split at the colon. To split at commas, add the header "Category,Phrase".',
    );
  } else if (all(/^[^:]*:[^,]*,[^,]*,/)) {
    findings.note("Each line is one phrase, commas included. For several, write a line for each.");
  }
}
