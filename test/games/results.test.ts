import { describe, expect, test, vi } from "vitest";
import { StoreUnavailable } from "../../src/store/errors.ts";
import { memoryStore } from "../store/memory.ts";
import { type Club, openClub, SERVER } from "./club.ts";

const BOB_BEAT_ANN = ["1. Bob 1/1", "2. Ann 0/1"];

/** Makes `name` the server's default pack and wheel. Every spin is $500, and T occurs twice. */
function load({ library }: Club, name: string) {
  const entries = Array.from({ length: 50 }, (_, at) => ({
    category: name,
    phrase: `TEAPOT ${at}`,
  }));
  const wedges = name.split("").map(() => 500);
  const uploads = [
    { kind: "puzzles", name, entries, language: "en" },
    { kind: "wheel", name, entries: wedges },
  ] as const;
  return library.load({ scopeId: SERVER, isManager: true }, uploads, { replace: false });
}

async function clubWithFiles(store = memoryStore()) {
  const club = openClub(store);
  await load(club, "house");
  return club;
}

/** Ann misses and Bob earns $1,000, so that he has only to solve. */
async function almostFinish(at: ReturnType<Club["channel"]>, names = ["Ann", "Bob"], options = {}) {
  await at.start(names, options);
  await at.miss("Ann");
  await at.move("Bob", { type: "spin" });
  await at.move("Bob", { type: "letter", letter: "T" });
}

describe("who is counted", () => {
  test("those who moved, and neither a computer nor someone who only sat", async () => {
    const club = await clubWithFiles();
    await almostFinish(club, ["Ann", "Bob", "Cat"], { computers: 1 });
    await club.solve("Bob");
    expect(await club.table()).toEqual(BOB_BEAT_ANN);
    expect(await club.standings.of(SERVER, "bob")).toMatchObject([
      { league: "classic", winnings: 1000, bestRound: 1000, outOf: 2 },
    ]);
    expect(await club.standings.of(SERVER, "cat")).toEqual([]);
  });

  test("nobody, when only one person moved", async () => {
    const club = await clubWithFiles();
    await club.start(["Ann", "Bob"], { computers: 1 });
    await club.move("Ann", { type: "spin" });
    await club.move("Ann", { type: "letter", letter: "T" });
    expect((await club.solve("Ann")).match.game?.phase.kind).toBe("over");
    expect(await club.table()).toEqual([]);
  });

  test("nobody, when a moderator stops the game", async () => {
    const club = await clubWithFiles();
    await almostFinish(club);
    await club.stop();
    expect(await club.table()).toEqual([]);
  });

  test.each([
    ["quits between rounds", "Bob 1/1", false, "quit"],
    ["quits in the middle of a round", "Bob 0/1", true, "quit"],
    ["leaves", "Bob 0/1", true, "leave"],
  ] as const)("a leader who %s is counted as %s", async (_, counted, playsOn, type) => {
    const club = await clubWithFiles();
    await almostFinish(club, ["Ann", "Bob"], { rounds: null });
    await club.solve("Bob");
    if (playsOn) await club.move("Ann", { type: "playAgain" });
    await club.move("Bob", { type });
    expect(await club.table()).toContainEqual(expect.stringContaining(counted));
  });

  test("a tie at nothing is nobody's win", async () => {
    const club = await clubWithFiles();
    await club.start(["Ann", "Bob"]);
    await club.miss("Ann");
    await club.solve("Bob");
    expect(await club.table()).toEqual(["1. Ann 0/1", "1. Bob 0/1"]);
  });

  test("Solo counts losses too, and each mode has its own table", async () => {
    const club = await clubWithFiles();
    await club.start(["Ann"], { mode: "solo" });
    await club.move("Ann", { type: "quit" });
    await club.start(["Bob"], { mode: "solo", wheel: "house" });
    await club.move("Bob", { type: "spin" });
    await club.move("Bob", { type: "letter", letter: "T" });
    await club.solve("Bob");
    expect([await club.table("solo"), await club.table()]).toEqual([BOB_BEAT_ANN, []]);
    expect(await club.standings.of(SERVER, "bob")).toMatchObject([{ winnings: 5000 }]);
  });
});

