import { move, transferableSymbol, valueSymbol } from "piscina";
import { readPuzzles, readWheel } from "./index.ts";
import type { ReadOptions, SourceFile } from "./types.ts";

export interface ReadRequest {
  kind: "puzzles" | "wheel";
  file: SourceFile;
  options: ReadOptions;
}

const ENTRIES_PER_PIECE = 2_000;

/** The entries travel as pieces of JSON, so that the main thread can pause between them. */
export default async function read({ kind, file, options }: ReadRequest): Promise<unknown> {
  const reading = await (kind === "wheel" ? readWheel : readPuzzles)(file, options);
  if (!reading.ok) return reading;
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  while (reading.entries.length > 0) {
    const json = JSON.stringify(reading.entries.splice(0, ENTRIES_PER_PIECE));
    pieces.push(new TextEncoder().encode(json));
  }
  // Handing the pieces over, and not copying them, keeps two copies of the pack out of memory.
  const movable = {
    [transferableSymbol]: pieces.map(({ buffer }) => buffer),
    [valueSymbol]: { ...reading, entries: pieces },
  };
  return move(movable as unknown as Parameters<typeof move>[0]);
}
