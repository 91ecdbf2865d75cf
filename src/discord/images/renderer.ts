import pTimeout from "p-timeout";
import type { BoardModel, Ring } from "../../format/picture/board-model.ts";
import type { Drawing } from "../../format/picture/draw.ts";
import type { ThemeName } from "../../format/picture/theme.ts";
import { WorkerThread } from "../../support/worker-thread.ts";

export interface SpinRequest {
  ring: Ring;
  theme: ThemeName;
}

type RenderRequest = SpinRequest | { model: BoardModel; theme: ThemeName };

/** The worker skips a job that has expired, since nobody is waiting for it any more. */
export type RenderJob = RenderRequest & { expiresAt: number };

const SCRIPT = "src/discord/images/render-worker.js";
const ONE_AT_A_TIME = { concurrentTasksPerWorker: 1 };
/** A deadline includes the wait for other channels' pictures. */
const BOARD_LIMITS = { deadlineMs: 1500, maxWaiting: 32 };
const SPIN_LIMITS = { deadlineMs: 3000, maxWaiting: 8 };
/** Aborting a job restarts its thread, so that is done only long after the deadline. */
const STUCK_MS = 15_000;

/** Draws on worker threads. A spin takes as long as several boards, so spins have their own. */
export class ImageRenderer {
  readonly #boards = new WorkerThread<RenderJob, Drawing>(SCRIPT, ONE_AT_A_TIME);
  readonly #spins = new WorkerThread<RenderJob, Uint8Array>(SCRIPT, ONE_AT_A_TIME);

  /** The board as a PNG. Rejects if drawing fails, is late, or too many pictures are waiting. */
  paint(model: BoardModel, theme: ThemeName): Promise<Drawing> {
    return render(this.#boards, { model, theme }, BOARD_LIMITS);
  }

  /** The spin as a GIF. Rejects as `paint` does. */
  animate(ring: Ring, theme: ThemeName): Promise<Uint8Array> {
    return render(this.#spins, { ring, theme }, SPIN_LIMITS);
  }

  /** Ends the threads, and rejects the pictures not yet drawn. */
  async stop(): Promise<void> {
    await Promise.all([this.#boards.destroy(), this.#spins.destroy()]);
  }
}

async function render<Image>(
  thread: WorkerThread<RenderJob, Image>,
  request: RenderRequest,
  { deadlineMs, maxWaiting }: typeof BOARD_LIMITS,
): Promise<Image> {
  // piscina's own `maxQueue` does not count tasks that have a signal.
  if (thread.queueSize >= maxWaiting) throw new Error("Too many pictures are waiting to be drawn.");
  const job = { ...request, expiresAt: Date.now() + deadlineMs };
  return pTimeout(thread.run(job, { signal: AbortSignal.timeout(STUCK_MS) }), {
    milliseconds: deadlineMs,
    message: `The picture was not drawn within ${deadlineMs} ms.`,
  });
}
