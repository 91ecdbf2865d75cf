interface Queued {
  start(): void;
  reject(error: unknown): void;
}

/** Runs tasks with the same key one at a time, in order. An idle key takes no memory. */
export class KeyedQueue {
  readonly #waiting = new Map<string, Queued[]>();
  readonly #shouldFailQueue: (error: unknown) => boolean;

  /**
   * If `shouldFailQueue` accepts a task's error, the tasks queued behind it fail with it at once.
   */
  constructor(shouldFailQueue: (error: unknown) => boolean = () => false) {
    this.#shouldFailQueue = shouldFailQueue;
  }

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const start = async (): Promise<void> => {
        try {
          resolve(await work());
        } catch (error) {
          reject(error);
          if (this.#shouldFailQueue(error)) {
            for (const task of this.#waiting.get(key)?.splice(0) ?? []) task.reject(error);
          }
        }
        const next = this.#waiting.get(key)?.shift();
        if (next) next.start();
        else this.#waiting.delete(key);
      };
      const queue = this.#waiting.get(key);
      if (queue) {
        queue.push({ start, reject });
      } else {
        this.#waiting.set(key, []);
        void start();
      }
    });
  }

  /** Waits for the tasks that are now running or waiting under the keys that `isWanted` picks. */
  async settled(isWanted: (key: string) => boolean): Promise<void> {
    const keys = [...this.#waiting.keys()].filter(isWanted);
    await Promise.allSettled(keys.map((key) => this.run(key, async () => {})));
  }
}
