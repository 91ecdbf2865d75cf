import { expect, test } from "vitest";
import { gameSchema, upgradeFirstGame } from "../../src/games/game-schema.ts";
import { resultsOf } from "../../src/games/standings/results.ts";
import { ScriptedGame } from "./scripted-game.ts";

// biome-ignore format: a stored record
const SEAT = { level: null, money: 0, total: 0, bankedThisRound: 0, bestRound: 0, hasMoved: true, missedTurns: 0, hasLeft: false };

/** In the form that 1.0.0 stored: Ann owes a letter, and the second player has been forgotten. */
// biome-ignore format: a stored record
const STORED = {
  mode: "classic", wheel: [500], roundLimit: null, random: { seed: "s", draws: 2 },
  seats: [
    { ...SEAT, id: "Ann", name: "Ann", money: 500 },
    { ...SEAT, id: "", name: "A former player", hasLeft: true },
    { ...SEAT, id: "Cat", name: "Cat", total: 200, missedTurns: 1 },
  ],
  stage: { kind: "round" }, phase: { kind: "letter", amount: 500 },
  puzzlesDealt: 1, round: 1, opener: 1, turn: 0, tokens: null,
  puzzle: { category: "PLACE", phrase: "LA PEÑA" },
  called: "L", uncovered: [], lit: [], pointer: 0, solver: null, ruledOut: [],
};

function opened(changes = {}) {
  const game = gameSchema.parse(upgradeFirstGame({ ...STORED, ...changes }));
  return Object.assign(new ScriptedGame(), { game });
}

test("a game stored by 1.0.0 plays on in English, with its money and its turns", () => {
  const match = opened().play("letter N");
  expect(match).toMatchObject({ shown: "L_ __Ñ_", money: [1000, 0, 0], seated: ["Ann", "Cat"] });
  match.play("solve la pena; playAgain");
  expect(match).toMatchObject({ totals: [1000, 0, 200], turn: "Cat" });
});

test("it keeps missed turns, and no name for a forgotten player", () => {
  const match = opened().play("letter Z; timeUp");
  expect(match).toMatchObject({ ending: "deserted", winners: ["Ann"] });
  expect(match.game.seats[1]?.members).toMatchObject([{ id: "", name: "" }]);
});

test.each([
  [null, true],
  [2, false],
])("with quitter %s, the leader has won: %s", (quitter, won) => {
  const { game } = opened({ phase: { kind: "over", ending: "quit", quitter } });
  expect(resultsOf(game).at(-1)).toMatchObject({ id: "Cat", won });
});

test("a Solo game keeps its tokens and its win, and earns nothing for hidden positions", () => {
  const solo = { mode: "solo", seats: STORED.seats.slice(0, 1), roundLimit: 1, tokens: 3 };
  const playing = opened({ ...solo, phase: { kind: "menu" } });
  expect(playing.play("solve la pena").totals).toEqual([1500]);
  const over = { kind: "over", ending: "finished", quitter: null };
  expect(opened({ ...solo, phase: over, solver: 0 }).winners).toEqual(["Ann"]);
});

test("a game stored before kicks and team rules existed opens with nobody barred", () => {
  const { game } = new ScriptedGame({ teams: [["Ann", "Amy"], ["Cat"]] });
  const added = ["kicked", "forgotten", "hasGuessed"];
  const stored = JSON.stringify(game, function (key, value) {
    return added.includes(key) || (key === "isWaiting" && "id" in this) ? undefined : value;
  });
  expect(gameSchema.parse(JSON.parse(stored))).toEqual(game);
});

test("a damaged game is not upgraded into a playable one", () => {
  expect(() => opened({ phase: { kind: "letter" } })).toThrow("amount");
  expect(() => opened({ turn: 3 })).toThrow("Invalid input");
});
