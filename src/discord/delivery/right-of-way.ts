import { SECOND } from "../../support/time.ts";

/** Longer than a healthy post takes, and short enough for the reply to need no deferring. */
const PATIENCE_MS = SECOND;

/**
 * A post with the bot's token can be held for minutes by a rate limit or a hung request, which
 * replies are spared. So a post gives way to a member's reply that is queued behind it.
 */
export class RightOfWay {
  readonly #posting = new Map<string, AbortController>();

  /** Marks a reply as waiting. Call the result when its turn comes. */
  wait(channelId: string): () => void {
    const timer = setInterval(() => this.#posting.get(channelId)?.abort(), PATIENCE_MS);
    return () => clearInterval(timer);
  }

  /** Runs a channel's one post, and rejects if it has to give way. */
  async post<T>(channelId: string, send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    const { signal } = controller;
    this.#posting.set(channelId, controller);
    // discord.js drops an aborted request, but only after sleeping out its rate limit.
    const gaveWay = new Promise<never>((_, reject) => {
      signal.addEventListener("abort", () => reject(new Error("It gave way to a reply.")));
    });
    try {
      return await Promise.race([send(signal), gaveWay]);
    } finally {
      this.#posting.delete(channelId);
    }
  }
}
