import { describe, expect, test } from "vitest";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { apply } from "../../src/engine/apply.ts";
import { seeded } from "../../src/engine/random.ts";
import { LEVELS, type Level } from "../../src/engine/vocabulary.ts";
import { situationOf } from "../../src/games/computers.ts";
import { allBut, gameOf, moveIn, movesIn } from "./table.ts";

/** With no amount on the wheel and no money, it can only say what it thinks. */
const MUST_SOLVE = { wheel: ["LOSE_TURN" as const] };

describe("reading the board", () => {
  test.each([
    ["PEANUT BUTTER SANDWICH", "PBW"],
    ["DON'T COUNT YOUR CHICKENS", "DTK"],
    ["WE’LL MEET AGAIN", "WLG"],
    ["THE ELEPHANT'S TRUNK", "SPK"],
    ["FIVE O'CLOCK SHADOW", "KHV"],
    ["MERRY-GO-ROUND", "YDN"],
    ["SALT & PEPPER", "PL"],
    ["CAFÉ AU LAIT", "FU"],
    ["101 DALMATIANS!", "MT"],
    ["🎂 BIRTHDAY CAKE", "BHY"],
  ])("it works out %s without %s", async (phrase, hidden) => {
    const game = gameOf({ phrase, called: allBut(hidden), ...MUST_SOLVE });
    expect(await moveIn(game)).toEqual({ type: "solve", answer: phrase });
  });

  test("it sounds out a word that is in no dictionary", async () => {
    const game = gameOf({ phrase: "SNORFLINGTON", called: "SNORFLI", ...MUST_SOLVE });
    expect(await moveIn(game)).toEqual({ type: "solve", answer: "SNORFLINGTON" });
  });

  test("the hint decides between a name and a thing", async () => {
    const under = (hint: string) =>
      moveIn(gameOf({ hint, phrase: "ROME", called: allBut("MP"), ...MUST_SOLVE }));
    expect(await under("ON THE MAP")).toEqual({ type: "solve", answer: "ROME" });
    expect(await under("THING")).toEqual({ type: "solve", answer: "ROPE" });
  });
});

describe("which words go together", () => {
  const guessBy = (level: Level, phrase: string, hidden: string) =>
    moveIn(gameOf({ phrase, called: allBut(hidden), level, ...MUST_SOLVE }));

  test.each([
    ["a compound", "CRYSTAL BALL", "BFHMW"],
    ["a pair", "WILL BE SENT", "BHMD"],
    ["an idiom", "UNDER YOUR BELT", "BFMS"],
    ["a name", "MARK TWAIN", "KYCS"],
  ])("hard knows %s: %s", async (_, phrase, hidden) => {
    expect(await guessBy("hard", phrase, hidden)).toEqual({ type: "solve", answer: phrase });
  });

  test("normal goes by each word alone", async () => {
    const answer = "OPTICAL HOUSE";
    expect(await guessBy("normal", "OPTICAL MOUSE", "HM")).toEqual({ type: "solve", answer });
    expect(await guessBy("hard", "OPTICAL MOUSE", "HM")).not.toEqual({ type: "solve", answer });
  });
});

describe.each(LEVELS)("%s cannot see what the board hides", (level) => {
  const twins = ["THE WHITE MOUSE", "THE WHITE DOUSE", "THE WHITE ZOUSE"];

  test.each([
    ["letter", { phase: { kind: "letter", wedge: { kind: "amount", amount: 500 } } }],
    ["solve", MUST_SOLVE],
  ] as const)(
    "so its %s is the same whatever the answer and the next spin",
    async (type, setup) => {
      const games = twins.map((phrase) =>
        gameOf({ phrase, called: "THEWIOUS", level, random: seeded(phrase), ...setup }),
      );
      const [told, ...toldOfOthers] = games.map((game) => situationOf(game, 0, "dice"));
      expect(toldOfOthers).toEqual([told, told]);

      const [moves, ...others] = await Promise.all(games.map((game) => movesIn(game)));
      expect(new Set(moves?.map((move) => move?.type))).toEqual(new Set([type]));
      expect(others).toEqual([moves, moves]);
    },
  );
});

