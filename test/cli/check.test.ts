import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { checkCommand } from "../../src/cli/check.ts";
import { readSourceFile } from "../../src/packs/read/disk.ts";
import { runCommand } from "../support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "wof-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return name;
}

async function check(...words: string[]) {
  const { code, out } = await runCommand(
    checkCommand(),
    words.map((word) => `'${word}'`).join(" "),
    folder,
  );
  return { status: code, stdout: out };
}

test("a good file exits 0 with a report", async () => {
  const { status, stdout } = await check(save("good.txt", "1\nmovie:Jaws"));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^good.txt: 1 puzzle\n.*MOVIE \/ JAWS\n$/s);
});

test("a bad file exits 1, naming the file and the line", async () => {
  const { status, stdout } = await check(save("bad.txt", "movie:Jaws\nmovie:"));
  expect(status).toBe(1);
  expect(stdout).toMatch(/^bad.txt was not loaded:\n {2}line 2: The phrase is missing/);
});

test("--json gives every puzzle, with the reading options applied", async () => {
  const name = save(
    "all.txt",
    Buffer.from("\xa3\xf3d\x9f:city\n1917:movie\nRome:city\nrome:x", "latin1"),
  );
  const { status, stdout } = await check(
    name,
    "--json",
    "--swap",
    "--skip-bad",
    "--encoding",
    "cp1250",
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    count: 2,
    duplicates: 1,
    problems: [{ line: 2, message: expect.stringContaining("no letter") }],
    puzzles: [
      { category: "CITY", phrase: "ŁÓDŹ" },
      { category: "CITY", phrase: "ROME" },
    ],
  });
});

test("--wheel gives wedges", async () => {
  const { stdout } = await check(save("wheel.txt", "$1,000\nLose a Turn"), "--wheel", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ count: 2, problems: [], wedges: [1000, "LOSE_TURN"] });
});

test("a missing file is still reported as JSON", async () => {
  const { status, stdout } = await check("absent.txt", "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    count: 0,
    problems: [
      { line: null, message: expect.stringMatching(/^absent.txt: There is no such file/) },
    ],
    puzzles: [],
  });
});

test("a path that is not there is told from one that cannot be read", async () => {
  truncateSync(join(folder, save("large.txt", "")), 11 * 2 ** 20);
  const failure = (name: string) => readSourceFile(join(folder, name)).catch((error) => error);
  expect(await failure("absent.txt")).toMatchObject({ reason: { code: "console.noSuchFile" } });
  expect(await failure(".")).toMatchObject({
    message: expect.stringContaining("folder"),
  });
  expect(await failure("large.txt")).toMatchObject({
    message: expect.stringContaining("11 MB"),
  });
});

test("--json gives the language, and the layout flags reach the reader", async () => {
  const name = save("tr.txt", "a~b~c\n1~iki~sayı");
  const flags = ["--separator", "~", "--columns", "-,phrase,category", "--header"];
  expect(
    JSON.parse((await check(name, ...flags, "--language", "tr", "--json")).stdout),
  ).toMatchObject({
    language: "tr",
    layout: expect.stringContaining("with a header"),
    puzzles: [{ category: "SAYI", phrase: "İKİ" }],
  });
});

test("--no-header keeps line 1, and with neither flag the reader judges", async () => {
  const name = save("head.csv", "Hint,Word\nTool,Saw");
  expect(JSON.parse((await check(name, "--json")).stdout).count).toBe(1);
  expect(JSON.parse((await check(name, "--json", "--no-header")).stdout).count).toBe(2);
});

test("--json says whether the reading is sure, and a sure one has no others", async () => {
  const { stdout } = await check(save("sure.csv", "Category,Phrase\nTool,Saw"), "--json");
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, sure: true, others: [] });
});

test.each([
  ["clues.csv", "Kettle,Boils water\nLadder,Leans on/a wall", [], 0],
  ["dash.txt", "1 - Tool - Saw\n2 - Tool - Axe", ["--language", "tr", "--hidden"], 0],
  ["stray.csv", "Tool,Saw\nTool,Axe\nFruit,Fig\nPhrase,Ready,set,go", [], 1],
  ["fifty.txt", "50\n500\n600", ["--wheel"], 1],
])("the flags of each other reading of %s give that reading", async (name, text, flags, status) => {
  const first = await check(save(name, text), ...flags, "--json");
  const { sure, others } = JSON.parse(first.stdout);
  expect([first.status, sure, others.length > 0]).toEqual([status, false, true]);
  for (const other of others) {
    const again = JSON.parse((await check(name, ...other.flags, "--json")).stdout);
    expect([again.count, (again.puzzles ?? again.wedges)[0]]).toEqual([other.count, other.first]);
  }
});

test("the report of a guess says so, and gives the flags of the other readings", async () => {
  const { stdout } = await check(save("guess.txt", "saw - it cuts wood\nfig - a soft fruit"));
  expect(stdout).toContain("This reading is a guess");
  expect(stdout).toContain(
    "2 puzzles (IT CUTS WOOD / SAW, …)\n    --separator ' - ' --columns phrase,category --no-header",
  );
});
