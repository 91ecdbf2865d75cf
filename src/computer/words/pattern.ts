/** What a word may be: for each of its positions, the set of characters that fit, as bits. */
export type Pattern = readonly number[];

/** A way to fill a pattern. The weight is in proportion to how often puzzles hold the word. */
export interface Candidate {
  word: string;
  weight: number;
}

export const APOSTROPHE = "'";

/** A to Z are 0 to 25. Anything else is 26: an apostrophe, or the edge of a word. */
export const EDGE = 26;

export function symbolAt(text: string, index: number): number {
  const symbol = text.charCodeAt(index) - 65;
  return symbol >= 0 && symbol < EDGE ? symbol : EDGE;
}

export function setOf(characters: string): number {
  let set = 0;
  for (let index = 0; index < characters.length; index++) set |= 1 << symbolAt(characters, index);
  return set;
}

export function heaviestFirst(one: Candidate, other: Candidate): number {
  return other.weight - one.weight;
}
