import { LRUCache } from "lru-cache";
import { MODES } from "../engine/modes/index.ts";
import type { View } from "../engine/view.ts";
import type { Wedge } from "../engine/vocabulary.ts";
import type { Translator } from "../language/translator.ts";

/** Fixed-width fonts lack the narrow space that French puts between thousands. */
function withFullSpaces(amount: string): string {
  return amount.replace(/\s/g, "\u00a0");
}

/** A board shows some twenty amounts, and formatting them afresh is a third of its cost. */
const formatted = new WeakMap<Translator, LRUCache<number, string>>();

/** An amount such as "$1,200", with no space at which a line could break. */
export function money(amount: number, translator: Translator): string {
  let known = formatted.get(translator);
  if (!known) {
    known = new LRUCache({ max: 1000 });
    formatted.set(translator, known);
  }
  let text = known.get(amount);
  if (text === undefined) {
    text = withFullSpaces(translator.say("amount.money", { amount }));
    known.set(amount, text);
  }
  return text;
}

/** A number such as "1,200", with no space at which a line could break. */
export function formatNumber(amount: number, translator: Translator): string {
  return withFullSpaces(translator.number(amount));
}

/** "$500", "500" where the game is for points, or "BANKRUPT". */
export function wedgeLabel(wedge: Wedge, view: Pick<View, "mode">, translator: Translator): string {
  if (wedge.kind !== "amount") return translator.say(`wedge.${wedge.kind}`);
  return (MODES[view.mode].scoresPoints ? formatNumber : money)(wedge.amount, translator);
}
