/**
 * A way to fill a word, and how likely it is. It is a class for speed: V8 takes object literals
 * that survive one collection to be long-lived, and makes all later ones in its slower old space.
 */
export class Candidate {
  readonly word: string;
  weight = 0;

  constructor(word: string, weight: number) {
    this.word = word;
    this.weight = weight;
  }
}

/** Candidates without repeats. Adding a word again adds to its weight. */
export class Candidates {
  readonly all: Candidate[] = [];
  readonly #byWord = new Map<string, Candidate>();

  add(word: string, weight: number): void {
    const known = this.#byWord.get(word);
    if (known) {
      known.weight += weight;
      return;
    }
    const candidate = new Candidate(word, weight);
    this.#byWord.set(word, candidate);
    this.all.push(candidate);
  }
}

/** Scales the weights to add up to 1, and returns what they added up to before. */
export function normalise(candidates: readonly Candidate[]): number {
  let total = 0;
  for (const { weight } of candidates) total += weight;
  divide(candidates, total);
  return total;
}

export function divide(candidates: readonly Candidate[], divisor: number): void {
  for (const candidate of candidates) candidate.weight /= divisor;
}
