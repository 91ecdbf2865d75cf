import { describe, expect, test } from "vitest";
import { readPuzzles } from "../../../src/packs/read/index.ts";
import { file, loaded, puzzleProblems, puzzlesIn } from "./files.ts";

const THREE = ["MOVIE / JAWS", "PHRASE / A PENNY SAVED", "MOVIE / UP"];
const LIST = ["PACK / JAWS", "PACK / A PENNY SAVED", "PACK / UP"];
const BASE = "movie:Jaws\nphrase:A penny saved\nmoVIe:Up\n";
const CSV = "Movie,Jaws\nPhrase,A penny saved\nMovie,Up\n";
const FLIPPED = "Jaws,Movie\nA penny saved,Phrase\nUp,Movie\n";
const eachLine = (text: string, template: string) => text.replace(/.+/g, template);

describe("the same three puzzles", () => {
  test.each([
    ["the base format", `3\n${BASE}`],
    ["no count", BASE],
    ["blank lines and spaces", "\n 3 \n\n movie : Jaws\n\nphrase:\tA  penny saved \nmovie:Up\n\n"],
    ["comments", `# Mine\n3\n// first\n${BASE}#movie:Cars\n`],
    ["CRLF", `3\n${BASE}`.replaceAll("\n", "\r\n")],
    ["CR", `3\n${BASE}`.replaceAll("\n", "\r")],
    ["a header of colons", `Category:Phrase\n${BASE}`],
    ["a reversed header of colons", `Phrase:Category\n${FLIPPED.replaceAll(",", ":")}`],
    ["a title over colons", `My puzzles\n\n${BASE}`],
    ["the base format saved by a spreadsheet", eachLine(`3\n${BASE}`, "$&,,")],
    ["quoted base lines", `3\n${eachLine(BASE, '"$&"')}`],
    ["numbered base lines", "1. Movie: Jaws\n2. Phrase: A penny saved\n3. Movie: Up"],
    ["CSV", CSV],
    ["CSV under a count", `3\n${CSV}`],
    ["tabs", CSV.replaceAll(",", "\t")],
    ["aligned tabs", "Movie\t\tJaws\nPhrase\tA penny saved\nMovie\t\t\tUp"],
    ["pipes", CSV.replaceAll(",", " | ")],
    ["semicolons", CSV.replaceAll(",", ";")],
    ["spaced semicolons", CSV.replaceAll(",", "; ")],
    ["spaced commas", CSV.replaceAll(",", ", ")],
    ["quoted fields", CSV.replace(/[^,\n]+/g, '"$&"')],
    ["spaced quoted fields", CSV.replace(/[^,\n]+/g, ' "$&" ')],
    ["curly quotes around fields", CSV.replace(/[^,\n]+/g, "“$&”")],
    ["apostrophes around fields", CSV.replace(/[^,\n]+/g, "'$&'")],
    ["a Markdown fence", `\`\`\`csv\n${CSV}\`\`\``],
    ["a line break in a field", CSV.replace("A penny saved", '"A\npenny\nsaved"')],
    ["a sep= line", `sep=~\n${CSV.replaceAll(",", "~")}`],
    ["a header", `Category,Phrase\n${CSV}`],
    ["a reversed header", `PUZZLE,Hint\n${FLIPPED}`],
    ["a commented header", `# answer,category\n${FLIPPED}`],
    ["a Polish header", `Hasło;Kategoria\n${FLIPPED.replaceAll(",", ";")}`],
    ["a header with one known name", `Category,Thing to find\n${CSV}`],
    ["long header names", `puzzle_text,Category Name\n${FLIPPED}`],
    ["a German header", `Redewendung;Bedeutung\n${FLIPPED.replaceAll(",", ";")}`],
    ["a teacher's header", `Vocabulary Word,Student-friendly definition\n${FLIPPED}`],
    [
      "a form's questions",
      `Your name,What is your phrase?,Which category?\n${eachLine(FLIPPED, "Amy,$&")}`,
    ],
    ["a form's timestamps", eachLine(CSV, "1/2/2024 10:05:00 AM,$&")],
    ["numbered column names", `Column1,Column2\n${CSV}`],
    ["lettered column names", `A,B\n${CSV}`],
    [
      "rows numbered in words",
      "Round 1,Movie,Jaws\nRound 2,Phrase,A penny saved\nRound 3,Movie,Up",
    ],
    ["lettered rows", "a),Movie,Jaws\nb),Phrase,A penny saved\nc),Movie,Up"],
    [
      "numbered rows left blank",
      `No,Category,Phrase,Used\n${eachLine(CSV, "7,$&,TRUE")}8,,,FALSE\n9,,,`,
    ],
    ["a row of totals", `Category,Phrase,Points\n${eachLine(CSV, "$&,5")}Total,,15`],
    ["a repeated header", `Category,Phrase\n${CSV.replace("\n", "\nCategory,Phrase\n")}`],
    ["a title above the header", `Quiz night, 2024\nSource: me\n\nCategory,Phrase\n${CSV}`],
    ["a title and no header", `Quiz night,\n,\n${CSV}`],
    ["empty rows and cells", `,,,\n${eachLine(`Category,Phrase\n${CSV}`, ",$&,\n,,,")}`],
    ["the repeating column second", FLIPPED],
    ["a column named #", `#,Category,Phrase\n${eachLine(CSV, "7,$&")}`],
    ["a numbered Puzzle column", `Puzzle,Category,Text\n${eachLine(CSV, "7,$&")}`],
    ["a category and a hint", `Hint,Category,Answer\n${eachLine(CSV, "Guess it,$&")}`],
    ["extra columns with no header", eachLine(CSV, "12,$&,easy,2024-01-05")],
    ["times on every line", eachLine(CSV, "$&,2024-01-05 10:30")],
    ["unknown names over numbers", `Lfd,Rubrik,Suchtext\n${eachLine(CSV, "7,$&")}`],
    ["a Markdown table", eachLine(`Category|Phrase\n---|:--\n${CSV.replaceAll(",", "|")}`, "|$&|")],
  ])("%s", async (_, text) => {
    expect(await puzzlesIn(text)).toEqual(THREE);
  });
});

