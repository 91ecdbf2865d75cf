import { decodeEntities, visibleText } from "../clean.ts";
import { isFilled, type Line } from "../source/lines.ts";
import { quote } from "../wording.ts";
import type { Slot } from "./slots.ts";
import { CURRENCY, LOSE_TURN, parseWedge, resemblesWedge } from "./wedge.ts";

const LOSE_TURN_WORDS = new RegExp(LOSE_TURN, "giu");
const LONE_CURRENCY = new RegExp(`^${CURRENCY}$`, "iu");

/** The wedges on one line. A comma or a space can part two wedges or group one's thousands. */
export function splitWedges({ line, text }: Line): Slot[] {
  const pieces = decodeEntities(text).match(/"[^"]*"|(?:(?![;|\t]|,[\s"]|,$)[^"])+/g) ?? [];
  return pieces
    .map((piece) => visibleText(piece).replace(/^,+\s*|(?<!,),+$/g, ""))
    .filter((piece) => isFilled(piece.replaceAll('"', "")))
    .flatMap((piece) => (piece.startsWith('"') ? [piece] : splitPiece(piece)))
    .map((piece) => ({ line, text: piece, fault: ambiguity(piece) }));
}

function splitPiece(piece: string): string[] {
  const isRun = /^(?:\d{1,3}[, ]){2,}\d{3}$/.test(piece) && !/[, ]000$/.test(piece);
  if (parseWedge(piece) !== undefined && !isRun) return [piece];
  const words = piece.replace(LOSE_TURN_WORDS, "LOSE_TURN").split(" ");
  const bySpace = rejoin(attachCurrency(words), " ");
  if (bySpace.filter(resemblesWedge).length > Math.max(1, bySpace.length / 2)) return bySpace;
  // "12,50" is an amount with cents, and is refused as one.
  if (/^\D*[\d.]+,\d\d?\D*$/.test(piece)) return [piece];
  return rejoin(piece.split(",").filter(isFilled), ",");
}

/** Puts "$ 500" and "500 €" back together. */
function attachCurrency(words: string[]): string[] {
  const leads = LONE_CURRENCY.test(words[0] ?? "") || words.includes("$");
  const joined: string[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (last !== undefined && LONE_CURRENCY.test(leads ? last : word))
      joined.push(`${joined.pop()}${word}`);
    else joined.push(word);
  }
  return joined;
}

/** Puts thousands back together where the second part cannot be a wedge of its own. */
function rejoin(parts: string[], mark: string): string[] {
  const signed = (part: string): boolean => /\p{Sc}/u.test(part);
  const allSigned = parts.filter(signed).length > 1;
  const joined: string[] = [];
  for (const part of parts) {
    const last = joined.at(-1) ?? "";
    const fits = /^\D{0,3}\d{1,3}(?:[, ]\d{3})*$/.test(last) && /^\d{3}(?!\d)/.test(part);
    const continues =
      part.startsWith("0") ||
      (allSigned && signed(last) !== signed(part) && /^\D*\d\d?$/.test(last));
    if (fits && (continues || /^\d$/.test(last))) {
      joined.push(`${joined.pop()}${continues ? mark : DOUBT}${part}`);
    } else joined.push(part);
  }
  return joined;
}

/** Joins a digit to the three after it in a list, where "2,500" could be one wedge or two. */
const DOUBT = "\0";

function ambiguity(piece: string): string | undefined {
  if (!piece.includes(DOUBT) && !/^\d{3}[, ](?!000)\d{3}$/.test(piece)) return undefined;
  const shown = quote(piece.replace(DOUBT, ","));
  return `${shown} could be one amount or two. Write one wedge a line, with no thousands marks.`;
}
