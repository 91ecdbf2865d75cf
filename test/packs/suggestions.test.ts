import { expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "../../src/packs/limits.ts";
import { DAY } from "../../src/support/time.ts";
import { type Club, openClub, SERVER } from "../games/club.ts";

const manager = { scopeId: SERVER, isManager: true };
const COMMUNITY = { puzzles: "community" };

function suggest({ library, from }: Club, name: string, phrase: string, isByModerator = false) {
  const typed = { category: "Thing", phrase, isByModerator };
  return library.suggestions.add(SERVER, from(name).member, typed);
}

async function approveAll({ library }: Club) {
  for (const { id } of await library.suggestions.waiting(SERVER)) {
    await library.suggestions.approve(SERVER, id);
  }
}

/** Zelda wrote TEAPOT, and Yuri wrote KETTLE. */
async function withCommunity(
  phrases: Record<string, string> = { Zelda: "teapot", Yuri: "kettle" },
) {
  const club = openClub();
  for (const [name, phrase] of Object.entries(phrases)) await suggest(club, name, phrase);
  await approveAll(club);
  return club;
}

const gameIn = (club: Club) => club.repository.peek("main")?.match.game;
const everything = (club: Club) => [...club.store.records].join();

test.each([
  ["1234", "read.noLetter"],
  ["x".repeat(101), "read.longPhrase"],
  ["what the fuck", "suggest.obscene"],
  ["Teapot!", "suggest.repeat"],
])("%s is refused, and changes nothing", async (phrase, code) => {
  const club = openClub();
  await suggest(club, "Ann", "teapot");
  const before = everything(club);
  await expect(suggest(club, "Ann", phrase)).rejects.toThrow(code);
  expect(everything(club)).toBe(before);
});

test("a member may have 5 waiting and a server 200, however fast they come", async () => {
  const club = openClub();
  const codes = async (names: string[]) => {
    const sent = names.map((name, at) => suggest(club, name, `room ${at}`));
    const results = await Promise.allSettled(sent);
    return results.flatMap((it) => (it.status === "rejected" ? [it.reason.message] : []));
  };
  expect(await codes(Array(6).fill("Ann"))).toEqual(["suggest.memberFull"]);
  const others = Array.from({ length: 196 }, (_, at) => `Member${at}`);
  expect(await codes(others)).toEqual(["suggest.serverFull"]);
  expect(await club.library.suggestions.waiting(SERVER)).toHaveLength(LIMITS.serverSuggestions);
});

test("a phrase that the pack has is refused only to the reviewer", async () => {
  const club = await withCommunity();
  await suggest(club, "Ann", "teapot");
  await expect(approveAll(club)).rejects.toThrow("library.repeat");
  expect(await club.library.suggestions.waiting(SERVER)).toHaveLength(1);
});

test("of an approval and a rejection at once, only one happens", async () => {
  const club = openClub();
  await suggest(club, "Ann", "teapot");
  const { suggestions } = club.library;
  const [{ id } = expect.unreachable()] = await suggestions.waiting(SERVER);
  const approving = suggestions.approve(SERVER, id);
  await suggestions.reject(SERVER, id);
  await expect(approving).rejects.toThrow("review.gone");
  expect(everything(club)).toBe("");
});

test.each([false, true])("a player is never dealt their own puzzle (forgotten: %s)", async (is) => {
  const club = await withCommunity();
  if (is) await club.forget("Zelda");
  for (let game = 0; game < 4; game++) {
    await club.start(["Ann", "Zelda"], COMMUNITY);
    expect(gameIn(club)?.puzzle.phrase).toBe("KETTLE");
    await club.stop();
  }
  await expect(club.start(["Yuri", "Zelda"], COMMUNITY)).rejects.toThrow("nothingToDeal");
});

test("a hosted night leaves out its players' own puzzles", async () => {
  const club = await withCommunity();
  const typed = await club.library.puzzlesInOrder(manager, "community");
  await club.start(["Host"], { typed, seats: 2, rounds: null });
  for (const name of ["Zelda", "Ann"]) {
    await club.matches.dispatch({ ...club.from(name), type: "lobby", move: "join" });
  }
  expect(gameIn(club)).toMatchObject({ puzzle: { phrase: "KETTLE" }, authors: [{ name: "Yuri" }] });
});

test.each(["crowd", "together"] as const)(
  "in %s the author cannot answer, even after a restart and being forgotten",
  async (mode) => {
    const first = await withCommunity({ Zelda: "teapot" });
    await first.start(["Ann"], { ...COMMUNITY, mode, seats: null, rounds: null });
    const club = await first.restarted();
    await expect(club.solve("Zelda")).rejects.toThrow("ownPuzzle");
    await club.forget("Zelda");
    expect(everything(club)).not.toMatch(/zelda/i);
    await expect(club.solve("Zelda")).rejects.toThrow("ownPuzzle");
    await club.solve("Bob");
  },
);

test("a puzzle keeps its author in a copy of the pack, which itself names nobody", async () => {
  const club = await withCommunity({ Zelda: "teapot" });
  const { pack } = await club.library.choose(manager, { mode: "solo", wheel: null, ...COMMUNITY });
  const entries = await club.contents.puzzles(SERVER, pack);
  expect(entries).toEqual([{ category: "THING", phrase: "TEAPOT" }]);
  await club.library.remove(manager, [{ kind: "puzzles", name: "community" }]);
  await club.library.load(manager, [{ kind: "puzzles", name: "copy", entries, language: "en" }], {
    replace: false,
  });
  await expect(club.start(["Zelda"], { mode: "solo" })).rejects.toThrow("nothingToDeal");
});

test("forgetting deletes what waits, and keeps what was approved with no credit", async () => {
  const club = await withCommunity({ Zelda: "teapot" });
  await suggest(club, "Zelda", "saucer");
  await suggest(club, "Yuri", "kettle");
  await club.forget("Zelda");
  expect(everything(club)).not.toMatch(/zelda|saucer/i);
  expect(await club.library.suggestions.waiting(SERVER)).toHaveLength(1);
  await club.start(["Ann"], { ...COMMUNITY, mode: "solo" });
  expect(gameIn(club)).toMatchObject({ puzzle: { phrase: "TEAPOT" }, authors: [] });
});

test("the daily credits its author, who cannot play it but keeps their streak", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const club = await withCommunity({ Zelda: "teapot" });
  const nextDay = (name: string | null) => {
    vi.setSystemTime(Date.now() + DAY);
    const dailyPuzzles = name === null ? null : { name, hidden: false };
    return club.housekeeping.configure(SERVER, { dailyPuzzles });
  };
  await club.winDaily("Zelda");
  await nextDay("community");
  await expect(club.winDaily("Zelda")).rejects.toThrow("daily.ownPuzzle");
  expect((await club.winDaily("Ann")).authorName).toBe("Zelda");
  await nextDay(null);
  await club.winDaily("Zelda");
  expect(await club.daily.streakOf(SERVER, "zelda")).toBe(2);

  await nextDay("community");
  await club.winDaily("Ann");
  await club.forget("Zelda");
  await expect(club.winDaily("Zelda")).rejects.toThrow("daily.ownPuzzle");
  expect((await club.winDaily("Bob")).authorName).toBeUndefined();
  expect(everything(club)).not.toMatch(/zelda/i);
});
