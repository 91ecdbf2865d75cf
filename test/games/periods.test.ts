import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Period } from "../../src/games/standings/standings.ts";
import type { League } from "../../src/games/standings/stats.ts";
import { openServer, SERVER, type TestServer } from "./test-server.ts";

const CURRENT = ["all", "month", "week", "today"] as const;
const at = (instant: string) => vi.setSystemTime(Date.parse(instant));

/** The first wins $100. */
function finish(
  { standings, transactions }: TestServer,
  ids: string[],
  league: League = "classic",
) {
  const results = ids.map((id, seat) => {
    const winnings = seat === 0 ? 100 : 0;
    return { id, name: id, won: seat === 0, winnings, bestRound: winnings };
  });
  return transactions.run(SERVER, (it) => standings.count(it, league, results));
}

async function shown({ standings }: TestServer, period: Period) {
  const { top } = await standings.leaderboard(SERVER, "classic", "nobody", period);
  return top.map(({ rank, name, wins, games }) => `${rank}. ${name} ${wins}/${games}`);
}

/** Ann's games in all, the month, the week and today. */
async function annsGames({ standings }: TestServer) {
  const boards = CURRENT.map((period) => standings.leaderboard(SERVER, "classic", "ann", period));
  return (await Promise.all(boards)).map(({ own }) => own?.games ?? 0);
}

const setZone = (server: TestServer, timeZone: string) =>
  server.housekeeping.configure(SERVER, { timeZone });
const periodRecords = ({ store }: TestServer) =>
  [...store.records].filter(([key]) => key.includes(":season:"));

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  at("2025-06-28T12:00Z");
});
afterEach(() => void vi.useRealTimers());

test("the day, the week from Monday and the month turn at the server's midnight", async () => {
  const server = openServer();
  await setZone(server, "America/New_York");
  const steps: [string, number[]][] = [
    ["2025-06-29T03:59Z", [1, 1, 1, 1]],
    ["2025-06-29T04:00Z", [2, 2, 2, 1]],
    ["2025-06-30T03:59Z", [3, 3, 3, 2]],
    ["2025-06-30T04:00Z", [4, 4, 1, 1]],
    ["2025-07-01T04:00Z", [5, 1, 2, 1]],
    ["2026-07-01T04:00Z", [6, 1, 1, 1]],
  ];
  for (const [instant, games] of steps) {
    at(instant);
    await finish(server, ["ann", "bob"]);
    expect([instant, await annsGames(server)]).toEqual([instant, games]);
  }
});

test("a period has its own order, shared ranks and the caller's place", async () => {
  const server = openServer();
  for (const _ of [1, 2, 3]) await finish(server, ["ann", "bob"]);
  at("2025-06-30T12:00Z");
  const others = [..."cdefghijklm"];
  for (const id of others) await finish(server, [id, "ann"]);
  await finish(server, ["m", "bob"]);
  expect((await shown(server, "week")).slice(0, 3)).toEqual(["1. m 2/2", "2. c 1/1", "2. d 1/1"]);
  expect((await shown(server, "month"))[0]).toBe("1. ann 3/14");
  const { top, own } = await server.standings.leaderboard(SERVER, "classic", "ann", "week");
  expect(top).toHaveLength(10);
  expect(own).toMatchObject({ rank: 12, outOf: 13, games: 11, wins: 0, winnings: 0 });
});

test.each([
  ["a game", (server: TestServer) => finish(server, ["cat", "dan"])],
  ["a look at any period", (server: TestServer) => shown(server, "today")],
])("%s deletes the periods that are over", async (_, act) => {
  const server = openServer();
  await finish(server, ["ann", "bob"]);
  expect(periodRecords(server).join()).toContain("ann");
  at("2025-08-01T00:00Z");
  await act(server);
  expect(periodRecords(server).join()).not.toMatch(/ann|bob/);
  expect(await annsGames(server)).toEqual([1, 0, 0, 0]);
});

test("a change of zone to where it is yesterday takes nothing away", async () => {
  const server = openServer();
  at("2025-09-01T01:00Z");
  await finish(server, ["ann", "bob"]);
  await setZone(server, "America/Los_Angeles");
  await finish(server, ["ann", "bob"]);
  expect(await annsGames(server)).toEqual([2, 2, 2, 2]);
});

test("version 1 records count under all time alone, and go on counting", async () => {
  const server = openServer();
  const tally = { games: 4, wins: 3, winnings: 900, bestRound: 500 };
  const records = {
    "member:ann": { name: "ann", tallies: { classic: tally } },
    "ranking:classic": [{ number: 1, size: 1, last: [3, 900, "ann"] }],
    "ranks:classic:1": [[3, 900, "ann"]],
  };
  await server.store.commit(
    Object.entries(records).map(([key, data]) => ({
      key: `1:${key}`,
      value: { version: 1, data },
    })),
  );
  expect(await annsGames(server)).toEqual([4, 0, 0, 0]);
  await finish(server, ["ann", "bob"]);
  expect(await annsGames(server)).toEqual([5, 1, 1, 1]);
});

