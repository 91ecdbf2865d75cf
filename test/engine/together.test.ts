import { describe, expect, test } from "vitest";
import { pendingSpin, puzzleResults } from "../../src/engine/together.ts";
import { resultsOf } from "../../src/games/standings/results.ts";
import { played } from "./scripted-game.ts";

const together = (script: string, options = {}) =>
  played(script, { mode: "together", wheel: [500, "BANKRUPT", "LOSE_TURN"], ...options });
const calls = (name: string, letter: string) => `${name}: spin 500; ${name}: letter ${letter};`;
const scored = ({ game, events }) =>
  puzzleResults(game, events).map(({ id, won, winnings }) => [id, won, winnings]);

test("it begins with no seats and no turn, on a wheel of amounts and BANKRUPT", () => {
  expect(together("")).toMatchObject({ seated: [], turn: null, wheel: [500, "BANKRUPT"] });
});

test("a consonant earns the amount for each hit, and a vowel or a miss earns nothing", () => {
  const match = together(calls("Ann", "L") + calls("Bob", "O") + calls("Cat", "Z"));
  expect(match).toMatchObject({ shown: "__LLO _O_L_", money: [1500, 0, 0] });
});

test("each player has their own spin, so nobody blocks the others", () => {
  const match = together(`Ann: spin 500; ${calls("Bob", "L")}`);
  expect(["Ann", "Bob", "Zed"].map((id) => pendingSpin(match.game, id))).toEqual([500, null, null]);
  expect(match.refusal("Ann: letter L")).toBe("alreadyCalled");
  expect(match.play("Ann: letter H").money).toEqual([500, 1500]);
});

test("BANKRUPT takes only what that player has earned on this puzzle", () => {
  const match = together(`Ann: win; ${calls("Ann", "L")}${calls("Bob", "H")} Ann: spin BANKRUPT`);
  expect(match).toMatchObject({ money: [0, 500], totals: [6000, 0] });
});

describe("after a move, a player", () => {
  test.each([
    [calls("Ann", "L"), "mustWait"],
    ["Ann: spin BANKRUPT", "mustWait"],
    [`${calls("Ann", "L")} wait 9`, "mustWait"],
    [`${calls("Ann", "L")} wait 10`, null],
    [`${calls("Ann", "L")} ${calls("Bob", "Z")}`, null],
    [`${calls("Ann", "L")} Bob: miss`, null],
    [`${calls("Ann", "L")} Ann: miss`, "mustWait"],
    [`${calls("Ann", "L")} Ann: leave`, "mustWait"],
    [`${calls("Ann", "L")} Ann: forget`, "mustWait"],
  ])("who spins after [%s] is refused with %s", (script, refusal) => {
    expect(together(script).refusal("Ann: spin")).toBe(refusal);
  });

  test("can still solve", () => {
    expect(together(calls("Ann", "L")).refusal("Ann: win")).toBeNull();
  });
});

test.each([
  ["a letter with no spin", "", "Ann: letter L", "spinFirst"],
  ["a second spin", "Ann: spin 500", "Ann: spin", "letterOwed"],
  ["a second spin after leaving", "Ann: spin 500; Ann: leave", "Ann: spin", "letterOwed"],
  ["a digit", "Ann: spin 500", "Ann: letter 7", "notALetter"],
  ["buying a vowel", "", "Ann: chooseVowel", "noVowelsSold"],
  ["joining", "", "Ann: join", "noNeedToJoin"],
  ["an empty answer", "", "Ann: solve ?", "emptySolve"],
  ["a fourth try", "Ann: miss;".repeat(3), "Ann: win", "noTriesLeft"],
  ["a fourth once forgotten", `${"Ann: miss;".repeat(3)} Ann: forget`, "Ann: win", "noTriesLeft"],
])("%s is refused", (_, script, step, refusal) => {
  expect(together(script).refusal(step)).toBe(refusal);
});

test("a puzzle with every letter showing can only be solved, for $1,000", () => {
  const match = together(`Bob: spin 500; ${calls("Ann", "A")}`, { phrase: "A" });
  expect([match.refusal("Cat: spin"), match.refusal("Bob: letter B")]).toEqual([
    "nothingHidden",
    "nothingHidden",
  ]);
  expect(match.play("Bob: win").totals).toEqual([1000, 0]);
});

test("a solve pays for the letters still hidden, all keep their earnings, and the next follows", () => {
  const match = together(`${calls("Ann", "L")} ${"Bob: miss;".repeat(2)} Bob: win`);
  expect(match).toMatchObject({ totals: [1500, 4500], money: [0, 0], shown: "_____ _____" });
  expect(match.told).toEqual(["solved", "puzzleScored", "answerShown", "dealt"]);
  expect([match.refusal("Bob: win"), match.refusal("Ann: spin")]).toEqual([null, null]);
});

describe("the standings", () => {
  test.each([
    ["one player", `${calls("Ann", "L")} Ann: win`],
    ["one player who was forgotten on the way", "Ann: miss; Ann: forget; Ann: win"],
    ["one player and someone who was kicked", "Bob: miss; Bob: kick; Ann: win"],
    ["one player, after a puzzle with two", "Bob: miss; Ann: win; Ann: win"],
  ])("do not count a puzzle with %s", (_, script) => {
    expect(scored(together(script))).toEqual([]);
  });

  test("count each puzzle for those who took part in it, unless they were forgotten", () => {
    const match = together(`Dan: win; ${calls("Ann", "L")} Cat: miss; Cat: forget; Bob: win`);
    expect(scored(match)).toEqual([
      ["Ann", false, 1500],
      ["Bob", true, 4500],
    ]);
  });

  test("do not count the whole game again", () => {
    expect(resultsOf(together("Ann: miss; Bob: win; Zed: callOff").game)).toEqual([]);
  });
});

test.each([
  ["timeUp", "idle"],
  ["Zed: callOff", "quit"],
  ["end stopped", "stopped"],
])("%s ends it, and shows the answer", (step, ending) => {
  expect(together(`Ann: miss; ${step}`)).toMatchObject({ ending, shown: "HELLO WORLD" });
});

test("a player's Quit takes only them out", () => {
  expect(together("Ann: miss; Ann: quit")).toMatchObject({ ending: null, seated: [] });
});

test("once 500 have played, a newcomer takes the seat that has been idle longest", () => {
  const match = together(Array.from({ length: 500 }, (_, at) => `P${at}: miss`).join(";"));
  expect(match.refusal("Zed: miss")).toBe("gameFull");
  match.play("P0: win; P1: miss; Zed: miss");
  expect(match.seated.slice(0, 4)).toEqual(["P0", "P1", "Zed", "P3"]);
  expect(match.events[0]).toMatchObject({ triesLeft: 2 });
});
