import pTimeout from "p-timeout";

/** Rejects if `signal` aborts. Unlike Node's own, it follows a test's fake timers. */
export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  if (ms > 0) await pTimeout(new Promise(() => {}), { milliseconds: ms, message: false, signal });
}
