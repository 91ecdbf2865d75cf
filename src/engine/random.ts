import { hash } from "node:crypto";

/** SHA-256 in counter mode: plain JSON, and past results say nothing about the next one. */
export interface Random {
  seed: string;
  draws: number;
}

export function seeded(seed: string): Random {
  return { seed, draws: 0 };
}

/** Draws a whole number from 0 to `limit - 1`. With 48 bits, the bias is too small to measure. */
export function drawBelow(random: Random, limit: number): number {
  return digestOf(`${random.seed}:${random.draws++}`, 6) % limit;
}

/** The first `bytes` of a text's SHA-256, as a number. */
export function digestOf(text: string, bytes: number): number {
  return Number.parseInt(hash("sha256", text).slice(0, 2 * bytes), 16);
}

export function drawFrom<T>(random: Random, items: readonly T[]): T {
  const item = items[drawBelow(random, items.length)];
  if (item === undefined) throw new RangeError("Cannot draw from an empty list.");
  return item;
}
