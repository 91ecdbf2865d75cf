import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const DECLARATION = /^(?:export )?(?:abstract )?(?:class|interface|type) (\w+)/gm;

const declared = ["src", "commands"]
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(root, folder, file)),
  )
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) => [...readFileSync(file, "utf8").matchAll(DECLARATION)].map(([, name]) => name));

test("each name of a class or type has one meaning", () => {
  const repeated = declared.filter((name, index) => declared.indexOf(name) !== index);
  // A class's constructor options go by this name everywhere.
  expect([...new Set(repeated)]).toEqual(["Dependencies"]);
});

test("the glossary names only what the source declares", () => {
  const [, glossary] = readFileSync(join(root, "docs/architecture.md"), "utf8").split(
    "## Glossary",
  );
  const names = [...glossary.matchAll(/`([A-Z]\w+)`/g)].map(([, name]) => name);
  expect(names).toContain("Game");
  expect(names.filter((name) => !declared.includes(name))).toEqual([]);
});
