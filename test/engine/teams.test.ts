import { describe, expect, test } from "vitest";
import { played, TOSS_UPS } from "./table.ts";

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
  ["spin 500", "Amy: win", "letterOwed"],
  ["", "Cid: win", "notYourTurn"],
  ["", "Cid: join", "alreadySeated"],
])("after %j, %j is refused", (script, step, refusal) => {
  expect(inTeams(script).refusal(step)).toBe(refusal);
});

test("a teammate's wrong solve costs the team its turn", () => {
  expect(inTeams("Amy: miss").turn).toBe("Cat");
});

describe("joining", () => {
  const sizes = (table) => table.view.seats.map(({ members }) => members.length);

  test.each(["classic", "show", "fair"])("%s goes to the smallest team, or the first", (mode) => {
    expect(sizes(inTeams("Dan: join", { mode, rounds: 1 }))).toEqual([3, 3]);
    expect(sizes(inTeams("Dan: join; Eve: join", { mode, rounds: 1 }))).toEqual([4, 3]);
  });

  test("counts at once", () => {
    expect(inTeams("miss; Dan: join; Dan: win").phase).toBe("between");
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

describe("going", () => {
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
