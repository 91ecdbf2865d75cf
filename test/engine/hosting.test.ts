import { describe, expect, test } from "vitest";
import { played, TOSS_UPS } from "./scripted-game.ts";

describe("a skip", () => {
  test("shows the answer, pays nobody, and deals another puzzle for the same round", () => {
    const match = played("win; playAgain; spin 500; letter L; miss; skip");
    expect(match).toMatchObject({
      told: ["skipped", "answerShown", "dealt"],
      shown: "_____ _____",
      money: [0, 0, 0],
      totals: [0, 0, 0],
      turn: "Bob",
    });
    expect(match.view).toMatchObject({ round: 2, called: "" });
    expect(match.play("win; playAgain").turn).toBe("Cat");
  });

  test.each([
    ["a toss-up", "Bob: buzz", "tossUp"],
    ["a round", TOSS_UPS, "menu"],
    ["the bonus round", `${TOSS_UPS}; win; timeUp; letter H`, "bonusPick"],
  ])("of %s in a Show plays that stage again", (_, script, phase) => {
    const match = played(script, { mode: "show", rounds: 1 });
    const { stage } = match.view;
    expect(match.play("skip")).toMatchObject({ phase, view: { stage } });
  });

  test("takes back what a crowd has earned in the round", () => {
    const match = played("Ann: win; skip", { mode: "crowd" });
    expect(match).toMatchObject({ money: [0], totals: [0], view: { round: 1, solvers: [] } });
  });

  test("between rounds only deals the next", () => {
    expect(played("win; skip")).toMatchObject({ told: ["dealt"], view: { round: 2 } });
  });

  test("with the pack empty ends the game, and shows the answer once", () => {
    const expected = { ending: "packEmpty", told: ["skipped", "answerShown", "ended"] };
    expect(played("skip", { pack: 1 })).toMatchObject(expected);
  });
});

describe("a host's puzzles", () => {
  test.each([
    ["classic", 4, 4],
    ["blitz", 2, 2],
    ["fair", 7, 7],
    ["crowd", 20, 20],
    ["show", 5, 2],
  ] as const)("in %s, %i make %i rounds", (mode, puzzles, roundLimit) => {
    expect(played("", { mode, puzzles }).view.roundLimit).toBe(roundLimit);
  });

  test.each(["win; playAgain; win", "win; playAgain; skip", "skip; win", "skip; skip"])(
    "two are over after %s",
    (script) => {
      const match = played(script, { puzzles: 2 });
      expect(match).toMatchObject({ ending: "finished", shown: "HELLO WORLD" });
    },
  );

  test("a skip costs a round only when there is no puzzle to spare", () => {
    const match = played("", { puzzles: 4, rounds: 3 });
    expect([1, 2, 3].map(() => match.play("skip").view.roundLimit)).toEqual([3, 2, 1]);
  });

  test("a Show gives up a round to keep its bonus round", () => {
    expect(played(`skip; ${TOSS_UPS}; win; timeUp`, { mode: "show", puzzles: 5 }).phase).toBe(
      "bonusPick",
    );
  });
});

test.each([
  ["out of turn", "Cat", "quit", { seat: 2 }],
  ["with no seat", "Zed", "calledOff", null],
])("someone in charge ends the game %s", (_, name, event, quitter) => {
  const match = played(`spin 500; ${name}: callOff`);
  expect(match.told).toEqual([event, "answerShown", "ended"]);
  expect(match.view.phase).toEqual({ kind: "over", ending: event, quitter });
});
