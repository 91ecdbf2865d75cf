import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../src/support/package-files.ts";
import { sourceFiles } from "./support/source.ts";

const DECLARATION = /^(?:export )?(?:abstract )?(?:class|interface|type) (\w+)/gm;

const declared = sourceFiles().flatMap(({ text }) =>
  [...text.matchAll(DECLARATION)].map(([, name]) => name),
);

test("each name of a class or type has one meaning", () => {
  const repeated = declared.filter((name, index) => declared.indexOf(name) !== index);
  // A class's constructor options go by this name everywhere.
  expect([...new Set(repeated)]).toEqual(["Dependencies"]);
});

test("the glossary names only what the source declares", () => {
  const [, glossary] = readFileSync(packageFile("docs/architecture.md"), "utf8").split(
    "## Glossary",
  );
  const names = [...glossary.matchAll(/`([A-Z]\w+)`/g)].map(([, name]) => name);
  expect(names).toContain("Game");
  expect(names.filter((name) => !declared.includes(name))).toEqual([]);
});
