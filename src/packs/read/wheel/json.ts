import { LIMITS } from "../../limits.ts";
import type { Findings } from "../findings.ts";
import { isNamed, nameSet } from "../names.ts";
import type { JsonList, JsonNode } from "../source/json.ts";
import type { Row } from "../source/lines.ts";
import { quote } from "../wording.ts";
import { readRecords } from "./records.ts";
import { type Slots, tooManyWedges, unreadWheel } from "./slots.ts";
import { parseWedge } from "./wedge.ts";

const WRAPPERS = nameSet(
  "wheel wedge segment sector slice space value amount prize item option data",
);
const MOST_KEYS = 50;

export function readJson(root: JsonNode, findings: Findings): Slots {
  const [list, another] = findLists(root);
  if (!list) throw unreadWheel("JSON with no list of wedges", root.line);
  if (another)
    throw unreadWheel("JSON with several lists (keep one wheel in each file)", another.line);
  if (list.items.length > LIMITS.wedges * 2) throw tooManyWedges();
  const nested = list.items.find(({ kind }) => kind === "list");
  if (nested) throw unreadWheel("JSON lists nested in lists", nested.line);
  const keys = list.items.flatMap((item) =>
    item.kind === "object" ? item.fields.map(({ key }) => key) : [],
  );
  const names = [...new Set(keys)].slice(0, MOST_KEYS);
  // A bare amount or word may stand among the objects.
  if (list.items.some(({ kind }) => kind === "scalar") || keys.length === 0) names.push("value");
  return {
    layout: "JSON list",
    slots: readRecords(
      names,
      list.items.map((item) => toRow(item, names)),
      findings,
    ),
  };
}

function findLists(node: JsonNode): JsonList[] {
  if (node.kind !== "object") return node.kind === "list" ? [node] : [];
  const containers = node.fields.filter(({ value }) => value.kind !== "scalar");
  const stray = node.fields.find(
    ({ key }) => typeof parseWedge(key.replace(/s$/, "")) === "string",
  );
  if (stray && containers.length > 0) {
    throw unreadWheel(`JSON with ${quote(stray.key)} outside its list of wedges`, stray.value.line);
  }
  const named = containers.filter(({ key }) => isNamed(WRAPPERS, key));
  const asides = /^(?:colou?rs?|tags|meta(?:data)?|puzzles|players)$/i;
  const others = containers.filter(({ key }) => !asides.test(key));
  // Beside "values", a list such as "penalties" is part of the wheel, and must not be lost.
  const isWhole = named.some(({ key }) => /^(?:wheel|wedges|segments)$/i.test(key));
  return (isWhole ? named : others).flatMap(({ value }) => findLists(value));
}

function toRow(item: JsonNode, names: string[]): Row {
  const cells = names.map((name, column) => {
    const value =
      item.kind === "object" ? item.fields.find(({ key }) => key === name)?.value : item;
    return value?.kind === "scalar" && (value !== item || column === names.length - 1)
      ? value.text
      : "";
  });
  return { line: item.line, cells };
}
