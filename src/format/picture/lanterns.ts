import { HIDDEN } from "../../engine/view.ts";
import { type BoardModel, wordsOf } from "./board-model.ts";
import type { Canvas, Circle } from "./canvas.ts";
import { drawIcon } from "./icons.ts";
import type { Theme } from "./theme.ts";

/** Positions in the phrase, bare cord, and the mark that a word goes on in the next line. */
type TileRow = (number | "space" | "onward")[];

/** A phrase, shared out among cords. */
export interface TileLayout {
  lines: TileRow[];
  /** The stretch of cord for each place in a line. */
  spacing: number;
  height: number;
}

/** From one cord to the next, as a multiple of the spacing. */
const LINE_HEIGHT = 1.42;
/** Discord shrinks a tall picture, so twice the cords must bring lanterns a quarter bigger. */
const ROW_PENALTY = 1 / 3;
/** Clear of the cord above and the neighbours beside. */
const RAY_ANGLES = [32, 50, 130, 148, 212, 230, 310, 328];

/** Of all the ways to wrap a phrase, the one with big lanterns on few cords. */
export function layOutTiles(tiles: readonly string[], { sizes }: Theme): TileLayout {
  const { widest, narrowest } = sizes.spacing;
  const width = sizes.width - 2 * sizes.margin;
  const tallest = sizes.phrase.height + sizes.phrase.heightPerTile * tiles.length;
  const words = wordsOf(tiles);
  const most = Math.floor(width / narrowest);
  const least = Math.max(2, ...words.map(({ length }) => (length <= most ? length : 0)));
  const layouts = Array.from({ length: most - least + 1 }, (_, extra): TileLayout => {
    const lines = wrap(words, least + extra);
    const longest = Math.max(...lines.map(({ length }) => length), 1);
    const fitting = Math.min(widest, width / longest, tallest / (lines.length * LINE_HEIGHT));
    const spacing = Math.floor(fitting);
    return {
      lines,
      spacing,
      height: Math.ceil(lines.length * spacing * LINE_HEIGHT) + sizes.sag / 2,
    };
  });
  const score = ({ spacing, lines }: TileLayout): number => spacing / lines.length ** ROW_PENALTY;
  return layouts.reduce((best, layout) => (score(layout) > score(best) ? layout : best));
}

function wrap(words: readonly number[][], places: number): TileRow[] {
  const lines: TileRow[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + 1 + word.length <= places) last.push("space", ...word);
    else lines.push(...split(word, places));
  }
  return lines;
}

function split(word: readonly number[], places: number): TileRow[] {
  if (word.length <= places) return [[...word]];
  return [[...word.slice(0, places - 1), "onward"], ...split(word.slice(places - 1), places)];
}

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
    const y = circle.y + canvas.overhangOf(tile, size) / 2;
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

// In radii, from the middle of a lantern.
export const DROP = 1.3;
const TAG = "M-.25-.95H.25L.62-.6V.8Q.62.92.5.92H-.5Q-.62.92-.62.8V-.6Z";
const CAPS = "M-.3-1.12H.3L.38-.85H-.38ZM-.24 1.1H.24L.32.85H-.32Z";
const FOLDS = "M-.2-.96C-.88-.55-.88.55-.2.96M.2-.96C.88-.55.88.55.2.96";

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