describe("one phrase a line", () => {
  test.each([
    ["plain", "Jaws\nA penny saved\nUp"],
    ["counted", "3\nJaws\nA penny saved\nUp"],
    ["headed", "Phrase\nJaws\nA penny saved\nUp"],
    ["bulleted", "- Jaws\n- A penny saved\n- Up"],
    ["numbered", "1) Jaws\n2) A penny saved\n3) Up"],
    ["numbered with no mark", "1 Jaws\n2 A penny saved\n3 Up"],
    ["in a column beside numbers", "1,Jaws\n2,A penny saved\n3,Up"],
    ["in a named column", "id,word,length\n1,Jaws,4\n2,A penny saved,13\n3,Up,2"],
    ["pasted from a program", '"Jaws",\n"A penny saved",\n"Up"'],
    ["under a sep= line and a comment", "sep=,\n# One, two\nJaws\nA penny saved\nUp"],
    ["under a sep= line", "sep=,\nJaws\nA penny saved\nUp"],
  ])("%s", async (_, text) => {
    expect(await puzzlesIn(text)).toEqual(LIST);
  });

  test("the pack's name is the hint", async () => {
    expect(await puzzlesIn("Jaws", { packName: "Film night" })).toEqual(["FILM NIGHT / JAWS"]);
  });

  test.each([
    "Easy come, easy go\nNo pain, no gain\nBetter late than never",
    "Mission: Impossible\nJaws\nCars",
    "10,000 maniacs\n20,000 leagues under the sea\nJaws",
    "Tea at 4:30\nThe 3:10 to Yuma\nJaws",
    "#1 fan\nJaws",
    "Easy come, easy go\nNo pain, no gain",
    "Oh, my goodness\nOh, brother\nWell, well",
  ])("punctuation stays in %j", async (text) => {
    expect(await puzzlesIn(text)).toEqual(eachLine(text.toUpperCase(), "PACK / $&").split("\n"));
  });
});

