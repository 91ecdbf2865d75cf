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
/** It includes the wait for other channels' pictures. */
const DEADLINE_MS = 1500;
const MAX_WAITING = 64;
/** Aborting a job restarts its thread, so that is done only long after the deadline. */
const STUCK_MS = 15_000;

/** Draws on a worker thread, so that pictures delay no press. */
export class ImageRenderer {
  readonly #thread = new WorkerThread<RenderJob, Drawing | Uint8Array>(SCRIPT, {
    concurrentTasksPerWorker: 1,
  });

  /** The board as a PNG. Rejects if drawing fails, is late, or too many pictures are waiting. */
  paint(model: BoardModel, theme: ThemeName): Promise<Drawing> {
    return this.#render({ model, theme }) as Promise<Drawing>;
  }

  /** The spin as a GIF. Rejects as `paint` does. */
  animate(ring: Ring, theme: ThemeName): Promise<Uint8Array> {
    return this.#render({ ring, theme }) as Promise<Uint8Array>;
  }

  /** Ends the thread, and rejects the pictures not yet drawn. */
  stop(): Promise<void> {
    return this.#thread.destroy();
  }

  async #render(request: RenderRequest): Promise<Drawing | Uint8Array> {
    // piscina's own `maxQueue` does not count tasks that have a signal.
    if (this.#thread.queueSize >= MAX_WAITING)
      throw new Error("Too many pictures are waiting to be drawn.");
    const job = { ...request, expiresAt: Date.now() + DEADLINE_MS };
    return pTimeout(this.#thread.run(job, { signal: AbortSignal.timeout(STUCK_MS) }), {
      milliseconds: DEADLINE_MS,
      message: `The picture was not drawn within ${DEADLINE_MS} ms.`,
    });
  }
}
