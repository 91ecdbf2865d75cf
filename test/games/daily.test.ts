import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { isoDate } from "../../src/games/daily/calendar.ts";
import type { DailyUpdate } from "../../src/games/daily/daily.ts";
import { attemptRecord, todayRecord } from "../../src/games/daily/records.ts";
import { currentStreak } from "../../src/games/standings/stats.ts";
import { bundledPuzzles } from "../../src/packs/bundled.ts";
import { StoreUnavailable } from "../../src/store/errors.ts";
import { put } from "../../src/store/record.ts";
import { openServer, SERVER, type TestServer } from "./test-server.ts";

const PERIODS = ["all", "month", "week", "today"] as const;
const at = (instant: string) => vi.setSystemTime(Date.parse(instant));
const open = (server: TestServer, name = "Ann") => server.daily.open(server.from(name));
const setZone = (server: TestServer, timeZone: string) =>
  server.housekeeping.configure(SERVER, { timeZone });

async function streakOf({ standings, daily }: TestServer) {
  const [standing] = await standings.of(SERVER, "ann");
  const { number } = await daily.summary(SERVER);
  return standing && { now: currentStreak(standing, number), best: standing.streak?.best };
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  at("2025-06-01T12:00Z");
});
afterEach(() => void vi.useRealTimers());

test("everyone gets the same puzzle and spins, whatever they call, across a restart", async () => {
  const spins = async (server: TestServer, name: string, letters: string) => {
    let update = await open(server, name);
    const pointers = [];
    for (const letter of letters) {
      update = await server.dailyMove(update, { type: "spin" });
      pointers.push(update.attempt.game.pointer);
      if (update.attempt.game.phase.kind !== "letter") continue;
      update = await server.dailyMove(update, { type: "letter", letter });
    }
    return { pointers, puzzle: update.attempt.game.puzzle };
  };
  const server = openServer();
  const anns = await spins(server, "Ann", "EQXZ");
  expect(await spins(await server.restarted(), "Bob", "JVKB")).toEqual(anns);
  at("2025-06-02T00:15Z");
  expect((await open(server)).attempt.game.puzzle).not.toEqual(anns.puzzle);
});

test("members who open a new day at once get one puzzle, and one attempt each", async () => {
  const server = openServer();
  const [ann, again, bob] = await Promise.all([open(server), open(server), open(server, "Bob")]);
  expect(again.attempt).toEqual(ann.attempt);
  expect(bob.attempt.game.puzzle).toEqual(ann.attempt.game.puzzle);
});

