import { Command } from "commander";
import type { Reading, ReadOptions } from "../packs/read/index.ts";

interface CheckOptions extends ReadOptions {
  wheel?: boolean;
  json?: boolean;
}

interface Outcome {
  reading: Reading<unknown>;
  report: string[];
}

export function checkCommand(): Command {
  return new Command("check")
    .description("show how a puzzle or wheel file would be read, or why it would be refused")
    .argument("<file>", "a text, CSV, JSON or xlsx file")
    .option("--wheel", "read the file as a wheel")
    .option("--skip-bad", "leave out bad rows instead of refusing the file")
    .option("--swap", "exchange the category and the phrase")
    .option("--encoding <name>", "the file's text encoding, such as windows-1250")
    .option("--json", "print the result, with every entry, as JSON")
    .action(async (path: string, options: CheckOptions) => {
      const { reading, report } = await check(path, options);
      if (options.json) console.log(JSON.stringify(toJson(reading, options), null, 2));
      else console.log(report.join("\n"));
      process.exitCode = reading.ok ? 0 : 1;
    });
}

async function check(path: string, options: CheckOptions): Promise<Outcome> {
  const { FileError, readSourceFile } = await import("../packs/read/disk.ts");
  const { readPuzzles, readWheel } = await import("../packs/read/index.ts");
  const { describePuzzles, describeWheel } = await import("../packs/read/report.ts");
  try {
    const file = await readSourceFile(path);
    if (options.wheel) {
      const reading = await readWheel(file, options);
      return { reading, report: describeWheel(file.name, reading) };
    }
    const reading = await readPuzzles(file, options);
    return { reading, report: describePuzzles(file.name, reading) };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const problems = [{ line: null, message: error.message }];
    return { reading: { ok: false, problems, problemCount: 1 }, report: [error.message] };
  }
}

/** The same fields for both outcomes, so that a script need not test for them. */
function toJson(reading: Reading<unknown>, options: CheckOptions): object {
  const read = reading.ok ? reading : { entries: [], layout: null, notes: [], duplicates: 0 };
  return {
    ok: reading.ok,
    layout: read.layout,
    notes: read.notes,
    count: read.entries.length,
    duplicates: read.duplicates,
    problemCount: reading.problemCount,
    problems: reading.problems,
    [options.wheel ? "wedges" : "puzzles"]: read.entries,
  };
}
