import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as engine from "../../src/engine/index.ts";

const ROOT = new URL("../../", import.meta.url);
const page = readFileSync(new URL("docs/engine.md", ROOT), "utf8");
const block = (language: string) => page.split(`\`\`\`${language}\n`)[1].split("```")[0];

test("the manual's example imports the built package by name, and prints what the manual says", () => {
  const options = { cwd: ROOT, input: block("js"), encoding: "utf8" } as const;
  expect(execFileSync(process.execPath, ["--input-type=module"], options)).toBe(block("text"));
});

test("the manual describes every export", () => {
  expect(Object.keys(engine).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});

test("a game with no players, or a puzzle with nothing to call, is refused with the reason", () => {
  expect(() => engine.newGame({ mode: "classic", players: [], seed: "1" })).toThrow("one player");
  expect(() => engine.newPuzzle("Food", "борщ")).toThrow('no letter of the "en" alphabet');
});
