import { readPuzzles, readWheel } from "./index.ts";
import type { Reading, ReadOptions, SourceFile } from "./types.ts";

export interface ReadRequest {
  kind: "puzzles" | "wheel";
  file: SourceFile;
  options: ReadOptions;
}

const ENTRIES_PER_PIECE = 5_000;

/** The entries travel as pieces of JSON, so that the main thread can pause between them. */
export default async function read({ kind, file, options }: ReadRequest): Promise<Reading<string>> {
  const reading = await (kind === "wheel" ? readWheel : readPuzzles)(file, options);
  if (!reading.ok) return reading;
  const pieces: string[] = [];
  for (let start = 0; start < reading.entries.length; start += ENTRIES_PER_PIECE) {
    pieces.push(JSON.stringify(reading.entries.slice(start, start + ENTRIES_PER_PIECE)));
  }
  return { ...reading, entries: pieces };
}
