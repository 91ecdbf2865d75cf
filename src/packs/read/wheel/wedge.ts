import { ALPHABETS } from "../../../engine/alphabets.ts";
import { LANGUAGES, SPECIAL_WEDGES, type WedgeCode } from "../../../engine/vocabulary.ts";
import { translatorFor } from "../../../language/translator.ts";
import { LIMITS } from "../../limits.ts";
import { cleanText } from "../clean.ts";
import { numberText } from "../lines.ts";
import { wordsOf } from "../names.ts";
import { excerpt, remark, unreadable } from "../problems.ts";
import type { Draft, Problem, Remark } from "../types.ts";

/** Far more than any wheel takes. */
export const WHEEL_CHARACTERS = 300 * LIMITS.wedges;
const UNKNOWN_WEDGES_LISTED = 25;

/** What people call the wedges, besides the names that the board shows in each language. */
const COMMON_NAMES: Record<Exclude<WedgeCode, number>, string> = {
  BANKRUPT: `bank_rupt bankruptcy pleite bankrot bancarrota faillite failliet bankructwo falência
    faliu konkurs банкротство банкрутство χρεωκοπία πτώχευση`,
  LOSE_TURN: `lose_a_turn lose_your_turn lose_one_turn loose_turn loose_a_turn lost_turn
    lost_a_turn miss_turn miss_a_turn skip_turn skip_a_turn skip_your_turn miss_your_turn
    runde_aussetzen zug_verloren pierde_el_turno pierdes_turno pierdes_el_turno perder_turno
    passe_ton_tour passe_tour perd_un_tour passa_la_mano passamano passa_il_turno perdi_turno
    perdi_il_turno salta_turno verliesbeurt beurt_verlies beurt_overslaan strata_kolejki
    utrata_kolejki tracisz_kolejkę perde_a_vez perde_vez perdeu_a_vez passa_vez пропуск_хода
    переход_хода пропуск_ходу перехід_ходу förlora_tur missa_tur sıra_kaybı χάνεις_τη_σειρά_σου`,
  EXTRA_TURN: `free_spin extra_spin extra_dreh freidreh tirada_extra tour_gratuit giro_extra
    vrije_beurt dodatkowy_ruch rodada_extra дополнительный_ход додатковий_хід`,
  DOUBLE: "verdoppeln doppio",
  STEAL: "stehlen robar roubar",
  FREE_VOWEL: "gratis_vokal voyelle_gratuite darmowa_samogłoska",
  JACKPOT: "jack_pot",
};
const NAMES = SPECIAL_WEDGES.flatMap((code) => {
  const shown = LANGUAGES.map((language) => translatorFor(language).say(`wedge.${code}`));
  return [...shown, ...COMMON_NAMES[code].split(/\s+/)].map((name) => ({ name, code }));
});
const CODE_OF_NAME = new Map(NAMES.map(({ name, code }) => [nameKey(name), code]));
/** A pattern for the names of several words, which a space does not part. */
export const LONG_NAME = NAMES.flatMap(({ name }) => (name.includes("_") ? name : []))
  .join("|")
  .replaceAll("_", "[\\s_-]?");

