import { refused } from "../../language/message.ts";
import type { InteractionContext } from "./context.ts";

/** Two at once, so that one server's stalled download holds up no other. */
const UPLOAD_LIMITS = { serversAtOnce: 2, eachServer: 5 } as const;

/**
 * Limits work on files, which takes seconds and tens of megabytes. A server's requests run one at
 * a time, and after each the server goes to the back of the queue.
 */
export class UploadQueue {
  /** Each busy server's requests, oldest first. Calling one starts it. */
  readonly #requests = new Map<string, (() => void)[]>();
  /** The busy servers. Those at the front are being served. */
  readonly #servers: string[] = [];

  /** Refuses at once if the server has too many, and later if the bot shuts down first. */
  async run<T>(
    { request, shutdownSignal }: InteractionContext,
    work: () => Promise<T>,
  ): Promise<T> {
    const { scopeId } = request.place;
    const requests = this.#requests.get(scopeId) ?? [];
    if (requests.length >= UPLOAD_LIMITS.eachServer) {
      throw refused("files.busy", { limit: UPLOAD_LIMITS.eachServer });
    }
    if (requests.length === 0) this.#servers.push(scopeId);
    this.#requests.set(scopeId, requests);
    const started = new Promise<void>((resolve) => requests.push(resolve));
    this.#startNext();
    try {
      await unlessShuttingDown(shutdownSignal, started);
      return await work();
    } finally {
      requests.shift();
      this.#servers.splice(this.#servers.indexOf(scopeId), 1);
      if (requests.length > 0) this.#servers.push(scopeId);
      else this.#requests.delete(scopeId);
      this.#startNext();
    }
  }

  #startNext(): void {
    for (const scopeId of this.#servers.slice(0, UPLOAD_LIMITS.serversAtOnce)) {
      this.#requests.get(scopeId)?.[0]?.();
    }
  }
}

/** Stops waiting for `work` when the bot shuts down. Only for work that changes nothing. */
export function unlessShuttingDown<T>(shutdownSignal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(refused("files.restarting"));
    if (shutdownSignal.aborted) giveUp();
    shutdownSignal.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => shutdownSignal.removeEventListener("abort", giveUp));
  });
}
