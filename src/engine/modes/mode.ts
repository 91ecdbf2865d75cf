import type { Game, Seat, Stage } from "../game.ts";
import type { Wedge } from "../vocabulary.ts";

/** Everything in which one mode differs from another. No other code looks at a mode's name. */
export interface Mode {
  title: string;
  seats: { fewest: number; usual: number; most: number };
  /** The usual number of rounds (null: until someone quits), and whether a starter may choose. */
  rounds: { usual: number | null; canChoose: boolean };
  /** The wheel used unless the starter names another. */
  wheel(round: number): readonly Wedge[];
  /** Whether a server's default wheel takes the place of that one. */
  takesDefaultWheel: boolean;
  keepsWedge(wedge: Wedge): boolean;
  /** The letters that a spin lets a player call. */
  spinLetters: string;
  /** Null where vowels are not sold. */
  vowelPrice: number | null;
  /** With tokens, a miss costs one instead of the turn, and a foul is refused at no cost. */
  tokens: number | null;
  /** Whether money is banked as the turn passes, and the balance can then be spent. */
  banksEachTurn: boolean;
  /** Whether players race to buzz, which they cannot do at one keyboard. */
  needsBuzzers: boolean;
  /** Whether players are asked to play again between puzzles, or the next one just follows. */
  asksToPlayAgain(game: Game): boolean;
  /** What a right solve in a round adds to the solver's total. */
  solvePrize(game: Game, solver: Seat): number;
  /** What the next puzzle is played for, or null if the game is complete. */
  nextStage(game: Game): Stage | null;
  puzzlesNeeded(rounds: number | null): number;
}
