import fc from "fast-check";
import { expect, test } from "vitest";
import { cardAtCursor, type Deck, draw, newDeck } from "../../src/packs/deck.ts";
import { LIMITS } from "../../src/packs/limits.ts";
import { forAll } from "../engine/random-games.ts";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const sorted = (cards: number[]) => cards.toSorted((a, b) => a - b);

/** A deck that is saved and reloaded at every draw, as a server's is. */
function dealer(seed: string, size: number) {
  let deck: Deck = newDeck(seed, size);
  return (used: number[] = []) => {
    const drawn = draw(deck, used);
    if (!drawn) return -1;
    deck = JSON.parse(JSON.stringify(drawn.deck));
    used.push(drawn.index);
    return drawn.index;
  };
}

// The shuffle changes shape at each power of four.
test.each([...upTo(18).map((size) => size + 1), 63, 64, 65, 255, 256, 257, 1025])(
  "one-puzzle games go through a pack of %i before any puzzle comes again",
  (size) => {
    const next = dealer("seed", size);
    const passes = [1, 2].map(() => sorted(upTo(size).map(() => next())));
    expect(passes).toEqual([upTo(size), upTo(size)]);
  },
);

test("the largest pack is drawn from end to end without repeats", () => {
  const cards = upTo(500).map((cursor) =>
    cardAtCursor({ seed: "seed", size: LIMITS.puzzles, cursor }),
  );
  expect(new Set(cards).size).toBe(500);
  expect(new Set(cards.map((card) => Math.floor((10 * card) / LIMITS.puzzles)))).toEqual(
    new Set(upTo(10)),
  );
});

test("games that overlap never repeat a puzzle, and only one that used them all runs out", () => {
  const turns = fc.array(fc.record({ channel: fc.nat(2), isNewGame: fc.nat(5) }), {
    maxLength: 60,
    size: "max",
  });
  forAll(fc.tuple(fc.string(), fc.integer({ min: 1, max: 12 }), turns), ([seed, size, order]) => {
    const next = dealer(seed, size);
    const games = new Map<number, number[]>();
    for (const { channel, isNewGame } of order) {
      const used = (isNewGame === 0 ? null : games.get(channel)) ?? [];
      games.set(channel, used);
      const isSpent = used.length === size;
      expect(next(used) === -1).toBe(isSpent);
      expect(new Set(used).size).toBe(used.length);
    }
  });
});

test("games of any length, one after another, meet every puzzle once in each pass", () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 4 });
  forAll(fc.tuple(fc.string(), fc.integer({ min: 1, max: 12 }), lengths), ([seed, size, games]) => {
    const next = dealer(seed, size);
    const dealt = games.flatMap((length) => {
      const used: number[] = [];
      return upTo(Math.min(length, size)).map(() => next(used));
    });
    for (let start = 0; start < dealt.length; start += size) {
      const pass = dealt.slice(start, start + size);
      expect(new Set(pass).size).toBe(pass.length);
    }
  });
});

test("each seed, and each pass, has its own order", () => {
  const [first, second] = [dealer("a", 30), dealer("b", 30)];
  const orders = [first, first, second].map((next) => upTo(30).map(() => next()));
  expect(new Set([...orders, upTo(30)].map(String)).size).toBe(4);
});

test("any puzzle is as likely as another to come first", () => {
  const firsts = upTo(1000).map((seed) => cardAtCursor(newDeck(String(seed), 5)));
  const counts = upTo(5).map((card) => firsts.filter((first) => first === card).length);
  // A fair draw from five exceeds this chi-squared once in a thousand times.
  expect(counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(18.5);
});

test("an empty pack has nothing to draw", () => {
  expect(draw(newDeck("seed", 0), [])).toBeNull();
});

test("a pack of two or more never gives the same puzzle twice running", () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 10 });
  forAll(fc.tuple(fc.string(), fc.integer({ min: 2, max: 6 }), lengths), ([seed, size, games]) => {
    const next = dealer(seed, size);
    const dealt = games.flatMap((length) => {
      const used: number[] = [];
      return upTo(Math.min(length, size)).map(() => next(used));
    });
    expect(dealt.filter((card, at) => card === dealt[at - 1])).toEqual([]);
  });
});

test("blocked puzzles are never dealt, nor kept for a game that began before the block", () => {
  let deck = newDeck("seed", 5);
  const dealt = upTo(8).map(() => {
    const drawn = draw(deck, [], [0, 2, 4]) ?? expect.unreachable();
    deck = drawn.deck;
    expect(deck.setAside.filter((card) => card % 2 === 0)).toEqual([]);
    return drawn.index;
  });
  expect(["13131313", "31313131"]).toContain(dealt.join(""));
  expect(draw(deck, [1, 3], [0, 2, 4])).toBeNull();
});
