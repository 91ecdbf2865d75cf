import { type Message, message } from "../language/message.ts";

export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  fileBytes: 10 * MEGABYTE,
  puzzles: 100_000,
  phraseLength: 100,
  categoryLength: 120,
  /** Typed by the host of one game. */
  typedPuzzles: 20,
  /** Of a typed hint or phrase. Longer than either may be, so that a refusal can give the limits. */
  typedLength: 300,
  /** A hosted game holds its own copy of a pack's puzzles, which is saved with every move. */
  hostedPuzzles: 100,
  /** Suggestions that wait for review. */
  memberSuggestions: 5,
  serverSuggestions: 200,
  wedges: 1_000,
  differentAmounts: 50,
  amount: 1_000_000,
  /** Rows of any kind, which leaves a full pack room for repeats and comments. */
  rows: 250_000,
  lineLength: 20_000,
  jsonDepth: 16,
  jsonValues: 1_500_000,
  unpackedBytes: 50 * MEGABYTE,
  /** Empty cells count when they lie above or left of a filled one. */
  workbookCells: 3_000_000,
  /** Packs and wheels together. */
  serverItems: 50,
  serverBytes: 50 * MEGABYTE,
} as const;

/** Why a file of this size is refused, or null if it is small enough. */
export function oversize(bytes: number): Message | null {
  if (bytes <= LIMITS.fileBytes) return null;
  const size = Math.ceil((bytes / MEGABYTE) * 10) / 10;
  return message("read.tooLarge", { size, limit: LIMITS.fileBytes / MEGABYTE });
}
