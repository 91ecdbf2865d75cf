import { decodeXML } from "entities/decode";
import { zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { LIMITS } from "../../limits.ts";
import { type Findings, Refusal } from "../findings.ts";
import { figure, quoteSome } from "../wording.ts";
import { isFilled, numberText, type Row, refuseTooManyRows } from "./lines.ts";
import { unzipWorkbook } from "./unzip.ts";

export interface Sheet {
  name: string;
  rows: Row[];
}

/** The visible sheets that hold anything, without their empty rows. */
export async function readWorkbook(bytes: Buffer, findings: Findings): Promise<Sheet[]> {
  try {
    const { archive, hidden } = inspect(bytes);
    const sheets = (await readXlsxFile(archive))
      .map(({ sheet, data }) => ({ name: sheet, rows: toRows(data) }))
      .filter(({ rows }) => rows.length > 0);
    refuseTooManyRows(sheets.reduce((sum, { rows }) => sum + rows.length, 0));
    if (hidden.length > 0) findings.note(`Hidden sheets were not read: ${quoteSome(hidden)}.`);
    return sheets.filter(({ name }) => !hidden.includes(name));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      "This workbook (or zip archive) is damaged or incomplete. Open it and save it again as .xlsx or CSV.",
    );
  }
}

/** The parser has no limits of its own, so it is given a new archive of only what was checked. */
function inspect(bytes: Buffer): { archive: ArrayBuffer; hidden: string[] } {
  const parts = unzipWorkbook(bytes);
  let cells = 0;
  for (const part of Object.values(parts)) cells += cellsSpanned(part.toString("latin1"));
  if (!(cells <= LIMITS.workbookCells)) {
    throw new Refusal(
      `The workbook spans over ${figure(LIMITS.workbookCells)} cells. Delete stray cells far from the table, or save the sheet as CSV.`,
    );
  }
  const hidden = hiddenSheets(String(parts["xl/workbook.xml"]));
  return { archive: zipSync(parts, { level: 0 }).buffer as ArrayBuffer, hidden };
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

function hiddenSheets(workbookXml: string): string[] {
  return (workbookXml.match(/<(?:\w+:)?sheet\s[^<>]*>/g) ?? [])
    .filter((tag) => /\sstate="(?:hidden|veryHidden)"/.test(tag))
    .map((tag) => decodeXML(/\sname="([^"]*)"/.exec(tag)?.[1] ?? ""));
}

function toRows(data: unknown[][]): Row[] {
  const rows: Row[] = [];
  for (const [index, values] of data.entries()) {
    const cells = values.map(cellText);
    if (cells.some(isFilled)) rows.push({ line: index + 1, cells });
  }
  return rows;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  if (typeof value === "number") return numberText(String(value));
  // Cells can share one long text, so their total size is not bounded by the file's.
  return String(value ?? "").slice(0, 1_000);
}
