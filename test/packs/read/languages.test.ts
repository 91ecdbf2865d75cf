import { expect, test } from "vitest";
import { type ReadOptions, readPuzzles } from "../../../src/packs/read/index.ts";
import { readTypedPuzzle, readTypedPuzzles } from "../../../src/packs/read/typed.ts";
import { file, loaded, puzzleProblems, puzzlesIn } from "./files.ts";

test.each<[string, ReadOptions, string]>([
  ["a:tea", {}, "en"],
  ["a:tea", { serverLanguage: "pl" }, "pl"],
  ["a:tea", { serverLanguage: "ru" }, "en"],
  ["a:tea", { serverLanguage: "pl", language: " ES " }, "es"],
  ["a:tea", { language: "pt-BR" }, "pt"],
  ["a:tea", { language: "Swedish" }, "sv"],
  ["Чай:tea", {}, "en"],
  ["a:τσάι", { serverLanguage: "de" }, "el"],
  ["a:чай", { serverLanguage: "uk" }, "uk"],
  ["a:тёплый чай", { serverLanguage: "uk" }, "ru"],
  ["a:чай\na:хліб", {}, "uk"],
  ["a:чай", { language: "uk" }, "uk"],
])("%j with %j is in %s", async (text, options, language) => {
  expect(loaded(await readPuzzles(file(text), options)).language).toBe(language);
  expect(readTypedPuzzles(text, options)).toMatchObject({ language });
});

test("an unknown language is refused with the known ones", async () => {
  expect(await puzzleProblems("a:tea", { language: "xx" })).toContain(
    '"xx" is not a known language. Use one of: en, de, el, es, fr, it, nl, pl, pt, ru, sv, tr, uk.',
  );
});

test.each(["en", "es", "de", "sv"])("in %s an accent makes another word", async (language) => {
  const text = "a:caña\na:cana\na:schön\na:schon\na:hår\na:har\na:Hår";
  expect(await readPuzzles(file(text), { language })).toMatchObject({
    entries: { length: 6 },
    duplicates: 1,
  });
});

test.each([
  ["içecek:ılık çay", "tr", "İÇECEK / ILIK ÇAY"],
  ["içecek:ılık çay", "en", "IÇECEK / ILIK ÇAY"],
  ["ποτό:κρύο νερό", "el", "ΠΟΤΟ / ΚΡΥΟ ΝΕΡΟ"],
  ["unit:ten Ω resistor", "en", "UNIT / TEN Ω RESISTOR"],
  ["unit:five µm wide", "en", "UNIT / FIVE µM WIDE"],
  ["job:the 👩‍🍳 cook", "en", "JOB / THE 👩‍🍳 COOK"],
  ["еда:витамин D", "ru", "ЕДА / ВИТАМИН D"],
])("%s in %s is %s", async (text, language, puzzle) => {
  expect(await puzzlesIn(text, { language })).toEqual([puzzle]);
});

test.each([
  ["a:绿茶", /Chinese script/],
  ["a:お茶です", /Japanese script/],
  ["a:녹차", /Korean script/],
  ["a:شاي", /Arabic script/],
  ["a:ჩაი", /another script/],
  ["a:чай\na:хлеб\na:tea", /^3: .*cannot be called in Russian/],
])("%j is refused", async (text, problem) => {
  expect(await puzzleProblems(text)).toMatch(problem);
});

test("typed lines are cleaned like a file's, and nothing is guessed", () => {
  expect(readTypedPuzzles("Category:Phrase\n\n#1, hits: it’s  4:30\r\n", {})).toEqual({
    ok: true,
    language: "en",
    entries: [
      { category: "CATEGORY", phrase: "PHRASE" },
      { category: "#1, HITS", phrase: "IT'S 4:30" },
    ],
  });
});

test("a typed line may be a bare phrase, in the language given", () => {
  expect(readTypedPuzzles("izmir\nil:ege", { language: "tr" })).toEqual({
    ok: true,
    language: "tr",
    entries: [
      { category: "BULMACA", phrase: "İZMİR" },
      { category: "İL", phrase: "EGE" },
    ],
  });
});

test("each bad typed line is named", () => {
  const codes = { 1: "read.noLetter", 4: "read.typedRepeat", 5: "read.noLetter" };
  expect(readTypedPuzzles("3\na:Tea & jam\n\nb:tea & jam!\nc:1984", {})).toMatchObject({
    problems: Object.entries(codes).map(([line, code]) => ({ line: +line, message: { code } })),
  });
});

test("1 to 20 puzzles may be typed", () => {
  const lines = (length: number) => Array.from({ length }, (_, at) => `a:b${at}`).join("\n");
  expect([0, 1, 20, 21].map((count) => readTypedPuzzles(lines(count), {}).ok)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test("one typed puzzle is checked in its pack's language", () => {
  expect(readTypedPuzzle("il: ege", "izmir", "tr")).toEqual({
    category: "İL: EGE",
    phrase: "İZMİR",
  });
  expect(() => readTypedPuzzle("a", "tea", "ru")).toThrow("read.otherAlphabet");
});
