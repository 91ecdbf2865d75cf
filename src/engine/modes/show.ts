import type { Game, Stage } from "../game.ts";
import { leaders } from "../seats.ts";
import type { WedgeCode } from "../vocabulary.ts";
import { classic } from "./classic.ts";
import type { Mode } from "./mode.ts";

const USUAL_ROUNDS = 3;
const MIN_PRIZE = 1000;
const OPENING_TOSS_UPS: readonly Stage[] = [
  { kind: "tossUp", prize: 1000, decides: "nothing" },
  { kind: "tossUp", prize: 2000, decides: "opener" },
];
const TIE_BREAK: Stage = { kind: "tossUp", prize: 1000, decides: "tie" };

/** After this many unsolved tie-breaks the players may have gone, so they are asked to go on. */
const MAX_AUTOMATIC_TIE_BREAKS = 3;

// biome-ignore format: a wheel reads best in quarters
const OTHER_WEDGES: readonly WedgeCode[] = [
  500, 900, 700, 600, 800,
  500, 700, 500, "BANKRUPT", 600, 650,
  500, 900, "LOSE_TURN", 700, 550, 800,
  500, 650, 600, 500, 700, "BANKRUPT",
];

const FIRST_WHEEL = [2500, ...OTHER_WEDGES];
const MIDDLE_WHEEL = [3500, ...OTHER_WEDGES];
const LAST_WHEEL = [5000, ...OTHER_WEDGES];

function wheel(round: number): readonly WedgeCode[] {
  if (round <= 1) return FIRST_WHEEL;
  return round <= 3 ? MIDDLE_WHEEL : LAST_WHEEL;
}

function nextStage(game: Game): Stage | null {
  if (game.stage.kind === "bonus") return null;
  const stage = OPENING_TOSS_UPS[game.puzzlesDealt] ?? classic.nextStage(game);
  return stage ?? (leaders(game).length > 1 ? TIE_BREAK : { kind: "bonus" });
}

function isStalledOnATie(game: Game): boolean {
  const tieBreaks = game.puzzlesDealt - OPENING_TOSS_UPS.length - game.round;
  return tieBreaks >= MAX_AUTOMATIC_TIE_BREAKS && game.solvers.length === 0;
}

export const show: Mode = {
  ...classic,
  seating: "fixed",
  rounds: { usual: USUAL_ROUNDS, canChoose: true },
  wheel,
  takesDefaultWheel: false,
  vowelPrice: 250,
  needsBuzzers: true,
  asksToPlayAgain: isStalledOnATie,
  solvePrize: (_game, solver) => Math.max(solver.money, MIN_PRIZE),
  nextStage,
  puzzlesNeeded: (rounds) => OPENING_TOSS_UPS.length + (rounds ?? USUAL_ROUNDS) + 1,
};
