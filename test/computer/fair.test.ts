import { describe, expect, test } from "vitest";
import { decide } from "../../src/computer/decide.ts";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import type { Game, Seat } from "../../src/engine/game.ts";
import { MODES } from "../../src/engine/modes/index.ts";
import { LEVELS, SPECIAL_WEDGES, type WedgeCode } from "../../src/engine/vocabulary.ts";
import { bundledPuzzles } from "../../src/packs/bundled.ts";
import { gameOf, moveIn, movesIn, puzzlesOf, run } from "./table.ts";

function withSeat(game: Game, index: number, change: Partial<Seat>): Game {
  const seats = game.seats.map((seat, at) => (at === index ? { ...seat, ...change } : seat));
  return { ...game, seats };
}

describe("knowing the answer, hard spins on", () => {
  const holding = (...wheel: WedgeCode[]) =>
    gameOf({ mode: "fair", phrase: "MISSISSIPPI RIVER", called: "MIPRVE", money: 9000, wheel });
  const typeOf = async (game: Game) => (await moveIn(game))?.type;

  test("for a DOUBLE, but not for a small amount", async () => {
    expect(await typeOf(holding("DOUBLE", "DOUBLE", 100, "BANKRUPT"))).toBe("spin");
    expect(await typeOf(holding(100, 100, 100, "BANKRUPT"))).toBe("solve");
  });

  test("for a large pot, but not for a fresh one", async () => {
    const game = holding("JACKPOT", 100, 100, "BANKRUPT");
    expect(await typeOf({ ...game, pot: 50_000 })).toBe("spin");
    expect(await typeOf(game)).toBe("solve");
  });

  test("to steal from a rich rival, but not from a poor one", async () => {
    const game = holding("STEAL", "STEAL", "STEAL", "STEAL", "BANKRUPT");
    expect(await typeOf(withSeat(game, 1, { money: 20_000 }))).toBe("spin");
    expect(await typeOf(game)).toBe("solve");
  });

  test("past LOSE_TURN with a spare turn, but not without", async () => {
    const game = holding(100, "LOSE_TURN");
    expect(await typeOf(withSeat(game, 0, { spareTurns: 1 }))).toBe("spin");
    expect(await typeOf(game)).toBe("solve");
  });
});

describe.each(LEVELS)("%s", (level) => {
  test("spins for a free vowel, and calls a new one", async () => {
    const setup = { phrase: "WEEKEND GETAWAY", called: "E", level, wheel: ["FREE_VOWEL" as const] };
    expect(await moveIn(gameOf(setup))).toEqual({ type: "spin" });
    const phase = { kind: "letter", wedge: { kind: "FREE_VOWEL" } } as const;
    for (const move of await movesIn(gameOf({ ...setup, phase }))) {
      expect(move).toEqual({ type: "letter", letter: expect.stringMatching(/^[AIOU]$/) });
    }
  });
});

describe("no wheel keeps computers spinning", () => {
  const pairs = SPECIAL_WEDGES.flatMap((one, at) =>
    SPECIAL_WEDGES.slice(at).map((other): WedgeCode[] => [one, other]),
  );
  const nearlyBarren = (["EXTRA_TURN", "LOSE_TURN"] as const).map((wedge) => [
    ...Array<WedgeCode>(999).fill(wedge),
    500,
  ]);

  test.each([...pairs, ...nearlyBarren].map((wheel) => ({ wheel, kinds: [...new Set(wheel)] })))(
    "$kinds",
    async ({ wheel }) => {
      let spins = 0;
      const think: typeof decide = async (situation) => {
        const move = await decide(situation);
        if (move?.type === "spin") expect(++spins).toBeLessThan(5 * ALPHABETS.en.letters.length);
        return move;
      };
      const plan = { puzzles: puzzlesOf("ZQ XAJ"), wheel, rounds: 1 };
      const { won, tied, abandoned } = await run("fair", plan, { think });
      expect(won.reduce((sum, count) => sum + count, tied + abandoned)).toBe(1);
    },
  );
});

test("the Fair's wheel has 24 wedges, and every special one", () => {
  expect(MODES.fair.wheel(1)).toHaveLength(24);
  expect(MODES.fair.wheel(1)).toEqual(expect.arrayContaining([...SPECIAL_WEDGES]));
});

test("hard beats normal at the Fair", async () => {
  const puzzles = (await bundledPuzzles("general")).slice(0, 1000);
  const { won } = await run("fair", { puzzles, players: ["hard", "normal"], games: 5 });
  expect(won[0]).toBeGreaterThanOrEqual(4);
});
