import { toBoardCase } from "../../engine/letters.ts";
import type { Puzzle, Wedge } from "../../engine/vocabulary.ts";
import { fileSizeProblem } from "../limits.ts";
import { Findings, Refusal } from "./findings.ts";
import type { Reading, ReadOptions, SourceFile } from "./types.ts";
import { quote } from "./wording.ts";

export type { Problem, Reading, ReadOptions, SourceFile } from "./types.ts";

export async function readPuzzles(
  file: SourceFile,
  options: ReadOptions = {},
): Promise<Reading<Puzzle>> {
  return readBase(file, options, "Write it as category:phrase.", (text) => {
    const [, category, phrase] = /^([^:]+):(.*[A-Z].*)$/.exec(toBoardCase(text)) ?? [];
    return category && phrase ? { category: category.trim(), phrase: phrase.trim() } : null;
  });
}

export async function readWheel(
  file: SourceFile,
  options: ReadOptions = {},
): Promise<Reading<Wedge>> {
  return readBase<Wedge>(file, options, "Use an amount, BANKRUPT or LOSE_TURN.", (text) => {
    const word = text.toUpperCase();
    if (word === "BANKRUPT" || word === "LOSE_TURN") return word;
    return /^[1-9]\d{0,6}$/.test(word) ? Number(word) : null;
  });
}

function readBase<T>(
  file: SourceFile,
  options: ReadOptions,
  fix: string,
  parse: (text: string) => T | null,
): Reading<T> {
  const tooLarge = fileSizeProblem(file.bytes.length);
  if (tooLarge) return new Refusal(tooLarge).toReading();
  const [count = "", ...lines] = new TextDecoder().decode(file.bytes).trim().split(/\r?\n/);
  if (lines.length === 0 || Number(count) !== lines.length) {
    const message = `The count is ${quote(count)} but ${lines.length} lines follow. Correct it.`;
    return new Refusal(message, 1).toReading();
  }
  const findings = new Findings();
  const entries: T[] = [];
  for (const [index, text] of lines.entries()) {
    const entry = parse(text.trim());
    if (entry === null) findings.badRow(index + 2, `${quote(text)} cannot be read. ${fix}`);
    else entries.push(entry);
  }
  const found = { entries, layout: "the base format", duplicates: 0 };
  return findings.conclude(found, options.skipBad ?? false);
}
