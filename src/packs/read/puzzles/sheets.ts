import type { Findings } from "../findings.ts";
import { isNamed, nameSet } from "../names.ts";
import { isFilled } from "../source/lines.ts";
import type { Sheet } from "../source/workbook.ts";
import { quoteSome } from "../wording.ts";
import { countOn } from "./count.ts";
import type { Drafts } from "./drafts.ts";
import { findHeader } from "./header.ts";
import { namesCategory, namesPhrase } from "./names.ts";
import { readTable } from "./table.ts";
import { readText } from "./text.ts";

const ASIDES = nameSet(`instruction readme about note help info cover setting rule howto howtoplay
  wheel wedge score player summary category changelog`);
const UNNAMED = nameSet(
  "sheet tabelle feuil feuille hoja foglio planilha arkusz blad list puzzle data",
);

export function readSheets(all: Sheet[], findings: Findings): Drafts {
  const sheets = puzzleSheets(all);
  const names = (some: Sheet[]): string => quoteSome(some.map(({ name }) => name));
  const skipped = all.filter((sheet) => !sheets.includes(sheet));
  if (skipped.length > 0) findings.note(`These sheets were not read: ${names(skipped)}.`);
  const [only, another] = sheets;
  if (!only) return { layout: "xlsx", drafts: [] };
  if (!another) return readSheet(only, findings);
  const drafts = sheets.flatMap((sheet) => {
    const hint = isNamed(UNNAMED, sheet.name) ? undefined : sheet.name;
    return readSheet(sheet, findings).drafts.map((draft) => ({
      ...draft,
      category: draft.category ?? hint,
      sheet: sheet.name,
    }));
  });
  return { layout: `xlsx, sheets ${names(sheets)}`, drafts };
}

/** Sheets that name their columns, failing that tables, failing that lists. */
function puzzleSheets(all: Sheet[]): Sheet[] {
  const hasHeader = ({ rows }: Sheet): boolean => {
    const names = rows[findHeader(rows)]?.cells ?? [];
    return names.some(namesPhrase) && names.some(namesCategory);
  };
  const likely = all.filter(({ name }) => !isNamed(ASIDES, name));
  const tiers = [all.filter(hasHeader), likely.filter(isTable), likely, all];
  return tiers.find((sheets) => sheets.length > 0) ?? [];
}

function isTable({ rows }: Sheet): boolean {
  const columns = new Set(rows.map(({ cells }) => cells.findLastIndex(isFilled)));
  return columns.size > 1 || rows.some(({ cells }) => cells.filter(isFilled).length > 1);
}

function readSheet(sheet: Sheet, findings: Findings): Drafts {
  const { rows } = sheet;
  if (isTable(sheet)) {
    const count = countOn(rows[0], rows[0]?.cells.filter(isFilled).join("\t"));
    return readTable({ format: "xlsx", rows: rows.slice(count ? 1 : 0), count }, findings);
  }
  const lines = rows.map(({ line, cells }) => ({ line, text: cells.join("") }));
  const { layout, drafts } = readText(lines, findings, true);
  return { layout: `xlsx, ${layout}`, drafts };
}
