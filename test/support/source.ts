import { readdirSync, readFileSync } from "node:fs";
import { packageFile } from "../../src/support/package-files.ts";

/** Every TypeScript file of the product, with its path from the project's root. */
export function sourceFiles() {
  return ["src", "commands"]
    .flatMap((folder) =>
      readdirSync(packageFile(folder), { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter((path) => path.endsWith(".ts"))
    .map((path) => ({ path, text: readFileSync(packageFile(path), "utf8") }));
}
