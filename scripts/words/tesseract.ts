// Reads the word lists in the language data of Tesseract, the OCR engine.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { dependencyFile } from "../dependencies.ts";

/** The places of some parts in a .traineddata file's table of contents. */
const PARTS = { characters: 1, words: 7, pairs: 14 };

/** After a list's magic number, character count and edge count. */
const EDGES_START = 10;
const FLAGS = { isLastEdge: 1, endsWord: 4 };
const FLAG_BITS = 3;

/** Words, in each letter case in which they were seen, or pairs of words with a space between. */
export function readTesseract(name: string, path: string, list: "words" | "pairs"): string[] {
  const file = gunzipSync(readFileSync(dependencyFile(name, path)));
  const part = (index: number): Buffer => file.subarray(Number(file.readBigInt64LE(4 + 8 * index)));
  const [count, ...lines] = part(PARTS.characters)
    .toString("utf8", 0, 2 ** 16)
    .split("\n");
  const characters = lines.slice(0, Number(count)).map((line) => line.split(" ")[0] ?? "");
  characters[0] = " ";
  return textsOf(part(PARTS[list]), characters);
}

/** A list is a graph of 64-bit edges, each holding a character, flags and the next node. */
function textsOf(graph: Buffer, characters: readonly string[]): string[] {
  const characterSpan = 2 ** Math.ceil(Math.log2(graph.readInt32LE(2) + 1));
  const texts: string[] = [];
  const visit = (node: number, prefix: string): void => {
    for (let index = node, isLast = false; !isLast; index++) {
      const edge = graph.readUIntLE(EDGES_START + 8 * index, 6);
      const flags = Math.floor(edge / characterSpan) % 2 ** FLAG_BITS;
      const next = Math.floor(edge / characterSpan / 2 ** FLAG_BITS);
      const text = prefix + characters[edge % characterSpan];
      if (flags & FLAGS.endsWord) texts.push(text);
      if (next !== 0) visit(next, text);
      isLast = (flags & FLAGS.isLastEdge) !== 0;
    }
  };
  visit(0, "");
  return texts;
}
