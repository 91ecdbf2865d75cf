import { describe, expect, test } from "vitest";
import { MODES } from "../../src/engine/modes/index.ts";
import { MODE_NAMES } from "../../src/engine/vocabulary.ts";
import { played, ScriptedGame } from "./scripted-game.ts";

test.each([
  ["classic", 2, 3, 8],
  ["blitz", 2, 2, 2],
  ["solo", 1, 1, 1],
  ["show", 2, 3, 8],
  ["fair", 2, 3, 8],
] as const)("%s seats at least %i, usually %i and at most %i", (mode, fewest, usual, most) => {
  expect(MODES[mode].seats).toEqual({ fewest, usual, most });
});

test.each([1, 2, 3, 8, 12])("the turn goes round %i seats in order", (count) => {
  const players = Array.from({ length: count }, (_, seat) => `P${seat}`);
  const match = new ScriptedGame({ players });
  const turns = [match.turn, ...players.map(() => match.play("miss").turn)];
  expect(turns).toEqual([...players, "P0"]);
});

test.each(["win", "miss; win", "miss; miss; win"])(
  "each round begins with the next seat when rounds go %s",
  (round) => {
    const match = new ScriptedGame();
    const openers = [2, 3, 4].map(() => match.play(`${round}; Ann: playAgain`).turn);
    expect(openers).toEqual(["Bob", "Cat", "Ann"]);
  },
);

test("playing again keeps the wheel and grand totals, and clears the rest", () => {
  const match = played("spin; letter L; miss; spin; letter H; win; Cat: playAgain", { wheel: [7] });
  expect(match).toMatchObject({ money: [0, 0, 0], totals: [0, 7, 0], shown: "_____ _____" });
  expect(match.view).toMatchObject({ round: 2, called: "", lit: [], pointer: null });
  expect(match.wheel).toEqual([7]);
});

test("anyone seated may decline to play again, which is not quitting in a round", () => {
  const { phase } = played("win; Cat: quit").view;
  expect(phase).toEqual({ kind: "over", ending: "quit", quitter: null });
  expect(played("miss; quit").view.phase).toMatchObject({ quitter: { seat: 1 } });
});

test.each([1, 2, 5])("a game of %i rounds ends after that many", (rounds) => {
  const match = played("win; playAgain;".repeat(rounds - 1), { rounds });
  expect(match.ending).toBeNull();
  expect(match.play("win").ending).toBe("finished");
});

test("an empty pack ends the game with the totals as they stand", () => {
  const match = played("spin 500; letter H; win; playAgain", { pack: 1 });
  expect(match).toMatchObject({ ending: "packEmpty", totals: [500, 0, 0], winners: ["Ann"] });
});

// Together's next puzzle follows at once, so it has tests of its own.
describe.each(MODE_NAMES.filter((mode) => mode !== "together"))(
  "in %s the answer is shown",
  (mode) => {
    const solve = { show: "buzz; win", crowd: `Ann: win${"; timeUp".repeat(5)}` }[mode] ?? "win";
    const quit = mode === "crowd" ? "Ann: callOff" : "quit";
    test.each([solve, quit, "end stopped", "end idle"])("once, after %s", (script) => {
      const match = new ScriptedGame({ mode });
      expect(match.shown).toBe("_____ _____");
      expect(match.play(script).shown).toBe("HELLO WORLD");
      const showings = match.events.filter((event) => event.type === "answerShown");
      expect(showings).toEqual([{ type: "answerShown", phrase: "HELLO WORLD" }]);
    });
  },
);

describe("the wheel", () => {
  const spins = (seed: string, count: number) => {
    const match = new ScriptedGame({ seed, wheel: [1, 2, 2, 3, "BANKRUPT", "LOSE_TURN"] });
    return Array.from({ length: count }, () => {
      const { pointer } = match.play("spin").view;
      if (match.phase === "letter") match.play("letter Z");
      return pointer;
    });
  };

  test("stops on every wedge equally often", () => {
    const stops = spins("fair", 6000);
    const counts = [0, 1, 2, 3, 4, 5].map((at) => stops.filter((stop) => stop === at).length);
    const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    // A fair wheel of six exceeds this once in a thousand seeds.
    expect(chiSquared).toBeLessThan(20.5);
  });

  test("follows the seed", () => {
    expect(spins("a", 20)).toEqual(spins("a", 20));
    expect(spins("a", 20)).not.toEqual(spins("b", 20));
  });
});
