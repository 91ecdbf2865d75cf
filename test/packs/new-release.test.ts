import { beforeEach, expect, test, vi } from "vitest";
import { BUNDLED_PACKS } from "../../src/packs/bundled.ts";
import { CORRECTED_PHRASES } from "../../src/packs/corrections.ts";
import { openServer, SERVER, type TestServer } from "../games/test-server.ts";

// What a server's records mean after a release that adds to the bundled packs, or corrects them.

const manager = { scopeId: SERVER, isManager: true };
const bundled = vi.hoisted(() => ({ phrases: [] as string[] }));

vi.mock("../../src/packs/bundled.ts", async (original) => ({
  ...(await original<object>()),
  bundledPuzzles: async () => bundled.phrases.map((phrase) => ({ category: "HINT", phrase })),
  bundledCount: async () => bundled.phrases.length,
}));

const RELEASED = ["ANT", "BEE", "COW", "DOG", "ELK", "FOKS", "GNU", "HEN"];
const ADDED = ["IBIS", "JAY", "KIWI"];

beforeEach(() => {
  bundled.phrases = RELEASED;
  Object.assign(CORRECTED_PHRASES, { general: {} });
});

function upgrade(server: TestServer) {
  bundled.phrases = [...RELEASED.with(5, "FOX"), ...ADDED];
  Object.assign(CORRECTED_PHRASES, { general: { FOKS: "FOX" } });
  return server.restarted();
}

const onBoard = (server: TestServer) => server.repository.peek("main")?.match.game?.puzzle.phrase;
const corrected = (phrase = "") => phrase.replace("FOKS", "FOX");

async function playGames(server: TestServer, count: number, options = {}) {
  const dealt = [];
  for (let game = 0; game < count; game++) {
    await server.start(["Ann"], { mode: "solo", ...options });
    dealt.push(corrected(onBoard(server)));
    await server.stop();
  }
  return dealt;
}

test.each([
  [3, {}],
  [8, {}],
  [5, { category: "hint" }],
])(
  "after %i games with %j, the rest and the new come before any repeat",
  async (games, options) => {
    const server = openServer();
    const before = await playGames(server, games, options);
    const upgraded = await upgrade(server);
    const after = await playGames(upgraded, 11 - games, options);
    expect([...before, ...after].sort()).toEqual(bundled.phrases);
    expect((await playGames(upgraded, 11, options)).sort()).toEqual(bundled.phrases);
  },
);

test("a game keeps its puzzle, and is dealt neither an earlier nor a dropped one", async () => {
  let server = openServer();
  await server.library.editor.drop(manager, null, "bee");
  await server.start(["Ann", "Bob"], { rounds: null });
  const dealt = [];
  for (let round = 0; onBoard(server); round++) {
    const phrase = onBoard(server);
    if (round === 4) server = await upgrade(server);
    expect(onBoard(server)).toBe(phrase);
    dealt.push(corrected(phrase));
    const name = round % 2 === 0 ? "Ann" : "Bob";
    await server.solve(name);
    if (onBoard(server)) await server.move(name, { type: "playAgain" });
  }
  expect(dealt.sort()).toEqual(bundled.phrases.filter((phrase) => phrase !== "BEE"));
});

test("today's daily is the same puzzle for those who play it after the upgrade", async () => {
  const server = openServer();
  const before = await server.daily.open(server.from("Ann"));
  const upgraded = await upgrade(server);
  const after = await upgraded.daily.open(server.from("Bob"));
  expect(after.attempt.game.puzzle).toEqual(before.attempt.game.puzzle);
});

test("a dropped puzzle stays dropped once corrected, until it is added again", async () => {
  const old = openServer();
  await old.library.editor.drop(manager, null, "foks");
  const server = await upgrade(old);
  expect(await playGames(server, 20)).not.toContain("FOX");
  await server.library.editor.add(manager, "general", { category: "hint", phrase: "fox" });
  expect(await playGames(server, 22)).toContain("FOX");
});

test("a server's own pack keeps a name that is now bundled, and a new one may take it", async () => {
  const server = openServer();
  const entries = [{ category: "HINT", phrase: "OUR OWN" }];
  const load = (name: string, replace = false) =>
    server.library.load(manager, [{ kind: "puzzles", name, entries, language: "en" }], { replace });
  await load("Opera");
  (BUNDLED_PACKS as string[]).push("opera", "ballet");
  expect(await playGames(server, 1)).toEqual(["OUR OWN"]);
  await load("opera", true);
  expect(await playGames(server, 1, { puzzles: "opera" })).toEqual(["OUR OWN"]);
  const themes = (await server.library.themes(manager)).map(({ puzzles }) => puzzles);
  expect(themes.filter((id) => id === "opera" || id === "ballet")).toEqual(["ballet"]);
  await load("ballet");
  expect(await playGames(server, 1, { puzzles: "ballet" })).toEqual(["OUR OWN"]);
});
