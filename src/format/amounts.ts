import { MODES } from "../engine/modes/index.ts";
import type { View } from "../engine/view.ts";
import type { Wedge } from "../engine/vocabulary.ts";
import type { Translator } from "../language/translator.ts";
import { remembered } from "./labels.ts";

/** Fixed-width fonts lack the narrow space that French puts between thousands. */
function withFullSpaces(amount: string): string {
  return amount.replace(/\s/g, "\u00a0");
}

/** "$1,200", which no line break parts. */
export const money = remembered((amount: number, translator): string =>
  withFullSpaces(translator.say("amount.money", { amount })),
);

/** "1,200", likewise. */
export const figure = remembered((amount: number, translator): string =>
  withFullSpaces(translator.number(amount)),
);

/** "$500", "500" where the game is for points, or "BANKRUPT". */
export function wedgeLabel(wedge: Wedge, view: Pick<View, "mode">, translator: Translator): string {
  if (wedge.kind !== "amount") return translator.say(`wedge.${wedge.kind}`);
  return (MODES[view.mode].scoresPoints ? figure : money)(wedge.amount, translator);
}
