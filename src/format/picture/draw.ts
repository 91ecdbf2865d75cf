import { ReusedBytes } from "./bitmap.ts";
import type { BoardModel, Notice } from "./board-model.ts";
import { Canvas } from "./canvas.ts";
import { drawHint, drawLetters, layOutHint, layOutLetters } from "./clues.ts";
import { canDraw, widthOf } from "./font.ts";
import { drawLantern, drawPhrase } from "./lanterns.ts";
import { layOutTiles, type Point } from "./layout.ts";
import { drawablePart, drawPennants, layOutPennants, type PennantLayout } from "./pennants.ts";
import { toPng } from "./png.ts";
import { drawRing } from "./ring.ts";
import { DROP } from "./shapes.ts";
import type { Theme } from "./theme.ts";

export interface Drawing {
  png: Uint8Array;
  /** The numbers of the seats whose pennants show that number in place of a name. */
  unnamedSeats: number[];
}

const pixelMemory = new ReusedBytes();

/** Throws if the phrase or the hint has a character that the font does not have. */
export function drawBoard(model: BoardModel, theme: Theme): Drawing {
  const hint = drawablePart(model.hint);
  if (!canDraw(model.tiles.join("")) || (model.hint && !hint)) {
    throw new Error("The puzzle has a character that the picture's font lacks.");
  }
  const { width, margin, header, ring } = theme.sizes;
  const { centre, pennants } = model;
  const side = 2 * (ring.radius + ring.largestBead + margin * 0.7);
  const layout = layOutTiles(model.tiles, theme);
  const pennantLayout = layOutPennants(pennants, side + margin / 4, theme);
  const hintLayout = layOutHint(hint, theme);
  const letterLayout = layOutLetters(model.letters, theme);
  const phraseTop = header + hintLayout.height;
  const lettersTop = phraseTop + layout.height;
  const top = lettersTop + letterLayout.height;
  const below = Math.max(side, pennantLayout.height + margin);
  const middle = { x: (pennants.length > 0 ? side : width) / 2, y: top + below / 2 };

  const canvas = new Canvas(width, Math.ceil(top + below + margin / 4), theme, pixelMemory);
  drawHeader(canvas, model);
  drawHint(canvas, hintLayout, header);
  drawPhrase(canvas, model, layout, phraseTop);
  if (model.letters) drawLetters(canvas, model.letters, letterLayout, lettersTop);
  if (centre.kind === "ring") drawRing(canvas, centre, middle);
  else drawNotice(canvas, centre, middle, pennantLayout);
  drawPennants(canvas, pennantLayout, top + (below - pennantLayout.height + margin) / 2);
  return {
    png: toPng(canvas.bitmap),
    unnamedSeats: pennants
      .map(({ number }) => number)
      .filter((it) => !pennantLayout.labels.has(it)),
  };
}

function drawHeader(canvas: Canvas, { title, counter }: BoardModel): void {
  const { text, paper, ink, sizes } = canvas.theme;
  const { width, margin, header } = sizes;
  const y = header / 2;
  const size = sizes.text.title;
  const heading = title.replace(" - ", "  ·  ");
  if (!counter) {
    canvas.text(heading, { x: width / 2, y, size, color: text, maxWidth: width - 2 * margin });
    return;
  }
  const length = Math.min(width / 3, widthOf(counter, size));
  const end = width - 2 * margin;
  const pill = `M${end - length} ${y}H${end}`;
  canvas.shape(pill, { stroke: text, lineWidth: 40 });
  canvas.shape(pill, { stroke: paper, lineWidth: 36 });
  canvas.text(counter, { x: end - length / 2, y, size, color: ink, maxWidth: length });
  const maxWidth = end - length - 3 * margin;
  canvas.text(heading, { x: margin, y, size, color: text, align: "left", maxWidth });
}

/** One large lantern, which hangs where the ring would be. */
function drawNotice(
  canvas: Canvas,
  notice: Notice,
  middle: Point,
  { labels }: PennantLayout,
): void {
  const { ink, sizes } = canvas.theme;
  const radius = sizes.ring.radius - 6;
  const sag = sizes.sag / 3;
  const { x } = middle;
  const y = middle.y + sag;
  const { heading, detail, seat } = notice;
  let { feature } = notice;
  if (seat !== undefined) feature = labels.has(seat) ? drawablePart(feature) : `#${seat}`;
  const style = { x, color: ink, maxWidth: radius * 1.34 };
  canvas.cord(x - radius - sag, x + radius + sag, y - radius * DROP - sag, sag);
  drawLantern(canvas, { x, y, radius }, "amber");
  canvas.caption(heading, { ...style, y: y - radius * 0.51, size: sizes.text.name - 4 });
  canvas.caption(feature, { ...style, y, size: radius * 0.44, maxWidth: radius * 1.7 });
  canvas.caption(detail, { ...style, y: y + radius * 0.52, size: sizes.text.name - 4 });
}
