import { describe, expect, test } from "vitest";
import { MAX_MONEY, SPECIAL_WEDGES } from "../../src/engine/vocabulary.ts";
import { played, TOSS_UPS } from "./scripted-game.ts";

const WHEEL = [500, ...SPECIAL_WEDGES];
const fair = (script: string, options = {}) =>
  played(script, { mode: "fair", wheel: WHEEL, ...options });
const spares = (table) => table.view.seats.map(({ spareTurns }) => spareTurns);

test("it is three rounds with vowels at $100, on a wheel of 24 with every wedge", () => {
  const match = fair("", { wheel: null }).holding("money", 150).play("vowel O");
  expect(match).toMatchObject({ money: [50, 0, 0], view: { roundLimit: 3 } });
  expect(match.wheel).toHaveLength(24);
  expect(match.wheel).toEqual(expect.arrayContaining([...SPECIAL_WEDGES]));
});

test.each([
  ["classic", WHEEL],
  ["blitz", WHEEL],
  ["show", WHEEL],
  ["solo", [500, "BANKRUPT"]],
  ["crowd", [500]],
])("of its wedges, %s keeps %j", (mode, kept) => {
  expect(fair("", { mode }).wheel).toEqual(kept);
});

describe("EXTRA_TURN", () => {
  test("gives a spare turn, up to two, and another move", () => {
    const match = fair("");
    expect([1, 2, 3].map(() => spares(match.play("spin EXTRA_TURN"))[0])).toEqual([1, 2, 2]);
    expect(match).toMatchObject({ turn: "Ann", phase: "menu" });
  });

  test.each([
    ["a consonant that does not occur", "spin 500; letter Z", "Ann", 1],
    ["a consonant called before", "spin 500; letter L", "Ann", 1],
    ["a vowel that does not occur", "vowel A", "Ann", 1],
    ["LOSE_TURN", "spin LOSE_TURN", "Ann", 1],
    ["three misses", "vowel A; vowel I; vowel U", "Bob", 0],
    ["a missed free vowel", "spin FREE_VOWEL; letter A", "Ann", 2],
    ["a wrong solve", "miss", "Bob", 2],
    ["a foul", "spin 500; letter E", "Bob", 2],
    ["the clock", "timeUp", "Bob", 2],
    ["BANKRUPT", "spin BANKRUPT", "Bob", 0],
    ["the end of the round", "win; playAgain", "Bob", 0],
  ])("two spare turns, then %s", (_, script, turn, left) => {
    const match = fair(`spin 500; letter L; spin EXTRA_TURN; spin EXTRA_TURN; ${script}`);
    expect([match.turn, spares(match)]).toEqual([turn, [left, 0, 0]]);
  });

  test.each([
    ["nothing else", "spin EXTRA_TURN;"],
    ["a letter called before", "spin 500; letter L; spin EXTRA_TURN;"],
  ])("ten times running with %s between passes the turn", (_, loop) => {
    const match = fair(`spin 500; letter L; spin EXTRA_TURN; ${loop.repeat(8)}`);
    expect(match.turn).toBe("Ann");
    expect(match.play(loop).told.slice(-2)).toEqual(["spunOut", "turnPassed"]);
  });
});

test.each([
  ["DOUBLE doubles once for three", "DOUBLE", [300, 700, 0], [600, 700, 0]],
  ["DOUBLE doubles nothing", "DOUBLE", [0, 700, 0], [0, 700, 0]],
  ["DOUBLE stops at the cap", "DOUBLE", [600_000_000, 0, 0], [MAX_MONEY, 0, 0]],
  ["STEAL takes half from the richest, rounded down", "STEAL", [9000, 100, 701], [9350, 100, 351]],
  ["STEAL finds nothing", "STEAL", [300, 0, 0], [300, 0, 0]],
  ["STEAL takes no more than fits", "STEAL", [MAX_MONEY - 1, 700, 0], [MAX_MONEY, 699, 0]],
  ["JACKPOT pays once for three", "JACKPOT", [300, 0, 0], [1300, 0, 0]],
  ["an amount stops at the cap", "500", [MAX_MONEY - 1, 0, 0], [MAX_MONEY, 0, 0]],
])("%s, and pays nothing for a miss", (_, wedge, before, after) => {
  const call = (letter: string) =>
    fair("")
      .holding("money", ...before)
      .play(`spin ${wedge}; letter ${letter}`);
  expect(call("L")).toMatchObject({ money: after, turn: "Ann" });
  expect(call("Z")).toMatchObject({ money: before, turn: "Bob" });
});

describe("STEAL", () => {
  const STEAL = "spin STEAL; letter L";

  test("takes from the next in turn of two as rich", () => {
    expect(fair("miss").holding("money", 400, 0, 400).play(STEAL).money).toEqual([400, 200, 200]);
  });

  test("takes nothing from someone who has left", () => {
    const match = fair("").holding("money", 0, 900, 400).play(`Bob: leave; ${STEAL}`);
    expect(match.money).toEqual([200, 900, 200]);
  });

  test("cannot reach a grand total, or a balance in Word Blitz", () => {
    const show = fair(`${TOSS_UPS}; miss; ${STEAL}`, { mode: "show" });
    expect(show).toMatchObject({ totals: [3000, 0, 0], money: [0, 0, 0] });
    const blitz = fair(`spin 500; letter H; miss; ${STEAL}`, { mode: "blitz" });
    expect(blitz).toMatchObject({ totals: [500, 0], money: [0, 0] });
  });
});

describe("FREE_VOWEL", () => {
  test.each([
    ["letter O", "____O _O___"],
    ["vowel O", "____O _O___"],
    ["letter A", "_____ _____"],
  ])("with %s costs nothing, pays nothing and keeps the turn", (step, shown) => {
    const expected = { shown, money: [0, 0, 0], turn: "Ann", phase: "menu" };
    expect(fair(`spin FREE_VOWEL; ${step}`)).toMatchObject(expected);
  });

  test("asks again for anything but a new vowel", () => {
    const match = fair("spin FREE_VOWEL; letter O; spin FREE_VOWEL");
    expect(match.view.pickable).toBe("AEIU");
    const refusals = [..."L7OЖ"].map((typed) => match.refusal(`letter ${typed}`));
    expect(refusals).toEqual(["vowelOwed", "vowelOwed", "alreadyCalled", "foreignLetter"]);
  });

  test("with no vowel hidden is another move", () => {
    const expected = { told: ["spun", "noFreeVowel"], turn: "Ann", phase: "menu" };
    expect(fair("spin FREE_VOWEL", { phrase: "SKY" })).toMatchObject(expected);
  });
});

describe("the pot", () => {
  test.each([
    ["gains what BANKRUPT takes", "", 2500],
    ["outlasts a miss", "spin JACKPOT; letter Z", 2500],
    ["begins again once won", "spin JACKPOT; letter H", 1000],
    ["begins again each round", "win; playAgain", 1000],
  ])("%s", (_, script, pot) => {
    expect(fair(`spin 500; letter L; spin BANKRUPT; ${script}`).view.pot).toBe(pot);
  });

  test("stops at the cap", () => {
    const match = fair("").holding("money", MAX_MONEY).play("spin BANKRUPT");
    expect(match.view.pot).toBe(MAX_MONEY);
    expect(match.play("spin JACKPOT; letter H").money).toEqual([0, MAX_MONEY, 0]);
  });
});

test.each(["fair", "blitz", "solo"])("in %s a total stops at the cap", (mode) => {
  const match = fair("", { mode }).holding("total", 5).holding("money", MAX_MONEY).play("win");
  expect(match.totals[0]).toBe(MAX_MONEY);
});
