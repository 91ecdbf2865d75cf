import { cardAt } from "./shuffle.ts";

/** A way through a pack that meets every puzzle once before it meets any again. */
export interface Deck {
  seed: string;
  size: number;
  /** How many cards have been turned over, counting every pass through the pack. */
  cursor: number;
  /** Cards of this pass that one game had to skip, kept for the next game that can use them. */
  setAside: number[];
}

export function newDeck(seed: string, size: number): Deck {
  return { seed, size, cursor: 0, setAside: [] };
}

/** The next puzzle's index, passing over those in `used`; null once `used` is the whole pack. */
export function draw(deck: Deck, used: readonly number[]): { index: number; deck: Deck } | null {
  const spent = new Set(used.filter((index) => index < deck.size));
  if (spent.size >= deck.size) return null;

  const kept = deck.setAside.find((index) => !spent.has(index));
  if (kept !== undefined) {
    const setAside = deck.setAside.filter((index) => index !== kept);
    return { index: kept, deck: { ...deck, setAside } };
  }

  let setAside = [...deck.setAside];
  for (let cursor = deck.cursor; ; cursor++) {
    const position = cursor % deck.size;
    if (position === 0) setAside = [];
    const index = cardAt(`${deck.seed}:${Math.floor(cursor / deck.size)}`, deck.size, position);
    if (!spent.has(index)) return { index, deck: { ...deck, cursor: cursor + 1, setAside } };
    setAside.push(index);
  }
}
