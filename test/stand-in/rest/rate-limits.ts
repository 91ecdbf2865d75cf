import type { Clock } from "../clock.ts";
import type { LoggedRequest } from "./request.ts";

const CHANNEL = { limit: 5, ms: 5000 };
const GLOBAL = { limit: 50, ms: 1000 };

export interface Answer {
  status: number;
  headers?: Record<string, string | number>;
  body?: unknown;
}

export function tooManyRequests(waitMs: number, global = false): Answer {
  if (waitMs === 0) return { status: 429, body: { message: "You are being blocked.", code: 0 } };
  const retry_after = waitMs / 1000;
  const scope: Record<string, string> = global
    ? { "x-ratelimit-scope": "global", "x-ratelimit-global": "true" }
    : { "x-ratelimit-scope": "user" };
  return {
    status: 429,
    headers: { "retry-after": retry_after, ...scope },
    body: { message: "You are being rate limited.", retry_after, global },
  };
}

/** The limits on requests that carry the bot's token. Sends and edits share a channel's five. */
export class RateLimits {
  readonly #windows = new Map<string, { used: number; endsAt: number }>();
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Counts a request, and gives the headers for its answer and the 429 if it is over a limit. */
  count({ route, channelId }: LoggedRequest): { headers?: Answer["headers"]; refusal?: Answer } {
    const overall = this.#take("global", GLOBAL);
    if (overall.left < 0) return { refusal: tooManyRequests(overall.waitMs, true) };
    if (!channelId || (route !== "send" && route !== "edit")) return {};
    const { left, waitMs } = this.#take(channelId, CHANNEL);
    const headers = {
      "x-ratelimit-bucket": "channel-writes",
      "x-ratelimit-limit": CHANNEL.limit,
      "x-ratelimit-remaining": Math.max(left, 0),
      "x-ratelimit-reset": (this.#clock.now() + waitMs) / 1000,
      "x-ratelimit-reset-after": waitMs / 1000,
    };
    return left < 0 ? { headers, refusal: tooManyRequests(waitMs) } : { headers };
  }

  #take(key: string, { limit, ms }: typeof CHANNEL) {
    const now = this.#clock.now();
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { used: 0, endsAt: now + ms };
      this.#windows.set(key, window);
    }
    window.used += 1;
    return { left: limit - window.used, waitMs: window.endsAt - now };
  }
}
