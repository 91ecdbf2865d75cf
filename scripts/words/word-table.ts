import type { Symbols } from "../../src/computer/words/symbols.ts";
import {
  BLOCK,
  keyOf,
  type Term,
  toLogByte,
  type WordTable,
  type WordTables,
} from "../../src/computer/words/word-list.ts";
import { addTo } from "./lists.ts";

export function buildWordTables(terms: readonly Term[], symbols: Symbols): WordTables {
  const byKey = new Map<number, Term[]>();
  for (const term of terms) addTo(byKey, keyOf(term.text), term);
  return Object.fromEntries(Array.from(byKey, ([key, group]) => [key, tableOf(group, symbols)]));
}

function tableOf(terms: Term[], symbols: Symbols): WordTable {
  // Equally common terms go in alphabetical order, in which their slices compress well.
  terms.sort((one, other) => other.frequency - one.frequency || (one.text < other.text ? -1 : 1));
  const { bits } = symbols;
  const length = terms[0]?.text.length ?? 0;
  const slices = new Int32Array(Math.ceil(terms.length / BLOCK) * length * bits);
  const frequencies = new Uint8Array(terms.length);
  const traits = new Uint32Array(terms.findLastIndex((term) => term.traits !== 0) + 1);
  terms.forEach((term, rank) => {
    frequencies[rank] = toLogByte(term.frequency);
    if (rank < traits.length) traits[rank] = term.traits;
    const block = Math.floor(rank / BLOCK) * length * bits;
    const lane = 1 << (rank % BLOCK);
    for (let at = 0; at < length; at++) {
      const symbol = symbols.at(term.text, at);
      for (let bit = 0, slice = block + at * bits; bit < bits; bit++, slice++) {
        slices[slice] = (slices[slice] ?? 0) | (lane & -((symbol >> bit) & 1));
      }
    }
  });
  return { slices, frequencies, traits };
}
