import { decodeXML } from "entities/decode";
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { LIMITS, MEGABYTE } from "../../limits.ts";
import { isFilled, limitRows, numberText } from "../lines.ts";
import { Unreadable, unreadable } from "../problems.ts";
import type { FileRow } from "../types.ts";

export interface Sheet {
  name: string;
  /** Without the empty ones. */
  rows: FileRow[];
  isHidden: boolean;
}

/** The parts that the parser unpacks. */
const XML = /\.xml(?:\.rels)?$/;
/** Deflate grows data about a thousandfold at most, so one step cannot overshoot by much. */
const STEP_BYTES = 8_192;
const MOST_PARTS = 2_000;

/** Known by the names inside the zip archive. */
const OTHER_DOCUMENTS = [
  [/^word\//m, "Word"],
  [/^ppt\//m, "PowerPoint"],
  [/^xl\/workbook\.bin$/m, "Excel (.xlsb)"],
  [/^content\.xml$/m, "OpenDocument"],
  [/\.iwa$/m, "Apple Numbers / Pages"],
] as const;

/** The sheets that are not empty. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    const hidden = inspect(bytes);
    const sheets = await readXlsxFile(new Uint8Array(bytes).buffer);
    return sheets
      .map(({ sheet: name, data }) => ({
        name,
        rows: toRows(data),
        isHidden: hidden.includes(name),
      }))
      .filter(({ rows }) => rows.length > 0);
  } catch (error) {
    throw error instanceof Unreadable ? error : unreadable("read.damaged");
  }
}

/** Applies the size limits, which the parser lacks, and gives the names of the hidden sheets. */
function inspect(bytes: Buffer): string[] {
  limitUnpacking(bytes);
  const names: string[] = [];
  let declared = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (names.push(name) > MOST_PARTS) throw unreadable("read.archive");
      if (XML.test(name)) declared += Math.max(size, originalSize);
      limitBytes(declared);
      return XML.test(name);
    },
  });
  const workbook = parts["xl/workbook.xml"];
  if (!workbook) {
    const format = OTHER_DOCUMENTS.find(([sign]) => sign.test(names.join("\n")))?.[1];
    throw format ? unreadable("read.format", { format }) : unreadable("read.archive");
  }
  let cells = 0;
  for (const part of Object.values(parts)) cells += cellsSpanned(new TextDecoder().decode(part));
  if (!(cells <= LIMITS.workbookCells)) {
    throw unreadable("read.manyCells", { limit: LIMITS.workbookCells });
  }
  return (new TextDecoder().decode(workbook).match(/<(?:\w+:)?sheet\s[^<>]*>/g) ?? [])
    .filter((tag) => /\sstate="(?:hidden|veryHidden)"/.test(tag))
    .map((tag) => decodeXML(/\sname="([^"]*)"/.exec(tag)?.[1] ?? ""));
}

/** A zip bomb may declare a small size, so the real one is measured a step at a time. */
function limitUnpacking(bytes: Buffer): void {
  let unpacked = 0;
  const archive = new Unzip((part) => {
    part.ondata = (error, chunk): void => {
      if (error) throw error;
      unpacked += chunk.length;
      limitBytes(unpacked);
    };
    if (XML.test(part.name)) part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
}

function limitBytes(unpacked: number): void {
  const limit = LIMITS.unpackedBytes / MEGABYTE;
  if (unpacked > LIMITS.unpackedBytes) throw unreadable("read.unpacked", { limit });
}

/** The parser fills in every cell up to the farthest, so one stray cell could exhaust memory. */
function cellsSpanned(xml: string): number {
  let rows = 0;
  let filledRows = 0;
  let columns = 0;
  for (const [, address = "", rest = ""] of xml.matchAll(/\sr\s*=\s*["']([^"'<]*)([^<>]*)/g)) {
    const [, letters = "", digits] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    rows = Math.max(rows, Number(digits));
    if (rest.endsWith("/") || letters === "") continue;
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    columns = Math.max(columns, column);
    filledRows = Math.max(filledRows, Number(digits));
  }
  return rows + filledRows * columns;
}

function toRows(data: unknown[][]): FileRow[] {
  const rows: FileRow[] = [];
  for (const [at, values] of data.entries()) {
    const cells = values.map(cellText);
    if (cells.some(isFilled)) limitRows(rows.push({ line: at + 1, cells }));
  }
  return rows;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  if (typeof value === "number") return numberText(String(value));
  // Cells can share one long text, so their total size is not bounded by the file's.
  return String(value ?? "").slice(0, 1_000);
}
