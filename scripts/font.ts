// Reduces the picture's one font to the outlines that it draws.
import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import svgpath from "svgpath";
import type { Font } from "../src/format/picture/font.ts";
import { dependencyFile, FONT_PACKAGE } from "./dependencies.ts";

/** Scripts such as Arabic and Hebrew are left out, since their letters must be joined or reordered. */
const DRAWABLE =
  /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Common}\p{sc=Inherited}]/u;

/** Fine enough for the largest text, at about 50 pixels. */
const GRID = 512;

export function buildFont(): Font {
  const file = readFileSync(dependencyFile(FONT_PACKAGE, "ttf/DejaVuSansCondensed-Bold.ttf"));
  const source = opentype.parse(Uint8Array.from(file).buffer);
  const inEms = (units: number): number => Number((units / source.unitsPerEm).toFixed(3));
  const font: Font = { unitsPerEm: GRID, glyphs: {}, kerning: {} };
  const characters = new Map<string, string>();
  for (let index = 0; index < source.numGlyphs; index++) {
    const glyph = source.glyphs.get(index);
    const character = String.fromCodePoint(glyph.unicode ?? 0);
    if (character < " " || !DRAWABLE.test(character)) continue;
    const path = glyph.getPath(0, 0, source.unitsPerEm);
    const { y1, y2 } = path.getBoundingBox();
    characters.set(`${index}`, character);
    font.glyphs[character] = {
      path: svgpath(path.toPathData(0))
        .scale(GRID / source.unitsPerEm)
        .round(0)
        .rel()
        .toString(),
      advance: inEms(glyph.advanceWidth ?? 0),
      top: inEms(y1),
      bottom: inEms(y2),
    };
  }
  for (const [indexes, units] of Object.entries(source.kerningPairs)) {
    const pair = indexes.split(",").map((index) => characters.get(index));
    if (pair.every(Boolean)) font.kerning[pair.join("")] = inEms(units);
  }
  return font;
}
