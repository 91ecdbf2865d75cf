import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { leaderboardText, statsText } from "../../src/discord/messages/standings.ts";
import { LANGUAGES } from "../../src/engine/vocabulary.ts";
import { widthOf } from "../../src/format/text.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { UnreadableRecord } from "../../src/store/errors.ts";
import { Transactions } from "../../src/store/transaction.ts";
import { openServer, SERVER, type TestServer } from "./test-server.ts";

type Outcome = [id: string, won: boolean, winnings: number];

async function finish({ standings, store }: TestServer, outcomes: Outcome[], name?: string) {
  const results = outcomes.map(([id, won, winnings]) => ({
    id,
    name: name ?? id,
    won,
    winnings,
    bestRound: winnings,
  }));
  await new Transactions(store).run(SERVER, (it) => standings.count(it, "classic", results));
}

/** Members m0, m1 and so on, each with one win and $1 more than the last. */
async function serverOf(length: number) {
  const server = openServer();
  await finish(
    server,
    Array.from({ length }, (_, at) => [`m${at}`, true, at]),
  );
  return server;
}

const ownRank = async ({ standings }: TestServer, id: string) => {
  const { own } = await standings.leaderboard(SERVER, "classic", id);
  return own && `${own.rank} of ${own.outOf}`;
};

test("ranks go by wins, then winnings, and are shared only when both are level", async () => {
  const server = openServer();
  await finish(server, [
    ["poor", true, 100],
    ["rich", true, 900],
    ["twin", true, 100],
    ["loser", false, 5000],
  ]);
  expect(await server.leaderboard()).toEqual([
    "1. rich 1/1",
    "2. poor 1/1",
    "2. twin 1/1",
    "4. loser 0/1",
  ]);
});

test("any run of games and forgettings agrees with sorting everyone", async () => {
  const id = fc.nat(199).map((at) => `m${at}`);
  const outcome = fc.tuple(id, fc.boolean(), fc.nat(3));
  const game = fc.uniqueArray(outcome, { maxLength: 8, selector: ([member]) => member });
  const steps = fc.array(fc.oneof(game, id), { maxLength: 60, size: "max" });
  const property = fc.asyncProperty(fc.constantFrom(0, 128, 200), steps, async (size, all) => {
    const server = await serverOf(size);
    const naive = new Map(Array.from({ length: size }, (_, at) => [`m${at}`, 1e6 + at]));
    for (const step of all) {
      if (typeof step === "string") {
        await server.forget(step);
        naive.delete(step);
        continue;
      }
      await finish(server, step);
      for (const [member, won, winnings] of step) {
        naive.set(member, (naive.get(member) ?? 0) + Number(won) * 1e6 + winnings);
      }
    }
    const sorted = [...naive.values()].sort((a, b) => b - a);
    const { top } = await server.standings.leaderboard(SERVER, "classic", "m0");
    expect(top.map(({ id, rank }) => [naive.get(id), rank])).toEqual(
      sorted.slice(0, 10).map((score) => [score, sorted.indexOf(score) + 1]),
    );
    for (const [member, score] of naive) {
      const [own] = await server.standings.of(SERVER, member);
      expect([own?.rank, own?.outOf]).toEqual([sorted.indexOf(score) + 1, naive.size]);
    }
  });
  await fc.assert(property, { numRuns: 15 });
});

test("the caller's rank, and forgetting the leader, read few of 2,000 members", async () => {
  const server = await serverOf(2000);
  const reads = vi.spyOn(server.store, "readMany");
  expect(await ownRank(server, "m765")).toBe("1235 of 2000");
  await server.forget("m1999");
  expect(reads.mock.calls.flat(2).length).toBeLessThan(40);

  expect(await ownRank(server, "m765")).toBe("1234 of 1999");
  expect(await ownRank(server, "m1999")).toBeUndefined();
  const table = await server.leaderboard();
  expect([table[0], table[9]]).toEqual(["1. m1998 1/1", "10. m1989 1/1"]);
  expect([...server.store.records].join()).not.toContain("m1999");
});

test("an unreadable ranking is kept while games count, and is made again once deleted", async () => {
  const server = await serverOf(2);
  server.store.records.set("1:ranking:classic", '{"value":"damaged"}');
  await finish(server, [["m0", true, 0]]);
  await expect(server.leaderboard()).rejects.toThrow(UnreadableRecord);

  server.store.records.delete("1:ranking:classic");
  await finish(server, [["m0", true, 0]]);
  expect(await server.leaderboard()).toEqual(["1. m0 3/3", "2. m1 1/1"]);
});

test("an unreadable member is passed over, and can still be forgotten", async () => {
  const server = await serverOf(12);
  server.store.records.set("1:member:m11", '{"value":"damaged"}');
  await finish(server, [["m11", true, 0]]);
  expect(server.store.records.get("1:member:m11")).toContain("damaged");
  const { top, own } = await server.standings.leaderboard(SERVER, "classic", "m0");
  expect([top.map(({ rank }) => rank), own?.rank]).toEqual([[2, 3, 4, 5, 6, 7, 8, 9, 10], 12]);

  await server.forget("m11");
  expect(await ownRank(server, "m10")).toBe("1 of 11");
  expect([...server.store.records].join()).not.toContain("m11");
});

test.each(LANGUAGES)("unruly names and large figures fit a phone, in %s", async (language) => {
  const translator = translatorFor(language);
  const server = openServer();
  const outcomes = [..."abcdefghij"].map((id): Outcome => [id, true, 987_654_321_000]);
  await finish(server, outcomes, "```@everyone **車輪車輪車輪車輪**");
  const ranked = await server.standings.leaderboard(SERVER, "classic", "a");
  const today = { number: 1, best: [] };
  const stats = statsText(
    ranked.own?.name ?? "",
    await server.standings.of(SERVER, "a"),
    today,
    translator,
  );
  for (const text of [leaderboardText(ranked, today, translator), stats]) {
    const [before, block = "", after, ...more] = text.split("```");
    expect(more).toEqual([]);
    expect(`${before}${after}`).not.toContain("@everyone");
    expect(Math.max(...block.split("\n").map(widthOf))).toBeLessThanOrEqual(28);
  }
});
