import { expect, test } from "vitest";
import { placesOf } from "../../src/engine/ranking.ts";
import { ALL_CONSONANTS, played } from "./scripted-game.ts";

test("tied seats share a place, and someone who left has none", () => {
  const { view } = played("Dan: leave", { players: 5 }).holding("total", 100, 900, 900, 5000, 0);
  expect(placesOf(view)).toEqual([
    { seat: 1, place: 1 },
    { seat: 2, place: 1 },
    { seat: 0, place: 3 },
    { seat: 4, place: 4 },
  ]);
});

// biome-ignore format: one row for each game
test.each([
  ["nothing, before anyone scores", "spin 500; letter Z", null],
  ["the best-paid letter", "spin 500; letter L; spin 1000; letter H", { kind: "letter", seat: 0, letter: "L", count: 3, won: 1500 }],
  ["a letter rather than an easy solve", `${ALL_CONSONANTS}; win`, { kind: "letter", seat: 0, letter: "L", count: 3, won: 1500 }],
  ["a solve with most letters hidden", "spin 2500; letter L; miss; win", { kind: "solve", seat: 1, hidden: 7, letters: 10 }],
  ["never a kicked player's", "spin 500; letter L; Ann: kick", null],
])("a game's best moment is %s", (_, script, moment) => {
  expect(played(script).view.bestMoment).toEqual(moment);
});
