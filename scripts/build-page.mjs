// Bundles the screen's page into dist/page, with the licences of what it includes.
import { copyFileSync } from "node:fs";
import { build } from "esbuild";

await build({
  entryPoints: ["main.tsx", "style.css", "index.html", "icon.svg"].map(
    (name) => `src/screen/page/${name}`,
  ),
  outdir: "dist/page",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome110", "firefox121", "safari16.5"],
  loader: { ".html": "copy", ".svg": "copy", ".ttf": "file" },
});
for (const name of ["preact", "dejavu-fonts-ttf"]) {
  copyFileSync(`node_modules/${name}/LICENSE`, `dist/page/${name}-license.txt`);
}
