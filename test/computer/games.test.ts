import { describe, expect, test } from "vitest";
import { decide } from "../../src/computer/decide.ts";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { solveKey } from "../../src/engine/letters.ts";
import { MODES } from "../../src/engine/modes/index.ts";
import { drawFrom, seeded } from "../../src/engine/random.ts";
import { MODE_NAMES, type WedgeCode } from "../../src/engine/vocabulary.ts";
import { bundledPuzzles } from "../../src/packs/bundled.ts";
import { puzzlesOf, run } from "./table.ts";

// A pack's first puzzles keep their places, so these games stay the same as it grows.
const general = (await bundledPuzzles("general")).slice(0, 1000);

const AWKWARD = puzzlesOf(
  "ZAŻÓŁĆ GĘŚLĄ JAŹŃ",
  "EL NIÑO NO QUIERE",
  "SIOBHÁN O'SHAUGHNESSY",
  "ROCK 'N' ROLL & R.E.M.",
  "A",
  "AEIOU EUOUAE",
  "RHYTHM 42 МИР",
  "COCKPIT",
);

/** Fails on any move that the rules would punish while another was possible. */
const fairly: typeof decide = async (situation) => {
  const { view, ruledOut } = situation;
  const move = await decide(situation);
  if (move?.type === "solve")
    expect(ruledOut.map((text) => solveKey(text, ALPHABETS.en))).not.toContain(
      solveKey(move.answer, ALPHABETS.en),
    );
  if (move?.type === "spin") expect(view.canSpin).toBe(true);
  if (move?.type === "letter") expect(view.pickable).toContain(move.letter);
  if (move?.type === "vowel") expect(view.canBuyVowel && view.vowels).toContain(move.letter);
  return move;
};

describe.each(MODE_NAMES.filter((mode) => MODES[mode].seating !== "open"))(
  "%s among computers",
  (mode) => {
    test("is played fairly to its end with names, other languages and odd marks", async () => {
      const games = mode === "show" ? 2 : AWKWARD.length;
      const { solved } = await run(mode, { puzzles: AWKWARD, games }, { think: fairly });
      expect(solved.reduce((sum, count) => sum + count)).toBeGreaterThan(0);
    });

    test("ends even on a wheel with no amounts", async () => {
      const wheel: WedgeCode[] = ["BANKRUPT", "LOSE_TURN"];
      const puzzles = general.filter(({ phrase }) => phrase.length > 25);
      const results = await run(mode, { puzzles, wheel, games: 1 }, { think: fairly });
      expect(results.won).not.toContain(1);
      expect(results.abandoned).toBe(mode === "solo" ? 0 : 1);
    });
  },
);

describe("strength", () => {
  test("hard wins 90% of Solo games", async () => {
    const { won } = await run("solo", { puzzles: general, wheel: [500], games: 20 });
    expect(won[0]).toBeGreaterThanOrEqual(18);
  });

  test("hard beats normal, and normal beats easy, by clear margins", async () => {
    const { won } = await run("classic", { puzzles: general, games: 60 });
    const [hard = 0, normal = 0, easy = 0] = won;
    expect(hard).toBeGreaterThan(1.5 * normal);
    expect(normal).toBeGreaterThan(1.5 * easy);
    expect(easy).toBeGreaterThan(0);
  });

  test("hard wins next to nothing on random letters, so it cannot be seeing the answer", async () => {
    const random = seeded("letters");
    const word = () =>
      Array.from({ length: 5 }, () => drawFrom(random, [...ALPHABETS.en.letters])).join("");
    const puzzles = puzzlesOf(...Array.from({ length: 25 }, () => `${word()} ${word()} ${word()}`));
    const { won } = await run("solo", { puzzles, wheel: [500] });
    expect(won[0]).toBeLessThanOrEqual(1);
  });
});
