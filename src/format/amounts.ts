import { MODES } from "../engine/modes/index.ts";
import type { View } from "../engine/view.ts";
import type { Wedge } from "../engine/vocabulary.ts";
import type { Translator } from "../language/translator.ts";
import { remembered } from "./remembered.ts";

/** Fixed-width fonts lack the narrow space that French puts between thousands. */
function withFullSpaces(amount: string): string {
  return amount.replace(/\s/g, "\u00a0");
}

/** An amount such as "$1,200", with no space at which a line could break. A board has many. */
export const money = remembered(
  (amount: number, { language }: Translator) => language + amount,
  (amount, translator) => withFullSpaces(translator.say("amount.money", { amount })),
);

/** A number such as "1,200", with no space at which a line could break. */
export function formatNumber(amount: number, translator: Translator): string {
  return withFullSpaces(translator.number(amount));
}

/** "$500", "500" where the game is for points, or "BANKRUPT". */
export function wedgeLabel(wedge: Wedge, view: Pick<View, "mode">, translator: Translator): string {
  if (wedge.kind !== "amount") return translator.say(`wedge.${wedge.kind}`);
  return (MODES[view.mode].scoresPoints ? formatNumber : money)(wedge.amount, translator);
}
