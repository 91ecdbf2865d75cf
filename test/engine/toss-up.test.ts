import { expect, test } from "vitest";
import { played } from "./scripted-game.ts";

const show = (script: string) => played(script, { mode: "show" });
const hidden = (shown: string) => shown.replace(/[^_]/g, "").length;
const ALL_WRONG = "Ann: buzz; miss; Bob: buzz; miss; Cat: buzz; miss";

test("each tick reveals one position and calls no letter", () => {
  const match = show("");
  const counts = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(() => hidden(match.play("timeUp").shown));
  expect(counts).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1]);
  expect(match.view.called).toBe("");
});

test.each(["Ann", "Bob", "Cat"])("%s may buzz", (name) => {
  expect(show(`${name}: buzz`).turn).toBe(name);
});

test("the toss-ups add $1,000 and $2,000 to the grand total", () => {
  const match = show("Bob: buzz; win");
  expect(match.totals).toEqual([0, 1000, 0]);
  expect(match.play("timeUp; Cat: buzz; win").totals).toEqual([0, 1000, 2000]);
});

test.each([
  ["wrong", "miss"],
  ["missing", "timeUp"],
])("a %s answer locks the player out, and the reveal goes on", (_, step) => {
  const match = show(`Bob: buzz; ${step}`);
  expect(match).toMatchObject({ shown: "_____ _____", turn: null, seated: ["Ann", "Bob", "Cat"] });
  expect(match.refusal("Bob: buzz")).toBe("lockedOut");
  expect(hidden(match.play("timeUp").shown)).toBe(9);
  expect(match.play("Ann: buzz; win; timeUp").refusal("Bob: buzz")).toBeNull();
});

test.each([
  ["a solve with no buzz", "", "Ann: win", "buzzFirst"],
  ["a spin", "", "Ann: spin", "buzzFirst"],
  ["a stranger's buzz", "", "Zed: buzz", "notSeated"],
  ["a second buzz", "Bob: buzz", "Ann: buzz", "alreadyBuzzed"],
  ["a solve on another's buzz", "Bob: buzz", "Ann: win", "alreadyBuzzed"],
  ["the buzzer's spin", "Bob: buzz", "spin", "solveOnly"],
  ["an empty answer", "Bob: buzz", "solve ", "emptySolve"],
])("%s is refused", (_, script, step, refusal) => {
  expect(show(script).refusal(step)).toBe(refusal);
});

test.each([
  ["everyone is locked out", ALL_WRONG],
  ["the letters run out", "timeUp;".repeat(10)],
])("when %s it pays nobody and is not replayed", (_, script) => {
  const match = show(script);
  expect(match).toMatchObject({ phase: "between", shown: "HELLO WORLD", totals: [0, 0, 0] });
  expect(match.play("timeUp").view.stage).toMatchObject({ kind: "tossUp", prize: 2000 });
});

test.each([
  ["the second toss-up's winner", "Cat: buzz; win", "Cat"],
  ["the first seat if nobody won the second", ALL_WRONG, "Ann"],
])("round 1 begins with %s", (_, second, turn) => {
  const match = show(`Bob: buzz; win; timeUp; ${second}; timeUp`);
  expect(match).toMatchObject({ turn, phase: "menu", view: { round: 1 } });
});
