import { describe, expect, test } from "vitest";
import { ALL_CONSONANTS, played } from "./scripted-game.ts";

/** Leaves Ann on turn with $1,500. */
const RICH = "spin 500; letter L";

describe("Classic's table", () => {
  // biome-ignore format: one row for each rule
  test.each([
    ["LOSE_TURN", "spin LOSE_TURN", 1500, "Bob", "__LL_ ___L_"],
    ["BANKRUPT", "spin BANKRUPT", 0, "Bob", "__LL_ ___L_"],
    ["a consonant that occurs", "spin 300; letter H", 1800, "Ann", "H_LL_ ___L_"],
    ["a consonant that does not occur", "spin 300; letter Z", 1500, "Bob", "__LL_ ___L_"],
    ["a consonant called before", "spin 300; letter L", 1500, "Bob", "__LL_ ___L_"],
    ["a vowel after a spin", "spin 300; letter O", 1500, "Bob", "__LL_ ___L_"],
    ["a digit after a spin", "spin 300; letter 4", 1500, "Bob", "__LL_ ___L_"],
    ["a vowel that occurs twice", "vowel O", 1450, "Ann", "__LLO _O_L_"],
    ["a vowel by way of the menu", "chooseVowel; vowel O", 1450, "Ann", "__LLO _O_L_"],
    ["going back from the vowels", "chooseVowel; back", 1500, "Ann", "__LL_ ___L_"],
    ["a vowel that does not occur", "vowel A", 1450, "Bob", "__LL_ ___L_"],
    ["a vowel called before", "vowel O; vowel O", 1400, "Bob", "__LLO _O_L_"],
    ["buying a consonant", "vowel H", 1500, "Bob", "__LL_ ___L_"],
    ["buying Y", "vowel Y", 1500, "Bob", "__LL_ ___L_"],
    ["buying a digit", "vowel 0", 1500, "Bob", "__LL_ ___L_"],
    ["a vowel when none is hidden", "vowel E; vowel O; vowel A", 1400, "Bob", "_ELLO _O_L_"],
    ["menu 3 when none is hidden", "vowel E; vowel O; chooseVowel", 1400, "Bob", "_ELLO _O_L_"],
    ["a wrong solve", "miss", 1500, "Bob", "__LL_ ___L_"],
  ])("%s", (_, script, money, turn, shown) => {
    const expected = { money: [money, 0, 0], totals: [0, 0, 0], turn, shown, phase: "menu" };
    expect(played(`${RICH}; ${script}`)).toMatchObject(expected);
  });

  test("an amount is paid for each occurrence", () => {
    expect(played("spin 700; letter L").money).toEqual([2100, 0, 0]);
  });

  test("BANKRUPT leaves the grand total and other players alone", () => {
    const match = played(`${RICH}; win; playAgain; spin 300; letter H; miss; miss; ${RICH}`);
    expect(match.play("spin BANKRUPT")).toMatchObject({ money: [0, 300, 0], totals: [1500, 0, 0] });
  });

  test.each([
    ["a vowel called after a spin", "spin 500; letter O", "vowels", "O"],
    ["a consonant offered as a vowel", `${RICH}; vowel H`, "consonants", "H"],
    ["a vowel that could not be paid for", "vowel O", "vowels", "O"],
  ] as const)("%s is not used up", (_, script, list, letter) => {
    expect(played(script).view[list]).toContain(letter);
  });

  test("a spin with no consonant hidden passes the turn without turning the wheel", () => {
    const match = played(`${ALL_CONSONANTS}; spin`);
    expect(match).toMatchObject({ money: [3500, 0, 0], turn: "Bob", phase: "menu" });
    expect(match.events[0]).toEqual({ type: "fouled", seat: 0, foul: "noConsonantsHidden" });
  });

  test.each([
    [49, "vowel O", 49, "Bob"],
    [49, "chooseVowel", 49, "Bob"],
    [50, "vowel O", 0, "Ann"],
  ])("with $%i, %s leaves $%i and the turn with %s", (amount, step, money, turn) => {
    const match = played(`spin; letter H; ${step}`, { wheel: [amount] });
    expect(match).toMatchObject({ money: [money, 0, 0], turn, phase: "menu" });
  });

  test("the grand total cannot buy a vowel", () => {
    const match = played(`${RICH}; win; playAgain; miss; miss; Ann: vowel O`);
    expect(match).toMatchObject({ totals: [1500, 0, 0], turn: "Bob", shown: "_____ _____" });
  });

  test("the solver alone banks round money", () => {
    const match = played(`${RICH}; miss; spin 300; letter H; win`);
    expect(match).toMatchObject({ totals: [0, 300, 0], phase: "between", turn: null });
  });

  test("quitting banks nothing, and the highest grand total wins", () => {
    const match = played(`spin 300; letter H; win; playAgain; ${RICH}; quit`);
    expect(match).toMatchObject({ totals: [300, 0, 0], ending: "quit", winners: ["Ann"] });
  });

  test("equal grand totals are a tie", () => {
    expect(played(`${RICH}; win; playAgain; ${RICH}; win; quit`).winners).toEqual(["Ann", "Bob"]);
  });
});

test("a fully revealed puzzle still has to be solved", () => {
  const match = played(`${ALL_CONSONANTS}; vowel E; vowel O`);
  expect(match).toMatchObject({ shown: "HELLO WORLD", phase: "menu", turn: "Ann" });
  expect(match.play("miss; win").totals).toEqual([0, 0, 0]);
});

test.each([
  ["at the start", "", true, false],
  ["with money", RICH, true, true],
  ["with no consonant hidden", ALL_CONSONANTS, false, true],
  ["with no vowel hidden", `${RICH}; vowel E; vowel O`, true, false],
  ["while a letter is owed", `${RICH}; spin 500`, false, false],
])("the view offers only possible moves %s", (_, script, canSpin, canBuyVowel) => {
  expect(played(script).view).toMatchObject({ canSpin, canBuyVowel });
});

test("a wheel with no amounts is playable", () => {
  const match = played("spin; spin; spin; win", { wheel: ["BANKRUPT", "LOSE_TURN"] });
  expect(match).toMatchObject({ phase: "between", totals: [0, 0, 0] });
});