test.each([
  [{ puzzles: "house", wheel: "house" }, 2],
  [{ puzzles: "easy", wheel: "classic" }, 2],
  [{ wheel: "blitz" }, 0],
  [{ puzzles: "old" }, 2],
  [{ wheel: "old" }, 0],
])(
  "with %j, %i members are ranked: any pack will do, but only the mode's wheel or the default",
  async (files, ranked) => {
    const club = openClub();
    await load(club, "old");
    await load(club, "house");
    await club.start(["Ann", "Bob"], files);
    await club.miss("Ann");
    await club.solve("Bob");
    expect(await club.table()).toHaveLength(ranked);
  },
);

describe("a game counts exactly once", () => {
  test("its end and its standings are one commit, so no crash can come between them", async () => {
    const club = await clubWithFiles();
    await almostFinish(club);
    const [before, commits] = [await club.restarted(), club.store.commits];
    await club.solve("Bob");
    expect(club.store.commits).toBe(commits + 1);

    const after = await club.restarted();
    await expect(after.solve("Bob")).rejects.toThrow("noGame");
    expect(await after.table()).toEqual(BOB_BEAT_ANN);
    expect(await before.table()).toEqual([]);
    await before.solve("Bob");
    expect(await before.table()).toEqual(BOB_BEAT_ANN);
  });

  test("when the write is refused and the move is made again", async () => {
    const club = await clubWithFiles();
    await almostFinish(club);
    club.store.fail("writes");
    await expect(club.solve("Bob")).rejects.toThrow(StoreUnavailable);
    await club.store.release();
    expect(await club.table()).toEqual([]);
    await club.solve("Bob");
    expect(await club.table()).toEqual(BOB_BEAT_ANN);
  });

  test("when the write lands after its deadline, while another game ends", async () => {
    const club = await clubWithFiles();
    const other = club.channel("other");
    await almostFinish(club);
    await almostFinish(other);
    vi.useFakeTimers();
    try {
      club.store.hang("writes");
      const late = expect(club.solve("Bob")).rejects.toThrow(StoreUnavailable);
      await vi.advanceTimersByTimeAsync(3000);
      await late;
    } finally {
      vi.useRealTimers();
    }
    await club.store.release();
    const ends = await Promise.allSettled([club.solve("Bob"), other.solve("Bob")]);
    expect(ends.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
    expect(await club.table()).toEqual(["1. Bob 2/2", "2. Ann 0/2"]);
  });

  test("when the same members end five games and a daily together", async () => {
    const club = await clubWithFiles();
    const channels = [..."abcde"].map(club.channel);
    for (const channel of channels) await almostFinish(channel);
    await Promise.all([club.winDaily("Bob"), ...channels.map((channel) => channel.solve("Bob"))]);
    expect(await club.table()).toEqual(["1. Bob 5/5", "2. Ann 0/5"]);
    expect(await club.standings.of(SERVER, "bob")).toMatchObject([
      { league: "classic", winnings: 5000, bestRound: 1000, outOf: 2 },
      { league: "daily", wins: 1 },
    ]);
  });
});

describe("a member forgotten during a game", () => {
  const traces = ({ store }: Club) => [...store.records].filter((it) => /\bann\b/i.test(`${it}`));

  test("is not counted when the others finish it", async () => {
    const club = await clubWithFiles();
    await almostFinish(club, ["Ann", "Bob", "Cat"]);
    await club.forget("Ann");
    expect(traces(club)).toEqual([]);
    await club.solve("Bob");
    expect(await club.table()).toEqual(["1. Bob 1/1"]);
    expect(traces(club)).toEqual([]);
  });

  test("is not counted when their going ends it", async () => {
    const club = await clubWithFiles();
    await almostFinish(club, ["Ann", "Bob"], { rounds: null });
    await club.solve("Bob");
    await club.forget("Ann");
    expect(await club.table()).toEqual(["1. Bob 1/1"]);
    expect(traces(club)).toEqual([]);
  });

  test("is not counted for one that they had left, or one that ends at that moment", async () => {
    const club = await clubWithFiles();
    const other = club.channel("other");
    await almostFinish(club, ["Ann", "Bob", "Cat"]);
    await club.move("Ann", { type: "leave" });
    await almostFinish(other);
    await Promise.all([club.forget("Ann"), other.solve("Bob")]);
    await club.solve("Bob");
    expect(await club.table()).toEqual(["1. Bob 2/2"]);
    expect(traces(club)).toEqual([]);
  });
});
