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

/** The category that a value's place in the file suggests. */
interface Place {
  group?: string;
  /** Undefined for a key such as "easy", which gives way to a puzzle's own hint. */
  groups?: Table["groups"];
}

/** One puzzle: an object with named fields, or a row of texts. */
interface Entry extends Place {
  node: JsonNode;
  cells?: string[];
}

/** Makes one table of the puzzles in a JSON file, however deep they lie. */
export function flattenJson(root: JsonNode): Section {
  const leftOut = new Set<string>();
  const entries: Entry[] = [];
  for (const entry of entriesIn(root, {}, false, leftOut)) limitRows(entries.push(entry));
  const name =
    root.kind === "object" && isGroup(root) ? scalarNamed(root, isName)?.text : undefined;
  const areStated = entries.every(({ groups }) => groups === "stated");
  const groups = entries.find(({ groups }) => groups) && (areStated ? "stated" : "likely");
  const hasKeys = entries.filter(({ cells }) => !cells).length * 2 >= entries.length;
  const { keys, rows } = hasKeys ? toRecords(entries.map(({ node }) => node)) : toRows(entries);
  for (const [at, row] of rows.entries()) row.group ??= entries[at]?.group;
  // Only a list of lists can have a header.
  const isKeyed = entries[0]?.node.kind !== "list";
  return {
    content: { format: "JSON", names: keys, rows, groups, isKeyed },
    leftOut: [...leftOut],
    name,
  };
}

function toRows(entries: Entry[]): { keys: string[]; rows: FileRow[] } {
  // Beside { "Movie": [...] }, the key of { "Place": "Rome" } is a category too.
  const hasLists = entries.some(({ cells, group }) => cells?.length === 1 && group);
  const rows = entries.map(({ node: { line, kind, key, text }, cells = [], group }): FileRow => {
    if (hasLists && kind === "scalar" && cells[1]) return { line, cells: [text], group: key };
    const isText = cells[0] !== undefined && !/^(?:true|false)$/.test(text);
    return { line, cells, group, fault: isText ? undefined : remark("read.oddEntry") };
  });
  if (rows.every(isBaseLine))
    for (const row of rows) row.cells = row.cells.join().split(/:(.*)/s, 2);
  return { keys: [], rows };
}

function isBaseLine({ cells: [text = "", more], group }: FileRow): boolean {
  if (more !== undefined || group !== undefined) return false;
  return /^[^:]+:[^\s\d/]/.test(text) || isUsualCategory(/^[^:]*(?=:)/.exec(text)?.[0] ?? "");
}

function* entriesIn(
  node: JsonNode,
  place: Place,
  isOneOfMany: boolean,
  leftOut: Set<string>,
): Iterable<Entry> {
  const { kind, children } = node;
  if (kind === "scalar") return yield { ...place, node, cells: [node.text] };
  if (kind === "list") {
    for (const item of children) {
      const isRow = item.kind === "list" && containersIn(item).length === 0;
      const isRecord =
        item.kind === "object" &&
        !isGroup(item) &&
        (item.children.length !== 1 || roleOf(item.children[0]?.key ?? ""));
      if (isRow) yield { ...place, node: item, cells: item.children.map(textOf) };
      else if (isRecord) yield { ...place, node: item };
      else yield* entriesIn(item, place, true, leftOut);
    }
  } else if (isGroup(node)) {
    yield* sideBySide(node) ?? entriesInGroup(node, place, isOneOfMany, leftOut);
  } else if (hasNamedFields(node, isOneOfMany)) {
    yield { ...place, node };
  } else {
    // The keys are texts too, as in { "Jaws": "Movie" }.
    for (const field of children) yield { ...place, node: field, cells: [field.key, field.text] };
  }
}

function hasNamedFields({ children }: JsonNode, isOneOfMany: boolean): boolean {
  const keys = children.map(({ key }) => key);
  if (keys.some(namesPhrase) && (keys.length === 1 || keys.some(namesCategory))) return true;
  return isOneOfMany && keys.filter(roleOf).length * 2 >= keys.length;
}

