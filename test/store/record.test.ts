import { expect, it } from "vitest";
import { z } from "zod";
import { defineRecord, put } from "../../src/store/record.ts";
import { notes } from "./fixtures.ts";
import { memoryStore } from "./memory.ts";

const current = defineRecord({
  kind: "note",
  version: 3,
  schema: z.object({ lines: z.array(z.string()) }),
  upgrades: { 1: (text) => z.string().min(1).parse(text).split("\n"), 2: (lines) => ({ lines }) },
});

it("makes a key of the server, the kind and the parts", () => {
  expect(notes.at("1").key).toBe("1:note");
  expect(notes.at("1", "a", "b").key).toBe("1:note:a:b");
  expect(notes.at("1", "a:b").key).toBe("1:note:a%3Ab");
});

it("upgrades an old record step by step, without rewriting it", async () => {
  const store = memoryStore();
  await store.commit([put(notes.at("1"), "a\nb")]);
  expect(await store.read(current.at("1"))).toEqual({ lines: ["a", "b"] });
  expect(await store.read(notes.at("1"))).toBe("a\nb");
});

it("calls a record corrupt if its upgrade throws", async () => {
  const store = memoryStore();
  await store.commit([put(notes.at("1"), "")]);
  await expect(store.read(current.at("1"))).rejects.toMatchObject({ reason: "corrupt" });
});

it("refuses a newer record to the older code", async () => {
  const store = memoryStore();
  await store.commit([put(current.at("1"), { lines: [] })]);
  await expect(store.read(notes.at("1"))).rejects.toMatchObject({ reason: "newer" });
});