describe("at midnight", () => {
  const answerOf = ({ attempt }: DailyUpdate) => attempt.game.puzzle.phrase;
  const solve = (server: TestServer, update: DailyUpdate) =>
    server.dailyMove(update, { type: "solve", answer: answerOf(update) });
  const share = (server: TestServer, { attempt }: DailyUpdate) =>
    server.daily.share({
      ...server.from("Ann"),
      expected: { gameId: attempt.id, revision: attempt.revision },
    });
  const meanwhile: [string, (server: TestServer) => unknown][] = [
    ["nobody else has played", () => {}],
    ["someone else has won the new day", (server) => server.winDaily("Bob")],
    ["the zone has changed", (server) => setZone(server, "Asia/Tokyo")],
    [
      "the language has changed",
      (server) => server.housekeeping.configure(SERVER, { language: "sv" }),
    ],
    ["the member has used /wof daily", (server) => open(server)],
  ];

  test.each(meanwhile)("a late win counts for its own day, when %s", async (_, act) => {
    const first = openServer();
    at("2025-06-02T12:00Z");
    await first.winDaily("Ann");
    at("2025-06-03T23:58Z");
    const opened = await open(first);
    at("2025-06-04T00:14:59Z");
    await act(first);
    const server = await first.restarted();
    expect(isoDate((await solve(server, opened)).day)).toBe("2025-06-03");

    expect(await streakOf(server)).toEqual({ now: 2, best: 2 });
    const boards = PERIODS.map((it) => server.standings.leaderboard(SERVER, "daily", "ann", it));
    expect((await Promise.all(boards)).map(({ own }) => own?.wins ?? 0)).toEqual([2, 2, 2, 0]);
    expect((await server.daily.summary(SERVER)).best.map(({ id }) => id)).not.toContain("ann");

    expect(isoDate((await server.winDaily("Ann")).day)).toBe("2025-06-04");
    expect(await streakOf(server)).toEqual({ now: 3, best: 3 });
    expect((await server.store.read(todayRecord.at(SERVER)))?.yesterday).toMatchObject({
      puzzle: opened.attempt.game.puzzle,
      best: [{ name: "Ann" }],
    });
  });

  test("a late win on Sunday's puzzle is in the month, and not in the new week", async () => {
    const server = openServer();
    await server.winDaily("Bob");
    const opened = await open(server);
    at("2025-06-02T00:01Z");
    await solve(server, opened);
    const boards = PERIODS.map((it) => server.standings.leaderboard(SERVER, "daily", "ann", it));
    expect((await Promise.all(boards)).map(({ top }) => top.length)).toEqual([2, 2, 0, 0]);
  });

  test.each(meanwhile)("Share works once, when %s", async (_, act) => {
    const server = openServer();
    const won = await server.winDaily("Ann");
    at("2025-06-02T08:00Z");
    await act(server);
    expect(isoDate((await share(server, won)).day)).toBe("2025-06-01");
    await expect(share(server, won)).rejects.toThrow("daily.stale");
  });

  test("an attempt closes after 15 minutes, and only then is its answer out of play", async () => {
    const server = openServer();
    const inPlay = () => server.daily.phrasesInPlay(SERVER);
    expect(await inPlay()).toEqual([]);
    const opened = await open(server);
    at("2025-06-02T00:14:59Z");
    expect(await inPlay()).toEqual([answerOf(opened)]);
    expect((await open(server)).attempt).toEqual(opened.attempt);
    const bobs = await open(server, "Bob");
    expect(await inPlay()).toEqual([answerOf(bobs), answerOf(opened)]);

    at("2025-06-02T00:15Z");
    expect(await inPlay()).toEqual([answerOf(bobs)]);
    await expect(solve(server, opened)).rejects.toThrow("daily.closedOn");
    expect(isoDate((await open(server)).day)).toBe("2025-06-02");
    await expect(solve(server, opened)).rejects.toThrow("daily.closedOn");
  });

  test.each([
    ["forgetting", (server: TestServer) => server.forget("Ann")],
    [
      "a reset",
      (server: TestServer) =>
        server.housekeeping.resetStandings(SERVER, {
          id: "r",
          askedAt: Date.now(),
          memberId: "ann",
        }),
    ],
  ])("%s deletes both days' attempts and scores, and reopens neither", async (_, erase) => {
    const server = openServer();
    const won = await server.winDaily("Ann");
    at("2025-06-02T00:01Z");
    const opened = await open(server);
    await erase(server);
    expect([...server.store.records].join()).not.toMatch(/:ann\b|"ann"/i);
    await expect(open(server)).rejects.toThrow("daily.spent");
    for (const update of [won, opened]) {
      await expect(solve(server, update)).rejects.toMatchObject({
        reason: { code: "daily.closed" },
      });
    }
  });
});

describe("a member's newest name", () => {
  const annie = { id: "ann", name: "Annie" };

  test("shows in every period and in the best scores, after a restart too", async () => {
    const first = openServer();
    await first.winDaily("Ann");
    await first.standings.noteName(SERVER, annie);
    for (const { standings, daily } of [first, await first.restarted()]) {
      for (const period of PERIODS) {
        const board = await standings.leaderboard(SERVER, "daily", "ann", period);
        expect(board).toMatchObject({ top: [annie], own: annie });
      }
      expect((await daily.summary(SERVER)).best).toMatchObject([annie]);
    }
  });

  test("is not replaced by the name that a game began with", async () => {
    const first = openServer();
    const result = { id: "ann", name: "Ann", won: true, winnings: 100, bestRound: 100 };
    const finish = ({ standings, transactions }: TestServer) =>
      transactions.run(SERVER, (it) => standings.count(it, "classic", [result]));
    await first.standings.noteName(SERVER, annie);
    await finish(first);
    const server = await first.restarted();
    await finish(server);
    expect(await server.leaderboard()).toEqual(["1. Annie 2/2"]);
  });

  test("costs one read while it stays the same, and stores nobody who has not played", async () => {
    const { standings, store } = openServer();
    const read = vi.spyOn(store, "read");
    for (const _ of [1, 2, 3]) await standings.noteName(SERVER, annie);
    expect([read.mock.calls.length, store.records.size]).toEqual([1, 0]);
  });
});

