import type { Game, Seat, Stage } from "../game.ts";
import type { WedgeCode } from "../vocabulary.ts";

/** Everything that differs between modes. No other code looks at a mode's name. */
export interface Mode {
  seats: { fewest: number; usual: number; most: number };
  /** Seats are fixed at the start, given to latecomers too, or open to whoever answers. */
  seating: "fixed" | "late" | "open";
  allowsTeams: boolean;
  /** The usual number of rounds (null: until someone quits), and whether a starter may choose. */
  rounds: { usual: number | null; canChoose: boolean };
  /** The mode's own wheel, which is used unless the starter picks another. */
  wheel(round: number): readonly WedgeCode[];
  /** Whether a server's default wheel takes the place of that one. */
  takesDefaultWheel: boolean;
  /** Whether the mode can use this wedge. Others are left out of a custom wheel. */
  keepsWedge(wedge: WedgeCode): boolean;
  /** The letters that a spin lets a player call. */
  spinCalls: "consonants" | "letters";
  /** Null where vowels are not sold. */
  vowelPrice: number | null;
  /** What a missed letter, a wrong answer or BANKRUPT costs. */
  missCosts: "turn" | "token";
  /** The tokens that a player has at the start of a puzzle. */
  tokens: number;
  /** Whether a mistake passes the turn. If not, it is refused at no cost. */
  penalizesMistakes: boolean;
  /** Points in place of dollars: the score is points times tokens, and only a solve wins. */
  scoresPoints: boolean;
  /** Whether money is banked as the turn passes, and the balance can then be spent. */
  banksEachTurn: boolean;
  /** Whether players move at the same time, which they cannot do at one keyboard. */
  needsBuzzers: boolean;
  /** Whether equal totals are ranked by who solved sooner. */
  quickerWinsTies: boolean;
  /** Whether the standings count each puzzle as a game, and not the game as a whole. */
  ranksEachPuzzle: boolean;
  /** Whether players are asked to play again between puzzles, or the next one just follows. */
  asksToPlayAgain(game: Game): boolean;
  /** What a right solve in a round adds to the solver's total. */
  solvePrize(game: Game, solver: Seat): number;
  /** The next kind of round, or null if the game is complete. */
  nextStage(game: Game): Stage | null;
  /** The smallest pack that a game of this many rounds can begin with. */
  puzzlesNeeded(rounds: number | null): number;
}
