import { describe, expect, test } from "vitest";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { toBoardCase } from "../../src/engine/letters.ts";
import { played } from "./scripted-game.ts";

const playedIn = (language, text: string, script: string, mode = "solo") =>
  played(script, { mode, language, phrase: toBoardCase(text, ALPHABETS[language]) });
const solves = (language, text: string, answer: string) =>
  playedIn(language, text, `solve ${answer}`).phase === "over";

test.each([
  ["en", "peña pena", "n", "__Ñ_ __N_"],
  ["es", "peña pena", "n", "____ __N_"],
  ["es", "peña pena", "ñ", "__Ñ_ ____"],
  ["es", "pingüino", "u", "____Ü___"],
  ["fr", "cœur", "e", "__E__"],
  ["de", "süße", "ß", "S_SS_"],
  ["en", "sass", "ẞ", "S_SS"],
  ["de", "Äpfel", "a", "Ä____"],
  ["sv", "båda ägg", "a", "___A ___"],
  ["sv", "idé", "e", "__É"],
  ["pl", "łódź lodz", "ł", "Ł___ ____"],
  ["pl", "łódź lodz", "z", "____ ___Z"],
  ["tr", "izmir limanı", "i", "İ__İ_ _İ____"],
  ["tr", "izmir limanı", "ı", "_____ _____I"],
  ["tr", "izmir limanı", "I", "_____ _____I"],
  ["tr", "millî", "i", "_İ__Î"],
  ["ru", "зелёный", "е", "_Е_Ё___"],
  ["ru", "синий", "и", "_И_И_"],
  ["ru", "за\u0301мок", "а", "_А\u0301___"],
  ["uk", "її ім’я", "і", "__ І_’_"],
  ["uk", "мʼята", "я", "_ʼЯ__"],
  ["el", "ήσυχος", "ς", "_Σ___Σ"],
  ["el", "ήσυχος", "ή", "Η_____"],
  ["el", "γαϊδούρι", "ι", "__Ϊ____Ι"],
  ["en", "Ω ohm", "o", "Ω O__"],
  ["ru", "мой DJ", "о", "_О_ DJ"],
])("in %s, %s with %s called is %s", (language, text, letter, shown) => {
  expect(playedIn(language, text, `spin 500; letter ${letter}`).shown).toBe(shown);
});

test.each([
  ["ru", "abcehkmoptxy", "АВСЕНКМОРТХУ"],
  ["uk", "abcehiïkmoptxy", "АВСЕНІЇКМОРТХУ"],
  ["el", "abezhikmnoptyx", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ"],
])("in %s, the Latin %s count as the letters that they resemble", (language, typed, letters) => {
  const script = [...typed].map((letter) => `spin 500; letter ${letter}`).join(";");
  expect(playedIn(language, letters, script).view.called).toBe(letters);
  expect(solves(language, letters, typed)).toBe(true);
});

test.each([
  ["en", "ж"],
  ["en", "æ"],
  ["pl", "字"],
  ["ru", "q"],
  ["ru", "ї"],
  ["ru", "ß"],
  ["uk", "ы"],
  ["el", "я"],
])("in %s, %s is asked for again, but a digit still costs the turn", (language, typed) => {
  const match = playedIn(language, ALPHABETS[language].letters, "", "classic").holding("money", 50);
  expect(match.refusal(`vowel ${typed}`)).toBe("foreignLetter");
  expect(match.play("spin 500").refusal(`letter ${typed}`)).toBe("foreignLetter");
  expect(match.play("letter 7").turn).toBe("Bob");
});

test.each([
  ["en", "y", "called"],
  ["fr", "y", "calledVowel"],
  ["ru", "ь", "called"],
])("in %s, %s after a spin is %s", (language, letter, event) => {
  const match = playedIn(
    language,
    ALPHABETS[language].letters,
    `spin 500; letter ${letter}`,
    "classic",
  );
  expect(match.told[0]).toBe(event);
});

describe("a solve", () => {
  test.each([
    ["de", "grüne Äpfel", "gruene aepfel"],
    ["de", "grüne Äpfel", "grune aepfel"],
    ["de", "Straße", "strasse"],
    ["fr", "cœur", "coeur"],
    ["sv", "müsli", "musli"],
    ["sv", "entrecôte", "entrecote"],
    ["ru", "зелёная ёлка", "зеленая елка"],
    ["el", "ήσυχος δρόμος", "ησυχοσ δρομοσ"],
    ["uk", "свіжа мʼята", "свіжа м'ята"],
    ["tr", "İzmir limanı", "izmir limanı"],
    ["es", "padre & hijo", "padre e hijo"],
    ["en", "7 seas & 2 oars", "seven seas and 2 oars"],
    ["en", "agent 007", "agent 0 0 7"],
    ["en", "1,000 cranes", "1000 cranes"],
  ])("in %s, of %s, may be %s", (language, text, answer) => {
    expect(solves(language, text, answer)).toBe(true);
  });

  test.each([
    ["es", "peña", "pena"],
    ["sv", "båda", "bada"],
    ["pl", "łódź", "lodz"],
    ["tr", "sınır", "sinir"],
    ["ru", "мой", "мои"],
    ["uk", "їжак", "іжак"],
    ["en", "grüne", "gruene"],
    ["de", "Salz & Pfeffer", "salz and pfeffer"],
    ["en", "seven seas", "8 seas"],
    ["en", "agent 007", "agent 7"],
    ["en", "1,000 cranes", "1 0 cranes"],
  ])("in %s, of %s, may not be %s", (language, text, answer) => {
    expect(solves(language, text, answer)).toBe(false);
  });

  test.each([
    ["en", "and", "zero, seven, twenty"],
    ["de", "und", "null, sieben, zwanzig"],
    ["el", "και", "μηδέν, επτά, είκοσι"],
    ["es", "y", "cero, siete, veinte"],
    ["fr", "et", "zéro, sept, vingt"],
    ["it", "e", "zero, sette, venti"],
    ["nl", "en", "nul, zeven, twintig"],
    ["pl", "i", "zero, siedem, dwadzieścia"],
    ["pt", "e", "zero, sete, vinte"],
    ["ru", "и", "ноль, семь, двадцать"],
    ["sv", "och", "noll, sju, tjugo"],
    ["tr", "ve", "sıfır, yedi, yirmi"],
    ["uk", "і", "нуль, сім, двадцять"],
  ])("in %s takes %j for &, %j for digits, and the reverse", (language, and, numbers) => {
    const [words, signs] = [`${and} ${numbers}`, "& 0, 7, 20"];
    expect([solves(language, words, signs), solves(language, signs, words)]).toEqual([true, true]);
  });

  test.each(["&", "1 ", "ä", "9", "a\u0301\u0301"])(
    "of 6,000 characters of %j is judged",
    (unit) => {
      const answer = unit.repeat(6000 / unit.length);
      expect(solves("de", unit.repeat(100), answer)).toBe(false);
    },
  );

  test("may be padded to 6,000 characters", () => {
    expect(solves("en", "hello", "hello".padStart(6000, "!"))).toBe(true);
  });
});