test.each([
  ["phrase:Easy come, easy go\nphrase:Ready,set,go", "PHRASE / EASY COME, EASY GO"],
  ["1\nsong:1, 2, 3, 4, 5, go", "SONG / 1, 2, 3, 4, 5, GO"],
  ["Category,Phrase\nLetter,A", "LETTER / A"],
  ["theme:Space\ntheme:Pirates\nphrase:Hi there\nmovie:Up", "THEME / SPACE"],
  ["movie:Alien: Covenant", "MOVIE / ALIEN: COVENANT"],
  ["food, drink:Tea\nfood, drink:Jam", "FOOD, DRINK / TEA"],
  ["Movie,Alien: Covenant\nMovie,Tron: Legacy\nMovie,Jaws", "MOVIE / ALIEN: COVENANT"],
  ["Category,Phrase\nMovie,Alien: Covenant", "MOVIE / ALIEN: COVENANT"],
  ["Movie\tAlien: Covenant\nMovie\tTron: Legacy", "MOVIE / ALIEN: COVENANT"],
  ['"Movie","Alien: Covenant"', "MOVIE / ALIEN: COVENANT"],
  ['Quote,"Say ""when"", please"\nQuote,Hi', 'QUOTE / SAY "WHEN", PLEASE'],
  ['Quote,"Say \\"when\\" now"\nQuote,Hi', 'QUOTE / SAY "WHEN" NOW'],
  ['Person,"Weird" Al\nPerson,Bob', 'PERSON / "WEIRD" AL'],
  ['Thing,12" ruler\nThing,7" single', 'THING / 12" RULER'],
  ["Phrase;Easy come, easy go\nPhrase;No pain, no gain", "PHRASE / EASY COME, EASY GO"],
  ["Salt &amp; pepper\nFish &amp;chips", "PACK / SALT & PEPPER"],
  ["Food &amp; drink;Tea\nR&B;Respect", "FOOD & DRINK / TEA"],
  ["Phrase,A penny saved\nTitle,Emma", "PHRASE / A PENNY SAVED"],
  ["Title,Clue\nTitle,Emma", "TITLE / CLUE"],
  ["Thing,Puzzle\nPlace,Rome", "THING / PUZZLE"],
  ["Word,Definition\nowl,a night bird", "A NIGHT BIRD / OWL"],
  ["Question,Answer\nWho hoots?,owl", "WHO HOOTS? / OWL"],
  ["Phrase\nEasy come, easy go\nNo pain, no gain", "PACK / EASY COME, EASY GO"],
  ['"Easy come, easy go"\n"No pain, no gain"', "PACK / EASY COME, EASY GO"],
  ["1980,Call me\n1980,Fame\n1981,Physical", "1980 / CALL ME"],
  ["Category,Phrase,Value\nMovie,Jaws,500\nMovie,Up,600", "MOVIE / JAWS"],
  ["Animals,Fruits,Colors\nowl,fig,red\nyak,plum,tan\nelk,,", "ANIMALS / OWL"],
  ["Animals,Sayings,Words\nowl,Hi there,cup\nyak,Bye now,mug", "ANIMALS / OWL"],
  ["Movie,Long Road\nBook,Long Road\nPlace,Oslo\nThing,Spoon", "MOVIE / LONG ROAD"],
  [
    "Question:Who knocks\nPhrase:Easy does it\nQuestion:Why not\nTitle:Emma",
    "QUESTION / WHO KNOCKS",
  ],
  ["The lion    king\nA penny   saved\nBig   river", "PACK / THE LION KING"],
  ["1. Jackpot", "PACK / 1. JACKPOT"],
  ["[1, 2] buckle:My shoe", "[1, 2] BUCKLE / MY SHOE"],
  ['["Live"] album:Pulse\nMovie:Up', '["LIVE"] ALBUM / PULSE'],
  ["{Extra: Up}\nMovie:Jaws", "{EXTRA / UP}"],
  ["<table> manners:Elbows off", "<TABLE> MANNERS / ELBOWS OFF"],
  ['"Hi", he said:Bye now\n"No",,:Up\n"Oh", she said:Down', '"HI", HE SAID / BYE NOW'],
  ["Jackpot\nDouble\nSteal", "PACK / JACKPOT"],
  ["nature,morning dew\nsports and games,ice dance\nat home,bunk beds", "NATURE / MORNING DEW"],
  ["Easy,Hard\ncat,rhythm\ndog,zephyr", "EASY / CAT"],
  ["Animals,Fruits\nowl,fig\nyak,plum", "ANIMALS / OWL"],
])("%j starts with %s", async (text, first) => {
  expect((await puzzlesIn(text))[0]).toBe(first);
});

