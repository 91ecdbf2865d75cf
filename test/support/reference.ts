import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * The path of optional reference material kept beside the checkout, or undefined if it is absent.
 * It belongs to other people, so it is not part of the repository and its checks can be skipped.
 */
export function referenceFile(relativePath: string) {
  const path = fileURLToPath(new URL(`../../../shared/${relativePath}`, import.meta.url));
  return existsSync(path) ? path : undefined;
}
