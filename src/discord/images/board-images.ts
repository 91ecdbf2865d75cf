import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { View } from "../../engine/view.ts";
import { codeOf } from "../../engine/vocabulary.ts";
import { altTextOf } from "../../format/picture/alt-text.ts";
import { boardModelOf, ringOf } from "../../format/picture/board-model.ts";
import type { ServerSettings, Settings } from "../../games/server/settings.ts";
import type { Translator } from "../../language/translator.ts";
import type { Log } from "../../support/log.ts";
import type { ImageRenderer, SpinRequest } from "./renderer.ts";

export interface Picture {
  png: Buffer;
  altText: string;
  /** Seats that the picture shows by number, as where the font lacks a name. The text names them. */
  unnamedSeats: number[];
}

interface Dependencies {
  settings: Pick<Settings, "of">;
  renderer: Pick<ImageRenderer, "paint" | "animate">;
  log: Log;
}

const MAX_CACHED_BYTES = 16 * 2 ** 20;

/** The pictures that a server's settings ask for. */
export class BoardImages {
  readonly #deps: Dependencies;
  /** Shared by all servers. Those who ask for a spin that is being drawn wait for that one. */
  readonly #spins = new LRUCache<string, Buffer, SpinRequest>({
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: (gif) => gif.length,
    fetchMethod: async (_key, _stale, { context: { ring, theme } }) =>
      Buffer.from(await this.#deps.renderer.animate(ring, theme)),
  });

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /**
   * Undefined where text is wanted or has to stand in. A game's own `style` overrides the server's.
   * Never rejects.
   */
  async board(
    scopeId: string,
    view: View,
    translator: Translator,
    title?: string,
    style?: ServerSettings["style"] | null,
  ): Promise<Picture | undefined> {
    const { settings, renderer, log } = this.#deps;
    try {
      const { style: serverStyle, theme } = await settings.of(scopeId);
      if ((style ?? serverStyle) !== "picture") return undefined;
      const model = boardModelOf(view, translator, title);
      const { png, unnamedSeats } = await renderer.paint(model, theme);
      return { png: Buffer.from(png), altText: altTextOf(model, translator), unnamedSeats };
    } catch (error) {
      log.warn({ error }, "Posting a board as text, since its picture could not be drawn");
      return undefined;
    }
  }

  /** The GIF of the spin that `view.pointer` shows, if the server animates. Never rejects. */
  async spin(
    scopeId: string,
    view: View,
    translator: Translator,
  ): Promise<{ gif: Buffer; altText: string } | undefined> {
    const { settings, log } = this.#deps;
    try {
      const { animate, theme } = await settings.of(scopeId);
      if (!animate) return undefined;
      const ring = ringOf(view, translator);
      if (ring.pointer === null) return undefined;
      const context = { ring, theme };
      const gif = await this.#spins.forceFetch(keyOf(context), { context });
      return { gif, altText: translator.say("picture.alt.spin", { wedge: ring.caption }) };
    } catch (error) {
      log.warn({ error }, "Leaving out a spin's animation, since it could not be drawn");
      return undefined;
    }
  }
}

/** The caption counts too, since it is in the server's language. */
function keyOf({ ring: { wedges, pointer, caption }, theme }: SpinRequest): string {
  const parts = [theme, pointer, caption, wedges.map(codeOf)];
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64");
}
