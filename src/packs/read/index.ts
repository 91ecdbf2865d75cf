import { createHash } from "node:crypto";
import { parse } from "node:path";
import type { Puzzle, WedgeCode } from "../../engine/vocabulary.ts";
import { MEGABYTE } from "../limits.ts";
import { CODE_PAGES, openSource, type Source, WESTERN } from "./decode/open.ts";
import { excerpt, quoteSome, remark, Unreadable, unreadable } from "./problems.ts";
import { otherLayouts, readSections } from "./puzzles/search.ts";
import { type Section, sectionsOf } from "./puzzles/sections.ts";
import type {
  Drafts,
  FileOptions,
  OtherReading,
  Problem,
  Reading,
  ReadOptions,
  Remark,
  SourceFile,
} from "./types.ts";
import { checkPuzzles, chooseLanguage, defaultHint } from "./validate.ts";
import { readWedges } from "./wheel/lines.ts";
import { checkWedges, isPenalty, resemblesWedge, WHEEL_CHARACTERS } from "./wheel/wedge.ts";

export type {
  ExportInfo,
  FileOptions,
  OtherReading,
  Reading,
  ReadOptions,
  SourceFile,
} from "./types.ts";

/** What is known of a file apart from its content. */
type FileFacts = Pick<Source, "codePage" | "exported">;

const MOST_PROBLEMS = 10;
const MOST_OTHERS = 6;
/** Counting another reading takes a pass over the whole file, so a large file is offered fewer. */
const MOST_TRIES = 20;
const BYTES_REREAD = 25 * MEGABYTE;

/** Reads a puzzle file in its likeliest layout. A bad file is a result, not an error. */
export async function readPuzzles(
  file: SourceFile,
  options: ReadOptions = {},
): Promise<Reading<Puzzle>> {
  const reading = await asPuzzles(file, options, true).catch(refusal);
  if (options.columns || file.bytes.length > WHEEL_CHARACTERS) return reading;
  if (
    reading.ok &&
    (reading.exported?.language || reading.layout.code === "layout.counted") &&
    reading.sure
  )
    return reading;
  const wheel = await asWheel(file, { ...options, skipBad: true, firstIsWedge: true }).catch(
    refusal,
  );
  if (!wheel.ok || wheel.entries.length <= 2 * wheel.problemCount) return reading;
  // "Jackpot" and "Double" may be phrases, and a table of puzzles may have a column of points.
  const amounts = wheel.entries.filter((wedge) => typeof wedge === "number").length;
  const penalties = wheel.entries.filter((wedge) => isPenalty(String(wedge))).length;
  const isTable = wheel.layout.code === "layout.wedgeRecords";
  const isWheel =
    amounts > 0
      ? penalties > 0 || !isTable || !isMostlyGood(reading)
      : penalties === wheel.entries.length;
  return isWheel ? refusal(unreadable("read.wheel", {}, { wheel: true })) : reading;
}

/** Reads a wheel file. A bad file is a result, not an error. */
export async function readWheel(
  file: SourceFile,
  options: ReadOptions = {},
): Promise<Reading<WedgeCode>> {
  const read = (more: FileOptions): Promise<Reading<WedgeCode>> =>
    asWheel(file, { ...options, ...more }).catch(refusal);
  const reading = await read({});
  if (reading.ok && reading.sure) return reading;
  if (!isMostlyGood(reading)) {
    const { encoding, language } = options;
    const pack = await asPuzzles(file, { encoding, language, skipBad: true }, false).catch(refusal);
    const texts = pack.ok
      ? pack.entries.slice(0, 100).flatMap(({ category, phrase }) => [category, phrase])
      : [];
    // One unknown word is likelier to be a misspelt wedge.
    const isPack =
      pack.ok &&
      pack.entries.length > 1 &&
      isMostlyGood(pack) &&
      !texts.some(resemblesWedge) &&
      (reading.ok || !reading.goodRows);
    if (isPack) return refusal(unreadable("wheel.puzzles", {}, { wheel: true }));
  }
  const changes = reading.ok ? [] : [{}, { firstIsWedge: true }];
  return { ...reading, others: await findOthers(reading, changes, options, read) };
}

function isMostlyGood(reading: Reading<unknown>): boolean {
  if (!reading.ok) return (reading.goodRows ?? 0) > 2 * reading.problemCount;
  return reading.entries.length > 2 * reading.problemCount + reading.duplicates;
}

async function asPuzzles(
  file: SourceFile,
  options: ReadOptions,
  wantsOthers: boolean,
): Promise<Reading<Puzzle>> {
  const { sections, ...facts } = await openSections(file, options);
  const named = { packName: parse(file.name).name, ...options };
  const read = async (more: FileOptions): Promise<Reading<Puzzle>> =>
    more.encoding
      ? asPuzzles(file, { ...options, ...more }, false)
      : toPack(sections, facts, { ...named, ...more });
  const reading = await read({}).catch(refusal);
  const isOverLimit = !reading.ok && /^read\.many/.test(reading.problems[0]?.message.code ?? "");
  if (!wantsOthers || (reading.ok && reading.sure) || isOverLimit) return reading;

  // A short file says little about its encoding, so the usual one of the server is offered too.
  const [encoding = WESTERN] = CODE_PAGES[options.serverLanguage ?? "en"] ?? [];
  const isGuess = facts.codePage && facts.codePage !== encoding && !options.encoding;
  const layouts = await (async () => otherLayouts(sections, options))().catch(
    (error) => refusal(error).others as [],
  );
  const changes = [
    ...(!reading.ok && reading.goodRows ? [{}] : []),
    ...(isGuess ? [{ encoding }] : []),
    ...layouts,
  ];
  const tries = Math.min(
    MOST_TRIES,
    BYTES_REREAD /
      Math.max(
        file.bytes.length,
        100 * (reading.ok ? reading.entries.length : (reading.goodRows ?? 0)),
      ),
  );
  const others = await findOthers(reading, changes.slice(0, tries), options, (more) =>
    read(more).catch(refusal),
  );
  return { ...reading, others };
}

