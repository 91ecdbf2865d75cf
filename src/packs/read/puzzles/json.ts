import { containersIn, type JsonNode, textOf, toRecords } from "../decode/json.ts";
import { limitRows } from "../lines.ts";
import { prefer } from "../lists.ts";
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
import { remark, Unreadable } from "../problems.ts";
import type { FileRow } from "../types.ts";
import type { Section } from "./sections.ts";
import type { Table } from "./tables.ts";

const isWrapper = anyOf(`puzzle phrase word answer question data item entry result record row list
  category pack bank puzzlebank puzzlelist wordlist phraselist wordbank round content default frase
  palabra palavra categoria mot card`);
const isAside = anyOf(`meta metadata info setting config option tag author credit wheel wedge player
  team contestant`);
const isName = anyOf("name title label nombre nome");
const isCategoryKey = naming("category", "topic");

/** The category that a value's place suggests. A key such as "easy" has no `groups`. */
type Place = Pick<FileRow, "group"> & Pick<Table, "groups">;
/** One puzzle: an object with named fields, or a row of texts. */
type Entry = Place & { node: JsonNode; cells?: string[] };

/** Makes one table of the puzzles in a JSON file, however deep they lie. */
export function flattenJson(root: JsonNode): Section {
  const [entries, leftOut] = [[] as Entry[], [] as string[]];
  const walk = (node: JsonNode, place: Place, parent?: "list" | "map"): void => {
    const { kind, children } = node;
    const add = (one: JsonNode, cells?: string[], where = place): void =>
      limitRows(entries.push({ ...where, node: one, cells }));
    const isRow = kind === "list" && parent === "list" && containersIn(node).length === 0;
    if (kind === "scalar") add(node, [node.text]);
    else if (isRow) add(node, children.map(textOf));
    else if (kind === "list") for (const item of children) walk(item, place, "list");
    else if (isGroup(node)) {
      const { fields, isMap } = fieldsOf(node, place, !!parent);
      for (const [field, inner] of fields) walk(field, inner, isMap ? "map" : undefined);
      for (const one of containersIn(node)) if (!fields.has(one) && !isMap) leftOut.push(one.key);
    } else if (hasNamedFields(node, parent)) add(node);
    // The keys are texts too, as in { "Jaws": "Movie" }.
    else for (const field of children) add(field, [field.key, field.text]);
  };
  walk(root, {});

  const areStated = entries.every(({ groups }) => groups === "stated");
  const groups = entries.find(({ groups }) => groups) && (areStated ? "stated" : "likely");
  const hasKeys = entries.filter(({ cells }) => !cells).length * 2 >= entries.length;
  const { keys: names, rows } = hasKeys
    ? toRecords(entries.map(({ node }) => node))
    : toRows(entries);
  for (const [at, row] of rows.entries()) row.group ??= entries[at]?.group;
  // Only a list of lists can have a header.
  const isKeyed = entries[0]?.node.kind !== "list";
  const name = isGroup(root) ? scalarNamed(root, isName)?.text : undefined;
  const content: Table = { format: "JSON", names, rows, groups, isKeyed };
  return { content, leftOut: [...new Set(leftOut)], name };
}

function toRows(entries: Entry[]): { keys: string[]; rows: FileRow[] } {
  // Beside { "Movie": [...] }, the key of { "Place": "Rome" } is a category too.
  const hasLists = entries.some(({ cells, group }) => cells?.length === 1 && group);
  const areBaseLines = entries.every(isBaseLine);
  const rows = entries.map(({ node: { line, kind, key, text }, cells = [] }): FileRow => {
    if (areBaseLines) return { line, cells: cells.join().split(/:(.*)/s, 2) };
    if (hasLists && kind === "scalar" && cells[1]) return { line, cells: [text], group: key };
    const isText = cells[0] !== undefined && !/^(?:true|false)$/.test(text);
    return { line, cells, fault: isText ? undefined : remark("read.oddEntry") };
  });
  return { keys: [], rows };
}

function isBaseLine({ cells: [text = "", more] = [], group }: Entry): boolean {
  if (more !== undefined || group !== undefined) return false;
  return /^[^:]+:[^\s\d/]/.test(text) || isUsualCategory(/^[^:]*(?=:)/.exec(text)?.[0] ?? "");
}

function hasNamedFields({ children }: JsonNode, parent: "list" | "map" | undefined): boolean {
  const keys = children.map(({ key }) => key);
  if (parent === "list") return keys.length !== 1 || keys.some(roleOf);
  if (keys.some(namesPhrase) && (keys.length === 1 || keys.some(namesCategory))) return true;
  return !!parent && keys.filter(roleOf).length * 2 >= keys.length;
}

