import { expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "../../src/packs/limits.ts";
import { DAY } from "../../src/support/time.ts";
import { openServer, SERVER, type TestServer } from "../games/test-server.ts";

const manager = { scopeId: SERVER, isManager: true };
const COMMUNITY = { puzzles: "community" };

function suggest(
  { library, from }: TestServer,
  name: string,
  phrase: string,
  isByModerator = false,
) {
  const typed = { category: "Thing", phrase, isByModerator };
  return library.suggestions.add(SERVER, from(name).member, typed);
}

async function approveAll({ library }: TestServer) {
  for (const { id } of await library.suggestions.waiting(SERVER)) {
    await library.suggestions.approve(SERVER, id);
  }
}

/** Zelda wrote TEAPOT, and Yuri wrote KETTLE. */
async function withCommunity(
  phrases: Record<string, string> = { Zelda: "teapot", Yuri: "kettle" },
) {
  const server = openServer();
  for (const [name, phrase] of Object.entries(phrases)) await suggest(server, name, phrase);
  await approveAll(server);
  return server;
}

const gameIn = (server: TestServer) => server.repository.peek("main")?.match.game;
const everything = (server: TestServer) => [...server.store.records].join();

test.each([
  ["1234", "read.noLetter"],
  ["x".repeat(101), "read.longPhrase"],
  ["what the fuck", "suggest.obscene"],
  ["Teapot!", "suggest.repeat"],
])("%s is refused, and changes nothing", async (phrase, code) => {
  const server = openServer();
  await suggest(server, "Ann", "teapot");
  const before = everything(server);
  await expect(suggest(server, "Ann", phrase)).rejects.toThrow(code);
  expect(everything(server)).toBe(before);
});

test("a member may have 5 waiting and a server 200, however fast they come", async () => {
  const server = openServer();
  const codes = async (names: string[]) => {
    const sent = names.map((name, at) => suggest(server, name, `room ${at}`));
    const results = await Promise.allSettled(sent);
    return results.flatMap((it) => (it.status === "rejected" ? [it.reason.message] : []));
  };
  expect(await codes(Array(6).fill("Ann"))).toEqual(["suggest.memberFull"]);
  const others = Array.from({ length: 196 }, (_, at) => `Member${at}`);
  expect(await codes(others)).toEqual(["suggest.serverFull"]);
  expect(await server.library.suggestions.waiting(SERVER)).toHaveLength(LIMITS.serverSuggestions);
});

test("a phrase that the pack has is refused only to the reviewer", async () => {
  const server = await withCommunity();
  await suggest(server, "Ann", "teapot");
  await expect(approveAll(server)).rejects.toThrow("library.repeat");
  expect(await server.library.suggestions.waiting(SERVER)).toHaveLength(1);
});

test("of an approval and a rejection at once, only one happens", async () => {
  const server = openServer();
  await suggest(server, "Ann", "teapot");
  const { suggestions } = server.library;
  const [{ id } = expect.unreachable()] = await suggestions.waiting(SERVER);
  const approving = suggestions.approve(SERVER, id);
  await suggestions.reject(SERVER, id);
  await expect(approving).rejects.toThrow("review.gone");
  expect(everything(server)).toBe("");
});

test.each([false, true])("a player is never dealt their own puzzle (forgotten: %s)", async (is) => {
  const server = await withCommunity();
  if (is) await server.forget("Zelda");
  for (let game = 0; game < 4; game++) {
    await server.start(["Ann", "Zelda"], COMMUNITY);
    expect(gameIn(server)?.puzzle.phrase).toBe("KETTLE");
    await server.stop();
  }
  await expect(server.start(["Yuri", "Zelda"], COMMUNITY)).rejects.toThrow("nothingToDeal");
});

test("having written the rest of a pack does not get a member the puzzle in play", async () => {
  const server = await withCommunity();
  await server.start(["Ann", "Zelda"], COMMUNITY);
  const alone = server.channel("side").start(["Zelda"], { ...COMMUNITY, mode: "solo" });
  await expect(alone).rejects.toThrow("nothingToDeal");
});

test("a hosted night leaves out its players' own puzzles", async () => {
  const server = await withCommunity();
  const typed = await server.library.puzzlesInOrder(manager, "community");
  await server.start(["Host"], { typed, seats: 2, rounds: null });
  for (const name of ["Zelda", "Ann"]) {
    await server.matches.dispatch({ ...server.from(name), type: "lobby", move: "join" });
  }
  expect(gameIn(server)).toMatchObject({
    puzzle: { phrase: "KETTLE" },
    authors: [{ name: "Yuri" }],
  });
});

test.each(["crowd", "together"] as const)(
  "in %s the author cannot answer, even after a restart and being forgotten",
  async (mode) => {
    const first = await withCommunity({ Zelda: "teapot" });
    await first.start(["Ann"], { ...COMMUNITY, mode, seats: null, rounds: null });
    const server = await first.restarted();
    await expect(server.solve("Zelda")).rejects.toThrow("ownPuzzle");
    await server.forget("Zelda");
    expect(everything(server)).not.toMatch(/zelda/i);
    await expect(server.solve("Zelda")).rejects.toThrow("ownPuzzle");
    await server.solve("Bob");
  },
);

test("a puzzle keeps its author in a copy of the pack, which itself names nobody", async () => {
  const server = await withCommunity({ Zelda: "teapot" });
  const { pack } = await server.library.choose(manager, {
    mode: "solo",
    wheel: null,
    ...COMMUNITY,
  });
  const entries = await server.contents.puzzles(SERVER, pack);
  expect(entries).toEqual([{ category: "THING", phrase: "TEAPOT" }]);
  await server.library.remove(manager, [{ kind: "puzzles", name: "community" }]);
  await server.library.load(manager, [{ kind: "puzzles", name: "copy", entries, language: "en" }], {
    replace: false,
  });
  await expect(server.start(["Zelda"], { mode: "solo" })).rejects.toThrow("nothingToDeal");
});

test.each(["TEAPOT", "TEAPOT!"])("%s keeps its author under another hint", async (phrase) => {
  const server = await withCommunity({ Zelda: "teapot" });
  const entries = [{ category: "IN THE KITCHEN", phrase }];
  await server.library.load(manager, [{ kind: "puzzles", name: "copy", entries, language: "en" }], {
    replace: false,
  });
  await expect(server.start(["Zelda"], { mode: "solo" })).rejects.toThrow("nothingToDeal");
  await server.start(["Ann"], { mode: "solo" });
  expect(gameIn(server)).toMatchObject({ puzzle: entries[0], authors: [{ name: "Zelda" }] });
});

test("forgetting deletes what waits, and keeps what was approved with no credit", async () => {
  const server = await withCommunity({ Zelda: "teapot" });
  await suggest(server, "Zelda", "saucer");
  await suggest(server, "Yuri", "kettle");
  await server.forget("Zelda");
  expect(everything(server)).not.toMatch(/zelda|saucer/i);
  expect(await server.library.suggestions.waiting(SERVER)).toHaveLength(1);
  await server.start(["Ann"], { ...COMMUNITY, mode: "solo" });
  expect(gameIn(server)).toMatchObject({ puzzle: { phrase: "TEAPOT" }, authors: [] });
});

test("the daily credits its author, who cannot play it but keeps their streak", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const server = await withCommunity({ Zelda: "teapot" });
  const nextDay = (name: string | null) => {
    vi.setSystemTime(Date.now() + DAY);
    const dailyPuzzles = name === null ? null : { name, hidden: false };
    return server.housekeeping.configure(SERVER, { dailyPuzzles });
  };
  await server.winDaily("Zelda");
  await nextDay("community");
  await expect(server.winDaily("Zelda")).rejects.toThrow("daily.ownPuzzle");
  expect((await server.winDaily("Ann")).authorName).toBe("Zelda");
  await nextDay(null);
  await server.winDaily("Zelda");
  expect(await server.daily.streakOf(SERVER, "zelda")).toBe(2);

  await nextDay("community");
  await server.winDaily("Ann");
  await server.forget("Zelda");
  await expect(server.winDaily("Zelda")).rejects.toThrow("daily.ownPuzzle");
  expect((await server.winDaily("Bob")).authorName).toBeUndefined();
  expect(everything(server)).not.toMatch(/zelda/i);
});
