import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { StoreUnavailable } from "../../src/store/errors.ts";
import { put } from "../../src/store/record.ts";
import { notes } from "./fixtures.ts";
import { memoryStore } from "./memory.ts";

const [a, b] = [notes.at("1", "a"), notes.at("2", "b")];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function timesOut(call: Promise<unknown>, afterMs: number) {
  let outcome: unknown;
  call.catch((error) => {
    outcome = error;
  });
  await vi.advanceTimersByTimeAsync(afterMs - 1);
  expect(outcome).toBeUndefined();
  await vi.advanceTimersByTimeAsync(2);
  expect(outcome).toBeInstanceOf(StoreUnavailable);
}

it("never takes a failure for an absent record", async () => {
  const store = memoryStore();
  store.fail();
  const calls = [store.read(a), store.readMany([a]), store.list({}), store.commit([put(a, "x")])];
  await Promise.all(calls.map((call) => expect(call).rejects.toThrow(StoreUnavailable)));
  expect(await store.healthy()).toBe(false);
});

it("fails at the deadline, then at once while overdue, then resumes", async () => {
  const store = memoryStore();
  store.hang("reads");
  await timesOut(store.read(a), 2400);
  await expect(store.commit([put(b, "x")])).rejects.toThrow(StoreUnavailable);
  expect(await store.healthy()).toBe(false);
  await store.release();
  expect(await store.read(b)).toBeUndefined();
  expect(await store.healthy()).toBe(true);
});

it("refuses a key until its late write has settled", async () => {
  const store = memoryStore();
  store.hang("writes");
  await timesOut(store.commit([put(a, "late")], { deadlineMs: 9000 }), 9000);
  await expect(store.read(a)).rejects.toThrow(StoreUnavailable);
  await expect(store.commit([put(a, "refused")])).rejects.toThrow(StoreUnavailable);
  await store.release();
  expect(await store.read(a)).toBe("late");
});

it("drops a write whose deadline passed while it waited its turn", async () => {
  const store = memoryStore();
  store.hang("writes");
  const first = store.commit([put(a, "first")], { deadlineMs: 9000 });
  await timesOut(store.commit([put(a, "second")]), 2400);
  await store.release();
  await first;
  expect(await store.read(a)).toBe("first");
});

it("is unhealthy while it can read but not write, and recovers with no move made", async () => {
  const store = memoryStore();
  store.fail("writes");
  await expect(store.commit([put(a, "x")])).rejects.toThrow(StoreUnavailable);
  expect(await store.healthy()).toBe(false);
  await store.release();
  expect(await store.healthy()).toBe(true);
  expect(store.records.size).toBe(0);
});

it("removes a server's records that were still being written", async () => {
  const store = memoryStore();
  store.hang("writes");
  const calls = [store.commit([put(a, "x"), put(b, "y")]), store.removeServer("1")];
  await vi.advanceTimersByTimeAsync(10);
  await store.release();
  await Promise.all(calls);
  expect(await store.scopeIds()).toEqual(["2"]);
});

it("closes even if a write never ends", async () => {
  const store = memoryStore();
  store.hang();
  const write = store.commit([put(a, "x")]);
  const closed = store.close();
  await timesOut(write, 2400);
  await expect(closed).resolves.toBeUndefined();
});