/** A function of its own, so that the parsed file can be freed before the puzzles are built. */
async function openSections(
  file: SourceFile,
  options: FileOptions,
): Promise<FileFacts & { sections: Section[] }> {
  const source = await openSource(file, options);
  return { sections: sectionsOf(source), codePage: source.codePage, exported: source.exported };
}

function toPack(sections: Section[], facts: FileFacts, options: ReadOptions): Reading<Puzzle> {
  const read = readSections(sections, options);
  const { drafts } = read;
  const language = chooseLanguage(drafts, {
    ...options,
    language: options.language || facts.exported?.language,
  });
  if (typeof language !== "string") throw new Unreadable(language);
  const name =
    (options.hidden ?? facts.exported?.hidden) ? "" : sections[0]?.name || options.packName;
  const hint = defaultHint(language, name);
  const { entries, problems, repeats } = checkPuzzles(drafts, language, hint);
  const reading = conclude(read, entries, problems, facts, options);
  if (!reading.ok) return reading;
  const [count, names] = [repeats.length, [...new Set(repeats.map(({ text }) => text))]];
  if (count > 0) reading.notes.push(remark("read.repeats", { count, names: quoteSome(names) }));
  if (name && drafts.some(({ category, fault }) => category === undefined && !fault)) {
    reading.notes.push(remark("read.packHint", { text: excerpt(hint) }));
  }
  return { ...reading, language, duplicates: count };
}

async function asWheel(file: SourceFile, options: ReadOptions): Promise<Reading<WedgeCode>> {
  const source = await openSource(file, options);
  const read = readWedges(source, options);
  const { entries, problems, unknownWedges } = checkWedges(read.drafts, options.wedge);
  return { ...conclude(read, entries, problems, source, options), unknownWedges };
}

function conclude<T>(
  { layout, sure, leftOut }: Drafts,
  entries: T[],
  problems: Problem[],
  { codePage, exported }: FileFacts,
  options: FileOptions,
): Reading<T> {
  const common = {
    problems: problems.slice(0, MOST_PROBLEMS),
    problemCount: problems.length,
    others: [],
    unknownWedges: [],
  };
  if (!entries[0] && !problems[0]) throw unreadable("read.empty");
  if (!entries[0] || (problems[0] && !options.skipBad))
    return { ...common, ok: false, goodRows: entries.length };
  const notes: Remark[] = [];
  if (leftOut[0]) notes.push(remark("read.leftOut", { names: quoteSome(leftOut) }));
  if (codePage && !options.encoding) {
    notes.push(remark("read.guessedEncoding", { encoding: codePage }, { encoding: codePage }));
  }
  return {
    ...common,
    ok: true,
    sure: sure && !codePage,
    entries,
    layout,
    notes,
    exported,
    language: "en",
    duplicates: 0,
  };
}

/** Reads the file with each change to the options, and keeps the readings that differ. */
async function findOthers<T extends Puzzle | WedgeCode>(
  first: Reading<T>,
  changes: FileOptions[],
  { packName, serverLanguage, hidden, ...given }: ReadOptions,
  read: (change: FileOptions) => Promise<Reading<T>>,
): Promise<OtherReading[]> {
  const others: OtherReading[] = [];
  const seen = new Set(first.ok ? [fingerprint(first.entries)] : []);
  for (const change of changes) {
    if (others.length === MOST_OTHERS) break;
    const reading = await read({ ...change, skipBad: true });
    if (!reading.ok || !reading.entries[0]) continue;
    const { entries, layout, problemCount } = reading;
    const isJunk = problemCount >= entries.length && Object.keys(change).length > 0;
    if (isJunk || seen.size === seen.add(fingerprint(entries)).size) continue;
    const { encoding } = change;
    const label = encoding ? remark("layout.encoding", { layout, encoding }) : layout;
    others.push({
      options: { ...given, ...change, ...(problemCount > 0 && { skipBad: true }) },
      label:
        problemCount > 0
          ? remark("layout.skipping", { layout: label, count: problemCount })
          : label,
      count: entries.length,
      first: reading.entries[0],
    });
  }
  return others;
}

function fingerprint(entries: unknown[]): string {
  return createHash("sha1").update(JSON.stringify(entries)).digest("hex");
}

function refusal(error: unknown): Reading<never> & { ok: false } {
  if (!(error instanceof Unreadable)) throw error;
  return { ok: false, problems: [error.problem], problemCount: 1, others: [], unknownWedges: [] };
}
