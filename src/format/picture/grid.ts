/** A position in the phrase, or the mark that a word goes on in the next row. */
type Content = number | "continues";

interface Cell {
  row: number;
  column: number;
  content: Content;
}

export interface Grid {
  columns: number;
  rows: number;
  cellWidth: number;
  cellHeight: number;
  /** The cells in use. A space has none. */
  cells: Cell[];
}

type Line = (Content | "space")[];

const FEWEST_COLUMNS = 12;
/** With more than this, letters are too small for a phone, so a longer word is split instead. */
const MOST_COLUMNS = 22;
const CELL_SHAPE = 1.2;
/** A narrow board has bigger letters, so it is widened only once it is this tall for its width. */
const TALLEST_SHAPE = 0.47;

/** Sets a phrase on a board `width` pixels wide, in the biggest tiles that suit it. */
export function gridOf(tiles: readonly string[], width: number): Grid {
  const words = wordsOf(tiles);
  const longest = Math.max(0, ...words.map((word) => word.length));
  let columns = Math.max(FEWEST_COLUMNS, longest <= MOST_COLUMNS ? longest : 0);
  while (columns < MOST_COLUMNS && !suits(words, columns)) columns += 1;

  const lines = evenLines(words, columns);
  // A short phrase has an unused row above and below it.
  const rows = lines.length > 2 ? lines.length : lines.length + 2;
  const cellWidth = Math.floor(width / columns);
  const cellHeight = Math.round(cellWidth * CELL_SHAPE);
  const firstRow = (rows - lines.length) / 2;
  const cells = lines.flatMap((line, index) => {
    const firstColumn = Math.floor((columns - line.length) / 2);
    return line.flatMap((content, offset) =>
      content === "space" ? [] : [{ row: firstRow + index, column: firstColumn + offset, content }],
    );
  });
  return { columns, rows, cellWidth, cellHeight, cells };
}

/** The positions of each word. */
export function wordsOf(tiles: readonly string[]): number[][] {
  const words: number[][] = [[]];
  tiles.forEach((tile, position) => {
    if (tile === " ") words.push([]);
    else words.at(-1)?.push(position);
  });
  return words.filter((word) => word.length > 0);
}

function suits(words: readonly number[][], columns: number): boolean {
  const splitsNeedlessly = words.some(({ length }) => length > columns && length <= MOST_COLUMNS);
  return !splitsNeedlessly && wrap(words, columns).length * CELL_SHAPE <= columns * TALLEST_SHAPE;
}

/** The narrowest wrapping that takes no more lines, so that no word is left dangling. */
function evenLines(words: readonly number[][], columns: number): Line[] {
  const longest = Math.max(1, ...words.map((word) => word.length));
  const fewest = wrap(words, columns).length;
  let width = columns;
  while (width > longest && wrap(words, width - 1).length === fewest) width -= 1;
  return wrap(words, width);
}

function wrap(words: readonly number[][], columns: number): Line[] {
  const lines: Line[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + 1 + word.length <= columns) last.push("space", ...word);
    else lines.push(...split(word, columns));
  }
  return lines;
}

function split(word: readonly number[], columns: number): Line[] {
  if (word.length <= columns) return [[...word]];
  const head: Line = [...word.slice(0, columns - 1), "continues"];
  return [head, ...split(word.slice(columns - 1), columns)];
}
