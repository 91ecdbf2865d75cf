import type { Message } from "../../../language/message.ts";
import { evenness, extraFields, filled, isFilled, limitRows, standsApart } from "../lines.ts";
import { commonest, prefer, range, share } from "../lists.ts";
import {
  CATEGORY_ROLES,
  isDifficulty,
  isUsualCategory,
  namesBothColumns,
  namesPhrase,
  PHRASE_ROLES,
  type Role,
  roleOf,
  rolesOf,
} from "../names.ts";
import { excerpt, remark } from "../problems.ts";
import type { Draft, FileRow, Remark } from "../types.ts";
import { findHeader, isPlaceholder, isSameRow } from "./header.ts";
import { contrast, isDetail } from "./score.ts";
import type { Table } from "./sections.ts";

/** A table with its header and title taken off. */
export interface TableBody extends Table {
  /** The header's cells or JSON's keys. Empty if there are neither. */
  names: string[];
  width: number;
  titles: string[];
}

export interface ColumnChoice {
  /** What each column holds, as the option `columns` says it. */
  parts: string[];
  evidence: number;
  /** Whether the header or the keys say so, and leave no doubt. */
  isStated?: boolean;
}

interface Column {
  index: number;
  name: string;
  role: Role;
  values: string[];
}

const MOST_COLUMNS = 100;
/** Of columns that no name picks out, only so many are tried as the phrase or the hint. */
const COLUMNS_TRIED = 6;
/** What the unused rows of a template hold: numbers and tick boxes. */
const UNUSED = /^(?:\P{L}*|false)$/iu;

/** The index of a header in known words, or -1. "Theme:Space" is a puzzle, so colons ask more. */
export function knownHeader({ rows, mark, keys }: Table): number {
  if (keys) return -1;
  if (mark !== ":") return findHeader(rows);
  return rows[1] && namesBothColumns(rows[0]?.cells ?? []) ? 0 : -1;
}

export function bodyOf(table: Table, hasHeader: boolean): TableBody {
  const { rows, keys } = table;
  if (keys) return { ...table, names: keys, width: keys.length || usualWidth(table), titles: [] };
  const isTitle = standsApart(rows) && !filled(rows[0])[1] && !!filled(rows[1])[1];
  const top = Math.max(hasHeader ? knownHeader(table) : 0, Number(isTitle));
  const header = hasHeader ? rows[top] : undefined;
  const above = rows.slice(0, top);
  const below = rows.slice(top).filter((row) => !header || !isSameRow(row, header));
  const names = header?.cells.map((name, at) => (isPlaceholder(name, at) ? "" : name)) ?? [];
  const width = names[1] === undefined ? usualWidth({ ...table, rows: below }) : names.length;
  // Rows above the header are a title, unless they look like puzzles that a sort moved there.
  const looksLikeData = (row: FileRow): boolean =>
    filled(row).length === filled(header).length &&
    !row.cells.some((cell) => /^ |:\s*$|^[\d./-]+$/.test(cell));
  if (header && above.at(-1)?.line === header.line - 1 && above.every(looksLikeData)) {
    const fault = remark("read.aboveHeader", { line: header.line }, { header: false });
    const moved = above.map((row) => ({ ...row, fault }));
    return { ...table, rows: [...moved, ...below], names, width, titles: [] };
  }
  return { ...table, rows: below, names, width, titles: above.map((row) => filled(row).join(" ")) };
}

/** In "Phrase,Easy come, easy go" the second comma is punctuation, and makes no third column. */
function usualWidth({ rows, mark }: Table): number {
  const isField = (cell: string, at: number, cells: string[]): boolean =>
    at < 2 || mark !== "," || !/^ \p{L}/u.test(cell) || /^ /.test(cells[1] ?? "");
  return commonest(rows.map(({ cells }) => cells.filter(isField).length)) ?? 0;
}