export const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|USD|EUROS?|EUR|GBP|PLN|Z[ŁL]|KR|SEK|CHF|TL|РУБ|ГРН|DOLLARS?|POINTS?|PTS|PKT|PUNKTE|PUNT(?:OS|I|EN)|PONTOS|POÄNG|PUAN|ОЧКОВ)`;
/** A mark followed by exactly three digits groups thousands; decimals must all be zero. */
const AMOUNT = new RegExp(
  String.raw`^(?:${CURRENCY} ?)?\+?([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*|[1-9]\d*)(?:[.,](?:00?|-))?(?: ?${CURRENCY}\.?)?$`,
  "u",
);
const NUMERIC = new RegExp(
  String.raw`^[-−(]?(?:${CURRENCY} ?)?[-−]?\d[\d.,]*\)?(?: ?${CURRENCY})?$`,
  "u",
);

/** Ignores case, accents and what joins the words. */
function nameKey(name: string): string {
  return wordsOf(name.toUpperCase()).join("");
}

/** A wedge's text in the form that the patterns here expect. */
function wedgeText(raw: string): string {
  return cleanText(raw.slice(0, 200), ALPHABETS.en)
    .replace(/^(["'])(.*)\1$/, "$2")
    .trim();
}

/** The wedge that a text names, whatever its size. */
export function parseWedge(raw: string): WedgeCode | undefined {
  const text = wedgeText(raw);
  if (/^(?:[XХ×] ?2|2[XХ×])!?$/.test(text)) return "DOUBLE";
  if (/^[\p{L}\p{M}\s_-]+!?$/u.test(text)) return CODE_OF_NAME.get(nameKey(text));
  // A narrow column of a spreadsheet is saved as 5.00E+02.
  const plain = /^\d\.\d+E\+\d\d$/.test(text) ? numberText(String(Number(text))) : text;
  const digits = AMOUNT.exec(plain)?.[1];
  return digits ? Number(digits.replace(/\D/g, "")) : undefined;
}

/** Words that are surely a wedge, unlike "jackpot" or "double", which may be a prize or a puzzle. */
export function isPenalty(raw: string): boolean {
  const wedge = parseWedge(raw);
  return wedge === "BANKRUPT" || wedge === "LOSE_TURN";
}

/** A wedge, or a number that only fails to be one. */
export function resemblesWedge(raw: string): boolean {
  return parseWedge(raw) !== undefined || NUMERIC.test(wedgeText(raw));
}

export function limitWedges(count: number): void {
  if (count > LIMITS.wedges) throw unreadable("wheel.many", { limit: LIMITS.wedges });
}

interface CheckedWedges {
  entries: WedgeCode[];
  problems: Problem[];
  unknownWedges: string[];
}

/** `answers` are the values of the option `wedge`. */
export function checkWedges(drafts: Draft[], answers: string[] = []): CheckedWedges {
  const meanings = new Map(answers.map(parseAnswer));
  const entries: WedgeCode[] = [];
  const problems = new Map<string, Problem>();
  const unknown = new Map<string, string>();
  for (const { line, text, fault } of drafts) {
    const key = excerpt(text).toUpperCase();
    const meaning = meanings.get(key);
    if (meaning === "-") continue;
    const wedge = fault ?? toWedge(meaning ?? text);
    if (typeof wedge !== "object") limitWedges(entries.push(wedge));
    // A wheel on one line may have the same fault many times.
    else problems.set(`${line} ${key}`, { line, message: wedge });
    if (typeof wedge === "object" && !fault && key && !unknown.has(key))
      unknown.set(key, excerpt(text));
  }
  const count = new Set(entries.filter((wedge) => typeof wedge === "number")).size;
  if (count > LIMITS.differentAmounts) {
    throw unreadable("wheel.manyAmounts", { count, limit: LIMITS.differentAmounts });
  }
  const unknownWedges = [...unknown.values()].slice(0, UNKNOWN_WEDGES_LISTED);
  return { entries, problems: [...problems.values()], unknownWedges };
}

function parseAnswer(answer: string): [text: string, meaning: string] {
  const [, text = "", meaning = ""] = /^(.+)= *(.*?) *$/s.exec(answer) ?? [];
  if (meaning === "-" || typeof toWedge(meaning) !== "object")
    return [excerpt(text).toUpperCase(), meaning];
  throw unreadable("wheel.badAnswer", { text: excerpt(answer) }, { wedge: ["wild card=JACKPOT"] });
}

/** The wedge, or what is wrong with it. */
function toWedge(raw: string): WedgeCode | Remark {
  const [wedge, text] = [parseWedge(raw), excerpt(raw)];
  if (typeof wedge === "string" || (wedge && wedge <= LIMITS.amount)) return wedge;
  if (text === "") return remark("wheel.missing");
  if (resemblesWedge(raw)) return remark("wheel.badAmount", { text, limit: LIMITS.amount });
  return remark("wheel.unknown", { text, known: SPECIAL_WEDGES.join(", ") });
}
