import { getEventListeners } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sleep, unlessAborted, waitAtMost, withTimeout } from "../../src/support/timeout.ts";

const never = new Promise(() => {});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("work that ends in time gives its result or its error, and leaves no timer", async () => {
  const late = () => new Error("late");
  expect(await withTimeout(Promise.resolve(1), 100, late)).toBe(1);
  expect(await waitAtMost(Promise.resolve(2), 100)).toBe(2);
  await expect(withTimeout(Promise.reject(new Error("own")), 100, late)).rejects.toThrow("own");
  await expect(waitAtMost(Promise.reject(new Error("own")), 100)).rejects.toThrow("own");
  expect(vi.getTimerCount()).toBe(0);
});

test("late work fails withTimeout, and gives undefined from waitAtMost", async () => {
  const outcomes = Promise.allSettled([
    withTimeout(never, 100, () => "late"),
    waitAtMost(never, 100),
  ]);
  await vi.advanceTimersByTimeAsync(101);
  expect(await outcomes).toEqual([
    { status: "rejected", reason: "late" },
    { status: "fulfilled", value: undefined },
  ]);
});

test("an abort ends a wait at once, even if it came first, and leaves no timer", async () => {
  const controller = new AbortController();
  const sleeping = sleep(100, controller.signal);
  controller.abort("stop");
  await expect(sleeping).rejects.toBe("stop");
  await expect(unlessAborted(never, controller.signal)).rejects.toBe("stop");
  expect(vi.getTimerCount()).toBe(0);
});

test("a finished sleep leaves no listener on its signal", async () => {
  const { signal } = new AbortController();
  const sleeping = sleep(100, signal);
  await vi.advanceTimersByTimeAsync(100);
  await sleeping;
  expect(getEventListeners(signal, "abort")).toEqual([]);
});
