import { LIMITS } from "../limits.ts";
import { Findings, Refusal } from "./findings.ts";
import { sample, share } from "./lists.ts";
import type { Draft } from "./puzzles/drafts.ts";
import { findDrafts } from "./puzzles/read.ts";
import type { Source } from "./source/open.ts";
import { findSlots } from "./wheel/read.ts";
import { parseWedge, resemblesWedge } from "./wheel/wedge.ts";
import { quote } from "./wording.ts";

export function refuseWheelAsPuzzles(source: Source): void {
  if (!resemblesWheel(source)) return;
  // Puzzles with a column of points make a good wheel too.
  const drafts = attempt(() => findDrafts(source, new Findings()).drafts) ?? [];
  const isPuzzle = (draft: Draft): boolean =>
    hasWords(draft) && (isWords(draft.category ?? "") || !/\d/.test(draft.phrase.slice(0, 3)));
  if (share(drafts, isPuzzle) > 0.5) return;
  throw new Refusal(
    "This file looks like a wheel, not puzzles. Give it as the wheel instead (--wheel).",
  );
}

export function refusePuzzlesAsWheel(source: Source): void {
  if (resemblesWheel(source)) return;
  const drafts = sample(attempt(() => findDrafts(source, new Findings()).drafts) ?? []);
  const puzzles = drafts.filter(hasWords);
  const [first] = puzzles;
  if (!first || puzzles.length < drafts.length * 0.8) return;
  // One or two unknown words are likelier to be misspelt wedges.
  if (puzzles.length < 3 && first.category === undefined) return;
  // Amounts with a label beside each are a wheel, though not one that can be read.
  if (drafts.some(({ category = "" }) => typeof parseWedge(category) === "string")) return;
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
  return isWords(phrase);
}

function isWords(text: string): boolean {
  return /\p{L}/u.test(text) && !resemblesWedge(text);
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
