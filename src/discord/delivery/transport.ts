import { STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import {
  DefaultRestOptions,
  DefaultUserAgent,
  DiscordAPIError,
  type DiscordErrorData,
  HTTPError,
  type RawFile,
  REST,
  type RESTOptions,
  type RequestMethod,
  type RouteLike,
} from "discord.js";
import { type Dispatcher, getGlobalDispatcher, util } from "undici";
import { SECOND } from "../../support/time.ts";

/** A message as Discord's API takes it. */
export interface Outgoing {
  body: object;
  files?: RawFile[];
}

/** A request that an interaction's token authorises. */
export interface TokenRequest {
  method: RequestMethod.Post | RequestMethod.Patch;
  route: RouteLike;
  query?: string;
  message: Outgoing;
  /** The token has not been used on this route before, so no rate limit can be waiting for it. */
  isFirst: boolean;
  signal?: AbortSignal;
}

interface HttpAnswer {
  status: number;
  /** Only where the request failed. */
  headers: Record<string, string | string[]> | undefined;
  text: string;
}

const HEADERS = ["content-type", "application/json", "user-agent", DefaultUserAgent];
const LARGE_UPLOAD_BYTES = 1_000_000;
/** Half a megabit a second. */
const SLOWEST_BYTES_PER_MS = 64;

/**
 * Carries requests made with interactions' tokens. Files, and anything that may be rate limited, go
 * through discord.js's REST client. The rest are nearly all that a game sends, and go straight to
 * undici, since that client would add a third to a press's CPU. They fail with its errors and are
 * retried as it would, except after a time-out, when their answer is already too late.
 */
export class Transport {
  readonly #rest: REST;
  readonly #api: URL;

  constructor(options: Partial<RESTOptions>) {
    // Discord's global limit spares these requests.
    const globalRequestsPerSecond = Number.POSITIVE_INFINITY;
    this.#rest = new REST({ ...options, globalRequestsPerSecond, makeRequest: withTimeToUpload });
    this.#api = new URL(`${this.#rest.options.api}/v${this.#rest.options.version}`);
  }

  /** Resolves to Discord's answer, which is undefined or empty if it had nothing to say. */
  async send(request: TokenRequest): Promise<unknown> {
    const { method, route, query, message, isFirst, signal } = request;
    if (!isFirst || message.files) return this.#byClient(request);
    const path = `${this.#api.pathname}${route}${query ? `?${query}` : ""}`;
    const { retries, timeout } = this.#rest.options;
    const options = {
      origin: this.#api.origin,
      path,
      method,
      headers: HEADERS,
      body: JSON.stringify(message.body),
      headersTimeout: timeout,
      bodyTimeout: timeout,
    };
    for (let retriesLeft = retries; ; retriesLeft--) {
      let answer: HttpAnswer;
      try {
        answer = await exchange(options, signal);
      } catch (error) {
        if (retriesLeft > 0 && (error as NodeJS.ErrnoException).code === "ECONNRESET") continue;
        throw error;
      }
      const { status, headers, text } = answer;
      if (status < 300) return text === "" ? undefined : JSON.parse(text);
      if (status === 429) {
        await sleep(SECOND * (Number(headers?.["retry-after"]) || 1), undefined, { signal });
        return this.#byClient(request);
      }
      if (status < 500 || retriesLeft === 0) throw errorOf(answer, request);
    }
  }

  #byClient({ method, route, query, message, signal }: TokenRequest): Promise<unknown> {
    return this.#rest.request({
      method,
      fullRoute: route,
      query: new URLSearchParams(query),
      body: message.body,
      files: message.files,
      signal,
      auth: false,
    });
  }
}

/** One request and its answer, without the stream that undici's `request` makes for each. */
function exchange(options: Dispatcher.DispatchOptions, signal?: AbortSignal): Promise<HttpAnswer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const answer: HttpAnswer = { status: 0, headers: undefined, text: "" };
    getGlobalDispatcher().dispatch(options, {
      onConnect(abort) {
        if (signal?.aborted) abort(signal.reason);
        signal?.addEventListener("abort", () => abort(signal.reason));
      },
      onHeaders(status, headers) {
        answer.status = status;
        if (status >= 300) answer.headers = util.parseHeaders(headers);
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete() {
        if (chunks.length > 0) answer.text = Buffer.concat(chunks).toString();
        resolve(answer);
      },
      onError: reject,
    });
  });
}

/** A refusal that is not JSON comes from a proxy, and says nothing of what Discord would do. */
function errorOf({ status, headers, text }: HttpAnswer, request: TokenRequest): Error {
  const { method, route, message } = request;
  if (status >= 500 || !String(headers?.["content-type"]).startsWith("application/json")) {
    return new HTTPError(status, STATUS_CODES[status] ?? "", method, route, message);
  }
  const refusal: DiscordErrorData = JSON.parse(text);
  return new DiscordAPIError(refusal, refusal.code, status, method, route, message);
}

/** The REST client gives every try the same time, and would cut off a large file again and again. */
const withTimeToUpload: RESTOptions["makeRequest"] = (url, request) => {
  const { body } = request;
  const parts = body instanceof FormData ? [...body.values()] : [];
  const bytes = parts.reduce((sum, part) => sum + (typeof part === "string" ? 0 : part.size), 0);
  if (bytes < LARGE_UPLOAD_BYTES) return DefaultRestOptions.makeRequest(url, request);
  const signal = AbortSignal.timeout(Math.ceil(bytes / SLOWEST_BYTES_PER_MS));
  return DefaultRestOptions.makeRequest(url, { ...request, signal });
};
