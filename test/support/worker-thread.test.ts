import { expect, it, onTestFinished } from "vitest";
import { WorkerThread } from "../../src/support/worker-thread.ts";

function threadFor(script: string) {
  const thread = new WorkerThread<string, string>(`../test/support/${script}`);
  onTestFinished(() => thread.destroy());
  return thread;
}

it("starts no thread until the first task, and another after a crash", async () => {
  const thread = threadFor("echo-worker.mjs");
  expect(thread.threads).toHaveLength(0);
  await expect(thread.run("exit")).rejects.toThrow("exited");
  expect(await Promise.all(["a", "b"].map((task) => thread.run(task)))).toEqual(["a", "b"]);
});

it("replaces a stuck thread when its task is aborted", async () => {
  const thread = threadFor("echo-worker.mjs");
  await thread.run("start");
  await expect(thread.run("hang", { signal: AbortSignal.timeout(20) })).rejects.toThrow("aborted");
  expect(await thread.run("next")).toBe("next");
});

it("rejects the task when its script cannot load", async () => {
  await expect(threadFor("missing.mjs").run("a")).rejects.toThrow("missing.mjs");
});