test("no order of playing, forgetting, resetting and changing zone gives two attempts at a day", async () => {
  const zones = ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago"];
  const steps = fc.array(fc.tuple(fc.nat(7), fc.nat(2)), { minLength: 10, maxLength: 30 });
  const property = fc.asyncProperty(steps, async (list) => {
    at("2025-06-01T23:50Z");
    const server = openServer();
    const attemptOfDay = new Map<number, string>();
    const wonDays: number[] = [];
    for (const [index, [kind, pick]] of list.entries()) {
      if (kind === 0) await server.forget("Ann");
      else if (kind === 1) await setZone(server, zones[pick] ?? "UTC");
      else if (kind === 2) {
        const reset = { id: `${index}`, askedAt: Date.now(), memberId: pick ? "ann" : null };
        await server.housekeeping.resetStandings(SERVER, reset);
      } else if (kind <= 4) {
        const { endsAt } = await server.daily.summary(SERVER);
        vi.setSystemTime(pick ? endsAt + 60_000 : Date.now() + 600_000);
      } else {
        const update = await open(server).catch((error) => {
          expect(error.message).toContain("daily.spent");
        });
        if (!update) continue;
        const { id, day, game } = update.attempt;
        expect(attemptOfDay.get(day) ?? id).toBe(id);
        attemptOfDay.set(day, id);
        if (pick === 0 || game.phase.kind === "over") continue;
        await server.dailyMove(update, { type: "solve", answer: game.puzzle.phrase });
        expect(wonDays.filter((won) => won >= day)).toEqual([]);
        wonDays.push(day);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a win that the store confirms too late counts once", async () => {
  const server = openServer();
  const opened = await open(server);
  const solve = () =>
    server.dailyMove(opened, { type: "solve", answer: opened.attempt.game.puzzle.phrase });
  vi.useRealTimers();
  vi.useFakeTimers({ now: Date.parse("2025-06-01T12:00Z") });
  server.store.hang("writes");
  const late = expect(solve()).rejects.toThrow(StoreUnavailable);
  await vi.advanceTimersByTimeAsync(3000);
  await late;
  await server.store.release();
  await expect(solve()).rejects.toThrow("daily.stale");
  expect(await server.leaderboard("daily")).toEqual(["1. Ann 1/1"]);
  expect((await server.daily.summary(SERVER)).best).toHaveLength(1);
});

test("a solve with no letter called earns 500 for each hidden position, times the tokens", async () => {
  const server = openServer();
  const { attempt } = await server.winDaily("Ann");
  const hidden = attempt.game.puzzle.phrase.match(/\p{L}/gu)?.length ?? 0;
  expect((await server.daily.summary(SERVER)).best).toEqual([
    { id: "ann", name: "Ann", score: 500 * hidden * 5 },
  ]);
});

test("a first daily that is lost counts as a game, and has no best score", async () => {
  const server = openServer();
  let update = await open(server);
  for (const answer of "12345") update = await server.dailyMove(update, { type: "solve", answer });
  expect(await server.leaderboard("daily")).toEqual(["1. Ann 0/1"]);
  expect((await server.daily.summary(SERVER)).best).toEqual([]);
});

test("a solve with no points keeps the streak and the day's score, but is no win", async () => {
  const server = openServer();
  const opened = await open(server);
  const { game } = opened.attempt;
  const attempt = { ...opened.attempt, game: { ...game, hiddenBonus: 0 } };
  await server.store.commit([put(attemptRecord.at(SERVER, "ann"), attempt)]);
  await server.dailyMove(opened, { type: "solve", answer: game.puzzle.phrase });
  expect(await server.leaderboard("daily")).toEqual(["1. Ann 0/1"]);
  expect(await streakOf(server)).toEqual({ now: 1, best: 1 });
  expect((await server.daily.summary(SERVER)).best).toEqual([{ id: "ann", name: "Ann", score: 0 }]);
});

test("a new language brings its pack and its alphabet from the next day", async () => {
  const server = openServer();
  await server.housekeeping.configure(SERVER, { language: "sv" });
  const today = (await open(server)).attempt.game;
  at("2025-06-02T00:15Z");
  const tomorrow = (await open(server)).attempt.game;
  expect([today.language, tomorrow.language]).toEqual(["en", "sv"]);
  expect(await bundledPuzzles("general")).toContainEqual(today.puzzle);
  expect(await bundledPuzzles("general-sv")).toContainEqual(tomorrow.puzzle);
});

describe("a streak", () => {
  test("lasts through the next day, and ends with a day missed or a loss", async () => {
    const server = openServer();
    await server.winDaily("Ann");
    at("2025-06-02T23:59Z");
    await server.winDaily("Ann");
    at("2025-06-03T23:59Z");
    expect(await streakOf(server)).toEqual({ now: 2, best: 2 });
    at("2025-06-04T00:00Z");
    expect(await streakOf(server)).toEqual({ now: 0, best: 2 });
    await server.winDaily("Ann");
    expect(await streakOf(server)).toEqual({ now: 1, best: 2 });

    at("2025-06-05T00:00Z");
    await server.dailyMove(await open(server), { type: "quit" });
    expect(await streakOf(server)).toEqual({ now: 0, best: 2 });
    expect(await server.leaderboard("daily")).toEqual(["1. Ann 3/4"]);
  });

  // The last minute of one day, the first of the odd one, then the last of the day after that.
  test.each([
    ["America/New_York", "2025-03-09T04:59Z", "2025-03-09T05:00Z", "2025-03-11T03:59Z"],
    ["America/New_York", "2025-11-02T03:59Z", "2025-11-02T04:00Z", "2025-11-04T04:59Z"],
    ["America/Santiago", "2024-09-08T03:59Z", "2024-09-08T04:00Z", "2024-09-10T02:59Z"],
    ["America/Havana", "2024-11-03T03:59Z", "2024-11-03T04:00Z", "2024-11-05T04:59Z"],
  ])("holds in %s across the change of clocks after %s", async (zone, ...instants) => {
    const server = openServer();
    at("2024-01-01T00:00Z");
    await setZone(server, zone);
    for (const instant of instants) {
      at(instant);
      await server.winDaily("Ann");
    }
    expect(await streakOf(server)).toEqual({ now: 3, best: 3 });
  });
});

describe("there is no second attempt", () => {
  test.each([
    ["east, where it is tomorrow", "Pacific/Kiritimati", "2025-06-03", "2025-06-03T10:00Z"],
    ["west, where it is yesterday", "Pacific/Pago_Pago", "2025-06-02", "2025-06-03T11:00Z"],
  ])("after a change of zone to the %s", async (_, zone, nextDate, nextEnds) => {
    const server = openServer();
    at("2025-06-01T10:30Z");
    const won = await server.winDaily("Ann");
    for (const next of [zone, "UTC", zone]) {
      await setZone(server, next);
      expect((await open(server)).attempt).toEqual(won.attempt);
    }
    at("2025-06-01T23:59Z");
    expect((await open(server)).attempt).toEqual(won.attempt);

    at("2025-06-02T00:00Z");
    const { day } = await server.winDaily("Ann");
    expect([isoDate(day), day.endsAt]).toEqual([nextDate, Date.parse(nextEnds)]);
    expect(await streakOf(server)).toEqual({ now: 2, best: 2 });
  });

  test("and a new zone waits for the next day even if nobody has played this one", async () => {
    const server = openServer();
    await setZone(server, "Pacific/Kiritimati");
    const { day } = await open(server);
    expect([isoDate(day), day.endsAt]).toEqual(["2025-06-01", Date.parse("2025-06-02T00:00Z")]);
  });

  test.each([
    ["begun", (server: TestServer) => open(server)],
    ["won", (server: TestServer) => server.winDaily("Ann")],
    [
      "won and then damaged",
      async (server: TestServer) => {
        await server.winDaily("Ann");
        server.store.records.set("1:daily:ann", '{"value":"damaged"}');
      },
    ],
  ])("after forgetting one that was %s, though no trace of the member is kept", async (_, play) => {
    const first = openServer();
    await play(first);
    await first.forget("Ann");
    await first.forget("Ann");
    await setZone(first, "Asia/Tokyo");
    const traces = [...first.store.records].filter((it) => /:ann,|"ann"/i.test(`${it}`));
    expect(traces).toEqual([]);

    const server = await first.restarted();
    await expect(open(server)).rejects.toThrow("daily.spent");
    await server.winDaily("Bob");
    at("2025-06-02T00:00Z");
    await server.winDaily("Ann");
    expect(await streakOf(server)).toEqual({ now: 1, best: 1 });
  });

  test("but forgetting costs nothing to someone who has not played today", async () => {
    const server = openServer();
    await server.winDaily("Ann");
    at("2025-06-02T00:00Z");
    await open(server, "Bob");
    await server.forget("Ann");
    expect((await open(server)).attempt.revision).toBe(1);
  });
});
