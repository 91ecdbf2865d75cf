import type { BoardModel, Ring } from "../../format/picture/board-model.ts";
import type { Drawing } from "../../format/picture/draw.ts";
import type { ThemeName } from "../../format/picture/theme.ts";
import { Background } from "../../support/background.ts";

export interface BoardOrder {
  tableau: BoardModel;
  theme: ThemeName;
}

export interface SpinOrder {
  ring: Ring;
  theme: ThemeName;
}

type Thread<Order, Work> = Pick<Background<Order, Work>, "ask" | "stop">;

interface Commission<Order, Work> {
  order: Order;
  resolve(work: Work): void;
  reject(error: unknown): void;
}

const SCRIPT = "src/discord/images/render-worker.js";
/** Counted from the call, so they cover the wait for other channels' pictures. */
const BOARD_LIMITS = { deadlineMs: 1500, mostWaiting: 32 };
const SPIN_LIMITS = { deadlineMs: 3000, mostWaiting: 8 };
/** Longer than the deadlines, or a thread that is slow to start would never get to finish. */
const STUCK_MS = 15_000;

/**
 * Draws on other threads, which start when first needed. A spin takes as long as several boards
 * and cannot be interrupted, so spins have a thread to themselves.
 */
export class ImageRenderer {
  readonly #boards: Easel<BoardOrder, Drawing>;
  readonly #spins: Easel<SpinOrder, Uint8Array>;

  constructor(
    boards: Thread<BoardOrder, Drawing> = new Background(SCRIPT),
    spins: Thread<SpinOrder, Uint8Array> = new Background(SCRIPT),
  ) {
    this.#boards = new Easel(boards, BOARD_LIMITS);
    this.#spins = new Easel(spins, SPIN_LIMITS);
  }

  /** The board as a PNG. Rejects if drawing fails, is late, or too many pictures are waiting. */
  paint(tableau: BoardModel, theme: ThemeName): Promise<Drawing> {
    return this.#boards.draw({ tableau, theme });
  }

  /** The spin as a GIF. Rejects as `paint` does. */
  animate(ring: Ring, theme: ThemeName): Promise<Uint8Array> {
    return this.#spins.draw({ ring, theme });
  }

  /** Ends the threads, and rejects the pictures not yet drawn. */
  async stop(): Promise<void> {
    await Promise.all([this.#boards.stop(), this.#spins.stop()]);
  }
}

/** One thread, handed one order at a time, so that those nobody waits for any more are skipped. */
class Easel<Order, Work> {
  readonly #thread: Thread<Order, Work>;
  readonly #limits: typeof BOARD_LIMITS;
  readonly #waiting = new Set<Commission<Order, Work>>();
  #isDrawing = false;

  constructor(thread: Thread<Order, Work>, limits: typeof BOARD_LIMITS) {
    this.#thread = thread;
    this.#limits = limits;
  }

  draw(order: Order): Promise<Work> {
    const { deadlineMs, mostWaiting } = this.#limits;
    if (this.#waiting.size >= mostWaiting) {
      return Promise.reject(new Error("Too many pictures are waiting to be drawn."));
    }
    let deadline: NodeJS.Timeout;
    return new Promise<Work>((resolve, reject) => {
      const commission = { order, resolve, reject };
      deadline = setTimeout(() => {
        this.#waiting.delete(commission);
        reject(new Error(`The picture was not drawn within ${deadlineMs} ms.`));
      }, deadlineMs);
      this.#waiting.add(commission);
      if (!this.#isDrawing) void this.#drawAll();
    }).finally(() => clearTimeout(deadline));
  }

  async stop(): Promise<void> {
    for (const { reject } of this.#waiting) reject(new Error("The painter was stopped."));
    this.#waiting.clear();
    await this.#thread.stop();
  }

  async #drawAll(): Promise<void> {
    this.#isDrawing = true;
    for (const commission of this.#waiting) {
      this.#waiting.delete(commission);
      const watchdog = setTimeout(() => void this.#thread.stop(), STUCK_MS);
      try {
        commission.resolve(await this.#thread.ask(commission.order));
      } catch (error) {
        commission.reject(error);
      }
      clearTimeout(watchdog);
    }
    this.#isDrawing = false;
  }
}
