import { describe, expect, test } from "vitest";
import { shareShown } from "../../src/computer/board.ts";
import { decide } from "../../src/computer/decide.ts";
import { LEVELS, type Level } from "../../src/engine/vocabulary.ts";
import { bundledPuzzles } from "../../src/packs/bundled.ts";
import { allBut, gameOf, moveIn, movesIn, run } from "./table.ts";

const PHRASE = "CHOCOLATE BIRTHDAY CAKE";
const ALL_BUT_TWO = [...PHRASE].flatMap((_, position) => (position % 12 === 2 ? [] : position));
const BONUS = { mode: "show", stage: { kind: "bonus" }, phase: { kind: "bonusSolve" } } as const;

describe.each(LEVELS)("%s", (level) => {
  const tossUp = { mode: "show", phrase: PHRASE, level } as const;

  test("does not buzz on a nearly empty board", async () => {
    const early = gameOf({ ...tossUp, uncovered: [0, 1, 2, 3, 4, 10, 11] });
    const short = gameOf({ ...tossUp, phrase: "QUIZ", uncovered: [0, 3] });
    expect(new Set([...(await movesIn(early)), ...(await movesIn(short))])).toEqual(
      new Set([null]),
    );
  });

  test("buzzes when it knows, though not always at once, and then answers", async () => {
    const game = gameOf({ ...tossUp, uncovered: ALL_BUT_TWO });
    const moves = await movesIn(game);
    expect(moves).toContainEqual({ type: "buzz" });
    expect(moves).toContain(null);
    const buzzed = await moveIn({ ...game, phase: { kind: "tossUp", buzzer: 0, lockedOut: [] } });
    expect(buzzed).toEqual({ type: "solve", answer: PHRASE });
  });

  test("stays quiet once locked out", async () => {
    const game = gameOf({ ...tossUp, uncovered: ALL_BUT_TWO });
    const moves = await movesIn({
      ...game,
      phase: { kind: "tossUp", buzzer: null, lockedOut: [0] },
    });
    expect(new Set(moves)).toEqual(new Set([null]));
  });

  test("moves on to another bonus answer after a wrong one", async () => {
    const game = gameOf({ ...BONUS, hint: "EVENT", phrase: "BATTLE", called: allBut("BC"), level });
    expect(await movesIn(game)).toContainEqual({ type: "solve", answer: "BATTLE" });
    const later = await movesIn({ ...game, ruledOut: ["BATTLE"] });
    expect(later).toContainEqual({ type: "solve", answer: "CATTLE" });
    expect(later).not.toContainEqual({ type: "solve", answer: "BATTLE" });
  });

  test("says nothing in the bonus round when it has no idea", async () => {
    const game = gameOf({ ...BONUS, phrase: "BUZZ OFF MY BIG HAM", called: "RSTLNE", level });
    expect(new Set(await movesIn(game))).toEqual(new Set([null]));
  });
});

test("over whole shows, weaker levels buzz later and the bonus round gets won", async () => {
  const puzzles = (await bundledPuzzles("general")).slice(0, 1000);
  const shownAtBuzz = async (level: Level) => {
    const shares: number[] = [];
    const think: typeof decide = async (situation) => {
      const move = await decide(situation);
      if (move?.type === "buzz") shares.push(shareShown(situation.view));
      return move;
    };
    const players = [level, level];
    const results = await run("show", { puzzles, players, games: 4, rounds: 1 }, { think });
    if (level === "hard") expect(Math.max(...results.winnings)).toBeGreaterThan(100_000);
    return shares.reduce((sum, share) => sum + share) / shares.length;
  };
  const [easy, hard] = [await shownAtBuzz("easy"), await shownAtBuzz("hard")];
  expect(hard).toBeGreaterThan(0.45);
  expect(easy).toBeGreaterThan(hard);
});
