import { Command } from "commander";
import type { FileOptions, Reading } from "../packs/read/index.ts";
import { withReadingFlags } from "./reading-flags.ts";

interface CheckOptions extends FileOptions {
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
  layout: null as string | null,
  language: null as string | null,
  notes: [] as string[],
  count: 0,
  duplicates: 0,
  problemCount: 1,
  problems: [] as { line: number | null; message: string }[],
  entries: [] as unknown[],
};

export function checkCommand(): Command {
  const command = new Command("check")
    .description("show how a puzzle or wheel file would be read, or why it would be refused")
    .argument("<file>", "a text, CSV, JSON or xlsx file")
    .option("--wheel", "read the file as a wheel");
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

async function check(path: string, options: CheckOptions): Promise<Checked> {
  const { translatorFor } = await import("../language/translator.ts");
  const { FileError, readSourceFile } = await import("../packs/read/disk.ts");
  const { readPuzzles, readWheel } = await import("../packs/read/index.ts");
  const { describeReading, inEnglish } = await import("../packs/read/report.ts");

  const fieldsOf = (reading: Reading<unknown>): Checked["fields"] => ({
    ...UNREAD,
    problemCount: reading.problemCount,
    problems: reading.problems.map(({ line, message, sheet }) => ({
      line,
      message: inEnglish(message, sheet),
    })),
    ...(reading.ok && {
      ok: true,
      layout: inEnglish(reading.layout),
      language: options.wheel ? null : reading.language,
      notes: reading.notes.map((note) => inEnglish(note)),
      count: reading.entries.length,
      duplicates: reading.duplicates,
      entries: reading.entries,
    }),
  });

  try {
    const file = await readSourceFile(path);
    const reading = await (options.wheel ? readWheel : readPuzzles)(file, options);
    const report = describeReading(file.name, reading, translatorFor("en"), "terminal");
    return { report, fields: fieldsOf(reading) };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const { message } = error;
    return { report: [message], fields: { ...UNREAD, problems: [{ line: null, message }] } };
  }
}
