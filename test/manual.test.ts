import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ApplicationCommandOptionType as Type } from "discord.js";
import { expect, test } from "vitest";
import { COMMANDS } from "../commands/index.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const read = (path: string) => readFileSync(path, "utf8");

/** Each command that can be typed, with its options as the manual writes them. */
function usagesOf(name: string, { options = [] }): [string, string][] {
  const nested = options.filter(({ type }) =>
    [Type.Subcommand, Type.SubcommandGroup].includes(type),
  );
  if (nested.length > 0) return nested.flatMap((it) => usagesOf(`${name} ${it.name}`, it));
  const names = options.map((it) => (it.required ? `**\`${it.name}\`**` : `\`${it.name}\``));
  return [[name, names.join(", ")]];
}

test("the commands page lists exactly the registered commands and their options", () => {
  const registered = COMMANDS.flatMap(({ definition }) =>
    usagesOf(`/${definition.name}`, definition),
  );
  const rows = read("docs/commands.md").matchAll(/^\| `(\/[^`]+)` *\|([^|]*)\|/gm);
  const listed = [...rows].map(([, name, options]) => [name, options?.trim()]);
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(registered));
});

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string) {
  return [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title = ""]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every link in the manual leads to a file, and to a heading in it", () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)].flatMap(
      ([, path = "", anchor = ""]) => {
        const target = path ? join(dirname(page), path) : page;
        const isFound = existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
        return isFound ? [] : `${page}: ${path}#${anchor}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});

test("the README links to every page of the manual", () => {
  expect(PAGES.slice(1).filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});
