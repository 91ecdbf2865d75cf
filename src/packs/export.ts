import { LANGUAGES, type Puzzle, type WedgeCode } from "../engine/vocabulary.ts";
import type { JsonNode } from "./read/decode/json.ts";
import { dropPadding, unquote } from "./read/lines.ts";
import type { ExportInfo, FileLine } from "./read/types.ts";

export interface ExportedFile {
  /** Without the dot. */
  extension: string;
  text: string;
}

/** By this the reader knows an export. */
const TITLE = "Wheel of Fortune export";
/** The title, the name, the language and whether it is hidden. */
const INFO_LINES = 4;
/** Where a spreadsheet could begin a cell, and would take what follows for a formula. */
const FORMULA = /(?<=(?:^|[,;:|])[\s"'\\]*)[=+@-]/g;

/** A colon would end the category early. The rest could pass for a comment, quotes or padding. */
const UNSAFE_CATEGORY = /:|^["'#/]/;
const UNSAFE_PHRASE = /[,;|]$/;

/** Lines of category:phrase, or JSON where those cannot hold the pack or could be formulas. */
export function exportPuzzles(puzzles: readonly Puzzle[], info: ExportInfo): ExportedFile {
  const lines = puzzles.map(({ category, phrase }) => `${category}:${phrase}`);
  const needsJson = ({ category, phrase }: Puzzle): boolean =>
    UNSAFE_CATEGORY.test(category) || UNSAFE_PHRASE.test(phrase);
  if (!puzzles.some(needsJson) && lines.every((line) => line.search(FORMULA) < 0)) {
    return asText(lines, info);
  }
  const { name, language, hidden } = info;
  const head = toJson({ format: TITLE, name, language, hidden }).slice(0, -1);
  const rows = puzzles.map(({ category, phrase }) => toJson({ category, phrase }));
  return { extension: "json", text: `${head},"puzzles":[\n${rows.join(",\n")}\n]}\n` };
}

export function exportWheel(wedges: readonly WedgeCode[], info: ExportInfo): ExportedFile {
  // Without its sign, a first amount could be taken for a count.
  const lines = wedges.map((wedge) => (typeof wedge === "number" ? `$${wedge}` : wedge));
  return asText(lines, info);
}

/** There is no count, so that lines can be added and removed by hand. */
function asText(lines: string[], { name, language, hidden }: ExportInfo): ExportedFile {
  const head = [
    `# ${TITLE}`,
    `# name: ${toJson(name)}`,
    ...(language ? [`# language: ${language}`] : []),
    `# hidden: ${hidden ? "yes" : "no"}`,
  ];
  return { extension: "txt", text: `${[...head, ...lines].join("\n")}\n` };
}

/** Escapes the signs that start a formula, and the odd spaces and line breaks that JSON would leave as they are. */
function toJson(value: unknown): string {
  const escaped = (sign: string): string =>
    `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value)
    .replace(FORMULA, escaped)
    .replace(/[^\S ]|[\u007f-\u009f]/g, escaped);
}

/** What the comments at the top of an export say, or undefined for any other file. */
export function readTextExport(lines: FileLine[]): ExportInfo | undefined {
  // A spreadsheet may have padded and quoted the lines.
  const [title, ...rest] = lines.slice(0, INFO_LINES).map(({ text }) => unquote(dropPadding(text)));
  if (title?.trim() !== `# ${TITLE}`) return undefined;
  return toInfo((key) => {
    const value = new RegExp(`^# *${key} *: *(.*)`, "im").exec(rest.join("\n"))?.[1] ?? "";
    try {
      return String(JSON.parse(value));
    } catch {
      return value;
    }
  });
}

/** What an export in JSON says about itself, or undefined for any other file. */
export function readJsonExport(root: JsonNode): ExportInfo | undefined {
  const field = (name: string): string => root.children.find(({ key }) => key === name)?.text ?? "";
  return field("format") === TITLE ? toInfo(field) : undefined;
}

/** An edited value of `hidden` that is not clearly a no keeps the pack hidden. */
function toInfo(field: (key: string) => string): ExportInfo {
  const language = LANGUAGES.find((code) => code === field("language").toLowerCase());
  const hidden = !/^(?:no|false|)$/i.test(field("hidden"));
  return { name: field("name"), ...(language && { language }), hidden };
}
