import type { Command } from "commander";
import { LANGUAGES } from "../engine/vocabulary.ts";

/** Adds a flag for each of `FileOptions`, under its name there. None has a default. */
export function withReadingFlags(command: Command): Command {
  const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  return command
    .option("--language <code>", `the puzzles' language: ${LANGUAGES.join(", ")}`)
    .option("--separator <text>", "what separates the fields: any text, tab, space or newline")
    .option("--columns <list>", "what each column holds, such as -,phrase,category (- skips one)")
    .option("--header", "line 1 is a header")
    .option("--no-header", "line 1 is not a header")
    .option("--headings", "categories are headings, each above its phrases")
    .option("--line-break <mark>", "a mark inside phrases to read as a space, such as /")
    .option("--skip-bad", "leave out bad rows instead of refusing the file")
    .option("--swap", "exchange the category and the phrase")
    .option("--encoding <name>", "the file's text encoding, such as windows-1250")
    .option("--first-is-wedge", "a wheel's first number is a wedge, not a count")
    .option("--wedge <text=wedge>", "what an unknown wedge is, or - to leave it out", collect);
}
