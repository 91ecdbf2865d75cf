import { parse } from "node:path";
import type { Puzzle, WedgeCode } from "../../engine/vocabulary.ts";
import { MEGABYTE } from "../limits.ts";
import { openSource, type Source, usualEncodings } from "./decode/open.ts";
import { spread } from "./lists.ts";
import { excerpt, failed, quoteSome, refusal, remark, Unreadable, unreadable } from "./problems.ts";
import { otherLayouts } from "./puzzles/offers.ts";
import { readSections } from "./puzzles/read.ts";
import { type Section, sectionsOf } from "./puzzles/sections.ts";
import type {
  Drafts,
  FileOptions,
  OtherReading,
  Problem,
  Reading,
  ReadOptions,
  SourceFile,
} from "./types.ts";
import { checkPuzzles, chooseLanguage, defaultHint } from "./validate.ts";
import { readWedges } from "./wheel/lines.ts";
import { checkWedges, isPenalty, resemblesWedge, WHEEL_CHARACTERS } from "./wheel/wedge.ts";

export type { FileOptions, Reading, ReadOptions, SourceFile } from "./types.ts";

type FileFacts = Pick<Source, "codePage" | "exported">;
type OpenPack = FileFacts & { sections: Section[] };

const MOST_OTHERS = 6;
/** Counting another reading takes a pass over the whole file, so a large file is offered fewer. */
const MOST_TRIES = 20;
const BYTES_REREAD = 12 * MEGABYTE;
const BYTES_IN_A_ROW = 100;
const SHORT_BYTES = 10_000;

/** Reads a puzzle file in its likeliest layout. A bad file is a result, not an error. */
export async function readPuzzles(
  file: SourceFile,
  options: ReadOptions = {},
): Promise<Reading<Puzzle>> {
  const pack = await openPack(file, options).catch(refusal);
  const read = async (change: FileOptions): Promise<Reading<Puzzle>> => {
    const all = { packName: parse(file.name).name, ...options, ...change };
    const opened = change.encoding ? await openPack(file, all) : pack;
    return "sections" in opened ? toPack(opened, all) : opened;
  };
  const reading = await read({}).catch(refusal);
  if (await isWheel(file, options, reading)) {
    return refusal(unreadable("read.wheel", {}, { wheel: true }));
  }
  // Another layout can mend bad rows or a wrong count, but no other fault of the whole file.
  const isOpen = reading.ok
    ? !reading.sure
    : reading.goodRows !== undefined || reading.problems[0]?.message.code === "read.wrongCount";
  if (!isOpen || !("sections" in pack) || !pack.sections[0]) return reading;

  // A short file says little about its encoding, so the usual ones are offered too.
  const isShort = file.bytes.length < SHORT_BYTES;
  const encodings = pack.codePage && !options.encoding && isShort ? usualEncodings(options) : [];
  const changes = [
    ...(reading.ok ? [] : [{}]),
    ...encodings.filter((name) => name !== pack.codePage).map((encoding) => ({ encoding })),
    ...otherLayouts(pack.sections[0], options, !reading.ok),
  ];
  // In memory, an older encoding's text takes two bytes for each one in the file.
  const textSize = file.bytes.length * (pack.codePage ? 2 : 1);
  const size = Math.max(textSize, BYTES_IN_A_ROW * goodRowsOf(reading));
  const tried = changes.slice(0, Math.min(MOST_TRIES, BYTES_REREAD / size));
  return { ...reading, others: await findOthers(reading, tried, options, read) };
}

/** Reads a wheel file. A bad file is a result, not an error. */
export async function readWheel(
  file: SourceFile,
  options: ReadOptions = {},
): Promise<Reading<WedgeCode>> {
  const read = (change: FileOptions): Promise<Reading<WedgeCode>> =>
    toWheel(file, { ...options, ...change });
  const reading = await read({}).catch(refusal);
  if (reading.ok) return reading;
  if (!reading.goodRows && (await isPack(file, options))) {
    return refusal(unreadable("wheel.puzzles", {}, { wheel: true }));
  }
  const changes = [{}, { firstIsWedge: true }];
  return { ...reading, others: await findOthers(reading, changes, options, read) };
}

/** Whether a file that was given as puzzles is really a wheel. */
async function isWheel(
  file: SourceFile,
  { columns, encoding }: ReadOptions,
  pack: Reading<Puzzle>,
): Promise<boolean> {
  const isBase = pack.ok && pack.sure && (pack.exported || pack.layout.code === "layout.counted");
  if (isBase || columns || file.bytes.length > WHEEL_CHARACTERS) return false;
  const wheel = await toWheel(file, { encoding, skipBad: true, firstIsWedge: true }).catch(refusal);
  if (!wheel.ok || !isMostlyGood(wheel) || (!wheel.entries[1] && !wheel.exported)) return false;
  // "Jackpot" and "Double" may be phrases, and a table of puzzles may have a column of points.
  const penalties = wheel.entries.filter((wedge) => isPenalty(String(wedge))).length;
  const hasAmounts = wheel.entries.some((wedge) => typeof wedge === "number");
  if (!hasAmounts) return penalties === wheel.entries.length || !!wheel.exported;
  const isOnlyWedges = wheel.problemCount === 0 && wheel.layout.code !== "layout.wedgeRecords";
  return penalties > 0 || isOnlyWedges || !isMostlyGood(pack);
}

