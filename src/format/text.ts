import stringWidth from "string-width";
import { toTiles } from "../engine/letters.ts";

/** The widest code block that no phone wraps. */
export const BOARD_WIDTH = 28;

/** Ends each line of a word that is too long for one. */
const CONTINUATION_MARK = "→";

/**
 * Latin, Greek and Cyrillic letters and common punctuation, which are each one column wide. Not
 * measuring such text with Intl.Segmenter saves most of a board's cost: see bench/board.ts.
 */
const ONE_COLUMN_EACH = /^[ -~\u00a0-¨ª-¬¯-˿Ά-ώЀ-ҁҊ-ԯ‐-‧€→]*$/;

/** Joiners shape the word or emoji before them, and tags spell a flag such as Scotland's. */
const JOINER_OR_CONTROL =
  /((?<=[\p{L}\p{M}\p{Extended_Pictographic}\p{Emoji_Modifier}])\p{Join_Control}|🏴[\u{E0061}-\u{E007A}]{5}\u{E007F})|[\p{Cc}\p{Cf}\p{Cs}]/gu;
const STACKED_MARKS = /((?:\p{M}\p{Join_Control}?){2})(?:\p{M}\p{Join_Control}?)+/gu;

/** In code units. No emoji is longer, but a chain of joined letters can be any length. */
const MAX_GRAPHEME_LENGTH = 15;
const segmenter = new Intl.Segmenter();

export function widthOf(text: string): number {
  return ONE_COLUMN_EACH.test(text) ? text.length : stringWidth(text);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

/** Puts one text at each edge of the board, or on separate lines if they do not fit. */
export function spread(left: string, right: string): string {
  const room = BOARD_WIDTH - widthOf(right);
  if (widthOf(left) < room) return padEnd(left, room) + right;
  return [left, ...wrap(right).map((line) => padStart(line, BOARD_WIDTH))].join("\n");
}

/** Makes users' text safe to print: one line, with no code fence or control character. */
export function sanitize(text: string): string {
  if (ONE_COLUMN_EACH.test(text) && !/[`\u00a0]| {2}/.test(text)) return text;
  return text
    .replace(/\s+/g, " ")
    .replace(JOINER_OR_CONTROL, "$1")
    .replace(STACKED_MARKS, "$1")
    .replaceAll("`", "ˋ");
}

/** Splits into graphemes, so that nothing is cut in the middle of an emoji. */
function charactersOf(text: string): string[] {
  return [...segmenter.segment(text)].flatMap(({ segment }) =>
    segment.length > MAX_GRAPHEME_LENGTH ? toTiles(segment) : segment,
  );
}

/** Cuts to `width` columns, and to twice as many code units, since messages count those. */
export function cut(text: string, width: number): string {
  if (text.length <= 2 * width && widthOf(text) <= width) return text;
  let [kept, shortened, columns] = ["", "", 0];
  for (const character of charactersOf(text)) {
    kept += character;
    columns += widthOf(character);
    if (columns > width || kept.length > 2 * width) return `${shortened.trimEnd()}…`;
    if (columns < width && kept.length < 2 * width) shortened = kept;
  }
  return text;
}

/** Fills lines with as many whole `pieces` as fit. One that is too wide for any line is wrapped. */
export function fill(pieces: readonly string[], gap: string): string[] {
  const lines: string[] = [];
  let width = Number.POSITIVE_INFINITY;
  for (const piece of pieces) {
    const pieceWidth = widthOf(piece);
    if (width + gap.length + pieceWidth <= BOARD_WIDTH) {
      lines[lines.length - 1] += gap + piece;
      width += gap.length + pieceWidth;
    } else {
      if (pieceWidth > BOARD_WIDTH) lines.push(...wrap(piece));
      else lines.push(piece);
      width = pieceWidth;
    }
  }
  return lines;
}

/** A word's tiles joined by `gap`, in as many marked pieces as the board's width needs. */
export function breakWord(tiles: readonly string[], gap: string): string[] {
  const whole = tiles.join(gap);
  if (widthOf(whole) <= BOARD_WIDTH) return [whole];
  const marked = (count: number): string => [...tiles.slice(0, count), CONTINUATION_MARK].join(gap);
  let count = 1;
  while (widthOf(marked(count + 1)) <= BOARD_WIDTH) count++;
  return [marked(count), ...breakWord(tiles.slice(count), gap)];
}

export function wrap(text: string): string[] {
  if (widthOf(text) <= BOARD_WIDTH) return [text];
  const piecesOf = (word: string): string[] =>
    widthOf(word) <= BOARD_WIDTH ? [word] : breakWord(charactersOf(word), "");
  return fill(text.split(" ").flatMap(piecesOf), " ");
}
