import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { LIMITS } from "../../limits.ts";
import { numberText } from "../lines.ts";
import { excerpt, remark, Unreadable, unreadable } from "../problems.ts";
import type { FileRow } from "../types.ts";

export interface JsonNode {
  kind: "scalar" | "list" | "object";
  line: number;
  /** Empty unless its parent is an object. */
  key: string;
  /** A scalar as it was written, and empty for null. */
  text: string;
  children: JsonNode[];
}

const OPENING =
  /^(?:\{\s*(?:["'}/]|\w+\s*:|$)|\[\s*(?:["'“{[\]/]|-?\d[\d.]*\s*(?:,|\]\s*$|$)|null|$))/;

const MOST_KEYS = 100;
/** Each row has a cell for every key in the file, even for those that only one object has. */
const MOST_CELLS = 5_000_000;
const CHILDLESS: JsonNode[] = [];

export function looksLikeJson(text: string): boolean {
  const opening = text.trimStart().slice(0, 2_000);
  return OPENING.test(opening.replace(/^(?:\/\/.*[\r\n]\s*|\/\*[^*]*\*\/\s*)+/, ""));
}

/**
 * Unlike JSON.parse, this gives each value's line, keeps keys in file order, and loses nothing to
 * a repeated key. It allows comments and trailing commas, and reads JSON Lines as a list.
 */
export function parseJson(json: string): JsonNode {
  // Inside brackets of our own, JSON Lines is a list that lacks only its commas.
  const source = `[${json.replaceAll("\ufeff", "").replace(/[^\S\r\n ]/g, " ")}\n]`;
  const file: JsonNode = { kind: "list", line: 1, key: "", text: "", children: [] };
  const open: JsonNode[] = [];
  let values = 0;
  let key = "";
  const add = (kind: JsonNode["kind"], line: number, text = ""): void => {
    if (open.length > LIMITS.jsonDepth + 1 || ++values > LIMITS.jsonValues) {
      const limits = { depth: LIMITS.jsonDepth, values: LIMITS.jsonValues };
      throw new Unreadable(remark("read.jsonSize", limits), line);
    }
    const node = { kind, line, key, text, children: kind === "scalar" ? CHILDLESS : [] };
    key = "";
    open.at(-1)?.children.push(node);
    if (kind !== "scalar") open.push(values === 1 ? file : node);
  };
  const close = (): void => {
    const node = open.pop();
    // Databases export a value as { "$oid": "..." } or the like.
    const [only, another] = node?.children ?? [];
    if (node && only?.kind === "scalar" && /^\$[a-z]/.test(only.key) && !another) {
      Object.assign(node, { kind: "scalar", text: only.text, children: CHILDLESS });
    }
    // The copy has no spare capacity, which in 100,000 small objects is most of their size.
    if (node) node.children = node.children.slice();
  };
  const visitor: JSONVisitor = {
    onArrayBegin: (_at, _length, line) => add("list", line + 1),
    onObjectBegin: (_at, _length, line) => add("object", line + 1),
    onArrayEnd: close,
    onObjectEnd: close,
    onObjectProperty: (name) => {
      key = name;
    },
    onLiteralValue: (value: unknown, at, length, line) => {
      const digits = typeof value === "number" ? source.slice(at, at + length) : "";
      const written = /^[^e]+$/i.test(digits) ? digits : String(value ?? "");
      add("scalar", line + 1, digits ? numberText(written) : written);
    },
    onError: (error, at, _length, line) => {
      const cause = printParseErrorCode(error);
      const isNextLine = open.length === 1 && /[[{]/.test(source.charAt(at));
      if (cause === "InvalidCharacter" || (cause === "CommaExpected" && isNextLine)) return;
      const text = excerpt(source.slice(at, -1));
      if (text === "") throw unreadable("read.jsonEnds");
      throw new Unreadable(remark("read.jsonSyntax", { text }), line + 1);
    },
  };
  visit(source, visitor, { allowTrailingComma: true });
  return (file.children.length === 1 && file.children[0]) || file;
}

/** Objects as rows, with their keys for the names of the columns. */
export function toRecords(nodes: JsonNode[]): { keys: string[]; rows: FileRow[] } {
  const [places, names] = [new Map<string, number>(), [] as string[]];
  const rows = nodes.map(({ kind, line, children }): FileRow => {
    if (kind !== "object") return { line, cells: [], fault: remark("read.oddEntry") };
    const row: FileRow = { line, cells: new Array(names.length) };
    for (const field of children) {
      const name = field.key.trim().toLowerCase();
      const place = places.get(name) ?? names.push(field.key) - 1;
      places.set(name, place);
      if (row.cells[place] !== undefined) row.fault = remark("read.keyTwice");
      row.cells[place] = textOf(field);
    }
    if (names.length <= Math.min(MOST_KEYS, MOST_CELLS / nodes.length)) return row;
    throw new Unreadable(remark("read.jsonShape"), line);
  });
  return { keys: names, rows };
}

/** Of a list of hints, the first; of a category that is an object, its name. */
export function textOf(node: JsonNode | undefined): string {
  if (!node || node.kind === "scalar") return node?.text ?? "";
  return textOf(node.children.find(({ key }) => /^(?:name|title|text|)$/i.test(key)));
}

export function containersIn({ children }: JsonNode): JsonNode[] {
  return children.filter(({ kind }) => kind !== "scalar");
}
