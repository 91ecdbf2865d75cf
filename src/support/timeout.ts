// These use the global timers and not those of node:timers/promises, so that a test's fake ones apply.

/** Rejects with `onTimeout()` if `work` takes longer than `milliseconds`. The work itself goes on. */
export function withTimeout<T>(
  work: Promise<T>,
  milliseconds: number,
  onTimeout: () => unknown,
): Promise<T> {
  return new Promise((resolve, reject) => {
    let isSettled = false;
    // If this thread was the slow one, the answer is already waiting: let it be read first.
    const timer = setTimeout(setImmediate, milliseconds, () => isSettled || reject(onTimeout()));
    work.then(resolve, reject).then(() => {
      isSettled = true;
      clearTimeout(timer);
    });
  });
}

/** Resolves to undefined if `work` takes longer than `milliseconds`. The work itself goes on. */
export function waitAtMost<T>(work: Promise<T>, milliseconds: number): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds, undefined);
    work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

/** Rejects as soon as `signal` aborts, even if `work` does not notice. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).then(() => signal.removeEventListener("abort", abort));
  });
}

/** Rejects if `signal` aborts. */
export async function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  if (milliseconds <= 0) return;
  let timer: NodeJS.Timeout | undefined;
  const waiting = new Promise((resolve) => {
    timer = setTimeout(resolve, milliseconds);
  });
  await unlessAborted(waiting, signal).finally(() => clearTimeout(timer));
}
