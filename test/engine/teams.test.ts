import { describe, expect, test } from "vitest";
import { played, TOSS_UPS } from "./scripted-game.ts";

const TEAMS = [
  ["Ann", "Amy", "Abe"],
  ["Cat", "Cid"],
];
const inTeams = (script: string, options = {}) => played(script, { teams: TEAMS, ...options });
const many = (prefix: string, length: number) => Array.from({ length }, (_, at) => prefix + at);

test("a team is one seat, and an empty team has none", () => {
  const { seats } = played("", { teams: [["Ann", "Amy"], [], ["Pam"]] }).view;
  expect(seats.map(({ team, members }) => `${team} ${members.length}`)).toEqual([
    "amber 2",
    "plum 1",
  ]);
});

test("a team's turns go to its members in rotation, from round to round", () => {
  const match = inTeams("");
  const turns = [match.turn, ...many("", 6).map(() => match.play("miss").turn)];
  expect(turns).toEqual(["Ann", "Cat", "Amy", "Cid", "Abe", "Cat", "Ann"]);
  expect(match.play("win; playAgain").turn).toBe("Cid");
  expect(match.play("miss").turn).toBe("Amy");
});

test("a member keeps the turn while they hit, and the money is the team's", () => {
  const match = inTeams("spin 500; letter L; vowel O");
  expect(match).toMatchObject({ turn: "Ann", money: [1450, 0] });
  expect(match.play("Abe: win").totals).toEqual([1450, 0]);
  expect(match.events[0]).toEqual({ type: "solved", seat: 0, member: 2, won: 1450 });
});

test.each([
  ["", "Amy: spin", "teammatesTurn"],
  ["", "Amy: vowel E", "teammatesTurn"],
  ["", "Amy: quit", "teammatesTurn"],
  ["spin 500", "Amy: letter L", "teammatesTurn"],
  ["spin 500", "Ann: win", "letterOwed"],
  ["", "Cid: win", "notYourTurn"],
  ["", "Cid: join", "alreadySeated"],
])("after %j, %j is refused", (script, step, refusal) => {
  expect(inTeams(script).refusal(step)).toBe(refusal);
});

test("a teammate's right answer counts while the mover owes a letter", () => {
  expect(inTeams("spin 500; letter L; spin 500; Amy: win").totals).toEqual([1500, 0]);
});

describe("a teammate's wrong answer", () => {
  test.each([
    ["", "menu"],
    ["spin 500", "letter"],
    ["spin 500; letter L; chooseVowel", "vowel"],
  ])("after %j leaves the turn as it was", (script, phase) => {
    const match = inTeams(`${script}; Amy: miss`);
    expect(match).toMatchObject({ turn: "Ann", phase, told: ["teammateMissed"] });
    expect([match.refusal("Amy: win"), match.refusal("Abe: win")]).toEqual([
      "alreadyGuessed",
      null,
    ]);
  });

  test("bars them for the round, except on their own turn", () => {
    const match = inTeams("Amy: miss; miss; miss");
    expect([match.turn, match.refusal("Amy: win")]).toEqual(["Amy", null]);
    expect(match.play("miss; miss").refusal("Amy: win")).toBe("alreadyGuessed");
    expect(match.play("win; playAgain; miss").refusal("Amy: win")).toBeNull();
  });

  test("does not cost the team its buzzer", () => {
    expect(inTeams("Cid: buzz; Cat: miss; Cid: win", { mode: "show" }).totals).toEqual([0, 1000]);
  });

  test("is not used up by an empty one", () => {
    expect(inTeams("").refusal("Amy: solve ?")).toBe("emptySolve");
  });
});

