/** Work that nobody awaits, kept track of so that shutting down can let it finish. */
export class InFlight {
  readonly #onError: (error: unknown) => void;
  readonly #pending = new Set<Promise<void>>();

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  add(work: Promise<unknown>): void {
    const forget = (): void => void this.#pending.delete(tracked);
    const tracked: Promise<void> = work.then(forget, (error: unknown) => {
      forget();
      this.#onError(error);
    });
    this.#pending.add(tracked);
  }

  async settled(): Promise<void> {
    while (this.#pending.size > 0) await Promise.all(this.#pending);
  }
}
