type Numbers = Uint8Array | Uint16Array | Uint32Array | Float32Array;

/** The array itself if it is long enough, or else a copy with room to spare. */
export function withRoom<List extends Numbers>(list: List, length: number): List {
  if (length <= list.length) return list;
  const longer = new (list.constructor as new (length: number) => List)(2 * length);
  longer.set(list);
  return longer;
}
