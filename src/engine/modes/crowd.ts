import { classic } from "./classic.ts";
import type { Mode } from "./mode.ts";

const keepsWedge: Mode["keepsWedge"] = (wedge) => typeof wedge === "number";
const WHEEL = classic.wheel(1).filter(keepsWedge);

export const crowd: Mode = {
  ...classic,
  seats: { fewest: 0, usual: 0, most: 500 },
  seating: "open",
  allowsTeams: false,
  rounds: { usual: 5, canChoose: true },
  wheel: () => WHEEL,
  takesDefaultWheel: false,
  keepsWedge,
  vowelPrice: null,
  needsBuzzers: true,
  quickerWinsTies: true,
  asksToPlayAgain: () => false,
  nextStage: (game) => classic.nextStage(game) && { kind: "crowd" },
};
