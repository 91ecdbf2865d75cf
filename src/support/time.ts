export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const TOO_SLOW = Symbol("too slow");

/** The result of `work`, or `TOO_SLOW` if it takes longer than `ms`. The work itself goes on. */
export function unlessSlow<T>(ms: number, work: Promise<T>): Promise<T | typeof TOO_SLOW> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(TOO_SLOW), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
