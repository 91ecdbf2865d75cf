import { containersIn, type JsonNode, textOf, toRecords } from "../decode/json.ts";
import { excerpt, remark, Unreadable } from "../findings.ts";
import { most, prefer, sample, share } from "../lists.ts";
import {
  anyOf,
  isDifficulty,
  isUsualCategory,
  namesCategory,
  namesPhrase,
  namesPuzzle,
  naming,
  roleOf,
} from "../names.ts";
import { isFilled, limitRows, splitAtColon } from "../rows.ts";
import { ignoreSeparator, type Task } from "../task.ts";
import type { Drafts, FileRow, FileTable } from "../types.ts";
import { readRows, readTable } from "./table.ts";

const isWrapper = anyOf(`puzzle phrase word answer question data item entry result record row list
  category pack bank puzzlebank puzzlelist wordlist phraselist wordbank round content default frase
  palabra palavra categoria mot`);
const isAside = anyOf(`meta metadata info setting config option tag author credit wheel wedge player
  team contestant`);
const isName = (key: string): boolean => /^(?:name|title|label|nombre|nome)$/i.test(key);

/** What its place in the file says of a value. */
interface JsonPlace {
  category?: string;
  /** False for a key such as "easy", which gives way to a puzzle's own hint. */
  isSure?: boolean;
}

/** What lies together in one place: the items of a list, or one lone value. */
interface JsonPart extends JsonPlace {
  node: JsonNode;
}

export function readJson(root: JsonNode, task: Task): Drafts {
  ignoreSeparator(task);
  const name = isGroup(root) ? scalarNamed(root, isName)?.text : undefined;
  const all: Drafts = { layout: remark("layout.json"), drafts: [], name };
  for (const part of partsOf(root, {}, false, task)) {
    const { category, isSure } = part;
    const { layout, drafts } = readPart(part, task);
    if (all.drafts.length === 0) all.layout = layout;
    for (const draft of drafts) {
      const isWanting = isSure ? !isFilled(draft.category) : draft.category === undefined;
      if (isWanting) draft.category = category;
      limitRows(all.drafts.push(draft));
    }
    if (category && !isSure && !isDifficulty(category) && drafts[0]?.category === category) {
      task.findings.note("read.keyHint", { text: excerpt(category) });
    }
  }
  return all;
}

/** Goes down through wrappers and category maps to what holds no more of them. */
function* partsOf(
  node: JsonNode,
  outer: JsonPlace,
  isOneOfMany: boolean,
  task: Task,
): Iterable<JsonPart> {
  const { kind, children } = node;
  limitRows(children.length);
  if (kind === "list" && areObjects(children) && sample(children).some(isGroup)) {
    for (const item of children) {
      const isPuzzle = item.kind === "object" && !isGroup(item);
      yield* partsOf(isPuzzle ? { ...node, children: [item] } : item, outer, true, task);
    }
    return;
  }
  if (!isGroup(node)) return yield { ...outer, node };
  const keys = [naming("category", "topic"), ...(isOneOfMany ? [naming("hint"), isName] : [])];
  const own = keys.map((test) => scalarNamed(node, test)).find(Boolean);
  const place = own ? { category: own.text, isSure: true } : outer;
  if (sample(children).every(isKeyedById))
    return yield { ...place, node: { ...node, kind: "list" } };
  if (parallelLists(node)) return yield { node };
  const { fields, isMap } = puzzleFields(node, task);
  const areMany = isMap && fields.length > 1;
  for (const field of fields) {
    const isLevel = isDifficulty(field.key) || /^(?:level|round)?[\s_]*\d{1,3}$/i.test(field.key);
    const isCategory = isMap && !(isLevel && place.category !== undefined);
    const inner = isCategory ? { category: field.key, isSure: areMany && !isLevel } : place;
    yield* partsOf(field, inner, areMany, task);
  }
}

function isKeyedById(field: JsonNode): boolean {
  return /\d/.test(field.key) && field.kind === "object" && !isGroup(field);
}

/** Lists, objects or pairs are the rows of a table. Anything else is a list of phrases. */
function readPart({ node, category, isSure }: JsonPart, task: Task): Drafts {
  const parallel = isGroup(node) && parallelLists(node);
  if (parallel) return readTable(parallel, task);
  const items = node.kind === "list" ? node.children : [node];
  if (!most(sample(items), ({ kind }) => kind === "list")) {
    if (!areObjects(items)) return readTexts(items, category === undefined && !task.isEveryField);
    if (!arePairs(items, node.kind === "list")) return readTable(toRecords(items), task, isSure);
  }
  const rows = items.flatMap((item) =>
    item.kind === "object"
      ? item.children.map((field) => toRow(field.line, [field], field.key))
      : toRow(item.line, item.kind === "list" ? item.children : [item]),
  );
  const read = readRows("JSON", rows, task);
  const isHintedTwice = isSure && !task.parts && read.drafts.some((one) => one.category);
  if (isHintedTwice) throw unknownShape(rows[0]);
  return read;
}

function areObjects(items: JsonNode[]): boolean {
  return share(sample(items), ({ kind }) => kind === "object") >= 0.5;
}

