import { expect, test } from "vitest";
import { ALL_CONSONANTS, played } from "./scripted-game.ts";

const solo = (script: string) => played(script, { mode: "solo" });

test("one player begins with no points and five tokens", () => {
  expect(solo("")).toMatchObject({ money: [0], view: { tokens: 5, canBuyVowel: false } });
});

test("the wheel holds multiples of 500 and BANKRUPT", () => {
  const others = solo("").wheel.filter((wedge) => Number(wedge) % 500 !== 0);
  expect(new Set(others)).toEqual(new Set(["BANKRUPT"]));
});

test("a named wheel loses its LOSE_TURN wedges, and is refused if none is left", () => {
  const { wheel } = played("", { mode: "solo", wheel: [7, "LOSE_TURN", "BANKRUPT"] });
  expect(wheel).toEqual([7, "BANKRUPT"]);
  expect(() => played("", { mode: "solo", wheel: ["LOSE_TURN"] })).toThrow(/none of this wheel/);
});

test.each([
  ["BANKRUPT", "spin BANKRUPT", 0, 4],
  ["a consonant that occurs", "spin 1000; letter H", 2500, 5],
  ["a vowel that occurs twice", "spin 1000; letter O", 3500, 5],
  ["a consonant that does not occur", "spin 1000; letter Z", 1500, 4],
  ["a vowel that does not occur", "spin 1000; letter A", 1500, 4],
  ["a wrong solve", "miss", 1500, 4],
])("1,500 points, then %s", (_, script, points, tokens) => {
  const expected = { money: [points], view: { tokens }, phase: "menu" };
  expect(solo(`spin 500; letter L; ${script}`)).toMatchObject(expected);
});

const EVERY_LETTER = `${ALL_CONSONANTS}; spin 500; letter E; spin 500; letter O`;

test.each([
  ["a hit called before", "spin 500; letter L; spin 500", "letter l", "alreadyCalled"],
  ["a miss called before", "spin 500; letter Z; spin 500", "letter Z", "alreadyCalled"],
  ["a digit", "spin 500", "letter 0", "notALetter"],
  ["punctuation", "spin 500", "letter ?", "notALetter"],
  ["several letters", "spin 500", "letter AB", "oneLetter"],
  ["menu 3", "spin 500; letter L", "chooseVowel", "noVowelsSold"],
  ["buying a vowel", "spin 500; letter L", "vowel E", "noVowelsSold"],
  ["a spin with nothing hidden", EVERY_LETTER, "spin", "nothingHidden"],
  ["a second puzzle", "win", "playAgain", "gameOver"],
])("%s is refused", (_, script, step, refusal) => {
  expect(solo(script).refusal(step)).toBe(refusal);
});

test("the wheel still turns while only vowels are hidden", () => {
  expect(solo(`${ALL_CONSONANTS}; spin 500`).phase).toBe("letter");
});

test("a right solve wins points times tokens", () => {
  const match = solo("spin 500; letter L; miss; miss; win");
  expect(match).toMatchObject({ ending: "finished", winners: ["Ann"], totals: [4500] });
});

test.each([
  ["quitting", "quit"],
  ["a wrong solve on the last token", "miss; miss; miss; miss; miss"],
  ["a miss on the last token", "miss; miss; miss; miss; spin 500; letter Z"],
  ["BANKRUPT on the last token", "miss; miss; miss; miss; spin BANKRUPT"],
])("%s loses, and shows the phrase", (_, script) => {
  expect(solo(script)).toMatchObject({ phase: "over", winners: [], shown: "HELLO WORLD" });
});

test("there is one puzzle, whatever number of rounds is asked for", () => {
  expect(played("win", { mode: "solo", rounds: 3 }).ending).toBe("finished");
});

test.each([
  ["no letter called", "", 5000, 25_000],
  ["three shown and a token lost", "spin 500; letter L; miss", 5000, 20_000],
])("with 500 points for each hidden position, a solve with %s", (_, script, points, score) => {
  const match = played(`${script}; win`, { mode: "solo", hiddenBonus: 500 });
  expect(match).toMatchObject({ money: [points], totals: [score] });
});
