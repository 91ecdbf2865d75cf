import type { Findings } from "../findings.ts";
import type { JsonNode, JsonObject } from "../source/json.ts";
import { isFilled, type Row } from "../source/lines.ts";
import { chooseColumns, describeChoice, describeColumns } from "./columns.ts";
import { type Drafts, unreadLayout } from "./drafts.ts";

const MOST_KEYS = 100;
/** Each row has a cell for every key in the file, even for those that only one object has. */
const MOST_CELLS = 5_000_000;

/** The category that the place of a value in the file gives it. */
export interface Context {
  category: string | undefined;
  /** False for a key such as "easy", which gives way to a puzzle's own hint. */
  isSure: boolean;
}

/** Objects that are one puzzle each, read as a table whose header is their keys. */
export function readRecords(nodes: JsonNode[], context: Context, findings: Findings): Drafts {
  const { names, rows } = toTable(nodes);
  const columns = describeColumns(rows, names.length, names);
  const choice = chooseColumns(columns, findings);
  const isOwnCategory = choice.category?.role === "category" || choice.category?.role === "topic";
  const category = context.isSure && !isOwnCategory ? undefined : choice.category;
  const drafts = rows.map(({ line, cells, fault }) => {
    const own = category && (cells[category.index] ?? "");
    return {
      line,
      category: isFilled(own) || !context.isSure ? (own ?? context.category) : context.category,
      phrase: cells[choice.phrase.index] ?? "",
      fault,
    };
  });
  return { layout: `objects, ${describeChoice({ ...choice, category })}`, drafts };
}

function toTable(nodes: JsonNode[]): { names: string[]; rows: Row[] } {
  const places = new Map<string, number>();
  const rows = nodes.map((node): Row => {
    const { line } = node;
    if (node.kind !== "object") {
      return { line, cells: [], fault: "This entry is not an object like the rest. Make it one." };
    }
    const row: Row = { line, cells: new Array(places.size) };
    for (const { key, value } of node.fields) {
      const name = key.trim().toLowerCase();
      const place = places.get(name) ?? places.size;
      places.set(name, place);
      if (row.cells[place] !== undefined) row.fault = "This entry has a key twice. Remove one.";
      row.cells[place] = textOf(value);
    }
    if (places.size > Math.min(MOST_KEYS, MOST_CELLS / nodes.length)) {
      throw unreadLayout("JSON objects whose keys all differ");
    }
    return row;
  });
  return { names: [...places.keys()], rows };
}

/** Of a list of hints, the first; of a category that is an object, its name. */
function textOf(node: JsonNode | undefined): string {
  if (!node || node.kind === "scalar") return node?.text ?? "";
  return textOf(node.kind === "list" ? node.items[0] : fieldNamed(node, /^(?:name|title|text)$/i));
}

export function fieldNamed(node: JsonObject, pattern: RegExp): JsonNode | undefined {
  return node.fields.find(({ key }) => pattern.test(key))?.value;
}
