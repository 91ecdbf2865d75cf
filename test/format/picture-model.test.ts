import { describe, expect, test } from "vitest";
import type { Game } from "../../src/engine/game.ts";
import { type View, viewOf } from "../../src/engine/view.ts";
import { LANGUAGES, MODE_NAMES } from "../../src/engine/vocabulary.ts";
import { altTextOf } from "../../src/format/picture/alt-text.ts";
import { boardModelOf } from "../../src/format/picture/board-model.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { call, english, LONGEST_PHRASE, play, start, withSeats } from "./picture-games.ts";

const modelOf = (game: Game) => boardModelOf(viewOf(game), english);
const spoken = (view: View, translator = english) =>
  altTextOf(boardModelOf(view, translator), translator);
const statuses = (game: Game) =>
  modelOf(game).pennants.map(({ name, status }) => `${name} ${status}`);

test.each(MODE_NAMES)("different hidden letters make the same picture in %s", (mode) => {
  const [one, other] = [start("CAFÉ WALL", { mode }), start("MILK IRON", { mode })];
  expect(modelOf(one)).toEqual(modelOf(other));
  const ended = (game: Game) => modelOf(play(game, { type: "end", ending: "stopped" }));
  expect(ended(one).tiles).not.toEqual(ended(other).tiles);
});

test("the ring gives way to a toss-up's prize, the bonus picks and the winner", () => {
  let game = start("CAT", { mode: "show", rounds: 1 });
  const notice = () => modelOf(game).centre;
  expect(notice()).toMatchObject({
    heading: "Toss-up",
    feature: "$1,000",
    detail: "Buzz to answer",
  });
  const wrong = play(game, { type: "buzz", by: "1" }, { type: "solve", answer: "DOG", by: "1" });
  expect(statuses(wrong)).toEqual(["Ann playing", "Bob lockedOut"]);
  const solve = { type: "solve", answer: "CAT" } as const;
  const next = [{ type: "timeUp" }, { type: "deal", puzzle: game.puzzle }] as const;
  game = play(game, { type: "buzz" }, solve, ...next, { type: "buzz" }, solve, ...next);
  expect(notice().kind).toBe("ring");
  game = play(game, solve, ...next, { type: "letter", letter: "K" });
  expect(notice()).toMatchObject({
    feature: expect.stringMatching(/^K\s–\s–\s–$/),
    detail: "Given: RSTLNE",
  });
  game = play(game, { type: "timeUp" }, { type: "timeUp" });
  expect(notice()).toMatchObject({ heading: "Winner", feature: "Ann", detail: "$4,000", seat: 1 });
  expect(statuses(game)).toEqual(["Ann winner", "Bob playing"]);
});

describe("the pennants", () => {
  test("one who left has none, a latecomer waits, and the others keep their numbers", () => {
    const game = play(
      call(start("CAT", {}, ["Ann", "Bob", "Cy"]), "TZ"),
      { type: "leave" },
      { type: "join", by: "9", name: "Di" },
    );
    expect(statuses(game)).toEqual(["Ann playing", "Cy onTurn", "Di late"]);
    expect(modelOf(game).pennants.map(({ number }) => number)).toEqual([1, 3, 4]);
    expect(spoken(viewOf(game))).toContain("Di (plays from the next round): total $0.");
  });

  test("a team's has its name and its colour", () => {
    const players = ["teal", "coral", "teal"].map((team, id) => ({
      id: `${id}`,
      name: "X",
      level: null,
      team,
    }));
    expect(modelOf(start("CAT", { players })).pennants).toMatchObject([
      { name: "Coral", hue: "coral" },
      { name: "Teal", hue: "teal" },
    ]);
  });

  test("each mode has its own figures", () => {
    expect(modelOf(call(start("CAT", { mode: "blitz" }), "T")).pennants[0]).toMatchObject({
      figures: [{ amount: "$500" }, { caption: "Balance", amount: "$0" }],
    });
    expect(modelOf(call(start("CAT", { mode: "solo" }, ["Ann"]), "TZ")).pennants).toMatchObject([
      { figures: [{ caption: "Points", amount: "500" }], pips: { held: 4, most: 5 } },
    ]);
  });

  test("millions are rounded down for the eye, and exact for the ear", () => {
    const view = withSeats(viewOf(start("CAT")), () => ({ money: 9_999_999, total: 98_765_432 }));
    expect(boardModelOf(view, english).pennants[0]).toMatchObject({
      figures: [{ amount: "$9,999,999" }, { amount: "$98.7M" }],
      spoken: ["Ann (on turn): round $9,999,999, total $98,765,432"],
    });
    for (const language of LANGUAGES) {
      expect(boardModelOf(view, translatorFor(language)).pennants[0]?.figures[1]?.amount).toMatch(
        /98[.,]7/,
      );
    }
  });

  test("spare turns and the pot show only where the wheel has them", () => {
    const spare = play(start("CAT", { wheel: ["EXTRA_TURN"] }), { type: "spin" });
    expect(modelOf(spare)).toMatchObject({
      counter: null,
      pennants: [{ pips: { held: 1 } }, { pips: { held: 0 } }],
    });
    expect(spoken(viewOf(spare))).toContain(
      "stopped on EXTRA TURN. Ann (on turn): round $0, total $0. 1 spare turn.",
    );
    const pot = start("CAT", { wheel: ["JACKPOT"] });
    expect(modelOf(pot).pennants[0]?.pips).toBeUndefined();
    expect(spoken(viewOf(pot))).toContain("Pot $1,000.");
  });
});

