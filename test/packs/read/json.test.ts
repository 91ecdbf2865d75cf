import { expect, test } from "vitest";
import { puzzleProblems, puzzlesIn } from "./files.ts";

const BOTH = ["MOVIE / JAWS", "MOVIE / UP", "PLACE / ROME"];
const PAIRS = [
  ["Movie", "Jaws"],
  ["Movie", "Up"],
  ["Place", "Rome"],
] as const;
const MAP = { Movie: ["Jaws", "Up"], Place: ["Rome"] };
const PHRASES = ["Jaws", "Up", "Rome"];
const objects = (category: string, phrase: string, extra = {}) =>
  PAIRS.map((pair) => ({ ...extra, [phrase]: pair[1], [category]: pair[0] }));
const mapOf = (shape: (phrases: string[], category: string) => unknown) =>
  Object.fromEntries(Object.entries(MAP).map(([key, phrases]) => [key, shape(phrases, key)]));
const OBJECTS = objects("category", "phrase");

test.each<[string, unknown]>([
  ["objects", OBJECTS],
  ["other key names", objects("Clue", "Answer")],
  ["unknown key names", objects("rubrik", "suchtext")],
  ["unknown key names beside lists", objects("rubrik", "suchtext", { tags: ["a"], mehr: [] })],
  ["extra keys", objects("category", "text", { id: 1, hint: "Think", tags: ["a"] })],
  ["the board's rows beside the phrase", objects("category", "answer", { rows: ["A", "B"] })],
  ["a title as the category", objects("title", "text")],
  ["players beside the puzzles", { puzzles: OBJECTS, players: [{ name: "Ann" }] }],
  ["a list of hints", PAIRS.map(([hint, word]) => ({ word, hints: [hint, "More"] }))],
  ["a category object", PAIRS.map(([name, phrase]) => ({ phrase, category: { id: 1, name } }))],
  ["a map", MAP],
  ["a map of objects", mapOf((phrases) => phrases.map((word) => ({ word, hint: "Think" })))],
  ["a map of levels", mapOf((phrases) => ({ easy: phrases.slice(0, 1), hard: phrases.slice(1) }))],
  ["levels of maps", { easy: { Movie: MAP.Movie }, hard: { Place: MAP.Place } }],
  ["a map of wrappers", mapOf((words) => ({ icon: "x", words }))],
  ["wrapped objects", { name: "Mine", version: 2, tags: ["fun"], puzzles: OBJECTS }],
  ["a wrapped map", { title: "Mine", categories: MAP }],
  ["an unknown wrapper", { wof: { season: OBJECTS } }],
  ["an unknown wrapper around hints", { myList: objects("hint", "word") }],
  ["a list of categories beside the puzzles", { categories: ["Movie", "Place"], puzzles: OBJECTS }],
  ["groups", Object.values(mapOf((phrases, category) => ({ category, phrases })))],
  ["named groups", { categories: Object.values(mapOf((words, name) => ({ name, words }))) }],
  ["objects by id", Object.fromEntries(OBJECTS.map((one, index) => [`p${index}`, one]))],
  ["pairs", PAIRS],
  ["rows under a header", [["Phrase", "Category"], ...PAIRS.map((pair) => pair.toReversed())]],
  ["phrases as keys", { Jaws: "Movie", Up: "Movie", Rome: "Place" }],
  ["objects of one pair", PAIRS.map(([category, phrase]) => ({ [category]: phrase }))],
  ["a pair beside a map", [{ Movie: MAP.Movie }, { Place: "Rome" }]],
  ["lists side by side", { words: PHRASES, hints: ["Movie", "Movie", "Place"] }],
  ["base lines", PAIRS.map((pair) => pair.join(":"))],
])("%s", async (_, value) => {
  expect(await puzzlesIn(JSON.stringify(value))).toEqual(BOTH);
});

test.each([
  ["a Markdown fence", `\`\`\`json\n${JSON.stringify(MAP)}\n\`\`\``],
  ["JSON Lines", OBJECTS.map((one) => JSON.stringify(one)).join("\n")],
  ["a repeated key", '{"Movie":["Jaws"],"Movie":["Up"],"Place":["Rome"]}'],
  [
    "comments and trailing commas",
    '// Mine\n{"Movie":["Jaws",/* new */"\\u0055p",],"Place":["Rome"],}',
  ],
])("%s", async (_, text) => {
  expect(await puzzlesIn(text)).toEqual(BOTH);
});

test.each<[unknown]>([
  [PHRASES],
  [{ phrases: PHRASES }],
  [{ data: { words: PHRASES } }],
  [PHRASES.map((word) => ({ word }))],
])("%j has no categories", async (value) => {
  expect(await puzzlesIn(JSON.stringify(value))).toEqual([
    "PACK / JAWS",
    "PACK / UP",
    "PACK / ROME",
  ]);
});

test.each([
  ['{"Phrases":["Hi there"],"Authors":["Poe"]}', ["PHRASES / HI THERE", "AUTHORS / POE"]],
  ['{"Phrase":["Hi there"],"Title":["Emma"]}', ["PHRASE / HI THERE", "TITLE / EMMA"]],
  ['{"Phrases":["Hi there"],"Questions":["Why"]}', ["PHRASES / HI THERE", "QUESTIONS / WHY"]],
  ['{"Hits":["Fame"],"1980":["Call me"]}', ["HITS / FAME", "1980 / CALL ME"]],
  ['{"Movie":"Jaws","Phrase":"Hi there"}', ["MOVIE / JAWS", "PHRASE / HI THERE"]],
  ['{"Movie":["Jaws"],"Place":"Rome"}', ["MOVIE / JAWS", "PLACE / ROME"]],
  ['{"category":"Movie","phrase":"Jaws"}', ["MOVIE / JAWS"]],
  ['{"__proto__":["Jaws"]}', ["__PROTO__ / JAWS"]],
])("%s", async (text, puzzles) => {
  expect(await puzzlesIn(text)).toEqual(puzzles);
});

test.each([
  ["[]", /empty/],
  ["{}", /empty/],
  ['[\n"Jaws"\n"Up"]', /^3: This is not valid JSON at ""Up"/],
  ['["Jaws", "U', /^1: .*not valid JSON at ""U"/],
  ['{"Movie":["Jaws"]', /not valid JSON: it ends/],
  ['["Jaws"]]', /not valid JSON/],
  ["{'Movie': ['Jaws']}", /straight double quotes/],
  ['[\n{"category":"Movie","phrase":"Jaws"},\n{"category":"Movie"}]', /^3: The phrase is missing/],
  ['[\n{"category":"Movie","phrase":"Jaws"},\n{"phrase":"Up"}]', /^3: The category is missing/],
  ['{"Movie":["Jaws",\nnull,\n1917,\ntrue]}', /^2: .*missing.*\n3: .*no letter.*\n4: .*same kind/],
  ['[{"category":"Movie","puzzle":["THE LION","KING"]}]', /does not show which texts/],
  ['[{"question":"Who hoots?","answers":["owl","yak"]}]', /does not show which texts/],
  ["[".repeat(100_000), /depth limit is 16/],
])("refusal %#", async (text, problem) => {
  expect(await puzzleProblems(text)).toMatch(problem);
});

test("a file's own name is the hint of puzzles that have none", async () => {
  const text = '{"name":"Tools","answers":[{"answer":"hand saw"}]}';
  expect(await puzzlesIn(text)).toEqual(["TOOLS / HAND SAW"]);
  expect(await puzzlesIn('{"name":"Mine","puzzles":["Tool:Saw"]}')).toEqual(["TOOL / SAW"]);
});
