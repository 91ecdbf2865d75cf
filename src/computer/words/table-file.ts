// The file that holds a language's tables. Gzipped, it is: the length of a JSON text, that text,
// and then the bytes of the typed arrays that the text refers to. Nothing is parsed word by word.
import { gunzipSync, gzipSync } from "node:zlib";

const ARRAY_TYPES = { Uint8Array, Uint16Array, Uint32Array, Int32Array };

/** What stands for a typed array in the JSON. */
interface ArrayReference {
  arrayType: keyof typeof ARRAY_TYPES;
  offset: number;
  length: number;
}

/** A typed array must begin at a multiple of its element's size. */
const ALIGNMENT = 4;

function padded(bytes: Uint8Array, filler: string): Buffer {
  const result = Buffer.alloc(Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT, filler);
  result.set(bytes);
  return result;
}

/** `tables` is plain JSON data that may also hold typed arrays. */
export function encodeTables(tables: object): Buffer {
  const arrays: Buffer[] = [];
  let offset = 0;
  const json = JSON.stringify(tables, (_key, value: unknown) => {
    if (!ArrayBuffer.isView(value) || !("length" in value)) return value;
    const bytes = padded(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), "\0");
    arrays.push(bytes);
    offset += bytes.length;
    const arrayType = value.constructor.name;
    return { arrayType, offset: offset - bytes.length, length: value.length };
  });
  const text = padded(Buffer.from(json), " ");
  return gzipSync(
    Buffer.concat([new Uint8Array(Uint32Array.of(text.length).buffer), text, ...arrays]),
  );
}

export function decodeTables<Tables>(file: Buffer): Tables {
  // A gzip ends with its unpacked size. One chunk of that size spares a second copy in memory.
  const chunkSize = file.readUInt32LE(file.length - 4) + 2 ** 16;
  const bytes = gunzipSync(file, { chunkSize });
  const arraysStart = ALIGNMENT + bytes.readUInt32LE();
  return JSON.parse(bytes.toString("utf8", ALIGNMENT, arraysStart), (_key, value) => {
    if (!value?.arrayType) return value;
    const { arrayType, offset, length }: ArrayReference = value;
    return new ARRAY_TYPES[arrayType](
      bytes.buffer,
      bytes.byteOffset + arraysStart + offset,
      length,
    );
  });
}
