import { mkdtempSync, rmSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { packageFile } from "../../src/support/package-files.ts";

/**
 * Joins the built bot and its libraries into one file, and returns the options that start it.
 * Finding and compiling modules is otherwise most of the time that each kill takes.
 */
export function bundledBot() {
  const folder = mkdtempSync(packageFile("dist/soak-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const bundle = `${folder}/bot.cjs`;
  buildSync({
    stdin: {
      contents: `import { startCommand } from "./start.js"; startCommand().parseAsync([], { from: "user" });`,
      resolveDir: packageFile("dist/src/cli"),
    },
    outfile: bundle,
    bundle: true,
    platform: "node",
    // These load native code, or other files by their paths.
    external: ["libsql", "piscina", "jsonc-parser"],
    define: { "import.meta.url": JSON.stringify(pathToFileURL(bundle).href) },
    logLevel: "error",
  });
  return { script: fileURLToPath(new URL("run-cached.cjs", import.meta.url)), args: [bundle] };
}
