export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const TOO_SLOW = Symbol("too slow");

/** The result of `work`, or `TOO_SLOW` if it takes longer than `ms`. The work itself goes on. */
export function unlessSlow<T>(ms: number, work: Promise<T>): Promise<T | typeof TOO_SLOW> {
  return new Promise((resolve, reject) => {
    // If this thread was the slow one, the answer is already waiting: let it be read first.
    const timer = setTimeout(setImmediate, ms, () => resolve(TOO_SLOW));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** As `unlessSlow`, for when lateness is a failure. The error says `who` did not answer. */
export async function within<T>(ms: number, who: string, work: Promise<T>): Promise<T> {
  const result = await unlessSlow(ms, work);
  if (result === TOO_SLOW) throw new Error(`${who} did not answer within ${ms} ms.`);
  return result;
}
