import { expect, test } from "vitest";
import { played } from "./scripted-game.ts";

const blitz = (script: string, phrase?: string) => played(script, { mode: "blitz", phrase });

test("the wheel is BANKRUPT, $1 to $20 and LOSE_TURN, unless another is named", () => {
  const dollars = Array.from({ length: 20 }, (_, index) => index + 1);
  expect(blitz("").wheel).toEqual(["BANKRUPT", ...dollars, "LOSE_TURN"]);
  expect(played("", { mode: "blitz", wheel: [5, 6] }).wheel).toEqual([5, 6]);
});

test.each([
  ["a hit", "spin 5; letter H", 35, 0, "Ann"],
  ["LOSE_TURN", "spin LOSE_TURN", 0, 30, "Bob"],
  ["BANKRUPT", "spin BANKRUPT", 0, 0, "Bob"],
  ["a consonant that does not occur", "spin 5; letter Z", 0, 30, "Bob"],
  ["a foul", "spin 5; letter E", 0, 30, "Bob"],
  ["a vowel that does not occur", "vowel A", 0, 5, "Bob"],
  ["a wrong solve", "miss", 0, 30, "Bob"],
  ["running out of time", "timeUp", 0, 30, "Bob"],
  ["BANKRUPT a turn later", "miss; miss; spin 5; letter H; spin BANKRUPT", 0, 30, "Bob"],
])("$30 of turn money, then %s", (_, script, money, balance, turn) => {
  const expected = { money: [money, 0], totals: [balance, 0], turn };
  expect(blitz(`spin 10; letter L; ${script}`)).toMatchObject(expected);
});

test("quitting banks nothing", () => {
  expect(blitz("spin 10; letter L; quit").totals).toEqual([0, 0]);
});

test.each([
  ["turn money alone", "spin 10; letter L", 5, 0],
  ["the balance alone", "spin 10; letter L; miss; miss", 0, 5],
  ["the balance before turn money", "spin 10; letter L; miss; miss; spin 20; letter H", 20, 5],
  ["both, where the balance is short", "spin 5; letter L; miss; miss; spin 12; letter H", 2, 0],
  ["both, to the last dollar", "spin 5; letter L; miss; miss; spin 10; letter H", 0, 0],
])("a $25 vowel is paid from %s", (_, script, money, balance) => {
  const expected = { money: [money, 0], totals: [balance, 0], turn: "Ann" };
  expect(blitz(`${script}; vowel O`)).toMatchObject(expected);
});

test.each(["vowel O", "chooseVowel"])("with $24 in all, %s passes the turn", (step) => {
  const match = blitz(`spin 5; letter L; miss; miss; spin 9; letter H; ${step}`);
  expect(match).toMatchObject({ totals: [24, 0], turn: "Bob", shown: "H_LL_ ___L_" });
});

test.each([
  ["HELLO WORLD", "", 10],
  ["MY WORLD", "spin 1; letter M", 1 + 10],
  ["MY WORLD", "spin 1; letter M; spin 1; letter Y", 2 + 5],
  ["MY", "spin 1; letter M; spin 1; letter Y", 2],
  ["SALT & PEPPER 2", "", 10],
  ["JACK-IN-THE-BOX ISN'T", "", 10],
])("solving %s after [%s] banks $%i, with $5 a word still hidden", (phrase, script, balance) => {
  expect(blitz(`${script}; win`, phrase)).toMatchObject({ totals: [balance, 0], money: [0, 0] });
});

test("the higher balance wins, whoever solved", () => {
  const match = blitz("spin 20; letter L; miss; win; quit");
  expect(match).toMatchObject({ totals: [60, 10], winners: ["Ann"] });
});

test("the balance carries into the next round, which the other seat begins", () => {
  expect(blitz("win; playAgain")).toMatchObject({ totals: [10, 0], turn: "Bob" });
});
