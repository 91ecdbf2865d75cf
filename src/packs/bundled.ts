import { open, readFile } from "node:fs/promises";
import { MODES } from "../engine/modes/index.ts";
import {
  LANGUAGES,
  type Language,
  MODE_NAMES,
  type Puzzle,
  type WedgeCode,
} from "../engine/vocabulary.ts";
import { packageFile } from "../support/package-files.ts";
import { readPuzzles } from "./read/index.ts";

// A released puzzle keeps its line for good, since games and decks know it by its position. Add new
// ones at the end of a file, and list any phrase that changes in corrections.ts.

/** English packs on one subject each. To add one, list its file in assets/puzzles here. */
const THEMED_PACKS: readonly string[] = [
  "video-games",
  "anime-and-comics",
  "internet",
  "film-and-tv",
  "music",
  "sport",
  "science",
  "geography",
  "food",
  "holidays",
  "wordplay",
];

/** A server's own pack may take a themed pack's name, but not one of these. */
export const RESERVED_PACKS: readonly string[] = [
  ...new Set(["general", "easy", ...LANGUAGES.map(generalPack)]),
];
export const BUNDLED_PACKS: readonly string[] = RESERVED_PACKS.toSpliced(2, 0, ...THEMED_PACKS);

export const DEFAULT_PACK = "general";

/** Each mode's own wheel can be named in any other. */
export const BUNDLED_WHEELS: ReadonlyMap<string, readonly WedgeCode[]> = new Map(
  MODE_NAMES.map((name) => [name, MODES[name].wheel(1)]),
);

const COUNT_LINE_BYTES = 8;

export function generalPack(language: Language): string {
  return language === "en" ? "general" : `general-${language}`;
}

export function languageOfPack(name: string): Language {
  return LANGUAGES.find((language) => generalPack(language) === name) ?? "en";
}

export function isBundledPack(name: string): boolean {
  return BUNDLED_PACKS.includes(name);
}

export const bundledPuzzles = oncePerPack(async (name): Promise<readonly Puzzle[]> => {
  const file = { name: `${name}.txt`, bytes: await readFile(pathOf(name)) };
  const reading = await readPuzzles(file, { language: languageOfPack(name) });
  if (!reading.ok) throw new Error(`The bundled ${file.name} is damaged: see \`wof check\`.`);
  return reading.entries;
});

/** From the file's first line, so that listing a pack does not load it. */
export const bundledCount = oncePerPack(async (name): Promise<number> => {
  const file = await open(pathOf(name));
  const { buffer } = await file.read(Buffer.alloc(COUNT_LINE_BYTES)).finally(() => file.close());
  return Number.parseInt(buffer.toString(), 10);
});

function pathOf(name: string): string {
  return packageFile(`assets/puzzles/${name}.txt`);
}

/** A failure is not kept: a process that was out of file handles may try again. */
function oncePerPack<T>(read: (name: string) => Promise<T>): typeof read {
  const known = new Map<string, Promise<T>>();
  return (name) => {
    const reading =
      known.get(name) ??
      read(name).catch((error: unknown) => {
        known.delete(name);
        throw error;
      });
    known.set(name, reading);
    return reading;
  };
}
