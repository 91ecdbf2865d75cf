import { Command } from "commander";
import type { Puzzle, WedgeCode } from "../engine/vocabulary.ts";
import type { Reading, ReadOptions } from "../packs/read/index.ts";
import { withReadingFlags } from "./reading-flags.ts";

interface CheckOptions extends ReadOptions {
  wheel?: boolean;
  json?: boolean;
}

interface Checked {
  report: string[];
  /** The same fields for both outcomes, so that a script need not test for them. */
  fields: typeof UNREAD;
}

const UNREAD = {
  ok: false,
  sure: false,
  layout: null as string | null,
  language: null as string | null,
  notes: [] as string[],
  count: 0,
  duplicates: 0,
  problemCount: 1,
  problems: [] as { line: number | null; message: string }[],
  others: [] as { flags: string[]; label: string; count: number; first: Puzzle | WedgeCode }[],
  unknownWedges: [] as string[],
  entries: [] as unknown[],
};

export function checkCommand(): Command {
  const command = new Command("check")
    .description("show how a puzzle or wheel file would be read, or why it would be refused")
    .argument("<file>", "a text, CSV, JSON or xlsx file")
    .option("--wheel", "read the file as a wheel")
    .option("--hidden", "read it as a hidden pack, whose name is never a hint");
  return withReadingFlags(command)
    .option("--json", "print the result, with every entry, as JSON")
    .action(async (path: string, options: CheckOptions) => {
      const { report, fields } = await check(path, options);
      const { entries, ...rest } = fields;
      const json = { ...rest, [options.wheel ? "wedges" : "puzzles"]: entries };
      console.log(options.json ? JSON.stringify(json, null, 2) : report.join("\n"));
      process.exitCode = fields.ok ? 0 : 1;
    });
}

async function check(path: string, { wheel, json, ...options }: CheckOptions): Promise<Checked> {
  const { translatorFor } = await import("../language/translator.ts");
  const { FileError, readSourceFile } = await import("../packs/read/disk.ts");
  const { readPuzzles, readWheel } = await import("../packs/read/index.ts");
  const { toFlags } = await import("../packs/read/options.ts");
  const { describeOthers, describeReading, inEnglish } = await import("../packs/read/report.ts");

  const fieldsOf = (reading: Reading<unknown>): Checked["fields"] => ({
    ...UNREAD,
    problemCount: reading.problemCount,
    problems: reading.problems.map(({ line, message, sheet }) => ({
      line,
      message: inEnglish(message, sheet),
    })),
    others: reading.others.map(({ options: given, label, count, first }) => ({
      flags: [
        ...(wheel ? ["--wheel"] : []),
        ...(options.hidden ? ["--hidden"] : []),
        ...toFlags(given),
      ],
      label: inEnglish(label),
      count,
      first,
    })),
    unknownWedges: reading.unknownWedges,
    ...(reading.ok && {
      ok: true,
      sure: reading.sure,
      layout: inEnglish(reading.layout),
      language: wheel ? null : reading.language,
      notes: reading.notes.map((note) => inEnglish(note)),
      count: reading.entries.length,
      duplicates: reading.duplicates,
      entries: reading.entries,
    }),
  });

  try {
    const file = await readSourceFile(path);
    const reading = await (wheel ? readWheel : readPuzzles)(file, options);
    const english = translatorFor("en");
    const report = [
      ...describeReading(file.name, reading, english, "terminal"),
      ...(reading.ok && !reading.sure ? [english.say("report.unsure")] : []),
      ...describeOthers(reading.others, english),
    ];
    return { report, fields: fieldsOf(reading) };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const { message } = error;
    return { report: [message], fields: { ...UNREAD, problems: [{ line: null, message }] } };
  }
}