describe.each(LEVELS)("%s", (level) => {
  test("solves a board with nothing hidden", async () => {
    const game = gameOf({ phrase: "XQZ ŻÓŁW", called: allBut(""), level });
    expect(await moveIn(game)).toEqual({ type: "solve", answer: "XQZ ŻÓŁW" });
  });

  test("tries every answer once when only vowels that it cannot afford are left", async () => {
    const setup = { phrase: "ZXA QXO KXU", called: ALPHABETS.en.consonants, level };
    const ruledOut: string[] = [];
    while (ruledOut.length < 5 ** 3) {
      const move = await moveIn(gameOf({ ...setup, ruledOut }));
      if (move?.type !== "solve") break;
      ruledOut.push(move.answer);
    }
    expect(new Set(ruledOut).size).toBe(5 ** 3);
    expect(ruledOut).toContain(setup.phrase);
  });

  test.each([
    ["BULLSHIT", "H"],
    ["SON OF A BITCH", "C"],
    ["WETBACK", "K"],
  ])("does not guess %s, but reads it out once it shows", async (phrase, hidden) => {
    const guess = await moveIn(gameOf({ phrase, called: allBut(hidden), level, ...MUST_SOLVE }));
    expect(guess).toEqual({ type: "spin" });
    const shown = gameOf({ phrase: `${phrase} JUMP`, called: allBut("J"), level, ...MUST_SOLVE });
    expect(await moveIn(shown)).toEqual({ type: "solve", answer: `${phrase} JUMP` });
  });

  test("spins for some money before it solves", async () => {
    const setup = { phrase: "GOOD MORNING EVERYBODY", called: allBut("V"), level };
    expect(await moveIn(gameOf(setup))).toEqual({ type: "spin" });
    expect(await moveIn(gameOf({ ...setup, money: 30_000 }))).toMatchObject({ type: "solve" });
  });

  test("never quits a game that a person is in", async () => {
    const ruledOut = Array.from({ length: 200 }, (_, index) => `WRONG ${index}`);
    const game = gameOf({ phrase: "LONG WAIT", level, ruledOut, ...MUST_SOLVE });
    expect(await moveIn(game)).toEqual({ type: "spin" });
  });

  test("names a new vowel if the vowel picker is open", async () => {
    const game = gameOf({
      phrase: "MUD",
      called: "AEIO",
      level,
      money: 50,
      phase: { kind: "vowel" },
    });
    const move = await moveIn(game);
    expect(move).toEqual({ type: "vowel", letter: "U" });
    expect(move && apply(game, { ...move, by: "computer" }).ok).toBe(true);
  });

  test("has no move on another's turn", async () => {
    expect(await moveIn(gameOf({ phrase: "PATIENCE", level, turn: 1 }))).toBeNull();
  });
});

describe("hard weighs its options", () => {
  const known = { phrase: "MISSISSIPPI RIVER", called: "MIPRVE" };

  test("it calls the letter that the words need, not the commonest", async () => {
    const phase = { kind: "letter", wedge: { kind: "amount", amount: 500 } } as const;
    const game = gameOf({ phrase: "JIGSAW PUZZLE", called: "JIGSAWPULE", phase });
    expect(await moveIn(game)).toEqual({ type: "letter", letter: "Z" });
  });

  test("it buys a vowel that is cheap beside the wheel, and not a dear one", async () => {
    const setup = { phrase: "WEEKEND GETAWAY PACKAGE", called: "T", money: 100 };
    expect(await moveIn(gameOf(setup))).toMatchObject({ type: "vowel" });
    expect(await moveIn(gameOf({ ...setup, mode: "blitz" }))).toEqual({ type: "spin" });
  });

  test("knowing the answer, it spins on with little to lose and solves with much", async () => {
    expect(await moveIn(gameOf({ ...known, money: 300 }))).toEqual({ type: "spin" });
    expect(await moveIn(gameOf({ ...known, money: 30_000 }))).toMatchObject({ type: "solve" });
  });

  test("in the last round it solves as soon as that wins", async () => {
    expect(await moveIn(gameOf({ ...known, roundLimit: 1 }))).toEqual({ type: "spin" });
    const ahead = gameOf({ ...known, roundLimit: 1, money: 300 });
    expect(await moveIn(ahead)).toMatchObject({ type: "solve" });
  });

  test("in Solo it risks a spare token for points, but not its last", async () => {
    const setup = { ...known, mode: "solo", money: 1000 } as const;
    expect(await moveIn(gameOf(setup))).toEqual({ type: "spin" });
    expect(await moveIn(gameOf({ ...setup, tokens: 1 }))).toMatchObject({ type: "solve" });
  });
});
