import { describe, expect, test } from "vitest";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { letterOf, toBoardCase, toTiles } from "../../src/engine/letters.ts";
import { wordsFor } from "../../src/engine/numbers.ts";
import { LANGUAGES } from "../../src/engine/vocabulary.ts";
import { played, TOSS_UPS } from "./scripted-game.ts";

const BLOCKS = { Latin: [0xc0, 0x17f], Cyrillic: [0x400, 0x45f], Greek: [0x386, 0x3ce] };

/** The collator sorts these apart from every letter, but a player could never call them so. */
const CALLED_BY_SHAPE = "þıŉŋŧĳ";

/** Swedish sorts these with Ä and Ö, but whoever plays ENTRECÔTE calls O. */
const SWEDISH_LOANS = "ôęœ";

function lowerCaseLettersIn([first, last]: number[]) {
  const block = Array.from({ length: last - first + 1 }, (_, at) =>
    String.fromCharCode(first + at),
  );
  return block.filter((character) => /\p{Ll}/u.test(character));
}

describe.each(LANGUAGES)("the alphabet of %s", (language) => {
  const alphabet = ALPHABETS[language];
  const letters = [...alphabet.letters];
  const { compare } = new Intl.Collator(language, { sensitivity: "base" });
  const callersOf = (text: string) =>
    toTiles(toBoardCase(text, alphabet))
      .map((tile) => letterOf(tile, alphabet) ?? "")
      .join("");

  test("has letters that the collator tells apart, in its order", () => {
    const steps = letters.slice(1).map((letter, at) => compare(letters[at], letter));
    expect(new Set(steps)).toEqual(new Set([-1]));
    expect(letters.map((letter) => callersOf(letter.toLocaleLowerCase(language)))).toEqual(letters);
  });

  test("folds the rest of its script as the collator does, composed or not", () => {
    const exceptions = CALLED_BY_SHAPE + (language === "sv" ? SWEDISH_LOANS : "");
    const disagreeing = lowerCaseLettersIn(BLOCKS[alphabet.script]).filter((character) => {
      const callers = callersOf(character);
      if (callers !== callersOf(character.normalize("NFD"))) return true;
      if (callers === "") return letters.some((letter) => compare(letter, character) === 0);
      return compare(callers, character) !== 0 && !exceptions.includes(character);
    });
    expect(disagreeing).toEqual([]);
  });

  test("spells its own words for & and for 0 to 100", () => {
    const numbers = Array.from({ length: 101 }, (_, number) => wordsFor(number, language));
    expect(numbers.filter((words) => words.length === 0)).toEqual([]);
    const owners = numbers.flatMap((words) => [...new Set(words)]);
    expect(new Set(owners).size).toBe(owners.length);
    for (const word of [...alphabet.and, ...numbers.flat()]) {
      expect(callersOf(word)).toHaveLength(word.replace(/[-’ ]/g, "").replace("ß", "ss").length);
    }
  });

  test("gives five consonants and a vowel in the bonus round, and offers the rest", () => {
    const options = { mode: "show", rounds: 1, language, phrase: alphabet.letters } as const;
    const match = played(`${TOSS_UPS}; win; timeUp`, options);
    const given = [...match.shown.replaceAll("_", "")];
    expect(given.toSorted()).toEqual([...alphabet.given].sort());
    expect([given.length, given.filter((it) => alphabet.vowels.includes(it)).length]).toEqual([
      6, 1,
    ]);
    expect(match.view.pickable).toHaveLength(alphabet.consonants.length - 5);
    for (let pick = 0; pick < 4; pick++) match.play(`letter ${match.view.pickable.at(-1)}`);
    expect([match.phase, match.shown.replaceAll("_", "").length]).toEqual(["bonusSolve", 10]);
  });
});

test.each([
  ["en", 26, "AEIOU"],
  ["it", 26, "AEIOU"],
  ["pt", 26, "AEIOU"],
  ["nl", 26, "AEIOU"],
  ["de", 26, "AEIOU"],
  ["fr", 26, "AEIOUY"],
  ["es", 27, "AEIOU"],
  ["sv", 29, "AEIOUYÅÄÖ"],
  ["pl", 35, "AĄEĘIOÓUY"],
  ["tr", 32, "AEIİOÖUÜ"],
  ["ru", 32, "АЕИОУЫЭЮЯ"],
  ["uk", 33, "АЕЄИІЇОУЮЯ"],
  ["el", 24, "ΑΕΗΙΟΥΩ"],
] as const)("%s has %i letters, and the vowels %s", (language, count, vowels) => {
  const { view } = played("", { language });
  expect([view.vowels, view.consonants.length]).toEqual([vowels, count - vowels.length]);
});
