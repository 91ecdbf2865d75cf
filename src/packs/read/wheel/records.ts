import { containersIn, type JsonNode, toRecords } from "../decode/json.ts";
import { extraFields, filled, isFilled } from "../lines.ts";
import { most } from "../lists.ts";
import { anyOf, isTotal, wordLists, wordsOf } from "../names.ts";
import { excerpt, remark, Unreadable, unreadable } from "../problems.ts";
import type { Draft, Drafts, FileRow } from "../types.ts";
import { isPenalty, limitWedges, parseWedge, resemblesWedge } from "./wedge.ts";

/** What a column's or key's name says about its wedge. */
const fieldOf = wordLists({
  amount: `value amount cash money point dollar score wedgevalue cashvalue prizevalue valor valeur
    montant valore importo wert betrag kwota wartosc waarde bedrag värde belopp değer tutar сумма
    значение сума значення ποσό αξία`,
  label: `wedge wheel segment sector slice space label text name option title prize wheelvalue feld
    gajo casilla case spicchio testo texto texte vak pole fält dilim сектор`,
  kind: "type kind action special effect wedgetype tipo typ soort tür тип τύπος",
  count: `count quantity qty times copies repeat frequency anzahl cantidad quantité quantità
    quantidade aantal liczba ilość antal adet количество кількість πλήθος`,
  odds: "weight probability chance odds size",
  puzzle: "category phrase puzzle answer hint clue word",
});
type Field = ReturnType<typeof fieldOf>;

const isWrapper = anyOf(`wheel wedge segment sector slice space value amount prize item option
  data`);
const isDecoration = anyOf("id index position # color colour textcolor background fillstyle image");
/** The kinds that mean "an amount and nothing else". */
const isPlainWord = anyOf(`cash money amount value number numeric point score dollar normal regular
  standard default basic plain add none false no wedge cashvalue dinero punto geld punkte
  denaro soldi argent dinheiro pieniądze pengar para деньги гроші χρήματα`);
/** Wedges that have rules of their own, whatever amount they carry. */
const SPECIAL = /free|wild|mystery|express|jackpot|surprise|double|again|extra|trip|gift|steal/i;

export function namesWedges(name: string): boolean {
  return ["amount", "label", "kind"].includes(fieldOf(name) ?? "");
}

export function readJsonWheel(root: JsonNode): Drafts {
  const { kind, children } = root;
  if (kind === "object" && most(children, ({ key }) => resemblesWedge(key))) {
    const drafts = children.flatMap(({ line, key, text }) =>
      repeat({ line, text: key }, text || "?"),
    );
    return { layout: remark("layout.wedgeCounts"), drafts, sure: false, leftOut: [] };
  }
  const [list, another] = findLists(root);
  const odd = another ?? list?.children.find(({ kind }) => kind === "list");
  if (!list || odd) throw new Unreadable(remark("wheel.jsonShape"), (odd ?? root).line);
  limitWedges(list.children.length / 2);
  const items = list.children;
  if (containersIn(list).length === 0) {
    return {
      layout: remark("layout.wedgeList"),
      drafts: items,
      sure: namesWedges(list.key),
      leftOut: [],
    };
  }
  // A bare amount or word may stand among the objects.
  const wrap = (item: JsonNode): JsonNode => ({
    ...item,
    kind: "object",
    children: [{ ...item, key: "value" }],
  });
  const { keys, rows } = toRecords(items.map((one) => (one.kind === "object" ? one : wrap(one))));
  return readRecords(keys, rows);
}

function findLists(node: JsonNode): JsonNode[] {
  if (node.kind === "list") return [node];
  // Beside "values", a list of "penalties" or a number of "bankrupts" must not be lost.
  const stray = node.children.find(({ key }) => isPenalty(key.replace(/s$/, "")));
  if (stray) throw new Unreadable(remark("wheel.jsonShape"), stray.line);
  const isWhole = containersIn(node).some(({ key }) => /^(?:wheel|wedges|segments)$/i.test(key));
  const asides = /^(?:colou?rs?|tags|meta(?:data)?|puzzles|players)$/i;
  const fields = node.children.filter(({ key }) => (isWhole ? isWrapper(key) : !asides.test(key)));
  return fields.flatMap(findLists);
}

