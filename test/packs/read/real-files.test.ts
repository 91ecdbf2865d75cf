import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { type ReadOptions, readPuzzles, readWheel } from "../../../src/packs/read/index.ts";
import { referenceFile } from "../../support/reference.ts";
import { choicesFor, file, loaded, problemsOf, puzzlesIn } from "./files.ts";

const [samples, inputs] = [referenceFile("samples"), referenceFile("inputs")];

async function read(path: string, options: ReadOptions = {}) {
  const source = file(readFileSync(path));
  return path.includes("/wheel-") ? readWheel(source, options) : readPuzzles(source, options);
}

/** The puzzles belong to other people, so the expected one is read from the list beside them. */
function expectedFirst(folder: string | undefined, name: string) {
  const rows = readFileSync(`${folder}/README.md`, "utf8").split("\n");
  const row = rows.find((text) => text.includes(`\`${name}\``)) ?? "";
  const [, category, phrase] =
    /(?:first |\()(?:phrase |([^a-z/]+) \/ )?([\p{Lu}' ]{3,}\p{Lu})/u.exec(
      row.split(" | ").at(-1) ?? "",
    ) ?? [];
  return { ...(category && { category }), ...(phrase && { phrase }) };
}

describe.skipIf(!samples)("files from public projects", () => {
  test.each<[string, number]>([
    ["puzzles-wordblitz-tabs.txt", 18],
    ["puzzles-tv-pipe-preamble.csv", 1_648],
    ["puzzles-comments-noheader.csv", 80],
    ["puzzles-pt-colon.txt", 10],
    ["puzzles-count-words.txt", 8],
    ["puzzles-tsv-puzzle-first.txt", 42],
    ["puzzles-es-json-array.json", 150],
    ["puzzles-json-map.json", 3_877],
    ["puzzles-word-definition.xlsx", 137],
    ["puzzles-category-columns.csv", 150],
  ])("%s has %i puzzles", async (name, count) => {
    const { entries, duplicates } = loaded<unknown>(await read(`${samples}/${name}`));
    expect(entries.length + duplicates).toBe(count);
    expect(expectedFirst(samples, name)).toHaveProperty("phrase");
    expect(entries[0]).toMatchObject(expectedFirst(samples, name));
  });

  test.each<[string, number, string, ReadOptions?]>([
    ["puzzles-pl-semicolon.txt", 157, "layout.columns", { skipBad: true }],
    ["puzzles-pl-cp1250.txt", 47, "layout.list"],
    ["puzzles-ru-bom-alternating.txt", 3, "layout.sets"],
    ["wheel-plain-lose-a-turn.txt", 24, "layout.wedgeLines"],
    ["wheel-freespin.txt", 24, "layout.wedgeLines"],
    ["wheel-json-array.json", 13, "layout.wedgeRecords"],
  ])("%s has %i entries, as %s", async (name, count, code, options) => {
    const { entries, duplicates, layout } = loaded<unknown>(
      await read(`${samples}/${name}`, options),
    );
    expect([entries.length + duplicates, layout.code]).toEqual([count, code]);
  });

  test.each([
    ["puzzles-pl-semicolon.txt", /^98: .*3 fields/],
    ["wheel-indented-zero-one.txt", /^1: "0" is not a positive whole amount/],
  ])("%s is refused, with its good rows offered", async (name, problem) => {
    const reading = await read(`${samples}/${name}`);
    expect(problemsOf(reading)).toMatch(problem);
    expect(reading.others[0]?.options).toEqual({ skipBad: true });
  });
});

describe.skipIf(!inputs)("small files that are easy to misread", () => {
  test.each<[string, number, string?]>([
    ["alternating-words.txt", 16],
    ["word-then-clue.csv", 6],
    ["slash-line-break.txt", 6, "fr"],
    ["category-columns-es.csv", 16, "es"],
    ["header-one-column.txt", 4, "de"],
  ])("%s can be read as its %i puzzles", async (name, count, language) => {
    const { category = "PACK", phrase } = expectedFirst(inputs, name);
    const choices = await choicesFor(readFileSync(`${inputs}/${name}`), { language });
    expect(choices).toContain(`${count}: ${category} / ${phrase}`);
  });

  test.each([
    ["wheel-italian.json", [150, "BANKRUPT", 350, "LOSE_TURN", 450]],
    ["wheel-italian-words.txt", [150, "BANKRUPT", 350, "LOSE_TURN", 450]],
    ["wheel-counts.txt", [150, 150, 150, 250, 250, 750, "BANKRUPT", "BANKRUPT"]],
  ])("%s is read as a wheel, and never as puzzles", async (name, entries) => {
    expect(await read(`${inputs}/${name}`)).toMatchObject({ entries });
    const asPuzzles = await readPuzzles(file(readFileSync(`${inputs}/${name}`)));
    expect(problemsOf(asPuzzles)).toMatch(/looks like a wheel/);
  });
});

describe("files in layouts that people publish", () => {
  test("a vocabulary list can be read without its header of languages", async () => {
    const list = "English;Deutsch\nto count;zählen\nto pay;zahlen\nkey;Schlüssel\n";
    const { sure, others } = loaded(await readPuzzles(file(list), { language: "de" }));
    const right = others.find(({ count, first }) => count === 3 && first.phrase === "ZÄHLEN");
    expect(sure).toBe(false);
    expect(await puzzlesIn(list, right?.options)).toEqual([
      "TO COUNT / ZÄHLEN",
      "TO PAY / ZAHLEN",
      "KEY / SCHLÜSSEL",
    ]);
  });

  test.each(["list.yaml", "list.yml", "list.txt"])(
    "YAML in %s is refused by name",
    async (name) => {
      const list =
        "- category: Fruit\n  phrase: blood orange\n- category: Fish\n  phrase: sea bass\n";
      expect(problemsOf(await readPuzzles(file(list, name)))).toContain("YAML");
    },
  );

  test("a sheet's JSON feed can be read as a hint and its words in each row", async () => {
    const rows = [
      ["bakery", "scone", "bagel", "crumpet"],
      ["orchestra", "oboe", "cello", "tuba"],
    ];
    const columns = ["hint", "word1", "word2", "word3"];
    const entry = rows.map((row) =>
      Object.fromEntries(row.map((text, at) => [`gsx$${columns[at]}`, { $t: text }])),
    );
    const feed = JSON.stringify({ feed: { title: { $t: "Words" }, entry } });
    expect(loaded(await readPuzzles(file(feed))).sure).toBe(false);
    expect(await choicesFor(feed)).toContain("6: BAKERY / SCONE");
  });
});
