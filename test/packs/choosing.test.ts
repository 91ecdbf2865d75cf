import { expect, test } from "vitest";
import type { Language, ModeName } from "../../src/engine/vocabulary.ts";
import { Contents, PackVanished } from "../../src/packs/contents.ts";
import { type PackRef, packRefSchema } from "../../src/packs/records.ts";
import { createLog } from "../../src/support/log.ts";
import { openServer, SERVER } from "../games/test-server.ts";

const manager = { scopeId: SERVER, isManager: true };

function openLibrary() {
  const server = openServer();
  const { library, store, transactions } = server;
  const inPlay = new Set<string>();
  const contents = new Contents({
    store,
    log: createLog("silent"),
    phrasesInPlay: async () => ({ shared: [...inPlay], others: [] }),
  });
  const draw = (pack: PackRef, used: number[] = []) =>
    transactions.run(SERVER, (transaction) => contents.draw(transaction, pack, used));
  return {
    ...server,
    draw,
    inPlay,
    load(name: string, phrases: string[], language: Language = "en") {
      const entries = phrases.map((phrase) => ({ category: "HINT", phrase }));
      return library.load(manager, [{ kind: "puzzles", name, entries, language }], {
        replace: false,
      });
    },
    packNamed: async (puzzles: string | null) =>
      (await library.choose(manager, { mode: "classic", puzzles, wheel: null })).pack,
    /** Every phrase that one game can be dealt. */
    async dealAll(pack: PackRef) {
      const [used, phrases]: [number[], string[]] = [[], []];
      for (let drawn = await draw(pack); drawn; drawn = await draw(pack, used)) {
        used.push(drawn.index);
        phrases.push(drawn.puzzle.phrase);
      }
      return phrases;
    },
  };
}

test.each<[ModeName, string | null, boolean]>([
  ["classic", null, true],
  ["classic", "classic", true],
  ["classic", "spare", false],
  ["classic", "solo", false],
  ["blitz", null, true],
  ["blitz", "blitz", true],
  ["blitz", "usual", true],
])("%s on the wheel %s is ranked: %s", async (mode, wheel, isWheelRanked) => {
  const { library } = openLibrary();
  for (const [at, name] of ["spare", "usual"].entries()) {
    await library.load(manager, [{ kind: "wheel", name, entries: [at + 1] }], { replace: false });
  }
  const files = await library.choose(manager, { mode, puzzles: null, wheel });
  expect(files.isWheelRanked).toBe(isWheelRanked);
  if (!wheel) expect(files.wheel?.wedges).toEqual(mode === "classic" ? [2] : undefined);
  expect(packRefSchema.parse(JSON.parse(JSON.stringify(files.pack)))).toEqual(files.pack);
});

test("the same text in two languages is two packs", async () => {
  const { load, packNamed } = openLibrary();
  await load("english", ["PIÑA"]);
  await load("spanish", ["PIÑA"], "es");
  const [english, spanish] = [await packNamed("english"), await packNamed("spanish")];
  expect([english.language, spanish.language]).toEqual(["en", "es"]);
  expect(english.id).not.toBe(spanish.id);
});

test("a server's language chooses its packs, until its admins choose another", async () => {
  const { settings, library, load, packNamed } = openLibrary();
  const packs = async () => [(await packNamed(null)).name, (await library.dailyPack(SERVER)).name];
  expect(await packs()).toEqual(["general", "general"]);
  settings.noteLocale(SERVER, "pt-BR");
  expect(await packs()).toEqual(["general-pt", "general-pt"]);
  await library.use(manager, [{ kind: "puzzles", name: "easy" }]);
  expect(await packs()).toEqual(["easy", "general"]);
  await load("own", ["PIÑA"], "es");
  expect(await packs()).toEqual(["own", "general-pt"]);
  settings.noteLocale(SERVER, "ja");
  expect(await packs()).toEqual(["own", "general"]);
});

test("a pack that has vanished is told from one that is used up", async () => {
  const { store, load, packNamed, draw } = openLibrary();
  await load("own", ["TAP"]);
  const pack = await packNamed(null);
  expect(await draw(pack, [0])).toBeNull();
  store.records.clear();
  await expect(draw(pack)).rejects.toThrow(PackVanished);
  expect(store.records.size).toBe(0);
});

test("a block reaches new games and the daily, but not a game in progress", async () => {
  const { library, contents, packNamed, dealAll } = openLibrary();
  const before = await packNamed("easy");
  const [first] = await contents.puzzles(SERVER, before);
  const phrase = first?.phrase ?? "";
  await library.editor.drop(manager, "easy", phrase);
  const after = await packNamed("easy");
  const [old, fresh] = [await dealAll(before), await dealAll(after)];
  expect([old.length, fresh.length]).toEqual([before.count, after.count]);
  expect(old.filter((it) => !fresh.includes(it))).toEqual([phrase]);

  const general = await contents.puzzles(SERVER, await library.dailyPack(SERVER));
  await library.editor.drop(manager, null, general[7]?.phrase ?? "");
  expect((await library.dailyPack(SERVER)).blocked).toEqual([7]);
  expect((await library.dailyPack("another")).blocked).toEqual([]);
});

test("an edited pack answers to its old id, and does not begin with its last puzzle", async () => {
  const { library, load, packNamed, draw } = openLibrary();
  await load("own", ["TAP", "POT"]);
  const { id } = await packNamed(null);
  for (const letter of "ABCDEFGHIJ") {
    const last = await draw(await packNamed(id));
    await library.editor.add(manager, "own", { category: "HINT", phrase: letter });
    const kept = last?.puzzle.phrase;
    const spare = (await library.editor.search(manager, "own", "", 3)).find((it) => it !== kept);
    await library.editor.drop(manager, "own", spare ?? "");
    expect((await draw(await packNamed(id)))?.puzzle.phrase).not.toBe(kept);
  }
});

test("puzzles added at once are all kept, in one copy of the pack", async () => {
  const { library, store } = openLibrary();
  const add = (phrase: string) => library.editor.add(manager, null, { category: "Hint", phrase });
  await Promise.all(["tap", "pot", "top"].map(add));
  expect(await library.editor.search(manager, "custom", "", 25)).toEqual(["TAP", "POT", "TOP"]);
  expect(await store.list({ kind: "pack" })).toHaveLength(1);
});

test.each([2, 5, 250])("a puzzle in play is not dealt from a pack of %i", async (size) => {
  const { load, packNamed, draw, inPlay } = openLibrary();
  const phrases = Array.from({ length: size }, (_, at) => `ROOM ${at}`);
  await load("own", phrases);
  const pack = await packNamed(null);
  for (const phrase of phrases.slice(1)) inPlay.add(phrase);
  for (let game = 0; game < 6; game++) expect((await draw(pack))?.puzzle.phrase).toBe("ROOM 0");
});

test("a puzzle in play is known by its phrase, whichever pack has it", async () => {
  const { load, packNamed, draw, inPlay } = openLibrary();
  await load("other", ["CAFÉ, PLEASE!", "TEA"]);
  inPlay.add("CAFE PLEASE");
  for (let game = 0; game < 6; game++) {
    expect((await draw(await packNamed(null)))?.puzzle.phrase).toBe("TEA");
  }
});

test("a game that has had the other puzzles runs out, and is not dealt one in play", async () => {
  const { load, packNamed, dealAll, inPlay } = openLibrary();
  await load("own", ["TAP", "POT", "TOP"]);
  inPlay.add("POT");
  for (let game = 0; game < 6; game++) {
    expect((await dealAll(await packNamed(null))).sort()).toEqual(["TAP", "TOP"]);
  }
});
