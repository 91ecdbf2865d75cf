import { expect, test } from "vitest";
import { type ReadOptions, readPuzzles } from "../../../src/packs/read/index.ts";
import { file, notesOn, puzzleProblems, puzzlesIn, workbook } from "./files.ts";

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
  ["Tea; toast:Jam: red", { separator: ":" }, ["TEA; TOAST / JAM: RED"]],
])("%#: %j with %j", async (content, options, puzzles) => {
  expect(await puzzlesIn(content, options)).toEqual(puzzles);
});

test.each<[string, ReadOptions, RegExp]>([
  ["a,b", { columns: "category" }, /does not describe columns/],
  ["a,b", { columns: "phrase,phrase" }, /does not describe columns/],
  ["a,b", { columns: "category,frase" }, /"category,frase" does not describe columns/],
  ["a,b\nc,d", { columns: "category,-,phrase" }, /Column 3 .* is empty/],
  ["a,b\nc,d", { separator: "tab" }, /--separator tab names a separator that no line holds/],
  ["Saw\nFig", { columns: "category,phrase" }, /no separator was found/],
])("%j with %j is refused", async (text, options, problem) => {
  expect(await puzzleProblems(text, options)).toMatch(problem);
});

test("an option that does nothing is said to", async () => {
  expect(await notesOn('["Saw"]', { separator: "," })).toContain("--separator , does nothing");
  expect(await notesOn("Saw", { swap: true })).toContain("--swap does nothing");
});

const QUIZ = `Aihe,Kysymys,Valinta A,Valinta B,Valinta C,Oikea
Luonto,Mikä lentää?,Lintu,Kala,Koira,A
Luonto,Mikä ui?,Kissa,Hauki,Kana,B`;
const RECORDS = "saw\nIt cuts wood\nIt has teeth\n!\nfig\nIt is a fruit\nIt has seeds\n!";
const WORDS = Array.from({ length: 20 }, (_, index) => `tool${"s".repeat(index)}`);

test.each([
  ["Tool - Saw\nFruit - Fig", 0, "TOOL / SAW", 2],
  ["Tool    Saw\nFruit   Fig\nBird    Owl", 0, "TOOL / SAW", 3],
  ["Category\nMovie\nPlace", 0, "PACK / MOVIE", 2],
  ["Oh, my\nAh, well", 0, "OH / MY", 2],
  ["Oh, my\nAh, well", 1, "PACK / OH, MY", 2],
  ["Movie\nJaws\nPlace\nRome", 0, "MOVIE / JAWS", 2],
  ["Movie\nJaws\nPlace\nRome", 1, "PACK / MOVIE", 4],
  [RECORDS, 0, "IT CUTS WOOD / SAW", 2],
  [WORDS.join("_"), 0, "PACK / TOOL", 20],
  [WORDS.join(", "), 0, "PACK / TOOL", 20],
  ["SAW,AXE,AWL,\nFILE,RASP,VICE,\nDRILL,PLANE,CLAMP", 1, "PACK / SAW", 9],
  ["Tiere,Obst,Farben\nEule,Feige,rot\nYak,Birne,blau", 0, "TIERE / OBST", 3],
  ["Dinosaurs,Gems\nraptor,opal\ndodo,ruby\nrex,jade", 1, "DINOSAURS / RAPTOR", 6],
  ["Song,Artist\nHelp,Beatles\nGirl,Beatles\nHello,Adele", 0, "BEATLES / HELP", 3],
  [QUIZ.replace("Aihe", "Category"), 0, "LUONTO / LINTU", 2],
  ["Jaws\nUp\nCars\nTron\nAlien:Covenant", 0, "PACK / JAWS", 5],
])("%j is refused with options, and offer %i loads it", async (text, at, first, count) => {
  const { ok, problems } = await readPuzzles(file(text));
  expect(ok).toBe(false);
  const puzzles = await puzzlesIn(text, problems[0]?.message.offers?.[at]);
  expect([puzzles[0], puzzles.length]).toEqual([first, count]);
});

test("a quiz is refused with its possible answers listed, header or no header", async () => {
  const named = QUIZ.replace("Aihe", "Category");
  expect(await puzzleProblems(named)).toContain('"Valinta A", "Valinta B", "Valinta C"');
  expect(await puzzleProblems(QUIZ)).toMatch(/Several columns.*--columns/);
});

test.each([RECORDS, `${"Long clue ".repeat(11)}\nowl\nIt has long hair\nyak\nIt has antlers\nelk`])(
  "skipping bad rows is not offered where the layout is in doubt: %#",
  async (text) => {
    expect(await readPuzzles(file(text))).not.toHaveProperty("goodRows");
    expect(await puzzleProblems(text)).toMatch(/^null: The lines seem to come in sets/);
  },
);
