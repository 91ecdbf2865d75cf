import fc from "fast-check";
import { expect, test } from "vitest";
import { LANGUAGES, SPECIAL_WEDGES } from "../../src/engine/vocabulary.ts";
import { exportPuzzles, exportWheel } from "../../src/packs/export.ts";
import { readPuzzles, readWheel } from "../../src/packs/read/index.ts";
import { file, loaded } from "./read/files.ts";
import { cell, RUNS } from "./read/fuzz.ts";

const INFO = { name: "Friday finale", language: "es", hidden: true } as const;
const FORMULA = /(?:^|[,;:|\t])[ "']*[=+@-]/m;

test("an exported pack loads as the same pack, on a server of any language", async () => {
  const word = fc.constantFrom("peña", "pena", "ёж", "νερό", "ılık", "Phrase", "Category", "500");
  const text = fc.oneof(
    cell,
    word,
    fc.tuple(cell, word, cell).map((parts) => parts.join("")),
  );
  const rows = fc.array(fc.record({ category: text, phrase: text }), {
    minLength: 1,
    maxLength: 6,
  });
  const language = fc.constantFrom(...LANGUAGES);
  const info = fc.record({ name: cell, language, hidden: fc.boolean() });
  const property = fc.asyncProperty(rows, info, language, async (rows, info, serverLanguage) => {
    const pack = await readPuzzles(file(JSON.stringify(rows)), {
      language: info.language,
      columns: "category,phrase",
      skipBad: true,
    });
    fc.pre(pack.ok);
    const { entries } = loaded(pack);
    const exported = exportPuzzles(entries, info).text;
    expect(exported).not.toMatch(FORMULA);
    const again = loaded(await readPuzzles(file(exported), { serverLanguage }));
    expect(again).toMatchObject({ sure: true, language: info.language, exported: info });
    expect(again.entries).toEqual(entries);
  });
  await fc.assert(property, RUNS);
});

test("an exported wheel loads as the same wheel, and never as puzzles", async () => {
  const wedge = fc.oneof(
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 1, max: 1_000_000 }),
    fc.constantFrom(...SPECIAL_WEDGES),
  );
  const info = fc.record({ name: cell, hidden: fc.boolean() });
  const property = fc.asyncProperty(
    fc.array(wedge, { minLength: 1, maxLength: 20 }),
    info,
    async (entries, info) => {
      const source = file(exportWheel(entries, info).text);
      expect(await readWheel(source)).toMatchObject({ sure: true, entries, exported: info });
      expect(await readPuzzles(source)).toMatchObject({
        problems: [{ message: { code: "read.wheel" } }],
      });
    },
  );
  await fc.assert(property, RUNS);
});

test("exports are plain lines where those can hold the pack", () => {
  const head = '# Wheel of Fortune export\n# name: "Friday finale"\n';
  expect(exportPuzzles([{ category: "MOVIE", phrase: "TRON: LEGACY" }], INFO)).toEqual({
    extension: "txt",
    text: `${head}# language: es\n# hidden: yes\nMOVIE:TRON: LEGACY\n`,
  });
  expect(exportPuzzles([{ category: "TV: DRAMA", phrase: "LOST" }], INFO).extension).toBe("json");
  const wheel = exportWheel([5, "LOSE_TURN"], { name: INFO.name, hidden: false });
  expect(wheel).toEqual({ extension: "txt", text: `${head}# hidden: no\n$5\nLOSE_TURN\n` });
});

test("an export that was edited in a spreadsheet is still known as one", async () => {
  const { text } = exportPuzzles([{ category: "A", phrase: "UP, UP" }], INFO);
  const saved = `${text}b:down\n`.replace(/.+/g, (line) => `"${line.replaceAll('"', '""')}",,\r`);
  expect(await readPuzzles(file(saved))).toMatchObject({
    exported: INFO,
    entries: [
      { category: "A", phrase: "UP, UP" },
      { category: "B", phrase: "DOWN" },
    ],
  });
});

test("a file cannot credit a member with a puzzle", async () => {
  const puzzle = { category: "A", phrase: "UP" };
  const text = JSON.stringify({ puzzles: [{ ...puzzle, author: { id: "1", name: "Ann" } }] });
  expect(loaded(await readPuzzles(file(text))).entries).toEqual([puzzle]);
});

test.each(["=2*21", '="A"', "+1", "-1", "@SUM(A1)", "A,=2*21", "A; =B1"])(
  "%s is exported as no formula, and loads unchanged",
  async (text) => {
    for (const entry of [
      { category: text, phrase: "TEA" },
      { category: "DRINK", phrase: `${text} TEA` },
    ]) {
      const exported = exportPuzzles([entry], INFO).text;
      expect(exported).not.toMatch(/[=+@-]/);
      expect(loaded(await readPuzzles(file(exported))).entries).toEqual([entry]);
    }
  },
);