function readTexts(items: JsonNode[], mayBeBase: boolean): Drafts {
  const drafts = items.map(({ kind, line, text }) => {
    const isText = kind === "scalar" && !/^(?:true|false)$/.test(text);
    return { line, text, fault: isText ? undefined : remark("read.oddEntry") };
  });
  const isBaseLine = ({ text }: JsonNode): boolean =>
    /^[^:]+:[^\s\d/]/.test(text) || isUsualCategory(/^[^:]*(?=:)/.exec(text)?.[0] ?? "");
  return mayBeBase && items.every(isBaseLine)
    ? { layout: remark("layout.base"), drafts: items.map((item) => splitAtColon(item)) }
    : { layout: remark("layout.json"), drafts };
}

/** Whether keys are texts, as in { "Movie": "Jaws", "Phrase": "Easy does it" }, and not names. */
function arePairs(items: JsonNode[], isList: boolean): boolean {
  const objects = sample(items).filter(({ kind }) => kind === "object");
  const keys = objects.flatMap(({ children }) => children.map(({ key }) => key));
  if (isList) return objects.every(({ children }) => children.length === 1) && !keys.every(roleOf);
  if (keys.some(namesPhrase) && (keys.length === 1 || keys.some(namesCategory))) return false;
  if (keys.length > 0 && keys.every(roleOf)) throw unknownShape(objects[0]);
  return true;
}

function toRow(line: number, items: JsonNode[], ...key: string[]): FileRow {
  if (items.some(({ kind }) => kind !== "scalar")) throw unknownShape({ line });
  return { line, cells: [...key, ...items.map(textOf)].map((text) => text.trim()) };
}

/** An object that holds puzzles, rather than being one. */
function isGroup(node: JsonNode): boolean {
  const containers = containersIn(node);
  if (node.kind !== "object" || containers.length === 0) return false;
  // Beside a phrase of its own, a list of texts is only that phrase in pieces.
  if (scalarNamed(node, namesPuzzle)) {
    return containers.some((field) => namesPuzzle(field.key) && shapeOf(field) === "object");
  }
  const holdsPuzzles = ({ key }: JsonNode): boolean =>
    namesPuzzle(key) || (isWrapper(key) ? !namesCategory(key) : !isAside(key) && !roleOf(key));
  const isPuzzle = scalarNamed(node, namesPhrase) && scalarNamed(node, namesCategory);
  return !isPuzzle || containers.some(holdsPuzzles);
}

/** The fields of a group that hold puzzles: a wrapper's own, or a map's categories. */
function puzzleFields(group: JsonNode, task: Task): { fields: JsonNode[]; isMap: boolean } {
  const containers = containersIn(group);
  // A list under "phrase" may be the board's rows of one puzzle, and "answers" include wrong ones.
  const isQuiz = scalarNamed(group, (key) => /^question$/i.test(key));
  const isHinted = scalarNamed(group, namesCategory);
  const doubtful = containers
    .filter(({ key }) => isQuiz || (isHinted && /^(?:phrase|puzzle|answer|solution)$/i.test(key)))
    .find((field) => shapeOf(field) === "scalar");
  if (doubtful) throw unknownShape(doubtful);

  const named = containers.filter(({ key }) => isWrapper(key));
  const wrappers = prefer(named, ({ key }) => !namesCategory(key) || /^question/i.test(key));
  const [first] = wrappers;
  // "Phrases" beside "Movies", and shaped like it, is a category too.
  const isForPrograms = (key: string): boolean =>
    /^(?:[a-z]|Categor)/.test(key) && (isAside(key) || namesCategory(key));
  const isPeer = (field: JsonNode): boolean =>
    !first || (field !== first && !isForPrograms(field.key) && shapeOf(field) === shapeOf(first));
  const isMap = containers.some(isPeer);
  // In a map, a category may hold its one phrase with no list around it.
  const isCategory = ({ kind, key }: JsonNode): boolean =>
    kind !== "scalar" || (isUsualCategory(key) && !/^(?:title|game)$/i.test(key));
  const unread = isMap
    ? group.children.filter((field) => !isCategory(field) && !roleOf(field.key))
    : containers.filter((field) => !wrappers.includes(field));
  task.findings.leftOut(unread.map(({ key }) => key));
  return { fields: isMap ? group.children.filter(isCategory) : wrappers, isMap };
}

/** { "words": [...], "hints": [...] } as a table. */
function parallelLists(group: JsonNode): FileTable | undefined {
  const containers = containersIn(group);
  const phrases = containers.find(({ key }) => namesPuzzle(key));
  const hints = containers.find(
    ({ key }) => namesCategory(key) && /^(?:[a-z]|Hint|Clue|Categor|Defin)/.test(key),
  );
  if (phrases?.kind !== "list" || !hints || shapeOf(hints) !== "scalar") return undefined;
  if (shapeOf(phrases) === "object" || containers.some(({ key }) => !roleOf(key))) return undefined;
  if (hints.children.length !== phrases.children.length) throw unknownShape(hints);
  const rows = phrases.children.map((one, at) =>
    toRow(one.line, [one], textOf(hints.children[at])),
  );
  return { format: "JSON", header: "keys", names: ["category", "phrase"], rows };
}

function scalarNamed({ children }: JsonNode, test: (key: string) => boolean): JsonNode | undefined {
  return children.find(({ key, kind }) => kind === "scalar" && test(key));
}

/** For a list, the kind of its items. */
function shapeOf({ kind, children }: JsonNode): string {
  return kind === "list" ? (children[0]?.kind ?? "scalar") : `one ${kind}`;
}

function unknownShape(where: { line: number } | undefined): Unreadable {
  return new Unreadable(remark("read.jsonShape"), where?.line);
}
