import { describe, expect, it } from "vitest";
import { z } from "zod";
import { StoreUnavailable, UnreadableRecord } from "../../src/store/errors.ts";
import { defineRecord, put, remove } from "../../src/store/record.ts";
import { redisInstalled } from "../support/redis.ts";
import { notes, open, redisFixture, sqliteFixture } from "./fixtures.ts";

const notebooks = defineRecord({ kind: "notebook", version: 1, schema: z.unknown() });
const [a, b, c] = [notes.at("1", "a"), notes.at("1", "b"), notes.at("1", "c")];

const CORRUPT = [
  "",
  "not JSON",
  '{"value":{"version":1,"data":"cut sho',
  "null",
  "0",
  "[]",
  "{}",
  '{"value":null}',
  '{"value":"text"}',
  '{"value":{"data":"no version"}}',
  '{"value":{"version":"1","data":"x"}}',
  '{"value":{"version":0,"data":"x"}}',
  '{"value":{"version":1,"data":7}}',
  '{"value":{"version":1}}',
  '{"expires":1}',
  "a\0b",
  "\xff\xfe\x80",
].map((text) => Buffer.from(text, "latin1"));

for (const [name, fixture, available] of [
  ["SQLite", sqliteFixture, true],
  ["Redis", redisFixture, redisInstalled],
] as const) {
  describe.skipIf(!available)(`a store on ${name}`, () => {
    it("keeps a record with its version, and text exactly", async () => {
      const { store, readRaw } = await fixture();
      const awkward = "'\"\\ \0 é 🎡 \ud800";
      await store.commit([put(a, "hello"), put(b, awkward), put(c, "")]);
      expect(String(await readRaw("1:note:a"))).toBe('{"value":{"version":1,"data":"hello"}}');
      expect(await store.readMany([b, c, notes.at("2", "a")])).toEqual([awkward, "", undefined]);
    });

    it("finds records whatever their keys hold, in the order asked", async () => {
      const { store } = await fixture();
      const slots = ["é🎡", "\ud800", "a\0b", "a", '"\\', "7"].map((part) => notes.at("1", part));
      await store.commit(slots.map((slot, index) => put(slot, "é".repeat(index))));
      const asked = [...slots.toReversed(), b, a];
      const lengths = (await store.readMany(asked)).map((text) => (text as string)?.length);
      expect(lengths).toEqual([5, 4, 3, 2, 1, 0, undefined, 3]);
    });

    it("puts and removes in one commit, in order", async () => {
      const { store } = await fixture();
      await store.commit([put(a, "old")]);
      await store.commit([remove(a), remove(b), put(b, "new"), put(c, "brief"), remove(c)]);
      expect(await store.readMany([a, b, c])).toEqual([undefined, "new", undefined]);
    });

    it("writes nothing of a commit that is not JSON, and does not call that an outage", async () => {
      const { store } = await fixture();
      const commit = store.commit([put(a, "fine"), put(notebooks.at("1"), 1n)]);
      await expect(commit).rejects.toThrow(TypeError);
      expect(await store.list({})).toEqual([]);
    });

    it("orders calls on one key that overlap", async () => {
      const { store } = await fixture();
      const writes = ["1", "2", "3"].map((text) => store.commit([put(a, text)]));
      expect(await store.read(a)).toBe("3");
      await Promise.all(writes);
    });

    it("reports a corrupt record, keeps it, and lets it be replaced or removed", async () => {
      const { store, writeRaw, readRaw } = await fixture();
      await store.commit([put(b, "sound")]);
      for (const bytes of CORRUPT) {
        await writeRaw(a.key, bytes);
        await expect(store.read(a)).rejects.toMatchObject({ key: a.key, reason: "corrupt" });
        expect(await store.readMany([a, b])).toEqual([expect.any(UnreadableRecord), "sound"]);
        expect(await readRaw(a.key)).toEqual(bytes);
      }
      expect(await store.healthy()).toBe(true);
      await writeRaw(c.key, Buffer.from("junk"));
      await store.commit([put(a, "mended"), remove(c)]);
      expect(await store.readMany([a, c])).toEqual(["mended", undefined]);
    });

    it("reports a record from a newer version", async () => {
      const { store, writeRaw } = await fixture();
      await writeRaw(a.key, Buffer.from('{"value":{"version":2,"data":"x"}}'));
      await expect(store.read(a)).rejects.toMatchObject({ key: a.key, reason: "newer" });
    });

    it("lists by server and kind, telling apart those that begin alike", async () => {
      const { store } = await fixture();
      const slots = [a, notes.at("1"), notes.at("12", "a"), notes.at("*", "x:y", "50%3A", "")];
      await store.commit([
        ...slots.map((slot) => put(slot, "x")),
        put(notebooks.at("1", "note"), 0),
      ]);
      const keys = async (filter: object) =>
        (await store.list(filter)).map(({ key }) => key).sort();
      expect(await keys({ scopeId: "1" })).toEqual(["1:note", "1:note:a", "1:notebook:note"]);
      expect(await keys({ scopeId: "1", kind: "note" })).toEqual(["1:note", "1:note:a"]);
      expect(await keys({ kind: "note" })).toEqual(slots.map(({ key }) => key).sort());
      expect(await store.list({ scopeId: "*" })).toMatchObject([
        { scopeId: "*", kind: "note", parts: ["x:y", "50%3A", ""] },
      ]);
      expect((await store.scopeIds()).sort()).toEqual(["*", "1", "12"]);
    });

    it("lists, reads and removes more records than fit a page", async () => {
      const { store } = await fixture({ deadlineMs: 30_000 });
      const slots = Array.from({ length: 10_001 }, (_, index) => notes.at("1", String(index)));
      await store.commit([...slots.map((slot) => put(slot, slot.key)), put(notes.at("12"), "x")]);
      expect(await store.list({ scopeId: "1" })).toHaveLength(slots.length);
      expect(await store.readMany(slots)).toEqual(slots.map(({ key }) => key));
      await store.removeServer("1");
      expect(await store.scopeIds()).toEqual(["12"]);
    });

    it("finishes the writes in flight when closed, and takes no more", async () => {
      const { store, url } = await fixture();
      const writes = [store.commit([put(a, "first")]), store.commit([put(a, "last")])];
      await store.close();
      await Promise.all(writes);
      await expect(store.read(a)).rejects.toThrow(StoreUnavailable);
      expect(await store.healthy()).toBe(false);
      expect(await (await open(url)).read(a)).toBe("last");
    });
  });
}