/** Every plausible answer to which columns hold what. `areNamesKnown` lets the names count. */
export function columnChoices(body: TableBody, areNamesKnown: boolean): ColumnChoice[] {
  const { rows, names, width, mark, groups } = body;
  const roles = areNamesKnown ? rolesOf(names.slice(0, MOST_COLUMNS)) : [];
  const columns = range(Math.min(width, MOST_COLUMNS))
    .map((index) => {
      const values = rows.map(({ cells }) => cells[index]?.trim()).filter(isFilled);
      return { index, name: names[index] ?? "", role: roles[index], values };
    })
    .filter(({ values, role }) => values.length > 0 || role);
  const worded = columns.filter(holdsText);
  const namedPhrase = byRole(columns, PHRASE_ROLES);
  const namedHint = byRole(columns, CATEGORY_ROLES.slice(0, groups ? 2 : undefined));
  const tried = [namedPhrase ?? [], namedHint ?? [], worded, columns].flat();
  const phrases = [...new Set(tried)].slice(0, COLUMNS_TRIED);

  const choose = (phrase: Column, hint?: Column): ColumnChoice => {
    const unread = worded.filter((one) => one !== phrase && one !== hint);
    const isReversed = !!hint && hint.index > phrase.index;
    const isHintNamed = hint ? hint === namedHint : !namedHint && !!groups;
    const evidence =
      5 * (Number(phrase === namedPhrase) + Number(isHintNamed)) -
      Number(phrase.role === "other") -
      Number(hint?.role === "other") -
      Math.min(1.2, 0.4 * unread.length) -
      (hint || !columns[1] ? 0 : 0.35) -
      (isReversed ? (mark === "\n" ? 0.05 : 0.3) : 0) -
      0.01 * (phrase.index + (hint?.index ?? 0));
    // "Line 1" beside "Line 2", or an "Answer" that is only the letter of one.
    const hasRival = unread.some((one) => stemOf(one) === stemOf(phrase) || !holdsText(phrase));
    const isHintStated = hint ? isHintNamed : groups ? groups === "stated" : !unread[0];
    const isStated = phrase === namedPhrase && isHintStated && !hasRival;
    const parts = range(
      Math.max(
        2,
        mark === "\n" || mark === ":" ? width : 0,
        phrase.index + 1,
        (hint?.index ?? 0) + 1,
      ),
    ).map((at) => (at === phrase.index ? "phrase" : at === hint?.index ? "category" : "-"));
    return { parts: width === 1 ? ["phrase"] : parts, evidence, isStated };
  };
  const choices = phrases.flatMap((phrase) => [
    ...phrases.filter((hint) => hint !== phrase).map((hint) => choose(phrase, hint)),
    ...(mark === "\n" && width > 1 ? [] : [choose(phrase)]),
  ]);
  if (mark === "\n" || width < 2) return choices;

  // The last column may hold the separator as text, as the base format's phrase may hold colons.
  if (mark && rows.some(({ cells }) => isFilled(cells[width]))) {
    for (const { parts, evidence } of choices.filter(({ parts }) => parts[width - 1]?.[1])) {
      choices.push({ parts: `${parts.join()}+`.split(","), evidence: evidence - 0.4 });
    }
  }
  if (mark && width > 2 && !areNamesKnown && mark !== "\t" && !names[0]) {
    const evidence = mark === ":" ? 0 : -1;
    choices.push({ parts: ["category", mark === ":" ? "phrase" : "phrase+"], evidence });
  }
  return [...choices, ...manyPhrasesInARow(body, columns, areNamesKnown)];
}

/** A column for each category, a row for each, or no categories at all. */
function manyPhrasesInARow(body: TableBody, columns: Column[], isNamed: boolean): ColumnChoice[] {
  const { rows, names, keys } = body;
  const values = columns.map(({ values }) => values);
  const familiar = (texts: string[]): number =>
    2 * share(texts, (text) => isUsualCategory(text) || isDifficulty(text));
  const isOneLine = rows.length === 1 && columns.length > 2 && !names[0];
  const signs = hasColumnPerCategory(body) ? 0.4 + familiar(names.filter(isFilled)) : 0;
  const everyField = -0.9 + signs + Number(isOneLine) - 3 * contrast(values);
  const choices = [{ parts: ["phrase"], evidence: everyField }];
  if (rows.length < 2 || isNamed || keys?.[0] || rows.every((row) => !filled(row)[2]))
    return choices;
  const hints = rows.map(({ cells }) => cells[0]?.split(":")[0] ?? "");
  const evidence = -0.7 + familiar(hints) + 1 - evenness(rows) - 3 * contrast(values.slice(1));
  return [...choices, { parts: ["category", "phrases"], evidence }];
}

function hasColumnPerCategory({ names, keys }: TableBody): boolean {
  return !keys && names.filter(isFilled).length > 1 && !names.every(namesPhrase);
}

function byRole(columns: Column[], roles: readonly Role[]): Column | undefined {
  const named = roles.flatMap((role) => columns.filter((column) => column.role === role));
  // A "Puzzle" column may only number the puzzles, and a "Category" column may be left empty.
  return prefer(named, holdsText, ({ values }) => values[0])[0];
}

function holdsText({ values }: Column): boolean {
  return share(values, (value) => !isDetail(value) && !isDifficulty(value)) > 0.3;
}

function stemOf({ name }: Column): string {
  return name.toLowerCase().replace(/ [a-e]$|[\d\s_.]/g, "");
}

