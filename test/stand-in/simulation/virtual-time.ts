import timers from "node:timers";
import promises from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { currentBot } from "./owner.ts";
import type { Patches } from "./patches.ts";

const { setImmediate: nextTurn, setTimeout: realSleep } = promises;
const { clearTimeout: realClearTimeout } = timers;

/** What Node lists while it waits for a file, a thread's answer or the next turn of its loop. */
const WORK = /^(Immediate|MessagePort|FSReq|CloseReq|FileHandleCloseReq|GetAddrInfo)/;
/** Turns of the event loop without work, after which nothing more can happen until a timer fires. */
const IDLE_TURNS = 2;
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** The same to its user as Node's `Timeout`. */
class Timer {
  readonly bot = currentBot.getStore();
  dueAt = 0;
  #hasRef = true;
  #isCleared = false;
  readonly #time: VirtualTime;
  readonly #callback: () => void;
  readonly #ms: number;
  readonly #repeats: boolean;

  constructor(time: VirtualTime, callback: () => void, ms: number, repeats: boolean) {
    this.#time = time;
    this.#callback = callback;
    this.#ms = ms >= 1 && ms <= LONGEST_DELAY_MS ? Math.ceil(ms) : 1;
    this.#repeats = repeats;
    this.refresh();
  }

  fire() {
    this.#time.pending.delete(this);
    if (this.bot?.isDead) return;
    if (this.#repeats) this.refresh();
    // An exception is then uncaught, as a real timer's would be.
    currentBot.run(this.bot, () => process.nextTick(this.#callback));
  }

  refresh() {
    this.dueAt = this.#time.uptime + this.#ms;
    if (!this.#isCleared) this.#time.schedule(this);
    return this;
  }

  close() {
    this.#isCleared = true;
    this.#time.pending.delete(this);
  }

  hasRef() {
    return this.#hasRef;
  }

  ref() {
    this.#hasRef = true;
    return this;
  }

  unref() {
    this.#hasRef = false;
    return this;
  }
}

/**
 * Fake timers that need no advancing. While the test or the stand-in waits on a timer, time jumps to
 * the next one whenever the process is idle. So work takes no time, however busy the machine is.
 */
export class VirtualTime {
  /** What `performance.now()` gives. */
  uptime = Math.ceil(performance.now());
  /** In the order in which they were set, which breaks ties. */
  readonly pending = new Set<Timer>();
  #dateOffset: number;
  #isRunning = false;
  #hiddenWork = 0;

  constructor(patches: Patches, date: number) {
    this.#dateOffset = date - this.uptime;
    const set =
      (repeats: boolean) =>
      (callback: (...given: unknown[]) => void, ms = 0, ...given: unknown[]) =>
        new Timer(this, () => callback(...given), ms, repeats);
    const clear = (timer?: Timer | NodeJS.Timeout) =>
      timer instanceof Timer ? timer.close() : realClearTimeout(timer);
    for (const target of [globalThis, timers]) {
      patches.set(target, {
        setTimeout: set(false),
        setInterval: set(true),
        clearTimeout: clear,
        clearInterval: clear,
      });
    }
    patches.set(promises, { setTimeout: sleep });
    patches.set(AbortSignal, { timeout: timeoutSignal });
    patches.set(performance, { now: () => this.uptime });
    patches.set(Date, { now: () => this.uptime + this.#dateOffset });
    patches.set(globalThis, {
      Date: new Proxy(Date, {
        construct: (target, given, newTarget) =>
          Reflect.construct(target, given.length > 0 ? given : [Date.now()], newTarget),
      }),
    });
    const { terminate } = Worker.prototype;
    const time = this;
    patches.set(Worker.prototype, {
      terminate(this: Worker) {
        return time.holdFor(terminate.call(this));
      },
    });
    patches.onRestore(() => this.pending.clear());
  }

  /** Keeps time still during work that Node does not list as active. */
  holdFor<T>(work: Promise<T>) {
    this.#hiddenWork += 1;
    return work.finally(() => {
      this.#hiddenWork -= 1;
    });
  }

  /** Moves the date, and no timer. */
  skip(ms: number) {
    this.#dateOffset += ms;
  }

  schedule(timer: Timer) {
    this.pending.delete(timer);
    this.pending.add(timer);
    if (!timer.bot && !this.#isRunning) void this.#run();
  }

  /** Resolves when nothing more can happen until time passes. */
  async idle() {
    for (let idleTurns = 0, busyTurns = 0; idleTurns < IDLE_TURNS; ) {
      await nextTurn();
      const isBusy =
        this.#hiddenWork > 0 || process.getActiveResourcesInfo().some((it) => WORK.test(it));
      if (!isBusy) idleTurns += 1;
      else {
        idleTurns = 0;
        if (++busyTurns > 10) await realSleep(1);
      }
    }
  }

  async #run() {
    this.#isRunning = true;
    for (;;) {
      await this.idle();
      const pending = [...this.pending];
      if (!pending.some((timer) => !timer.bot && timer.hasRef())) break;
      const next = pending.reduce((first, timer) => (timer.dueAt < first.dueAt ? timer : first));
      this.uptime = next.dueAt;
      next.fire();
    }
    this.#isRunning = false;
  }
}

function sleep(ms: number, value: unknown, options: { signal?: AbortSignal; ref?: boolean } = {}) {
  const { signal, ref = true } = options;
  return new Promise((resolve, reject) => {
    const abort = () => {
      clearTimeout(timer);
      const error = new Error("The operation was aborted", { cause: signal?.reason });
      reject(Object.assign(error, { name: "AbortError", code: "ABORT_ERR" }));
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve(value);
    }, ms);
    if (!ref) timer.unref();
    if (signal?.aborted) abort();
    else signal?.addEventListener("abort", abort, { once: true });
  });
}

function timeoutSignal(ms: number) {
  const controller = new AbortController();
  const reason = () => new DOMException("The operation was aborted due to timeout", "TimeoutError");
  setTimeout(() => controller.abort(reason()), ms).unref();
  return controller.signal;
}
