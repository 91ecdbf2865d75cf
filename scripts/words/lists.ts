import { readFileSync } from "node:fs";
import type { Symbols } from "../../src/computer/words/symbols.ts";
import { dependencyFile } from "../dependencies.ts";

/** Each match of a global pattern in a file of a development dependency. */
export function entriesIn(name: string, path: string, entry: RegExp): Iterable<RegExpExecArray> {
  return readFileSync(dependencyFile(name, path), "utf8").matchAll(entry);
}

/** The first group of each match. */
export function wordsIn(name: string, path: string, entry: RegExp): string[] {
  return Array.from(entriesIn(name, path, entry), ([, word = ""]) => word);
}

/** The different words of a text, in plain letters. As on the board, any mark divides words. */
export function plainWordsOf(text: string, symbols: Symbols): Set<string> {
  const words = text.match(/[\p{Lu}\p{Ll}]+/gu) ?? [];
  return new Set(words.flatMap((word) => symbols.plain(word) ?? []));
}

/** Zipf's law, with the steeper fall that languages show among their rarer words. */
export function frequencyAtRank(rank: number): number {
  return 0.1 / (rank + 2) / (1 + rank / 15_000);
}

/** Words with their shares of running text. */
export class Frequencies extends Map<string, number> {
  add(word: string, frequency: number): void {
    this.set(word, (this.get(word) ?? 0) + frequency);
  }
}

/** Appends to the list that a map holds under a key. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
