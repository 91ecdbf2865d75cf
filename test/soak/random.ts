import { drawBelow, drawFrom, type Random, seeded } from "../../src/engine/random.ts";

/** Seeded choices. Each group has its own, so that one's choices do not shift another's. */
export class SeededRandom {
  readonly #state: Random;

  constructor(seed: string) {
    this.#state = seeded(seed);
  }

  between(least: number, most: number) {
    return least + drawBelow(this.#state, most - least + 1);
  }

  chance(share: number) {
    return drawBelow(this.#state, 10_000) < share * 10_000;
  }

  pick<T>(items: readonly T[]) {
    return drawFrom(this.#state, items);
  }

  shuffled<T>(items: readonly T[]) {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
