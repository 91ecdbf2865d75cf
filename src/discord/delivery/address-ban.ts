import { EventEmitter } from "node:events";
import { MINUTE, SECOND } from "../../support/time.ts";

const FIRST_PAUSE_MS = 5 * SECOND;
const LONGEST_PAUSE_MS = 5 * MINUTE;

/**
 * Discord bans an IP address that sends too many invalid requests, and answers everything from it
 * with 429. Those count as invalid too, so all requests must pause for the ban to end.
 */
export class AddressBan extends EventEmitter<{ paused: [ms: number]; resumed: [] }> {
  /** No request may be sent before this time. */
  pausedUntil = 0;
  #nextPauseMs = FIRST_PAUSE_MS;
  #timer: NodeJS.Timeout | undefined;

  /** Call with every response. True if it shows a ban. */
  check(status: number, header: (name: string) => string | null | undefined): boolean {
    const retryAfter = status === 429 ? header("retry-after") : undefined;
    // An ordinary 429 says how long to wait, and comes from the API rather than its firewall.
    const isBanned =
      status === 429 && !(retryAfter && (header("x-ratelimit-scope") || header("via")));
    // Requests that were already in flight say nothing new.
    if (Date.now() < this.pausedUntil) return isBanned;
    if (isBanned) this.#pause(Math.max(this.#nextPauseMs, Number(retryAfter) * SECOND || 0));
    else this.#nextPauseMs = FIRST_PAUSE_MS;
    return isBanned;
  }

  #pause(ms: number): void {
    this.pausedUntil = Date.now() + ms;
    this.#nextPauseMs = Math.min(2 * this.#nextPauseMs, LONGEST_PAUSE_MS);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.emit("resumed"), ms).unref();
    this.emit("paused", ms);
  }
}
