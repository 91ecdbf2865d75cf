/** Work that nobody awaits, kept track of so that shutting down can let it finish. */
export class InFlight {
  readonly #onError: (error: unknown) => void;
  readonly #waiters: (() => void)[] = [];
  #count = 0;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  add(work: Promise<unknown>): void {
    this.#count++;
    work.then(this.#finish, this.#fail);
  }

  async settled(): Promise<void> {
    while (this.#count > 0) await new Promise<void>((resolve) => this.#waiters.push(resolve));
  }

  readonly #finish = (): void => {
    if (--this.#count === 0) for (const resolve of this.#waiters.splice(0)) resolve();
  };

  readonly #fail = (error: unknown): void => {
    this.#finish();
    this.#onError(error);
  };
}
