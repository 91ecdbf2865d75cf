import type { Seat } from "../../engine/game.ts";
import { toTiles } from "../../engine/letters.ts";
import type { View } from "../../engine/view.ts";
import { dollars } from "../amounts.ts";
import { seatLabels } from "../names.ts";
import type { Brush } from "./brush.ts";
import { NAME_WIDTH, type Standing, scoreColumns, standingOf } from "./captions.ts";
import { type Box, middleOf, SCORE_HEADING_HEIGHT } from "./layout.ts";
import { COLORS } from "./theme.ts";

interface Column {
  heading: string;
  /** One for each row. */
  amounts: string[];
  width: number;
}

const TALLEST_ROW = 84;
const PADDING = 14;
const COLUMN_GAP = 22;
const MARK_WIDTH = 38;
const HEADING_SIZE = 24;
const SMALLEST_TEXT = 26;
const LEAST_NAME_WIDTH = 150;

/** The mark says it without colour, too. */
const LOOKS: Readonly<Record<Standing, { fill: string; ink: string; mark: string }>> = {
  winner: { fill: COLORS.gold, ink: COLORS.ink, mark: "★" },
  onTurn: { fill: COLORS.gold, ink: COLORS.ink, mark: "▶" },
  lockedOut: { fill: COLORS.night, ink: COLORS.muted, mark: "✖" },
  waiting: { fill: COLORS.panel, ink: COLORS.white, mark: "" },
};

const ROUNDED = new Intl.NumberFormat("en-US", {
  notation: "compact",
  maximumSignificantDigits: 3,
});

export function drawScores(brush: Brush, view: View, names: readonly string[], area: Box): void {
  const rows = view.seats.flatMap((seat, index) => (seat.hasLeft ? [] : [{ seat, index }]));
  const rowHeight = Math.min(
    TALLEST_ROW,
    Math.floor((area.height - SCORE_HEADING_HEIGHT) / rows.length),
  );
  const spare = area.height - SCORE_HEADING_HEIGHT - rows.length * rowHeight;
  const top = area.y + Math.floor(spare / 2) + SCORE_HEADING_HEIGHT;
  const seats = rows.map(({ seat }) => seat);
  const { size, columns, nameWidth } = fitTable(brush, view, seats, area.width, rowHeight);
  // Cutting can make two names alike, so they are numbered again.
  const shortened = names.map((name) => ({ name: shorten(brush, name, nameWidth) }));
  const labels = seatLabels(shortened, NAME_WIDTH);

  const drawColumns = (y: number, row: number | null, color: string): void => {
    let x = area.x + MARK_WIDTH + nameWidth;
    for (const { heading, amounts, width } of columns) {
      x += width;
      const style = { x, y, color, align: "right" } as const;
      if (row === null) brush.text(heading, { ...style, size: HEADING_SIZE });
      else brush.text(amounts[row] ?? "", { ...style, size });
    }
  };
  drawColumns(top - SCORE_HEADING_HEIGHT / 2, null, COLORS.muted);
  rows.forEach(({ index }, row) => {
    const { fill, ink, mark } = LOOKS[standingOf(view, index)];
    const gap = Math.round(rowHeight / 10);
    const box = { ...area, y: top + row * rowHeight, height: rowHeight - gap };
    const style = { y: middleOf(box).y, color: ink };
    brush.box(box, fill, 12);
    brush.text(mark, { ...style, x: box.x + MARK_WIDTH / 2 + 1, size: 26 });
    const place = { x: box.x + MARK_WIDTH, maxWidth: nameWidth };
    brush.text(labels[index] ?? "", { ...style, ...place, size, align: "left" });
    drawColumns(style.y, row, ink);
  });
}

/** The biggest text that leaves room for names. Amounts are rounded only if none does. */
function fitTable(
  brush: Brush,
  view: View,
  seats: readonly Seat[],
  width: number,
  rowHeight: number,
): { size: number; columns: Column[]; nameWidth: number } {
  const measure = (
    size: number,
    label: (amount: number) => string,
  ): ReturnType<typeof fitTable> => {
    const columns = scoreColumns(view).map((column) => {
      const heading = column.heading.toUpperCase();
      const amounts = seats.map((seat) => label(column.amountOf(seat)));
      const widths = amounts.map((amount) => brush.widthOf(amount, size));
      const widest = Math.max(brush.widthOf(heading, HEADING_SIZE), ...widths);
      return { heading, amounts, width: widest + COLUMN_GAP };
    });
    const taken = columns.reduce((sum, column) => sum + column.width, MARK_WIDTH + PADDING);
    return { size, columns, nameWidth: width - taken };
  };
  for (let size = Math.min(32, Math.floor(rowHeight * 0.66)); size >= SMALLEST_TEXT; size -= 1) {
    const table = measure(size, dollars);
    if (table.nameWidth >= LEAST_NAME_WIDTH) return table;
  }
  return measure(SMALLEST_TEXT, (amount) =>
    amount < 100_000 ? dollars(amount) : `$${ROUNDED.format(amount)}`,
  );
}

/** Keeps the number that tells alike names apart. */
function shorten(brush: Brush, name: string, width: number): string {
  const [, start = "", number = ""] = /^(.*?)( \d+)?$/su.exec(name) ?? [];
  const characters = toTiles(start.replace(/…$/, ""));
  let shown = name;
  while (characters.length > 1 && brush.widthOf(shown, SMALLEST_TEXT - 2) > width) {
    characters.pop();
    shown = `${characters.join("").trimEnd()}…${number}`;
  }
  return shown;
}
