import { HIDDEN, type View } from "../../engine/view.ts";
import type { Brush } from "./brush.ts";
import { type Box, cellBox, inset, type Layout, middleOf } from "./layout.ts";
import { COLORS } from "./theme.ts";

const GAP = 2;
const CORNER = 4;

export function drawTiles(brush: Brush, view: View, layout: Layout): void {
  const { frame, grid } = layout;
  brush.box(frame, COLORS.frame, 20);
  brush.box(inset(frame, 5), COLORS.night, 15);
  for (let row = 0; row < grid.rows; row += 1) {
    for (let column = 0; column < grid.columns; column += 1) {
      const box = inset(cellBox(layout, row, column), GAP);
      const cell = grid.cells.find((used) => used.row === row && used.column === column);
      if (typeof cell?.content === "number") {
        drawTile(brush, box, view.tiles[cell.content] ?? HIDDEN, view.lit.includes(cell.content));
      } else {
        drawUnusedTile(brush, box, cell?.content === "continues");
      }
    }
  }
}

function drawTile(brush: Brush, box: Box, text: string, isLit: boolean): void {
  brush.box(box, isLit ? COLORS.litEdge : COLORS.tile, CORNER);
  if (isLit) brush.box(inset(box, Math.round(box.width / 16)), COLORS.litTile, CORNER);
  if (text === HIDDEN) return;
  const { x, y } = middleOf(box);
  // A little below the middle leaves room for accents.
  const place = { x, y: y + box.height * 0.02, maxWidth: box.width * 0.94 };
  brush.text(text, { ...place, size: box.width * 0.88, color: COLORS.ink });
}

function drawUnusedTile(brush: Brush, box: Box, wordContinues: boolean): void {
  brush.box(box, COLORS.unusedTile, CORNER);
  if (wordContinues) brush.text("↵", { ...middleOf(box), size: box.width, color: COLORS.white });
  else brush.box(inset(box, Math.round(box.width / 6)), COLORS.unusedTileInset, CORNER);
}
