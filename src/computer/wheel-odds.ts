import type { Wedge } from "../engine/vocabulary.ts";

export interface WheelOdds {
  /** The chance that a spin lets a letter be called. */
  amount: number;
  bankrupt: number;
  /** What an amount is on average; 0 on a wheel that has none. */
  meanAmount: number;
}

export function oddsOf(wheel: readonly Wedge[]): WheelOdds {
  const amounts = wheel.filter((wedge) => typeof wedge === "number");
  return {
    amount: amounts.length / wheel.length,
    bankrupt: wheel.filter((wedge) => wedge === "BANKRUPT").length / wheel.length,
    meanAmount: amounts.reduce((sum, amount) => sum + amount, 0) / (amounts.length || 1),
  };
}
