import fc from "fast-check";
import { expect, test } from "vitest";
import {
  inferredTerm,
  type Pattern,
  type Term,
} from "../../src/computer/words/bit-sliced-index.ts";
import { Symbols } from "../../src/computer/words/symbols.ts";
import { WordList } from "../../src/computer/words/word-list.ts";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { HIDDEN } from "../../src/engine/view.ts";

function listOf(terms: readonly Term[]) {
  const list = new WordList(new Symbols(ALPHABETS.pl));
  for (const term of terms) list.add(term);
  list.finish();
  return list;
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
  const terms = fc.array(term, { maxLength: 600, size: "max" });
  const pattern = fc.record({ text: textOf("___AŻ' "), possible: fc.constantFrom("AKŻ", "Ż") });
  const limits = fc.record({
    limit: fc.constantFrom(1, 500),
    minFrequency: fc.constantFrom(0, 0.25),
  });
  fc.assert(
    fc.property(terms, pattern, limits, (terms, pattern, limits) => {
      const expected = terms
        .filter(({ text, frequency }) => fits(text, pattern) && frequency >= limits.minFrequency)
        .sort((one, other) => other.frequency - one.frequency)
        .slice(0, limits.limit);
      expect(listOf(terms).matches(pattern, limits)).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});

test("only a player who knows every word knows the inferred ones", () => {
  const list = listOf([inferredTerm("KOT", 0.5)]);
  const known = (minFrequency: number) =>
    list.matches({ text: "K_T", possible: "O" }, { limit: 9, minFrequency });
  expect(known(0)).toMatchObject([{ text: "KOT" }]);
  expect(known(1e-9)).toEqual([]);
});
