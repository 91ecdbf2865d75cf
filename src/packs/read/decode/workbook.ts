import { decodeXML } from "entities/decode";
import { Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { LIMITS, MEGABYTE } from "../../limits.ts";
import { type Findings, Unreadable, unreadable } from "../findings.ts";
import { isFilled, limitRows, numberText } from "../rows.ts";
import type { FileRow } from "../types.ts";

export interface Sheet {
  name: string;
  rows: FileRow[];
}

export interface Workbook {
  kind: "workbook";
  /** The visible sheets that hold anything, without their empty rows. */
  sheets: Sheet[];
  /** Whether there are more rows than were asked for. */
  isCut: boolean;
}

type Parts = Record<string, Buffer>;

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

export async function readWorkbook(
  bytes: Buffer,
  findings: Findings,
  mostRows: number,
): Promise<Workbook> {
  try {
    const { archive, hidden, isCut } = inspect(unzip(bytes), mostRows);
    const all = (await readXlsxFile(archive)).map(({ sheet, data }) => toSheet(sheet, data));
    limitRows(all.reduce((sum, { rows }) => sum + rows.length, 0));
    findings.leftOut(hidden);
    const sheets = all.filter(({ name, rows }) => rows.length > 0 && !hidden.includes(name));
    return { kind: "workbook", sheets, isCut };
  } catch (error) {
    throw error instanceof Unreadable ? error : unreadable("read.damaged");
  }
}

/** The XML parts of a workbook, by name. A declared size may lie, so they are measured. */
function unzip(bytes: Buffer): Parts {
  const parts: Parts = {};
  const names: string[] = [];
  let unpacked = 0;
  const archive = new Unzip((part) => {
    if (names.push(part.name) > MOST_PARTS) throw unreadable("read.archive");
    if (!/^xl\/.*\.xml(?:\.rels)?$/.test(part.name) || parts[part.name]) return;
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > LIMITS.unpackedBytes) {
        throw unreadable("read.unpacked", { limit: LIMITS.unpackedBytes / MEGABYTE });
      }
      chunks.push(chunk);
      if (isLast) parts[part.name] = Buffer.concat(chunks.splice(0));
    };
    part.start();
  });
  archive.register(UnzipInflate);
  // Without the record that ends an archive, it was cut short.
  if (!bytes.includes("PK\x05\x06")) throw unreadable("read.damaged");
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  if (parts["xl/workbook.xml"]) return parts;
  const format = OTHER_DOCUMENTS.find(([sign]) => sign.test(names.join("\n")))?.[1];
  throw format ? unreadable("read.format", { format }) : unreadable("read.archive");
}

/** The parser has no limits of its own, so it is given a new archive of only what was checked. */
function inspect(
  parts: Parts,
  mostRows: number,
): { archive: ArrayBuffer; hidden: string[]; isCut: boolean } {
  let [rows, cells, lastText] = [0, 0, -1];
  /** Ends a part before the first `tag` that is not wanted. */
  const cut = (name: string, tag: string, closers: string[], isWanted: () => boolean): string => {
    const xml = parts[name]?.toString("latin1") ?? "";
    const opening = new RegExp(`<(\\w+:)?${tag}[\\s>/]`, "g");
    for (const { index, 1: prefix = "" } of xml.matchAll(opening)) {
      if (isWanted()) continue;
      const kept = xml.slice(0, index) + closers.map((closer) => `</${prefix}${closer}>`).join("");
      parts[name] = Buffer.from(kept, "latin1");
      return kept;
    }
    return xml;
  };
  for (const name in parts) {
    const isWanted = (): boolean => !name.startsWith("xl/worksheets/") || ++rows <= mostRows;
    const xml = cut(name, "row", ["sheetData", "worksheet"], isWanted);
    cells += cellsSpanned(xml);
    for (const [, text] of xml.matchAll(/\st=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d+)/g)) {
      lastText = Math.max(lastText, Number(text));
    }
  }
  if (rows > mostRows) cut("xl/sharedStrings.xml", "si", ["sst"], () => lastText-- >= 0);
  if (!(cells <= LIMITS.workbookCells)) {
    throw unreadable("read.manyCells", { limit: LIMITS.workbookCells });
  }
  const hidden = (String(parts["xl/workbook.xml"]).match(/<(?:\w+:)?sheet\s[^<>]*>/g) ?? [])
    .filter((tag) => /\sstate="(?:hidden|veryHidden)"/.test(tag))
    .map((tag) => decodeXML(/\sname="([^"]*)"/.exec(tag)?.[1] ?? ""));
  const archive = zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
  return { archive, hidden, isCut: rows > mostRows };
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

function toSheet(name: string, data: unknown[][]): Sheet {
  const rows = data.map((values, index) => ({ line: index + 1, cells: values.map(cellText) }));
  return { name, rows: rows.filter(({ cells }) => cells.some(isFilled)) };
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  if (typeof value === "number") return numberText(String(value));
  // Cells can share one long text, so their total size is not bounded by the file's.
  return String(value ?? "").slice(0, 1_000);
}