describe("joining", () => {
  const sizes = (match) => match.view.seats.map(({ members }) => members.length);

  test.each(["classic", "show", "fair"])("%s goes to the smallest team, or the first", (mode) => {
    expect(sizes(inTeams("Dan: join", { mode, rounds: 2 }))).toEqual([3, 3]);
    expect(sizes(inTeams("Dan: join; Eve: join", { mode, rounds: 2 }))).toEqual([4, 3]);
  });

  test("takes effect in the next round", () => {
    const match = inTeams("miss; Dan: join");
    expect(match.refusal("Dan: win")).toBe("playsNextRound");
    expect(many("", 4).map(() => match.play("miss").turn)).toEqual(["Amy", "Cid", "Abe", "Cat"]);
    expect(match.play("win; playAgain").refusal("Dan: win")).toBeNull();
  });

  test.each(["classic", "show"])("%s is refused in the last round", (mode) => {
    const match = inTeams(mode === "show" ? TOSS_UPS : "", { mode, rounds: 1 });
    expect(match.refusal("Dan: join")).toBe("lastRound");
  });

  test.each(["leave", "forget"])("after %s is with one's own team, though it is larger", (how) => {
    const match = inTeams(`Cid: leave; Abe: ${how}; Abe: join`);
    expect(match.events).toEqual([{ type: "joined", seat: 0, member: 2 }]);
    expect(match.seated).toEqual(["Ann", "Amy", "Abe", "Cat"]);
  });

  test("again is refused if one's own team is out", () => {
    const match = played("Pam: leave", { teams: [["Ann"], ["Cat"], ["Pam"]] });
    expect(match.refusal("Pam: join")).toBe("teamIsOut");
  });

  test("keeps a team in the game, though it sits out a round with only newcomers", () => {
    const match = played("Dan: join; Ann: leave; miss", { teams: [["Ann"], ["Cat"]] });
    expect(match).toMatchObject({ turn: "Cat", ending: null });
    expect(match.play("win; Cat: playAgain; miss").turn).toBe("Dan");
  });

  test("is never with a computer, or a team that is out", () => {
    const match = played("Pam: leave; Dan: join", { teams: [["Ann", "Amy"], ["CPU"], ["Pam"]] });
    expect(sizes(match)).toEqual([3, 1, 1]);
  });

  test("stops at 25 to a team", () => {
    const match = played("Dan: join", { teams: [many("A", 25), many("C", 24)] });
    expect(match.refusal("Eve: join")).toBe("gameFull");
    expect(match.play("A7: leave").refusal("Eve: join")).toBeNull();
  });

  test("again lists a member once", () => {
    expect(sizes(inTeams("Cid: leave; Cid: join"))).toEqual([3, 2]);
  });
});

describe("leaving", () => {
  test.each([
    ["a teammate", "spin 500; Amy: leave", "Ann", "letter"],
    ["the member on turn", "leave", "Amy", "menu"],
    ["the member who owes a letter", "spin 500; leave", "Amy", "letter"],
    ["the clock", "timeUp", "Cat", "menu"],
  ])("by %s leaves the team in the game", (_, script, turn, phase) => {
    const match = inTeams(script);
    expect(match).toMatchObject({ turn, phase });
    expect(match.seated).toHaveLength(4);
  });

  test("takes a member out of the rotation, and none of the team's money", () => {
    const match = inTeams("spin 500; letter L; Amy: leave; miss; miss");
    expect(match).toMatchObject({ turn: "Abe", money: [1500, 0] });
  });

  test("by its last member puts a team out", () => {
    const match = played("Ann: leave; Amy: leave", { teams: [["Ann", "Amy"], ["Cat"], ["Pam"]] });
    expect(match).toMatchObject({ told: ["left", "teamOut", "turnPassed"], turn: "Cat" });
    expect(match.play("leave")).toMatchObject({ ending: "deserted", winners: ["plum"] });
  });
});

describe("in a Show", () => {
  const show = (script: string) => inTeams(script, { mode: "show", rounds: 1 });

  test("any member buzzes, and any of their team answers", () => {
    const match = show("Cid: buzz");
    expect([match.turn, match.refusal("Ann: win")]).toEqual(["Cid", "alreadyBuzzed"]);
    expect(match.play("Cat: win").totals).toEqual([0, 1000]);
  });

  test("a wrong answer locks the whole team out", () => {
    expect(show("Cid: buzz; miss").refusal("Cat: buzz")).toBe("lockedOut");
  });

  test("a team keeps the buzzer of a member who leaves", () => {
    expect(show("Cid: buzz; leave").turn).toBe("Cat");
  });

  test("the next in rotation picks the bonus letters, and anyone in the team solves", () => {
    const match = show(`${TOSS_UPS}; win; timeUp`);
    expect([match.turn, match.refusal("Ann: letter H")]).toEqual(["Amy", "teammatesTurn"]);
    match.play("letter H; leave; letter W; letter D; letter O; Ann: win");
    expect(match).toMatchObject({ ending: "finished", winners: ["amber"] });
    expect(match.totals[0]).toBeGreaterThanOrEqual(29_000);
  });
});
