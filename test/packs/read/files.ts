import assert from "node:assert/strict";
import { strToU8, zipSync } from "fflate";
import type { Puzzle } from "../../../src/engine/vocabulary.ts";
import {
  type Reading,
  type ReadOptions,
  readPuzzles,
  readWheel,
} from "../../../src/packs/read/index.ts";
import { inEnglish } from "../../../src/packs/read/report.ts";

type Content = string | Uint8Array;
type Cell = string | number | null;

export function file(content: Content, name = "pack.txt") {
  return { name, bytes: typeof content === "string" ? strToU8(content) : content };
}

export function loaded<T>(reading: Reading<T>) {
  if (!reading.ok) throw new Error(`Refused: ${JSON.stringify(reading.problems)}`);
  return reading;
}

/** A refusal's problems as "line: message", one a line. */
export function problemsOf(reading: Reading<unknown>) {
  if (reading.ok) throw new Error(`Loaded: ${JSON.stringify(reading.entries.slice(0, 5))}`);
  return reading.problems
    .map(({ line, message, sheet }) => `${line}: ${inEnglish(message, sheet)}`)
    .join("\n");
}

/** The notes on a puzzle file that loads, one a line. */
export async function notesOn(content: Content, options: ReadOptions = {}) {
  const { notes } = loaded(await readPuzzles(file(content), options));
  return notes.map((note) => inEnglish(note)).join("\n");
}

/** The puzzles of a file as "CATEGORY / PHRASE". */
export async function puzzlesIn(content: Content, options: ReadOptions = {}) {
  const { entries } = loaded(await readPuzzles(file(content), options));
  return entries.map(({ category, phrase }) => `${category} / ${phrase}`);
}

/**
 * What the admin can choose from, each as "count: HINT / PHRASE" for its first puzzle. The first
 * is "refused" if it fails. Each other is read again with its options, and must be as promised.
 */
export async function choicesFor(content: Content, options: ReadOptions = {}) {
  const reading = await readPuzzles(file(content), options);
  const summary = ({ length, 0: first }: Puzzle[]) =>
    `${length}: ${first?.category} / ${first?.phrase}`;
  const choices = [reading.ok ? summary(reading.entries) : "refused"];
  for (const { options: chosen, count, first } of reading.others) {
    const { entries } = loaded(await readPuzzles(file(content), { ...options, ...chosen }));
    assert.deepEqual([entries.length, entries[0]], [count, first]);
    choices.push(summary(entries));
  }
  return choices;
}

export async function puzzleProblems(content: Content, options: ReadOptions = {}) {
  return problemsOf(await readPuzzles(file(content), options));
}

export async function wedgesIn(content: Content, options: ReadOptions = {}) {
  return loaded(await readWheel(file(content), options)).entries;
}

export async function wheelProblems(content: Content, options: ReadOptions = {}) {
  return problemsOf(await readWheel(file(content), options));
}

export function zip(parts: Record<string, string>) {
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])),
  );
}

/** An xlsx file with shared strings, as Excel writes them. A sheet named "Hidden" is hidden. */
export function workbook(sheets: Record<string, Cell[][]>) {
  return zip(workbookParts(sheets));
}

export function workbookParts(sheets: Record<string, Cell[][]>): Record<string, string> {
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const strings = new Map<string, number>();
  const cell = (value: Cell, column: number, row: number) => {
    const address = `${String.fromCharCode(65 + column)}${row}`;
    if (value === null) return "";
    if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
    if (!strings.has(value)) strings.set(value, strings.size);
    return `<c r="${address}" t="s"><v>${strings.get(value)}</v></c>`;
  };
  const row = (cells: Cell[], index: number) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, column, index + 1)).join("")}</row>`;
  const names = Object.keys(sheets);
  const sheetParts = Object.values(sheets).map((rows, index) => [
    `xl/worksheets/sheet${index}.xml`,
    `<worksheet ${main}><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
  ]);
  const listed = names.map(
    (name, index) =>
      `<sheet name="${name}" sheetId="${index + 1}" state="${name === "Hidden" ? "hidden" : "visible"}" r:id="r${index}"/>`,
  );
  const links = names.map(
    (_, index) =>
      `<Relationship Id="r${index}" Type="${relations}/worksheet" Target="worksheets/sheet${index}.xml"/>`,
  );
  const texts = [...strings.keys()].map(
    (text) => `<si><t>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></si>`,
  );
  return {
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${relations}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst ${main}>${texts.join("")}</sst>`,
    ...Object.fromEntries(sheetParts),
  };
}
