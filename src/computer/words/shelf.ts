import { APOSTROPHE, type Pattern } from "./pattern.ts";
import type { Entry } from "./sources.ts";

const CODE_OF_A = 65;

/** The character after Z stands in for an apostrophe, so that a byte less A's is its symbol. */
const PACKED_APOSTROPHE = "[";

const SHARE_BYTES = 4;
const TRAIT_BYTES = 1;

/**
 * The words of one length, packed end to end with their shares and traits. As objects, the whole
 * dictionary would take ten times the memory.
 */
export class Shelf {
  readonly #length: number;
  readonly #stride: number;
  #bytes = Buffer.alloc(0);
  #count = 0;

  constructor(length: number) {
    this.#length = length;
    this.#stride = length + SHARE_BYTES + TRAIT_BYTES;
  }

  add({ word, share, traits }: Entry): void {
    const start = this.#count++ * this.#stride;
    if (start === this.#bytes.length) {
      this.#bytes = Buffer.concat([this.#bytes], 2 * this.#count * this.#stride);
    }
    this.#bytes.write(word.replace(APOSTROPHE, PACKED_APOSTROPHE), start, "latin1");
    this.#bytes.writeUInt8(traits, this.#bytes.writeFloatLE(share, start + this.#length));
  }

  /** Puts the commonest words first. Call it once all are added. */
  sort(): void {
    const starts = Uint32Array.from({ length: this.#count }, (_, index) => index * this.#stride);
    starts.sort((one, other) => this.#shareAt(other) - this.#shareAt(one));
    const sorted = Buffer.alloc(this.#count * this.#stride);
    starts.forEach((start, index) => {
      for (let offset = 0; offset < this.#stride; offset++) {
        sorted[index * this.#stride + offset] = this.#bytes[start + offset] ?? 0;
      }
    });
    this.#bytes = sorted;
  }

  /** Up to `most` words that fit, commonest first, none with a share below `rarest`. */
  matches(pattern: Pattern, rarest: number, most: number): Entry[] {
    const bytes = this.#bytes;
    const found: Entry[] = [];
    for (let start = 0; start < bytes.length && found.length < most; start += this.#stride) {
      if (!fitsAt(pattern, bytes, start)) continue;
      const share = this.#shareAt(start);
      if (share < rarest) break;
      const end = start + this.#length;
      const traits = bytes.readUInt8(end + SHARE_BYTES);
      const word = bytes.toString("latin1", start, end).replace(PACKED_APOSTROPHE, APOSTROPHE);
      found.push({ word, share, traits });
    }
    return found;
  }

  #shareAt(start: number): number {
    return this.#bytes.readFloatLE(start + this.#length);
  }
}

function fitsAt(pattern: Pattern, bytes: Uint8Array, start: number): boolean {
  for (let index = 0; index < pattern.length; index++) {
    const symbol = (bytes[start + index] ?? 0) - CODE_OF_A;
    if (((pattern[index] ?? 0) & (1 << symbol)) === 0) return false;
  }
  return true;
}
