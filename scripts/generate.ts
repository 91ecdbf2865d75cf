// Writes dist/generated from development dependencies: the computers' word tables, the lists of
// offensive words, the picture's font, and their licences. A file whose inputs have not changed since
// the last run is kept.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { Piscina } from "piscina";
import { ALPHABETS } from "../src/engine/alphabets.ts";
import { LANGUAGES } from "../src/engine/vocabulary.ts";
import { packageFile } from "../src/support/package-files.ts";
import { dependencyFile, FONT_PACKAGE, PROFANITY_PACKAGE, WORD_PACKAGES } from "./dependencies.ts";
import { profanityOf } from "./profanity.ts";

const FOLDER = packageFile("dist/generated");
/** Each generated file's fingerprint: a hash of all that it was made from. */
const FINGERPRINTS = join(FOLDER, "fingerprints.json");
/** The modules that the build shares with the bot. */
const TABLE_FORMATS = ["pairs", "spelling", "symbols", "table-file", "traits", "word-list"];
/** Each takes a few hundred megabytes. */
const MAX_THREADS = 4;

const fingerprints: Record<string, string> = existsSync(FINGERPRINTS)
  ? JSON.parse(readFileSync(FINGERPRINTS, "utf8"))
  : {};

async function generate(
  name: string,
  inputs: readonly string[],
  build: () => Promise<Uint8Array | string>,
): Promise<void> {
  const path = join(FOLDER, name);
  const fingerprint = createHash("sha256").update(inputs.join("\0")).digest("hex");
  if (fingerprints[name] === fingerprint && existsSync(path)) return;
  const contents = await build();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  fingerprints[name] = fingerprint;
  writeFileSync(FINGERPRINTS, JSON.stringify(fingerprints, null, 2));
  console.error(`Built ${name} (${Math.round(contents.length / 1000)} kB)`);
}

function textOf(path: string): string {
  return readFileSync(packageFile(path), "utf8");
}

function sourcesIn(folder: string): string[] {
  const names = readdirSync(packageFile(folder)).filter((name) => name.endsWith(".ts"));
  return names.sort().map((name) => textOf(`${folder}/${name}`));
}

function versionOf(name: string): string {
  return JSON.parse(readFileSync(dependencyFile(name, "package.json"), "utf8")).version;
}

/** Some packages state their terms or their sources only in a readme or a manifest. */
function copyLicences(name: string): void {
  for (const file of readdirSync(dependencyFile(name, "."))) {
    if (!/^(licen[cs]e|notice|third_party|readme|package\.json)/i.test(file)) continue;
    const copy = file === "package.json" ? "manifest.json" : file;
    cpSync(dependencyFile(name, file), join(FOLDER, "licenses", name, copy));
  }
}

const pool = new Piscina({
  filename: packageFile("dist/scripts/words/build-worker.js"),
  minThreads: 0,
  maxThreads: Math.min(MAX_THREADS, availableParallelism()),
  idleTimeout: Number.POSITIVE_INFINITY,
  atomics: "disabled",
  // The lists make much short-lived garbage, which a larger nursery collects far more cheaply.
  resourceLimits: { maxYoungGenerationSizeMb: 128 },
});
const wordInputs = [
  ...WORD_PACKAGES.map(versionOf),
  ...sourcesIn("scripts/words"),
  ...TABLE_FORMATS.map((name) => textOf(`src/computer/words/${name}.ts`)),
];
await Promise.all([
  ...LANGUAGES.map((language) => {
    // Ukrainian also draws on Russian.
    const lists = language === "en" ? [] : language === "uk" ? ["uk", "ru"] : [language];
    const vocabulary = lists.map((code) => textOf(`scripts/words/vocabulary/${code}.txt`));
    const { letters, calledBy } = ALPHABETS[language];
    const inputs = [...wordInputs, ...vocabulary, JSON.stringify([letters, calledBy])];
    return generate(`words/${language}.gz`, inputs, () => pool.run(language));
  }),
  ...LANGUAGES.map((language) => {
    const json = JSON.stringify(profanityOf(language));
    return generate(`profanity/${language}.json`, [json], async () => json);
  }),
  generate("font.json", [versionOf(FONT_PACKAGE), textOf("scripts/font.ts")], async () =>
    JSON.stringify((await import("./font.ts")).buildFont()),
  ),
]);
await pool.destroy();
for (const name of [FONT_PACKAGE, PROFANITY_PACKAGE, ...WORD_PACKAGES]) copyLicences(name);
