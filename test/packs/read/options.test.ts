import { expect, test } from "vitest";
import type { ReadOptions } from "../../../src/packs/read/index.ts";
import { puzzleProblems, puzzlesIn, workbook } from "./files.ts";

const TOOLS = ["TOOL / SAW", "FRUIT / FIG"];
const LIST = ["PACK / SAW", "PACK / FIG", "PACK / OWL"];

test.each<[string | Uint8Array, ReadOptions, string[]]>([
  ["Tool`Saw\nFruit`Fig", { separator: "`" }, TOOLS],
  ["Tool => Saw\nFruit => Fig", { separator: "=>" }, TOOLS],
  ['Tool - "Saw"\nFruit - Fig', { separator: '" - "' }, TOOLS],
  ["Tool\tSaw\nFruit\tFig", { separator: "TAB" }, TOOLS],
  ["Tool   Saw\nFruit  Fig", { separator: "space" }, TOOLS],
  ["Tool\nSaw\nFruit\nFig", { separator: "newline" }, TOOLS],
  ["Tool, Saw\nFruit, Fig", { columns: "Hint, Phrase" }, TOOLS],
  ["Saw:Tool\nFig:Fruit", { columns: "phrase,category" }, TOOLS],
  ["Tool:Saw:easy\nFruit:Fig:hard", { columns: "category,phrase,-" }, TOOLS],
  ["x,Saw,Tool,y\nx,Fig,Fruit,y", { columns: "-,phrase,category" }, TOOLS],
  ["1,Saw,Tool\n2,Fig,Fruit\n3,Fig,Fruit", { columns: "-,phrase,category" }, TOOLS],
  ["1. Saw. Tool\n2. Fig. Fruit", { separator: ".", columns: "-,phrase,category" }, TOOLS],
  ["Phrase,Category\nTool,Saw\nFruit,Fig", { columns: "category,phrase" }, TOOLS],
  ["Laji;Sana\nTool;Saw\nFruit;Fig", { header: true }, TOOLS],
  ["Laji:Sana\nTool:Saw\nFruit:Fig", { header: true }, TOOLS],
  ["Tool,Fruit\nSaw,Fig", { header: true, columns: "phrase" }, TOOLS],
  ['[{"a":"Saw","b":"Tool"},{"a":"Fig","b":"Fruit"}]', { columns: "phrase,category" }, TOOLS],
  [
    workbook({
      A: [
        ["Saw", "Tool"],
        ["Fig", "Fruit"],
      ],
    }),
    { columns: "phrase,category" },
    TOOLS,
  ],
  ["Saw_Fig_Owl", { separator: "_", columns: "phrase" }, LIST],
  ["Saw,Fig,\nOwl", { separator: ",", columns: "phrase" }, LIST],
  ["Saw;Fig;Owl", { columns: "phrase" }, LIST],
  ["a,Saw\nb,Fig\nc,Owl", { columns: "-,phrase" }, LIST],
  ["Sanat\nSaw\nFig\nOwl", { header: true }, LIST],
  ["Word\nSaw", { header: false }, ["PACK / WORD", "PACK / SAW"]],
  ["Hint:Word\nTool:Saw", { header: false }, ["HINT / WORD", "TOOL / SAW"]],
  ["Act: One\nAct: Two", { columns: "phrase" }, ["PACK / ACT: ONE", "PACK / ACT: TWO"]],
  ["Oh, my\nAh, well", { columns: "phrase" }, ["PACK / OH, MY", "PACK / AH, WELL"]],
  ["Tool\nSaw\nFruit\nFig", { separator: "newline", columns: "category,phrase" }, TOOLS],
  ["Tool\nSaw\n\nFruit\nFig\n\nTool\nSaw\nSaw", { headings: true }, TOOLS],
  ["Tool:Hand/saw", { lineBreak: "/" }, ["TOOL / HAND SAW"]],
  ["Tool,Saw,Axe", { columns: "category,phrases" }, ["TOOL / SAW", "TOOL / AXE"]],
  ["Tool,Saw,Axe", { columns: "category,phrase+" }, ["TOOL / SAW,AXE"]],
  ["Tea; toast:Jam: red", { separator: ":" }, ["TEA; TOAST / JAM: RED"]],
])("%#: %j with %j", async (content, options, puzzles) => {
  expect(await puzzlesIn(content, options)).toEqual(puzzles);
});

test.each<[string, ReadOptions, RegExp]>([
  ["a,b", { columns: "category" }, /does not describe columns/],
  ["a,b", { columns: "phrase,phrase" }, /does not describe columns/],
  ["a,b", { columns: "category,frase" }, /"category,frase" does not describe columns/],
  ["a,b\nc,d", { columns: "category,-,phrase" }, /Column 3 .* is empty/],
  ["a,b\nc,d", { separator: "tab" }, /No line has the separator that --separator tab names/],
])("%j with %j is refused", async (text, options, problem) => {
  expect(await puzzleProblems(text, options)).toMatch(problem);
});
