import fc from "fast-check";

export const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  includeErrorInReport: true,
  numRuns: Number(process.env.FUZZ_RUNS ?? 100),
};

/** Pieces that mean something to some reader, which random bytes would rarely hit on. */
export const PIECES = [
  ...'::,,;|\t"""\'[]{}#/\\-=$.<>&  01\u0301\u200b\u00a0ßé’Ж😀@+_\u200d',
  ...["Category", "Phrase", "words", "value", "Movie", "Jaws", "a", "500", "000", "bankrupt"],
  ...[
    "sep=",
    "<b>",
    "</b>",
    "**",
    "```",
    "&amp;",
    "&#10;",
    "amp;",
    "null",
    "- ",
    "1. ",
    "// ",
    "---",
    "const a = [",
  ],
];
export const textOf = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((parts) => parts.join(""));
export const cell = fc.oneof(textOf(PIECES, 5), fc.string({ unit: "binary", maxLength: 4 }));
