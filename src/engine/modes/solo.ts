import type { WedgeCode } from "../vocabulary.ts";
import { classic } from "./classic.ts";
import type { Mode } from "./mode.ts";

// biome-ignore format: a wheel reads best in halves
const WHEEL: readonly WedgeCode[] = [
  500, 1000, 2500, 500, 1500, 1000, 2000, 500,
  "BANKRUPT", 1000, 3000, 500, 1500, 5000, 1000, 2000,
];

export const solo: Mode = {
  ...classic,
  seats: { fewest: 1, usual: 1, most: 1 },
  seating: "fixed",
  allowsTeams: false,
  rounds: { usual: 1, canChoose: false },
  wheel: () => WHEEL,
  takesDefaultWheel: false,
  keepsWedge: (wedge) => typeof wedge === "number" || wedge === "BANKRUPT",
  spinCalls: "letters",
  vowelPrice: null,
  missCosts: "token",
  tokens: 5,
  penalizesMistakes: false,
  scoresPoints: true,
  solvePrize: (game, solver) => solver.money * game.tokens,
};
