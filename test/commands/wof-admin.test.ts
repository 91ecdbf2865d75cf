import { PermissionsBitField } from "discord.js";
import { describe, expect, test } from "vitest";
import { mockedBot, refusal, upload } from "./mocked-bot.ts";

const FILMS = upload("films.txt", "2\nfilm:Jaws\nfilm:Chicago");
const WHEEL = upload("spinner.txt", "2\n700\nbankrupt");

describe("load", () => {
  test("needs a file", async () => {
    const { admin } = await mockedBot();
    expect(await admin.command("wof-admin load")).toMatchObject(refusal("Attach a file"));
  });

  test("names each item for its file, and makes it the default", async () => {
    const { admin } = await mockedBot();
    const reply = await admin.command("wof-admin load", { puzzles: FILMS, wheel: WHEEL });
    expect(reply).toMatchObject(refusal("films.txt: 2 puzzles"));
    expect(reply.text).toContain("Wedges: $700 BANKRUPT");
    expect(reply.text).toMatch(/the pack \*\*films\*\*.*the wheel \*\*spinner\*\*/);
  });

  test("a failed download refuses both files", async () => {
    const { admin, download, store } = await mockedBot({ phrases: null });
    download.mockResolvedValueOnce({ ok: false, problem: { code: "download.timedOut" } });
    const reply = await admin.command("wof-admin load", { puzzles: FILMS, wheel: WHEEL });
    expect(reply).toMatchObject(refusal("films.txt was not loaded:\n  The download timed out."));
    expect(store.records.size).toBe(0);
  });

  test.each([
    ["TEST", "Set `replace`"],
    ["General", "is bundled"],
  ])("the name %s is refused, and the pack that has it is kept", async (name, words) => {
    const { admin, store } = await mockedBot();
    const before = new Map(store.records);
    const reply = await admin.command("wof-admin load", { puzzles: FILMS, name });
    expect(reply).toMatchObject(refusal(words));
    expect(store.records).toEqual(before);
  });

  test("a name that had to be tidied is found as it was typed", async () => {
    const { admin } = await mockedBot();
    const name = "Ann`s  👩\u200d🚀 Cafe\u0301";
    await admin.command("wof-admin load", { puzzles: FILMS, name });
    expect(await admin.suggest("wof start", "puzzles", name)).toEqual([
      "Annˋs 👩\u200d🚀 Café (English, 2 puzzles)",
    ]);
    expect((await admin.command("wof start", { puzzles: name })).outcome).toBe("done");
    expect(
      (await admin.command("wof-admin remove", { puzzles: name.replace("\u200d", "") })).outcome,
    ).toBe("done");
  });

  test("a report keeps its indentation when a line is not ASCII", async () => {
    const { admin } = await mockedBot();
    const puzzles = upload("films.txt", "2\nfilm:Amélie\nfilm:Jaws");
    const { text } = await admin.command("wof-admin load", { puzzles });
    expect(text).toContain("\n  FILM / AMÉLIE\n  FILM / JAWS");
  });
});

test("list marks what is bundled and what is the default", async () => {
  const { admin } = await mockedBot();
  const reply = await admin.command("wof-admin list");
  expect(reply).toMatchObject(refusal("test (1 puzzle, default)"));
  expect(reply.text).toMatch(/general \([\d,]+ puzzles, bundled\)/);
  expect(reply.text).toContain("2 of 50 packs and wheels");
});

test("use changes both defaults or neither", async () => {
  const { admin } = await mockedBot();
  const use = (options = {}) => admin.command("wof-admin use", options);
  expect(await use()).toMatchObject(refusal("Name the `puzzles` or the `wheel`"));
  expect(await use({ puzzles: "easy", wheel: "square" })).toMatchObject(refusal("no wheel called"));
  expect(await use({ wheel: "classic" })).toMatchObject(refusal("the pack **test**"));
  expect(await use({ puzzles: "Easy" })).toMatchObject(refusal("the pack **easy**"));
});

