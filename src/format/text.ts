import stringWidth from "string-width";
import { toTiles } from "../engine/letters.ts";

/** The widest code block that no phone wraps. */
export const BOARD_WIDTH = 28;

/** Ends each line of a word that is too long for one. */
export const WORD_GOES_ON = "→";

const PRINTABLE_ASCII = /^[ -~]*$/;

export function widthOf(text: string): number {
  return PRINTABLE_ASCII.test(text) ? text.length : stringWidth(text);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Users' text on one line, with nothing that can close a code block or steer a terminal. */
export function inert(text: string): string {
  if (PRINTABLE_ASCII.test(text) && !text.includes("`")) return text;
  return text
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .replace(/(\p{M}{2})\p{M}+/gu, "$1")
    .replaceAll("`", "ˋ");
}

/** Cuts to `width` columns, and to twice as many code units, since messages count those. */
export function cut(text: string, width: number): string {
  const fits = (part: string): boolean => widthOf(part) <= width && part.length <= 2 * width;
  if (fits(text)) return text;
  let kept = "";
  for (const tile of toTiles(text)) {
    if (!fits(`${kept}${tile}…`)) break;
    kept += tile;
  }
  return `${kept.trimEnd()}…`;
}

/** Fills lines with as many whole `pieces` as fit. */
export function fill(pieces: readonly string[], gap: string): string[] {
  const lines: string[] = [];
  let width = Number.POSITIVE_INFINITY;
  for (const piece of pieces) {
    const pieceWidth = widthOf(piece);
    if (width + gap.length + pieceWidth <= BOARD_WIDTH) {
      lines[lines.length - 1] += gap + piece;
      width += gap.length + pieceWidth;
    } else {
      lines.push(piece);
      width = pieceWidth;
    }
  }
  return lines;
}

/** A word's tiles joined by `gap`, in as many marked pieces as the board's width needs. */
export function breakWord(tiles: readonly string[], gap: string): string[] {
  const whole = tiles.join(gap);
  if (widthOf(whole) <= BOARD_WIDTH) return [whole];
  const marked = (count: number): string => [...tiles.slice(0, count), WORD_GOES_ON].join(gap);
  let count = 1;
  while (widthOf(marked(count + 1)) <= BOARD_WIDTH) count++;
  return [marked(count), ...breakWord(tiles.slice(count), gap)];
}

export function wrap(text: string): string[] {
  if (widthOf(text) <= BOARD_WIDTH) return [text];
  return fill(
    text.split(" ").flatMap((word) => breakWord(toTiles(word), "")),
    " ",
  );
}

/** "Ann", "Ann and Bob", "Ann, Bob and Cat". */
export function listed(items: readonly string[]): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
