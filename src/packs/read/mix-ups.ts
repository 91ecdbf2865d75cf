import { LIMITS } from "../limits.ts";
import { Findings, Refusal } from "./findings.ts";
import { sample, share } from "./lists.ts";
import type { Draft } from "./puzzles/drafts.ts";
import { findDrafts } from "./puzzles/read.ts";
import type { Source } from "./source/open.ts";
import { findSlots } from "./wheel/read.ts";
import { resemblesWedge } from "./wheel/wedge.ts";
import { quote } from "./wording.ts";

export function refuseWheelAsPuzzles(source: Source): void {
  if (!resemblesWheel(source)) return;
  // Puzzles with a column of points make a good wheel too.
  const drafts = attempt(() => findDrafts(source, new Findings()).drafts) ?? [];
  if (share(drafts, (draft) => hasWords(draft) && !/\d/.test(draft.phrase.slice(0, 3))) > 0.5)
    return;
  throw new Refusal(
    "This file looks like a wheel, not puzzles. Give it as the wheel instead (--wheel).",
  );
}

export function refusePuzzlesAsWheel(source: Source): void {
  const drafts = sample(attempt(() => findDrafts(source, new Findings()).drafts) ?? []);
  const puzzles = drafts.filter(hasWords);
  const [first] = puzzles;
  if (!first || puzzles.length < drafts.length * 0.8) return;
  // A lone unknown word is likelier to be a misspelt wedge, and labels may sit beside amounts.
  if (puzzles.length < 3 && first.category === undefined) return;
  if (
    resemblesWheel(source) &&
    (first.category === undefined || !hasWords({ ...first, phrase: first.category }))
  )
    return;
  throw new Refusal(
    `This file looks like puzzles, not a wheel: ${quote(first.phrase)} is no wedge. Give it as the puzzles instead (without --wheel).`,
    first.line,
  );
}

function resemblesWheel(source: Source): boolean {
  const slots = attempt(() => findSlots(source, new Findings()).slots);
  // A wheel with a doubtful first line, or too many wedges, is still a wheel.
  const lines = source.kind === "text" ? source.lines.slice(0, LIMITS.wedges) : [];
  const texts = (slots ?? lines).map(({ text }) => text);
  return share(texts, resemblesWedge) > (slots ? 0.6 : 0.7);
}

function hasWords({ phrase }: Draft): boolean {
  return /\p{L}/u.test(phrase) && !resemblesWedge(phrase);
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
