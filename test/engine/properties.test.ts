import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { GameEvent } from "../../src/engine/actions.ts";
import type { Game } from "../../src/engine/game.ts";
import { viewOf } from "../../src/engine/view.ts";
import { MODE_NAMES } from "../../src/engine/vocabulary.ts";
import { actionFor, begin, forAll, plans, type Step, stepsOf } from "./random-games.ts";

const VOWEL_PRICES = { classic: 50, blitz: 25, solo: 0, show: 250 };

/** Each seat's money after a step, worked out from the rules and what was announced. */
function audit({ before, events }: Step) {
  const { mode, phase, stage } = before;
  const books = before.seats.map(({ money, total }) => ({ money, total }));
  const enter = (event: GameEvent, book: { money: number; total: number }) => {
    if (event.type === "spun" && event.wedge === "BANKRUPT") book.money = 0;
    if (event.type === "called" && phase.kind === "letter")
      book.money += phase.amount * event.count;
    if (event.type === "bought") {
      const fromBalance = mode === "blitz" ? Math.min(book.total, 25) : 0;
      book.total -= fromBalance;
      book.money -= VOWEL_PRICES[mode] - fromBalance;
    }
    if (event.type === "solved") {
      book.total += stage.kind === "round" ? roundPrize(before, book.money) : event.won;
      if (mode !== "solo") book.money = 0;
    }
  };
  for (const event of events) {
    const book = books["seat" in event ? event.seat : before.turn];
    assert(book);
    enter(event, book);
    if (event.type === "dealt") for (const each of books) each.money = 0;
    if (event.type === "turnPassed" && mode === "blitz") {
      book.total += book.money;
      book.money = 0;
    }
  }
  return books;
}

function roundPrize(game: Game, money: number) {
  const words = viewOf(game).tiles.join("").split(" ");
  return {
    classic: money,
    blitz: money + 5 * words.filter((word) => word.includes("_")).length,
    solo: money * (game.tokens ?? 0),
    show: Math.max(money, 1000),
  }[game.mode];
}

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
  }
  return value;
}

describe.each(MODE_NAMES)("in any game of %s", (mode) => {
  test("money adds up, and is never negative", () => {
    forAll(plans(mode), (plan) => {
      for (const step of stepsOf(plan)) {
        const books = step.after.seats.map(({ money, total }) => ({ money, total }));
        assert.deepEqual(books, audit(step));
        assert(books.every(({ money, total }) => money >= 0 && total >= 0));
      }
    });
  });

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

  test("the turn is with someone seated, and another's leaving does not move it", () => {
    forAll(plans(mode), (plan) => {
      for (const { before, action, after } of stepsOf(plan)) {
        const { turn, seats, phase } = viewOf(after);
        assert(turn === null || seats[turn]?.hasLeft === false);
        const waited = viewOf(before).turn;
        if (action.type !== "leave" || waited === null || phase.kind === "over") continue;
        if (action.by !== seats[waited]?.id) assert.equal(turn, waited);
      }
    });
  });

  test("a move never changes the game it was given", () => {
    forAll(plans(mode), (plan) => {
      const local = begin(plan);
      for (const whim of plan.whims) {
        const frozen = deepFreeze(local.game);
        assert.doesNotThrow(() => local.play(deepFreeze(actionFor(frozen, whim))));
      }
    });
  });

  test("saving and reloading after every move changes nothing", () => {
    forAll(plans(mode), (plan) => {
      const [untouched, reloaded] = [begin(plan), begin(plan)];
      for (const whim of plan.whims) {
        const action = actionFor(untouched.game, whim);
        reloaded.game = JSON.parse(JSON.stringify(reloaded.game));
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

test("the random games reach every kind of event", () => {
  const sample = MODE_NAMES.flatMap((mode) => fc.sample(plans(mode), { seed: 2026, numRuns: 60 }));
  const events = sample.flatMap((plan) => stepsOf(plan)).flatMap((step) => step.events);
  // biome-ignore format: a list of words
  expect([...new Set(events.map((event) => event.type))].sort()).toEqual([
    "answerShown", "banked", "bought", "buzzed", "called", "dealt", "ended", "fouled", "left",
    "lockedOut", "picked", "picksRevealed", "quit", "solved", "spun", "timedOut", "tokenLost",
    "turnPassed", "uncovered", "unsolved", "wrongSolve",
  ]);
});
