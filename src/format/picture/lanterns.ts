import { HIDDEN } from "../../engine/view.ts";
import type { BoardModel } from "./board-model.ts";
import { type Canvas, overhangOf } from "./canvas.ts";
import { drawIcon } from "./icons.ts";
import { type Circle, LINE_HEIGHT, type TileLayout } from "./layout.ts";
import { CAPS, DROP, FOLDS, RAY_ANGLES, TAG } from "./shapes.ts";

export function drawPhrase(
  canvas: Canvas,
  model: BoardModel,
  { lines, spacing }: TileLayout,
  top: number,
): void {
  const { width, sag, lantern } = canvas.theme.sizes;
  lines.forEach((line, row) => {
    const heightAt = canvas.cord(-sag, width + sag, top + row * spacing * LINE_HEIGHT, sag);
    line.forEach((position, place) => {
      if (position === "space") return;
      const x = width / 2 + (place - (line.length - 1) / 2) * spacing;
      const circle = { x: 0, y: 0, radius: spacing * lantern.radius };
      canvas.at({ x, y: heightAt(x) + circle.radius * DROP }, 1, () => {
        if (position === "onward") drawIcon(canvas, "onward", circle, canvas.theme.text);
        else
          drawTile(canvas, circle, model.tiles[position] ?? HIDDEN, model.lit.includes(position));
      });
    });
  });
}

function drawTile(canvas: Canvas, circle: Circle, tile: string, isNew: boolean): void {
  const { ink, paper, edge, cord, sizes } = canvas.theme;
  const { radius } = circle;
  const size = (radius / sizes.lantern.radius) * sizes.lantern.letter;
  if (tile === HIDDEN) {
    drawLantern(canvas, circle, null);
  } else if (/\p{L}/u.test(tile)) {
    drawLantern(canvas, circle, isNew ? "coral" : "amber");
    const around = { ...circle, radius: radius * 1.17 };
    if (isNew) canvas.rays(around, radius * 0.24, RAY_ANGLES, Math.max(2.5, radius / 11));
    const y = circle.y + overhangOf(tile, size) / 2;
    canvas.text(tile, { ...circle, y, size, color: ink, maxWidth: radius * 1.52 });
  } else {
    canvas.at(circle, radius, () => {
      const lineWidth = sizes.cordWidth / radius;
      canvas.shape(`M0 ${-DROP}V-.9`, { stroke: cord, lineWidth });
      canvas.shape(TAG, { fill: paper, stroke: edge, lineWidth });
    });
    canvas.text(tile, { ...circle, size: size * 0.9, color: ink, maxWidth: radius * 1.1 });
  }
}

/** A paper lantern that hangs from `DROP` radii above its middle. Without a hue it is unlit. */
export function drawLantern(canvas: Canvas, circle: Circle, hue: "amber" | "coral" | null): void {
  const { cord, dim, dimRibs, dimEdge, edge, glow, hues, ribs, sizes } = canvas.theme;
  const lineWidth = sizes.cordWidth / circle.radius;
  const body = { x: 0, y: 0, radius: 1 - lineWidth / 2 };
  canvas.at(circle, circle.radius, () => {
    if (hue) canvas.disc({ ...body, radius: 1.09 }, { fill: glow });
    canvas.shape(`M0 ${-DROP}V-1`, { stroke: cord, lineWidth });
    canvas.shape(CAPS, { fill: cord });
    canvas.disc(body, { fill: hue ? hues[hue] : dim });
    canvas.shape(FOLDS, {
      stroke: hue ? ribs[hue] : dimRibs,
      lineWidth: Math.min(0.05, lineWidth),
    });
    canvas.disc(body, { stroke: hue ? edge : dimEdge, lineWidth });
  });
}
