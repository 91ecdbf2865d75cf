import { setImmediate as nextTurn } from "node:timers/promises";
import { built } from "./in-process-bot.ts";
import { currentBot } from "./owner.ts";
import type { Patches } from "./patches.ts";

export async function loadSqliteThread() {
  const [{ WorkerThread }, { SqliteDatabase }] = await Promise.all([
    built("src/support/worker-thread.js"),
    built("src/store/sqlite-worker.js"),
  ]);
  return { WorkerThread, SqliteDatabase };
}

/**
 * Runs the build's SQL in the test's own thread, since starting a thread for it takes longer than
 * most tests do. Outside a simulation, as in the store's own tests, the real thread is used.
 */
export function patchSqliteThread(
  patches: Patches,
  { WorkerThread, SqliteDatabase }: Awaited<ReturnType<typeof loadSqliteThread>>,
) {
  const { run } = WorkerThread.prototype;
  const databases = new WeakMap<object, typeof SqliteDatabase>();
  patches.set(WorkerThread.prototype, {
    async run(task: { file?: object; method?: string; args?: unknown[] }, options: unknown) {
      const { file, method, args } = task;
      const isSqliteCall = file && method && args;
      if (!isSqliteCall) return run.call(this, task, options);
      const bot = currentBot.getStore();
      await nextTurn();
      if (bot?.isDead) throw new Error("The thread has ended.");
      if (method === "close") return databases.get(this)?.close();
      if (!databases.has(this)) {
        databases.set(this, new SqliteDatabase(file));
        bot?.onDeath(() => databases.get(this).close());
      }
      const result = databases.get(this)[method](...args);
      await nextTurn();
      return structuredClone(result);
    },
  });
}
