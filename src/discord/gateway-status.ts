import { SECOND } from "../support/time.ts";

const CHECK_MS = 250;
const PROBE_AFTER_MS = 3 * SECOND;
/** 100 a minute at most, of the 120 sends that Discord allows a connection. */
const BETWEEN_PROBES_MS = 600;
/** Counted in checks rather than by the clock, so that a stall of this process is not blamed. */
const DEAF_AFTER_CHECKS = (3 * SECOND) / CHECK_MS;
const GIVE_UP_AFTER_CHECKS = (10 * SECOND) / CHECK_MS;

interface GatewayLine {
  /** Sends something that Discord answers in order, after all that it has sent already. */
  probe(): void;
  /** Gives up on the connection, and makes another. */
  reconnect(): void;
  onChange(): void;
}

/**
 * Whether a gateway connection is delivering, which its socket cannot say: one can stay open for
 * minutes with nothing getting through.
 */
export class GatewayStatus {
  /** All that Discord sent before this time has arrived. */
  heardUntil = 0;
  readonly #line: GatewayLine;
  #state: "closed" | "hearing" | "deaf" = "closed";
  #unanswered: { sentAt: number; checks: number } | undefined;
  #nextProbeAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(line: GatewayLine) {
    this.#line = line;
  }

  get isHearing(): boolean {
    return this.#state === "hearing";
  }

  /** If it has not, a probe goes out, so that asking again shortly is likely to succeed. */
  hasHeardSince(instant: number): boolean {
    if (!this.isHearing) return false;
    if (this.heardUntil >= instant) return true;
    this.#probe();
    return false;
  }

  /** A session has begun, or has resumed and caught up. */
  opened(): void {
    this.heardUntil = Date.now();
    this.#unanswered = undefined;
    this.#timer ??= setInterval(() => this.#check(), CHECK_MS).unref();
    this.#become("hearing");
  }

  closed(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#unanswered = undefined;
    this.#become("closed");
  }

  /** A frame that comes ahead of a probe's answer may have been held up, so it proves nothing. */
  gotFrame(): void {
    if (this.isHearing && !this.#unanswered) this.heardUntil = Date.now();
  }

  gotAnswer(): void {
    if (this.#state === "closed") return;
    this.heardUntil = this.#unanswered?.sentAt ?? Date.now();
    this.#unanswered = undefined;
    this.#become("hearing");
  }

  #check(): void {
    if (!this.#unanswered) {
      // The system's clock can also be set back.
      if (Math.abs(Date.now() - this.heardUntil) >= PROBE_AFTER_MS) this.#probe();
      return;
    }
    const checks = ++this.#unanswered.checks;
    if (checks === DEAF_AFTER_CHECKS) this.#become("deaf");
    if (checks === GIVE_UP_AFTER_CHECKS) {
      this.closed();
      this.#line.reconnect();
    }
  }

  #probe(): void {
    if (this.#unanswered || performance.now() < this.#nextProbeAt) return;
    this.#nextProbeAt = performance.now() + BETWEEN_PROBES_MS;
    this.#unanswered = { sentAt: Date.now(), checks: 0 };
    this.#line.probe();
  }

  #become(state: "closed" | "hearing" | "deaf"): void {
    const wasHearing = this.isHearing;
    this.#state = state;
    if (this.isHearing !== wasHearing) this.#line.onChange();
  }
}
