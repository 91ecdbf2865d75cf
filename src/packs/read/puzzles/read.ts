import type { Findings } from "../findings.ts";
import type { Source } from "../source/open.ts";
import type { Drafts } from "./drafts.ts";
import { readJson } from "./json.ts";
import { readSheets } from "./sheets.ts";
import { readText } from "./text.ts";

export function findDrafts(source: Source, findings: Findings): Drafts {
  if (source.kind === "json") return readJson(source.root, findings);
  if (source.kind === "workbook") return readSheets(source.sheets, findings);
  return readText(source.lines, findings);
}
