import { containersIn, type JsonNode, textOf, toRecords } from "../decode/json.ts";
import { excerpt, remark, Unreadable } from "../findings.ts";
import { most, prefer, sample } from "../lists.ts";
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
import type { Task } from "../task.ts";
import type { Drafts, FileRow } from "../types.ts";
import { readColumns } from "./columns.ts";
import { readTable } from "./table.ts";

const isWrapper = anyOf(`puzzle phrase word answer question data item entry result record row list
  category pack bank puzzlebank puzzlelist wordlist phraselist wordbank round content default frase
  palabra palavra categoria mot`);
const isAside = anyOf(`meta metadata info setting config option tag author credit wheel wedge player
  team contestant`);
const isName = (key: string): boolean => /^(?:name|title|label|nombre|nome)$/i.test(key);

/** The category that its place in the file gives a value. */
interface JsonPlace {
  category?: string;
  /** False for a key such as "easy", which gives way to a puzzle's own hint. */
  isSure?: boolean;
}

export function readJson(root: JsonNode, task: Task): Drafts {
  const all: Drafts = { layout: remark("layout.json"), drafts: [], name: label(root, isName) };
  for (const [{ layout, drafts }, { category, isSure }] of readNode(root, {}, false, task)) {
    if (all.drafts.length === 0) all.layout = layout;
    for (const draft of drafts) {
      if (isSure ? !isFilled(draft.category) : draft.category === undefined) {
        draft.category = category;
      }
      limitRows(all.drafts.push(draft));
    }
    if (category && !isSure && !isDifficulty(category) && drafts[0]?.category === category) {
      task.findings.note("read.keyHint", { text: excerpt(category) });
    }
  }
  return all;
}

/** Goes down through wrappers and category maps, and reads each list of puzzles that it finds. */
function* readNode(
  node: JsonNode,
  outer: JsonPlace,
  isOneOfMany: boolean,
  task: Task,
): Iterable<[Drafts, JsonPlace]> {
  const { kind, children } = node;
  limitRows(children.length);
  const own =
    label(node, naming("category", "topic")) ??
    (isOneOfMany ? (label(node, naming("hint")) ?? label(node, isName)) : undefined);
  const place = own === undefined ? outer : { category: own, isSure: true };
  const isById = (field: JsonNode): boolean =>
    /\d/.test(field.key) && field.kind === "object" && !isGroup(field);
  if (kind === "list" && sample(children).some(isGroup)) {
    for (const item of children) yield* readNode(item, place, true, task);
  } else if (!isGroup(node) || sample(children).every(isById)) {
    const isList = kind === "list" || isGroup(node);
    yield [readItems(isList ? children : [node], isList, place, task), place];
  } else {
    const rows = parallelLists(containersIn(node));
    if (rows) return yield [readColumns("JSON", "keys", ["category", "phrase"], rows, task), {}];
    const { fields, isMap } = puzzleFields(node, task);
    const areMany = isMap && fields.length > 1;
    for (const field of fields) {
      const isLevel = isDifficulty(field.key) || /^(?:level|round)?[\s_]*\d{1,3}$/i.test(field.key);
      const isCategory = isMap && !(isLevel && place.category !== undefined);
      const inner = isCategory ? { category: field.key, isSure: areMany && !isLevel } : place;
      yield* readNode(field, inner, areMany, task);
    }
  }
}

/** Texts are a list, and lists, pairs or objects are the rows of a table. */
function readItems(
  items: JsonNode[],
  isList: boolean,
  { category, isSure }: JsonPlace,
  task: Task,
): Drafts {
  const some = sample(items);
  const objects = some.filter(({ kind }) => kind === "object");
  const areLists = most(some, ({ kind }) => kind === "list");
  if (objects.length * 2 < Math.max(1, some.length) && !areLists) {
    return readTexts(items, category === undefined && !task.isEveryField);
  }
  if (!areLists && !arePairs(objects, isList)) {
    const { names, rows } = toRecords(items);
    return readColumns("JSON", "keys", names, rows, task, isSure);
  }
  const rows = items.flatMap((item) =>
    item.kind === "object"
      ? item.children.map((field) => toRow(field.line, [field], field.key))
      : toRow(item.line, item.kind === "list" ? item.children : [item]),
  );
  const table = readTable("JSON", rows, task);
  const isHintedTwice = isSure && !task.parts && table.drafts.some((one) => one.category);
  if (isHintedTwice) throw unknownShape(rows[0]);
  return table;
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
function arePairs(objects: JsonNode[], isList: boolean): boolean {
  const keys = objects.flatMap(({ children }) => children.map(({ key }) => key));
  if (isList) return keys.length === objects.length && !keys.every(roleOf);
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
  const isMap =
    !first ||
    containers.some(
      (one) => one !== first && !isForPrograms(one.key) && shapeOf(one) === shapeOf(first),
    );
  // In a map, a category may hold its one phrase with no list around it.
  const isRead = (field: JsonNode): boolean =>
    isMap
      ? field.kind !== "scalar" ||
        (isUsualCategory(field.key) && !/^(?:title|game)$/i.test(field.key))
      : wrappers.includes(field);
  const told = group.children.filter(
    ({ kind, key }) => kind !== "scalar" || (isMap && !roleOf(key)),
  );
  task.findings.leftOut(told.flatMap((field) => (isRead(field) ? [] : field.key)));
  return { fields: group.children.filter(isRead), isMap };
}

/** { "words": [...], "hints": [...] } as rows. */
function parallelLists(containers: JsonNode[]): FileRow[] | undefined {
  const phrases = containers.find(({ key }) => namesPuzzle(key));
  const hints = containers.find(
    ({ key }) => namesCategory(key) && /^(?:[a-z]|Hint|Clue|Categor|Defin)/.test(key),
  );
  if (phrases?.kind !== "list" || !hints || shapeOf(hints) !== "scalar") return undefined;
  if (shapeOf(phrases) === "object" || containers.some(({ key }) => !roleOf(key))) return undefined;
  if (hints.children.length !== phrases.children.length) throw unknownShape(hints);
  return phrases.children.map((item, at) => toRow(item.line, [item], textOf(hints.children[at])));
}

/** The text that a group gives itself under such a key. */
function label(node: JsonNode, test: (key: string) => boolean): string | undefined {
  return isGroup(node) ? scalarNamed(node, test)?.text : undefined;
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
