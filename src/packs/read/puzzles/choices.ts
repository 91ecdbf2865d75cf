import { evenness, isFilled } from "../lines.ts";
import { mean, prefer, range, repetition, share } from "../lists.ts";
import {
  CATEGORY_ROLES,
  isDifficulty,
  isUsualCategory,
  PHRASE_ROLES,
  type Role,
  rolesOf,
} from "../names.ts";
import type { FileRow } from "../types.ts";
import { hasColumnPerCategory } from "./columns.ts";
import { MOST_COLUMNS, type TableBody } from "./header.ts";
import { contrast, isWording } from "./score.ts";

/** An answer to which columns hold what, with the evidence for it in the names and the shape. */
export interface ColumnChoice {
  parts: string[];
  score: number;
  /** Whether the header or the keys say so, and leave no doubt. */
  isStated?: boolean;
}

interface Column {
  index: number;
  name: string;
  role: Role;
  values: string[];
}

/** Only so many columns are tried as the phrase or the hint. */
const COLUMNS_TRIED = 6;

export function columnChoices(body: TableBody): ColumnChoice[] {
  const { names, width, mark } = body;
  if (mark === "\n" && width === 1) return [{ parts: ["phrase"], score: 0, isStated: !!names[0] }];
  const columns = columnsOf(body);
  const choices = oneInARow(body, columns);
  if (mark === ":") return [{ parts: ["category", "phrase"], score: -0.02 }, ...choices];
  if (mark === "\n" || width < 2) return choices;
  // After a category, the rest of the row may be one phrase in pieces, or several phrases.
  const hasRest = new Set(names.slice(1).map(stemOf)).size <= 1;
  const rest = { parts: ["category", "phrase+"], score: mark === " " ? 0 : -1.3 };
  const more = hasRest ? [...(columns[2]?.values[0] ? [rest] : []), ...rowPerCategory(body)] : [];
  return [...choices, everyField(body), ...more];
}

function columnsOf({ rows, names, width }: TableBody): Column[] {
  const roles = rolesOf(names.slice(0, MOST_COLUMNS));
  return range(Math.min(width, MOST_COLUMNS))
    .map((index) => {
      const values = rows.map(({ cells }) => cells[index]?.trim()).filter(isFilled);
      return { index, name: names[index] ?? "", role: roles[index], values };
    })
    .filter(({ index, values, role }) => values.length > 0 || role || index === width - 1);
}

/** Each column as the phrase, with each other column or none as the hint. */
function oneInARow({ width, mark, groups }: TableBody, columns: Column[]): ColumnChoice[] {
  const worded = columns.filter(holdsText);
  const namedPhrase = byRole(columns, PHRASE_ROLES);
  // A category that groups the rows outranks a mere hint or clue.
  const namedHint = byRole(columns, CATEGORY_ROLES.slice(0, groups ? 2 : undefined));
  const ranked = [namedPhrase ?? [], namedHint ?? [], worded, columns].flat();
  const tried = [...new Set(ranked)].slice(0, COLUMNS_TRIED);
  // With one column, a known word on line 1 may as well be a phrase.
  const nameScore = groups || columns.filter(({ values }) => values[0]).length > 1 ? 8 : 1;

  const choose = (phrase: Column, hint?: Column): ColumnChoice => {
    const unread = worded.filter((one) => one !== phrase && one !== hint);
    const isHintNamed = hint ? hint === namedHint : !namedHint && !!groups;
    const named = Number(phrase === namedPhrase) + Number(isHintNamed);
    let score = nameScore * named - (mark === "\n" ? 0.1 : 0.4) * Math.min(3, unread.length);
    score -= [phrase, hint].filter((one) => one?.role === "other").length;
    if (!hint && columns[1]) score -= 0.35;
    // Earlier columns win a tie. Among lines, the shorter text is likelier to be the answer.
    score -= 0.01 * (hint?.index ?? 0);
    if (mark === "\n") score -= 0.004 * mean(phrase.values, ({ length }) => length);
    else score -= 0.02 * phrase.index + (hint && hint.index > phrase.index ? 0.2 : 0);
    if (mark !== "\n" && hint && !named && !unread[0]) score += orderScore(hint, phrase);

    // "Line 1" beside "Line 2", or an "Answer" that is only the letter of one.
    const hasOtherText = unread.some(({ role }) => role !== "other");
    const hasRival =
      unread.some((one) => stemOf(one.name) === stemOf(phrase.name)) ||
      (hasOtherText && !holdsText(phrase));
    const isHintStated = hint ? isHintNamed : groups ? groups === "stated" : !hasOtherText;
    const least = mark === "\n" || mark === ":" ? width : 2;
    const parts = range(Math.max(least, phrase.index + 1, (hint?.index ?? 0) + 1)).map((at) =>
      at === phrase.index ? "phrase" : at === hint?.index ? "category" : "-",
    );
    return { parts, score, isStated: phrase === namedPhrase && isHintStated && !hasRival };
  };
  return tried.flatMap((phrase) => [
    ...tried.filter((hint) => hint !== phrase).map((hint) => choose(phrase, hint)),
    ...(mark === "\n" ? [] : [choose(phrase)]),
  ]);
}

