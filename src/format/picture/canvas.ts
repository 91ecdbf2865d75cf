import { Bitmap, type ReusedBytes } from "./bitmap.ts";
import { font, typeset, widthOf } from "./font.ts";
import { type Circle, type Point, pointOn } from "./layout.ts";
import { maskOf } from "./mask.ts";
import type { Theme } from "./theme.ts";

interface ShapeStyle {
  fill?: string;
  stroke?: string | null;
  lineWidth?: number;
  opacity?: number;
}

/** `y` is the middle of a capital letter. */
interface TextStyle extends Point {
  size: number;
  color: string;
  align?: "left" | "center";
  /** Wider text is set smaller. */
  maxWidth: number;
}

/** In ems. */
const CAPITAL_HEIGHT = 0.73;

/** Draws shapes and text on a bitmap, in a theme's colours. */
export class Canvas {
  readonly bitmap: Bitmap;
  readonly theme: Theme;
  /** Always a whole pixel, so that equal shapes have equal pixels, and compress well. */
  #origin: Point = { x: 0, y: 0 };
  #scale = 1;

  constructor(width: number, height: number, theme: Theme, memory?: ReusedBytes) {
    this.bitmap = new Bitmap(width, height, theme, memory);
    this.theme = theme;
  }

  /** The pixel that (0, 0) now stands for. */
  get origin(): Point {
    return this.#origin;
  }

  /** Calls `draw` with the origin moved to `place`, and everything `scale` times as large. */
  at(place: Point, scale: number, draw: () => void): void {
    const [origin, outerScale] = [this.#origin, this.#scale];
    this.#origin = {
      x: origin.x + Math.round(place.x * outerScale),
      y: origin.y + Math.round(place.y * outerScale),
    };
    this.#scale *= scale;
    draw();
    [this.#origin, this.#scale] = [origin, outerScale];
  }

  /** `path` is in SVG's syntax. */
  shape(path: string, style: ShapeStyle): void {
    const { fill, stroke, lineWidth = this.theme.sizes.cordWidth, opacity } = style;
    const scale = this.#scale;
    if (fill) this.bitmap.paint(maskOf(path, scale), this.#origin, fill, opacity);
    if (stroke) {
      this.bitmap.paint(maskOf(path, scale, lineWidth * scale), this.#origin, stroke, opacity);
    }
  }

  disc(circle: Circle, style: ShapeStyle): void {
    // Rounding lets the many beads of a large wheel share a few masks.
    const radius = Math.round(circle.radius * this.#scale * 8) / 8 / this.#scale;
    const arc = `A${radius} ${radius} 0 0 0`;
    const path = `M${radius} 0${arc} ${-radius} 0${arc} ${radius} 0`;
    this.at(circle, 1, () => this.shape(path, style));
  }

  /** Short strokes that point away from a circle, at angles in degrees clockwise from the top. */
  rays(circle: Circle, length: number, angles: readonly number[], lineWidth: number): void {
    const strokes = angles.map((degrees) => {
      const from = pointOn(circle, degrees / 360);
      const to = pointOn({ ...circle, radius: circle.radius + length }, degrees / 360);
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    });
    this.shape(strokes.join(""), { stroke: this.theme.rays, lineWidth });
  }

  /** Hangs a cord between two ends at one height, and returns its height at any point. */
  cord(left: number, right: number, y: number, sag: number): (x: number) => number {
    const paint = { stroke: this.theme.cord, lineWidth: this.theme.sizes.cordWidth };
    this.shape(`M${left} ${y}Q${(left + right) / 2} ${y + 2 * sag} ${right} ${y}`, paint);
    for (const x of [left, right]) this.disc({ x, y, radius: 4 }, { fill: this.theme.cord });
    return (x) => y + (4 * sag * (x - left) * (right - x)) / (right - left) ** 2;
  }

  text(text: string, { x, y, size, color, align = "center", maxWidth }: TextStyle): void {
    const { width } = typeset(text);
    // Whole sizes keep the number of cached glyphs small.
    const fitted = Math.max(1, Math.floor(Math.min(size, maxWidth / width)));
    const left = align === "center" ? x - (width * fitted) / 2 : x;
    this.write(text, { x: left, y: y + (fitted * CAPITAL_HEIGHT) / 2 }, fitted, color);
  }

  /** Text at exactly `size`, from the left end of its baseline. */
  write(text: string, start: Point, size: number, color: string): void {
    for (const { glyph, x } of typeset(text).glyphs) {
      this.at({ x: start.x + x * size, y: start.y }, size / font.unitsPerEm, () =>
        this.shape(glyph.path, { fill: color }),
      );
    }
  }

  /** Like `text`, but words that would shrink far are set on two lines around `y` instead. */
  caption(text: string, style: TextStyle): void {
    const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
    const offCentre = (index: number): number => Math.abs(index - text.length / 2);
    const [middle] = spaces.sort((one, other) => offCentre(one) - offCentre(other));
    if (middle === undefined || widthOf(text, style.size) <= 1.15 * style.maxWidth) {
      this.text(text, style);
      return;
    }
    const lines = [text.slice(0, middle), text.slice(middle + 1)];
    const widest = Math.max(...lines.map((line) => widthOf(line, style.size)));
    const largest = this.theme.sizes.text.name;
    const size = Math.min(largest, style.size * Math.min(0.9, style.maxWidth / widest));
    lines.forEach((line, row) => {
      this.text(line, { ...style, size, y: style.y + (row - 0.5) * size * 1.05 });
    });
  }
}

/** How much further a letter's accents reach above a plain capital than its tail does below. */
export function overhangOf(letter: string, size: number): number {
  const glyphs = typeset(letter).glyphs.map(({ glyph }) => glyph);
  const top = Math.min(...glyphs.map((glyph) => glyph.top));
  const bottom = Math.max(...glyphs.map((glyph) => glyph.bottom));
  return (-top - CAPITAL_HEIGHT - bottom) * size;
}