/** The puzzles in a table, given what each column holds. */
export function draftsOf(body: TableBody, parts: string[]): Draft[] {
  const { rows, names, mark = "", keys } = body;
  if (parts.length === 1 || parts.includes("phrases")) return everyPhrase(body, parts);
  const [hintAt, phraseAt] = placesIn(parts);
  const restAt = mark === ":" && !parts[2] ? phraseAt : -1;
  const openAt = parts.findIndex((part) => part.endsWith("+"));
  const joinAt = openAt < 0 ? restAt : openAt;
  const width = joinAt < 0 ? Math.max(body.width, parts.length) : parts.length;
  // A spreadsheet writes ="007" to keep a text from becoming a number.
  const cell = (text = ""): string =>
    keys || mark === ":" ? text : text.replace(/^="(.*)"$/, "$1");
  return rows.flatMap(({ line, group, fault, cells: all }) => {
    const cells = joinAt >= 0 && all.length > width ? joinExtra(all, joinAt, width, mark) : all;
    const [hint, text] = [hintAt < 0 ? undefined : cell(cells[hintAt]), cell(cells[phraseAt])];
    const isBlank = !keys && mark !== ":" && !isFilled(text) && !isFilled(hint);
    if (isBlank && cells.every((one) => UNUSED.test(one))) return [];
    if (mark === ":" && cells.length === 1)
      fault ??= remark("read.noColon", { text: excerpt(all[0] ?? "") });
    if (mark === "," && names[phraseAt + 1] && hintAt !== phraseAt + 1)
      fault ??= spill(cells, phraseAt);
    const category = isFilled(hint) ? hint : (group ?? hint);
    return { line, category, text, fault: fault ?? extraFields(cells, width) };
  });
}

function everyPhrase(body: TableBody, parts: string[]): Draft[] {
  const [hintAt, from] = placesIn(parts);
  const hints = !parts[1] && hasColumnPerCategory(body) ? body.names : undefined;
  const drafts: Draft[] = [];
  for (const { line, group, fault, cells: all } of body.rows) {
    // In "Birds: owl, emu" the first cell holds the first phrase too.
    const cells = hintAt === 0 ? [...(all[0] ?? "").split(":"), ...all.slice(1)] : all;
    for (const [at, text] of cells.entries()) {
      if (at < from || at === hintAt || !isFilled(text)) continue;
      const category = hints ? (hints[at] ?? "") : (cells[hintAt] ?? group);
      limitRows(drafts.push({ line, category, text, fault }));
    }
  }
  return drafts;
}

export function placesIn(parts: string[]): [hint: number, phrase: number] {
  const placeOf = (name: string): number => parts.findIndex((part) => part.startsWith(name));
  return [placeOf("category"), placeOf("phrase")];
}

function joinExtra(cells: string[], at: number, width: number, mark: string): string[] {
  const count = cells.length - width + 1;
  return cells.toSpliced(at, count, cells.slice(at, at + count).join(mark));
}

/** An unquoted comma may have pushed the end of the phrase into a column that is not read. */
function spill(cells: string[], at: number): Remark | undefined {
  const [phrase = "", next = ""] = cells.slice(at, at + 2);
  const isSpilt = at > 0 && /^ \p{L}/u.test(next) && /^\S(?:.*\S)?$/.test(phrase);
  return isSpilt ? remark("read.spill", { text: excerpt(next) }) : undefined;
}

/** Says what a choice of columns does. */
export function describeColumns(body: TableBody, parts: string[]): Message {
  const { format, names, mark, keys, rows } = body;
  const [hintAt, phraseAt] = placesIn(parts);
  const header = keys ? "keys" : names.length > 0 ? "yes" : "no";
  // A name that we do not know could be an answer, which `wof play` must not show.
  const column = (at: number, name = names[at] ?? ""): Remark | string =>
    keys?.[at] || roleOf(name) ? `"${excerpt(name)}"` : remark("layout.column", { number: at + 1 });
  const [category, phrase] = [column(hintAt), column(phraseAt)];
  const withHeader = (layout: Remark): Remark =>
    header === "yes" ? remark("layout.headed", { layout }) : layout;
  if (parts.includes("phrases")) return withHeader(remark("layout.byRow", { format }));
  if (!parts[1] && !keys?.[0]) {
    if (hasColumnPerCategory(body)) return remark("layout.byCategory", { format });
    if (keys && body.width < 2) return remark("layout.json");
    if (mark !== "\n") return withHeader(remark("layout.fields", { format }));
    return withHeader(remark(rows[0]?.group === undefined ? "layout.list" : "layout.headings"));
  }
  if (hintAt < 0) return remark("layout.oneColumn", { format, header, phrase });
  if (mark === "\n") {
    const places = { size: parts.length, category: hintAt + 1, phrase: phraseAt + 1 };
    return withHeader(remark("layout.sets", places));
  }
  if (mark === ":" && !parts[2])
    return withHeader(remark(hintAt ? "layout.reversed" : "layout.base"));
  const layout = remark("layout.columns", { format, header, category, phrase });
  return parts.join().includes("+") ? remark("layout.rest", { layout }) : layout;
}
