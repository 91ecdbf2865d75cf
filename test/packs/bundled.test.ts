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
  ["general", 2188, "e0a3b030967c"],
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
  ["general-de", 1370, "84ca78c3327b"],
  ["general-el", 1362, "9afcdbd571f1"],
  ["general-es", 1369, "c750f0642753"],
  ["general-fr", 1372, "8acff12f5f26"],
  ["general-it", 1370, "53f8d103cfa8"],
  ["general-nl", 1374, "d75c7883af10"],
  ["general-pl", 1372, "c1a2449d05e4"],
  ["general-pt", 1363, "585c5e2b19fa"],
  ["general-ru", 1364, "de9389c43ccb"],
  ["general-sv", 1370, "d31e43b27a04"],
  ["general-tr", 1369, "6a045a03d784"],
  ["general-uk", 1364, "e2afcdbf5a0c"],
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
