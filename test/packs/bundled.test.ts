import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { letterOf, solveKey, toTiles } from "../../src/engine/letters.ts";
import { BOARD_WIDTH, breakWord, widthOf } from "../../src/format/text.ts";
import {
  BUNDLED_PACKS,
  BUNDLED_WHEELS,
  bundledCount,
  bundledPuzzles,
  languageOfPack,
  RESERVED_PACKS,
} from "../../src/packs/bundled.ts";
import { CORRECTED_PHRASES } from "../../src/packs/corrections.ts";
import { EMPTY_INDEX, listingOf } from "../../src/packs/pack-index.ts";
import { packageFile } from "../../src/support/package-files.ts";

vi.mock("node:fs/promises", async (original) => {
  const real = await original<typeof import("node:fs/promises")>();
  return { ...real, readFile: vi.fn(real.readFile) };
});

test("listing the packs loads none, and playing one loads just that, once", async () => {
  vi.resetModules();
  const fresh = await import("../../src/packs/bundled.ts");
  const packIndex = await import("../../src/packs/pack-index.ts");
  vi.mocked(readFile).mockClear();
  await packIndex.listingOf(EMPTY_INDEX, "pl", true);
  await Promise.all([fresh.bundledPuzzles("general-pl"), fresh.bundledPuzzles("general-pl")]);
  const read = vi.mocked(readFile).mock.calls.map(([path]) => basename(String(path)));
  expect(read).toEqual(["general-pl.txt"]);
});

test("every file in assets/puzzles is offered", async () => {
  const { items } = await listingOf(EMPTY_INDEX, "en", false);
  const files = items.filter(({ kind }) => kind === "puzzles").map(({ name }) => `${name}.txt`);
  expect(readdirSync(packageFile("assets/puzzles")).sort()).toEqual(files.sort());
});

test("the general pack has at least 1,000 puzzles in 20 categories", async () => {
  const puzzles = await bundledPuzzles("general");
  expect(puzzles.length).toBeGreaterThanOrEqual(1000);
  expect(new Set(puzzles.map(({ category }) => category)).size).toBeGreaterThanOrEqual(20);
});

test.each(BUNDLED_PACKS.filter((name) => languageOfPack(name) !== "en"))(
  "the %s pack has at least 650 puzzles in 12 categories, most of three words or more",
  async (name) => {
    const puzzles = await bundledPuzzles(name);
    const longer = puzzles.filter(
      ({ phrase }) => (phrase.match(/\S*\p{L}\S*/gu)?.length ?? 0) >= 3,
    );
    expect(puzzles.length).toBeGreaterThanOrEqual(650);
    expect(new Set(puzzles.map(({ category }) => category)).size).toBeGreaterThanOrEqual(12);
    expect(longer.length).toBeGreaterThan(puzzles.length / 2);
  },
);

test("there are at least 12,000 different puzzles in all", async () => {
  const puzzles = (await Promise.all(BUNDLED_PACKS.map(bundledPuzzles))).flat();
  const answers = new Set(puzzles.map(({ phrase }) => solveKey(phrase, ALPHABETS.en)));
  expect(answers.size).toBeGreaterThanOrEqual(12_000);
});

describe.each(BUNDLED_PACKS)("the %s pack", (name) => {
  const alphabet = ALPHABETS[languageOfPack(name)];
  const phrases = async () => (await bundledPuzzles(name)).map(({ phrase }) => phrase);

  test("loads as many as its first line says, with none dropped as a repeat", async () => {
    const text = readFileSync(packageFile(`assets/puzzles/${name}.txt`), "utf8");
    const lines = text.trim().split("\n").length - 1;
    const answers = new Set((await phrases()).map((phrase) => solveKey(phrase, alphabet)));
    expect([answers.size, await bundledCount(name)]).toEqual([lines, lines]);
  });

  test("has only letters that its alphabet can call", async () => {
    const tiles = new Set((await phrases()).flatMap(toTiles));
    const letters = [...tiles].filter((tile) => /^[\p{Lu}\p{Ll}\p{Lo}]/u.test(tile));
    expect(letters.filter((tile) => letterOf(tile, alphabet) === null)).toEqual([]);
  });

  test("fits the board without breaking a word", async () => {
    const words = (await phrases()).flatMap((phrase) => phrase.split(" "));
    expect(words.filter((word) => breakWord(toTiles(word), " ").length > 1)).toEqual([]);
    const hints = (await bundledPuzzles(name)).flatMap(({ category }) => category.split(" "));
    expect(hints.filter((word) => widthOf(word) > BOARD_WIDTH)).toEqual([]);
  });
});

