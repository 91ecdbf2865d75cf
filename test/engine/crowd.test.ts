import { describe, expect, test } from "vitest";
import { played } from "./scripted-game.ts";

const crowd = (script: string, options = {}) =>
  played(script, { mode: "crowd", wheel: [100], ...options });
const ticks = (count: number) => "timeUp;".repeat(count);
const hidden = (match) => match.shown.replace(/[^_]/g, "").length;

/** Nine ticks uncover all but one of ten positions, and five more close the round. */
const SILENT_ROUND = ticks(14);

test("it begins with no seats and no turn, for an amount spun from the wheel", () => {
  const match = crowd("", { wheel: ["BANKRUPT", "DOUBLE", 700, "LOSE_TURN"] });
  expect(match).toMatchObject({ seated: [], turn: null, wheel: [700] });
  expect(match.view).toMatchObject({ roundLimit: 5, phase: { kind: "crowd", amount: 700 } });
  expect(() => crowd("", { wheel: ["BANKRUPT"] })).toThrow("keeps none");
});

test("each tick uncovers one position, but never the last", () => {
  const match = crowd("");
  const left = Array.from({ length: 14 }, () => hidden(match.play("timeUp")));
  expect(left).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1, 1, 1, 0]);
});

test("a right answer earns the amount for each position hidden, banked as the round ends", () => {
  const match = crowd(`${ticks(2)} Ann: miss; Bob: win; timeUp; Ann: win; Cat: miss`);
  expect(match).toMatchObject({ money: [700, 800, 0], totals: [0, 0, 0] });
  expect(hidden(match)).toBe(7);
  expect(match.view.solvers).toEqual([1, 0]);
  expect(match.play(ticks(4))).toMatchObject({ totals: [700, 800, 0], shown: "HELLO WORLD" });
});

test.each([
  ["its first right answer", "Ann: win", "HELLO WORLD"],
  ["the reveal stops", ticks(9), "HELLO WORLD"],
  ["a puzzle of one letter is dealt", "", "A"],
])("a round ends five ticks after %s, whoever answers later", (_, script, phrase) => {
  const match = crowd(`${script}; ${ticks(3)} Bob: win; timeUp`, { phrase });
  expect(match.phase).toBe("crowd");
  expect(match.play("timeUp").view.phase).toEqual({ kind: "between", asks: false });
});

test.each([
  ["a fourth try", "Ann: miss; Ann: miss; Ann: miss", "Ann: win", "noTriesLeft"],
  [
    "a fourth after leaving",
    "Ann: miss; Ann: miss; Ann: miss; Ann: leave",
    "Ann: win",
    "noTriesLeft",
  ],
  ["a second right answer", "Ann: win", "Ann: win", "alreadySolved"],
  ["a second after leaving", "Ann: win; Ann: leave", "Ann: win", "alreadySolved"],
  ["an empty answer", "", "Ann: solve ?", "emptySolve"],
  ["a spin", "", "Ann: spin", "solveOnly"],
  ["joining", "", "Ann: join", "noNeedToJoin"],
  ["an answer between rounds", SILENT_ROUND, "Ann: win", "betweenRounds"],
  ["a stranger's Quit", "", "Ann: quit", "notSeated"],
])("%s is refused", (_, script, step, refusal) => {
  expect(crowd(script).refusal(step)).toBe(refusal);
});

test("tries begin again each round", () => {
  const match = crowd(`Ann: miss; Ann: miss; Ann: miss; ${SILENT_ROUND} timeUp; Ann: win`);
  expect(match.events[0]).toMatchObject({ isRight: true, won: 1000, triesLeft: 2 });
});

describe("an answer that is one letter off", () => {
  test.each(["hello word", "hello worlds", "jello world"])("such as %j is told so", (answer) => {
    const [event] = crowd(`Ann: solve ${answer}`).events;
    expect(event).toMatchObject({ isRight: false, nearMiss: "free", triesLeft: 3 });
  });

  test("is not one that is two letters off", () => {
    expect(crowd("Ann: solve jello word").events[0]).not.toHaveProperty("nearMiss");
  });

  test.each(["", "Ann: leave", "Ann: forget"])(
    "is free only once a puzzle, after %j too",
    (step) => {
      const match = crowd(`Ann: solve hello word; ${step}; Ann: solve hello word`);
      expect(match.events[0]).toMatchObject({ nearMiss: "counted", triesLeft: 2 });
      match.play(`${SILENT_ROUND} timeUp; Ann: solve hello word`);
      expect(match.events[0]).toMatchObject({ nearMiss: "free", triesLeft: 3 });
    },
  );
});

test("a solver learns their place in the puzzle, and in the game with its money counted", () => {
  const match = crowd(`Ann: win; Cat: miss; ${ticks(6)} Bob: win; timeUp; Ann: win`);
  expect(match.events[0]).toMatchObject({ rank: { inPuzzle: 2, inGame: 1, players: 3 } });
});

test.each([
  ["who was quicker overall", "Bob: win; Ann: win", "Bob: win; Ann: win", "Bob"],
  ["who was quicker last, if that is level too", "Bob: win; Ann: win", "Ann: win; Bob: win", "Ann"],
])("a tie goes to the one %s", (_, first, second, winner) => {
  const match = crowd(`${first}; ${ticks(6)} ${second}; ${ticks(5)}`, { rounds: 2 });
  expect(match).toMatchObject({ totals: [2000, 2000], winners: [winner] });
});

test("500 may play, and the next is told that it is full", () => {
  const match = crowd(Array.from({ length: 500 }, (_, at) => `P${at}: miss`).join(";"));
  expect([match.refusal("Zed: win"), match.refusal("P499: win")]).toEqual(["gameFull", null]);
});

test.each(["leave", "quit"])("a player's %s takes only them out, and their money", (verb) => {
  const match = crowd(`Ann: win; ${ticks(6)} Ann: ${verb}`);
  expect(match).toMatchObject({ phase: "crowd", seated: [] });
  expect(match.play(`Ann: win; ${ticks(5)}`).totals).toEqual([1000]);
});

describe("the game ends", () => {
  test("after its rounds, and the highest total wins", () => {
    const script = `Ann: win; timeUp; Bob: win; ${ticks(5)} Bob: win; ${ticks(5)}`;
    const expected = { ending: "finished", totals: [1000, 1900], winners: ["Bob"] };
    expect(crowd(script, { rounds: 2 })).toMatchObject(expected);
  });

  test("with no winner if nobody was right", () => {
    const match = crowd(`Ann: miss; ${SILENT_ROUND}`, { rounds: 1 });
    expect(match).toMatchObject({ ending: "finished", winners: [] });
  });

  test("after two rounds in a row with no answer, right or wrong", () => {
    const match = crowd(
      `${SILENT_ROUND} timeUp; Ann: miss; ${SILENT_ROUND} timeUp; ${SILENT_ROUND}`,
    );
    expect(match.ending).toBeNull();
    match.play(`timeUp; ${SILENT_ROUND}`);
    expect(match).toMatchObject({ ending: "idle", shown: "HELLO WORLD" });
  });
});

test("calling it off in mid-round still banks what solvers have earned", () => {
  const match = crowd("Ann: win; Bob: miss; Zed: callOff");
  expect([match.totals, match.winners]).toEqual([[1000, 0], ["Ann"]]);
});
