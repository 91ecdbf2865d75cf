import { expect, it } from "vitest";
import { KeyedQueue } from "../../src/support/keyed-queue.ts";
import { gate } from "./gate.ts";

it("runs one key's tasks in order, and other keys' meanwhile", async () => {
  const queue = new KeyedQueue();
  const { passed, open } = gate();
  const done: string[] = [];
  const tasks = [
    queue.run("a", () => passed.then(() => done.push("a1"))),
    queue.run("a", async () => done.push("a2")),
    queue.run("a", async () => done.push("a3")),
  ];
  await queue.run("b", async () => done.push("b"));
  open();
  await Promise.all(tasks);
  await queue.run("a", async () => done.push("a4"));
  expect(done).toEqual(["b", "a1", "a2", "a3", "a4"]);
});

it("goes on after a task that rejects or throws", async () => {
  const queue = new KeyedQueue();
  const results = await Promise.allSettled([
    queue.run("a", () => Promise.reject(new Error("rejected"))),
    queue.run("a", () => {
      throw new Error("thrown");
    }),
    queue.run("a", async () => "ran"),
  ]);
  expect(results).toMatchObject([
    { reason: { message: "rejected" } },
    { reason: { message: "thrown" } },
    { value: "ran" },
  ]);
});

it("fails those waiting with a shared error, but no other key and no later task", async () => {
  const outage = new Error("outage");
  const queue = new KeyedQueue((error) => error === outage);
  const results = await Promise.allSettled([
    queue.run("a", () => Promise.reject(outage)),
    queue.run("a", async () => "ran"),
    queue.run("b", async () => "ran"),
  ]);
  expect(results).toMatchObject([{ reason: outage }, { reason: outage }, { value: "ran" }]);
  expect(await queue.run("a", async () => "ran")).toBe("ran");
});

it("says when the chosen keys' tasks are done, however they end, and waits for no others", async () => {
  const queue = new KeyedQueue();
  const [ours, theirs] = [gate(), gate()];
  const done: string[] = [];
  void queue.run("ours", () => ours.passed.then(() => Promise.reject(new Error()))).catch(() => {});
  void queue.run("ours", async () => done.push("second"));
  void queue.run("theirs", () => theirs.passed);
  const settling = queue.settled((key) => key === "ours").then(() => done.push("settled"));
  ours.open();
  await settling;
  expect(done).toEqual(["second", "settled"]);
});