/** How many puzzles each pack had at the last release, and a hash of their phrases in order. */
const RELEASED: [pack: string, count: number, digest: string][] = [
  ["general", 1988, "c7a6bfa820e1"],
  ["easy", 390, "46bc7294ed9c"],
  ["video-games", 250, "fc9d66484e90"],
  ["anime-and-comics", 247, "12abe5c251d8"],
  ["internet", 259, "9f61b767b2ef"],
  ["film-and-tv", 256, "c15930124687"],
  ["music", 246, "5fc428d4eb3b"],
  ["sport", 256, "67b19a0c8027"],
  ["science", 245, "bdf3a038bf89"],
  ["geography", 262, "6a1e55884629"],
  ["food", 252, "7653bd6a58f6"],
  ["holidays", 248, "586b8fc8d4dd"],
  ["wordplay", 263, "a283db935010"],
  ["general-de", 1172, "b4591096afcf"],
  ["general-el", 1162, "07b0bac01b02"],
  ["general-es", 1169, "449de3245f1e"],
  ["general-fr", 1174, "757615aec4c1"],
  ["general-it", 1170, "4dd579137995"],
  ["general-nl", 1174, "55fda16e2b48"],
  ["general-pl", 1172, "fd1eb9a24f4c"],
  ["general-pt", 1163, "e619d8ac85a0"],
  ["general-ru", 1166, "ef3a9528bd58"],
  ["general-sv", 1170, "78d303247f6b"],
  ["general-tr", 1169, "04fff0406513"],
  ["general-uk", 1165, "e8bada36d291"],
];

// If this fails, put the line back where it was, or list its change in src/packs/corrections.ts.
test.each(RELEASED)("the released puzzles of %s keep their lines", async (name, count, digest) => {
  const corrections = Object.entries(CORRECTED_PHRASES[name] ?? {});
  const released = (await bundledPuzzles(name))
    .slice(0, count)
    .map(({ phrase }) => corrections.find(([, now]) => now === phrase)?.[0] ?? phrase);
  expect(hash("sha256", released.join("\n")).slice(0, 12)).toBe(digest);
});

const ENGLISH_PACKS = BUNDLED_PACKS.filter((name) => languageOfPack(name) === "en");

test("there are at least 4,500 English puzzles", async () => {
  const puzzles = (await Promise.all(ENGLISH_PACKS.map(bundledPuzzles))).flat();
  expect(puzzles.length).toBeGreaterThanOrEqual(4500);
});

test.each(ENGLISH_PACKS.filter((name) => !RESERVED_PACKS.includes(name)))(
  "the themed pack %s has at least 200 puzzles in 5 categories",
  async (name) => {
    const puzzles = await bundledPuzzles(name);
    expect(puzzles.length).toBeGreaterThanOrEqual(200);
    expect(new Set(puzzles.map(({ category }) => category)).size).toBeGreaterThanOrEqual(5);
  },
);

test("no answer is in two English packs, where dropping one would leave the other", async () => {
  const puzzles = (await Promise.all(ENGLISH_PACKS.map(bundledPuzzles))).flat();
  const keys = puzzles.map(({ phrase }) => solveKey(phrase, ALPHABETS.en));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test.each([...BUNDLED_WHEELS])(
  "the %s wheel has amounts, and a BANKRUPT if it has turns",
  (name, wheel) => {
    expect(wheel).toContainEqual(expect.any(Number));
    expect(wheel.includes("BANKRUPT")).toBe(name !== "crowd");
  },
);
