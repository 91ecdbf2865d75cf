import { describe, expect, test } from "vitest";
import { resultsOf } from "../../src/games/standings/results.ts";
import { played } from "./scripted-game.ts";

const summary = (game) =>
  resultsOf(game).map(({ id, won, winnings }) => `${id} ${won ? "won" : "lost"} ${winnings}`);
const results = (script: string, options = {}) => summary(played(script, options).game);

describe("in teams", () => {
  const teams = [
    ["Ann", "Amy", "Abe"],
    ["Cat", "Cid"],
  ];
  const AMBER_EARNS = "spin 500; letter H; miss; miss";
  const inTeams = (script: string, rounds = 1) => results(script, { teams, rounds });

  test("all who were there for a round get the result, and split the winnings", () => {
    const { game } = played(`${AMBER_EARNS}; win`, { teams, rounds: 1 });
    expect(summary(game)).toEqual([
      "Ann won 166",
      "Amy won 166",
      "Abe won 166",
      "Cat lost 0",
      "Cid lost 0",
    ]);
    expect(resultsOf(game)[0]?.bestRound).toBe(166);
  });

  test("one who left is counted only if they had moved", () => {
    const counted = inTeams(`${AMBER_EARNS}; Ann: leave; Abe: leave; win`);
    expect(counted).toEqual(["Ann won 250", "Amy won 250", "Cat lost 0", "Cid lost 0"]);
  });

  test("one who came after the last round is not counted", () => {
    expect(inTeams(`${AMBER_EARNS}; win; Dan: join; Ann: quit`, 2)).toHaveLength(5);
  });

  test("quitting in a round costs the quitter the win, and not the team", () => {
    const counted = inTeams(`${AMBER_EARNS}; win; playAgain; Amy: callOff`, 2);
    expect(counted.slice(0, 3)).toEqual(["Ann won 166", "Amy lost 166", "Abe won 166"]);
  });

  test("one who changed teams in an older game is counted once, with their last team", () => {
    const { game } = played(`${AMBER_EARNS}; Ann: leave; win`, { teams, rounds: 1 });
    const [amber, coral] = game.seats;
    coral.members = [...coral.members, { ...amber.members[0], hasLeft: false }];
    expect(summary(game).filter((line) => line.startsWith("Ann"))).toEqual(["Ann lost 0"]);
  });

  test("a newcomer shares the result only after a whole round", () => {
    const joined = `${AMBER_EARNS}; Dan: join; win`;
    expect(inTeams(`${joined}; Ann: quit`, 2).join()).not.toContain("Dan");
    expect(inTeams(`${joined}; playAgain; win`, 2)).toContain("Dan lost 0");
  });

  test("being away for most of a round does not count as a whole one", () => {
    expect(
      inTeams(`Abe: leave; ${AMBER_EARNS}; Abe: join; win; Ann: quit`, 2).join(),
    ).not.toContain("Abe");
  });

  test("a team that is out has lost, whatever it had", () => {
    const counted = inTeams(`${AMBER_EARNS}; win; Ann: leave; Amy: leave; Abe: leave`, 2);
    expect(counted).toEqual(expect.arrayContaining(["Ann lost 166", "Cat lost 0"]));
  });

  test("a forgotten member is not counted, and nobody else's share changes", () => {
    const script = `${AMBER_EARNS}; Ann: leave; win`;
    expect(inTeams(`${script}; Ann: forget`)).toEqual(inTeams(script).slice(1));
  });
});

test.each([
  ["one answered", "Ann: win", []],
  ["two answered", "Ann: miss; Bob: win", ["Ann lost 0", "Bob won 1000"]],
  ["the quicker wins a tie", "Ann: win; Bob: win", ["Ann won 1000", "Bob lost 1000"]],
  ["the quickest left", "Ann: win; Ann: leave; Bob: miss", ["Ann lost 0", "Bob lost 0"]],
])("a crowd in which %s", (_, script, counted) => {
  const options = { mode: "crowd", wheel: [100], rounds: 1 };
  expect(results(script + "; timeUp".repeat(5), options)).toEqual(counted);
});

test.each([
  ["a win", "spin 500; letter H; win", ["Ann won 2500"]],
  ["solving with no points", "win", ["Ann lost 0"]],
  ["another member's new game", "miss; end replaced", []],
  ["the last token", "spin 500; letter H; miss; miss; miss; miss; miss", ["Ann lost 0"]],
  ["quitting", "spin 500; letter H; quit", ["Ann lost 0"]],
  ["walking away", "miss; timeUp", ["Ann lost 0"]],
  ["never moving", "timeUp", []],
])("Solo ended by %s", (_, script, counted) => {
  expect(results(script, { mode: "solo" })).toEqual(counted);
});

test("a latecomer who never played is not counted, and one who came back is counted once", () => {
  const counted = results(
    "miss; Ann: leave; Ann: join; Dan: join; spin 500; letter H; win; Bob: quit",
  );
  expect(counted).toEqual(["Ann lost 0", "Bob won 500"]);
});

test.each(["stopped", "packLost", "unreachable", "replaced"])(
  "a game ended as %s counts for nobody",
  (ending) => {
    expect(results(`miss; miss; end ${ending}`)).toEqual([]);
  },
);

test("outlasting a rival with $0 is no win", () => {
  expect(results("miss; miss; Bob: leave", { players: 2 })).toEqual(["Ann lost 0", "Bob lost 0"]);
});

const ANN_LEADS = "miss; miss; miss; spin 500; letter H; win; playAgain";

test("a game ended by someone who is not playing counts for nobody", () => {
  expect(results(`${ANN_LEADS}; Zed: callOff`)).toEqual([]);
});

test("a kicked player is not counted, and kicking every rival wins nothing", () => {
  expect(results(`${ANN_LEADS}; Bob: kick; Cat: leave`)).toEqual(["Ann won 500", "Cat lost 0"]);
  expect(results(`${ANN_LEADS}; Bob: kick; Cat: kick`)).toEqual([]);
});
