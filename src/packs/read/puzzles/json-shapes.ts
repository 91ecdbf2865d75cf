import { sample } from "../lists.ts";
import { isNamed, nameSet } from "../names.ts";
import type { JsonField, JsonNode, JsonObject } from "../source/json.ts";
import type { Row } from "../source/lines.ts";
import { quote } from "../wording.ts";
import { unreadLayout } from "./drafts.ts";
import { type Context, fieldNamed } from "./json-records.ts";
import {
  isDifficulty,
  isUsualCategory,
  namesCategory,
  namesPhrase,
  namesPuzzle,
  roleOf,
} from "./names.ts";

const WRAPPERS = nameSet(`puzzle phrase word answer question data item entry result record row list
  category pack bank puzzlebank puzzlelist wordlist phraselist wordbank round content default frase
  palabra palavra categoria mot`);
const ASIDES = nameSet(
  "meta metadata info setting config option tag author credit wheel wedge player team contestant",
);
export const USE_A_LIST = 'Use a list of objects with the keys "category" and "phrase".';

/** An object that holds puzzles, rather than being one. */
export function isGroup(node: JsonObject): boolean {
  const containers = node.fields.filter(({ value }) => value.kind !== "scalar");
  if (containers.length === 0) return false;
  const keys = scalarKeys(node);
  const lists = containers.filter(({ key }) => namesPuzzle(key));
  // Beside a phrase of its own, a list of texts is only that phrase in pieces.
  if (keys.some(namesPuzzle)) return lists.some(({ value }) => shapeOf(value) === "object");
  if (lists.length > 0) return true;
  const wraps = containers.some(({ key }) => isNamed(WRAPPERS, key) && !namesCategory(key));
  const holdsPuzzles = ({ key }: JsonField): boolean => !isNamed(ASIDES, key) && !roleOf(key);
  return (
    wraps || !keys.some(namesPhrase) || containers.some(holdsPuzzles) || !keys.some(namesCategory)
  );
}

/** One puzzle, as opposed to pairs such as { "Movie": "Jaws", "Phrase": "Easy does it" }. */
export function isRecord(node: JsonObject): boolean {
  const keys = node.fields.map(({ key }) => key);
  return keys.some(namesPhrase) && (keys.length === 1 || keys.some(namesCategory));
}

export function isKeyedById({ fields }: JsonObject): boolean {
  return sample(fields).every(
    ({ key, value }) => /\d/.test(key) && value.kind === "object" && !isGroup(value),
  );
}

/** In a map, a category may hold its one phrase with no list around it. */
export function isCategoryField({ key, value }: JsonField): boolean {
  return value.kind !== "scalar" || (isUsualCategory(key) && !/^(?:title|game)$/i.test(key));
}

/** The context inside a group that names its own category. The name of the whole file is not one. */
export function labelled(node: JsonObject, context: Context, isOneOfMany: boolean): Context {
  if (!isGroup(node)) return context;
  const label =
    node.fields.find(({ key, value }) => value.kind === "scalar" && isCategoryKey(key, isOneOfMany))
      ?.value ??
    (isOneOfMany ? fieldNamed(node, /^(?:name|title|label|nombre|nome)$/i) : undefined);
  return label?.kind === "scalar" ? { category: label.text, isSure: true } : context;
}

/** The context under a key of a map. */
export function under(key: string, context: Context, isOneOfMany: boolean): Context {
  const isLevel = isDifficulty(key) || /^(?:level|round)?[\s_]*\d{1,3}$/i.test(key);
  if (isLevel && context.category !== undefined) return context;
  return { category: key, isSure: isOneOfMany && !isLevel };
}

/** The fields under which a wrapper keeps its puzzles, or undefined if the keys are categories. */
export function wrappedFields(containers: JsonField[]): JsonField[] | undefined {
  const named = containers.filter(({ key }) => isNamed(WRAPPERS, key));
  const puzzles = named.filter(({ key }) => !namesCategory(key) || /^question/i.test(key));
  const wrappers = puzzles.length > 0 ? puzzles : named;
  const [wrapper] = wrappers;
  if (!wrapper) return undefined;
  // "Phrases" beside "Movies", and shaped like it, is a category too.
  const isPeer = ({ key, value }: JsonField): boolean => {
    const isForPrograms =
      /^(?:[a-z]|Categor)/.test(key) && (isNamed(ASIDES, key) || namesCategory(key));
    return value !== wrapper.value && !isForPrograms && shapeOf(value) === shapeOf(wrapper.value);
  };
  return containers.some(isPeer) ? undefined : wrappers;
}

/** { "words": [...], "hints": [...] } as rows under a header. */
export function parallelLists(containers: JsonField[]): Row[] | undefined {
  const phrases = containers.find(({ key }) => namesPuzzle(key))?.value;
  const hints = containers.find(
    ({ key }) => namesCategory(key) && /^(?:[a-z]|Hint|Clue|Categor|Defin)/.test(key),
  );
  if (phrases?.kind !== "list" || hints?.value.kind !== "list") return undefined;
  if (shapeOf(phrases) === "list" && shapeOf(hints.value) === "scalar") {
    throw unreadLayout("a JSON list of categories beside a list of lists", USE_A_LIST);
  }
  if (shapeOf(phrases) !== "scalar" || shapeOf(hints.value) !== "scalar") return undefined;
  if (containers.some(({ key }) => !roleOf(key))) return undefined;
  const { items } = hints.value;
  if (items.length !== phrases.items.length) {
    throw unreadLayout("JSON lists of phrases and hints that differ in length", USE_A_LIST);
  }
  const text = (node: JsonNode | undefined): string =>
    node?.kind === "scalar" ? node.text.trim() : "";
  const rows = phrases.items.map((item, index) => ({
    line: item.line,
    cells: [text(items[index]), text(item)],
  }));
  return [{ line: phrases.line, cells: ["category", "phrase"] }, ...rows];
}

/** A list under "phrase" may be the board's rows of one puzzle, and "answers" include wrong ones. */
export function refuseDoubtfulList(node: JsonObject): void {
  const keys = scalarKeys(node);
  const isDoubtful = (key: string): boolean =>
    (/^(?:phrase|puzzle|answer|solution)$/i.test(key) && keys.some(namesCategory)) ||
    keys.some((other) => /^question$/i.test(other));
  const list = node.fields.find(({ key, value }) => shapeOf(value) === "scalar" && isDoubtful(key));
  if (!list) return;
  const fix = 'Give one text as the "phrase", or a list of whole puzzles as "phrases".';
  throw unreadLayout(`a list under the key ${quote(list.key)}`, fix, list.value.line);
}

function isCategoryKey(key: string, isOneOfMany: boolean): boolean {
  const role = roleOf(key);
  return role === "category" || role === "topic" || (isOneOfMany && role === "hint");
}

function scalarKeys({ fields }: JsonObject): string[] {
  return fields.filter(({ value }) => value.kind === "scalar").map(({ key }) => key);
}

/** For a list, the kind of its items. */
function shapeOf(node: JsonNode): string {
  return node.kind === "list" ? (node.items[0]?.kind ?? "scalar") : `one ${node.kind}`;
}
