import {
  DefaultRestOptions,
  DiscordAPIError,
  HTTPError,
  type InternalRequest,
  MessageFlags,
  RateLimitError,
  REST,
  type RESTOptions,
  RequestMethod,
} from "discord.js";
import { LRUCache } from "lru-cache";
import { DAY, SECOND } from "../../support/time.ts";
import { sleep, unlessAborted } from "../../support/timeout.ts";
import { AddressBan } from "./address-ban.ts";

/** How long Discord waits for an interaction's first response. */
export const FIRST_RESPONSE_MS = 3 * SECOND;

const TIMEOUT_MS = { interactionToken: 4 * SECOND, botToken: 10 * SECOND, files: 12 * SECOND };
/** Half a megabit a second. */
const SLOWEST_BYTES_PER_MS = 64;
/** The waits before each retry of a 5xx or a broken connection. */
const RETRY_DELAYS_MS = [50, 200, 500];
/** Keeps a 429 that asks for no wait from becoming a busy loop. */
const SHORTEST_RATE_LIMIT_MS = 100;
/** The part of the global limit that may go in one burst. The rest is spread over the second. */
const BURST_SHARE = 0.1;
/** These errors happen before anything is sent. */
const CONNECT_ERRORS = new Set([
  "ECONNREFUSED",
  "ENOTFOUND",
  "EAI_AGAIN",
  "ENETUNREACH",
  "UND_ERR_CONNECT_TIMEOUT",
]);

export interface ApiRequest extends InternalRequest {
  /** Covers all tries and waits. The default depends on the token and on any files. */
  timeoutMs?: number;
  /** When its token stops working. It is neither held nor retried past this time. */
  expiresAt?: number;
}

/** A request failed in a way that leaves it unknown whether Discord acted on it. */
export class UnconfirmedRequest extends Error {
  override readonly name = "UnconfirmedRequest";

  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

/** Discord did not act on the request, and wants a wait before the next try. */
export class RateLimited extends Error {
  override readonly name = "RateLimited";
  readonly retryAfter: number;

  constructor(retryAfter: number) {
    super(`Discord is rate limiting the bot for ${Math.ceil(retryAfter / SECOND)} seconds`);
    this.retryAfter = retryAfter;
  }
}

/**
 * discord.js's REST client, with its waiting and retrying replaced. By itself it sleeps through a
 * rate limit even when aborted, retries a ban without pause, and repeats posts that may have
 * arrived. Here every request ends at its deadline, and is never sent after that.
 */
export class ApiClient extends REST {
  readonly ban: AddressBan;
  /** When each rate-limited route may be used again. */
  readonly #limitedUntil = new LRUCache<string, number>({ max: 1000 });
  /** When the next request with the bot's token may go, by `performance.now()`. */
  #nextTurnAt = 0;

  constructor(options: Partial<RESTOptions>, ban = new AddressBan()) {
    super({
      ...options,
      retries: 0,
      timeout: DAY,
      rejectOnRateLimit: () => true,
      // Each channel and interaction that is written to leaves a handler, by default for an hour.
      handlerSweepInterval: 10 * SECOND,
      async makeRequest(url, init) {
        const response = await DefaultRestOptions.makeRequest(url, init);
        // discord.js leaves these bodies unread, which would hold their connections.
        if (response.status === 429 || response.status >= 500) await response.text();
        if (ban.check(response.status, (name) => response.headers.get(name))) {
          throw new RateLimited(ban.pausedUntil - Date.now());
        }
        return response;
      },
    });
    this.ban = ban;
  }

  /** `get`, `post` and the others all come through here. */
  override async request(request: ApiRequest): Promise<unknown> {
    const timeoutMs = request.timeoutMs ?? defaultTimeout(request);
    const controller = new AbortController();
    const cancel = (): void => controller.abort(request.signal?.reason);
    const expire = (): void =>
      controller.abort(new Error(`Discord did not answer within ${timeoutMs} ms`));
    request.signal?.throwIfAborted();
    request.signal?.addEventListener("abort", cancel);
    // If this thread was the slow one, the answer is already waiting: let it be read first.
    const timer = setTimeout(setImmediate, timeoutMs, expire);
    try {
      return await this.#sendWithRetries(request, controller.signal, timeoutMs);
    } finally {
      clearTimeout(timer);
      request.signal?.removeEventListener("abort", cancel);
    }
  }

