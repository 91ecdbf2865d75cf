import { expect, test } from "vitest";
import type { Puzzle, WedgeCode } from "../../../src/engine/vocabulary.ts";
import { translatorFor } from "../../../src/language/translator.ts";
import { type Reading, readPuzzles, readWheel } from "../../../src/packs/read/index.ts";
import { describeReading, type Surface } from "../../../src/packs/read/report.ts";
import { file } from "./files.ts";

const reportOn = (
  name: string,
  reading: Reading<Puzzle | WedgeCode>,
  surface: Surface = "terminal",
) => describeReading(name, reading, translatorFor("en"), surface);

test("a pack's report has its layout, counts, categories and some puzzles", async () => {
  const text =
    "Phrase,Category\nJaws,Movie\nRome,Place\nUp,Movie\nCars,Movie\nup,Movie\n1917,Movie";
  expect(reportOn("mine.csv", await readPuzzles(file(text), { skipBad: true }))).toEqual([
    "mine.csv: 4 puzzles",
    'Layout: CSV with a header, hints in "Category", phrases in "Phrase"',
    'Note: Dropped 1 repeated phrase: "up".',
    "Language: English",
    "2 categories: MOVIE (3), PLACE (1)",
    "Some of its puzzles (hint / phrase):",
    "  MOVIE / JAWS",
    "  PLACE / ROME",
    "  MOVIE / UP",
    "  MOVIE / CARS",
    "Skipped 1 bad row:",
    '  line 7: The phrase "1917" has no letter to call. Write it out in words.',
  ]);
});

test("the five puzzles shown come from across the file, from the first to the last", async () => {
  const text = Array.from({ length: 101 }, (_, at) => `a:up ${at}`).join("\n");
  const shown = reportOn("f", await readPuzzles(file(text))).slice(-5);
  expect(shown).toEqual([0, 25, 50, 75, 100].map((at) => `  A / UP ${at}`));
});

test("a wheel's report has every wedge", async () => {
  expect(reportOn("w.txt", await readWheel(file("500\n1000\n500\nbankrupt")))).toEqual([
    "w.txt: 4 wedges",
    "Layout: one wedge per line",
    "Wedges: $500x2 $1,000 BANKRUPT",
  ]);
});

test("skipping is offered only where it would load something", async () => {
  const report = async (text: string) => reportOn("f", await readPuzzles(file(text))).join("\n");
  expect(await report("a:b\na:1")).toContain("use --skip-bad to");
  expect(await report("a:1")).not.toContain("skip");
  expect(await report("3\na:b")).not.toContain("skip");
});

test("the longest reports name ten lines, each of them short", async () => {
  const rows = (row: (index: number) => string) =>
    Array.from({ length: 50 }, (_, index) => row(index)).join("\n");
  const pack = `${rows((index) => `${index}${"c".repeat(115)}:${index}${"p".repeat(95)}`)}\n${rows(() => `c:${"字".repeat(99)}`)}`;
  const wheel = `${rows((index) => `${999_000 + index}\n`.repeat(19))}\n${rows(() => "x".repeat(99))}`;
  for (const skipBad of [false, true]) {
    const name = "n".repeat(500);
    const reports = [
      reportOn(name, await readPuzzles(file(pack), { skipBad })),
      reportOn(name, await readWheel(file(wheel), { skipBad })),
    ];
    for (const report of reports) {
      expect(report.filter((line) => line.startsWith(" ") && line.length > 200)).toEqual([]);
      expect(report.filter((line) => /^ {2}line \d+: /.test(line))).toHaveLength(10);
    }
  }
});

test.each([
  ["a:b\na:1", "--skip-bad", "skip_bad:True"],
  ["Up\nJaws\nCars\nTron\nmovie:Emma", "--columns phrase", "columns:phrase"],
  ["500\n600", "--wheel", "wheel:"],
])("the option for %j is spelled for where it is shown", async (text, inTerminal, inDiscord) => {
  const reading = await readPuzzles(file(text));
  expect(reportOn("f", reading, "terminal").join()).toContain(inTerminal);
  expect(reportOn("f", reading, "discord").join()).toContain(inDiscord);
  expect(reportOn("f", reading, "discord").join()).not.toContain("--");
});
