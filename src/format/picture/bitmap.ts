import type { Point } from "./layout.ts";
import { type Mask, OPAQUE, RUN_SIZE } from "./mask.ts";
import type { Theme } from "./theme.ts";

type Rgb = readonly [red: number, green: number, blue: number];

/** One short of a byte, which leaves a GIF its transparent colour. */
const MAX_COLOURS = 255;
const NOT_MIXED = MAX_COLOURS;
/** Shades nearer than this in RGB count as one. They occur only along edges, a pixel wide. */
const NEAR = 11;
/** From this length, `fill` is quicker than a loop. */
const LONG_RUN = 48;

/** One buffer for picture after picture. A new one for each would set off full garbage collections. */
export class ReusedBytes {
  #bytes = new Uint8Array();

  /** Zeroed bytes, which the next call overwrites. */
  take(length: number): Uint8Array {
    if (length > this.#bytes.length) this.#bytes = new Uint8Array(length);
    return this.#bytes.subarray(0, length).fill(0);
  }
}

/** A picture with one byte for each pixel, which is the place of its colour in `palette`. */
export class Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** Begins with the theme's own colours, so that they stay exact, and grows as they are mixed. */
  readonly palette: Rgb[];
  readonly #themeColours: string[];
  /** For each colour, the result of painting it at each coverage over each other colour. */
  readonly #mixes: Uint8Array[] = [];

  /** It starts filled with the theme's background, which is colour 0. It may be given its memory. */
  constructor(width: number, height: number, theme: Theme, memory = new ReusedBytes()) {
    this.width = width;
    this.height = height;
    this.pixels = memory.take(width * height);
    const named = [theme, theme.hues, theme.ribs].flatMap((part) => Object.values(part));
    this.#themeColours = [...new Set([theme.background, ...named])].filter(
      (value) => typeof value === "string",
    );
    this.palette = this.#themeColours.map((hex) => {
      const [red = 0, green = 0, blue = 0] = Buffer.from(hex.slice(1), "hex");
      return [red, green, blue];
    });
  }

  /** Paints one of the theme's colours through a mask whose origin is at a whole pixel. */
  paint(mask: Mask, origin: Point, color: string, opacity = 1): void {
    const colour = this.#themeColours.indexOf(color);
    if (colour < 0) throw new Error(`${color} is not one of the theme's colours.`);
    this.#mixes[colour] ??= new Uint8Array(OPAQUE * MAX_COLOURS).fill(NOT_MIXED);
    const mixes = this.#mixes[colour];
    const { pixels } = this;
    // `| 0` tells V8 that these are integers, which makes the loops several times quicker.
    const [left, top] = [origin.x | 0, origin.y | 0];
    const [width, height] = [this.width | 0, this.height | 0];
    for (let run = 0; run < mask.length; run += RUN_SIZE) {
      const x = left + (mask[run] ?? 0);
      const y = top + (mask[run + 1] ?? 0);
      if (y < 0 || y >= height) continue;
      const start = y * width + Math.max(0, x);
      const end = y * width + Math.min(width, x + (mask[run + 2] ?? 0));
      const covered = mask[run + 3] ?? 0;
      const level = opacity < 1 ? Math.round(covered * opacity) | 0 : covered;
      if (level === OPAQUE) {
        if (end - start > LONG_RUN) pixels.fill(colour, start, end);
        else for (let at = start; at < end; at++) pixels[at] = colour;
        continue;
      }
      for (let at = start; at < end; at++) {
        const under = pixels[at] ?? 0;
        const mix = under * OPAQUE + level;
        if (mixes[mix] === NOT_MIXED) mixes[mix] = this.#mix(under, colour, level / OPAQUE);
        pixels[at] = mixes[mix] ?? 0;
      }
    }
  }

  /** The place in the palette of a blend of two colours. It is added unless one there is close. */
  #mix(under: number, over: number, share: number): number {
    const channel = (index: 0 | 1 | 2): number => {
      const from = this.palette[under]?.[index] ?? 0;
      return Math.round(from + ((this.palette[over]?.[index] ?? 0) - from) * share);
    };
    const [red, green, blue] = [channel(0), channel(1), channel(2)];
    let nearest = 0;
    let least = Number.POSITIVE_INFINITY;
    this.palette.forEach((rgb, index) => {
      const distance = (rgb[0] - red) ** 2 + (rgb[1] - green) ** 2 + (rgb[2] - blue) ** 2;
      if (distance >= least) return;
      least = distance;
      nearest = index;
    });
    const isNew = least > NEAR ** 2 && this.palette.length < MAX_COLOURS;
    return isNew ? this.palette.push([red, green, blue]) - 1 : nearest;
  }
}
