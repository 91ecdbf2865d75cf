import { type Candidate, EDGE, heaviestFirst, type Pattern, symbolAt } from "./pattern.ts";

const SYMBOLS = EDGE + 1;
const CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ'";

/** A context is the last three symbols, as one number. */
const CONTEXTS = SYMBOLS ** 3;
const WORD_START = CONTEXTS - 1;

/** How many sightings a shorter context is worth beside a longer one. */
const SMOOTHING = 20;

/** How many unfinished spellings are carried from one position to the next. */
const BEAM = 30;

interface Draft extends Candidate {
  context: number;
}

/** Which letters follow which, so that names and foreign words can be sounded out. */
export class Spelling {
  /** By context and next symbol: counts while it learns, and chances once it has settled. */
  readonly #table = new Float32Array(CONTEXTS * SYMBOLS);

  learn(word: string): void {
    let context = WORD_START;
    for (let index = 0; index <= word.length; index++) {
      const cell = context * SYMBOLS + (index < word.length ? symbolAt(word, index) : EDGE);
      this.#table[cell] = (this.#table[cell] ?? 0) + 1;
      context = cell % CONTEXTS;
    }
  }

  /** Call it once, after the last word is learnt. */
  settle(): void {
    smooth(this.#table);
  }

  /** The likeliest spellings that fit, each weighed by its chance among all unknown words. */
  invent(pattern: Pattern): Candidate[] {
    let drafts: Draft[] = [{ word: "", weight: 1, context: WORD_START }];
    for (const allowed of pattern) drafts = this.#extend(drafts, allowed);
    return drafts.map(({ word, weight, context }) => ({
      word,
      weight: weight * (this.#table[context * SYMBOLS + EDGE] ?? 0),
    }));
  }

  #extend(drafts: readonly Draft[], allowed: number): Draft[] {
    let kept: Draft[] = [];
    let lightest = 0;
    for (const draft of drafts) {
      for (let symbol = 0; symbol < SYMBOLS; symbol++) {
        if ((allowed & (1 << symbol)) === 0) continue;
        const cell = draft.context * SYMBOLS + symbol;
        const weight = draft.weight * (this.#table[cell] ?? 0);
        if (weight < lightest) continue;
        const context = symbol === EDGE ? WORD_START : cell % CONTEXTS;
        kept.push({ word: draft.word + CHARACTERS.charAt(symbol), weight, context });
      }
      if (kept.length < 2 * BEAM) continue;
      kept = kept.sort(heaviestFirst).slice(0, BEAM);
      lightest = kept.at(-1)?.weight ?? 0;
    }
    return kept.sort(heaviestFirst).slice(0, BEAM);
  }
}

/** Turns counts into chances in place, leaning on the context one shorter where counts are thin. */
function smooth(table: Float32Array): void {
  const shorter = new Float32Array(Math.max(table.length / SYMBOLS, SYMBOLS));
  if (table.length === SYMBOLS) {
    shorter.fill(1 / SYMBOLS);
  } else {
    table.forEach((count, cell) => {
      shorter[cell % shorter.length] = (shorter[cell % shorter.length] ?? 0) + count;
    });
    smooth(shorter);
  }
  for (let row = 0; row < table.length; row += SYMBOLS) {
    const total = table.subarray(row, row + SYMBOLS).reduce((sum, count) => sum + count, SMOOTHING);
    for (let cell = row; cell < row + SYMBOLS; cell++) {
      table[cell] =
        ((table[cell] ?? 0) + SMOOTHING * (shorter[cell % shorter.length] ?? 0)) / total;
    }
  }
}
