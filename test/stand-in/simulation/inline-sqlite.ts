import { setImmediate as nextTurn } from "node:timers/promises";
import { built } from "./built.ts";
import { currentBot } from "./owner.ts";
import type { Patches } from "./patches.ts";

const [{ WorkerThread }, { SqliteDatabase }] = await Promise.all([
  built("src/support/worker-thread.js"),
  built("src/store/sqlite-worker.js"),
]);

/**
 * Runs a bot's SQL in the test's own thread, since starting a thread for it takes longer than most
 * tests do. The store's own tests, and bots in real processes, use the real thread.
 */
export function patchSqliteThread(patches: Patches) {
  const { run } = WorkerThread.prototype;
  const databases = new WeakMap<object, typeof SqliteDatabase>();
  patches.set(WorkerThread.prototype, {
    async run(task: { file?: object; method?: string; args?: unknown[] }, options: unknown) {
      const bot = currentBot.getStore();
      const { file, method, args } = task;
      const isSqliteCall = file && method && args;
      if (!bot || !isSqliteCall) return run.call(this, task, options);
      await nextTurn();
      if (bot.isDead) throw new Error("The thread has ended.");
      if (method === "close") return databases.get(this)?.close();
      if (!databases.has(this)) {
        databases.set(this, new SqliteDatabase(file));
        bot.onDeath(() => databases.get(this).close());
      }
      const result = databases.get(this)[method](...args);
      await nextTurn();
      return structuredClone(result);
    },
  });
}
