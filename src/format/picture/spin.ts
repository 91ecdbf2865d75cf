import { GifWriter } from "omggif";
import type { Bitmap } from "./bitmap.ts";
import type { Ring } from "./board-model.ts";
import { Canvas } from "./canvas.ts";
import { beadsOf } from "./layout.ts";
import { drawBeads, drawLight, drawRing } from "./ring.ts";
import type { Theme } from "./theme.ts";

const RUNNING_FRAMES = 25;
/** In hundredths of a second. */
const FRAME_DELAY = 6;
const LAPS = 1.5;
/** A GIF's palette must be a power of two long. Its last colour is transparent. */
const TABLE_SIZE = 256;
const UNCHANGED = TABLE_SIZE - 1;
const KEEP_FRAME = 1;
const MAX_BYTES = 300_000;

/** A GIF that plays once: a light runs round the beads, slows, and stops on the result. */
export function drawSpin(ring: Ring, theme: Theme): Uint8Array {
  const { spin: side, ring: sizes, margin } = theme.sizes;
  const canvas = new Canvas(side, side, theme);
  const { pixels } = canvas.bitmap;
  const scale = side / (2 * (sizes.radius + sizes.largestBead + margin));
  const beads = beadsOf(ring.wedges, theme);
  const drawOver = (background: Uint8Array, draw: () => void): Uint8Array => {
    pixels.set(background);
    canvas.at({ x: side / 2, y: side / 2 }, scale, draw);
    return pixels.slice();
  };

  const blank = pixels.slice();
  const unlit = drawOver(blank, () => drawBeads(canvas, beads));
  const frames = [unlit];
  for (let frame = 1; frame < RUNNING_FRAMES; frame += 1) {
    const toGo = Math.ceil(LAPS * beads.length * (1 - frame / RUNNING_FRAMES) ** 2);
    const lit = beads.at(((ring.pointer ?? 0) - toGo) % beads.length);
    frames.push(drawOver(unlit, () => lit && drawLight(canvas, lit, sizes.largestBead + 3)));
  }
  frames.push(drawOver(blank, () => drawRing(canvas, ring, { x: 0, y: 0 })));
  return toGif(frames, canvas.bitmap);
}

/** Without a `loop` option, the writer leaves out the block that makes a GIF repeat. */
function toGif(
  frames: readonly Uint8Array[],
  { width: side, palette: colours }: Bitmap,
): Uint8Array {
  const palette = Array.from({ length: TABLE_SIZE }, (_, index) =>
    (colours[index] ?? []).reduce((packed: number, channel) => packed * 256 + channel, 0),
  );
  const bytes = new Uint8Array(MAX_BYTES);
  const writer = new GifWriter(bytes, side, side, { palette });
  frames.forEach((frame, at) => {
    const { x, y, width, height, pixels } = changeBetween(frames[at - 1], frame, side);
    const options = { delay: FRAME_DELAY, disposal: KEEP_FRAME, transparent: UNCHANGED };
    writer.addFrame(x, y, width, height, pixels, options);
  });
  const length = writer.end();
  if (length > MAX_BYTES) throw new RangeError(`The spin came to ${length} bytes.`);
  return bytes.slice(0, length);
}

/** The smallest box that holds every change, and its pixels. It is one pixel where there is none. */
function changeBetween(
  before: Uint8Array | undefined,
  after: Uint8Array,
  side: number,
): { x: number; y: number; width: number; height: number; pixels: number[] } {
  let [x, y, right, bottom] = [side - 1, side - 1, 0, 0];
  for (let at = 0; at < after.length; at += 1) {
    if (after[at] === before?.[at]) continue;
    x = Math.min(x, at % side);
    right = Math.max(right, at % side);
    bottom = Math.floor(at / side);
    y = Math.min(y, bottom);
  }
  const [width, height] = [Math.max(1, right - x + 1), Math.max(1, bottom - y + 1)];
  const pixels: number[] = [];
  for (let row = y; row < y + height; row += 1) {
    for (let at = row * side + x; at < row * side + x + width; at += 1) {
      pixels.push(after[at] === before?.[at] ? UNCHANGED : (after[at] ?? 0));
    }
  }
  return { x, y, width, height, pixels };
}
