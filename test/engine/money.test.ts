import assert from "node:assert/strict";
import { describe, test } from "vitest";
import type { GameEvent } from "../../src/engine/actions.ts";
import { apply } from "../../src/engine/apply.ts";
import type { Game } from "../../src/engine/game.ts";
import { memberAt, onTurn } from "../../src/engine/seats.ts";
import { viewOf } from "../../src/engine/view.ts";
import { MODE_NAMES } from "../../src/engine/vocabulary.ts";
import { forAll, plans, stepsOf } from "./random-games.ts";

const CAP = 999_999_999;
const VOWEL_PRICES = { classic: 50, blitz: 25, show: 250, fair: 100 };
const PLAIN = { É: "E", Ł: "L" };

/**
 * The rules of money, written a second time. The ledger is told what kind of thing happened, to
 * whom, and what chance gave; it works out every sum for itself.
 */
class Ledger {
  money: number[];
  total: number[];
  pot: number;
  readonly #game: Game;
  readonly #board: string;

  constructor(game: Game) {
    this.money = game.seats.map(({ money }) => money);
    this.total = game.seats.map(({ total }) => total);
    this.pot = game.pot;
    this.#game = game;
    this.#board = viewOf(game).tiles.join("");
  }

  enter(event: GameEvent) {
    const { mode, turn, seats } = this.#game;
    if (mode === "together") return this.#enterTogether(event);
    if (event.type === "spun" && event.wedge === "BANKRUPT") {
      this.pot = Math.min(CAP, this.pot + this.money[turn]);
      this.money[turn] = 0;
    }
    if (event.type === "called") this.#call(event.letter);
    if (event.type === "bought") this.#buy();
    if (event.type === "solved") this.#solve(event.seat, event.won);
    if (["turnPassed", "timedOut"].includes(event.type) && mode === "blitz")
      this.#bank(turn, this.money[turn]);
    if (event.type === "joined" || event.type === "answered") this.#arrive(event);
    if (mode === "crowd" && ["crowdFinished", "quit", "calledOff"].includes(event.type)) {
      for (const [at, { hasLeft }] of seats.entries()) if (!hasLeft) this.#bank(at, this.money[at]);
    }
    if (event.type === "dealt") [this.money, this.pot] = [this.money.map(() => 0), 1000];
  }

  #enterTogether(event: GameEvent) {
    const { seats, phase } = this.#game;
    const { type, seat } = event;
    const isMove = ["spun", "called", "solved", "answered"].includes(type);
    if (isMove) this.#arrive({ seat, isRight: false });
    if (type === "spun" && event.wedge === "BANKRUPT") this.money[seat] = 0;
    if (type === "called" && !"AEIOU".includes(event.letter)) {
      this.#earn(seat, phase.spins[seat] * this.#hits(event.letter));
    }
    if (type === "solved") {
      this.#earn(seat, 1000 + 500 * this.#board.replace(/[^_]/g, "").length);
      for (const [at, money] of this.money.entries()) {
        if (at === seat || !seats[at].hasLeft) this.#bank(at, money);
      }
    }
    if (type === "dealt") [this.money, this.pot] = [this.money.map(() => 0), 1000];
  }

  #hits(letter: string) {
    const hidden = [...this.#game.puzzle.phrase].filter((_, at) => this.#board[at] === "_");
    return hidden.filter((tile) => (PLAIN[tile] ?? tile) === letter).length;
  }

  #earn(seat: number, amount: number) {
    this.money[seat] = Math.min(CAP, this.money[seat] + amount);
  }

  #bank(seat: number, amount: number) {
    this.total[seat] = Math.min(CAP, this.total[seat] + amount);
    if (this.#game.mode !== "solo") this.money[seat] = 0;
  }

  #arrive({ seat, isRight }) {
    const { seats, phase } = this.#game;
    if (seats[seat]?.hasLeft !== false) [this.money[seat], this.total[seat]] = [0, 0];
    if (isRight) this.#earn(seat, phase.amount * this.#board.replace(/[^_]/g, "").length);
  }

  #call(letter: string) {
    const { turn, phase } = this.#game;
    const { kind, amount } = phase.wedge;
    const count = this.#hits(letter);
    if (count === 0) return;
    if (kind === "amount") this.#earn(turn, amount * count);
    if (kind === "DOUBLE") this.#earn(turn, this.money[turn]);
    if (kind === "STEAL") this.#steal();
    if (kind === "JACKPOT") {
      this.#earn(turn, this.pot);
      this.pot = 1000;
    }
  }

  #steal() {
    const { turn, seats } = this.#game;
    let richest = null;
    for (let ahead = 1; ahead < seats.length; ahead++) {
      const rival = (turn + ahead) % seats.length;
      if (seats[rival].hasLeft || seats[rival].isWaiting) continue;
      if (richest === null || this.money[rival] > this.money[richest]) richest = rival;
    }
    if (richest === null) return;
    const taken = Math.min(Math.floor(this.money[richest] / 2), CAP - this.money[turn]);
    this.money[richest] -= taken;
    this.money[turn] += taken;
  }

  #buy() {
    const { mode, turn } = this.#game;
    const fromBalance = mode === "blitz" ? Math.min(this.total[turn], 25) : 0;
    this.total[turn] -= fromBalance;
    this.money[turn] -= VOWEL_PRICES[mode] - fromBalance;
  }

  #solve(seat: number, won: number) {
    const { mode, stage, tokens } = this.#game;
    const money = this.money[seat];
    if (stage.kind === "round") {
      const words = this.#board.split(" ").filter((word) => word.includes("_")).length;
      const prizes = {
        blitz: money + 5 * words,
        solo: money * tokens,
        show: Math.max(money, 1000),
      };
      this.#bank(seat, prizes[mode] ?? money);
    } else {
      if (stage.kind === "bonus")
        assert([25_000, 50_000, 100_000, CAP - this.total[seat]].includes(won));
      this.total[seat] = Math.min(CAP, this.total[seat] + (stage.prize ?? won));
    }
  }
}