/** Of two unnamed columns the first is the category, unless the second repeats more. */
function orderScore(hint: Column, phrase: Column): number {
  const [first, second] = hint.index < phrase.index ? [hint, phrase] : [phrase, hint];
  if (repetition(second.values) > repetition(first.values)) return 0;
  // This makes up for what `puzzleScore` takes off when the phrases are familiar categories.
  const lead = familiarity(second.values) - familiarity(first.values);
  return hint === first ? 2 * Math.max(0, lead) : -0.5;
}

/** Every field is a phrase. Under a header, each column is then a category. */
export function everyField(body: TableBody): ColumnChoice {
  const { rows, names } = body;
  const values = columnsOf(body).map((column) => column.values);
  // One long line, or several that each end with a separator.
  const isOpen = ({ cells }: FileRow): boolean => !isFilled(cells.at(-1));
  const isRun =
    values[2] && !names[0] && rows.slice(0, -1).every(isOpen) && (!rows[1] || !rows.every(isOpen));
  // A row of one familiar category and one other text is likelier to be a puzzle.
  const familiar = familiarity(names.filter(isFilled));
  const signs = hasColumnPerCategory(body) ? 0.4 + (familiar > 1 ? familiar : 0) : 0;
  return { parts: ["phrase"], score: (isRun ? 0.1 : -0.9) + signs - 2.5 * contrast(values) };
}

function rowPerCategory(body: TableBody): ColumnChoice[] {
  const { rows, width } = body;
  const firsts = rows.map(({ cells }) => cells[0]?.split(/[:=]/) ?? []);
  if (rows.length < 2 || (width < 3 && !firsts.every(([, phrase]) => phrase))) return [];
  const [, ...values] = columnsOf(body).map((column) => column.values);
  const hints = firsts.map(([hint = ""]) => hint);
  const score = 0.3 + familiarity(hints) - evenness(rows) - 3 * contrast(values);
  // Categories that each have a row of their own do not repeat.
  return [{ parts: ["category", "phrases"], score: score - 4 * repetition(hints) }];
}

function familiarity(texts: string[]): number {
  return 2 * share(texts, (text) => isUsualCategory(text) || isDifficulty(text));
}

function byRole(columns: Column[], roles: readonly Role[]): Column | undefined {
  const named = roles.flatMap((role) => columns.filter((column) => column.role === role));
  // A "Puzzle" column may only number the puzzles, and a "Category" column may be left empty.
  return prefer(named, holdsText, ({ values }) => values[0])[0];
}

function holdsText({ values }: Column): boolean {
  return share(values, isWording) > 0.3;
}

function stemOf(name: string): string {
  return name.toLowerCase().replace(/ [a-e]$|[\d\s_.]/g, "");
}
