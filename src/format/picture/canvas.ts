import { createRequire } from "node:module";
import {
  createCanvas,
  GlobalFonts,
  type ImageData,
  Path2D,
  type SKRSContext2D,
} from "@napi-rs/canvas";
import { type Circle, type Point, pointOn } from "./layout.ts";
import type { Theme } from "./theme.ts";

export interface ShapeStyle {
  fill?: string;
  stroke?: string | null;
  lineWidth?: number;
}

/** `y` is the middle of a capital letter. */
interface TextStyle extends Point {
  size: number;
  color: string;
  align?: "left" | "center";
  /** Wider text is set smaller. */
  maxWidth: number;
}

const FAMILY = "Board Sans";
const CAPITAL_HEIGHT = 0.73;
/** No font has this character, so it always comes out as the empty box. */
const NONCHARACTER = "\u{10FFFF}";

/** A canvas's memory is outside the heap and slow to be collected, so a thread keeps just one. */
let shared: SKRSContext2D | undefined;

function sharedContext(): SKRSContext2D {
  if (shared) return shared;
  const require = createRequire(import.meta.url);
  const path = require.resolve("dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf");
  if (!GlobalFonts.has(FAMILY) && !GlobalFonts.registerFromPath(path, FAMILY)) {
    throw new Error(`The font ${path} could not be loaded.`);
  }
  shared = createCanvas(1, 1).getContext("2d", { alpha: false });
  return shared;
}

/** The few strokes that a picture is made of, and the theme that it is drawn in. */
export class Canvas {
  readonly context: SKRSContext2D = sharedContext();
  readonly theme: Theme;

  constructor(theme: Theme) {
    this.theme = theme;
  }

  /** Setting the size also wipes the last picture and whatever a failure left half done. */
  begin(width: number, height: number): void {
    Object.assign(this.context.canvas, { width, height });
    Object.assign(this.context, { lineJoin: "round", lineCap: "round" });
    this.context.fillStyle = this.theme.background;
    this.context.fillRect(0, 0, width, height);
  }

  pixels(): ImageData {
    const { width, height } = this.context.canvas;
    return this.context.getImageData(0, 0, width, height);
  }

  /** Draws with the origin at `place`. On whole pixels alike shapes are alike, and compress. */
  at(place: Point, scale: number, draw: () => void): void {
    this.context.save();
    this.context.translate(Math.round(place.x), Math.round(place.y));
    this.context.scale(scale, scale);
    draw();
    this.context.restore();
  }

  /** `outline` is in SVG's path syntax. */
  shape(outline: string, paint: ShapeStyle): void {
    this.#paint(new Path2D(outline), paint);
  }

  disc({ x, y, radius }: Circle, paint: ShapeStyle): void {
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    this.#paint(path, paint);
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
    // Whole sizes keep the number of cached glyphs small.
    const whole = Math.floor(size);
    const fitted = Math.max(
      1,
      Math.floor(whole * Math.min(1, maxWidth / this.widthOf(text, whole))),
    );
    Object.assign(this.context, { font: fontOf(fitted), fillStyle: color, textAlign: align });
    this.context.fillText(text, x, Math.round(y + (fitted * CAPITAL_HEIGHT) / 2));
  }

  /** Like `text`, but words that would shrink far are set on two lines around `y` instead. */
  caption(text: string, style: TextStyle): void {
    const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
    const offCentre = (index: number): number => Math.abs(index - text.length / 2);
    const [middle] = spaces.sort((one, other) => offCentre(one) - offCentre(other));
    if (middle === undefined || this.widthOf(text, style.size) <= 1.15 * style.maxWidth) {
      this.text(text, style);
      return;
    }
    const lines = [text.slice(0, middle), text.slice(middle + 1)];
    const widest = Math.max(...lines.map((line) => this.widthOf(line, style.size)));
    const largest = this.theme.sizes.text.name;
    const size = Math.min(largest, style.size * Math.min(0.9, style.maxWidth / widest));
    lines.forEach((line, row) => {
      this.text(line, { ...style, size, y: style.y + (row - 0.5) * size * 1.05 });
    });
  }

  widthOf(text: string, size: number): number {
    this.context.font = fontOf(size);
    return this.context.measureText(text).width;
  }

  /** How much further a letter's marks reach above a plain capital than its tail does below. */
  overhangOf(letter: string, size: number): number {
    this.context.font = fontOf(Math.floor(size));
    const shape = this.context.measureText(letter);
    return shape.actualBoundingBoxAscent - size * CAPITAL_HEIGHT - shape.actualBoundingBoxDescent;
  }

  /** Whether every character would be drawn as itself, and none as an empty box. */
  canDraw(text: string): boolean {
    Object.assign(this.context, { font: fontOf(100), textAlign: "left" });
    const emptyBox = this.#measureOf(NONCHARACTER);
    return [...new Set(text)].every(
      (character) => character <= "~" || this.#measureOf(character) !== emptyBox,
    );
  }

  #measureOf(character: string): string {
    const shape = this.context.measureText(character);
    return [shape.width, shape.actualBoundingBoxAscent, shape.actualBoundingBoxDescent].join();
  }

  #paint(path: Path2D, { fill, stroke, lineWidth = this.theme.sizes.cordWidth }: ShapeStyle): void {
    if (fill) {
      this.context.fillStyle = fill;
      this.context.fill(path, "evenodd");
    }
    if (stroke) {
      Object.assign(this.context, { strokeStyle: stroke, lineWidth });
      this.context.stroke(path);
    }
  }
}

function fontOf(size: number): string {
  return `${size}px "${FAMILY}"`;
}
