import type { StandIn } from "../stand-in/index.ts";

const SAMPLE_MS = 20;

/** A moment, as the journal's time and as the total time for which the gateway has worked. */
export interface Moment {
  at: number;
  connectedMs: number;
}

/**
 * Counts, from Discord's side, the time in which a member's press could reach the bot. Where it
 * cannot be sure it errs in the bot's favour, so a wait that it finds too short was too short.
 */
export class Timeline {
  readonly #discord: StandIn;
  readonly #journalTime: () => number;
  readonly #samples: Moment[] = [];
  #connectedMs = 0;
  #sampledAt = Date.now();
  #wasConnected = false;
  /** Time that Discord has skipped, and that the bot may not have yet. */
  #skippingMs = 0;

  constructor(discord: StandIn, journalTime: () => number) {
    this.#discord = discord;
    this.#journalTime = journalTime;
    const timer = setInterval(() => this.now(), SAMPLE_MS);
    discord.cleanUps.push(() => clearInterval(timer));
  }

  get isConnected() {
    return this.#discord.gateway.sessions.some(({ socket }) => !socket?.isPaused);
  }

  now(): Moment {
    const [at, time, { isConnected }] = [this.#journalTime(), Date.now(), this];
    if (isConnected || this.#wasConnected) this.#connectedMs += time - this.#sampledAt;
    this.#sampledAt = time;
    this.#wasConnected = isConnected;
    this.#samples.push({ at, connectedMs: this.#connectedMs + this.#skippingMs });
    return { at, connectedMs: this.#connectedMs };
  }

  async skip(ms: number) {
    this.now();
    const connectedMs = this.isConnected ? ms : 0;
    this.#skippingMs += connectedMs;
    await this.#discord.skipTime(ms);
    this.#skippingMs -= connectedMs;
    this.#connectedMs += connectedMs;
  }

  /** An upper bound on `connectedMs` when a write was journalled. */
  connectedMsAt(at: number) {
    let [low, high] = [0, this.#samples.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#samples[middle]?.at ?? at) < at) low = middle + 1;
      else high = middle;
    }
    // SQLite's journal counts whole milliseconds, so a later sample may share the write's.
    return this.#samples[low + 1]?.connectedMs ?? this.#connectedMs;
  }
}
