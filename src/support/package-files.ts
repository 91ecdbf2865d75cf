import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const manifestPath = createRequire(import.meta.url).resolve("wheel-of-fortune-bot/package.json");

/** The path of a file that ships in this package, wherever it is installed. */
export function packageFile(relativePath: string): string {
  return join(dirname(manifestPath), relativePath);
}