test("the name of a hidden pack is not its hint, even if the file gives it", async () => {
  for (const text of ["Jaws\nUp", '{"name":"Finale","puzzles":["Jaws","Up"]}']) {
    const reading = loaded(await readPuzzles(file(text, "Finale.txt"), { hidden: true }));
    expect(reading.entries.map(({ category }) => category)).toEqual(["PUZZLE", "PUZZLE"]);
    expect(JSON.stringify(reading)).not.toMatch(/finale/i);
  }
});

test("with nothing repeated the first column is the category, and swap overrides", async () => {
  const text = "Jaws,Movie\nRome,Place";
  expect(await puzzlesIn(text)).toEqual(["JAWS / MOVIE", "ROME / PLACE"]);
  expect(await puzzlesIn(text, { swap: true })).toEqual(["MOVIE / JAWS", "PLACE / ROME"]);
  expect(await puzzlesIn(FLIPPED.replaceAll(",", ":"), { swap: true })).toEqual(THREE);
});

describe("refusals", () => {
  test.each([
    ["", /empty/],
    ["# nothing\n\n", /empty/],
    ["Category,Phrase\n", /empty/],
    [`5\n${BASE}`, /^1: .*says 5.* 3 puzzle lines/],
    [`2\n${CSV}`, /^1: .*says 2.* 3 puzzle lines/],
    ["10\n", /^1: .*says 10/],
    ["9\nJaws\nJackpot\nUp", /^1: .*says 9/],
    ["4\nJaws\nUp", /^1: .*says 4.* 2 puzzle lines/],
    [`three\n${BASE}`, /^1: "three" has no colon/],
    ["2\nmovie:Jaws\nCars", /^3: "Cars" has no colon/],
    ["2\nmovie:Jaws\n:Cars", /^3: The category is missing/],
    ["2\nmovie:\nmovie:Cars", /^2: The phrase is missing/],
    ["1\nyear:1984", /^2: .*no letter/],
    ["Movie,1917\nMovie,300", /^1: .*no letter/],
    ["movie:Jaws\ncity:Москва", /^2: .*cannot be called in English/],
    [`${CSV}Phrase,Easy come, easy go`, /^4: .*3 fields where 2/],
    ["Phrase,Easy come, easy go\nPhrase,No pain, no gain\nMovie,Up", /^1: .*3 fields where 2/],
    [`Movie,"Cars\n${CSV}Movie,"Tron"`, /^1: A quotation mark[^\n]*$/],
    [`Category,Phrase\n${CSV},Cars`, /^5: The category is missing/],
    [`Category,Phrase\n${CSV}Movie,#NAME?`, /^5: .*formula error/],
    ["Jaws\nUp\nCars\nTron\nMovie\tEmma", /^5: .*tab/],
    ["Jaws\nUp\nCars\nTron\nmovie:Emma", /^5: .*seems to have a category/],
    ["phrase:Ready,set,go\nphrase:a,b\nno colon,here", /^3: .*no colon/],
    ["Category,Phrase,Points\nMovie,,100\nPlace,,200", /^2: The phrase is missing/],
    ['const words = [\n"owl",\n"yak"\n];', /source code/],
    ["4\n500\n1000\nbankrupt\nlose_turn", /looks like a wheel/],
    ["$500, $600, Bankrupt, Lose a Turn", /looks like a wheel/],
    ["50\n100\n200\n300", /looks like a wheel/],
    ["bankrupt\nlose_turn", /looks like a wheel/],
    [
      '[{"type":"cash","text":"$500","value":500},{"type":"bankrupt","text":"Bankrupt"}]',
      /looks like a wheel/,
    ],
  ])("%j", async (text, problem) => {
    expect(await puzzleProblems(text)).toMatch(problem);
  });

  test("skipping bad rows does not excuse a wrong count", async () => {
    expect(await puzzleProblems(`4\n${BASE}`, { skipBad: true })).toMatch(/says 4/);
  });
});

