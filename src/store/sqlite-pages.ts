/** The size of a b-tree page's header, by the page's first byte. See sqlite.org/fileformat.html. */
const HEADER_SIZES: Readonly<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };

/** Other pages begin with a page number. In a file of 128 GB, its first byte could be one of those. */
export const MAX_ERASABLE_PAGES = 2 ** 25 - 1;

/**
 * Zeroes the unused space between a b-tree page's cell pointers and its cells, and returns whether
 * that changed anything. When SQLite moves rows between pages it leaves copies there, which
 * `secure_delete` misses. VACUUM would clear them too, but stops all writes while it runs.
 */
export function eraseUnusedSpace(page: Buffer): boolean {
  const headerSize = HEADER_SIZES[page.readUInt8(0)];
  if (headerSize === undefined) return false;
  const unused = page.subarray(headerSize + 2 * page.readUInt16BE(3), page.readUInt16BE(5));
  if (unused.equals(Buffer.alloc(unused.length))) return false;
  unused.fill(0);
  return true;
}
