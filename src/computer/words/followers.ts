import { withRoom } from "./growing.ts";

const MOST_COUNTED = 0xffff;

/**
 * Counts how often each symbol follows each context of one length. It is quick and roomy, and is
 * dropped once `packed`.
 */
export class FollowerCounter {
  readonly #symbols: number;
  /** For each context, where its row begins: the sum of its counts, then each. 0 if it is unseen. */
  readonly #rowOf: Uint32Array;
  #cells = new Uint16Array(0);
  #end = 1;
  #contextsSeen = 0;
  #followersSeen = 0;

  constructor(symbols: number, length: number) {
    this.#symbols = symbols;
    this.#rowOf = new Uint32Array(symbols ** length);
  }

  /** Returns whether the symbol is new after the end of this context. */
  add(longContext: number, symbol: number): boolean {
    const context = longContext % this.#rowOf.length;
    const row = this.#rowOf[context] || this.#newRow(context);
    const cells = this.#cells;
    if (cells[row] === MOST_COUNTED) this.#halve(row);
    const count = cells[row + 1 + symbol] ?? 0;
    cells[row] = (cells[row] ?? 0) + 1;
    cells[row + 1 + symbol] = count + 1;
    if (count === 0) this.#followersSeen += 1;
    return count === 0;
  }

  packed(): Followers {
    const contexts = new Uint32Array(this.#contextsSeen);
    const starts = new Uint32Array(this.#contextsSeen + 1);
    const symbols = new Uint8Array(this.#followersSeen);
    const counts = new Uint16Array(this.#followersSeen);
    for (let context = 0, seen = 0, end = 0; context < this.#rowOf.length; context++) {
      const row = this.#rowOf[context] ?? 0;
      if (row === 0) continue;
      for (let symbol = 0; symbol < this.#symbols; symbol++) {
        const count = this.#cells[row + 1 + symbol] ?? 0;
        if (count === 0) continue;
        symbols[end] = symbol;
        counts[end++] = count;
      }
      contexts[seen++] = context;
      starts[seen] = end;
    }
    return { span: this.#rowOf.length, contexts, starts, symbols, counts };
  }

  /** Some lists are in alphabetical order, so a full row cannot simply stop counting. */
  #halve(row: number): void {
    const counts = this.#cells.subarray(row + 1, row + 1 + this.#symbols);
    counts.set(counts.map((count) => Math.ceil(count / 2)));
    this.#cells[row] = counts.reduce((sum, count) => sum + count);
  }

  #newRow(context: number): number {
    const row = this.#end;
    this.#end += 1 + this.#symbols;
    this.#cells = withRoom(this.#cells, this.#end);
    this.#rowOf[context] = row;
    this.#contextsSeen += 1;
    return row;
  }
}

/** The symbols that have followed each context of one length. Only those seen take room. */
export interface Followers {
  /** How many contexts of this length there could be. */
  span: number;
  /** Those seen, in ascending order. */
  contexts: Uint32Array;
  /** Where each one's part of `symbols` and `counts` begins, and where the last one's ends. */
  starts: Uint32Array;
  symbols: Uint8Array;
  counts: Uint16Array;
}

/** The place in `contexts` of the end of this context, or -1. */
export function placeOf({ span, contexts }: Followers, longContext: number): number {
  const context = longContext % span;
  let low = 0;
  for (let high = contexts.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if ((contexts[middle] ?? 0) < context) low = middle + 1;
    else high = middle;
  }
  return contexts[low] === context ? low : -1;
}
