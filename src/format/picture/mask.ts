// Turns SVG paths into pixels. A native canvas took several times the CPU time and memory for the
// same picture: see bench/picture.ts.
import { LRUCache } from "lru-cache";
import svgpath from "svgpath";
import type { Point } from "./layout.ts";

/** The coverage of a pixel that is wholly inside a shape. More steps would only add to the PNG. */
export const OPAQUE = 8;

/**
 * The pixels of a shape, as horizontal runs. Each run is `RUN_SIZE` numbers: its x and y from the
 * path's origin, its length, and how much of each pixel is covered, from 1 to `OPAQUE`.
 */
export type Mask = Int16Array;
export const RUN_SIZE = 4;

/** A shape while it is being worked out: the coverage of every pixel in a box, row by row. */
interface Grid {
  /** The top left corner, from the path's origin. */
  left: number;
  top: number;
  width: number;
  height: number;
  coverage: Uint8Array;
}

type Segment = [from: Point, to: Point];

/** How many lines across each row of pixels are tested when filling. */
const SCANLINES = 4;

/** Boards repeat the same few hundred lanterns, beads and letters. */
const masks = new LRUCache<string, Mask>({
  maxSize: 3 * 2 ** 20,
  sizeCalculation: (mask, key) => mask.byteLength + key.length + 200,
});

/** A path at `scale`, filled, or stroked with round ends if it has a `lineWidth` in pixels. */
export function maskOf(path: string, scale: number, lineWidth = 0): Mask {
  const key = `${scale} ${lineWidth} ${path}`;
  let mask = masks.get(key);
  if (!mask) {
    const lines = flatten(path, scale);
    const grid = emptyGridAround(lines.flat(), lineWidth / 2 + 1);
    if (lineWidth > 0) for (const line of lines.flatMap(segmentsOf)) stroke(grid, line, lineWidth);
    else fill(grid, lines.map((line) => [...line, ...line.slice(0, 1)]).flatMap(segmentsOf));
    mask = runsOf(grid);
    masks.set(key, mask);
  }
  return mask;
}

/** Each subpath as points to be joined by straight lines. */
function flatten(path: string, scale: number): Point[][] {
  const lines: Point[][] = [];
  const simplified = svgpath(path).abs().unshort().unarc().scale(scale);
  simplified.iterate(([command, ...numbers], _index, x, y) => {
    if (command === "M") lines.push([]);
    const line = lines.at(-1) ?? [];
    const points = pointsOf(numbers);
    if (command === "Z") line.push(...line.slice(0, 1));
    else if (command === "H") line.push({ x: numbers[0] ?? x, y });
    else if (command === "V") line.push({ x, y: numbers[0] ?? y });
    else line.push(...(points.length > 1 ? sampleCurve([{ x, y }, ...points]) : points));
  });
  return lines;
}

function pointsOf(numbers: readonly number[]): Point[] {
  return numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] ?? 0 } : []));
}

function segmentsOf(line: readonly Point[]): Segment[] {
  return line.slice(1).map((to, index) => [line[index] ?? to, to]);
}

/** Points along a Bézier curve, close enough that the corners between them do not show. */
function sampleCurve(controls: readonly Point[]): Point[] {
  const length = segmentsOf(controls).reduce(
    (sum, [from, to]) => sum + Math.hypot(to.x - from.x, to.y - from.y),
    0,
  );
  const steps = Math.ceil(Math.sqrt(length)) + 1;
  return Array.from({ length: steps }, (_, step) => {
    const along = (step + 1) / steps;
    let points = controls;
    while (points.length > 1) {
      points = segmentsOf(points).map(([from, to]) => ({
        x: from.x + (to.x - from.x) * along,
        y: from.y + (to.y - from.y) * along,
      }));
    }
    return points;
  }).flat();
}

function emptyGridAround(points: readonly Point[], margin: number): Grid {
  const range = (values: number[]): [start: number, length: number] => {
    if (values.length === 0) return [0, 0];
    const start = Math.floor(Math.min(...values) - margin);
    return [start, Math.ceil(Math.max(...values) + margin) - start];
  };
  const [left, width] = range(points.map(({ x }) => x));
  const [top, height] = range(points.map(({ y }) => y));
  return { left, top, width, height, coverage: new Uint8Array(width * height) };
}

/** Covers the pixels within half the line's width of the segment. */
function stroke(
  { left, top, width, coverage }: Grid,
  [from, to]: Segment,
  lineWidth: number,
): void {
  const reach = lineWidth / 2 + 0.5;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const lengthSquared = dx * dx + dy * dy || 1;
  const [right, bottom] = [Math.max(from.x, to.x) + reach, Math.max(from.y, to.y) + reach];
  for (let y = Math.floor(Math.min(from.y, to.y) - reach); y < bottom; y++) {
    for (let x = Math.floor(Math.min(from.x, to.x) - reach); x < right; x++) {
      const offsetX = x + 0.5 - from.x;
      const offsetY = y + 0.5 - from.y;
      const along = Math.max(0, Math.min(1, (offsetX * dx + offsetY * dy) / lengthSquared));
      const distance = Math.sqrt((offsetX - along * dx) ** 2 + (offsetY - along * dy) ** 2);
      const level = Math.round(OPAQUE * Math.min(1, lineWidth, reach - distance));
      const index = (y - top) * width + x - left;
      if (level > (coverage[index] ?? 0)) coverage[index] = level;
    }
  }
}

/** Fills by the non-zero rule, as fonts expect: a hole runs the other way round than its shape. */
function fill({ left, top, width, height, coverage }: Grid, edges: readonly Segment[]): void {
  // For each pixel, how much more of it is inside the shape than of the pixel to its left.
  const changes = new Float32Array(width * height);
  for (const [from, to] of edges) {
    const share = Math.sign(to.y - from.y) / SCANLINES;
    const slope = (to.x - from.x) / (to.y - from.y);
    const end = Math.round(Math.max(from.y, to.y) * SCANLINES);
    for (let scan = Math.round(Math.min(from.y, to.y) * SCANLINES); scan < end; scan++) {
      const y = (scan + 0.5) / SCANLINES;
      const x = from.x + (y - from.y) * slope - left;
      const index = (Math.floor(y) - top) * width + Math.floor(x);
      changes[index] = (changes[index] ?? 0) + share * (1 - (x % 1));
      changes[index + 1] = (changes[index + 1] ?? 0) + share * (x % 1);
    }
  }
  for (let index = 0, inside = 0; index < coverage.length; index++) {
    inside += changes[index] ?? 0;
    coverage[index] = Math.round(OPAQUE * Math.min(1, Math.abs(inside)));
  }
}

function runsOf({ left, top, width, height, coverage }: Grid): Mask {
  const runs: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, end = 0; x < width; x = end) {
      const level = coverage[y * width + x] ?? 0;
      while (end < width && coverage[y * width + end] === level) end++;
      if (level > 0) runs.push(left + x, top + y, end - x, level);
    }
  }
  return new Int16Array(runs);
}