/** Rows under a header, or JSON objects, that describe a wedge each under the given names. */
export function readRecords(names: string[], all: FileRow[]): Drafts {
  const last = filled(all.at(-1));
  const rows = isTotal(last[0] ?? "") ? all.slice(0, -1) : all;
  const fields = findFields(names, rows);
  const drafts: Draft[] = [];
  for (const { line, cells, fault } of rows) {
    const cellsOf = (field: Field): string[] =>
      cells.filter((cell, at) => fields[at] === field && isFilled(cell));
    const ticked = names.filter((_, at) => /^(?:true|yes|1)$/i.test(cells[at] ?? ""));
    const draft = toDraft(line, cellsOf, ticked.filter(isFlag).map(flagText));
    draft.fault ??= fault ?? extraFields(cells, names.length);
    limitWedges(drafts.push(...repeat(draft, cellsOf("count")[0] ?? "1")) / 2);
  }
  const unknown = names.filter((name) => isFilled(name) && !fieldOf(name) && !isFlag(name));
  const unread = unknown.filter((name) => !fields[names.indexOf(name)]);
  // A column that we cannot name may hold counts, or a wedge's real meaning.
  const sure = unknown.every(isDecoration);
  const leftOut = rows === all ? unread : [...unread, last.join(" ")];
  return { layout: remark("layout.wedgeRecords"), drafts, sure, leftOut };
}

/** The draft `count` times, or once with a fault if that is no count. */
export function repeat(draft: Draft, count: string): Draft[] {
  const times = Number(count);
  if (draft.fault) return [draft];
  if (!Number.isInteger(times) || times < 0) {
    return [{ ...draft, fault: remark("wheel.badCount", { text: excerpt(count) }) }];
  }
  limitWedges(times);
  return Array(times).fill(draft);
}

function findFields(names: string[], rows: FileRow[]): Field[] {
  const values = (at: number): string[] => rows.map(({ cells }) => cells[at]?.trim() ?? "");
  const hasNames = names.some(namesWedges);
  // Under a name that we do not know, the content tells.
  const holdsWedges = (at: number): boolean =>
    values(at).some(isPenalty) ||
    (!hasNames && most(values(at), (text) => Number(parseWedge(text)) >= 25));
  const fields = names.map((name, at) => fieldOf(name) ?? (holdsWedges(at) ? "label" : undefined));
  const telling = fields.filter((field) => /amount|label|kind/.test(field ?? "")).length;
  if (fields.includes("puzzle")) throw unreadable("wheel.puzzles", {}, { wheel: true });
  if (telling === 0) throw new Unreadable(remark("wheel.jsonShape"), rows[0]?.line);
  // A column called "Wedge" may only number them.
  const isPosition = (at: number): boolean =>
    [0, 1].some((first) => values(at).every((value, index) => value === String(first + index)));
  const mayNumber = (field: Field): boolean =>
    telling > 1 && (field === "label" || field === "kind");
  return fields.map((field, at) => {
    // Weights that differ are counts: a weight of 3 is as likely as three wedges.
    if (field === "odds") return new Set(values(at)).size > 1 ? "count" : field;
    return mayNumber(field) && isPosition(at) ? undefined : field;
  });
}

function toDraft(line: number, cellsOf: (field: Field) => string[], flags: string[]): Draft {
  const kinds = cellsOf("kind");
  const texts = [...cellsOf("amount"), ...cellsOf("label"), ...kinds];
  // A wedge that says it is cash is so, whatever prize its label adds.
  const isCash = kinds.some((kind) => /^(?:cash|money)$/i.test(kind));
  const claims = [...(isCash ? texts.filter(isPenalty) : texts), ...flags];
  // A name, known or not, outranks the amount beside it, which is a stand-in such as 0 or -1.
  const name =
    claims.find((claim) => typeof parseWedge(claim) === "string") ??
    kinds.find((kind) => !isPlain(kind) && !resemblesWedge(kind)) ??
    claims.find((claim) => SPECIAL.test(claim));
  const [amount, ...others] = texts.filter((text) => typeof parseWedge(text) === "number");
  const words = texts.find((text) => !isPlain(text));
  if (name || !amount) return { line, text: name ?? words ?? texts.find(resemblesWedge) ?? "" };
  const rival = others.find((other) => parseWedge(other) !== parseWedge(amount));
  const fault = rival
    ? remark("wheel.notOne", { text: excerpt(`${amount}, ${rival}`) })
    : undefined;
  return { line, text: amount, fault };
}

function isPlain(kind: string): boolean {
  const words = wordsOf(kind);
  return words.length > 0 ? words.every(isPlainWord) : !/\p{L}/u.test(kind);
}

/** A name such as "isBankrupt" or "freePlay", which makes the wedge that when it is true. */
function isFlag(name: string): boolean {
  return SPECIAL.test(name) || typeof parseWedge(flagText(name)) === "string";
}

function flagText(name: string): string {
  return wordsOf(name).join(" ").replace(/^is /, "");
}
