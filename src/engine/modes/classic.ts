import type { WedgeCode } from "../vocabulary.ts";
import type { Mode } from "./mode.ts";

// biome-ignore format: a wheel reads best in quarters
const WHEEL: readonly WedgeCode[] = [
  1000, 300, 500, 700, 400, "BANKRUPT",
  600, 300, 800, 500, 400, "LOSE_TURN",
  2500, 500, 300, 600, 900, "BANKRUPT",
  700, 400, 500, 800, 300, 600,
];

export const classic: Mode = {
  seats: { fewest: 2, usual: 3, most: 8 },
  seating: "late",
  allowsTeams: true,
  rounds: { usual: null, canChoose: true },
  wheel: () => WHEEL,
  takesDefaultWheel: true,
  keepsWedge: () => true,
  spinCalls: "consonants",
  vowelPrice: 50,
  missCosts: "turn",
  tokens: 0,
  penalizesMistakes: true,
  scoresPoints: false,
  banksEachTurn: false,
  needsBuzzers: false,
  quickerWinsTies: false,
  ranksEachPuzzle: false,
  asksToPlayAgain: () => true,
  solvePrize: (_game, solver) => solver.money,
  nextStage: ({ round, roundLimit }) =>
    roundLimit === null || round < roundLimit ? { kind: "round" } : null,
  puzzlesNeeded: () => 1,
};
