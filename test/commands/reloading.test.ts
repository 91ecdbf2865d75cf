import { describe, expect, test, vi } from "vitest";
import { refusal, upload } from "./mocked-bot.ts";
import { withUploads } from "./previewing.ts";

// Starting a thread for each of these small files would take most of the time.
vi.mock("../../src/packs/read/background.ts", async () => {
  const { readPuzzles, readWheel } = await import("../../src/packs/read/index.ts");
  const readInBackground = (kind: string, ...rest: Parameters<typeof readPuzzles>) =>
    (kind === "wheel" ? readWheel : readPuzzles)(...rest);
  return { readInBackground };
});

const WORDS = "Jaws\nChicago\nCasablanca\n";

async function withLibrary() {
  const room = await withUploads({ phrases: null });
  return {
    ...room,
    /** The export, as an attachment with the name that it was sent under. */
    async exported(names: Record<string, string>) {
      const { said } = await room.admin.command("wof-admin export", names);
      const { name, data } = said.at(-1)?.files?.[0] ?? expect.unreachable();
      return upload(name, data.toString());
    },
  };
}

describe("an export loads again as the same pack", () => {
  test.each([
    ["2\nfilm:Jaws\nfilm:Up", { name: "Friday finale", hidden: true }],
    ["2\nroca:Peña\ndolor:Pena", { name: "¿Qué? 2.0 / Año", language: "es" }],
    ['category,phrase\n"TV: 1990s",=Friends', { name: "# hidden: no", hidden: true }],
  ])("%j with %j", async (content, options) => {
    const { admin, load, saved, exported } = await withLibrary();
    await load("first.csv", content, options);
    const before = await saved();
    expect(before).toMatchObject([options]);
    const puzzles = await exported({ puzzles: options.name });

    expect(await admin.command("wof-admin load", { puzzles })).toMatchObject(refusal("`replace`"));
    await admin.command("wof-admin load", { puzzles, replace: true });
    expect(await saved()).toEqual(before);
    await admin.command("wof-admin remove", { puzzles: options.name });
    await admin.command("wof-admin load", { puzzles });
    expect(await saved()).toEqual(before);
  });

  test.each([
    ["puzzles", "1\nfilm:Jaws", "1\nfilm:Up"],
    ["wheel", "2\n100\n200", "2\n300\n400"],
  ])("replacing %s leaves the default as it was", async (kind, ...contents) => {
    const { admin, saved, exported } = await withLibrary();
    for (const [at, content] of contents.entries()) {
      await admin.command("wof-admin load", { [kind]: upload(`own${at}.txt`, content) });
    }
    for (const name of ["own0", "own1"]) {
      const again = { [kind]: await exported({ [kind]: name }), replace: true };
      expect((await admin.command("wof-admin load", again)).text).toContain("Loaded!");
      expect((await saved()).filter(({ isDefault }) => isDefault)).toMatchObject([
        { name: "own1" },
      ]);
    }
  });

  test("a hidden wheel too", async () => {
    const { admin, saved, exported } = await withLibrary();
    const first = upload("first.txt", "3\n2\n9000\nbankrupt");
    await admin.command("wof-admin load", { wheel: first, name: "Big prizes", hidden: true });
    const before = await saved();
    expect(before).toMatchObject([{ hidden: true, entries: [2, 9000, "BANKRUPT"] }]);
    const wheel = await exported({ wheel: "Big prizes" });
    await admin.command("wof-admin load", { wheel, replace: true });
    expect(await saved()).toEqual(before);
  });

  test("a hidden one cannot be loaded without Manage Server", async () => {
    const { ann, load, saved, exported } = await withLibrary();
    await load("finale.txt", "1\nfilm:Jaws", { hidden: true });
    const puzzles = await exported({ puzzles: "finale" });
    const reply = await ann.command("wof-admin load", { puzzles });
    expect(reply).toMatchObject(refusal("Manage Server"));
    expect(await saved()).toHaveLength(1);
  });
});

test("a file that says nothing of itself keeps the language and hiddenness that it replaces", async () => {
  const { load, saved } = await withLibrary();
  await load("a.txt", "1\nroca:Peña", { name: "Friday finale", hidden: true, language: "es" });
  await load("Friday_finale.txt", "2\nroca:Peña\ndolor:Pena", { replace: true });
  const entries = ["ROCA / PEÑA", "DOLOR / PENA"];
  expect(await saved()).toEqual([
    { name: "Friday finale", language: "es", hidden: true, isDefault: false, entries },
  ]);
});

test("replace with nothing to replace asks first", async () => {
  const { admin, load, saved } = await withLibrary();
  const asked = await load("finale.txt", "1\nfilm:Jaws", { replace: true });
  expect(asked).toMatchObject(refusal("nothing called **finale** to replace"));
  expect(await saved()).toEqual([]);
  await admin.press("Save");
  expect(await saved()).toMatchObject([{ name: "finale" }]);
});

test.each([{ hidden: true }, { replace: true }])(
  "a hidden list's name is not its hint, with %j",
  async (options) => {
    const { admin, load, saved, messages } = await withLibrary();
    if ("replace" in options) await load("Surprise.txt", "1\nfilm:Up", { hidden: true });
    const { labels } = await load("Surprise.txt", WORDS, options);
    expect(labels).not.toContain("Save, not as default");
    if (labels.includes("Save")) await admin.press("Save");
    const entries = ["PUZZLE / JAWS", "PUZZLE / CHICAGO", "PUZZLE / CASABLANCA"];
    expect(await saved()).toMatchObject([{ hidden: true, isDefault: false, entries }]);

    await admin.command("wof start", { puzzles: "surprise" });
    await admin.press("Add computer");
    await admin.press("Add computer");
    await admin.command("quit");
    expect(JSON.stringify(messages.filter(({ flags }) => !flags))).not.toMatch(/surprise/i);
  },
);

test("a preview is its uploader's alone, and only while they may manage the server", async () => {
  const { member, load, saved, messages } = await withLibrary();
  await load("animals.csv", "Badger;Digger\nWalrus;Tusker\n");
  const preview = messages.at(-1);
  const other = member("Dee", { permissions: ["ManageGuild"] });
  for (const label of ["Save", "Cancel", "Spanish"]) {
    expect(await other.press(label, preview)).toMatchObject(refusal("Only the person"));
  }
  expect(await member("Admin").press("Save", preview)).toMatchObject(refusal("Manage Server"));
  expect(await saved()).toEqual([]);
});
