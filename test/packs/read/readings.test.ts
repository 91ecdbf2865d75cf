import { expect, test } from "vitest";
import { type ReadOptions, readPuzzles } from "../../../src/packs/read/index.ts";
import { CORPUS } from "./corpus.ts";
import { choicesFor, file } from "./files.ts";

const RECORDS = "saw\nIt cuts wood\nIt has teeth\n!\nfig\nIt is a fruit\nIt has seeds\n!";

test.each<[string, ReadOptions?]>([
  ["2\nmovie:Jaws\nplace:Rome"],
  ["Category,Phrase\nMovie,Jaws"],
  ["Quiz night\nHasło;Kategoria;Poziom\nŻubr;Zwierzę;1"],
  ["Category:Phrase\nMovie:Jaws"],
  ["Words\nowl\nyak"],
  ['[{"category":"Movie","phrase":"Jaws","hint":"Shark"}]'],
  ["Tool - Saw\nFruit - Fig", { separator: " - ", columns: "category,phrase", header: false }],
  ["Saw,Tool\nAxe,Tool", { separator: ",", columns: "phrase,category" }],
  ["owl,yak,elk", { separator: ",", columns: "phrase" }],
  ["Easy come, easy go\nNo pain, no gain", { columns: "phrase" }],
])("%j says what it is, so it is sure", async (text, options) => {
  expect(await readPuzzles(file(text), options)).toMatchObject({ sure: true, others: [] });
});

test.each<[string, ReadOptions?]>([
  ["movie:Jaws\nplace:Rome"],
  ["Jaws\nRome"],
  ["2\nJaws\nRome"],
  ["Movie,Jaws\nMovie,Up"],
  ["Movie,Jaws\nMovie,Up", { separator: "," }],
  ["Sana;Aihe\nkoira;eläin", { separator: ";", columns: "phrase,category" }],
  ['{"Movie":["Jaws"],"Place":["Rome"]}'],
  ['[{"a":"Movie","b":"Jaws"}]'],
  ["Phrase\nA penny saved\nThing\nKettle\nPlace\nRome"],
  ["Animal,Owl\nCategory,Phrase\nMovie,Jaws"],
  ["Category,Phrase,Category,Phrase\nMovie,Jaws,Place,Rome"],
  ["Category,Movie,Place\nPhrase,Jaws,Rome"],
  ["Category,Line 1,Line 2\nMovie,The lion,king"],
  ["Question,A,B,Answer\nWho hoots?,owl,yak,A"],
  ['{"owl":{"hint":"hoots"},"yak":{"hint":"hairy"}}'],
])("%j rests on a guess, so it is not sure", async (text, options) => {
  expect(await readPuzzles(file(text), options)).toMatchObject({ ok: true, sure: false });
});

test.each([
  ["Movie - Jaws\nPlace - Rome", "2: MOVIE / JAWS"],
  ["Movie=Jaws\nPlace=Rome", "2: MOVIE / JAWS"],
  ["Movie    Jaws\nPlace    Rome\nAnimal   Owl", "3: MOVIE / JAWS"],
  ["Movie\nJaws\nPlace\nRome", "2: MOVIE / JAWS"],
  ["owl,yak,elk,emu,cod", "5: PACK / OWL"],
  ["Animals,owl,yak,elk\nFruits,fig,plum,lime", "6: ANIMALS / OWL"],
  ['{"categories":["Birds"],"words":[["owl","emu"]]}', "2: BIRDS / OWL"],
])("%j is read first as %s", async (text, right) => {
  expect((await choicesFor(text))[0]).toBe(right);
});

test.each([
  ["Jaws:Movie\nUp:Movie\nCars:Movie", "3: MOVIE / JAWS"],
  ["Kettle,Boils water\nLadder,Leans on a wall", "2: BOILS WATER / KETTLE"],
  ["Rubrik;Suchtext\nFilm;Jaws\nFilm;Up\nOrt;Rom\nOrt;Bonn", "4: FILM / JAWS"],
  ["English,Spanish\ndog,perro\ncat,gato", "2: DOG / PERRO"],
  ["English,Spanish\ndog,perro\ncat,gato", "2: PERRO / DOG"],
  ["Quiz night\n\nJaws\nUp", "2: PACK / JAWS"],
  ["Movie:Jaws:easy\nMovie:Up:hard", "2: MOVIE / JAWS"],
  ["Sum: 1 + 1`two\nSum: 2 + 1`three", "2: SUM: 1 + 1 / TWO"],
  ["Category: Movie\nPhrase: Jaws\n\nCategory: Place\nPhrase: Rome", "2: MOVIE / JAWS"],
  ["Q: Shark film\nA: Jaws\nQ: Balloon film\nA: Up", "2: SHARK FILM / JAWS"],
  ["It hoots at night\nowl\nIt has long hair\nyak", "2: IT HOOTS AT NIGHT / OWL"],
  [RECORDS, "2: IT CUTS WOOD / SAW"],
  ["Oh, my\nAh, well", "2: OH / MY"],
  ["SAW,AXE,AWL,\nFILE,RASP,VICE,\nDRILL,PLANE,CLAMP", "9: PACK / SAW"],
  ["Tiere,Obst,Farben\nEule,Feige,rot\nYak,Birne,blau", "6: TIERE / EULE"],
  ["Dinosaurs,Gems\nraptor,opal\ndodo,ruby\nrex,jade", "6: DINOSAURS / RAPTOR"],
  ["Song,Artist\nHelp,Beatles\nGirl,Beatles\nHello,Adele", "3: BEATLES / HELP"],
  ["GRAND /HOTEL\nPARIS\nPONT /NEUF\nLYON\nNICE", "5: PACK / GRAND HOTEL"],
  ["# Birds\nowl\nemu\n# Fish\ncod\neel", "4: BIRDS / OWL"],
  ['{"owl":{"hint":"hoots"},"yak":{"hint":"hairy"}}', "2: HOOTS / OWL"],
  ['{"Birds":{"owl":"hoots"},"Fish":{"cod":"swims"}}', "2: HOOTS / OWL"],
])("%j can be read as %s", async (text, right) => {
  expect(await choicesFor(text)).toContain(right);
});

test.each([
  ["Movie,Jaws\nMovie,Up\nPhrase,Ready,set,go", ["2: MOVIE / JAWS", "3: MOVIE / JAWS"]],
  ["Jaws\nUp\nCars\nTron\nAlien:Covenant", ["4: PACK / JAWS", "5: PACK / JAWS"]],
])("%j fails, but can be read without its bad row or with it", async (text, rights) => {
  expect((await choicesFor(text)).slice(0, 3)).toEqual(["refused", ...rights]);
});

test("the other readings keep the options that were given", async () => {
  const { others } = await readPuzzles(file("a,b,c\nd,e,f\ng,h,i"), {
    header: true,
    language: "de",
  });
  expect(others.length).toBeGreaterThan(1);
  expect(others.length).toBeLessThanOrEqual(6);
  for (const { options } of others) expect(options).toMatchObject({ header: true, language: "de" });
});

test.each(CORPUS)("the right reading is first or offered: %s", async (_, text, count, first) => {
  expect(await choicesFor(text)).toContain(`${count}: ${first}`);
});
