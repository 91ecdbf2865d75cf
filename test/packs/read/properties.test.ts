import fc from "fast-check";
import { expect, test } from "vitest";
import { translatorFor } from "../../../src/language/translator.ts";
import { readPuzzles, readWheel } from "../../../src/packs/read/index.ts";
import { namesBothColumns, roleOf } from "../../../src/packs/read/names.ts";
import { describeReading } from "../../../src/packs/read/report.ts";
import { file, loaded, workbook } from "./files.ts";
import { PIECES, RUNS, textOf } from "./fuzz.ts";

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom("Jaws", "Movie", "", 500, null, true),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.dictionary(
      fc.constantFrom("category", "phrase", "words", "hints", "name", "value", "Movie", "1"),
      tie("json"),
    ),
  ),
}));
const seldom = <T>(...values: T[]) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, fc.constantFrom(...values));
const options = fc.record({
  skipBad: fc.boolean(),
  swap: fc.boolean(),
  header: seldom(true, false),
  separator: seldom(",", ":", '"', "\\", "tab", "newline", "space", " - ", "😀", "\u200b"),
  columns: seldom("phrase", "phrase,category", "-,phrase", "-,category,-,phrase", "x"),
  language: seldom("tr", "el", "xx"),
});
const sound = workbook({
  Sheet1: [
    ["Category", "Phrase"],
    ["Movie", "Jaws"],
  ],
});

test.each<[string, fc.Arbitrary<string | Uint8Array>]>([
  ["bytes", fc.uint8Array({ maxLength: 200, size: "max" })],
  ["text", textOf([...PIECES, ..."\n\n\n\n\n\r"], 40)],
  ["JSON", json.map((value) => JSON.stringify(value))],
  [
    "sheets",
    fc
      .array(fc.array(textOf(PIECES, 2), { maxLength: 4 }), { maxLength: 5 })
      .map((rows) => workbook({ A: rows })),
  ],
  [
    "damaged workbooks",
    fc.tuple(fc.nat(sound.length - 1), fc.nat(255)).map(([at, byte]) => sound.with(at, byte)),
  ],
])(
  "no %s can crash a reader, offer a false reading, or put hidden characters in a pack or a report",
  async (_, contents) => {
    const property = fc.asyncProperty(contents, options, async (content, given) => {
      const puzzles = await readPuzzles(file(content), given);
      const wheel = await readWheel(file(content), given);
      for (const report of [
        describeReading("f", puzzles, translatorFor("en"), "discord"),
        describeReading("f", wheel, translatorFor("en"), "discord"),
      ]) {
        expect(report.join("")).not.toMatch(/\p{Cc}|(?<!😀)\p{Cf}/u);
      }
      for (const { options: chosen, count, first } of puzzles.others) {
        const { entries } = loaded(await readPuzzles(file(content), chosen));
        expect([entries.length, entries[0]]).toEqual([count, first]);
      }
      for (const text of puzzles.ok ? puzzles.entries.flatMap(Object.values) : []) {
        expect(text).not.toMatch(/^$|^ | $| {2}|\p{Cc}|(?<!😀)\p{Cf}/u);
      }
    });
    await fc.assert(property, RUNS);
  },
);

test("no file in the base format is refused, and under its count none is reread", async () => {
  const words =
    `Category Phrase Question Answer Title Hint Q A Movie Bankrupt Jackpot x2 const value
    500 1. - = , ; | [ ] ( ) _ & ? ' " \` /`.split(/\s+/);
  const part = fc
    .array(fc.constantFrom(...words, " ", " "), { maxLength: 4 })
    .map((all) => all.join(""));
  const word = fc.constantFrom("Category", "Phrase", "Answer", "Q", "A", "Jaws", "Bankrupt");
  const text = fc.oneof(
    word,
    fc.tuple(part, word, part).map((all) => all.join("")),
  );
  // A line that opens with a quotation mark is CSV or JSON, and // opens a comment.
  const category = fc
    .oneof(text, fc.constantFrom("500", "1"))
    .filter((one) => !/^\s*(?:\[.*)?(?:["']|\/\/)/.test(one));
  const lines = fc.array(fc.tuple(category, text), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(lines, async (pairs) => {
    const body = pairs.map((pair) => pair.join(":")).join("\n");
    const objects = JSON.stringify(pairs.map(([category, phrase]) => ({ category, phrase })));
    const { entries } = loaded(await readPuzzles(file(objects)));
    expect(loaded(await readPuzzles(file(`${pairs.length}\n${body}`))).entries).toEqual(entries);
    // With no count, a first line such as Phrase:Category is a header.
    const top = pairs[0]?.join(":") ?? "";
    const isHeader = namesBothColumns(pairs[0] ?? []) || top.split(/[;|]/).every(roleOf);
    if (!isHeader) loaded(await readPuzzles(file(body)));
  });
  await fc.assert(property, RUNS);
});
