import { mkdtempSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { packageFile } from "../../src/support/package-files.ts";

const WOF_START = `
  import { SetupError } from "../support/setup-error.js";
  import { startCommand } from "./start.js";
  startCommand().parseAsync([], { from: "user" }).catch((error) => {
    console.error(error instanceof SetupError ? error.message : error);
    process.exitCode = 1;
  });`;

/**
 * Joins the built `wof start` and its libraries into one file, which lasts until this process
 * ends. Finding and compiling modules is otherwise most of the time that a start takes.
 */
export function bundleBot() {
  const folder = mkdtempSync(packageFile("dist/bundle-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const bundle = `${folder}/bot.cjs`;
  buildSync({
    stdin: { contents: WOF_START, resolveDir: packageFile("dist/src/cli") },
    outfile: bundle,
    bundle: true,
    platform: "node",
    // These load native code, or other files by their paths.
    external: ["libsql", "piscina", "jsonc-parser"],
    define: { "import.meta.url": JSON.stringify(pathToFileURL(bundle).href) },
    logLevel: "error",
  });
  // `BotProcess` looks for it here, in this process and in those that it starts.
  process.env.BUNDLED_BOT = bundle;
}
