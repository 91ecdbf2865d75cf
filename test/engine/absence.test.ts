import { describe, expect, test } from "vitest";
import { played, TOSS_UPS } from "./scripted-game.ts";

const ALL_MOVED = "miss; miss; miss";

describe("the turn clock", () => {
  test.each([
    ["at the menu", "spin 500; letter L"],
    ["while a letter is owed", "spin 500; letter L; spin 500"],
    ["at the vowel picker", "spin 500; letter L; chooseVowel"],
  ])("passes the turn %s, at no other cost", (_, script) => {
    const expected = { turn: "Bob", phase: "menu", money: [1500, 0, 0] };
    expect(played(`${script}; timeUp`)).toMatchObject(expected);
  });

  test.each([
    ["once, having never moved", "timeUp", false],
    ["once", `${ALL_MOVED}; timeUp`, true],
    ["twice in a row", `${ALL_MOVED}; timeUp; miss; miss; timeUp`, false],
    ["twice with a move between", `${ALL_MOVED}; timeUp; miss; miss; ${ALL_MOVED}; timeUp`, true],
    [
      "twice, with only a look at the vowels between",
      "spin 500; letter L; timeUp; miss; miss; chooseVowel; back; timeUp",
      false,
    ],
  ])("runs out %s", (_, script, stays) => {
    const seated = stays ? ["Ann", "Bob", "Cat"] : ["Bob", "Cat"];
    expect(played(script)).toMatchObject({ seated, turn: "Bob" });
  });

  test("does not count a refused move as a move", () => {
    const match = played("");
    expect(match.refusal("letter L")).toBe("spinFirst");
    expect(match.play("timeUp").seated).toEqual(["Bob", "Cat"]);
  });

  test("ends the game once every player has run out of time in turn, and passes no turn", () => {
    const match = played(`${ALL_MOVED}; timeUp; timeUp`);
    expect(match.ending).toBeNull();
    expect(match.play("timeUp")).toMatchObject({
      ending: "idle",
      told: ["timedOut", "answerShown", "ended"],
    });
  });

  test.each([
    ["a computer's move", "miss; timeUp; miss; timeUp", "idle"],
    ["a person's move", "timeUp; miss; miss; miss; timeUp", null],
  ])("after %s between two players' time-outs (%s), the ending is %s", (_, script, ending) => {
    const match = played(`${ALL_MOVED}; ${script}`, { players: ["Ann", "Bob", "CPU"] });
    expect(match.ending).toBe(ending);
  });

  test("does not end the game for a newcomer who is waiting for the next round", () => {
    const match = played("miss; miss; Eve: join; timeUp", { players: ["Ann", "CPU"] });
    expect(match.ending).toBeNull();
    expect(match.play("win; Eve: playAgain").seated).toContain("Eve");
  });

  test("takes Play again as a sign that someone is still there", () => {
    const script = `${ALL_MOVED}; timeUp; win; Ann: playAgain; miss; timeUp`;
    expect(played(script, { players: ["Ann", "CPU", "Cat"] }).ending).toBeNull();
  });

  test("ends a game left waiting between rounds", () => {
    expect(played("win; timeUp").ending).toBe("idle");
  });
});

