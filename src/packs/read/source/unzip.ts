import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { LIMITS, MEGABYTE } from "../../limits.ts";
import { Refusal } from "../findings.ts";
import { refuseOtherArchive } from "./other-formats.ts";

/** Deflate grows data about a thousandfold at most, so one step cannot overshoot by much. */
const STEP_BYTES = 8_192;
const MOST_PARTS = 2_000;

/** The XML parts of a workbook, by name. Their size is checked as declared and as it unpacks. */
export function unzipWorkbook(bytes: Buffer): Record<string, Buffer> {
  const wanted = listWantedParts(bytes);
  const chunksByName = new Map<string, Uint8Array[]>();
  let unpacked = 0;
  const archive = new Unzip((part) => {
    if (!wanted.delete(part.name)) return;
    const chunks: Uint8Array[] = [];
    chunksByName.set(part.name, chunks);
    part.ondata = (error, chunk): void => {
      if (error) throw error;
      unpacked += chunk.length;
      refuseIfTooLarge(unpacked);
      chunks.push(chunk);
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  return Object.fromEntries([...chunksByName].map(([name, all]) => [name, Buffer.concat(all)]));
}

function listWantedParts(bytes: Buffer): Set<string> {
  const sizes = new Map<string, number>();
  let parts = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (++parts > MOST_PARTS) refuseOtherArchive([]);
      sizes.set(name, originalSize);
      return false;
    },
  });
  refuseOtherArchive([...sizes.keys()]);
  const wanted = [...sizes].filter(([name]) => /^xl\/.*\.xml(?:\.rels)?$/.test(name));
  refuseIfTooLarge(wanted.reduce((sum, [, size]) => sum + size, 0));
  return new Set(wanted.map(([name]) => name));
}

function refuseIfTooLarge(bytes: number): void {
  if (bytes <= LIMITS.unpackedBytes) return;
  throw new Refusal(
    `The workbook is too large: unpacked, it is over the limit of ${LIMITS.unpackedBytes / MEGABYTE} MB. Save the sheet as CSV.`,
  );
}
