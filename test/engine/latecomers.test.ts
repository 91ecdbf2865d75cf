import { expect, test } from "vitest";
import { played } from "./scripted-game.ts";

test.each(["classic", "fair"] as const)("in %s a latecomer plays from the next round", (mode) => {
  const match = played("Dan: join; miss; miss; miss", { mode });
  expect(match).toMatchObject({ turn: "Ann", seated: ["Ann", "Bob", "Cat", "Dan"] });
  expect(match.refusal("Dan: spin")).toBe("notYourTurn");
  match.play("spin 500; letter L; win; Dan: playAgain; miss; miss");
  expect(match).toMatchObject({ turn: "Dan", totals: [1500, 0, 0, 0] });
});

test("a latecomer takes their turn at opening a round", () => {
  const match = played("Cat: join", { players: 2 });
  const openers = [2, 3, 4].map(() => match.play("win; Ann: playAgain").turn);
  expect(openers).toEqual(["Bob", "Cat", "Ann"]);
});

test("joining disturbs no turn", () => {
  expect(played("miss; spin 500; Dan: join")).toMatchObject({ turn: "Bob", phase: "letter" });
});

test.each([
  ["twice", "Dan: join", {}, "alreadySeated"],
  ["eight seats", "", { players: ["A", "B", "C", "D", "E", "F", "G", "H"] }, "gameFull"],
  ["Word Blitz", "", { mode: "blitz" }, "noLateSeats"],
  ["Solo", "", { mode: "solo" }, "noLateSeats"],
  ["a Show", "", { mode: "show" }, "noLateSeats"],
  ["in the last round", "win; playAgain", { rounds: 2 }, "lastRound"],
  ["at a host's last puzzle", "", { puzzles: 1 }, "lastRound"],
  ["after the end", "quit", {}, "gameOver"],
])("nobody joins %s", (_, script, options, refusal) => {
  const match = played(script, options);
  expect(match.refusal("Dan: join")).toBe(refusal);
  expect(match.view.canJoin).toBe(refusal === "alreadySeated");
});

test("a seat that was left makes room in a full game", () => {
  const match = played("Hal: leave; Ida: join", { players: 8 });
  expect(match.seated).toHaveLength(8);
  expect(match.refusal("Hal: join")).toBe("gameFull");
});

test("whoever left comes back to their place, but not to their money", () => {
  const match = played("spin 500; letter L; win; playAgain; miss; miss; spin 500; letter H");
  match.play("Ann: leave; Ann: join");
  expect(match).toMatchObject({ money: [0, 0, 0], totals: [0, 0, 0], turn: "Bob" });
  expect(match.play("miss; miss").turn).toBe("Bob");
});

test("someone still waiting shares no win, and their Quit only leaves", () => {
  expect(played("Dan: join; quit").winners).toEqual(["Ann", "Bob", "Cat"]);
  const match = played("Dan: join; Dan: quit");
  expect(match).toMatchObject({ phase: "menu", seated: ["Ann", "Bob", "Cat"] });
});

test("a latecomer keeps a game alive that would be deserted", () => {
  const match = played("Cat: join; Ann: leave; miss", { players: 2 });
  expect(match).toMatchObject({ turn: "Bob", ending: null });
  expect(match.play("Cat: leave").ending).toBe("deserted");
});

test("a round ends unsolved when only latecomers are left", () => {
  const match = played("Cat: join; Dan: join; Ann: leave; Bob: leave", { players: 2 });
  expect(match).toMatchObject({ phase: "between", shown: "HELLO WORLD" });
  expect(match.play("Dan: playAgain").turn).toBe("Cat");
});
