import { createRequire } from "node:module";
import { createCanvas, GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas";
import type { Box, Circle } from "./layout.ts";

export interface TextStyle {
  x: number;
  /** The middle of a capital letter. */
  y: number;
  size: number;
  color: string;
  align?: "left" | "center" | "right";
  /** Wider text is set smaller. */
  maxWidth?: number;
}

const FAMILY = "Board Sans";
const CAPITAL_HEIGHT = 0.73;
/** No font has this character, so it always comes out as the empty box. */
const NONCHARACTER = "\u{10FFFF}";

/** The few strokes that the picture is made of, on a canvas that is used again and again. */
export class Brush {
  readonly context: SKRSContext2D;

  constructor() {
    const require = createRequire(import.meta.url);
    const path = require.resolve("dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf");
    if (!GlobalFonts.has(FAMILY) && !GlobalFonts.registerFromPath(path, FAMILY)) {
      throw new Error(`The font ${path} could not be loaded.`);
    }
    this.context = createCanvas(1, 1).getContext("2d", { alpha: false });
  }

  /** Setting the size also wipes the last picture and whatever a failure left half done. */
  begin(width: number, height: number): void {
    Object.assign(this.context.canvas, { width, height });
  }

  toPng(): Uint8Array {
    return this.context.canvas.encodeSync("png");
  }

  box({ x, y, width, height }: Box, color: string, corner: number): void {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, corner);
    this.fill(color);
  }

  disc({ x, y, radius }: Circle, color: string): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.fill(color);
  }

  fill(color: string): void {
    this.context.fillStyle = color;
    this.context.fill();
  }

  outline(color: string, width: number): void {
    Object.assign(this.context, { strokeStyle: color, lineWidth: width, lineJoin: "round" });
    this.context.stroke();
  }

  text(text: string, { x, y, size, color, align = "center", maxWidth }: TextStyle): void {
    const shrink = maxWidth === undefined ? 1 : Math.min(1, maxWidth / this.widthOf(text, size));
    // Whole sizes keep the number of cached glyphs small.
    const fitted = Math.max(1, Math.floor(size * shrink));
    Object.assign(this.context, { font: fontOf(fitted), fillStyle: color, textAlign: align });
    this.context.fillText(text, x, y + (fitted * CAPITAL_HEIGHT) / 2);
  }

  widthOf(text: string, size: number): number {
    this.context.font = fontOf(size);
    return this.context.measureText(text).width;
  }

  /** Whether every character would be drawn as itself, and none as an empty box. */
  canDraw(text: string): boolean {
    Object.assign(this.context, { font: fontOf(100), textAlign: "left" });
    const emptyBox = this.#shapeOf(NONCHARACTER);
    return [...text].every(
      (character) => character <= "~" || this.#shapeOf(character) !== emptyBox,
    );
  }

  #shapeOf(character: string): string {
    const shape = this.context.measureText(character);
    return [shape.width, shape.actualBoundingBoxAscent, shape.actualBoundingBoxDescent].join();
  }
}

function fontOf(size: number): string {
  return `${size}px "${FAMILY}"`;
}