function audit(before: Game, after: Game, events: GameEvent[]) {
  const ledger = new Ledger(before);
  for (const event of events) ledger.enter(event);
  const [money, total] = ["money", "total"].map((field) => after.seats.map((seat) => seat[field]));
  assert.deepEqual({ money, total, pot: after.pot }, { ...ledger });
  assert([...money, ...total].every((sum) => Number.isInteger(sum) && sum >= 0 && sum <= CAP));
  assert(after.seats.every(({ bestRound, spareTurns }) => bestRound <= CAP && spareTurns <= 2));
}

/** Sums that a short game would never reach: at the cap, near it, odd and tied. */
function withLargeSums(game: Game, offset: number): Game {
  const sums = [CAP, CAP - 7, 600_000_001, 600_000_001, 333, 333, 71];
  const sumAt = (at: number) => sums[(at + offset) % sums.length];
  const seats = game.seats.map((seat, at) => ({ ...seat, money: sumAt(at), total: sumAt(at + 3) }));
  return { ...game, seats, pot: sumAt(2) };
}

describe.each(MODE_NAMES)("in any game of %s, money is made and moved as the rules say", (mode) => {
  test("from nothing", () => {
    forAll(plans(mode), (plan) => {
      for (const { before, after, events } of stepsOf(plan)) audit(before, after, events);
    });
  });

  test("near the cap", () => {
    forAll(plans(mode), (plan) => {
      for (const [offset, { before, action }] of stepsOf(plan).entries()) {
        const rich = withLargeSums(before, offset);
        const result = apply(rich, action);
        if (result.ok) audit(rich, result.game, result.events);
      }
    });
  });
});

// Random play lands on a given wedge, and then hits, too seldom to try every case.
test.each(["DOUBLE", "STEAL", "JACKPOT"])("%s pays as the rules say for any letter", (kind) => {
  forAll(plans("fair"), (plan) => {
    for (const [offset, { before }] of stepsOf(plan).entries()) {
      if (before.phase.kind !== "menu") continue;
      const game = { ...withLargeSums(before, offset), phase: { kind: "letter", wedge: { kind } } };
      const by = memberAt(game, onTurn(game)).id;
      for (const letter of new Set(game.puzzle.phrase.match(/[BCDLNRSTY]/g))) {
        const result = apply(game, { type: "letter", letter, by });
        assert(result.ok);
        audit(game, result.game, result.events);
      }
    }
  });
});
