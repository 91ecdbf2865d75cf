import type { Message } from "../../../language/message.ts";
import { extraFields, isFilled, limitRows } from "../lines.ts";
import { isTotal, namesPhrase, roleOf } from "../names.ts";
import { excerpt, remark } from "../problems.ts";
import type { Draft, Remark } from "../types.ts";
import type { TableBody } from "./header.ts";
import { TIGHT_COLON } from "./score.ts";

/** What the unused rows of a template hold: numbers and tick boxes. */
const UNUSED = /^(?:\P{L}*|false)$/iu;

export function placesIn(parts: string[]): [hint: number, phrase: number] {
  const placeOf = (name: string): number => parts.findIndex((part) => part.startsWith(name));
  return [placeOf("category"), placeOf("phrase")];
}

export function hasColumnPerCategory({ names, isKeyed }: TableBody): boolean {
  return !isKeyed && names.filter(isFilled).length > 1 && !names.every(namesPhrase);
}

/** The puzzles in a table. `isGuess` is false if the admin said what each column holds. */
export function draftsOf(body: TableBody, parts: string[], isGuess: boolean): Draft[] {
  const hasMany = parts.length === 1 || parts.includes("phrases");
  const drafts = hasMany ? everyPhrase(body, parts) : onePerRow(body, parts);
  // Where each line seems to be one text, a line with a separator in it is a mistake.
  for (const draft of isGuess && body.mark === "\n" ? drafts : []) {
    const { text } = draft;
    if (!/[\t|]/.test(text) && !TIGHT_COLON.test(text)) continue;
    draft.fault ??= remark("read.loneCategory", { text: excerpt(text) }, { columns: "phrase" });
  }
  return drafts;
}

function onePerRow(body: TableBody, parts: string[]): Draft[] {
  const { rows, names, mark, isKeyed } = body;
  const [hintAt, phraseAt] = placesIn(parts);
  // In the base format, a phrase may hold colons.
  const isBase = mark === ":" && parts.length === 2;
  const restAt = isBase ? phraseAt : parts.findIndex((part) => part.endsWith("+"));
  const width = restAt < 0 ? Math.max(body.width, parts.length) : parts.length;
  const maySpill = mark === "," && !!names[phraseAt + 1] && hintAt !== phraseAt + 1;
  // A spreadsheet writes ="007" to keep a text from becoming a number.
  const cell = (text = ""): string => (isKeyed || isBase ? text : text.replace(/^="(.*)"$/, "$1"));
  return rows.flatMap(({ line, group, fault, cells: all }) => {
    const extra = restAt < 0 ? 0 : all.length - width;
    const rest = extra > 0 && all.slice(restAt, restAt + extra + 1).join(mark ?? " ");
    const cells = rest ? all.toSpliced(restAt, extra + 1, rest) : all;
    const [hint, text] = [hintAt < 0 ? undefined : cell(cells[hintAt]), cell(cells[phraseAt])];
    const isBlank = !isKeyed && !isBase && !isFilled(text) && (!isFilled(hint) || isTotal(hint));
    if (isBlank && cells.every((one) => UNUSED.test(one) || isTotal(one))) return [];
    if (isBase && all.length === 1) fault ??= remark("read.noColon", { text: excerpt(all.join()) });
    fault ??= extraFields(cells, width) ?? (maySpill ? spill(cells, phraseAt) : undefined);
    return { line, category: isFilled(hint) ? hint : (group ?? hint), text, fault };
  });
}

function everyPhrase(body: TableBody, parts: string[]): Draft[] {
  const [hintAt, from] = placesIn(parts);
  const hints = !parts[1] && hasColumnPerCategory(body) ? body.names : undefined;
  const drafts: Draft[] = [];
  for (const { line, group, fault, cells: all } of body.rows) {
    // In "Birds: owl, emu" the first cell holds the first phrase too.
    const cells = hintAt === 0 ? [...(all[0] ?? "").split(/[:=](.*)/, 2), ...all.slice(1)] : all;
    for (const [at, text] of cells.entries()) {
      if (at < from || at === hintAt || !isFilled(text)) continue;
      const category = hints ? (hints[at] ?? "") : (cells[hintAt] ?? group);
      limitRows(drafts.push({ line, category, text, fault }));
    }
  }
  return drafts;
}

/** An unquoted comma may have pushed the end of the phrase into a column that is not read. */
function spill(cells: string[], at: number): Remark | undefined {
  const [phrase = "", next = ""] = cells.slice(at, at + 2);
  const isSpilt = at > 0 && /^ \p{L}/u.test(next) && /^\S(?:.*\S)?$/.test(phrase);
  return isSpilt ? remark("read.spill", { text: excerpt(next) }) : undefined;
}

/** Says what a choice of columns does. */
export function describeColumns(body: TableBody, parts: string[]): Message {
  const { format, names, mark, isKeyed, rows } = body;
  const [hintAt, phraseAt] = placesIn(parts);
  const header = isKeyed ? "keys" : names.length > 0 ? "yes" : "no";
  // A name that we do not know could be an answer, which `wof play` must not show.
  const column = (at: number, name = names[at] ?? ""): Remark | string =>
    name && (isKeyed || roleOf(name))
      ? `"${excerpt(name)}"`
      : remark("layout.column", { number: at + 1 });
  const [category, phrase] = [column(hintAt), column(phraseAt)];
  const headed = (layout: Remark): Remark =>
    header === "yes" ? remark("layout.headed", { layout }) : layout;
  if (isKeyed && !names[0] && body.width < 2) return remark("layout.json");
  if (parts.includes("phrases")) return headed(remark("layout.byRow", { format }));
  if (parts.length === 1) {
    if (hasColumnPerCategory(body)) return remark("layout.byCategory", { format });
    if (mark !== "\n") return headed(remark("layout.fields", { format }));
    return headed(remark(rows[0]?.group === undefined ? "layout.list" : "layout.headings"));
  }
  if (hintAt < 0) return remark("layout.oneColumn", { format, header, phrase });
  const places = { size: parts.length, category: hintAt + 1, phrase: phraseAt + 1 };
  if (mark === "\n") return headed(remark("layout.sets", places));
  if (mark === ":" && !parts[2]) return headed(remark(hintAt ? "layout.reversed" : "layout.base"));
  const layout = remark("layout.columns", { format, header, category, phrase });
  return parts.join().includes("+") ? remark("layout.rest", { layout }) : layout;
}