/** Goes through a wrapper's lists, or a map's categories. */
function* entriesInGroup(
  node: JsonNode,
  outer: Place,
  isOneOfMany: boolean,
  leftOut: Set<string>,
): Iterable<Entry> {
  const containers = containersIn(node);
  // A list under "phrase" may be the board's rows of one puzzle, and "answers" include wrong ones.
  const isQuiz = scalarNamed(node, (key) => /^question$/i.test(key));
  const isHinted = scalarNamed(node, namesCategory);
  const doubtful = containers
    .filter(({ key }) => isQuiz || (isHinted && /^(?:phrase|puzzle|answer|solution)$/i.test(key)))
    .find((field) => shapeOf(field) === "scalar");
  if (doubtful) throw new Unreadable(remark("read.jsonShape"), doubtful.line);

  const stated = scalarNamed(node, naming("category", "topic"));
  const isAnyWord = (key: string): boolean =>
    !outer.groups && roleOf(key) !== "other" && containers.length === 1;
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
  const isMap = containers.some(isPeer) && !(own && containers.length === 1);
  // In a map, a category may hold its one phrase with no list around it.
  const isCategory = ({ kind, key }: JsonNode): boolean =>
    kind !== "scalar" || (isUsualCategory(key) && !/^(?:title|game)$/i.test(key));
  const fields = new Set(isMap ? node.children.filter(isCategory) : first ? wrappers : containers);
  for (const field of isMap ? [] : containers) if (!fields.has(field)) leftOut.add(field.key);

  const areMany = isMap && fields.size > 1;
  for (const field of fields) {
    const isId = /\d/.test(field.key) && field.kind === "object" && !isGroup(field);
    const isLevel = isDifficulty(field.key) || /^(?:level|round)?[\s_]*\d{1,3}$/i.test(field.key);
    const isKeyCategory = isMap && !isId && !(isLevel && place.group !== undefined);
    const inner: Place = { group: field.key, groups: areMany && !isLevel ? "likely" : undefined };
    yield* entriesIn(field, isKeyCategory ? inner : place, areMany, leftOut);
  }
}

/** An object that holds puzzles, rather than being one. */
function isGroup(node: JsonNode): boolean {
  const containers = containersIn(node);
  if (containers.length === 0) return false;
  // Beside a phrase of its own, a list of texts is only that phrase in pieces.
  if (scalarNamed(node, namesPuzzle)) {
    return containers.some((field) => namesPuzzle(field.key) && shapeOf(field) === "object");
  }
  const holdsPuzzles = ({ key }: JsonNode): boolean =>
    namesPuzzle(key) || (isWrapper(key) ? !namesCategory(key) : !isAside(key) && !roleOf(key));
  const isPuzzle = scalarNamed(node, namesPhrase) && scalarNamed(node, namesCategory);
  return !isPuzzle || containers.some(holdsPuzzles);
}

/** The pairs in { "words": [...], "hints": [...] }. A list of words may stand for each hint. */
function sideBySide(group: JsonNode): Entry[] | undefined {
  const containers = containersIn(group);
  const phrases = containers.find(({ key }) => namesPuzzle(key));
  const hints = containers.find(
    ({ key }) => namesCategory(key) && /^(?:[a-z]|Hint|Clue|Categor|Defin)/.test(key),
  );
  if (phrases?.kind !== "list" || !hints || shapeOf(hints) !== "scalar") return undefined;
  if (shapeOf(phrases) === "object" || containers.some(({ key }) => !roleOf(key))) return undefined;
  if (hints.children.length !== phrases.children.length) {
    throw new Unreadable(remark("read.jsonShape"), hints.line);
  }
  return phrases.children.flatMap((item, at) =>
    (item.kind === "list" ? item.children : [item]).map((node): Entry => {
      return { node, cells: [node.text], group: textOf(hints.children[at]), groups: "likely" };
    }),
  );
}

function scalarNamed({ children }: JsonNode, test: (key: string) => boolean): JsonNode | undefined {
  return children.find(({ key, kind }) => kind === "scalar" && test(key));
}

/** For a list, the kind of its items. */
function shapeOf({ kind, children }: JsonNode): string {
  return kind === "list" ? (children[0]?.kind ?? "scalar") : `one ${kind}`;
}
