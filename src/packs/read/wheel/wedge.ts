import { ALPHABETS } from "../../../engine/alphabets.ts";
import { SPECIAL_WEDGES, type WedgeCode } from "../../../engine/vocabulary.ts";
import { LIMITS } from "../../limits.ts";
import { cleanText } from "../clean.ts";
import { excerpt, type Findings, remark, unreadable } from "../findings.ts";
import { numberText } from "../rows.ts";
import type { Draft, Remark } from "../types.ts";

/** Far more than any wheel takes. */
export const WHEEL_CHARACTERS = 300 * LIMITS.wedges;

/** Each underscore may also be a space, a hyphen or nothing. */
const SPELLINGS: Record<Exclude<WedgeCode, number>, string> = {
  BANKRUPT: "BANK_RUPT(?:CY)?",
  LOSE_TURN: "(?:LOSE|LOOSE|LOST|MISS|SKIP)_(?:(?:A|YOUR|ONE)_)?TURN",
  EXTRA_TURN: "EXTRA_TURN|FREE_SPIN",
  DOUBLE: "DOUBLE|[X×]2|2[X×]",
  STEAL: "STEAL",
  FREE_VOWEL: "FREE_VOWEL",
  JACKPOT: "JACK_POT",
};
const patternOf = (spelling: string): string => spelling.replaceAll("_", "[\\s_-]?");
const NAMES = SPECIAL_WEDGES.map((code) => ({
  code,
  name: new RegExp(`^(?:${patternOf(SPELLINGS[code])})!?$`),
}));
export const ANY_NAME = patternOf(Object.values(SPELLINGS).join("|"));

export const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|USD|EUROS?|EUR|GBP|PLN|Z[ŁL]|KR|CHF|DOLLARS?|POINTS?|PTS)`;
/** A mark followed by exactly three digits groups thousands; decimals must all be zero. */
const AMOUNT = new RegExp(
  String.raw`^(?:${CURRENCY} ?)?\+?([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*|[1-9]\d*)(?:[.,](?:00?|-))?(?: ?${CURRENCY})?$`,
  "u",
);
const NUMERIC = new RegExp(
  String.raw`^[-−(]?(?:${CURRENCY} ?)?[-−]?\d[\d.,]*\)?(?: ?${CURRENCY})?$`,
  "u",
);

/** A wedge's text in the form that the patterns here expect. */
function wedgeText(raw: string): string {
  return cleanText(raw.slice(0, 200), ALPHABETS.en)
    .replace(/^(["'])(.*)\1$/, "$2")
    .trim();
}

/** The wedge that a text names, whatever its size. */
export function parseWedge(raw: string): WedgeCode | undefined {
  const text = wedgeText(raw);
  // A narrow column of a spreadsheet is saved as 5.00E+02.
  const digits = AMOUNT.exec(
    /^\d\.\d+E\+\d\d$/.test(text) ? numberText(String(Number(text))) : text,
  )?.[1];
  return digits
    ? Number(digits.replace(/\D/g, ""))
    : NAMES.find(({ name }) => name.test(text))?.code;
}

/** Words that can only be a wedge, unlike "jackpot" or "double", which may be a prize or a puzzle. */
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

export function collectWedges(drafts: Draft[], findings: Findings): WedgeCode[] {
  const wedges: WedgeCode[] = [];
  for (const { line, text, fault } of drafts) {
    const wedge = fault ?? toWedge(text);
    if (typeof wedge === "object") findings.badRow({ line, message: wedge });
    else limitWedges(wedges.push(wedge));
  }
  const count = new Set(wedges.filter((wedge) => typeof wedge === "number")).size;
  if (count <= LIMITS.differentAmounts) return wedges;
  throw unreadable("wheel.manyAmounts", { count, limit: LIMITS.differentAmounts });
}

/** The wedge, or what is wrong with it. */
function toWedge(raw: string): WedgeCode | Remark {
  const [wedge, text] = [parseWedge(raw), excerpt(raw)];
  if (typeof wedge === "string" || (wedge && wedge <= LIMITS.amount)) return wedge;
  if (text === "") return remark("wheel.missing");
  if (resemblesWedge(raw)) return remark("wheel.badAmount", { text, limit: LIMITS.amount });
  return remark("wheel.unknown", { text, known: SPECIAL_WEDGES.join(", ") });
}
