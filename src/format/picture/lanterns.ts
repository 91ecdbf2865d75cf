import { HIDDEN } from "../../engine/view.ts";
import { type BoardModel, wordsOf } from "./board-model.ts";
import type { Brush, Circle } from "./brush.ts";
import { drawIcon } from "./icons.ts";
import type { Theme } from "./theme.ts";

/** Positions in the phrase, bare cord, and the mark that a word goes on in the next line. */
type Cord = (number | "space" | "onward")[];

/** A phrase, shared out among cords. */
export interface Stringing {
  lines: Cord[];
  /** The stretch of cord for each place in a line. */
  pitch: number;
  height: number;
}

/** From one cord to the next, in pitches. */
const LINE_HEIGHT = 1.42;
/** Discord shrinks a tall picture, so twice the cords must bring lanterns a quarter bigger. */
const COST_OF_CORDS = 1 / 3;
/** Clear of the cord above and the neighbours beside. */
const RAY_ANGLES = [32, 50, 130, 148, 212, 230, 310, 328];

/** Of all the ways to wrap a phrase, the one with big lanterns on few cords. */
export function stringUp(tiles: readonly string[], { measures }: Theme): Stringing {
  const { widest, narrowest } = measures.pitch;
  const width = measures.width - 2 * measures.margin;
  const tallest = measures.phrase.height + measures.phrase.heightPerTile * tiles.length;
  const words = wordsOf(tiles);
  const most = Math.floor(width / narrowest);
  const least = Math.max(2, ...words.map(({ length }) => (length <= most ? length : 0)));
  const ways = Array.from({ length: most - least + 1 }, (_, extra): Stringing => {
    const lines = wrap(words, least + extra);
    const longest = Math.max(...lines.map(({ length }) => length), 1);
    const fitting = Math.min(widest, width / longest, tallest / (lines.length * LINE_HEIGHT));
    const pitch = Math.floor(fitting);
    return {
      lines,
      pitch,
      height: Math.ceil(lines.length * pitch * LINE_HEIGHT) + measures.sag / 2,
    };
  });
  const merit = ({ pitch, lines }: Stringing): number => pitch / lines.length ** COST_OF_CORDS;
  return ways.reduce((best, way) => (merit(way) > merit(best) ? way : best));
}

function wrap(words: readonly number[][], places: number): Cord[] {
  const lines: Cord[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + 1 + word.length <= places) last.push("space", ...word);
    else lines.push(...split(word, places));
  }
  return lines;
}

function split(word: readonly number[], places: number): Cord[] {
  if (word.length <= places) return [[...word]];
  return [[...word.slice(0, places - 1), "onward"], ...split(word.slice(places - 1), places)];
}

export function drawPhrase(brush: Brush, model: BoardModel, { lines, pitch }: Stringing): void {
  const { width, header, sag, lantern } = brush.theme.measures;
  lines.forEach((line, row) => {
    const heightAt = brush.cord(-sag, width + sag, header + row * pitch * LINE_HEIGHT, sag);
    line.forEach((position, place) => {
      if (position === "space") return;
      const x = width / 2 + (place - (line.length - 1) / 2) * pitch;
      const circle = { x: 0, y: 0, radius: pitch * lantern.radius };
      brush.at({ x, y: heightAt(x) + circle.radius * DROP }, 1, () => {
        if (position === "onward") drawIcon(brush, "onward", circle, brush.theme.text);
        else drawTile(brush, circle, model.tiles[position] ?? HIDDEN, model.lit.includes(position));
      });
    });
  });
}

function drawTile(brush: Brush, circle: Circle, tile: string, isFresh: boolean): void {
  const { ink, paper, edge, cord, measures } = brush.theme;
  const { radius } = circle;
  const size = (radius / measures.lantern.radius) * measures.lantern.letter;
  if (tile === HIDDEN) {
    drawLantern(brush, circle, null);
  } else if (/\p{L}/u.test(tile)) {
    drawLantern(brush, circle, isFresh ? "coral" : "amber");
    const around = { ...circle, radius: radius * 1.17 };
    if (isFresh) brush.rays(around, radius * 0.24, RAY_ANGLES, Math.max(2.5, radius / 11));
    const y = circle.y + brush.overhangOf(tile, size) / 2;
    brush.text(tile, { ...circle, y, size, color: ink, maxWidth: radius * 1.52 });
  } else {
    brush.at(circle, radius, () => {
      const lineWidth = measures.cordWidth / radius;
      brush.shape(`M0 ${-DROP}V-.9`, { stroke: cord, lineWidth });
      brush.shape(TAG, { fill: paper, stroke: edge, lineWidth });
    });
    brush.text(tile, { ...circle, size: size * 0.9, color: ink, maxWidth: radius * 1.1 });
  }
}

// In radii, from the middle of a lantern.
export const DROP = 1.3;
const TAG = "M-.25-.95H.25L.62-.6V.8Q.62.92.5.92H-.5Q-.62.92-.62.8V-.6Z";
const CAPS = "M-.3-1.12H.3L.38-.85H-.38ZM-.24 1.1H.24L.32.85H-.32Z";
const FOLDS = "M-.2-.96C-.88-.55-.88.55-.2.96M.2-.96C.88-.55.88.55.2.96";

/** A paper lantern that hangs from `DROP` radii above its middle. Without a hue it is unlit. */
export function drawLantern(brush: Brush, circle: Circle, hue: "amber" | "coral" | null): void {
  const { cord, dim, dimRibs, dimEdge, edge, glow, hues, ribs, measures } = brush.theme;
  const lineWidth = measures.cordWidth / circle.radius;
  const body = { x: 0, y: 0, radius: 1 - lineWidth / 2 };
  brush.at(circle, circle.radius, () => {
    if (hue) brush.disc({ ...body, radius: 1.09 }, { fill: glow });
    brush.shape(`M0 ${-DROP}V-1`, { stroke: cord, lineWidth });
    brush.shape(CAPS, { fill: cord });
    brush.disc(body, { fill: hue ? hues[hue] : dim });
    brush.shape(FOLDS, { stroke: hue ? ribs[hue] : dimRibs, lineWidth: Math.min(0.05, lineWidth) });
    brush.disc(body, { stroke: hue ? edge : dimEdge, lineWidth });
  });
}
