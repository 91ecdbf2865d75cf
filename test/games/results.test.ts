import { describe, expect, test, vi } from "vitest";
import { StoreUnavailable } from "../../src/store/errors.ts";
import { memoryStore } from "../store/memory.ts";
import { openServer, SERVER, type TestServer } from "./test-server.ts";

const BOB_BEAT_ANN = ["1. Bob 1/1", "2. Ann 0/1"];

/** Makes `name` the server's default pack and wheel. Every spin is $500, and T occurs twice. */
function load({ library }: TestServer, name: string) {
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

async function serverWithFiles(store = memoryStore()) {
  const server = openServer(store);
  await load(server, "house");
  return server;
}

/** Ann misses and Bob earns $1,000, so that he has only to solve. */
async function almostFinish(
  at: ReturnType<TestServer["channel"]>,
  names = ["Ann", "Bob"],
  options = {},
) {
  await at.start(names, options);
  await at.miss("Ann");
  await at.move("Bob", { type: "spin" });
  await at.move("Bob", { type: "letter", letter: "T" });
}

describe("who is counted", () => {
  test("those who moved, and neither a computer nor someone who only sat", async () => {
    const server = await serverWithFiles();
    await almostFinish(server, ["Ann", "Bob", "Cat"], { computers: 1 });
    await server.solve("Bob");
    expect(await server.leaderboard()).toEqual(BOB_BEAT_ANN);
    expect(await server.standings.of(SERVER, "bob")).toMatchObject([
      { league: "classic", winnings: 1000, bestRound: 1000, outOf: 2 },
    ]);
    expect(await server.standings.of(SERVER, "cat")).toEqual([]);
  });

  test("nobody, when only one person moved", async () => {
    const server = await serverWithFiles();
    await server.start(["Ann", "Bob"], { computers: 1 });
    await server.move("Ann", { type: "spin" });
    await server.move("Ann", { type: "letter", letter: "T" });
    expect((await server.solve("Ann")).match.game?.phase.kind).toBe("over");
    expect(await server.leaderboard()).toEqual([]);
  });

  test("nobody, when a moderator stops the game", async () => {
    const server = await serverWithFiles();
    await almostFinish(server);
    await server.stop();
    expect(await server.leaderboard()).toEqual([]);
  });

  test.each([
    ["quits between rounds", "Bob 1/1", false, "quit"],
    ["quits in the middle of a round", "Bob 0/1", true, "quit"],
    ["leaves", "Bob 0/1", true, "leave"],
  ] as const)("a leader who %s is counted as %s", async (_, counted, playsOn, type) => {
    const server = await serverWithFiles();
    await almostFinish(server, ["Ann", "Bob"], { rounds: null });
    await server.solve("Bob");
    if (playsOn) await server.move("Ann", { type: "playAgain" });
    await server.move("Bob", { type });
    expect(await server.leaderboard()).toContainEqual(expect.stringContaining(counted));
  });

  test("a tie at nothing is nobody's win", async () => {
    const server = await serverWithFiles();
    await server.start(["Ann", "Bob"]);
    await server.miss("Ann");
    await server.solve("Bob");
    expect(await server.leaderboard()).toEqual(["1. Ann 0/1", "1. Bob 0/1"]);
  });

  test("Solo counts losses too, and each mode has its own table", async () => {
    const server = await serverWithFiles();
    await server.start(["Ann"], { mode: "solo" });
    await server.move("Ann", { type: "quit" });
    await server.start(["Bob"], { mode: "solo", wheel: "house" });
    await server.move("Bob", { type: "spin" });
    await server.move("Bob", { type: "letter", letter: "T" });
    await server.solve("Bob");
    expect([await server.leaderboard("solo"), await server.leaderboard()]).toEqual([
      BOB_BEAT_ANN,
      [],
    ]);
    expect(await server.standings.of(SERVER, "bob")).toMatchObject([{ winnings: 5000 }]);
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
    const server = openServer();
    await load(server, "old");
    await load(server, "house");
    await server.start(["Ann", "Bob"], files);
    await server.miss("Ann");
    await server.solve("Bob");
    expect(await server.leaderboard()).toHaveLength(ranked);
  },
);

describe("a game counts exactly once", () => {
  test("its end and its standings are one commit, so no crash can come between them", async () => {
    const server = await serverWithFiles();
    await almostFinish(server);
    const [before, commits] = [await server.restarted(), server.store.commits];
    await server.solve("Bob");
    expect(server.store.commits).toBe(commits + 1);

    const after = await server.restarted();
    await expect(after.solve("Bob")).rejects.toThrow("noGame");
    expect(await after.leaderboard()).toEqual(BOB_BEAT_ANN);
    expect(await before.leaderboard()).toEqual([]);
    await before.solve("Bob");
    expect(await before.leaderboard()).toEqual(BOB_BEAT_ANN);
  });

  test("when the write is refused and the move is made again", async () => {
    const server = await serverWithFiles();
    await almostFinish(server);
    server.store.fail("writes");
    await expect(server.solve("Bob")).rejects.toThrow(StoreUnavailable);
    await server.store.release();
    expect(await server.leaderboard()).toEqual([]);
    await server.solve("Bob");
    expect(await server.leaderboard()).toEqual(BOB_BEAT_ANN);
  });

  test("when the write lands after its deadline, while another game ends", async () => {
    const server = await serverWithFiles();
    const other = server.channel("other");
    await almostFinish(server);
    await almostFinish(other);
    vi.useFakeTimers();
    try {
      server.store.hang("writes");
      const late = expect(server.solve("Bob")).rejects.toThrow(StoreUnavailable);
      await vi.advanceTimersByTimeAsync(3000);
      await late;
    } finally {
      vi.useRealTimers();
    }
    await server.store.release();
    const ends = await Promise.allSettled([server.solve("Bob"), other.solve("Bob")]);
    expect(ends.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
    expect(await server.leaderboard()).toEqual(["1. Bob 2/2", "2. Ann 0/2"]);
  });

  test("when the same members end five games and a daily together", async () => {
    const server = await serverWithFiles();
    const channels = [..."abcde"].map(server.channel);
    for (const channel of channels) await almostFinish(channel);
    await Promise.all([server.winDaily("Bob"), ...channels.map((channel) => channel.solve("Bob"))]);
    expect(await server.leaderboard()).toEqual(["1. Bob 5/5", "2. Ann 0/5"]);
    expect(await server.standings.of(SERVER, "bob")).toMatchObject([
      { league: "classic", winnings: 5000, bestRound: 1000, outOf: 2 },
      { league: "daily", wins: 1 },
    ]);
  });
});

describe("a member forgotten during a game", () => {
  const traces = ({ store }: TestServer) =>
    [...store.records].filter((it) => /\bann\b/i.test(`${it}`));

  test("is not counted when the others finish it", async () => {
    const server = await serverWithFiles();
    await almostFinish(server, ["Ann", "Bob", "Cat"]);
    await server.forget("Ann");
    expect(traces(server)).toEqual([]);
    await server.solve("Bob");
    expect(await server.leaderboard()).toEqual(["1. Bob 1/1"]);
    expect(traces(server)).toEqual([]);
  });

  test("is not counted when their going ends it", async () => {
    const server = await serverWithFiles();
    await almostFinish(server, ["Ann", "Bob"], { rounds: null });
    await server.solve("Bob");
    await server.forget("Ann");
    expect(await server.leaderboard()).toEqual(["1. Bob 1/1"]);
    expect(traces(server)).toEqual([]);
  });

  test("is not counted for one that they had left, or one that ends at that moment", async () => {
    const server = await serverWithFiles();
    const other = server.channel("other");
    await almostFinish(server, ["Ann", "Bob", "Cat"]);
    await server.move("Ann", { type: "leave" });
    await almostFinish(other);
    await Promise.all([server.forget("Ann"), other.solve("Bob")]);
    await server.solve("Bob");
    expect(await server.leaderboard()).toEqual(["1. Bob 2/2"]);
    expect(traces(server)).toEqual([]);
  });
});
