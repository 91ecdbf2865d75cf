import { expect, test } from "vitest";
import { readPuzzles } from "../../../src/packs/read/index.ts";
import {
  file,
  puzzleProblems,
  puzzlesIn,
  wedgesIn,
  wheelProblems,
  workbook,
  workbookParts,
  zip,
} from "./files.ts";

const HEADER = ["Category", "Phrase"];
const JAWS = ["Movie", "Jaws"];
const ROME = ["Place", "Rome"];
const SHEET = "xl/worksheets/sheet0.xml";

test.each<[string, Parameters<typeof workbook>[0]]>([
  ["a header", { Sheet1: [HEADER, JAWS, ROME] }],
  ["no header", { Sheet1: [JAWS, ROME] }],
  [
    "a title and a margin",
    { Sheet1: [["Quiz"], [], ...[HEADER, JAWS, [], ROME].map((row) => [null, ...row])] },
  ],
  ["the base format in one column", { Sheet1: [[2], ["movie:Jaws"], ["place:Rome"]] }],
  ["CSV in one column", { Sheet1: [["Category,Phrase"], ["Movie,Jaws"], ["Place,Rome"]] }],
  [
    "a sheet of instructions first",
    { Start: [["Fill in the next sheet"]], Mine: [HEADER, JAWS, ROME] },
  ],
  ["two sheets of puzzles", { A: [HEADER, JAWS], B: [HEADER, ROME] }],
  ["a sheet for each category", { Movie: [["Jaws"]], Place: [["Rome"]], Notes: [["Have fun"]] }],
  ["a hidden sheet", { Hidden: [HEADER, ["Old", "Gone"]], Sheet1: [JAWS, ROME] }],
])("%s", async (_, sheets) => {
  expect(await puzzlesIn(workbook(sheets))).toEqual(["MOVIE / JAWS", "PLACE / ROME"]);
});

test("commas in a single column are part of the phrases", async () => {
  const sheets = { Sheet1: [["Easy come, easy go"], ["No pain, no gain"]] };
  expect(await puzzlesIn(workbook(sheets))).toEqual([
    "PACK / EASY COME, EASY GO",
    "PACK / NO PAIN, NO GAIN",
  ]);
});

test("a bad row is named by its sheet and its number there", async () => {
  const sheets = { A: [HEADER, JAWS], B: [HEADER, [], ["Movie", 1917]] };
  expect(await puzzleProblems(workbook(sheets))).toMatch(/^3: Sheet "B": .*no letter/);
});

test("wheels are read from a column, a row or a table", async () => {
  const table = [
    ["Label", "Value"],
    ["Five", 500],
    ["Bankrupt", 0],
    ["Top", 1000],
  ];
  for (const rows of [[[500], ["Bankrupt"], [1000]], [[500, "Bankrupt", 1000]], table]) {
    expect(await wedgesIn(workbook({ Sheet1: rows }))).toEqual([500, "BANKRUPT", 1000]);
  }
  expect(await wheelProblems(workbook({ Sheet1: [[500], [1.125]] }))).toMatch(/^2: .*whole amount/);
});

test("a workbook that unpacks too far is refused, whatever size it declares", async () => {
  const bytes = Buffer.from(
    zip({ ...workbookParts({ Sheet1: [JAWS] }), [SHEET]: " ".repeat(51 * 2 ** 20) }),
  );
  expect(await puzzleProblems(bytes)).toMatch(/unpacked.*50 MB/);
  const [localSize, centralSize] = [bytes.indexOf(SHEET) - 8, bytes.lastIndexOf(SHEET) - 22];
  for (const offset of [localSize, centralSize]) bytes.writeUInt32LE(100, offset);
  expect(await puzzleProblems(bytes)).toMatch(/unpacked.*50 MB/);
});

test("a stray cell far from the table is refused before the gap is filled", async () => {
  const parts = workbookParts({ Sheet1: [JAWS] });
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  const bytes = zip({ ...parts, [SHEET]: String(parts[SHEET]).replace("</sheetData>", far) });
  expect(await puzzleProblems(bytes)).toMatch(/stray cells/);
});

test("a workbook cut short is refused as damaged", async () => {
  expect(await puzzleProblems(workbook({ Sheet1: [JAWS] }).subarray(0, 400))).toMatch(/damaged/);
});

test("a sheet that was passed over is named, and the reading is shown first", async () => {
  const read = (name: string) => readPuzzles(file(workbook({ A: [HEADER, JAWS], [name]: [ROME] })));
  expect(await read("More")).toMatchObject({
    sure: false,
    notes: [{ values: { names: '"More"' } }],
  });
  expect(await read("Instructions")).toMatchObject({ sure: true });
});
