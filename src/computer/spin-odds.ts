import { ALPHABETS } from "../engine/alphabets.ts";
import { MODES } from "../engine/modes/index.ts";
import type { View } from "../engine/view.ts";
import type { Wedge } from "../engine/vocabulary.ts";
import { MAX_EMPTY_SPINS } from "../engine/wheel.ts";
import { possibleLetters } from "./board.ts";

/** What the seat on turn can expect from spinning, counting the spins that only give another spin. */
export interface SpinOdds {
  /** The letters worth calling for a prize. Empty if the wheel offers none. */
  letters: string;
  /** Whether spinning is a way to see more of the board. */
  revealsLetters: boolean;
  /** The chances of calling a letter for a prize, of a free vowel and of BANKRUPT. */
  call: number;
  freeVowel: number;
  bankrupt: number;
  /** What a call pays on average: for each tile that it reveals, and once for any hit. */
  perTile: number;
  perHit: number;
  /** Whether a spare turn would make up for a miss. */
  hasSpareTurn: boolean;
}

/** Waiting for a wedge rarer than this would take hundreds of turns a letter. */
const TOO_RARE = 0.02;

export function spinOddsOf(view: View, seat: number): SpinOdds {
  const { money = 0, spareTurns = 0 } = view.seats[seat] ?? {};
  const count = (kind: Wedge["kind"]): number =>
    view.wheel.filter((wedge) => wedge.kind === kind).length;
  const hasSpareTurn = spareTurns > 0;

  const freeVowels = view.anyVowelHidden ? count("FREE_VOWEL") : 0;
  const idle = count("EXTRA_TURN") + count("FREE_VOWEL") - freeVowels;
  const again = (idle + (hasSpareTurn ? count("LOSE_TURN") : 0)) / view.wheel.length;
  let spins = 0;
  for (let spin = 0; spin < MAX_EMPTY_SPINS; spin++) spins += again ** spin;
  const chanceOf = (wedges: number): number => (spins * wedges) / view.wheel.length;

  const calls = count("amount") + count("DOUBLE") + count("STEAL") + count("JACKPOT");
  const richest = Math.max(0, ...rivalsOf(view, seat).map((rival) => rival.money));
  const prizes =
    count("DOUBLE") * money + count("STEAL") * (richest / 2) + count("JACKPOT") * view.pot;
  const revealsLetters = view.canSpin && chanceOf(calls + freeVowels) >= TOO_RARE;
  const callable = ALPHABETS[view.language][MODES[view.mode].spinCalls];
  return {
    letters: revealsLetters && calls > 0 ? possibleLetters(view, callable) : "",
    revealsLetters,
    call: chanceOf(calls),
    freeVowel: chanceOf(freeVowels),
    bankrupt: chanceOf(count("BANKRUPT")),
    perTile: view.wheel.reduce((sum, wedge) => sum + amountOf(wedge), 0) / (calls || 1),
    perHit: prizes / (calls || 1),
    hasSpareTurn,
  };
}

function amountOf(wedge: Wedge): number {
  return wedge.kind === "amount" ? wedge.amount : 0;
}

export function rivalsOf(view: View, seat: number): View["seats"] {
  return view.seats.filter(({ hasLeft }, index) => index !== seat && !hasLeft);
}

/** The chance of still having the turn after a spin, with a letter that hits at `chance`. */
export function keepsTurn({ call, freeVowel, hasSpareTurn }: SpinOdds, chance: number): number {
  return freeVowel + call * (hasSpareTurn ? 1 : chance);
}

/** From 0 to 1: a vowel that costs more than a call wins is that much less worth buying. */
export function vowelValue({ mode }: View, { perTile, perHit }: SpinOdds): number {
  return Math.min(1, (perTile + perHit) / (MODES[mode].vowelPrice ?? 1));
}
