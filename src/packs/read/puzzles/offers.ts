import { standsApart } from "../lines.ts";
import { repetition, share } from "../lists.ts";
import { separatorFor } from "../options.ts";
import type { Draft, FileOptions } from "../types.ts";
import { mayBeHeader } from "./header.ts";
import { type Layout, rankLayouts } from "./search.ts";
import { optionsFor, type Section } from "./sections.ts";

type Offer = Layout & Pick<FileOptions, "swap" | "lineBreak">;

/** A layout that scores less is not worth offering. */
const LEAST_SCORE = -3.2;
/** Evidence beyond this decides which layout is first, but should not crowd out the rest. */
const MOST_EVIDENCE = 2;
/** What a layout loses for each earlier one of its kind, so that the offers differ. */
const SAMENESS = 0.4;
const MOST_REPEATS = 0.4;
const LINE_BREAKS = ["/", "\\n", "|", "_", "+", "\\"];
const SWAPPED: Record<string, string> = {
  category: "phrase",
  phrase: "category",
  "phrase+": "category+",
};

/** The options that give the other plausible layouts, best first. */
export function otherLayouts(
  section: Section,
  own: FileOptions,
  hasFailed: boolean,
): FileOptions[] {
  const given = optionsFor(section, own);
  const ranked = rankLayouts(section, given);
  // A layout whose phrases mostly repeat has taken categories for phrases.
  const repeats = (one?: Layout): number => repetition(one?.drafts.map(({ text }) => text) ?? []);
  const limit = repeats(ranked[0]) + MOST_REPEATS;
  const layouts = ranked
    .filter((one) => repeats(one) < limit)
    .flatMap((one) => variations(one, given, hasFailed));
  const tops = new Map<string, number>();
  const counts = new Map<string, number>();
  const offers = new Map<string, { options: FileOptions; score: number }>();
  for (const layout of layouts.sort((a, b) => b.score - a.score)) {
    const options = toOptions(layout);
    const key = JSON.stringify(options);
    if (offers.has(key)) continue;
    const { body, headings, parts } = layout;
    const table = [body.mark, headings, body.mark === "\n" && parts.length].join();
    const shape = parts.length === 1 ? layout.header : /phrases|\+/.exec(parts.join())?.[0];
    const kind = [table, shape].join();
    const [top, count] = [tops.get(table) ?? layout.score, counts.get(kind) ?? 0];
    tops.set(table, top);
    counts.set(kind, count + 1);
    const behind = Math.min(top - layout.score, MOST_EVIDENCE + 1);
    offers.set(key, { options, score: Math.min(top, MOST_EVIDENCE) - behind - SAMENESS * count });
  }
  // The best layout was read already, though with its options given it may have no bad row.
  if (ranked[0] && !hasFailed) offers.delete(JSON.stringify(toOptions(ranked[0])));
  return [...offers.values()]
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score)
    .map(({ options }) => options);
}

function toOptions({ body, headings, header, parts, swap, lineBreak }: Offer): FileOptions {
  return {
    ...(body.mark && { separator: separatorFor(body.mark) }),
    columns: parts.join(),
    ...(!body.isKeyed && { header }),
    ...(headings && { headings }),
    ...(swap && { swap }),
    ...(lineBreak && { lineBreak }),
  };
}

/** A layout and the small changes to it that are worth offering, though they never come first. */
function variations(layout: Layout, given: FileOptions, hasFailed: boolean): Offer[] {
  const { body, drafts, header, parts, headings } = layout;
  const all: Offer[] = [layout];
  const vary = (cost: number, change: (one: Offer) => Partial<Offer>): void => {
    all.push(...all.map((one) => ({ ...one, ...change(one), score: one.score - cost })));
  };
  const isMarked = (mark: string): boolean =>
    share(drafts, ({ text }) => text.includes(mark)) > 0.1;
  // A phrase may have a column for each row of the board.
  const joined = parts.includes("phrase+") && body.mark && body.mark !== " " ? [body.mark] : [];
  const lineBreak = given.lineBreak ? undefined : [...LINE_BREAKS, ...joined].find(isMarked);
  // Read as a space, the mark no longer spoils the phrases that hold it.
  const isSpoilt = ({ fault }: Draft): boolean => fault?.code === "read.loneCategory";
  if (lineBreak) vary(joined[0] ? -1 : 0.05 - 4 * share(drafts, isSpoilt), () => ({ lineBreak }));
  const canBeHeaded = !body.isKeyed && !headings && (parts.length > 1 || body.mark === "\n");
  if (given.header === undefined && canBeHeaded) {
    vary(!header && (mayBeHeader(body) || standsApart(body.rows)) ? 0.2 : 2.5, () => ({
      header: !header,
    }));
  }
  if (given.columns) return all;

  const repeats = repetition(drafts.map(({ category = "" }) => category));
  if (repeats < MOST_REPEATS && !parts.includes("phrases") && !joined[0]) {
    const swapped = { parts: parts.map((part) => SWAPPED[part] ?? part) };
    // In JSON the category may be a key, and have no column.
    if (parts.includes("category")) vary(0.1 + 4 * repeats, () => swapped);
    else if (body.isKeyed && drafts[0]?.category) vary(0.1, () => ({ swap: true }));
  }
  const endsInText =
    parts.length === body.width && /^(?:phrase|category)$/.test(parts.at(-1) ?? "");
  const hasFaults = hasFailed || drafts.some(({ fault }) => fault);
  if (hasFaults && endsInText && body.mark && !":\n".includes(body.mark)) {
    vary(0.01, (one) => ({ parts: `${one.parts.join()}+`.split(",") }));
  }
  return all;
}
