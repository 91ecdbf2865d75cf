import type { Scheduler, Timer } from "../../games/matches/scheduler.ts";

/** At ten ticks a second, this stays under Discord's 50 requests a second. */
const SENDS_PER_TICK = 4;

/** Boards to send later, as after a failure or a restart, at a pace that Discord allows. */
export class Backlog<Board> {
  /** Boards that a game is waiting for, with the earliest time for each. */
  readonly #urgent = new Map<Board, number>();
  /** Boards that only need their countdown corrected. They are sent after the urgent ones. */
  readonly #corrections = new Set<Board>();
  readonly #send: (board: Board) => void;
  readonly #timer: Timer;

  constructor(scheduler: Pick<Scheduler, "createTimer">, send: (board: Board) => void) {
    this.#send = send;
    this.#timer = scheduler.createTimer({ onDue: () => this.#sendSome() });
  }

  addUrgent(board: Board, afterMs = 0): void {
    this.#urgent.set(board, Date.now() + afterMs);
    this.#timer.set(0);
  }

  addCorrection(board: Board): void {
    this.#corrections.add(board);
    this.#timer.set(0);
  }

  hasUrgent(board: Board): boolean {
    return this.#urgent.has(board);
  }

  delete(board: Board): void {
    this.#urgent.delete(board);
    this.#corrections.delete(board);
  }

  #sendSome(): void {
    let room = SENDS_PER_TICK;
    for (const board of this.#ready()) {
      this.delete(board);
      this.#send(board);
      if (--room === 0) break;
    }
    if (this.#urgent.size + this.#corrections.size === 0) this.#timer.clear();
  }

  *#ready(): Generator<Board> {
    const now = Date.now();
    for (const [board, earliest] of this.#urgent) if (earliest <= now) yield board;
    for (const board of this.#corrections) if (!this.#urgent.has(board)) yield board;
  }
}
