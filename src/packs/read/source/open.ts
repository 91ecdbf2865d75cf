import { fileSizeProblem } from "../../limits.ts";
import { type Findings, Refusal } from "../findings.ts";
import type { SourceFile } from "../types.ts";
import { decodeText } from "./encoding.ts";
import { type JsonNode, looksLikeJson, parseJson } from "./json.ts";
import { type Line, splitLines } from "./lines.ts";
import { refuseOtherBinary, refuseOtherText } from "./other-formats.ts";
import type { Sheet } from "./workbook.ts";

export type Source =
  | { kind: "text"; lines: Line[] }
  | { kind: "json"; root: JsonNode }
  | { kind: "workbook"; sheets: Sheet[] };

/** Tells a file's format from its content, never its name, and takes it apart. */
export async function openSource(
  file: SourceFile,
  encoding: string | undefined,
  findings: Findings,
): Promise<Source> {
  const tooLarge = fileSizeProblem(file.bytes.length);
  if (tooLarge) throw new Refusal(tooLarge);
  const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  refuseOtherBinary(bytes);
  if (/^504b(?:0304|0506)/.test(bytes.toString("hex", 0, 4))) {
    const { readWorkbook } = await import("./workbook.ts");
    return { kind: "workbook", sheets: await readWorkbook(bytes, findings) };
  }
  const text = dropCodeFence(decodeText(bytes, encoding, findings));
  refuseOtherText(text);
  if (looksLikeJson(text)) return { kind: "json", root: parseJson(text) };
  return { kind: "text", lines: splitLines(text) };
}

/** Text copied from a chat keeps its Markdown fence. The lines stay, so their numbers do too. */
function dropCodeFence(text: string): string {
  return text.replace(/^```\w* *$/gm, "");
}
