import fc from "fast-check";
import { expect, test } from "vitest";
import { type RankEntry, Ranking } from "../../src/games/standings/ranking.ts";
import { memoryStore } from "../store/memory.ts";

const isAhead = (a: RankEntry, b: RankEntry) => a[0] > b[0] || (a[0] === b[0] && a[1] > b[1]);

/** A member's new wins and winnings, or null to take them out. Few values, so many ties. */
const move = fc.tuple(
  fc.nat(40).map(String),
  fc.option(fc.tuple(fc.nat(3), fc.nat(3)), { freq: 3 }),
);

test("any run of moves agrees with counting who is ahead, and leaves no record behind", async () => {
  const commits = fc.array(fc.array(move, { maxLength: 8 }), { maxLength: 40, size: "max" });
  const property = fc.asyncProperty(commits, fc.integer({ min: 4, max: 12 }), async (all, size) => {
    const store = memoryStore();
    const open = () => Ranking.open({ store, scopeId: "1", league: "classic", pageSize: size });
    const members = new Map<string, RankEntry>();
    const commit = async (moves: (typeof all)[number]) => {
      const ranking = await open();
      for (const [id, score] of moves) {
        const before = members.get(id);
        expect(await ranking.remove(before ?? [0, 0, id])).toBe(before !== undefined);
        members.delete(id);
        if (!score) continue;
        members.set(id, [...score, id]);
        await ranking.add([...score, id]);
      }
      await store.commit(ranking.changes());
    };
    for (const moves of all) await commit(moves);

    const ranking = await open();
    const entries = [...members.values()];
    const rankOf = (entry?: RankEntry) =>
      1 + entries.filter((e) => entry && isAhead(e, entry)).length;
    const ranks = entries.map(rankOf);
    expect(ranking.size).toBe(entries.length);
    expect(await Promise.all(entries.map((entry) => ranking.rankOf(entry)))).toEqual(ranks);
    expect((await ranking.topIds(10)).map((id) => rankOf(members.get(id)))).toEqual(
      ranks.toSorted((a, b) => a - b).slice(0, 10),
    );
    // Every page is at least a quarter full, unless it is the only one.
    expect(store.records.size - 1).toBeLessThanOrEqual(Math.max(1, entries.length / (size / 4)));

    await commit(entries.map(([, , id]) => [id, null]));
    expect([...store.records.keys()]).toEqual([]);
  });
  await fc.assert(property, { numRuns: 100 });
});

test("among 10,000 members, a climb from last to first rewrites a few small records", async () => {
  const source = { store: memoryStore(), scopeId: "1", league: "classic" };
  const idOf = (index: number) => String(10n ** 18n + BigInt(index));
  const entries = Array.from({ length: 10_000 }, (_, at): RankEntry => [1, at * 50, idOf(at)]);
  await source.store.commit((await Ranking.rebuilt(source, entries)).changes());

  const ranking = await Ranking.open(source);
  expect(await ranking.rankOf([1, 0, idOf(0)])).toBe(10_000);
  await ranking.remove([1, 0, idOf(0)]);
  await ranking.add([2, 0, idOf(0)]);
  expect(await ranking.topIds(2)).toEqual([idOf(0), idOf(9999)]);
  expect(ranking.changes()).toHaveLength(3);
  expect(JSON.stringify(ranking.changes()).length).toBeLessThan(16_000);
});

test("a rebuilt ranking replaces its own league's pages and no others", async () => {
  const store = memoryStore();
  const rebuild = async (league: string, length: number) => {
    const entries = Array.from({ length }, (_, at): RankEntry => [at, 0, `${at}`]);
    const ranking = await Ranking.rebuilt({ store, scopeId: "1", league, pageSize: 4 }, entries);
    await store.commit(ranking.changes());
  };
  await rebuild("solo", 2);
  await rebuild("show", 20);
  await rebuild("show", 3);
  expect([...store.records.keys()].sort()).toEqual([
    "1:ranking:show",
    "1:ranking:solo",
    "1:ranks:show:1",
    "1:ranks:solo:1",
  ]);
});
