import { digestOf } from "../engine/random.ts";

const SHUFFLE_ROUNDS = 8;
/** Keeps a reshuffle quick, and the deck's record small. */
const MOST_REMEMBERED = 5_000;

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
  /** Cards that were dealt before the pack changed. The first pass leaves them out. */
  dealtBefore: number[];
}

export function newDeck(seed: string, size: number): Deck {
  return { seed, size, cursor: 0, setAside: [], last: null, dealtBefore: [] };
}

/** A deck for a pack that has changed. It finishes the old one's pass, with the new cards in it. */
export function reshuffled(
  old: Deck,
  seed: string,
  size: number,
  newIndexOf: (index: number) => number | null = (index) => index,
): Deck {
  const moved = (card: number | null): number[] => {
    const index = card === null ? null : newIndexOf(card);
    return index !== null && index < size ? [index] : [];
  };
  const passStart = Math.max(0, old.cursor - 1 - ((old.cursor - 1) % old.size));
  const from = Math.max(passStart, old.cursor - MOST_REMEMBERED);
  const passed = Array.from({ length: old.cursor - from }, (_, at) =>
    cardAtCursor({ ...old, cursor: from + at }),
  );
  const dealtBefore = [...new Set([...old.dealtBefore, ...passed])]
    .filter((card) => !old.setAside.includes(card))
    .flatMap(moved)
    .slice(-MOST_REMEMBERED);
  return { ...newDeck(seed, size), last: moved(old.last)[0] ?? null, dealtBefore };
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
  let { dealtBefore } = deck;
  for (let cursor = deck.cursor; ; cursor++) {
    if (cursor % deck.size === 0) setAside = [];
    if (cursor === deck.size) dealtBefore = [];
    const index = cardAtCursor({ ...deck, cursor });
    if (dealtBefore.includes(index)) continue;
    if (!excluded.has(index)) {
      return { index, deck: { ...deck, cursor: cursor + 1, setAside, last: index, dealtBefore } };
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