describe("a crowd", () => {
  const answer = (game: Game, name: string, text: string) =>
    play(game, { type: "solve", answer: text, by: name, name });
  const opening = start("BIG CAT", { mode: "crowd" }, []);

  test("answers change nothing but the count of solvers", () => {
    expect(modelOf(answer(opening, "Ann", "no"))).toEqual(modelOf(opening));
    expect(modelOf(answer(opening, "Ann", "big cat"))).toEqual({
      ...modelOf(opening),
      counter: "1 solver",
    });
  });

  test("its four leaders have pennants once the round is over", () => {
    let game = answer(opening, "Wrong", "no");
    game = play(answer(game, "Ann", "big cat"), { type: "timeUp" });
    for (const name of ["Bob", "Cy", "Di", "Eve"]) game = answer(game, name, "big cat");
    while (game.phase.kind === "crowd") game = play(game, { type: "timeUp" });
    expect(
      modelOf(game).pennants.map(({ number, name, figures }) => [number, name, figures[0]?.amount]),
    ).toEqual([
      [2, "Ann", "$3,000"],
      [3, "Bob", "$2,500"],
      [4, "Cy", "$2,500"],
      [5, "Di", "$2,500"],
    ]);
  });
});

test("the letters left show only while one can be called", () => {
  const game = call(start("TAT"), "T");
  expect(modelOf(game).letters).toMatchObject({
    left: "BCDFGHJKLMNPQRSVWXYZAEIOU",
    note: "NO CONSONANTS STILL HIDDEN",
  });
  expect(modelOf(play(game, { type: "solve", answer: "tat" })).letters).toBeNull();
  expect(modelOf(start("TAT", { mode: "crowd" }, [])).letters).toBeNull();
  expect(modelOf(start("TAT", { mode: "show" })).letters).toBeNull();
});

test("Together shows the letters left and those who have earned most, with nobody on turn", () => {
  let game = start("TATTERED HAT", { mode: "together" }, []);
  expect(modelOf(game)).toMatchObject({ pennants: [], centre: { kind: "ring" } });
  for (const [name, letter] of Object.entries({ Ann: "H", Bob: "T", Cy: "Z" })) {
    const by = { by: name, name, now: 0 };
    game = play(game, { type: "spin", ...by }, { type: "letter", letter, ...by });
  }
  expect(modelOf(game).letters?.left).toBe("BCDFGJKLMNPQRSVWXYAEIOU");
  expect(spoken(viewOf(game))).toMatch(
    /\. Bob: round \$2,000, total \$0\. Ann: round \$500, total \$0\.$/,
  );
});

describe("the alt text", () => {
  test("gives the words with their blanks, the spin and the scores", () => {
    expect(spoken(viewOf(call(start("MY BETTER HALF"), "MYT")))).toBe(
      "CLASSIC - ROUND 1. Hint: THING. Puzzle of 3 words: MY; blank blank T T blank blank; 4 blanks. " +
        "Just revealed: T. Letters left: B C D F G H J K L N P Q R S V W X Z A E I O U. " +
        "The wheel stopped on $500. " +
        "Ann (on turn): round $2,000, total $0. Bob: round $0, total $0.",
    );
  });

  test("reads the answer once the game is over", () => {
    const game = call(start("MY HAT", { mode: "solo" }, ["Ann"]), "TZ");
    expect(spoken(viewOf(play(game, { type: "solve", answer: "my hat" })))).toBe(
      "SOLO. Hint: THING. The board reads: MY HAT. Solved: 2,000. 500 × 4. Ann (winner): 500 points, 4 tokens.",
    );
  });

  const names = Array.from({ length: 8 }, (_, seat) => `${seat}${"W".repeat(31)}`);

  test.each([LONGEST_PHRASE, "AT".repeat(50), "AAT".repeat(33), `${"A ".repeat(49)}AT`])(
    "reaches the last of eight rich players within Discord's limit, in every language (%#)",
    (phrase) => {
      const view = withSeats(viewOf(call(start(phrase, {}, names), "T")), () => ({
        money: 99_000_000,
        total: 999_000_000,
        spareTurns: 2,
      }));
      for (const translator of LANGUAGES.map(translatorFor)) {
        const text = spoken(view, translator);
        expect(text.length).toBeLessThanOrEqual(1024);
        expect(text.slice(text.indexOf("7WWW"))).toMatch(/^7W.*999.*\.$/);
      }
    },
  );

  test("shortens names before it leaves out a score", () => {
    const model = boardModelOf(viewOf(call(start(LONGEST_PHRASE, {}, names), "T")), english);
    const text = altTextOf({ ...model, title: "T".repeat(500) }, english);
    expect(text).toMatch(/ 7WWWW…: round \$0, total \$0\.$/);
  });

  test("is cut where a phrase is heaped with accents", () => {
    const text = spoken(viewOf(call(start(`T${"\u0301".repeat(2000)}`), "T")));
    expect(text).toMatch(/^CLASSIC - ROUND 1\. Hint: THING\. The board reads/);
    expect(text.length).toBeLessThanOrEqual(1024);
  });
});
