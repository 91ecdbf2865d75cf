import { hiddenPositions } from "../puzzle.ts";
import { classic } from "./classic.ts";
import type { Mode } from "./mode.ts";

const SOLVE_PRIZE = 1000;
const PRIZE_PER_HIDDEN_LETTER = 500;

const keepsWedge: Mode["keepsWedge"] = (wedge) => typeof wedge === "number" || wedge === "BANKRUPT";
const WHEEL = classic.wheel(1).filter(keepsWedge);

/** What the solver gets, with this many letters still hidden. */
export function togetherPrize(hidden: number): number {
  return SOLVE_PRIZE + PRIZE_PER_HIDDEN_LETTER * hidden;
}

export const together: Mode = {
  ...classic,
  seats: { fewest: 0, usual: 0, most: 500 },
  seating: "open",
  allowsTeams: false,
  wheel: () => WHEEL,
  takesDefaultWheel: false,
  keepsWedge,
  spinCalls: "letters",
  vowelPrice: null,
  penalizesMistakes: false,
  needsBuzzers: true,
  ranksEachPuzzle: true,
  asksToPlayAgain: () => false,
  solvePrize: (game) => togetherPrize(hiddenPositions(game).length),
  nextStage: (game) => classic.nextStage(game) && { kind: "together" },
};