/** Whether a file that failed as a wheel is really puzzles. One unknown word may be a wedge. */
async function isPack(file: SourceFile, { encoding }: ReadOptions): Promise<boolean> {
  const pack = await openPack(file, { encoding })
    .then((opened) => toPack(opened, { skipBad: true }))
    .catch(refusal);
  if (!pack.ok || !pack.entries[1] || !isMostlyGood(pack)) return false;
  return !spread(pack.entries, 100).some(({ phrase }) => resemblesWedge(phrase));
}

function goodRowsOf(reading: Reading<unknown>): number {
  return reading.ok ? reading.entries.length : (reading.goodRows ?? 0);
}

function isMostlyGood(reading: Reading<unknown>): boolean {
  return goodRowsOf(reading) > 2 * reading.problemCount + (reading.ok ? reading.duplicates : 0);
}

/** Keeps only the sections, so that a JSON file's tree can be freed before the puzzles are built. */
async function openPack(file: SourceFile, options: FileOptions): Promise<OpenPack> {
  const source = await openSource(file, options);
  const { codePage, exported } = source;
  return { sections: sectionsOf(source), codePage, exported };
}

function toPack(pack: OpenPack, options: ReadOptions): Reading<Puzzle> {
  const read = readSections(pack.sections, options);
  const { drafts } = read;
  const stated = options.language || pack.exported?.language;
  const language = chooseLanguage(drafts, { ...options, language: stated });
  if (typeof language !== "string") throw new Unreadable(language);
  const name = options.hidden ? "" : pack.sections[0]?.name || options.packName;
  const hint = defaultHint(language, name);
  const { entries, problems, repeats } = checkPuzzles(drafts, language, hint);
  const reading = toReading({ ...read, ...pack, entries, problems }, options);
  if (!reading.ok) return reading;
  const [count, names] = [repeats.length, [...new Set(repeats.map(({ text }) => text))]];
  if (count > 0) reading.notes.push(remark("read.repeats", { count, names: quoteSome(names) }));
  if (name && drafts.some(({ category, fault }) => category === undefined && !fault)) {
    reading.notes.push(remark("read.packHint", { text: excerpt(hint) }));
  }
  return { ...reading, language, duplicates: count };
}

async function toWheel(file: SourceFile, options: FileOptions): Promise<Reading<WedgeCode>> {
  const source = await openSource(file, options);
  const read = readWedges(source, options);
  const { unknownWedges, ...checked } = checkWedges(read.drafts, options.wedge);
  return { ...toReading({ ...read, ...source, ...checked }, options), unknownWedges };
}

function toReading<T>(
  result: Drafts & FileFacts & { entries: T[]; problems: Problem[] },
  { skipBad, encoding }: FileOptions,
): Reading<T> {
  const { layout, leftOut, codePage, exported, entries, problems } = result;
  if (!entries[0] && !problems[0]) throw unreadable("read.empty");
  const failure = { ...failed(problems), goodRows: entries.length };
  if (!entries[0] || (problems[0] && !skipBad)) return failure;
  const notes = leftOut[0] ? [remark("read.leftOut", { names: quoteSome(leftOut) })] : [];
  if (codePage && !encoding) {
    notes.push(remark("read.guessedEncoding", { encoding: codePage }, { encoding: codePage }));
  }
  const loaded = { sure: result.sure && !codePage, entries, layout, notes, exported };
  return { ...failed(problems), ...loaded, ok: true, language: "en", duplicates: 0 };
}

/** Reads the file with each change to the options, and keeps the readings that differ. */
async function findOthers<T extends Puzzle | WedgeCode>(
  shown: Reading<T>,
  changes: FileOptions[],
  { packName, serverLanguage, hidden, ...given }: ReadOptions,
  read: (change: FileOptions) => Promise<Reading<T>>,
): Promise<OtherReading[]> {
  const keyOf = (entries: T[]): string => JSON.stringify([entries.length, spread(entries, 200)]);
  const seen = new Set(shown.ok ? [keyOf(shown.entries)] : []);
  const others: OtherReading[] = [];
  for (const change of changes) {
    const reading = await read({ ...change, skipBad: true }).catch(refusal);
    if (!reading.ok || !reading.entries[0] || seen.has(keyOf(reading.entries))) continue;
    const { entries, layout, problemCount: count } = reading;
    const repeats = reading.duplicates - (shown.ok ? shown.duplicates : 0);
    if (change.columns && count + repeats > entries.length / 2) continue;
    seen.add(keyOf(entries));
    const { encoding } = change;
    const label = encoding ? remark("layout.encoding", { layout, encoding }) : layout;
    others.push({
      options: { ...given, ...change, ...(count > 0 && { skipBad: true }) },
      label: count > 0 ? remark("layout.skipping", { layout: label, count }) : label,
      count: entries.length,
      first: reading.entries[0],
    });
    if (others.length === MOST_OTHERS) break;
  }
  return others;
}
