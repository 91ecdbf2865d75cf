/**
 * Rejects with `onTimeout()` if `work` takes longer than `milliseconds`. The work itself goes on.
 * p-timeout would make an error for every call, which is a twentieth of a press's CPU time.
 */
export function withTimeout<T>(
  work: Promise<T>,
  milliseconds: number,
  onTimeout: () => Error,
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

export function withRedisTimeout<T>(work: Promise<T>, milliseconds: number): Promise<T> {
  return withTimeout(
    work,
    milliseconds,
    () => new Error(`Redis did not answer within ${milliseconds} ms.`),
  );
}
