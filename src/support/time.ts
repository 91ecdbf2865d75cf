export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const TOO_SLOW = Symbol("too slow");

/** Settles as `work` does, or after `ms` as `whenLate` does. The work itself goes on. */
export function withDeadline<T, Late>(
  ms: number,
  work: Promise<T>,
  whenLate: () => Late,
): Promise<T | Late> {
  return new Promise((resolve, reject) => {
    let isSettled = false;
    const expire = (): void => {
      try {
        if (!isSettled) resolve(whenLate());
      } catch (error) {
        reject(error);
      }
    };
    // If this thread was the slow one, the answer is already waiting: let it be read first.
    const timer = setTimeout(setImmediate, ms, expire);
    const settling =
      <Outcome>(settle: (outcome: Outcome) => void) =>
      (outcome: Outcome): void => {
        isSettled = true;
        clearTimeout(timer);
        settle(outcome);
      };
    work.then(settling(resolve), settling(reject));
  });
}

/** The result of `work`, or `TOO_SLOW` if it takes longer than `ms`. */
export function unlessSlow<T>(ms: number, work: Promise<T>): Promise<T | typeof TOO_SLOW> {
  return withDeadline(ms, work, () => TOO_SLOW);
}

/** As `unlessSlow`, for when lateness is a failure. The error says `who` did not answer. */
export function within<T>(ms: number, who: string, work: Promise<T>): Promise<T> {
  return withDeadline(ms, work, () => {
    throw new Error(`${who} did not answer within ${ms} ms.`);
  });
}
