import { digestOf } from "../engine/random.ts";

const SHUFFLE_ROUNDS = 8;

/** A shuffled order that deals every puzzle of a pack once before any repeats. A card is an index. */
export interface Deck {
  seed: string;
  size: number;
  /** The position in the shuffle, counting every pass through the pack. */
  cursor: number;
  /** Cards of this pass that one game had to skip, kept for the next game that can use them. */
  setAside: number[];
  /** The card dealt last, which a new pass must not begin with. */
  last: number | null;
}

export function newDeck(seed: string, size: number, last: number | null = null): Deck {
  return { seed, size, cursor: 0, setAside: [], last };
}

/**
 * The next puzzle's index, or null once none is left. Those that this game has `used` wait for
 * another game; `blocked` ones lose their place in the pass.
 */
export function draw(
  deck: Deck,
  used: readonly number[],
  blocked: readonly number[] = [],
): { index: number; deck: Deck } | null {
  const excluded = new Set([...used, ...blocked].filter((index) => index < deck.size));
  if (excluded.size >= deck.size) return null;
  if (deck.last !== null && excluded.size < deck.size - 1) excluded.add(deck.last);

  const saved = deck.setAside.find((index) => !excluded.has(index));
  if (saved !== undefined) {
    const setAside = deck.setAside.filter((index) => index !== saved);
    return { index: saved, deck: { ...deck, setAside, last: saved } };
  }

  let setAside = [...deck.setAside];
  for (let cursor = deck.cursor; ; cursor++) {
    if (cursor % deck.size === 0) setAside = [];
    const index = cardAtCursor({ ...deck, cursor });
    if (!excluded.has(index)) {
      return { index, deck: { ...deck, cursor: cursor + 1, setAside, last: index } };
    }
    if (!blocked.includes(index)) setAside.push(index);
  }
}

/** The card at the cursor. Each pass through the pack has its own shuffle. */
export function cardAtCursor({
  seed,
  size,
  cursor,
}: Pick<Deck, "seed" | "size" | "cursor">): number {
  return cardAt(`${seed}:${Math.floor(cursor / size)}`, size, cursor % size);
}

/**
 * The card at `position` in a seeded shuffle of `size` cards, without building the shuffle, so that
 * a draw costs the same from any pack. A Feistel network permutes the next power of four, and is
 * applied again until the result falls inside the pack.
 */
function cardAt(seed: string, size: number, position: number): number {
  const half = 2 ** Math.max(2, Math.ceil(Math.log2(size) / 2));
  let card = position;
  do {
    let [left, right] = [Math.floor(card / half), card % half];
    for (let round = 0; round < SHUFFLE_ROUNDS; round++) {
      [left, right] = [right, (left + digestOf(`${seed}:${round}:${right}`, 4)) % half];
    }
    card = left * half + right;
  } while (card >= size);
  return card;
}
