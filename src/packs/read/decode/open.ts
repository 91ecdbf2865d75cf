import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import type { Language } from "../../../engine/vocabulary.ts";
import { readJsonExport, readTextExport } from "../../export.ts";
import { oversize } from "../../limits.ts";
import { COMMENT, isFilled, splitLines } from "../lines.ts";
import { excerpt, remark, Unreadable, unreadable } from "../problems.ts";
import type {
  ExportInfo,
  FileLine,
  FileOptions,
  ReadOptions,
  Remark,
  SourceFile,
} from "../types.ts";
import { namedLanguage } from "../validate.ts";
import { type JsonNode, looksLikeJson, parseJson } from "./json.ts";
import type { Sheet } from "./workbook.ts";

export type Source = (
  | { kind: "text"; lines: FileLine[] }
  | { kind: "json"; root: JsonNode }
  | { kind: "workbook"; sheets: Sheet[] }
) & {
  /** The file's encoding, unless that is Unicode. */
  codePage?: string | undefined;
  exported?: ExportInfo | undefined;
};

type Signs = readonly (readonly [sign: RegExp, reason: Remark])[];

const document = (format: string): Remark => remark("read.format", { format });
const image = (format: string): Remark => remark("read.image", { format });

/** Matched against the first bytes in hexadecimal. */
const SIGNATURES: Signs = [
  [/^(?:0a|0d|efbbbf)*255044462d/, document("PDF")],
  [/^7b5c727466/, document("RTF")],
  [/^53514c69746520666f726d6174203300/, document("SQLite")],
  [/^d0cf11e0a1b11ae1/, remark("read.oldOffice")],
  [/^89504e47/, image("PNG")],
  [/^ffd8ff/, image("JPEG")],
  [/^474946383[79]61/, image("GIF")],
  [/^52494646.{8}57454250/, image("WebP")],
  [/^0000.{4}66747970(?:6865|6d69|6176)/, image("HEIC / AVIF")],
  [/^(?:1f8b|377abcaf|526172211a)/, remark("read.archive")],
];

/** Matched against the start of the text. */
const OPENINGS: Signs = [
  [/^<(?:!doctype html|html|table)\b/i, document("HTML")],
  [/^<(?:\?xml|!--|svg\b|[a-z][\w:-]*(?:>\s*<|\s+[\w:]+="))/i, document("XML")],
  [/^version https:\/\/git-lfs/, document("Git LFS")],
];
/** A list of mappings, or a key with a list in brackets. */
const YAML = /^( *)- +\w+: .*[\r\n]+\1 {2,}\w+:|^[\w ]+: \[.*,.*\]\s*[\r\n][\w ]+: \[/m;
const CODE =
  /^ *(?:(?:export +)?(?:const|let|var) +\w+.*=|export +default +[[{]|[\w$.[\] ]+= *[[{(] *(?:$|["'[{(])|(?:insert +into|create +table) .*\(|<\?php)/im;

const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"];
const WESTERN = "windows-1252";
/** The older encodings of the languages that Windows-1252 cannot write. */
const CODE_PAGES: Partial<Record<Language, string[]>> = {
  el: ["windows-1253"],
  pl: ["windows-1250", "iso-8859-2"],
  ru: ["windows-1251"],
  tr: ["windows-1254"],
  uk: ["windows-1251"],
};

/** Tells a file's format from its content, never its name, and takes it apart. */
export async function openSource(file: SourceFile, options: FileOptions): Promise<Source> {
  const tooLarge = oversize(file.bytes.length);
  if (tooLarge) throw new Unreadable(tooLarge);
  const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  const signature = bytes.toString("hex", 0, 32);
  refuseMatch(SIGNATURES, signature);
  if (/^504b(?:0304|0506)/.test(signature)) {
    return { kind: "workbook", sheets: await (await import("./workbook.ts")).readWorkbook(bytes) };
  }
  const encoding = await encodingOf(bytes, options);
  const codePage = /^(?:utf|ascii)/i.test(encoding) ? undefined : encoding;
  // Text copied from a chat keeps its Markdown fence. The lines stay, so their numbers do too.
  const text = iconv.decode(bytes, encoding).replace(/^```\w* *$/gm, "");
  const opening = text.trimStart().slice(0, 2_000);
  const controls = opening.match(/[^\P{Cc}\s]/gu) ?? [];
  if (controls.length > Math.max(3, opening.length / 20)) throw unreadable("read.binary");
  const isLayoutOpen = !options.separator && !options.columns;
  if (isLayoutOpen && YAML.test(opening)) throw new Unreadable(document("YAML"));
  try {
    refuseMatch(OPENINGS, opening);
    const root = looksLikeJson(opening) && parseJson(text);
    if (root) return { kind: "json", root, codePage, exported: readJsonExport(root) };
    if (isLayoutOpen && CODE.test(opening.slice(0, 300))) {
      throw unreadable("read.code", {}, { columns: "phrase" });
    }
  } catch (error) {
    // "[1, 2] buckle:My shoe" only opens like JSON.
    if (!text.split(/[\r\n]+/).every(mayBeBase)) throw error;
  }
  const lines = splitLines(text);
  return { kind: "text", lines, codePage, exported: readTextExport(lines) };
}

/** The older encodings that this server's files are likeliest to be in. */
export function usualEncodings({ serverLanguage = "en" }: ReadOptions): string[] {
  return [...(CODE_PAGES[serverLanguage] ?? []), WESTERN];
}

async function encodingOf(bytes: Buffer, options: FileOptions): Promise<string> {
  const named = options.encoding?.trim();
  if (named && (!iconv.encodingExists(named) || /base64|hex|internal|^_|constr/i.test(named))) {
    throw unreadable("read.unknownEncoding", { text: excerpt(named) });
  }
  // The bundled packs end here, which keeps the detector's tables out of the bot's main thread.
  if (!named && isUtf8(bytes) && !bytes.includes(0)) return "utf-8";
  const { chardet } = await import("jschardet");
  const language = namedLanguage(options.language);
  const codePages =
    typeof language === "string"
      ? (CODE_PAGES[language] ?? [WESTERN])
      : [WESTERN, ...Object.values(CODE_PAGES).flat()];
  const includeEncodings = [...UNICODE, ...codePages];
  const found = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding;
  // These three names mean that there is a byte order mark, which outranks the option.
  if (found && /^utf-(?:8-sig|16|32)$/i.test(found)) return found.replace(/-sig/i, "");
  // As "ascii", the same text would take two bytes for each character.
  return named || (found?.toLowerCase().replace("ascii", "utf-8") ?? "utf-8");
}

/** Not a line of JSON or markup, where a colon leads to a value or lies in a link or a tag. */
function mayBeBase(line: string): boolean {
  if (!isFilled(line) || COMMENT.test(line)) return true;
  return line.includes(":") && !/: *["'[{]|": *\d|" *, *"|:\/\/|:\w+=["']|<\w+:/.test(line);
}

function refuseMatch(signs: Signs, evidence: string): void {
  const reason = signs.find(([sign]) => sign.test(evidence))?.[1];
  if (reason) throw new Unreadable(reason);
}
