import { createHash } from "node:crypto";

const ROUNDS = 8;

/**
 * The card at `position` in a seeded shuffle of `size` cards, without building the shuffle, so that
 * a draw costs the same from any pack. A Feistel network permutes the next power of four, and is
 * applied again until the result falls inside the pack.
 */
export function cardAt(seed: string, size: number, position: number): number {
  const half = 2 ** Math.max(2, Math.ceil(Math.log2(size) / 2));
  let card = position;
  do {
    let [left, right] = [Math.floor(card / half), card % half];
    for (let round = 0; round < ROUNDS; round++) {
      const digest = createHash("sha256").update(`${seed}:${round}:${right}`).digest();
      [left, right] = [right, (left + digest.readUInt32BE(0)) % half];
    }
    card = left * half + right;
  } while (card >= size);
  return card;
}
