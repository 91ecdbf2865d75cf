import type { Findings } from "../findings.ts";
import { sample, share } from "../lists.ts";
import type { JsonField, JsonList, JsonNode, JsonObject } from "../source/json.ts";
import { type Row, refuseTooManyRows } from "../source/lines.ts";
import { quoteSome } from "../wording.ts";
import { splitAtColon } from "./colon-lines.ts";
import { badDraft, type Draft, type Drafts, unreadLayout } from "./drafts.ts";
import { type Context, readRecords } from "./json-records.ts";
import {
  isCategoryField,
  isGroup,
  isKeyedById,
  isRecord,
  labelled,
  parallelLists,
  refuseDoubtfulList,
  USE_A_LIST,
  under,
  wrappedFields,
} from "./json-shapes.ts";
import { isUsualCategory, roleOf } from "./names.ts";
import { readTable } from "./table.ts";

const NO_CONTEXT: Context = { category: undefined, isSure: false };

export function readJson(root: JsonNode, findings: Findings): Drafts {
  const walk = new Walk(findings);
  walk.visit(root, NO_CONTEXT);
  return { layout: `JSON ${walk.layout ?? "list"}`, drafts: walk.drafts };
}

/** Goes down through wrappers and category maps to the puzzles. */
class Walk {
  readonly drafts: Draft[] = [];
  /** The first shape that held puzzles. */
  layout: string | undefined;
  readonly #findings: Findings;

  constructor(findings: Findings) {
    this.#findings = findings;
  }

  visit(node: JsonNode, context: Context): void {
    if (node.kind === "list") this.#list(node, context);
    else if (node.kind === "object") this.#object(node, context);
    else this.#add(readPhrases([node], context));
  }

  #add({ layout, drafts }: Drafts): void {
    if (drafts.length > 0) this.layout ??= layout;
    for (const draft of drafts) this.drafts.push(draft);
    refuseTooManyRows(this.drafts.length);
  }

  #list({ items }: JsonList, context: Context): void {
    refuseTooManyRows(items.length);
    const some = sample(items);
    const mostly = (kind: string): boolean => share(some, (item) => item.kind === kind) >= 0.5;
    if (mostly("object")) this.#objects(items, context);
    else if (mostly("list")) this.#table("lists", items.map(toRow), context);
    else this.#add(readPhrases(items, context));
  }

  #objects(items: JsonNode[], context: Context): void {
    const objects = sample(items).filter((item) => item.kind === "object");
    const onlyKeys = objects.map(({ fields }) =>
      fields.length === 1 ? fields[0]?.key : undefined,
    );
    if (objects.some(isGroup)) {
      for (const item of items) {
        if (item.kind === "object") this.#object(item, context, true);
        else this.#add(readPhrases([item], context));
      }
    } else if (!onlyKeys.includes(undefined) && !onlyKeys.every((key) => roleOf(key ?? ""))) {
      const fields = items.flatMap((item) =>
        item.kind === "object" ? item.fields : [{ key: "", value: item }],
      );
      this.#table("pairs", fields.map(toPair), context);
    } else this.#add(readRecords(items, context, this.#findings));
  }

  #table(format: string, rows: Row[], context: Context): void {
    const table = readTable({ format, rows }, this.#findings);
    if (context.isSure && table.drafts.some(({ category }) => category !== undefined)) {
      throw unreadLayout("JSON with pairs of texts under each category", USE_A_LIST, rows[0]?.line);
    }
    for (const draft of table.drafts) draft.category ??= context.category;
    this.#add(table);
  }

  #object(node: JsonObject, context: Context, isListed = false): void {
    refuseTooManyRows(node.fields.length);
    const values = node.fields.map(({ value }) => value);
    if (isGroup(node)) {
      if (isKeyedById(node)) this.#objects(values, context);
      else this.#group(node, labelled(node, context, isListed));
    } else if (isListed || isRecord(node)) this.#add(readRecords([node], context, this.#findings));
    else if (node.fields.length > 0 && node.fields.every(({ key }) => roleOf(key))) {
      throw unreadLayout('JSON objects with no "phrase" key', USE_A_LIST, node.line);
    } else this.#table("pairs", node.fields.map(toPair), context);
  }

  #group(node: JsonObject, context: Context): void {
    const containers = node.fields.filter(({ value }) => value.kind !== "scalar");
    const columns = parallelLists(containers);
    if (columns) {
      this.#table("lists side by side", columns, NO_CONTEXT);
      return;
    }
    refuseDoubtfulList(node);
    const wrapped = wrappedFields(containers);
    const read = new Set(wrapped ?? node.fields.filter(isCategoryField));
    const isDetail = ({ key, value }: JsonField): boolean =>
      value.kind === "scalar" && (wrapped !== undefined || roleOf(key) !== undefined);
    const unread = node.fields.filter((field) => !read.has(field) && !isDetail(field));
    if (unread.length > 0) {
      this.#findings.note(`These keys were not read: ${quoteSome(unread.map(({ key }) => key))}.`);
    }
    for (const { key, value } of read) {
      const inner = wrapped ? context : under(key, context, read.size > 1);
      if (value.kind === "object")
        this.#object(value, labelled(value, inner, !wrapped && read.size > 1));
      else this.visit(value, inner);
    }
  }
}

function readPhrases(items: JsonNode[], { category }: Context): Drafts {
  const drafts = items.map((item) =>
    item.kind === "scalar" && !/^(?:true|false)$/.test(item.text)
      ? { line: item.line, category, phrase: item.text }
      : badDraft(item.line, "This entry is not a text like the rest. Make it one."),
  );
  const isBaseLine = ({ phrase }: Draft): boolean =>
    /^[^:]+:[^\s\d/]/.test(phrase) || isUsualCategory(/^[^:]*(?=:)/.exec(phrase)?.[0] ?? "");
  if (category === undefined && drafts.every(isBaseLine)) {
    const split = drafts.map(({ line, phrase }) => splitAtColon({ line, text: phrase }));
    return { layout: "list of category:phrase texts", drafts: split };
  }
  return {
    layout: category === undefined ? "list of phrases" : "map of categories to phrases",
    drafts,
  };
}

function toRow(node: JsonNode): Row {
  const items = node.kind === "list" ? node.items : [node];
  const cells = items.map((item) => (item.kind === "scalar" ? item.text.trim() : undefined));
  if (cells.every((cell) => cell !== undefined)) return { line: node.line, cells };
  throw unreadLayout("JSON lists nested in lists", USE_A_LIST, node.line);
}

function toPair({ key, value }: JsonField): Row {
  return toRow({
    kind: "list",
    line: value.line,
    items: [{ kind: "scalar", line: value.line, text: key }, value],
  });
}
