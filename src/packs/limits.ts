export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  fileBytes: 10 * MEGABYTE,
  puzzles: 100_000,
  phraseLength: 100,
  categoryLength: 120,
  wedges: 1_000,
  differentAmounts: 50,
  amount: 1_000_000,
  /** Packs and wheels together. */
  serverItems: 50,
  serverBytes: 50 * MEGABYTE,
} as const;

/** Why a file of this size is refused, or null if it is small enough. */
export function fileSizeProblem(bytes: number): string | null {
  if (bytes <= LIMITS.fileBytes) return null;
  const size = Math.ceil((bytes / MEGABYTE) * 10) / 10;
  const limit = LIMITS.fileBytes / MEGABYTE;
  return `The file is ${size} MB and the limit is ${limit} MB. Split it into smaller files.`;
}
