import pTimeout from "p-timeout";

/** Rejects with `onTimeout()` if `work` takes longer than `milliseconds`. The work itself goes on. */
export function withTimeout<T>(
  work: Promise<T>,
  milliseconds: number,
  onTimeout: () => Error,
): Promise<T> {
  const fallback = async (): Promise<T> => {
    // If this thread was the slow one, the answer is already waiting: let it be read first.
    await new Promise(setImmediate);
    const pending = Symbol();
    const result = await Promise.race([work, pending]);
    if (result === pending) throw onTimeout();
    return result as T;
  };
  return pTimeout(work, { milliseconds, fallback });
}

export function withRedisTimeout<T>(work: Promise<T>, milliseconds: number): Promise<T> {
  return withTimeout(
    work,
    milliseconds,
    () => new Error(`Redis did not answer within ${milliseconds} ms.`),
  );
}
