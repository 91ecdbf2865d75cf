// The hint above the puzzle, and the letters left below it.
import type { Letters } from "./board-model.ts";
import type { Canvas } from "./canvas.ts";
import { widthOf } from "./font.ts";
import type { Theme } from "./theme.ts";

interface TextLayout {
  lines: string[];
  height: number;
}

/** The longest line of letters, counting the gap between consonants and vowels. */
const MAX_LETTERS_PER_LINE = 28;
/** A long hint shrinks by up to this factor before it takes another line. */
const MAX_SHRINKING = 1.25;

export function layOutHint(hint: string, { sizes }: Theme): TextLayout {
  const { width, margin, line, text } = sizes;
  const room = (width - 2 * margin) * MAX_SHRINKING;
  const count = Math.ceil(widthOf(hint, text.hint) / room);
  const lines: string[] = [];
  for (const word of hint.split(" ")) {
    // Each word goes on the line in which its middle falls, which keeps the lines even.
    const middle = lines.join(" ").length + word.length / 2;
    if (middle / hint.length >= lines.length / count || lines.length === 0) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return { lines, height: lines.length * line };
}

export function drawHint(canvas: Canvas, { lines }: TextLayout, top: number): void {
  const { width, margin, line, text } = canvas.theme.sizes;
  const maxWidth = width - 2 * margin;
  const widest = Math.max(...lines.map((words) => widthOf(words, text.hint)));
  const size = text.hint * Math.min(1, maxWidth / widest);
  const style = { x: width / 2, size, color: canvas.theme.hint, maxWidth };
  lines.forEach((words, row) => {
    canvas.text(words, { ...style, y: top + (row + 0.45) * line });
  });
}

/** One line, or for a long alphabet a line of consonants and a line of vowels. */
export function layOutLetters(letters: Letters | null, { sizes }: Theme): TextLayout {
  if (!letters) return { lines: [], height: 0 };
  const { consonants, vowels, note } = letters;
  const oneLine = `${consonants} ${vowels}`;
  const lines = oneLine.length <= MAX_LETTERS_PER_LINE ? [oneLine] : [consonants, vowels];
  return { lines, height: (lines.length + (note ? 1 : 0)) * sizes.line };
}

/** A letter that has been called leaves a dot in its place. */
export function drawLetters(
  canvas: Canvas,
  { left, note }: Letters,
  { lines }: TextLayout,
  top: number,
): void {
  const { text: color, quiet, cord, sizes } = canvas.theme;
  const maxWidth = sizes.width - 2 * sizes.margin;
  const step = Math.floor(maxWidth / (MAX_LETTERS_PER_LINE - 1));
  const middleOf = (row: number): number => top + (row + 0.5) * sizes.line;
  lines.forEach((line, row) => {
    [...line].forEach((letter, place) => {
      const x = Math.round(sizes.width / 2 + (place - (line.length - 1) / 2) * step);
      const y = middleOf(row);
      if (left.includes(letter)) {
        canvas.text(letter, { x, y, size: sizes.text.letter, color, maxWidth: step });
      } else if (letter !== " ") canvas.disc({ x, y, radius: 3 }, { fill: cord });
    });
  });
  if (!note) return;
  const place = { x: sizes.width / 2, y: middleOf(lines.length) };
  canvas.text(note, { ...place, size: sizes.text.caption, color: quiet, maxWidth });
}
