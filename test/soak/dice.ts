import { drawBelow, drawFrom, type Random, seeded } from "../../src/engine/random.ts";

/** Seeded choices. Each party has its own, so that one's choices do not shift another's. */
export class Dice {
  readonly #random: Random;

  constructor(seed: string) {
    this.#random = seeded(seed);
  }

  between(least: number, most: number) {
    return least + drawBelow(this.#random, most - least + 1);
  }

  chance(share: number) {
    return drawBelow(this.#random, 10_000) < share * 10_000;
  }

  pick<T>(items: readonly T[]) {
    return drawFrom(this.#random, items);
  }

  shuffled<T>(items: readonly T[]) {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
