import type { BoardModel, Notice } from "./board-model.ts";
import { Brush, type Point } from "./brush.ts";
import { DROP, drawLantern, drawPhrase, stringUp } from "./lanterns.ts";
import { toPng } from "./palette.ts";
import { type Bunting, drawablePart, drawBunting, hangBunting } from "./pennants.ts";
import { drawRing } from "./ring.ts";
import type { Theme } from "./theme.ts";

export interface Drawing {
  png: Uint8Array;
  /** The numbers of the seats whose pennants show that number in place of a name. */
  unnamedSeats: number[];
}

/** Throws if the phrase shows a character that the font does not have. */
export function drawBoard(model: BoardModel, theme: Theme): Drawing {
  const brush = new Brush(theme);
  if (!brush.canDraw(model.tiles.join(""))) {
    throw new Error("The phrase has a character that the picture's font lacks.");
  }
  const { width, margin, header, ring } = theme.measures;
  const { centrepiece, pennants } = model;
  const side = 2 * (ring.radius + ring.largestBead + margin * 0.7);
  const stringing = stringUp(model.tiles, theme);
  const bunting = hangBunting(brush, pennants, side + margin / 4);
  const top = header + stringing.height;
  const below = Math.max(side, bunting.height + margin);
  const middle = { x: (pennants.length > 0 ? side : width) / 2, y: top + below / 2 };

  brush.begin(width, Math.ceil(top + below + margin / 4));
  drawHeader(brush, model);
  drawPhrase(brush, model, stringing);
  if (centrepiece.kind === "ring") drawRing(brush, centrepiece, middle);
  else drawNotice(brush, centrepiece, middle, bunting);
  drawBunting(brush, bunting, top + (below - bunting.height + margin) / 2);
  return {
    png: toPng(brush.pixels(), theme),
    unnamedSeats: pennants.map(({ number }) => number).filter((it) => !bunting.labels.has(it)),
  };
}

function drawHeader(brush: Brush, { title, tally }: BoardModel): void {
  const { text, paper, ink, measures } = brush.theme;
  const { width, margin, header } = measures;
  const y = header / 2;
  const size = measures.text.title;
  const heading = title.replace(" - ", "  ·  ");
  if (!tally) {
    brush.text(heading, { x: width / 2, y, size, color: text, maxWidth: width - 2 * margin });
    return;
  }
  const length = Math.min(width / 3, brush.widthOf(tally, size - 2));
  const end = width - 2 * margin;
  const pill = `M${end - length} ${y}H${end}`;
  brush.shape(pill, { stroke: text, lineWidth: 44 });
  brush.shape(pill, { stroke: paper, lineWidth: 40 });
  brush.text(tally, { x: end - length / 2, y, size: size - 2, color: ink, maxWidth: length });
  const maxWidth = end - length - 3 * margin;
  brush.text(heading, { x: margin, y, size, color: text, align: "left", maxWidth });
}

/** One great lantern, which hangs where the ring would be. */
function drawNotice(brush: Brush, notice: Notice, middle: Point, { labels }: Bunting): void {
  const { ink, measures } = brush.theme;
  const radius = measures.ring.radius - 6;
  const sag = measures.sag / 3;
  const { x } = middle;
  const y = middle.y + sag;
  const { heading, detail, seat } = notice;
  let { feature } = notice;
  if (seat !== undefined) feature = labels.has(seat) ? drawablePart(brush, feature) : `#${seat}`;
  const style = { x, color: ink, maxWidth: radius * 1.34 };
  brush.cord(x - radius - sag, x + radius + sag, y - radius * DROP - sag, sag);
  drawLantern(brush, { x, y, radius }, "amber");
  brush.caption(heading, { ...style, y: y - radius * 0.51, size: measures.text.name - 4 });
  brush.caption(feature, { ...style, y, size: radius * 0.44, maxWidth: radius * 1.7 });
  brush.caption(detail, { ...style, y: y + radius * 0.52, size: measures.text.name - 4 });
}
