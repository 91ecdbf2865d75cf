import { expect, test } from "vitest";
import { draw, newDeck } from "../../src/packs/deck.ts";
import { deckRecord } from "../../src/packs/records.ts";
import { decode } from "../../src/store/record.ts";
import { openServer, SERVER } from "../games/test-server.ts";

const requester = { scopeId: SERVER, isManager: false };
const [PACK_ID, WHEEL_ID] = ["a".repeat(24), "b".repeat(24)];

/** Version 1 of a library whose names have since been given to bundled files. */
async function releasedLibrary() {
  const server = openServer();
  const items = [
    { kind: "puzzles", name: "general-es", id: PACK_ID, count: 1, bytes: 20 },
    { kind: "wheel", name: "Fair", id: WHEEL_ID, count: 1, bytes: 5 },
  ];
  const records = {
    library: { items, defaults: { puzzles: "general-es", wheel: "Fair" }, retired: [] },
    [`pack:${PACK_ID}:0`]: [["FRUTA", "PIÑA"]],
    [`wheel:${WHEEL_ID}`]: [777],
    settings: { turnSeconds: 60, timeZone: "Europe/Madrid", style: "picture" },
  };
  await server.store.commit(
    Object.entries(records).map(([key, data]) => ({
      key: `${SERVER}:${key}`,
      value: { version: 1, data },
    })),
  );
  server.settings.noteLocale(SERVER, "es-ES");
  return server;
}

test("version 1 packs are English, and keep names that are now bundled", async () => {
  const { library } = await releasedLibrary();
  const own = {
    pack: { id: PACK_ID, name: "general-es", count: 1, language: "en", hidden: false, blocked: [] },
    wheel: { id: WHEEL_ID, wedges: [777] },
    isWheelRanked: true,
  };
  const choose = (puzzles: string | null, wheel: string | null) =>
    library.choose(requester, { mode: "classic", puzzles, wheel });
  expect(await choose(null, null)).toEqual(own);
  expect(await choose("general-es", "fair")).toEqual(own);
  await library.use(requester, [{ kind: "puzzles", name: "easy" }]);
  await library.use(requester, [{ kind: "puzzles", name: "general-es" }]);
  expect(await choose(null, null)).toEqual(own);
  expect((await library.dailyPack(SERVER)).id).toBe("general-es");
});

test("such a name can be replaced, and once removed it means the bundled file", async () => {
  const { library } = await releasedLibrary();
  const load = () =>
    library.load(requester, [{ kind: "wheel", name: "fair", entries: [1] }], { replace: true });
  const wheel = async () =>
    (await library.choose(requester, { mode: "fair", puzzles: null, wheel: "fair" })).wheel;
  await load();
  expect((await wheel())?.wedges).toEqual([1]);
  await library.remove(requester, [{ kind: "wheel", name: "fair" }]);
  expect((await wheel())?.wedges).toContain("JACKPOT");
  await expect(load()).rejects.toThrow("library.bundledName");
});

test("version 1 settings keep their values, and follow the server's locale", async () => {
  const { settings } = await releasedLibrary();
  expect(await settings.of(SERVER)).toMatchObject({
    turnSeconds: 60,
    timeZone: "Europe/Madrid",
    style: "picture",
    theme: "night",
    animate: false,
    language: null,
  });
  expect(await settings.languageOf(SERVER)).toBe("es");
});

test("a version 1 deck goes on where it was, and knows what it dealt last", () => {
  let deck = newDeck("seed", 3);
  for (let dealt = 0; dealt <= 3; dealt++) {
    const { last: _, dealtBefore: __, ...data } = deck;
    expect(decode(deckRecord.at(SERVER, "general"), { version: 1, data })).toEqual(deck);
    deck = draw(deck, [])?.deck ?? expect.unreachable();
  }
});
