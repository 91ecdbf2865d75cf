import { GifWriter } from "omggif";
import type { Ring } from "./board-model.ts";
import { Canvas } from "./canvas.ts";
import { beadsOf } from "./layout.ts";
import { Palette } from "./palette.ts";
import { drawBeads, drawLight, drawRing } from "./ring.ts";
import type { Theme } from "./theme.ts";

const RUNNING_FRAMES = 25;
/** In hundredths of a second. */
const FRAME_DELAY = 6;
const LAPS = 1.5;
/** A GIF's table has a power of two. The last place is kept for "as in the frame before". */
const TABLE_SIZE = 256;
const UNCHANGED = TABLE_SIZE - 1;
const KEEP_FRAME = 1;
const MAX_BYTES = 300_000;

/** A GIF that plays once: a light runs round the beads, slows, and stops on the result. */
export function drawSpin(ring: Ring, theme: Theme): Uint8Array {
  const canvas = new Canvas(theme);
  const palette = new Palette(theme);
  const { spin: side, ring: sizes, margin } = theme.sizes;
  const scale = side / (2 * (sizes.radius + sizes.largestBead + margin));
  const beads = beadsOf(ring.wedges, theme);
  const frameOf = (draw: () => void): Uint8Array => {
    canvas.at({ x: side / 2, y: side / 2 }, scale, draw);
    return palette.index(canvas.pixels().data);
  };

  canvas.begin(side, side);
  const frames = [frameOf(() => drawBeads(canvas, beads))];
  const unlit = canvas.pixels();
  for (let frame = 1; frame < RUNNING_FRAMES; frame += 1) {
    const toGo = Math.ceil(LAPS * beads.length * (1 - frame / RUNNING_FRAMES) ** 2);
    const lit = beads.at(((ring.pointer ?? 0) - toGo) % beads.length);
    canvas.begin(side, side);
    canvas.context.putImageData(unlit, 0, 0);
    frames.push(frameOf(() => lit && drawLight(canvas, lit, sizes.largestBead + 3)));
  }
  canvas.begin(side, side);
  frames.push(frameOf(() => drawRing(canvas, ring, { x: 0, y: 0 })));
  return toGif(frames, side, palette);
}

/** Without a `loop` option, the writer leaves out the block that makes a GIF repeat. */
function toGif(frames: readonly Uint8Array[], side: number, { colours }: Palette): Uint8Array {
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