test("remove spares what is bundled, and falls back to it", async () => {
  const { admin } = await mockedBot();
  const remove = (options = {}) => admin.command("wof-admin remove", options);
  expect(await remove()).toMatchObject(refusal("Name the `puzzles` or the `wheel`"));
  const bundled = await remove({ puzzles: "test", wheel: "solo" });
  expect(bundled).toMatchObject(refusal("is bundled"));
  expect(bundled.text).not.toContain("`name`");
  const removed = await remove({ puzzles: "test", wheel: "test" });
  expect(removed).toMatchObject(refusal("the pack **general**. Each mode uses its own wheel."));
  expect(await remove({ puzzles: "test" })).toMatchObject(refusal("no pack called"));
});

test("export sends files in private, the default pack if none is named", async () => {
  const { admin } = await mockedBot();
  const exported = async (options = {}) => {
    const reply = await admin.command("wof-admin export", options);
    expect(reply.private).toBe(true);
    return reply.said.flatMap(({ files = [] }) => files.map((it) => `${it.data}`));
  };
  expect(await exported()).toEqual([expect.stringMatching(/\nSNACK:TOAST & BUTTER\n$/)]);
  expect(await exported({ wheel: "test" })).toEqual([expect.stringMatching(/\n\$?500\n$/)]);
  expect(await exported({ puzzles: "easy", wheel: "solo" })).toHaveLength(2);
  expect(await exported({ puzzles: "easy", wheel: "square" })).toEqual([]);
  const unable = { appPermissions: new PermissionsBitField() };
  expect(await admin.command("wof-admin export", {}, unable)).toMatchObject(
    refusal("Attach Files"),
  );
});

test("settings shows, changes and refuses", async () => {
  const { admin } = await mockedBot();
  const settings = (options = {}) => admin.command("wof-admin settings", options);
  expect(await settings({ turn_seconds: 9 })).toMatchObject(refusal("from 10 to 86400"));
  expect(await settings({ timezone: "Mars", style: "picture" })).toMatchObject(refusal("Mars"));
  expect((await settings()).text).toMatch(/120.*\n.*UTC.*\n.*text/);
  const saved = await settings({ turn_seconds: 0, timezone: "europe/paris", style: "picture" });
  expect(saved.text).toMatch(/no clock.*\n.*Europe\/Paris.*\n.*picture/);
});

test("settings keeps a theme, animation and a language, which can go back to the locale", async () => {
  const { admin, bot } = await mockedBot({ phrases: null });
  const inTurkey = { guildLocale: "tr", locale: "en-GB" };
  const settings = (options = {}) => admin.command("wof-admin settings", options, inTurkey);
  expect((await settings()).text).toMatch(/night.*\n.*False.*\n.*auto. \(Turkish\)/);
  const saved = await settings({ theme: "day", animate: true, language: "sv" });
  expect(saved.text).toMatch(/switches language tomorrow.*day.*True.*\*\*Swedish/s);
  expect(await bot.settings.languageOf("server")).toBe("sv");
  expect((await settings({ language: "auto" })).text).toMatch(
    /day.*\n.*True.*\n.*auto. \(Turkish\)/,
  );
  expect(await bot.settings.languageOf("server")).toBe("tr");
});

test("suggestions are of the right kind, and match any part of a name", async () => {
  const { admin, ann, store } = await mockedBot();
  const packs = await ann.suggest("wof start", "puzzles");
  expect(packs?.slice(0, 2)).toEqual([
    "test (English, 1 puzzle)",
    expect.stringMatching(/^general \(English, [\d,]+ puzzles\)$/),
  ]);
  expect(await ann.suggest("wof start", "puzzles", "-de")).toContainEqual(
    expect.stringContaining("general-de (German, "),
  );
  expect(await ann.suggest("wof start", "wheel", "LI")).toEqual(["blitz"]);
  expect(await admin.suggest("wof-admin remove", "wheel")).toEqual(["test"]);
  expect(await admin.suggest("wof-admin settings", "timezone")).toHaveLength(25);
  expect(await admin.suggest("wof-admin settings", "timezone", "new y")).toEqual([
    "America/New_York",
  ]);
  store.fail();
  expect(await ann.suggest("wof start", "puzzles")).toEqual([]);
});
