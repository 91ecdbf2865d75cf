import { deflateSync } from "node:zlib";
import { type Bitmap, ReusedBytes } from "./bitmap.ts";

const PNG_SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** Bit depth 8 and colour type 3, with the usual compression and filters, and no interlacing. */
const ONE_INDEXED_BYTE = Buffer.of(8, 3, 0, 0, 0);

/** Level 3 takes a fifth longer, to save a twentieth of the size. */
const COMPRESSION_LEVEL = 2;

const rowMemory = new ReusedBytes();

/** Written here because the libraries deflate in JavaScript, which takes longer than drawing. */
export function toPng({ pixels, palette, width, height }: Bitmap): Uint8Array {
  // Each row begins with its filter, and 0 is none.
  const rows = rowMemory.take((width + 1) * height);
  for (let row = 0; row < height; row += 1) {
    rows.set(pixels.subarray(row * width, (row + 1) * width), row * (width + 1) + 1);
  }
  return Buffer.concat([
    PNG_SIGNATURE,
    ...chunk("IHDR", Buffer.concat([uint32(width), uint32(height), ONE_INDEXED_BYTE])),
    ...chunk("PLTE", Buffer.from(palette.flat())),
    ...chunk("IDAT", deflateSync(rows, { level: COMPRESSION_LEVEL })),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer[] {
  const body = Buffer.concat([Buffer.from(type), data]);
  return [uint32(data.length), body, uint32(crc32(body))];
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** `zlib.crc32` needs Node 20.15. */
function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) {
    crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0);
  }
  return ~crc >>> 0;
}
