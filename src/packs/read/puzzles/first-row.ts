import type { Findings } from "../findings.ts";
import { share } from "../lists.ts";
import { isFilled, type Row, refuseTooManyRows } from "../source/lines.ts";
import { type Column, repeats } from "./columns.ts";
import { ADD_HEADER, type Draft, unreadLayout } from "./drafts.ts";
import { isDifficulty, isUsualCategory } from "./names.ts";

/** Whether the first row of a table with no header holds categories, each above its phrases. */
export function hasColumnPerCategory(rows: Row[], columns: Column[]): boolean {
  const tops = rows[0]?.cells.filter(isFilled) ?? [];
  const below = columns.flatMap(({ values }) => values.slice(1));
  if (tops.length < 2 || rows.length < 2 || share(below, isUsualCategory) > 0.1) return false;
  const arePlural = tops.every(isPlural) && share(below, isPlural) < 0.3;
  const areCategories = share(tops, (top) => isUsualCategory(top) || isDifficulty(top)) > 0.5;
  const hasRepeats = columns.some(repeats);
  if (areCategories && !hasRepeats) return rows.length > 2 || arePlural;
  if (areCategories && !isFirstRepeated(columns)) {
    throw unreadLayout(
      "a header that does not say which column holds the phrases",
      ADD_HEADER,
      rows[0]?.line,
    );
  }
  if (arePlural && !hasRepeats && rows.length > 3) {
    throw unreadLayout(
      "what seems to be a column for each category",
      `Put one puzzle in each row. ${ADD_HEADER}`,
    );
  }
  return false;
}

export function readByColumn([top, ...rows]: Row[]): Draft[] {
  refuseTooManyRows(rows.reduce((sum, { cells }) => sum + cells.filter(isFilled).length, 0));
  return rows.flatMap(({ line, cells, fault }) =>
    cells
      .map((phrase, column) => ({ line, category: top?.cells[column] ?? "", phrase, fault }))
      .filter(({ phrase }) => isFilled(phrase)),
  );
}

/** A header in an unknown language shows as a first category that never comes again. */
export function doubtFirstRow(rows: Row[], category: Column, findings: Findings): void {
  const [top = "", next] = category.values;
  if (next === undefined || isFirstRepeated([category]) || isUsualCategory(top)) return;
  findings.note(
    `Line ${rows[0]?.line} was read as a puzzle. If it is a header, name the columns Category and Phrase.`,
  );
}

function isFirstRepeated(columns: Column[]): boolean {
  return columns.some(({ values: [top = "", ...rest] }) =>
    rest.some((value) => value.toLowerCase() === top.toLowerCase()),
  );
}

function isPlural(text: string): boolean {
  return /^\s*\p{L}+s\s*$/iu.test(text);
}
