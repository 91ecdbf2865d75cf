import { setImmediate as nextTurn } from "node:timers/promises";
import PQueue from "p-queue";
import type { BoardModel, Ring } from "../../format/picture/board-model.ts";
import type { Drawing } from "../../format/picture/draw.ts";
import { THEME_NAMED, type ThemeName } from "../../format/picture/theme.ts";

export interface SpinRequest {
  ring: Ring;
  theme: ThemeName;
}

/** How long a picture may wait for other channels' pictures. */
const MAX_WAIT_MS = 1500;
const MAX_WAITING = 100;

/**
 * Draws one picture in each turn of the event loop, so that presses are answered in between. A
 * picture takes a few milliseconds, which is not worth the 30 MB of a worker thread. The drawing
 * code and its font are loaded when the first picture is wanted.
 */
export class ImageRenderer {
  readonly #queue = new PQueue({ concurrency: 1 });

  /** The board as a PNG. Rejects if drawing fails, or if the bot is too busy to draw it in time. */
  async paint(model: BoardModel, theme: ThemeName): Promise<Drawing> {
    const { drawBoard } = await import("../../format/picture/draw.ts");
    return this.#enqueue(() => drawBoard(model, THEME_NAMED[theme]));
  }

  /** The spin as a GIF. Rejects as `paint` does. */
  async animate(ring: Ring, theme: ThemeName): Promise<Uint8Array> {
    const { drawSpin } = await import("../../format/picture/spin.ts");
    return this.#enqueue(() => drawSpin(ring, THEME_NAMED[theme]));
  }

  #enqueue<Image>(draw: () => Image): Promise<Image> {
    if (this.#queue.size >= MAX_WAITING)
      throw new Error("Too many pictures are waiting to be drawn.");
    const expiresAt = performance.now() + MAX_WAIT_MS;
    return this.#queue.add(async () => {
      await nextTurn();
      if (performance.now() > expiresAt)
        throw new Error("The picture waited too long to be drawn.");
      return draw();
    });
  }
}
