import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readPuzzles } from "../../../src/packs/read/index.ts";
import {
  choicesFor,
  file,
  notesOn,
  puzzleProblems,
  puzzlesIn,
  wheelProblems,
  zip,
} from "./files.ts";

const TEXT = "2\r\ncafé:Crème brûlée\r\nquote:“It’s 5 €”\r\n";
const READ = ["CAFÉ / CRÈME BRÛLÉE", `QUOTE / "IT'S 5 €"`];

test.each([
  ["utf-8", false, false],
  ["utf-8", true, false],
  ["utf-16le", true, false],
  ["utf-16be", true, false],
  ["utf-32le", true, false],
  ["utf-16le", false, false],
  ["utf-16be", false, false],
  ["windows-1252", false, true],
])("%s, with a BOM: %s, guessed: %s", async (encoding, addBOM, guessed) => {
  const bytes = iconv.encode(TEXT, encoding, { addBOM });
  expect(await puzzlesIn(bytes)).toEqual(READ);
  expect((await notesOn(bytes)).toLowerCase().includes(`guessed as ${encoding}`)).toBe(guessed);
  expect(await readPuzzles(file(bytes))).toMatchObject({ sure: !guessed });
});

test.each([
  "¿Qué pasó? ¡Mañana, señor! El 1º de mayo",
  "Größe, Übermut und süße Äpfel",
  "Où est ma sœur? À côté du château, déjà",
  "Não há ações, irmã: põe o pão",
  "Blåbær og rødgrød på træ",
  "Così è più bella la città, lunedì",
  "Þú átt góðan dag, ýsa",
  "Päätä hääyö",
  "CAFÉ’S “ÉTÉ” – 5 m³",
])("Windows-1252 is taken or offered, however short the file: %s", async (phrase) => {
  const [right] = await choicesFor(`a:${phrase}`);
  expect(await choicesFor(iconv.encode(`a:${phrase}`, "windows-1252"))).toContain(right);
});

test.each([
  ["windows-1250", "Mała łódka płynie"],
  ["windows-1250", "ZŁOTA RĄCZKA"],
  ["windows-1250", "Gęś i pięść"],
  ["windows-1250", "Příliš žluťoučký kůň"],
  ["windows-1250", "Árvíztűrő tükörfúrógép és más"],
  ["windows-1254", "Işık ılık süt iç"],
  ["windows-1251", "Тихая улица"],
  ["windows-1253", "Ζεστός καφές στην αυλή"],
])("%s is recognised, and the report says that it was guessed: %s", async (encoding, phrase) => {
  const bytes = iconv.encode(`a:${phrase}`, encoding);
  expect(await puzzlesIn(bytes)).toEqual(await puzzlesIn(`a:${phrase}`));
  expect(await notesOn(bytes)).toContain("The encoding was guessed");
});

test.each(["macintosh", "cp850"])(
  "%s is read when it is given, but is never sure",
  async (encoding) => {
    const bytes = iconv.encode("1\na:Mañana en el café", encoding);
    expect(await readPuzzles(file(bytes), { encoding })).toMatchObject({
      sure: false,
      entries: [{ phrase: "MAÑANA EN EL CAFÉ" }],
    });
  },
);

test("a wrong or unknown encoding is refused", async () => {
  const bytes = iconv.encode("a:Café", "windows-1252");
  expect(await puzzleProblems(bytes, { encoding: "utf-8" })).toMatch(/^1: .*wrong encoding/);
  expect(await puzzleProblems("a:CafÃ©")).toMatch(/^1: .*wrong encoding/);
  for (const encoding of ["klingon", "base64", "constructor"]) {
    expect(await puzzleProblems(bytes, { encoding })).toMatch(/not a known encoding/);
  }
});

test("a stray byte in UTF-8 spoils only its row", async () => {
  const bytes = Buffer.concat([Buffer.from("a:Crème brûlée\n"), Buffer.from("a:Café", "latin1")]);
  expect(await puzzleProblems(bytes)).toMatch(/^2: /);
  expect(await puzzlesIn(bytes, { skipBad: true })).toEqual(["A / CRÈME BRÛLÉE"]);
});

