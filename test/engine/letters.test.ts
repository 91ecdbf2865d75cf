import { describe, expect, test } from "vitest";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { toBoardCase } from "../../src/engine/letters.ts";
import { played } from "./scripted-game.ts";

describe("what shows from the start", () => {
  test.each([
    ["HELLO WORLD", "_____ _____"],
    ["CATCH-22", "_____-22"],
    ["IT'S 5 O’CLOCK!", "__'_ 5 _’_____!"],
    ["R&B, OK?", "_&_, __?"],
    ["CAFÉ ŁÓDŹ", "____ ____"],
    ["Ærø Straße", "____ _______"],
    ["A_B", "_-_"],
  ])("%s is %s", (phrase, shown) => {
    expect(played("", { phrase: toBoardCase(phrase, ALPHABETS.en) }).shown).toBe(shown);
  });
});

test("the vowels are A E I O U, and Y is a consonant", () => {
  expect(played("").view).toMatchObject({ vowels: "AEIOU", consonants: "BCDFGHJKLMNPQRSTVWXYZ" });
  expect(played("spin 500; letter Y", { phrase: "SKY" }).money[0]).toBe(500);
});

test.each([
  ["a consonant that hits", "spin 500; letter L", "L"],
  ["a consonant that misses", "spin 500; letter Z", "Z"],
  ["a vowel that hits", "spin 500; letter L; vowel O", "LO"],
  ["a vowel that misses", "spin 500; letter L; vowel U", "LU"],
])("%s leaves its list", (_, script, gone) => {
  const { consonants, vowels } = played(script).view;
  const left = [...(consonants + vowels)].sort().join("");
  expect(left).toBe("ABCDEFGHIJKLMNOPQRSTUVWXYZ".replace(new RegExp(`[${gone}]`, "g"), ""));
});

describe("an accented letter is called by its plain one and shows with its accent", () => {
  test.each([
    ["ÉTÉ", "E", "É_É"],
    ["e\u0301te", "E", "É_E"],
    ["ŁÓDŹ", "L", "Ł___"],
    ["ŁÓDŹ", "Z", "___Ź"],
    ["NIÑO", "N", "N_Ñ_"],
    ["SØREN", "O", "_Ø___"],
    ["ĐẸP", "E", "_Ẹ_"],
    ["İZMİR", "I", "İ__İ_"],
    ["ÉTÉ", "é", "É_É"],
    ["ETE", "e\u0301", "E_E"],
  ])("%s with %s is %s", (phrase, letter, shown) => {
    const options = { mode: "solo", phrase: toBoardCase(phrase, ALPHABETS.en) } as const;
    expect(played(`spin 500; letter ${letter}`, options).shown).toBe(shown);
  });
});

describe("a solve", () => {
  test.each([
    ["case", "HELLO WORLD", "hELLo world"],
    ["spacing", "HELLO WORLD", "  hel lo\tworld "],
    ["missing spaces", "HELLO WORLD", "helloworld"],
    ["missing accents", "CRÈME BRÛLÉE", "creme brulee"],
    ["extra accents", "CREME BRULEE", "crème brûlée"],
    ["strokes", "ŁÓDŹ", "lodz"],
    ["accents in other scripts", "CAFE ΑΘΉΝΑ", "cafe αθηνα"],
    ["missing punctuation", "WHO'S THERE?", "whos there"],
    ["extra punctuation", "HELLO WORLD", '"Hello, world!"'],
    ["curly quotes", "WHO'S THERE", "“who’s there”"],
    ["an apostrophe that is a modifier letter", "WHO'S THERE", "whoʼs there"],
    ["and for &", "SALT & PEPPER", "salt and pepper"],
    ["& for and", "SALT AND PEPPER", "salt & pepper"],
  ])("ignores %s", (_, phrase, answer) => {
    expect(played(`solve ${answer}`, { phrase }).phase).toBe("between");
  });

  test.each([
    ["a misspelling", "HELLO WORLD", "helo world"],
    ["a part", "HELLO WORLD", "hello"],
    ["too much", "HELLO WORLD", "hello worlds"],
    ["words out of order", "HELLO WORLD", "world hello"],
    ["another number", "CATCH-22", "catch 23"],
    ["a missing and", "SALT AND PEPPER", "salt pepper"],
  ])("is wrong with %s", (_, phrase, answer) => {
    expect(played(`solve ${answer}`, { phrase })).toMatchObject({ phase: "menu", turn: "Bob" });
  });
});
