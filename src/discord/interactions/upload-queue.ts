import { refused } from "../../language/message.ts";
import type { InteractionContext } from "./context.ts";

/** Two at once, so that one server's stalled download holds up no other. */
const FILE_TURNS = { serversAtOnce: 2, eachServer: 5 } as const;

/**
 * Rations work on files, which takes seconds and tens of megabytes. A server's requests run one at
 * a time, and after each the server goes to the back of the line.
 */
export class UploadQueue {
  /** Each busy server's requests, oldest first. Calling one gives it its turn. */
  readonly #requests = new Map<string, (() => void)[]>();
  /** The busy servers. Those at the front are being served. */
  readonly #line: string[] = [];

  /** Refuses at once if the server has too many, and later if the bot shuts down first. */
  async run<T>({ request, closing }: InteractionContext, work: () => Promise<T>): Promise<T> {
    const { serverId } = request.place;
    const own = this.#requests.get(serverId) ?? [];
    if (own.length >= FILE_TURNS.eachServer) {
      throw refused("files.busy", { limit: FILE_TURNS.eachServer });
    }
    if (own.length === 0) this.#line.push(serverId);
    this.#requests.set(serverId, own);
    const turn = new Promise<void>((resolve) => own.push(resolve));
    this.#giveTurns();
    try {
      await unlessClosing(closing, turn);
      return await work();
    } finally {
      own.shift();
      this.#line.splice(this.#line.indexOf(serverId), 1);
      if (own.length > 0) this.#line.push(serverId);
      else this.#requests.delete(serverId);
      this.#giveTurns();
    }
  }

  #giveTurns(): void {
    for (const serverId of this.#line.slice(0, FILE_TURNS.serversAtOnce)) {
      this.#requests.get(serverId)?.[0]?.();
    }
  }
}

/** For work that changes nothing, and that a shutdown could not wait for. */
export function unlessClosing<T>(closing: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(refused("files.restarting"));
    if (closing.aborted) giveUp();
    closing.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => closing.removeEventListener("abort", giveUp));
  });
}