test.each([
  ["Cafe\u0301", "CAFÉ"],
  ["a\u00a0 b\u2003c", "A B C"],
  ["so\u00adft\u200b \u202eword\u0007\u3164", "SOFT WORD"],
  ["Tom &amp;amp; Ren&eacute;e&#39;s &quot;hat&quot;", `TOM & RENÉE'S "HAT"`],
  ["<b>Big</b><br>fish \u001b[32mpond\u001b[0m", "BIG FISH POND"],
  ["<i>cook\\'s knife</i>", "COOK'S KNIFE"],
  ["**Big fish**", "BIG FISH"],
  ["M*A*S*H <3", "M*A*S*H <3"],
  ["R&B at AT&T &copy", "R&B AT AT&T &COPY"],
  ["straße ÿ łąka ı", "STRASSE Ÿ ŁĄKA I"],
  ["cœur æ ĳ þ", "COEUR AE IJ TH"],
  ["Straße Ｗｉｄｅ", "STRASSE WIDE"],
])("%j becomes %j", async (raw, phrase) => {
  expect(await puzzlesIn(`a:${raw}`)).toEqual([`A / ${phrase}`]);
});

test.each([
  ["a family", "👨\u200d👩\u200d👧"],
  ["a rainbow flag", "🏳\ufe0f\u200d🌈"],
  ["a cook with a skin tone", "👩🏽\u200d🍳"],
  ["a region's flag", "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}"],
  ["Persian", "کتاب\u200cها"],
])("a hint keeps the joiners of %s", async (_, hint) => {
  expect(await puzzlesIn(`${hint}:Tea`)).toEqual([`${hint} / TEA`]);
});

test("joiners that shape nothing are dropped from a hint", async () => {
  expect(await puzzlesIn("ho\u200ct \u200d🍵\u200d:Tea")).toEqual(["HOT 🍵 / TEA"]);
});

test.each([
  ["pl", "windows-1250", "Mała łódka"],
  ["pl", "iso-8859-2", "Książka i wąs"],
  ["tr", "windows-1254", "Işık"],
  ["uk", "windows-1251", "Їжак"],
  ["el", "windows-1253", "Νερό"],
])("the language %s is enough to read %s", async (language, encoding, phrase) => {
  const bytes = iconv.encode(`a:${phrase}`, encoding);
  expect(await puzzlesIn(bytes, { language })).toEqual(
    await puzzlesIn(`a:${phrase}`, { language }),
  );
  expect(await notesOn(bytes, { language })).toContain(`guessed as ${encoding}`);
});

test("Cyrillic in UTF-16 needs no byte order mark", async () => {
  expect(await puzzlesIn(iconv.encode("Лес:старая берёза", "utf-16le"))).toEqual([
    "ЛЕС / СТАРАЯ БЕРЁЗА",
  ]);
});

const hex = (digits: string) => Buffer.from(digits, "hex");

test.each([
  ["PDF", "%PDF-1.7\nmovie:Jaws"],
  ["a PNG image", hex("89504e470d0a1a0a")],
  ["a JPEG image", hex("ffd8ffe000104a464946")],
  ["a GIF image", "GIF89a"],
  ["Word", zip({ "word/document.xml": "<w/>" })],
  ["Word (.doc)", hex("d0cf11e0a1b11ae10000")],
  ["RTF", "{\\rtf1 movie:Jaws}"],
  ["OpenDocument", zip({ "content.xml": "<o/>" })],
  ["a zip archive", zip({ "pack.txt": "movie:Jaws" })],
  ["HTML", "<!DOCTYPE html>\n<p>movie:Jaws</p>"],
  ["XML", '<?xml version="1.0"?>\n<puzzles/>'],
  ["binary data", hex("7f454c46020101000000000000000000")],
])("%s is refused by name", async (name, content) => {
  expect(await puzzleProblems(content, { skipBad: true })).toContain(name);
  expect(await wheelProblems(content)).toContain(name);
});