describe("leaving", () => {
  test.each([
    ["a seat before the turn", "miss; Ann: leave", "Bob", "menu"],
    ["a seat after the turn", "miss; Cat: leave", "Bob", "menu"],
    ["another while a letter is owed", "miss; spin 500; Ann: leave", "Bob", "letter"],
    ["the player on turn", "miss; leave", "Cat", "menu"],
    ["the player who owes a letter", "miss; spin 500; leave", "Cat", "menu"],
    ["the last seat on turn", "miss; miss; leave", "Ann", "menu"],
    ["anyone between rounds", "win; Bob: leave", null, "between"],
  ])("by %s", (_, script, turn, phase) => {
    expect(played(script)).toMatchObject({ turn, phase });
  });

  test("takes the seat out of turns, of opening rounds and of the game", () => {
    const match = played("Bob: leave; miss");
    expect(match.turn).toBe("Cat");
    expect(match.play("win; playAgain").turn).toBe("Cat");
    expect(match.play("win; playAgain").turn).toBe("Ann");
    expect(match.refusal("Bob: leave")).toBe("notSeated");
  });

  test("gives up the lead", () => {
    const match = played("spin 500; letter L; win; Ann: leave; Bob: quit");
    expect(match.winners).toEqual(["Bob", "Cat"]);
  });

  test.each([
    [["Ann", "Bob", "Cat"], null],
    [["Ann", "Bob", "CPU1"], null],
    [["Ann", "Bob"], "deserted"],
    [["Ann", "CPU1", "CPU2"], "deserted"],
  ])("by the first of %j ends the game: %s", (players, ending) => {
    const shown = ending ? "HELLO WORLD" : "_____ _____";
    expect(played("leave", { players })).toMatchObject({ ending, shown });
    expect(played("timeUp", { players })).toMatchObject({ ending, shown });
  });

  test("loses a Solo game", () => {
    expect(played("leave", { mode: "solo" })).toMatchObject({ phase: "over", winners: [] });
  });

  test.each([
    ["frees the buzzer it held", "Bob: buzz; Bob: leave", null, "tossUp"],
    ["leaves another's buzzer alone", "Bob: buzz; Ann: leave", "Bob", "tossUp"],
    ["ends it if all others are out", "buzz; miss; Bob: buzz; miss; Cat: leave", null, "between"],
  ])("a toss-up %s", (_, script, turn, phase) => {
    expect(played(script, { mode: "show" })).toMatchObject({ turn, phase });
  });

  test("can be followed by forgetting the player", () => {
    const { game } = played("Bob: leave; Bob: forget");
    expect(JSON.stringify(game)).not.toContain("Bob");
  });
});

test("answering Play again is not a move, so one time-out still unseats", () => {
  expect(played("win; Bob: playAgain; timeUp")).toMatchObject({ seated: ["Ann", "Cat"] });
});

test.each([
  ["two others have moved", "miss; win", "Cat", null],
  ["only one other has moved", "win", "Cat", "quit"],
  ["they have moved too", "miss; win", "Ann", "quit"],
])("Quit between rounds, when %s", (_, script, name, ending) => {
  const match = played(`${script}; ${name}: quit`);
  expect(match).toMatchObject({ ending, seated: ending ? ["Ann", "Bob", "Cat"] : ["Ann", "Bob"] });
});

describe("in a two-seat Show", () => {
  const show = (script: string) => played(script, { mode: "show", players: 2, rounds: 1 });

  test.each([
    ["before the bonus round", "Bob: leave; timeUp; timeUp"],
    ["during the picks", "timeUp; Bob: leave; timeUp"],
    ["during the answer", "timeUp; timeUp; Bob: leave"],
  ])("the finalist plays on when the loser leaves %s", (_, script) => {
    const match = show(`${TOSS_UPS}; win; ${script}; win`);
    expect(match).toMatchObject({ ending: "finished", winners: ["Ann"] });
    expect(match.totals[0]).toBeGreaterThanOrEqual(29_000);
  });

  test("leaving any sooner ends it", () => {
    expect(show(`${TOSS_UPS}; Bob: leave`).ending).toBe("deserted");
  });
});

test("a bystander's leaving changes nothing in a computer's bonus round", () => {
  const options = { mode: "show", players: ["CPU", "Bob", "Cat"], rounds: 1 } as const;
  const match = played(`${TOSS_UPS.replaceAll("Ann", "CPU")}; win; timeUp; timeUp; miss`, options);
  const { seats: _, ...rest } = match.game;
  expect(match.play("Bob: leave")).toMatchObject({ told: ["left"], game: rest });
});
