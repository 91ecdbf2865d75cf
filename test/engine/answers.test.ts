import { describe, expect, test } from "vitest";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { isSamePhrase } from "../../src/engine/answers.ts";
import { newPuzzle } from "../../src/engine/puzzle.ts";
import { formatBoard } from "../../src/format/board.ts";
import { ENGLISH } from "../format/voices.ts";
import { played } from "./scripted-game.ts";

const accepts = (phrase: string, answer: string, language = "en") =>
  isSamePhrase(phrase, answer, ALPHABETS[language]);

test.each([
  ["en", "twenty-one, fifty, seventy-eight, ninety-nine, one hundred"],
  ["de", "einundzwanzig, fünfzig, achtundsiebzig, neunundneunzig, hundert"],
  ["el", "είκοσι ένα, πενήντα, εβδομήντα οκτώ, ενενήντα εννέα, εκατό"],
  ["es", "veintiuno, cincuenta, setenta y ocho, noventa y nueve, cien"],
  ["fr", "vingt et un, cinquante, soixante-dix-huit, quatre-vingt-dix-neuf, cent"],
  ["fr", "vingt-et-une, cinquante, septante-huit, nonante-neuf, cent"],
  ["it", "ventuno, cinquanta, settantotto, novantanove, cento"],
  ["nl", "eenentwintig, vijftig, achtenzeventig, negenennegentig, honderd"],
  ["pl", "dwadzieścia jeden, pięćdziesiąt, siedemdziesiąt osiem, dziewięćdziesiąt dziewięć, sto"],
  ["pt", "vinte e um, cinquenta, setenta e oito, noventa e nove, cem"],
  ["ru", "двадцать один, пятьдесят, семьдесят восемь, девяносто девять, сто"],
  ["sv", "tjugoett, femtio, sjuttioåtta, nittionio, hundra"],
  ["tr", "yirmi bir, elli, yetmiş sekiz, doksan dokuz, yüz"],
  ["uk", "двадцять один, п'ятдесят, сімдесят вісім, дев'яносто дев'ять, сто"],
])("in %s, digits and %j stand for each other", (language, words) => {
  const digits = "21, 50, 78, 99, 100";
  expect(accepts(words, digits, language)).toBe(true);
  expect(accepts(digits, words, language)).toBe(true);
  expect(accepts(words, "21, 50, 87, 99, 100", language)).toBe(false);
});

test.each([
  ["en", "George III", "george 3"],
  ["en", "Super Bowl XLIX", "super bowl 49"],
  ["en", "Anno MCMLXXXIV", "anno 1984"],
  ["fr", "Louis XIV", "louis 14"],
  ["fr", "soixante et onze ou quatre-vingts ou quatre-vingt-un", "71 ou 80 ou 81"],
  ["ru", "Пётр I", "петр 1"],
  ["tr", "iii. Selim", "3. selim"],
])("in %s, %j and %j solve each other", (language, one, other) => {
  expect([accepts(one, other, language), accepts(other, one, language)]).toEqual([true, true]);
});

test.each([
  ["GEORGE III", "george 4"],
  ["GEORGE III", "george"],
  ["FISH", "f1sh"],
  ["VAN", "5an"],
  ["FIFTY STATES", "states"],
  ["APOLLO 13", "apollo 11"],
  ["THE Ω POINT", "the π point"],
])("%j is not solved by %j", (phrase, answer) => {
  expect(accepts(phrase, answer)).toBe(false);
});

describe("what shows from the start", () => {
  test.each([
    ["THE Ω POINT", "the point", "the ω point"],
    ["TEN µM", "ten m", "ten μm"],
    ["APOLLO 13", "apollo", "apollo thirteen"],
    ["SALT & PEPPER", "salt pepper", "salt and pepper"],
    ["E=MC²", "e=mc", "e=mc2"],
    ["ROCKY Ⅳ", "rocky", "rocky 4"],
  ])("in %j may be left out, or typed", (phrase, without, typed) => {
    expect([without, typed, phrase].map((answer) => accepts(phrase, answer))).not.toContain(false);
  });

  test.each([
    ["en", "ten µm of π", "TEN µM OF π"],
    ["el", "δέκα µ", "ΔΕΚΑ µ"],
    ["ru", "число π", "ЧИСЛО π"],
  ] as const)("in %s keeps its case: %j", (language, typed, phrase) => {
    expect(newPuzzle("", typed, language).phrase).toBe(phrase);
  });

  test.each(["👩🏽‍🚀", "👨‍👩‍👧‍👦", "🇬🇷", "🏳️‍🌈"])("%s stays whole on the board", (emoji) => {
    const { view } = played("", { phrase: `GO ${emoji}` });
    expect(view.tiles).toEqual(["_", "_", " ", emoji]);
    expect(formatBoard(view, ENGLISH)).toContain(emoji);
  });
});
