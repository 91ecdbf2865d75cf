import { deflateSync, gzipSync } from "node:zlib";
import type { Theme } from "./theme.ts";

type Rgb = [number, number, number];

/** One short of a byte, which leaves a GIF its transparent colour. */
const MAX_COLOURS = 255;
/** Shades nearer than this in RGB count as one. They occur only along edges, a pixel wide. */
const NEAR = 11;
const UNSEEN = -1;
const PNG_SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** Bit depth 8 and colour type 3, with the usual compression and filters, and no interlacing. */
const ONE_INDEXED_BYTE = Buffer.of(8, 3, 0, 0, 0);

/**
 * The few colours of one picture. The canvas's own PNGs are three times the size, and its GIFs
 * choose their colours afresh for every frame.
 */
export class Palette {
  readonly colours: Rgb[];
  readonly #indexes = new Map<number, number>();

  /** The theme's own colours come first, so that they stay exact. */
  constructor(theme: Theme) {
    const named = [theme, theme.hues, theme.ribs].flatMap((part) => Object.values(part));
    this.colours = [...new Set(named)]
      .filter((value) => typeof value === "string")
      .map((hex) => [...Buffer.from(hex.slice(1), "hex")] as Rgb);
  }

  /** Each pixel's place in `colours`, which grows to suit. */
  index(rgba: Uint8ClampedArray): Uint8Array {
    const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
    const indexed = new Uint8Array(pixels.length);
    let last: number | undefined;
    let index = UNSEEN;
    for (let at = 0; at < pixels.length; at += 1) {
      const pixel = pixels[at] ?? 0;
      if (pixel !== last) {
        last = pixel;
        index = this.#indexes.get(pixel) ?? UNSEEN;
        if (index === UNSEEN) {
          index = this.#findOrAdd(rgba[4 * at] ?? 0, rgba[4 * at + 1] ?? 0, rgba[4 * at + 2] ?? 0);
          this.#indexes.set(pixel, index);
        }
      }
      indexed[at] = index;
    }
    return indexed;
  }

  #findOrAdd(red: number, green: number, blue: number): number {
    let nearest = 0;
    let least = Number.POSITIVE_INFINITY;
    this.colours.forEach((rgb, index) => {
      const distance = (rgb[0] - red) ** 2 + (rgb[1] - green) ** 2 + (rgb[2] - blue) ** 2;
      if (distance >= least) return;
      least = distance;
      nearest = index;
    });
    const isNew = least > NEAR ** 2 && this.colours.length < MAX_COLOURS;
    return isNew ? this.colours.push([red, green, blue]) - 1 : nearest;
  }
}

/** Written here because a library's deflate, in JavaScript, took a quarter of a picture's time. */
export function toPng(
  { data, width, height }: { data: Uint8ClampedArray; width: number; height: number },
  theme: Theme,
): Uint8Array {
  const palette = new Palette(theme);
  const indexed = palette.index(data);
  // Each row begins with its filter, and 0 is none.
  const rows = new Uint8Array((width + 1) * height);
  for (let row = 0; row < height; row += 1) {
    rows.set(indexed.subarray(row * width, (row + 1) * width), row * (width + 1) + 1);
  }
  return Buffer.concat([
    PNG_SIGNATURE,
    ...chunk("IHDR", Buffer.concat([uint32(width), uint32(height), ONE_INDEXED_BYTE])),
    ...chunk("PLTE", Buffer.from(palette.colours.flat())),
    ...chunk("IDAT", deflateSync(rows, { level: 5 })),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer[] {
  const body = Buffer.concat([Buffer.from(type), data]);
  // A gzip ends with the same checksum, and then a length. `zlib.crc32` needs Node 20.15.
  const checksum = gzipSync(body, { level: 0 }).subarray(-8).readUInt32LE();
  return [uint32(data.length), body, uint32(checksum)];
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
