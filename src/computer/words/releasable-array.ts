/// <reference lib="es2024.arraybuffer" />

// Arrays that grow while a list is read. An ordinary one's memory outlasts it twice: until a
// collection, and then as a hole in the allocator's heap. A resizable buffer's pages are its own,
// and go back to the system as soon as it shrinks.

type NumberList = (Uint8Array | Uint16Array | Uint32Array | Float32Array) & { buffer: ArrayBuffer };

interface Kind<List> {
  new (buffer: ArrayBuffer, offset: number, length: number): List;
  BYTES_PER_ELEMENT: number;
}

export function releasableArray<List extends NumberList>(kind: Kind<List>, length = 0): List {
  const bytes = length * kind.BYTES_PER_ELEMENT;
  return new kind(new ArrayBuffer(bytes, { maxByteLength: bytes }), 0, length);
}

export function release(...lists: NumberList[]): void {
  for (const { buffer } of lists) buffer.resize(0);
}

/** The array itself if it is long enough, or else a longer one in its place. */
export function withCapacity<List extends NumberList>(list: List, length: number): List {
  if (length <= list.length) return list;
  const longer = releasableArray(
    list.constructor as unknown as Kind<List>,
    Math.max(1024, 2 * length),
  );
  longer.set(list);
  release(list);
  return longer;
}
