import { APOSTROPHE } from "./pattern.ts";

// Both word lists split words at apostrophes, so they hold DIDN and LL but not DIDN'T or WE'LL.

const NEGATED = "DON CAN WON AIN ISN DIDN DOESN AREN WASN WEREN HAVEN HASN HADN COULDN WOULDN";

/** Each ending, its share of the words in puzzles, and what it follows, the likeliest first. */
const ENDINGS: readonly (readonly [ending: string, share: number, stems: string])[] = [
  ["S", 0.004, "IT LET THAT WHAT THERE HERE HE SHE WHO WHERE HOW"],
  ["T", 0.004, `${NEGATED} SHOULDN MUSTN NEEDN`],
  ["M", 0.001, "I"],
  ["RE", 0.001, "YOU WE THEY"],
  ["LL", 0.0006, "I YOU WE IT THEY HE SHE THAT"],
  ["VE", 0.0004, "I YOU WE THEY COULD WOULD SHOULD"],
  ["D", 0.0002, "I YOU WE HE SHE THEY WHO"],
  ["AM", 0.00002, "MA"],
];

/** Some packs leave their apostrophes out. */
const UNPUNCTUATED_SHARE = 0.03;

export function contractions(): Map<string, number> {
  const weights = new Map<string, number>();
  for (const [ending, share, stems] of ENDINGS) {
    stems.split(" ").forEach((stem, rank) => {
      const weight = share / (rank + 2);
      weights.set(stem + APOSTROPHE + ending, weight);
      weights.set(stem + ending, weight * UNPUNCTUATED_SHARE);
    });
  }
  return weights;
}

/** Pieces of contractions, which the lists count far more often than they stand alone. */
export const FRAGMENTS: ReadonlySet<string> = new Set(
  `S T M D RE LL VE SHOULDN ${NEGATED.replace(" CAN", "")}`.split(" "),
);
