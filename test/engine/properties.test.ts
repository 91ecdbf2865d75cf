import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { beginsTurn } from "../../src/engine/actions.ts";
import { memberAt, presentIn, toMove } from "../../src/engine/seats.ts";
import { viewOf } from "../../src/engine/view.ts";
import { MODE_NAMES, SPECIAL_WEDGES } from "../../src/engine/vocabulary.ts";
import { gameSchema } from "../../src/games/game-schema.ts";
import { resultsOf } from "../../src/games/standings/results.ts";
import { actionFor, begin, forAll, plans, stepsOf } from "./random-games.ts";

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
  }
  return value;
}

describe.each(MODE_NAMES)("in any game of %s", (mode) => {
  test("no puzzle repeats, and the pack is empty only when all were played", () => {
    forAll(plans(mode), (plan) => {
      const local = begin(plan);
      const first = local.game.puzzle;
      const deals = stepsOf(plan, local).filter(({ events }) => events.at(-1)?.type === "dealt");
      const dealt = [first, ...deals.map(({ after }) => after.puzzle)];
      expect(new Set(dealt).size).toBe(dealt.length);
      const { phase } = local.game;
      if (phase.kind === "over" && phase.ending === "packEmpty") {
        expect(dealt).toHaveLength(plan.puzzles.length);
      }
    });
  });

  test("the turn is with someone playing, and another's coming or going does not move it", () => {
    forAll(plans(mode), (plan) => {
      for (const { before, action, after } of stepsOf(plan)) {
        const [waited, mover] = [toMove(before), toMove(after)];
        assert(!mover || !(memberAt(after, mover).hasLeft || after.seats[mover.seat]?.isWaiting));
        if (action.type !== "leave" && action.type !== "join") continue;
        if (!waited || after.phase.kind === "over" || action.type === "join") {
          assert(action.type === "leave" || mover?.seat === waited?.seat);
        } else if (action.by !== memberAt(before, waited).id) {
          assert.deepEqual(mover, waited);
        }
      }
    });
  });

  test("nobody is in two places, or counted twice, and a seat is left when it is empty", () => {
    forAll(plans(mode), (plan) => {
      for (const { after } of stepsOf(plan)) {
        for (const people of [after.seats.flatMap(presentIn), resultsOf(after)]) {
          const ids = people.map(({ id }) => id).filter((id) => id !== "");
          assert.equal(new Set(ids).size, ids.length);
        }
        assert(after.seats.every((seat) => seat.hasLeft === (presentIn(seat).length === 0)));
      }
    });
  });

  test("a move never changes the game it was given", () => {
    forAll(plans(mode), (plan) => {
      const local = begin(plan);
      for (const choice of plan.choices) {
        const frozen = deepFreeze(local.game);
        assert.doesNotThrow(() => local.play(deepFreeze(actionFor(frozen, choice))));
      }
    });
  });

  test("saving and reloading after every move changes nothing", () => {
    forAll(plans(mode), (plan) => {
      const [untouched, reloaded] = [begin(plan), begin(plan)];
      for (const choice of plan.choices) {
        const action = actionFor(untouched.game, choice);
        reloaded.game = gameSchema.parse(JSON.parse(JSON.stringify(reloaded.game)));
        assert.deepEqual(reloaded.play(action), untouched.play(action));
      }
    });
  });

  test.each(["solving", "the clock alone"])("it can be finished by %s", (means) => {
    forAll(plans(mode), (plan) => {
      const local = begin(plan);
      stepsOf(plan, local);
      for (let pick = 0; pick < 1000 && local.game.phase.kind !== "over"; pick++) {
        local.play(actionFor(local.game, { kind: means === "solving" ? "win" : "timeUp", pick }));
      }
      expect(local.game.phase.kind).toBe("over");
    });
  });
});

test("no wheel keeps one seat spinning for ever, even if it calls the same letter again", () => {
  const wheels = fc.array(fc.constantFrom(...SPECIAL_WEDGES, "EXTRA_TURN", 500), {
    minLength: 1,
    maxLength: 4,
  });
  const check = ([plan, wheel, isStubborn]) => {
    const local = begin({ ...plan, setup: { ...plan.setup, wheel } });
    const by = plan.setup.players[0].id;
    // Each new letter may follow at most ten empty spins, and each spin is two moves.
    for (let moves = 0; moves < 26 * 10 * 2; moves++) {
      const { pickable } = viewOf(local.game);
      const isFree = pickable !== "" && "AEIOU".includes(pickable[0]);
      const letter = isStubborn && !isFree ? "T" : pickable.charAt(0);
      const result = local.play(pickable ? { type: "letter", letter, by } : { type: "spin", by });
      assert(result.ok);
      if (result.events.some(beginsTurn)) return;
    }
    assert.fail("The turn never passed.");
  };
  forAll(fc.tuple(plans("fair"), wheels, fc.boolean()), check, 200);
});

test("the random games reach every kind of event but spinning out, credits and the daily's bonus", () => {
  const sample = MODE_NAMES.flatMap((mode) => fc.sample(plans(mode), { seed: 2026, numRuns: 60 }));
  const events = sample.flatMap((plan) => stepsOf(plan)).flatMap((step) => step.events);
  // biome-ignore format: a list of words
  expect([...new Set(events.map((event) => event.type))].sort()).toEqual([
    "answerShown", "answered", "banked", "bought", "buzzed", "called", "calledOff", "calledVowel",
    "closing", "crowdFinished", "dealt", "ended", "fouled", "joined", "keptOut", "left", "lockedOut",
    "noFreeVowel", "picked", "picksRevealed", "puzzleScored", "quit", "skipped", "solved", "spareTurnSpent",
    "spareTurnWon", "spun", "teamOut", "teammateMissed", "timedOut", "tokenLost", "tookOver", "turnPassed",
    "uncovered", "unsolved", "wrongSolve",
  ]);
});
