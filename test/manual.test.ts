import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ApplicationCommandOptionType as Type } from "discord.js";
import { expect, test } from "vitest";
import { COMMANDS } from "../commands/index.ts";
import { temporaryFolder } from "./store/fixtures.ts";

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

/** Runs the page's shell example that holds `words`, as if pasted: an error does not stop it. */
function paste(page: string, words: string, files: Record<string, string>) {
  const cwd = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const examples = [...read(page).matchAll(/```sh\n([^`]+)```/g)].map(([, text = ""]) => text);
  const example = examples.find((text) => text.includes(words)) ?? expect.fail(words);
  spawnSync("sh", ["-c", example.replace(/^(docker|nano) .*/gm, "")], { cwd });
  return (name: string) => read(join(cwd, name));
}

test.each(["docs/hosting.md", "docs/storage.md"])(
  "%s adds a key, but never replaces one",
  (page) => {
    const envAfter = (text: string) =>
      paste(page, "openssl rand", { ".env": text, ".env.example": read(".env.example") })(".env");
    expect(envAfter("DISCORD_TOKEN=a")).toMatch(/^DISCORD_TOKEN=a\nSTORE_KEY=\w{64}\n$/);
    expect(envAfter("DISCORD_TOKEN=a\nSTORE_KEY=b\n")).toBe("DISCORD_TOKEN=a\nSTORE_KEY=b\n");
  },
);

test("a second restore does not overwrite a store that it could not move aside", () => {
  const after = paste("docs/storage.md", "mkdir replaced", {
    "data/wof.sqlite": "live",
    "data/daily-backups/wof-2027-03-10.sqlite": "backup",
    "replaced/wof.sqlite": "earlier",
  });
  expect([after("data/wof.sqlite"), after("replaced/wof.sqlite")]).toEqual(["live", "earlier"]);
});

test("an install without the build's tools gives the manual's advice", () => {
  const { status, stderr } = spawnSync(
    process.execPath,
    [resolve("scripts/check-build-tools.mjs")],
    {
      cwd: temporaryFolder(),
      encoding: "utf8",
    },
  );
  expect(status).toBe(1);
  expect(read("docs/troubleshooting.md")).toContain(`\`${/npm ci .*/.exec(stderr)?.[0]}\``);
});

test("the package holds every file that the README links to", () => {
  // npm always packs the licence.
  const packed = ["LICENSE", ...JSON.parse(read("package.json")).files];
  const linked = read("README.md").match(/(?<=\]\()(?!https?:)[^/#)]+/g) ?? [];
  expect(linked).toContain("CHANGELOG.md");
  expect(linked.filter((name) => !packed.includes(name))).toEqual([]);
});
