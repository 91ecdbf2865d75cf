import { SECOND } from "../../support/time.ts";

const CHECK_INTERVAL_MS = 250;
/** Discord asks for a heartbeat every 41 seconds, so a longer silence means that one was missed. */
const MAX_SILENCE_MS = 45 * SECOND;
/** At most 100 a minute, of the 120 sends that Discord allows a connection. */
const MIN_PROBE_GAP_MS = 600;
/** Counted in checks rather than by the clock, so that a stall of this process is not blamed. */
const DOWN_AFTER_CHECKS = (3 * SECOND) / CHECK_INTERVAL_MS;
const RECONNECT_AFTER_CHECKS = (10 * SECOND) / CHECK_INTERVAL_MS;
/** An interaction that is held up for this long can no longer be answered. */
const LATE_MS = 3 * SECOND;
const DELAYS_KEPT = 10;

interface Connection {
  /** Discord acknowledges a heartbeat in order, after all that it has sent already. */
  sendHeartbeat(): void;
  reconnect(): void;
  /** `isUp` has changed. */
  onChange(): void;
}

/**
 * Whether a gateway connection is delivering events. Its socket cannot say, because one can stay
 * open for minutes with nothing getting through. A probe is an extra heartbeat that finds out.
 */
export class GatewayStatus {
  /** All that Discord sent before this time has arrived. */
  receivedUntil = 0;
  readonly #connection: Connection;
  #state: "closed" | "up" | "silent" = "closed";
  /** The probe that Discord has yet to acknowledge. */
  #probe: { sentAt: number; checks: number } | undefined;
  #nextProbeAt = 0;
  /** How old recent interactions were on arrival, plus any error in this machine's clock. */
  readonly #delays: number[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  get isUp(): boolean {
    return this.#state === "up";
  }

  /** Whether all events sent before `time` have arrived. If that is unknown, it sends a probe. */
  hasReceivedUntil(time: number): boolean {
    if (!this.isUp) return false;
    if (this.receivedUntil >= time) return true;
    this.#sendProbe();
    return false;
  }

  /** A session has begun, or has resumed and caught up. */
  opened(): void {
    this.receivedUntil = Date.now();
    this.#probe = undefined;
    this.#timer ??= setInterval(() => this.#check(), CHECK_INTERVAL_MS).unref();
    this.#setState("up");
  }

  closed(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#probe = undefined;
    this.#setState("closed");
  }

  /** A frame that comes ahead of a probe's answer may have been held up, so it proves nothing. */
  receivedFrame(): void {
    if (this.isUp && !this.#probe) this.receivedUntil = Date.now();
  }

  receivedAck(): void {
    if (this.#state === "closed") return;
    this.receivedUntil = this.#probe?.sentAt ?? Date.now();
    this.#probe = undefined;
    this.#setState("up");
  }

  /** A late interaction reveals a freeze that ended unnoticed, and that is reported as an outage. */
  receivedInteraction(createdAt: number): void {
    if (!this.isUp) return;
    const delay = Date.now() - createdAt;
    const lateByMs = delay - Math.min(delay, ...this.#delays);
    if (this.#delays.push(delay) > DELAYS_KEPT) this.#delays.shift();
    if (lateByMs < LATE_MS) return;
    this.receivedUntil = Math.min(this.receivedUntil, Date.now() - lateByMs);
    this.#setState("silent");
    this.#setState("up");
  }

  #check(): void {
    if (!this.#probe) {
      // The system's clock can also be set back.
      if (Math.abs(Date.now() - this.receivedUntil) >= MAX_SILENCE_MS) this.#sendProbe();
      return;
    }
    const checks = ++this.#probe.checks;
    if (checks === DOWN_AFTER_CHECKS) this.#setState("silent");
    if (checks === RECONNECT_AFTER_CHECKS) {
      this.closed();
      this.#connection.reconnect();
    }
  }

  #sendProbe(): void {
    if (this.#probe || performance.now() < this.#nextProbeAt) return;
    this.#nextProbeAt = performance.now() + MIN_PROBE_GAP_MS;
    this.#probe = { sentAt: Date.now(), checks: 0 };
    this.#connection.sendHeartbeat();
  }

  #setState(state: "closed" | "up" | "silent"): void {
    const wasUp = this.isUp;
    this.#state = state;
    if (this.isUp !== wasUp) this.#connection.onChange();
  }
}
