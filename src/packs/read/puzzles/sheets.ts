import type { Sheet } from "../decode/workbook.ts";
import { excerpt, quoteSome, remark } from "../findings.ts";
import { prefer } from "../lists.ts";
import { anyOf, namesCategory, namesPhrase } from "../names.ts";
import { filled, isFilled, toLines } from "../rows.ts";
import { ignoreSeparator, type Task } from "../task.ts";
import type { Drafts } from "../types.ts";
import { findHeader, readRows } from "./table.ts";
import { readText, withCount } from "./text.ts";

const isAside = anyOf(`instruction readme about note help info cover setting rule howto howtoplay
  wheel wedge score player summary category changelog`);
const isUnnamed = anyOf(`sheet tabelle feuil feuille hoja foglio planilha arkusz blad list puzzle
  data`);

/** Reads the sheets that name their columns, failing that those with several, failing that lists. */
export function readSheets(all: Sheet[], task: Task): Drafts {
  const isLikely = ({ name }: Sheet): boolean => !isAside(name);
  const sheets = prefer(all, hasHeader, (sheet) => isLikely(sheet) && isTable(sheet), isLikely);
  task.findings.leftOut(all.filter((sheet) => !sheets.includes(sheet)).map(({ name }) => name));
  if (sheets[0] && sheets.length === 1) return readSheet(sheets[0], task);
  const drafts = sheets.flatMap((one) => {
    const [sheet, hint] = [excerpt(one.name), isUnnamed(one.name) ? undefined : one.name];
    const { drafts } = readSheet(one, task);
    return drafts.map((draft) => ({ ...draft, category: draft.category ?? hint, sheet }));
  });
  const names = quoteSome(sheets.map(({ name }) => name));
  return { layout: remark("layout.sheets", { names }), drafts };
}

function hasHeader({ rows }: Sheet): boolean {
  const names = filled(rows[findHeader(rows)]);
  return names.some(namesPhrase) && names.some(namesCategory);
}

function isTable({ rows }: Sheet): boolean {
  const columns = new Set(rows.map(({ cells }) => cells.findLastIndex(isFilled)));
  return columns.size > 1 || rows.some((row) => filled(row).length > 1);
}

function readSheet(sheet: Sheet, task: Task): Drafts {
  if (!isTable(sheet)) return readText(toLines(sheet.rows, ""), task, true);
  const top = filled(sheet.rows[0]).join("\t");
  ignoreSeparator(task);
  return withCount(sheet.rows, top, (body) => readRows("xlsx", body, task));
}
