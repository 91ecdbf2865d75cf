import { parse } from "node:path";
import type { Puzzle, WedgeCode } from "../../engine/vocabulary.ts";
import { LIMITS } from "../limits.ts";
import { openSource } from "./decode/open.ts";
import { attempt, Unreadable, unreadable } from "./findings.ts";
import { readJson } from "./puzzles/json.ts";
import { readSheets } from "./puzzles/sheets.ts";
import { readText } from "./puzzles/text.ts";
import { type Task, taskOf } from "./task.ts";
import type { Drafts, Reading, ReadOptions, SourceFile } from "./types.ts";
import { collectPuzzles } from "./validate.ts";
import { readWedges } from "./wheel/lines.ts";
import { collectWedges, WHEEL_CHARACTERS } from "./wheel/wedge.ts";

export type {
  ExportInfo,
  FileOptions,
  OtherReading,
  Reading,
  ReadOptions,
  SourceFile,
} from "./types.ts";

/** A full pack, with room for headers and repeats. */
const FIRST_ROWS = LIMITS.puzzles * 1.1;

/** Decodes, splits into rows, chooses columns, validates. A bad file is a result, not an error. */
export async function readPuzzles(
  file: SourceFile,
  options: ReadOptions = {},
): Promise<Reading<Puzzle>> {
  const reading = await asPuzzles(file, options).catch(refusal);
  const isPenalty = ({ phrase }: Puzzle): boolean => /BANKRUPT|LOSE_TURN/.test(phrase);
  const isDoubtful = !isSound(reading) || (reading.ok && reading.entries.every(isPenalty));
  if (!isDoubtful || options.columns || file.bytes.length > WHEEL_CHARACTERS) return reading;
  const wheel = await asWheel(file, options).catch(refusal);
  const isWheel = isSound(wheel) || wheel.problems[0]?.message.code === "wheel.countOrWedge";
  return isWheel ? refusal(unreadable("read.wheel", {}, { wheel: true })) : reading;
}

/** Reads a wheel file of any supported layout. A bad file is a result, not an error. */
export async function readWheel(
  file: SourceFile,
  options: ReadOptions = {},
): Promise<Reading<WedgeCode>> {
  const reading = await asWheel(file, options).catch(refusal);
  if (isSound(reading)) return reading;
  const pack = await asPuzzles(file, { ...options, skipBad: true }).catch(refusal);
  // One unknown word is likelier to be a misspelt wedge, and so are words that keep coming.
  const isPack = pack.ok && pack.entries.length > 1 && isSound(pack, pack.duplicates);
  return isPack ? refusal(unreadable("wheel.puzzles", {}, { wheel: true })) : reading;
}

/** Whether good rows are over twice the others. If not, the other reader may do better. */
function isSound(reading: Reading<unknown>, repeats = 0): boolean {
  const good = reading.ok ? reading.entries.length : (reading.goodRows ?? 0);
  return good > 2 * (reading.problemCount + repeats);
}

async function asPuzzles(file: SourceFile, options: ReadOptions): Promise<Reading<Puzzle>> {
  const task = taskOf({ ...options, packName: options.packName ?? parse(file.name).name });
  const drafts = await openDrafts(file, task, FIRST_ROWS);
  return task.findings.conclude(collectPuzzles(drafts, task), task.skipBad);
}

/** A function of its own, so that the parsed file can be freed before the puzzles are built. */
async function openDrafts(file: SourceFile, task: Task, mostRows?: number): Promise<Drafts> {
  const source = await openSource(file, task, mostRows);
  if (source.kind === "text") return readText(source.lines, task);
  if (source.kind === "json") return readJson(source.root, task);
  if (!source.isCut) return readSheets(source.sheets, task);
  // If the first rows already overfill a pack, the rest need not be parsed.
  const first = attempt(() => readSheets(source.sheets.splice(0), taskOf(task)));
  if (first) collectPuzzles({ ...first, drafts: first.drafts.splice(0) }, taskOf(task));
  return openDrafts(file, task);
}

async function asWheel(file: SourceFile, options: ReadOptions): Promise<Reading<WedgeCode>> {
  const task = taskOf({ ...options, columns: "" });
  const { layout, drafts } = readWedges(await openSource(file, task), task.findings);
  const entries = collectWedges(drafts, task.findings);
  return task.findings.conclude({ entries, duplicates: 0, language: "en", layout }, task.skipBad);
}

function refusal(error: unknown): Reading<never> {
  if (!(error instanceof Unreadable)) throw error;
  return { ok: false, others: [], unknownWedges: [], problems: [error.problem], problemCount: 1 };
}
