import type { Puzzle, WedgeCode } from "../engine/vocabulary.ts";
import type { ExportInfo } from "./read/types.ts";

export interface ExportedFile {
  /** Without the dot. */
  extension: string;
  text: string;
}

/** Where a spreadsheet could begin a cell, and would take what follows for a formula. */
const FORMULA = /(?<=(?:^|[,;:|])[\s"'\\]*)[=+@-]/g;

/** The base format, or JSON for a pack that it cannot hold or that a spreadsheet would evaluate. */
export function exportPuzzles(puzzles: readonly Puzzle[], _info?: ExportInfo): ExportedFile {
  const lines = puzzles.map(({ category, phrase }) => `${category}:${phrase}`);
  // A colon would end the category early; the others would start a comment or a quoted field.
  const isPlain = puzzles.every(({ category }) => !/:|^["#/]/.test(category));
  if (isPlain && lines.every((line) => line.search(FORMULA) < 0)) return baseFormat(lines);
  const rows = puzzles.map(({ category, phrase }) =>
    JSON.stringify({ category, phrase }).replace(
      FORMULA,
      (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`,
    ),
  );
  return { extension: "json", text: `[\n${rows.join(",\n")}\n]\n` };
}

export function exportWheel(wedges: readonly WedgeCode[], _info?: ExportInfo): ExportedFile {
  return baseFormat(wedges.map(String));
}

function baseFormat(lines: string[]): ExportedFile {
  return { extension: "txt", text: `${lines.length}\n${lines.join("\n")}\n` };
}
