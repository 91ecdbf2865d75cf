import { describe, expect, test, vi } from "vitest";
import type { Upload } from "../../src/packs/contents.ts";
import { LIMITS } from "../../src/packs/limits.ts";
import { EMPTY_INDEX } from "../../src/packs/pack-index.ts";
import { packIndexRecord } from "../../src/packs/records.ts";
import { put } from "../../src/store/record.ts";
import { mockedBot, refusal, upload } from "../commands/mocked-bot.ts";

/** Each puzzle's hint is the pack's name and a number, and every answer is TOT. */
function pack(name: string, count: number, hint = name): Upload {
  const entries = Array.from({ length: count }, (_, at) => ({
    category: `${hint} ${100_000 + at}`,
    phrase: "TOT",
  }));
  return { kind: "puzzles", name, entries, language: "en" };
}

const hintOf = ({ text }: { text: string }) => /HINT: (.*)/.exec(text)?.[1];

async function withLibrary(...uploads: Upload[]) {
  const mocked = await mockedBot({ phrases: null });
  const { bot, store, ann } = mocked;
  const add = (item: Upload, replace = false) =>
    bot.library.load({ scopeId: "server", isManager: true }, [item], { replace });
  for (const item of uploads) await add(item);
  return {
    ...mocked,
    add,
    async nextRound() {
      await ann.command("solve", { answer: "tot" });
      return ann.press("Play again");
    },
    async stored(kind: string) {
      await bot.inFlight.settled();
      return store.list({ kind });
    },
  };
}

describe("a pack under a running game", () => {
  test.each(["remove", "replace"])("outlives a %s, until its last game ends", async (change) => {
    const room = await withLibrary(pack("OLD", 3));
    const { ann, bob, admin, stored } = room;
    await room.startClassic();
    const elsewhere = { channelId: "other" };
    await bob.command("wof start", {}, elsewhere);
    const old = await stored("pack");
    if (change === "remove") await admin.command("wof-admin remove", { puzzles: "old" });
    else await room.add(pack("OLD", 3, "NEW"), true);

    expect(hintOf(await room.nextRound())).toMatch(/^OLD/);
    await bob.command("quit");
    expect(await stored("pack")).toEqual(expect.arrayContaining(old));
    await bob.command("wof leave", {}, elsewhere);
    expect(await stored("pack")).toHaveLength(change === "remove" ? 0 : 1);
    expect(await stored("deck")).toEqual([]);
    expect(hintOf(await ann.command("wof start", { mode: "solo" }))).not.toMatch(/^OLD/);
  });

  test("is kept if it is loaded again before the game ends", async () => {
    const { ann, admin, add, stored, startClassic } = await withLibrary(pack("OLD", 3));
    await startClassic();
    await admin.command("wof-admin remove", { puzzles: "old" });
    await add(pack("again", 3, "OLD"));
    await ann.command("quit");
    expect(await stored("pack")).toHaveLength(1);
    expect(hintOf(await startClassic())).toMatch(/^OLD/);
  });
});

test("a removed wheel is deleted at once, and its game spins on", async () => {
  const { ann, admin, store, startClassic } = await mockedBot({ wheel: [777] });
  await startClassic();
  await admin.command("wof-admin remove", { wheel: "test" });
  expect(await store.list({ kind: "wheel" })).toEqual([]);
  expect((await ann.command("spin")).text).toContain("spun **$777**");
});

test("content under two names is stored once, and stays while one name does", async () => {
  const room = await withLibrary(pack("one", 3, "SAME"), pack("two", 3, "SAME"));
  expect(await room.stored("pack")).toHaveLength(1);
  await room.admin.command("wof-admin remove", { puzzles: "two" });
  expect(hintOf(await room.startClassic({ puzzles: "one" }))).toMatch(/^SAME/);
});

