import { oversize } from "../../limits.ts";
import { remark, Unreadable } from "../findings.ts";
import { COMMENT, isFilled, splitLines } from "../rows.ts";
import type { Task } from "../task.ts";
import type { FileLine, Remark, SourceFile } from "../types.ts";
import { decodeText } from "./encoding.ts";
import { type JsonNode, looksLikeJson, parseJson } from "./json.ts";
import type { Workbook } from "./workbook.ts";

export type Source =
  { kind: "text"; lines: FileLine[] } | { kind: "json"; root: JsonNode } | Workbook;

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

/** Tells a file's format from its content, never its name, and takes it apart. */
export async function openSource(
  file: SourceFile,
  task: Task,
  mostRows = Infinity,
): Promise<Source> {
  const tooLarge = oversize(file.bytes.length);
  if (tooLarge) throw new Unreadable(tooLarge);
  const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  const signature = bytes.toString("hex", 0, 32);
  refuseMatch(SIGNATURES, signature);
  if (/^504b(?:0304|0506)/.test(signature)) {
    return (await import("./workbook.ts")).readWorkbook(bytes, task.findings, mostRows);
  }
  // Text copied from a chat keeps its Markdown fence. The lines stay, so their numbers do too.
  const text = decodeText(bytes, task).replace(/^```\w* *$/gm, "");
  try {
    refuseMatch(OPENINGS, text.trimStart().slice(0, 500));
    if (looksLikeJson(text)) return { kind: "json", root: parseJson(text) };
  } catch (error) {
    // "[1, 2] buckle:My shoe" only opens like JSON.
    if (!text.split(/[\r\n]+/).every(mayBeBase)) throw error;
  }
  return { kind: "text", lines: splitLines(text) };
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
