import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** In ems, with `y` running down from the baseline. */
interface Glyph {
  /** An SVG path, in `unitsPerEm`. */
  path: string;
  advance: number;
  top: number;
  bottom: number;
}

/** What scripts/font.ts writes. */
export interface Font {
  unitsPerEm: number;
  glyphs: Record<string, Glyph>;
  /** How much closer or further apart some pairs of characters are set, in ems. */
  kerning: Record<string, number>;
}

const manifest = createRequire(import.meta.url).resolve("wheel-of-fortune-bot/package.json");
export const font: Font = JSON.parse(
  readFileSync(join(dirname(manifest), "dist/generated/font.json"), "utf8"),
);

export function canDraw(text: string): boolean {
  return [...text].every((character) => character in font.glyphs);
}

/** Where each glyph begins and where the last one ends, in ems. It skips what the font lacks. */
export function typeset(text: string): { glyphs: { glyph: Glyph; x: number }[]; width: number } {
  const glyphs = [];
  let [x, previous] = [0, ""];
  for (const character of text) {
    const glyph = font.glyphs[character];
    if (!glyph) continue;
    x += font.kerning[previous + character] ?? 0;
    glyphs.push({ glyph, x });
    x += glyph.advance;
    previous = character;
  }
  return { glyphs, width: x };
}

export function widthOf(text: string, size: number): number {
  return typeset(text).width * size;
}
