import fc from "fast-check";
import { expect, test } from "vitest";
import { buildWordTables } from "../../scripts/words/word-table.ts";
import { Symbols } from "../../src/computer/words/symbols.ts";
import { decodeTables, encodeTables } from "../../src/computer/words/table-file.ts";
import { type Pattern, type Term, WordList } from "../../src/computer/words/word-list.ts";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { HIDDEN } from "../../src/engine/view.ts";

const symbols = new Symbols(ALPHABETS.pl);

/** Goes through a table file, as the build's lists do. */
function listOf(terms: readonly Term[]) {
  return new WordList(decodeTables(encodeTables(buildWordTables(terms, symbols))), symbols);
}

function fits(text: string, pattern: Pattern) {
  const fitsTile = (tile: string, at: number) =>
    tile === HIDDEN ? pattern.possible.includes(text.charAt(at)) : tile === text[at];
  return text.length === pattern.text.length && [...pattern.text].every(fitsTile);
}

const textOf = (tiles: string) =>
  fc.string({ unit: fc.constantFrom(...tiles), minLength: 2, maxLength: 3 });

test("a list finds what a search through every term would", () => {
  const term = fc.record({
    text: textOf("AAKŻŻ' "),
    frequency: fc.constantFrom(0.5, 0.25, 0.25, 0.25, 0.125),
    traits: fc.constantFrom(0, 5),
  });
  const terms = fc.uniqueArray(term, { maxLength: 150, size: "max", selector: ({ text }) => text });
  const pattern = fc.record({ text: textOf("___AŻ' "), possible: fc.constantFrom("AKŻ", "Ż") });
  const limits = fc.record({
    limit: fc.constantFrom(1, 500),
    minFrequency: fc.constantFrom(0, 0.25),
  });
  fc.assert(
    fc.property(terms, pattern, limits, (terms, pattern, limits) => {
      const expected = terms
        .filter(({ text, frequency }) => fits(text, pattern) && frequency >= limits.minFrequency)
        .sort((one, other) => other.frequency - one.frequency || (one.text < other.text ? -1 : 1))
        .slice(0, limits.limit);
      expect(listOf(terms).matches(pattern, limits)).toEqual(expected);
    }),
    { numRuns: 100, seed: 1 },
  );
});

test("a table file gives back its text and its arrays", () => {
  const tables = {
    name: "Żółw",
    odd: Uint8Array.of(1, 2, 3),
    nested: [{ wide: Int32Array.of(-1, 2 ** 30) }],
    none: new Uint16Array(),
  };
  expect(decodeTables(encodeTables(tables))).toEqual(tables);
});
