import type { LoggedRequest, RouteName } from "./request.ts";

/** A route's name, several, an expression for `METHOD /path`, or a test of the request. */
export type Pattern = RouteName | RouteName[] | RegExp | ((request: LoggedRequest) => unknown);
/** An HTTP status, or what to do to the connection. */
export type FaultKind = number | "reset" | "hang" | "delay";

export interface FaultOptions {
  /** How many requests to fail: 1 by default, or no limit with `share`. */
  times?: number;
  /** Fail this share of the matching requests, chosen by `seed`. */
  share?: number;
  seed?: number;
  /** Let the request take effect first, so that only its response suffers. */
  after?: boolean;
  /** The length of a delay, or of a 429's wait. A 429 of 0 names no wait, as in a ban. */
  ms?: number;
  /** The JSON error code to give with a status. */
  code?: number;
}

export function matches(pattern: Pattern, request: LoggedRequest) {
  if (typeof pattern === "function") return Boolean(pattern(request));
  if (pattern instanceof RegExp) return pattern.test(`${request.method} ${request.path}`);
  return [pattern].flat().some((route) => route === request.route);
}

export class Fault {
  readonly kind: FaultKind;
  readonly after: boolean;
  readonly ms: number;
  readonly code: number;
  /** How many requests it has struck. */
  hits = 0;
  readonly #pattern: Pattern;
  readonly #share: number;
  #times: number;
  #random: number;

  constructor(pattern: Pattern, kind: FaultKind, options: FaultOptions) {
    this.kind = kind;
    this.after = options.after ?? false;
    this.ms = options.ms ?? 100;
    this.code = options.code ?? 0;
    this.#pattern = pattern;
    this.#share = options.share ?? 1;
    this.#times = options.times ?? (options.share === undefined ? 1 : Infinity);
    this.#random = Math.imul(options.seed ?? 1, 0x9e3779b1);
  }

  get spent() {
    return this.hits >= this.#times;
  }

  clear() {
    this.#times = 0;
  }

  strikes(request: LoggedRequest) {
    if (this.spent || !matches(this.#pattern, request)) return false;
    this.#random = (Math.imul(this.#random, 1_664_525) + 1_013_904_223) >>> 0;
    if (this.#random / 2 ** 32 >= this.#share) return false;
    this.hits += 1;
    return true;
  }
}