test("games that begin together in many channels share one deck", async () => {
  const { ann } = await withLibrary(pack("P", 12));
  const start = (_: unknown, at: number) =>
    ann.command("wof start", { mode: "solo" }, { channelId: `${at}` });
  const replies = await Promise.all(Array.from({ length: 12 }, start));
  expect(new Set(replies.map(hintOf)).size).toBe(12);
});

test("a move and a deal cost the store the same with 100,000 puzzles as with 100", async () => {
  async function costs(count: number) {
    const wheel: Upload = { kind: "wheel", name: "flat", entries: [500] };
    const { ann, store, startClassic, nextRound } = await withLibrary(pack("P", count), wheel);
    await startClassic();
    const [reads, commits] = [vi.spyOn(store, "readMany"), vi.spyOn(store, "commit")];
    await ann.command("spin");
    await ann.command("letter", { letter: "t" });
    const moves = { reads: reads.mock.calls.length, commits: commits.mock.calls.length };
    await nextRound();
    const read = reads.mock.calls.flatMap(([slots]) => slots);
    return {
      moves,
      recordsRead: read.length,
      largestRead: Math.max(...read.map(({ key }) => store.records.get(key)?.length ?? 0)),
      written: JSON.stringify(commits.mock.calls).length,
    };
  }
  const [small, large] = [await costs(100), await costs(LIMITS.puzzles)];
  expect(large).toMatchObject({
    moves: { ...small.moves, reads: 0 },
    recordsRead: small.recordsRead,
  });
  // The small pack fills half a page, and a larger pack's indexes have more digits.
  expect(large.largestRead).toBeLessThan(2 * small.largestRead);
  expect(large.written).toBeLessThan(small.written + 100);
});

describe("a server's limits", () => {
  test("50 packs and wheels, of which one can still be replaced", async () => {
    const packs = Array.from({ length: LIMITS.serverItems }, (_, at) => pack(`p${at}`, 1));
    const { add, admin, ann, bot, store } = await withLibrary(...packs);
    const before = new Map(store.records);
    await expect(add({ kind: "wheel", name: "w", entries: [1] })).rejects.toThrow(
      "library.tooManyItems",
    );
    expect(store.records).toEqual(before);
    await add(pack("p0", 2), true);
    await bot.library.load({ scopeId: "another", isManager: true }, [pack("p50", 1)], {
      replace: false,
    });
    expect(await admin.command("wof-admin list")).toMatchObject(refusal("50 of 50"));
    expect(await ann.suggest("wof start", "puzzles")).toHaveLength(25);
  });

  test("50 MB, which counts a replaced pack for as long as a game holds it", async () => {
    const { admin, ann, store, startClassic } = await withLibrary(pack("big", 1));
    const slot = packIndexRecord.at("server");
    const packIndex = (await store.read(slot)) ?? EMPTY_INDEX;
    const items = packIndex.items.map((item) => ({ ...item, bytes: LIMITS.serverBytes }));
    await store.commit([put(slot, { ...packIndex, items })]);
    const puzzles = upload("small.txt", "1\nfilm:Jaws");
    const load = (options = {}) => admin.command("wof-admin load", { puzzles, ...options });

    expect(await load()).toMatchObject(refusal("50 MB of packs and wheels. Nothing was changed."));
    await startClassic();
    expect(await load({ name: "big", replace: true })).toMatchObject(refusal("its last game ends"));
    await ann.command("quit");
    expect(await load({ name: "big", replace: true })).toMatchObject(refusal("Loaded!"));
  });
});

test("a pack too large for one file is exported in parts that can each be loaded", async () => {
  const { admin } = await withLibrary(pack("long", LIMITS.puzzles, "X".repeat(110)));
  const { said } = await admin.command("wof-admin export");
  const files = said.flatMap((message) => message.files ?? []);
  expect(files.map(({ name }) => name)).toEqual(["long-1.txt", "long-2.txt"]);
  for (const { data } of files) {
    expect(data.length).toBeLessThanOrEqual(LIMITS.fileBytes);
    expect(data.toString().match(/^X/gm)).toHaveLength(LIMITS.puzzles / 2);
  }
});
