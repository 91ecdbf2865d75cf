import { StoreUnavailable } from "./errors.ts";

/** Gives operations a deadline, and refuses new ones for as long as one is overdue. */
export class Deadlines {
  #overdue = 0;

  /** `work` can ask whether it is late, so as not to begin what nobody is waiting for. */
  run<T>(deadlineMs: number, work: (isLate: () => boolean) => Promise<T>): Promise<T> {
    if (this.#overdue > 0) {
      return Promise.reject(new StoreUnavailable("The store has yet to answer an earlier call."));
    }
    return new Promise((resolve, reject) => {
      let state: "running" | "late" | "settled" = "running";
      const expire = (): void => {
        if (state === "settled") return;
        state = "late";
        this.#overdue++;
        reject(new StoreUnavailable(`The store did not answer within ${deadlineMs} ms.`));
      };
      // If this thread was the slow one, the answer is already waiting: let it be read first.
      const timer = setTimeout(setImmediate, deadlineMs, expire);
      const settle = (): void => {
        clearTimeout(timer);
        if (state === "late") this.#overdue--;
        state = "settled";
      };
      work(() => state === "late").then(
        (result) => {
          settle();
          resolve(result);
        },
        (error: unknown) => {
          settle();
          reject(error);
        },
      );
    });
  }
}
