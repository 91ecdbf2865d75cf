import type { Ring } from "./board-model.ts";
import type { Canvas } from "./canvas.ts";
import { drawIcon } from "./icons.ts";
import { type Bead, beadsOf, type Point } from "./layout.ts";

const SMALLEST_ICON = 7;
const RAY_FAN = [-48, -24, 0, 24, 48];

/** The wheel at rest, with the bead that came up marked, and drawn large in the middle. */
export function drawRing(canvas: Canvas, { wedges, pointer, caption }: Ring, middle: Point): void {
  const beads = beadsOf(wedges, canvas.theme);
  const result = pointer === null ? undefined : beads[pointer];
  canvas.at(middle, 1, () => {
    drawBeads(canvas, beads);
    if (!result) return;
    const { text } = canvas.theme;
    canvas.shape(`M0 0L${result.x} ${result.y}`, { stroke: text, lineWidth: 3 });
    drawLight(canvas, result, SMALLEST_ICON + 2);
    drawResult(canvas, result, caption);
  });
}

/** The ring around the origin, with nothing yet in its middle. */
export function drawBeads(canvas: Canvas, beads: readonly Bead[]): void {
  const { cord, dimRibs, sizes } = canvas.theme;
  canvas.disc({ x: 0, y: 0, radius: sizes.ring.radius }, { stroke: cord });
  drawIcon(canvas, "spark", { x: 0, y: 0, radius: sizes.ring.middleBead / 2 }, dimRibs);
  for (const bead of beads) drawBead(canvas, bead);
}

function drawBead(canvas: Canvas, bead: Bead): void {
  const { wedge, radius, ink } = bead;
  drawPlainBead(canvas, bead);
  if (wedge.kind === "amount" || radius < SMALLEST_ICON) return;
  drawIcon(canvas, wedge.kind, { ...bead, radius: radius * 0.78 }, ink);
}

function drawPlainBead(canvas: Canvas, bead: Bead): void {
  const { ink, dimEdge, edge, sizes } = canvas.theme;
  const stroke = edge ?? (bead.fill === ink ? dimEdge : null);
  const lineWidth = Math.min(sizes.cordWidth, bead.radius / 6);
  canvas.disc(bead, { fill: bead.fill, stroke, lineWidth });
}

/** The light, on one bead. It swells a bead that is smaller than `leastRadius`. */
export function drawLight(canvas: Canvas, bead: Bead, leastRadius: number): void {
  const { text, background } = canvas.theme;
  const radius = Math.max(bead.radius, leastRadius);
  canvas.disc({ ...bead, radius: radius + 3 }, { fill: background, stroke: text, lineWidth: 3 });
  const outward = (Math.atan2(bead.x, -bead.y) * 180) / Math.PI;
  const angles = RAY_FAN.map((degrees) => outward + degrees);
  canvas.rays({ ...bead, radius: radius + 8 }, 5, angles, 3);
  drawBead(canvas, { ...bead, radius });
}

function drawResult(canvas: Canvas, bead: Bead, caption: string): void {
  const { ring, text } = canvas.theme.sizes;
  const radius = ring.middleBead;
  const style = { x: 0, y: 0, color: bead.ink };
  drawPlainBead(canvas, { ...bead, ...style, radius });
  if (bead.wedge.kind === "amount") {
    canvas.text(caption, { ...style, size: radius * 0.66, maxWidth: radius * 1.76 });
    return;
  }
  drawIcon(canvas, bead.wedge.kind, { x: 0, y: -radius * 0.4, radius: radius * 0.45 }, bead.ink);
  canvas.caption(caption, {
    ...style,
    y: radius * 0.36,
    size: text.name - 2,
    // A second line lies where the bead is narrower.
    maxWidth: radius * (caption.includes(" ") ? 1.3 : 1.6),
  });
}