test.each(CURRENT)("with no league, %s shows Classic, or else the most played", async (period) => {
  const server = openServer();
  const usual = async () =>
    (await server.standings.leaderboard(SERVER, null, "ann", period)).league;
  expect(await usual()).toBe("classic");
  await finish(server, ["ann", "bob"], "blitz");
  expect(await usual()).toBe("blitz");
  for (const _ of [1, 2, 3]) await finish(server, ["ann"], "solo");
  expect(await usual()).toBe("solo");
  await finish(server, ["ann", "bob"]);
  expect(await usual()).toBe("classic");
});

test("a Crowd of 500 is counted in every period by one commit", async () => {
  const server = openServer();
  const ids = Array.from({ length: 500 }, (_, seat) => `m${seat}`);
  const commits = server.store.commits;
  await finish(server, ids, "crowd");
  expect(server.store.commits).toBe(commits + 1);
  for (const period of CURRENT) {
    const { own } = await server.standings.leaderboard(SERVER, "crowd", "m499", period);
    expect(own).toMatchObject({ games: 1, rank: 2, outOf: 500 });
  }
});

test("forgetting leaves no trace in any period or league", async () => {
  const server = openServer();
  await finish(server, ["ann", "bob"]);
  await finish(server, ["bob", "ann"], "crowd");
  await server.forget("Ann");
  expect([...server.store.records].join()).not.toMatch(/\bann\b/);
  for (const period of CURRENT) expect(await shown(server, period)).toEqual(["1. bob 0/1"]);
});

test("an unreadable part of a period is kept until the period ends, and stops no game", async () => {
  const server = openServer();
  await finish(server, ["ann"]);
  const [key = ""] = periodRecords(server).find(([it]) => it.includes("today")) ?? [];
  server.store.records.set(key, '{"value":"damaged"}');
  await finish(server, ["ann"]);
  expect(server.store.records.get(key)).toContain("damaged");
  expect(await annsGames(server)).toEqual([2, 2, 2, 0]);
  at("2025-06-29T00:00Z");
  await finish(server, ["ann"]);
  expect(await annsGames(server)).toEqual([3, 3, 3, 1]);
});

test("last week and last month are kept until the next ones end", async () => {
  const server = openServer();
  const past = async () => [await shown(server, "last-week"), await shown(server, "last-month")];
  await finish(server, ["ann"]);
  expect(await past()).toEqual([[], []]);
  at("2025-06-30T12:00Z");
  await finish(server, ["bob"]);
  expect(await past()).toEqual([["1. ann 1/1"], []]);
  at("2025-07-07T12:00Z");
  expect(await past()).toEqual([["1. bob 1/1"], ["1. ann 1/1", "1. bob 1/1"]]);
  await finish(server, ["cat"]);
  await server.forget("Ann");
  at("2025-07-21T12:00Z");
  expect(await past()).toEqual([[], ["1. bob 1/1"]]);
});

test.each(CURRENT)("over %s, all adds up every league but Solo", async (period) => {
  const server = openServer();
  const all = async () => {
    const { top } = await server.standings.leaderboard(SERVER, "all", "nobody", period);
    return top.map(
      ({ rank, name, wins, games, winnings }) => `${rank}. ${name} ${wins}/${games} ${winnings}`,
    );
  };
  for (const _ of [1, 2, 3]) await finish(server, ["cat"], "solo");
  expect(await all()).toEqual([]);
  await finish(server, ["ann", "bob"]);
  await finish(server, ["ann"], "daily");
  expect(await all()).toEqual(["1. ann 2/2 200", "2. bob 0/1 0"]);
  for (const league of ["crowd", "together", "show"] as const)
    await finish(server, ["bob", "cat"], league);
  await finish(server, ["ann"], "solo");
  expect(await all()).toEqual(["1. bob 3/4 300", "2. ann 2/2 200", "3. cat 0/3 0"]);
  await server.forget("Bob");
  expect(await all()).toEqual(["1. ann 2/2 200", "2. cat 0/3 0"]);
});

test("a title is recorded however long the server then sleeps, and is never inherited", async () => {
  const server = openServer();
  const titles = async () =>
    (await server.champions.titles(SERVER)).map(({ period, ids }) => `${period} ${ids}`);
  for (const winner of ["ann", "ann", "bob"]) await finish(server, [winner]);
  expect(await titles()).toEqual([]);
  at("2026-01-01T12:00Z");
  expect(await (await server.restarted()).champions.titles(SERVER)).toMatchObject([
    { period: "month", ids: ["ann"], wins: 2 },
    { period: "week", ids: ["ann"], wins: 2 },
  ]);
  await server.forget("Ann");
  expect(await titles()).toEqual(["month ", "week "]);
});
