export const DEFAULT_OPTIONS = {
  /** Run bots in this process, on virtual time. */
  simulated: false,
  /** The date at which a simulation begins. */
  startDate: Date.UTC(2027, 2, 10, 12),
  /** Enforce 5 writes in 5 s a channel and 50 requests a second. */
  rateLimits: true,
  /** Check bodies against Discord's OpenAPI description, where it is present. */
  openApi: true,
  /** How many requests and refusals, and messages, pings and tokens a channel, are kept. */
  history: Number.POSITIVE_INFINITY,
  /** How long a channel must be silent after an answer before the action resolves; 0 for not. */
  settleMs: 20,
  /** The time for a first response. */
  deadlineMs: 3000,
  /** The time for filling a deferred reply, before it counts as abandoned. */
  fillMs: 20_000,
  /** The shard count that `GET /gateway/bot` advises. */
  shards: 1,
  /** Identifies allowed in 5 s. With 0, 16 is advertised and nothing is enforced. */
  maxConcurrency: 0,
};

export type Options = typeof DEFAULT_OPTIONS;
