import type { ServerResponse } from "node:http";
import { MINUTE } from "../support/time.ts";
import type { Frame } from "./protocol.ts";

/** A viewer who takes nothing for this long gives up their place. Their page will reconnect. */
const MOST_STALLED_MS = MINUTE;

/**
 * The open pages of one channel, each on a stream of server-sent events. Nothing is queued for a
 * slow one: it misses frames, and gets the latest once it can take more.
 */
export class Viewers {
  readonly #latest: () => Frame;
  readonly #open = new Set<ServerResponse>();
  /** When each viewer that has fallen behind first missed a frame. */
  readonly #behindSince = new Map<ServerResponse, number>();

  constructor(latest: () => Frame) {
    this.#latest = latest;
  }

  get size(): number {
    return this.#open.size;
  }

  add(response: ServerResponse): void {
    if (response.destroyed) return;
    this.#open.add(response);
    response.on("close", () => {
      this.#open.delete(response);
      this.#behindSince.delete(response);
    });
    response.on("drain", () => {
      if (this.#behindSince.delete(response)) response.write(encode(this.#latest()));
    });
    openStream(response).write(encode(this.#latest()));
  }

  send(frame: Frame): void {
    const bytes = encode(frame);
    const now = Date.now();
    for (const response of this.#open) {
      const behindSince = this.#behindSince.get(response);
      if (!response.writableNeedDrain) response.write(bytes);
      else if (behindSince === undefined) this.#behindSince.set(response, now);
      else if (now - behindSince > MOST_STALLED_MS) response.destroy();
    }
  }

  /** Ends every stream with this frame. */
  close(last: Frame): void {
    const bytes = encode(last);
    for (const response of this.#open) {
      if (response.writableNeedDrain) response.destroy();
      else response.end(bytes);
    }
    this.#open.clear();
    this.#behindSince.clear();
  }
}

/** Answers with one frame that says why there will be no more. */
export function turnAway(response: ServerResponse, frame: Frame): void {
  openStream(response).end(encode(frame));
}

function openStream(response: ServerResponse): ServerResponse {
  // nginx would otherwise hold the events back.
  return response.writeHead(200, {
    "content-type": "text/event-stream",
    "x-accel-buffering": "no",
  });
}

function encode(frame: Frame): Buffer {
  return Buffer.from(`data: ${JSON.stringify(frame)}\n\n`);
}
