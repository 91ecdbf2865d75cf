import { Shelf } from "./shelf.ts";
import { readWords } from "./sources.ts";
import { Spelling } from "./spelling.ts";

export interface Dictionary {
  /** By the length of their words. */
  shelves: ReadonlyMap<number, Shelf>;
  spelling: Spelling;
}

let loading: Promise<Dictionary> | undefined;

/** Loads the dictionary on first use. A load that fails is tried again by the next caller. */
export function loadDictionary(): Promise<Dictionary> {
  loading ??= build().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function build(): Promise<Dictionary> {
  const shelves = new Map<number, Shelf>();
  const spelling = new Spelling();
  await readWords((entry) => {
    const { length } = entry.word;
    if (!shelves.has(length)) shelves.set(length, new Shelf(length));
    shelves.get(length)?.add(entry);
    spelling.learn(entry.word);
  });
  for (const shelf of shelves.values()) shelf.sort();
  spelling.settle();
  return { shelves, spelling };
}