/** An object that holds puzzles, rather than being one. */
function isGroup(node: JsonNode): boolean {
  const containers = containersIn(node);
  const isExtra = ({ key, children }: JsonNode): boolean =>
    !isWrapper(key) && (!children[0] || isAside(key));
  const hasFields = node.children.length - containers.length > 1;
  if (!containers[0] || (hasFields && containers.every(isExtra))) return false;
  // Beside a phrase of its own, a list of texts is only that phrase in pieces.
  if (scalarNamed(node, namesPuzzle)) {
    return containers.some((field) => namesPuzzle(field.key) && shapeOf(field) === "object");
  }
  const holdsPuzzles = ({ key }: JsonNode): boolean =>
    namesPuzzle(key) || (isWrapper(key) ? !namesCategory(key) : !isAside(key) && !roleOf(key));
  const isPuzzle = scalarNamed(node, namesPhrase) && scalarNamed(node, namesCategory);
  return !isPuzzle || containers.some(holdsPuzzles);
}

/** The values of a group that hold its puzzles: a wrapper's lists, or a map's categories. */
function fieldsOf(
  node: JsonNode,
  outer: Place,
  isOneOfMany: boolean,
): { fields: Map<JsonNode, Place>; isMap: boolean } {
  const containers = containersIn(node);
  const pairs = sideBySide(containers);
  if (pairs) return { fields: pairs, isMap: true };
  refuseDoubtful(node);
  const stated = scalarNamed(node, isCategoryKey);
  const isAnyWord = (key: string): boolean =>
    !outer.groups && !containers[1] && roleOf(key) !== "other";
  const tests = isOneOfMany ? [naming("hint"), isName, isAnyWord] : [];
  const own = stated ?? tests.map((test) => scalarNamed(node, test)).find(Boolean);
  const place: Place = own ? { group: own.text, groups: stated ? "stated" : "likely" } : outer;

  const named = containers.filter(({ key }) => isWrapper(key));
  const wrappers = prefer(named, ({ key }) => !namesCategory(key) || /^question/i.test(key));
  const [first] = wrappers;
  // "Phrases" beside "Movies", and shaped like it, is a category too.
  const isForPrograms = (key: string): boolean =>
    /^(?:[a-z]|Categor)/.test(key) && (isAside(key) || namesCategory(key));
  const isPeer = (field: JsonNode): boolean =>
    !first || (field !== first && !isForPrograms(field.key) && shapeOf(field) === shapeOf(first));
  if (!containers.some(isPeer) || (own && !containers[1])) {
    return {
      fields: new Map((first ? wrappers : containers).map((one) => [one, place])),
      isMap: false,
    };
  }
  // In a map, a category may hold its one phrase with no list around it.
  const fields = node.children.filter(
    ({ kind, key }) =>
      kind !== "scalar" || (isUsualCategory(key) && !/^(?:title|game)$/i.test(key)),
  );
  const placeOf = (field: JsonNode): Place => {
    const isId = /\d/.test(field.key) && field.kind === "object" && !isGroup(field);
    const isLevel = isDifficulty(field.key) || /^(?:level|round)?[\s_]*\d{1,3}$/i.test(field.key);
    if (isId || (isLevel && place.group !== undefined)) return place;
    return { group: field.key, groups: fields[1] && !isLevel ? "likely" : undefined };
  };
  return { fields: new Map(fields.map((one) => [one, placeOf(one)])), isMap: fields.length > 1 };
}

/** A list under "phrase" may be the board's rows of one puzzle, and "answers" include wrong ones. */
function refuseDoubtful(node: JsonNode): void {
  const isQuiz = scalarNamed(node, (key) => /^question$/i.test(key));
  const isHinted = scalarNamed(node, namesCategory);
  const doubtful = containersIn(node)
    .filter(({ key }) => isQuiz || (isHinted && /^(?:phrase|puzzle|answer|solution)$/i.test(key)))
    .find((field) => shapeOf(field) === "scalar");
  if (doubtful) throw new Unreadable(remark("read.jsonShape"), doubtful.line);
}

/** The pairs in { "words": [...], "hints": [...] }. A list of words may stand for each hint. */
function sideBySide(lists: JsonNode[]): Map<JsonNode, Place> | undefined {
  const phrases = lists.find(({ key }) => namesPuzzle(key));
  const hints = lists.find(
    ({ key }) => namesCategory(key) && /^(?:[a-z]|Hint|Clue|Categor|Defin)/.test(key),
  );
  if (!phrases || hints?.kind !== phrases.kind || containersIn(hints)[0]) return undefined;
  const hasRecords = phrases.children.some(({ kind }) => kind === "object");
  if (hasRecords || lists.some(({ key }) => !roleOf(key))) return undefined;
  if (hints.children.length !== phrases.children.length) {
    throw new Unreadable(remark("read.jsonShape"), hints.line);
  }
  const placeAt = (at: number): Place => ({ group: textOf(hints.children[at]), groups: "likely" });
  return new Map(phrases.children.map((item, at) => [item, placeAt(at)]));
}

function scalarNamed({ children }: JsonNode, test: (key: string) => boolean): JsonNode | undefined {
  return children.find(({ key, kind }) => kind === "scalar" && test(key));
}

/** For a list, the kind of its items. */
function shapeOf({ kind, children }: JsonNode): string {
  return kind === "list" ? (children[0]?.kind ?? "scalar") : `one ${kind}`;
}