  protected sendOnce(request: ApiRequest, signal: AbortSignal): Promise<unknown> {
    // undici notices an abort only once it has a connection, and then sends nothing.
    return unlessAborted(super.request({ ...request, signal }), signal);
  }

  /**
   * Spaces requests out. discord.js lets a second's worth go at once, and two such bursts can fall
   * in one of Discord's seconds. A busy bot would then be refused often enough to be banned.
   */
  async #waitForTurn(signal: AbortSignal, longestMs: number): Promise<void> {
    const gapMs = SECOND / (this.options.globalRequestsPerSecond * (1 - BURST_SHARE));
    const now = performance.now();
    const turnAt = Math.max(this.#nextTurnAt, now - BURST_SHARE * SECOND);
    const waitMs = turnAt - now;
    if (waitMs > Math.max(0, longestMs)) throw new RateLimited(waitMs);
    this.#nextTurnAt = turnAt + gapMs;
    if (waitMs > 0) await sleep(waitMs, signal);
  }

  async #sendWithRetries(
    request: ApiRequest,
    signal: AbortSignal,
    timeoutMs: number,
  ): Promise<unknown> {
    const key = request.method + request.fullRoute;
    const lastTryAt = Math.min(Date.now() + timeoutMs, request.expiresAt ?? defaultExpiry(request));
    let mayHaveArrived = false;
    let failures = 0;
    try {
      for (;;) {
        const allowedAt = Math.max(this.ban.pausedUntil, this.#limitedUntil.get(key) ?? 0);
        const waitMs = allowedAt - Date.now();
        if (waitMs > 0) {
          if (allowedAt >= lastTryAt) throw new RateLimited(waitMs);
          await sleep(waitMs, signal);
          continue;
        }
        if (request.auth !== false) await this.#waitForTurn(signal, (lastTryAt - Date.now()) / 2);
        try {
          return await this.sendOnce(request, signal);
        } catch (error) {
          if (error instanceof RateLimitError || error instanceof RateLimited) {
            const limitMs = Math.max(error.retryAfter, SHORTEST_RATE_LIMIT_MS);
            this.#limitedUntil.set(key, Date.now() + limitMs);
            continue;
          }
          if (isRefusal(error)) throw error;
          mayHaveArrived ||= !CONNECT_ERRORS.has((error as NodeJS.ErrnoException).code ?? "");
          signal.throwIfAborted();
          const delayMs = RETRY_DELAYS_MS[failures++];
          if (delayMs === undefined || Date.now() + delayMs >= lastTryAt) throw error;
          if (mayHaveArrived && !isSafeToRepeat(request)) throw error;
          await sleep(delayMs, signal);
          // A machine that was suspended may wake after Discord has forgotten the request's nonce.
          if (Date.now() >= lastTryAt) throw error;
        }
      }
    } catch (error) {
      throw mayHaveArrived && !isRefusal(error) ? new UnconfirmedRequest(error) : error;
    }
  }
}

function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError || (error instanceof HTTPError && error.status < 500);
}

function isFirstResponse({ fullRoute }: ApiRequest): boolean {
  return fullRoute.startsWith("/interactions/");
}

/**
 * Discord ignores a repeated first response or nonce, and a duplicate private message is harmless.
 */
function isSafeToRepeat(request: ApiRequest): boolean {
  if (request.method !== RequestMethod.Post || isFirstResponse(request)) return true;
  const { enforce_nonce, flags = 0 } = request.body as { enforce_nonce?: boolean; flags?: number };
  return enforce_nonce === true || (flags & MessageFlags.Ephemeral) !== 0;
}

function defaultTimeout({ auth, files }: ApiRequest): number {
  if (!files?.length) return auth === false ? TIMEOUT_MS.interactionToken : TIMEOUT_MS.botToken;
  const bytes = files.reduce((sum, { data }) => sum + Buffer.byteLength(data as Buffer), 0);
  return Math.max(TIMEOUT_MS.files, Math.ceil(bytes / SLOWEST_BYTES_PER_MS));
}

function defaultExpiry(request: ApiRequest): number {
  return isFirstResponse(request) ? Date.now() + FIRST_RESPONSE_MS : Number.POSITIVE_INFINITY;
}
