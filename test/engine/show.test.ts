import { describe, expect, test } from "vitest";
import { MODES } from "../../src/engine/modes/index.ts";
import { type GameOptions, played, TOSS_UPS } from "./scripted-game.ts";

/** From round 1, which Ann begins with $3,000 banked. */
const show = (script: string, options: GameOptions = {}) =>
  played(`${TOSS_UPS}; ${script}`, { mode: "show", ...options });

describe("rounds", () => {
  test.each([
    [undefined, 3],
    [1, 1],
    [5, 5],
  ])("asked for %s, there are %i before the bonus", (rounds, count) => {
    const match = show("win; timeUp;".repeat(count), { rounds });
    expect(match.view).toMatchObject({ round: count, stage: { kind: "bonus" } });
    expect(MODES.show.puzzlesNeeded(rounds ?? null)).toBe(match.game.puzzlesDealt);
  });

  test.each([
    [249, 249, "Bob"],
    [250, 0, "Ann"],
  ])("a $250 vowel asked for with $%i leaves $%i", (amount, money, turn) => {
    const match = show("spin; letter H; vowel O", { wheel: [amount] });
    expect(match).toMatchObject({ money: [money, 0, 0], turn });
  });

  test.each([
    ["", 1000],
    ["spin 900; letter H", 1000],
    ["spin 500; letter L", 1500],
  ])("the solver after [%s] banks $%i", (script, prize) => {
    expect(show(`${script}; win`).totals).toEqual([3000 + prize, 0, 0]);
  });

  test.each([
    [1, 2500],
    [2, 3500],
    [3, 3500],
    [4, 5000],
    [5, 5000],
  ])("round %i has 24 wedges, topped by $%i", (round, top) => {
    const { wheel } = show("win; timeUp;".repeat(round - 1), { rounds: 5 });
    const unusual = wheel.filter((wedge) => !(Number(wedge) >= 500 && Number(wedge) <= 900));
    expect(wheel).toHaveLength(24);
    expect(unusual.sort()).toEqual([top, "BANKRUPT", "BANKRUPT", "LOSE_TURN"]);
  });
});

describe("a tie for the lead", () => {
  // Bob matches Ann's $3,000 in the only round.
  const tied = (script: string) =>
    show(`miss; spin; letter L; win; timeUp; ${script}`, { rounds: 1, wheel: [1000] });
  const UNSOLVED = "Ann: buzz; miss; Bob: buzz; miss;";

  test("is settled by a toss-up between the leaders alone", () => {
    expect(tied("").refusal("Cat: buzz")).toBe("lockedOut");
    expect(tied("Bob: buzz; win; timeUp")).toMatchObject({ phase: "bonusPick", turn: "Bob" });
  });

  test("is replayed if nobody solves it", () => {
    expect(tied(`${UNSOLVED} timeUp`).view.stage).toMatchObject({ decides: "tie" });
  });

  test("is not replayed for ever when nobody is playing", () => {
    const match = tied("timeUp;".repeat(32));
    expect(match.view.phase).toEqual({ kind: "between", asks: true });
    expect(match.play("timeUp")).toMatchObject({ ending: "idle", winners: ["Ann", "Bob"] });
  });

  test("is over once one of two leaders leaves", () => {
    const match = tied("Ann: leave; Bob: buzz; miss; timeUp");
    expect(match).toMatchObject({ phase: "bonusPick", turn: "Bob" });
  });
});

describe("the bonus round", () => {
  const PICKS = "letter H; letter W; letter Z; vowel O";
  const bonus = (script: string, seed?: string) =>
    show(`miss; win; timeUp; ${script}`, { rounds: 1, seed });

  test("is the leader's, with R S T L N E given", () => {
    expect(bonus("")).toMatchObject({ turn: "Ann", shown: "_ELL_ __RL_" });
    expect(bonus("").view.pickable).toBe("BCDFGHJKMPQVWXYZ");
  });

  test.each([PICKS, "vowel O; letter Z; letter W; letter H"])("shows %s together", (picks) => {
    const steps = picks.split(";");
    const match = bonus(steps.slice(0, 3).join(";"));
    expect(match.shown).toBe("_ELL_ __RL_");
    expect(match.play(steps[3] ?? "")).toMatchObject({ shown: "HELLO WORL_", phase: "bonusSolve" });
  });

  test.each([
    ["a given letter", "", "letter R", "alreadyCalled"],
    ["the given vowel", "", "vowel E", "alreadyCalled"],
    ["a letter picked before", "letter H", "letter h", "alreadyCalled"],
    ["a fourth consonant", "letter B; letter C; letter D", "letter F", "enoughOfThatKind"],
    ["a second vowel", "vowel A", "vowel O", "enoughOfThatKind"],
    ["a digit", "", "letter 1", "notALetter"],
    ["two letters", "", "letter BC", "oneLetter"],
    ["a solve before the picks", "", "win", "pickFirst"],
    ["another player's pick", "", "Bob: letter B", "notYourTurn"],
    ["another player's solve", PICKS, "Bob: win", "notYourTurn"],
    ["a spin", PICKS, "spin", "solveOnly"],
    ["an empty solve", PICKS, "solve ", "emptySolve"],
  ])("refuses %s", (_, script, step, refusal) => {
    expect(bonus(script).refusal(step)).toBe(refusal);
  });

  test("allows any number of tries, for one of three prizes", () => {
    const tables = [..."abcdefghijkl"].map((seed) => bonus(`${PICKS}; miss; miss; win`, seed));
    const prizes = tables.map(({ totals: [total = 0] }) => total - 3000);
    expect(new Set(prizes)).toEqual(new Set([25_000, 50_000, 100_000]));
    expect(tables[0]).toMatchObject({ ending: "finished", winners: ["Ann"] });
  });

  test("keeps its prize hidden until the end", () => {
    expect(JSON.stringify(bonus(PICKS).view)).not.toMatch(/25000|50000|100000/);
  });

  test("pays nothing once time is up, and the leader still wins", () => {
    const expected = { totals: [3000, 1000, 0], winners: ["Ann"], shown: "HELLO WORLD" };
    expect(bonus(`${PICKS}; timeUp`)).toMatchObject(expected);
  });

  test("goes on with the picks made if picking runs out of time", () => {
    expect(bonus("letter H; timeUp")).toMatchObject({ phase: "bonusSolve", shown: "HELL_ __RL_" });
  });

  test("ends the show if the finalist leaves", () => {
    expect(bonus("leave")).toMatchObject({ phase: "over", winners: ["Bob"] });
  });
});
