const MAX_COUNT = 0xffff;

/** Rows are added a page at a time: one growing array would leave its shorter selves behind. */
const ROWS_PER_PAGE = 1024;

/**
 * Counts how often each symbol follows each context of one length. It is quick and roomy, and is
 * dropped once `packed`.
 */
export class FollowerCounter {
  /** A row holds a count for each symbol, and then their sum. */
  readonly #symbols: number;
  /** For each context, the number of its row, from 1. 0 if it is unseen. */
  readonly #rowOf: Uint32Array;
  readonly #pages: Uint16Array[] = [];
  #contextsSeen = 0;
  #followersSeen = 0;

  constructor(symbols: number, length: number) {
    this.#symbols = symbols;
    this.#rowOf = new Uint32Array(symbols ** length);
  }

  /** Returns whether the symbol is new after the end of this context. */
  add(longContext: number, symbol: number): boolean {
    const context = longContext % this.#rowOf.length;
    this.#rowOf[context] ||= ++this.#contextsSeen;
    const row = this.#rowOf[context];
    const page = this.#pageOf(row);
    const start = this.#startOf(row);
    const sum = start + this.#symbols;
    if (page[sum] === MAX_COUNT) page[sum] = halve(page.subarray(start, sum));
    const count = page[start + symbol] ?? 0;
    page[sum] = (page[sum] ?? 0) + 1;
    page[start + symbol] = count + 1;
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
      const page = this.#pageOf(row);
      const start = this.#startOf(row);
      for (let symbol = 0; symbol < this.#symbols; symbol++) {
        const count = page[start + symbol] ?? 0;
        if (count === 0) continue;
        symbols[end] = symbol;
        counts[end++] = count;
      }
      contexts[seen++] = context;
      starts[seen] = end;
    }
    return { span: this.#rowOf.length, contexts, starts, symbols, counts };
  }

  #pageOf(row: number): Uint16Array {
    const page = Math.floor(row / ROWS_PER_PAGE);
    this.#pages[page] ??= new Uint16Array(ROWS_PER_PAGE * (this.#symbols + 1));
    return this.#pages[page];
  }

  #startOf(row: number): number {
    return (row % ROWS_PER_PAGE) * (this.#symbols + 1);
  }
}

/** Some lists are in alphabetical order, so a full row cannot simply stop. Returns the new sum. */
function halve(counts: Uint16Array): number {
  counts.set(counts.map((count) => Math.ceil(count / 2)));
  return counts.reduce((sum, count) => sum + count);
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
