import { randomUUID } from "node:crypto";
import { STATUS_CODES } from "node:http";
import {
  DefaultUserAgent,
  DiscordAPIError,
  type DiscordErrorData,
  HTTPError,
  type RawFile,
  type RequestMethod,
  type RouteLike,
} from "discord.js";
import { type Dispatcher, getGlobalDispatcher, util } from "undici";
import { SECOND } from "../../support/time.ts";
import { ApiClient, type ApiRequest, RateLimited } from "./api-client.ts";

/** A message as Discord's API takes it. */
export interface MessagePayload {
  body: object;
  files?: RawFile[];
}

/** A request that an interaction's token authorises. */
export interface TokenRequest
  extends Pick<ApiRequest, "query" | "signal" | "timeoutMs" | "expiresAt"> {
  method: RequestMethod;
  route: RouteLike;
  message?: MessagePayload;
  /** The token has not been used on this route before, so no rate limit can apply to it yet. */
  isFirst: boolean;
}

interface HttpResponse {
  status: number;
  /** Parsed only if the request failed. */
  headers: Record<string, string | string[]> | undefined;
  text: string;
}

const PICTURE_NAME = /^\w+\.(png|gif)$/;

/**
 * Sends requests made with interactions' tokens. Files other than pictures, and anything that may be
 * rate limited, go through discord.js. The rest are nearly all that a game sends, and go straight to
 * undici, since discord.js would add a quarter to a press's CPU time. Both ways fail with the same errors.
 */
export class Transport extends ApiClient {
  readonly #api = new URL(`${this.options.api}/v${this.options.version}`);

  /** Takes its address from the bot's client, and shares that client's pause during a ban. */
  constructor({ options, ban }: ApiClient) {
    // Discord's global limit does not count these requests.
    super({ api: options.api, globalRequestsPerSecond: Number.POSITIVE_INFINITY }, ban);
  }

  /** Resolves to Discord's answer, which is undefined or empty if it had no body. */
  send(request: TokenRequest): Promise<unknown> {
    const { route, message } = request;
    return this.request({
      fullRoute: route,
      body: message?.body,
      files: message?.files,
      auth: false,
      ...request,
    });
  }

  protected override async sendOnce(
    request: ApiRequest & { isFirst?: boolean },
    signal: AbortSignal,
  ): Promise<unknown> {
    const { method, fullRoute, query, body, files = [], isFirst } = request;
    const hasOtherFiles = files.some(({ name }) => !PICTURE_NAME.test(name));
    if (!isFirst || !body || hasOtherFiles) return super.sendOnce(request, signal);
    const { origin, pathname } = this.#api;
    const path = `${pathname}${fullRoute}${query ? `?${query}` : ""}`;
    const options = { origin, path, method, ...encode(body, files) };
    const { status, headers, text } = await dispatch(options, signal);

    const header = (name: string): string | undefined => headers?.[name]?.toString();
    if (this.ban.check(status, header)) throw new RateLimited(this.ban.pausedUntil - Date.now());
    if (status < 300) return text === "" ? undefined : JSON.parse(text);
    if (status === 429) throw new RateLimited(Number(header("retry-after")) * SECOND || 0);
    // An error that is not JSON comes from a proxy, and says nothing of what Discord would do.
    if (status >= 500 || !header("content-type")?.startsWith("application/json")) {
      throw new HTTPError(status, STATUS_CODES[status] ?? "", method, fullRoute, request);
    }
    const refusal: DiscordErrorData = JSON.parse(text);
    throw new DiscordAPIError(refusal, refusal.code, status, method, fullRoute, request);
  }
}

/** JSON, or a multipart form if there are pictures. `FormData` takes as long as drawing one. */
function encode(
  body: unknown,
  pictures: readonly RawFile[],
): { headers: string[]; body: string | Buffer } {
  const headersFor = (type: string): string[] => [
    "content-type",
    type,
    "user-agent",
    DefaultUserAgent,
  ];
  const json = JSON.stringify(body);
  if (pictures.length === 0) return { headers: headersFor("application/json"), body: json };
  const boundary = randomUUID();
  const part = `--${boundary}\r\nContent-Disposition: form-data; name=`;
  const pieces = [
    ...pictures.flatMap(({ name, data }, index) => [
      `${part}"files[${index}]"; filename="${name}"\r\nContent-Type: image/${name.slice(-3)}\r\n\r\n`,
      data,
      "\r\n",
    ]),
    `${part}"payload_json"\r\n\r\n${json}\r\n--${boundary}--\r\n`,
  ];
  return {
    headers: headersFor(`multipart/form-data; boundary=${boundary}`),
    body: Buffer.concat(pieces.map((it) => (it instanceof Uint8Array ? it : Buffer.from(`${it}`)))),
  };
}

/** One request and its response, without the stream that undici's `request` makes for each. */
function dispatch(options: Dispatcher.DispatchOptions, signal: AbortSignal): Promise<HttpResponse> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const response: HttpResponse = { status: 0, headers: undefined, text: "" };
    let abortRequest: ((reason: Error) => void) | undefined;
    signal.addEventListener("abort", () => {
      abortRequest?.(signal.reason);
      reject(signal.reason);
    });
    getGlobalDispatcher().dispatch(options, {
      onConnect(abort) {
        if (signal.aborted) abort(signal.reason);
        abortRequest = abort;
      },
      onHeaders(status, headers) {
        response.status = status;
        if (status >= 300) response.headers = util.parseHeaders(headers);
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete() {
        if (chunks.length > 0) response.text = Buffer.concat(chunks).toString();
        resolve(response);
      },
      onError: reject,
    });
  });
}