test("bad rows are listed to ten and counted, and can be skipped", async () => {
  const source = file(`${BASE}${"year:1984\n".repeat(12)}`);
  const lines = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
  const faults = { problemCount: 12, problems: lines.map((line) => ({ line })) };
  expect(await readPuzzles(source)).toMatchObject({ ok: false, ...faults });
  const skipped = loaded(await readPuzzles(source, { skipBad: true }));
  expect(skipped).toMatchObject({ ...faults, entries: { length: 3 } });
});

test("only the same spelling is a repeat, and the first is kept", async () => {
  const text = "food:Fish & chips\nmeal:FISH & CHIPS!\nmeal:Fish and chips\nplace:Café\nplace:cafe";
  expect(await puzzlesIn(text)).toEqual([
    "FOOD / FISH & CHIPS",
    "MEAL / FISH AND CHIPS",
    "PLACE / CAFÉ",
    "PLACE / CAFE",
  ]);
  expect(await readPuzzles(file(text))).toMatchObject({ duplicates: 1 });
});

test("a comma that may have spilt a phrase into the next column makes a bad row", async () => {
  const text = "Category,Phrase,Notes\nPhrase,Easy come, easy go,\nPlace,Rome,";
  expect(await puzzleProblems(text)).toMatch(/^2: "easy go" may be the end/);
});

test("a comma inside quoted speech parts nothing", async () => {
  expect(await puzzlesIn('"Hello," he said\nUp')).toEqual(['PACK / "HELLO," HE SAID', "PACK / UP"]);
});

test("quoted rows keep their order in a long file", async () => {
  const phrases = Array.from({ length: 2_000 }, (_, index) => `UP, UP ${index}`);
  const text = phrases.map((phrase) => `"Movie","${phrase}"`).join("\n");
  expect(await puzzlesIn(text)).toEqual(phrases.map((phrase) => `MOVIE / ${phrase}`));
});

test("Phrase above other categories is a category, not a header", async () => {
  const puzzles = await puzzlesIn("Phrase,Secret word\nThing,Kettle");
  expect(puzzles).toEqual(["PHRASE / SECRET WORD", "THING / KETTLE"]);
});

test.each([
  "_animals\nowl\nyak\n_fruits\nfig",
  "Animals:\nowl\nyak\nFruits:\nfig",
  "[Animals]\nowl\nyak\n[Fruits]\nfig",
  "== Animals ==\nowl\nyak\n== Fruits ==\nfig",
  "Category: Animals\nowl\nyak\nCategory: Fruits\nfig",
  "animals:\n  - owl\n  - yak\nfruits:\n  - fig",
  "Animals\nowl\nyak\n\nFruits\nfig",
])("headings give their categories to the phrases under them: %j", async (text) => {
  expect(await puzzlesIn(text)).toEqual(["ANIMALS / OWL", "ANIMALS / YAK", "FRUITS / FIG"]);
});
