import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { leaderboardText, statsText } from "../../src/discord/messages/standings.ts";
import { LANGUAGES } from "../../src/engine/vocabulary.ts";
import { widthOf } from "../../src/format/text.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { UnreadableRecord } from "../../src/store/errors.ts";
import { Transactions } from "../../src/store/transaction.ts";
import { type Club, openClub, SERVER } from "./club.ts";

type Outcome = [id: string, won: boolean, winnings: number];

async function finish({ standings, store }: Club, outcomes: Outcome[], name?: string) {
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
async function clubOf(length: number) {
  const club = openClub();
  await finish(
    club,
    Array.from({ length }, (_, at) => [`m${at}`, true, at]),
  );
  return club;
}

const ownRank = async ({ standings }: Club, id: string) => {
  const { own } = await standings.leaderboard(SERVER, "classic", id);
  return own && `${own.rank} of ${own.outOf}`;
};

test("ranks go by wins, then winnings, and are shared only when both are level", async () => {
  const club = openClub();
  await finish(club, [
    ["poor", true, 100],
    ["rich", true, 900],
    ["twin", true, 100],
    ["loser", false, 5000],
  ]);
  expect(await club.table()).toEqual(["1. rich 1/1", "2. poor 1/1", "2. twin 1/1", "4. loser 0/1"]);
});

test("any run of games and forgettings agrees with sorting everyone", async () => {
  const id = fc.nat(199).map((at) => `m${at}`);
  const outcome = fc.tuple(id, fc.boolean(), fc.nat(3));
  const game = fc.uniqueArray(outcome, { maxLength: 8, selector: ([member]) => member });
  const steps = fc.array(fc.oneof(game, id), { maxLength: 60, size: "max" });
  const property = fc.asyncProperty(fc.constantFrom(0, 128, 200), steps, async (size, all) => {
    const club = await clubOf(size);
    const naive = new Map(Array.from({ length: size }, (_, at) => [`m${at}`, 1e6 + at]));
    for (const step of all) {
      if (typeof step === "string") {
        await club.forget(step);
        naive.delete(step);
        continue;
      }
      await finish(club, step);
      for (const [member, won, winnings] of step) {
        naive.set(member, (naive.get(member) ?? 0) + Number(won) * 1e6 + winnings);
      }
    }
    const sorted = [...naive.values()].sort((a, b) => b - a);
    const { top } = await club.standings.leaderboard(SERVER, "classic", "m0");
    expect(top.map(({ id, rank }) => [naive.get(id), rank])).toEqual(
      sorted.slice(0, 10).map((score) => [score, sorted.indexOf(score) + 1]),
    );
    for (const [member, score] of naive) {
      const [own] = await club.standings.of(SERVER, member);
      expect([own?.rank, own?.outOf]).toEqual([sorted.indexOf(score) + 1, naive.size]);
    }
  });
  await fc.assert(property, { numRuns: 15 });
});

test("the caller's rank, and forgetting the leader, read few of 2,000 members", async () => {
  const club = await clubOf(2000);
  const reads = vi.spyOn(club.store, "readMany");
  expect(await ownRank(club, "m765")).toBe("1235 of 2000");
  await club.forget("m1999");
  expect(reads.mock.calls.flat(2).length).toBeLessThan(30);

  expect(await ownRank(club, "m765")).toBe("1234 of 1999");
  expect(await ownRank(club, "m1999")).toBeUndefined();
  const table = await club.table();
  expect([table[0], table[9]]).toEqual(["1. m1998 1/1", "10. m1989 1/1"]);
  expect([...club.store.records].join()).not.toContain("m1999");
});

test("an unreadable ranking is kept while games count, and is made again once deleted", async () => {
  const club = await clubOf(2);
  club.store.records.set("1:ranking:classic", '{"value":"damaged"}');
  await finish(club, [["m0", true, 0]]);
  await expect(club.table()).rejects.toThrow(UnreadableRecord);

  club.store.records.delete("1:ranking:classic");
  await finish(club, [["m0", true, 0]]);
  expect(await club.table()).toEqual(["1. m0 3/3", "2. m1 1/1"]);
});

test("an unreadable member is passed over, and can still be forgotten", async () => {
  const club = await clubOf(12);
  club.store.records.set("1:member:m11", '{"value":"damaged"}');
  await finish(club, [["m11", true, 0]]);
  expect(club.store.records.get("1:member:m11")).toContain("damaged");
  const { top, own } = await club.standings.leaderboard(SERVER, "classic", "m0");
  expect([top.map(({ rank }) => rank), own?.rank]).toEqual([[2, 3, 4, 5, 6, 7, 8, 9, 10], 12]);

  await club.forget("m11");
  expect(await ownRank(club, "m10")).toBe("1 of 11");
  expect([...club.store.records].join()).not.toContain("m11");
});

test.each(LANGUAGES)("unruly names and large figures fit a phone, in %s", async (language) => {
  const translator = translatorFor(language);
  const club = openClub();
  const outcomes = [..."abcdefghij"].map((id): Outcome => [id, true, 987_654_321_000]);
  await finish(club, outcomes, "```@everyone **車輪車輪車輪車輪**");
  const ranked = await club.standings.leaderboard(SERVER, "classic", "a");
  const today = { number: 1, best: [] };
  const stats = statsText(
    ranked.own?.name ?? "",
    await club.standings.of(SERVER, "a"),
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
