import {
  CONTEXT_LENGTH,
  contextAfter,
  EDGE,
  type FollowerTable,
} from "../../src/computer/words/spelling.ts";
import type { Symbols } from "../../src/computer/words/symbols.ts";

const MAX_COUNT = 0xffff;

/** Counts which symbols follow each context in `words`, for every length of context. */
export function buildSpellingTables(words: readonly string[], symbols: Symbols): FollowerTable[] {
  const levels = Array.from({ length: CONTEXT_LENGTH + 1 }, (_, length) => ({
    span: symbols.count ** length,
    rows: new Map<number, number[]>(),
  }));
  const longestFirst = levels.toReversed();
  for (const word of words) {
    let context = EDGE;
    for (let at = 0; at <= word.length; at++) {
      const symbol = at < word.length ? symbols.at(word, at) : EDGE;
      for (const { span, rows } of longestFirst) {
        let row = rows.get(context % span);
        if (!row) {
          row = new Array<number>(symbols.count).fill(0);
          rows.set(context % span, row);
        }
        row[symbol] = (row[symbol] ?? 0) + 1;
        // Kneser-Ney: a shorter context counts only what is new to the longer one.
        if (row[symbol] !== 1) break;
      }
      context = contextAfter(context, symbol, symbols);
    }
  }
  return levels.map(({ rows }) => tableOf(rows));
}

function tableOf(rows: ReadonlyMap<number, readonly number[]>): FollowerTable {
  const contexts = Uint32Array.from(rows.keys()).sort();
  const symbols: number[] = [];
  const counts: number[] = [];
  const sizes = Uint8Array.from(contexts, (context) => {
    const row = rows.get(context) ?? [];
    const scale = Math.min(1, MAX_COUNT / Math.max(...row));
    const before = symbols.length;
    row.forEach((count, symbol) => {
      if (count === 0) return;
      symbols.push(symbol);
      counts.push(Math.floor(count * scale) || 1);
    });
    return symbols.length - before;
  });
  const gaps = contexts.map((context, index) => context - (contexts[index - 1] ?? 0));
  return { gaps, sizes, symbols: Uint8Array.from(symbols), counts: Uint16Array.from(counts) };
}
