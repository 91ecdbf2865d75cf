import { createReadStream } from "node:fs";
import { dirname, join } from "node:path";

/** A list in one of the packages that the project depends on. */
export interface ListFile {
  path: string;
  /** Matches each entry. It must be global. */
  entry: RegExp;
  /** A character that ends an entry and is never inside one. */
  end: string;
}

/** A file's path from its package's entry point, since few packages export their lists. */
export function packagePath(entryPoint: string, path: string): string {
  return join(dirname(entryPoint), path);
}

/** Small enough for the pieces to be collected young. */
const CHUNK_BYTES = 32_768;

/**
 * Calls `take` for each entry. Lists are read as text, a piece at a time: imported, their strings
 * would stay in memory for good, and other games' decisions would wait for the whole file.
 */
export async function scanFile(
  { path, entry, end }: ListFile,
  onEntry: (match: RegExpExecArray) => void,
): Promise<void> {
  let rest = "";
  for await (const chunk of createReadStream(path, {
    encoding: "utf8",
    highWaterMark: CHUNK_BYTES,
  })) {
    const text: string = rest + chunk;
    const whole = text.lastIndexOf(end) + 1;
    for (const match of text.slice(0, whole).matchAll(entry)) onEntry(match);
    rest = text.slice(whole);
  }
  for (const match of rest.matchAll(entry)) onEntry(match);
}

/** Zipf's law, with the steeper fall that languages show among their rarer words. */
export function frequencyAtRank(rank: number): number {
  return 0.1 / (rank + 2) / (1 + rank / 15_000);
}
