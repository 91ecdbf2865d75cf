import {
  CloseCodes,
  DefaultWebSocketManagerOptions,
  type IIdentifyThrottler,
  type SessionInfo,
  WebSocketShard,
  WebSocketShardEvents,
} from "@discordjs/ws";
import {
  type APIGatewayBotInfo,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  GatewayOpcodes,
  SnowflakeUtil,
} from "discord.js";
import type { Log } from "../../support/log.ts";
import { SECOND } from "../../support/time.ts";
import { sleep } from "../../support/timeout.ts";
import { GatewayStatus } from "./status.ts";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30 * SECOND;
/** A connection that lasted this long was not a failure, so the back-off starts again. */
const STABLE_MS = 10 * SECOND;
/** After this many failed connections, the session's own address is given up for the main one. */
const RESUME_TRIES = 3;
/** The connection broke with no word from Discord. */
const ABNORMAL_CLOSE = 1006;
const FATAL_CLOSES = new Set([
  GatewayCloseCodes.AuthenticationFailed,
  GatewayCloseCodes.InvalidShard,
  GatewayCloseCodes.ShardingRequired,
  GatewayCloseCodes.InvalidAPIVersion,
  GatewayCloseCodes.InvalidIntents,
  GatewayCloseCodes.DisallowedIntents,
]);

export interface ShardOptions {
  token: string;
  shardCount: number;
  gateway: APIGatewayBotInfo;
  /** Shared by all shards, as Discord's limit is. */
  identifyLimit: IIdentifyThrottler;
  log: Log;
  onEvent(event: GatewayDispatchPayload, shard: Shard): void;
  onStatusChange(shard: Shard): void;
  onFatalClose(code: number): void;
}

/**
 * Keeps one gateway connection open. discord.js's socket speaks the protocol, and this class decides
 * when to reconnect: left to itself, that socket retries twice a second without end, never gives up
 * a dead resume address, and waits for a frozen connection to answer its close.
 */
export class Shard {
  readonly id: number;
  readonly status = new GatewayStatus({
    sendHeartbeat: () => this.#sendHeartbeat(),
    reconnect: () => this.#disconnect(),
    onChange: () => this.#options.onStatusChange(this),
  });
  readonly #options: ShardOptions;
  readonly #closing = new AbortController();
  #socket: WebSocketShard | undefined;
  #session: SessionInfo | null = null;
  #running: Promise<unknown> | undefined;
  /** Ends the current connection. */
  #disconnect: (code?: number) => void = () => {};

  constructor(id: number, options: ShardOptions) {
    this.id = id;
    this.#options = options;
  }

  /** Resolves once there is a session. It keeps reconnecting until `close` or a fatal close code. */
  connect(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#running = this.#keepConnected(resolve).catch(reject);
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#disconnect();
    await this.#running;
  }

  async #keepConnected(onReady: () => void): Promise<void> {
    const { log, onFatalClose } = this.#options;
    const { signal } = this.#closing;
    let failures = 0;
    let triesSinceReady = 0;
    while (!signal.aborted) {
      let readyAt = Number.POSITIVE_INFINITY;
      triesSinceReady += 1;
      const code = await this.#connectOnce(() => {
        readyAt = Date.now();
        triesSinceReady = 0;
        onReady();
      });
      if (signal.aborted) return;
      if (code && FATAL_CLOSES.has(code)) return onFatalClose(code);

      if (Date.now() - readyAt >= STABLE_MS) failures = 0;
      if (triesSinceReady >= RESUME_TRIES) this.#session = null;
      const waitMs = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
      const details = { shard: this.id, code, waitMs, willResume: this.#session !== null };
      if (code === undefined) log.warn(details, "The gateway has gone silent. Reconnecting");
      else log[failures === 0 ? "info" : "warn"](details, "The gateway closed. Reconnecting");
      failures += 1;
      await sleep(waitMs, signal).catch(() => {});
    }
  }

  /** Runs one socket until it ends. Resolves to its close code, or undefined if we ended it. */
  async #connectOnce(onReady: () => void): Promise<number | undefined> {
    const socket = this.#createSocket();
    this.#socket = socket;
    const isCurrent = (): boolean => socket === this.#socket;
    const code = await new Promise<number | undefined>((resolve) => {
      this.#disconnect = resolve;
      socket
        .on(
          WebSocketShardEvents.Dispatch,
          ({ data }) => isCurrent() && this.#receive(data, onReady),
        )
        .on(WebSocketShardEvents.HeartbeatComplete, () => isCurrent() && this.status.receivedAck())
        .on(WebSocketShardEvents.Error, ({ error }) => isCurrent() && this.#warn(error))
        .on(WebSocketShardEvents.Closed, (event) => resolve(event.code))
        .connect()
        // It rejects with what the error event has already reported.
        .catch(() => {});
    });
    this.#socket = undefined;
    if (code !== undefined && code !== ABNORMAL_CLOSE) this.status.receivedFrame();
    this.status.closed();
    // discord.js stops listening to a socket that is still connecting, whose error would be fatal.
    Reflect.get(socket, "connection")?.on("error", () => {});
    // A frozen socket takes 30 seconds to close, so only a shutdown waits for it.
    if (this.#closing.signal.aborted) await socket.destroy({ code: CloseCodes.Normal });
    else socket.destroy({ code: CloseCodes.Resuming }).catch((error) => this.#warn(error));
    return code;
  }

  #createSocket(): WebSocketShard {
    const { token, shardCount, gateway: gatewayInformation, identifyLimit } = this.#options;
    const intents = GatewayIntentBits.Guilds;
    const socket: WebSocketShard = new WebSocketShard(
      {
        options: {
          ...DefaultWebSocketManagerOptions,
          token,
          intents,
          shardCount,
          gatewayInformation,
        },
        // A socket asks for the session before it reconnects by itself. A replaced socket gets a
        // promise that never resolves, so that it cannot.
        retrieveSessionInfo: () =>
          socket === this.#socket ? this.#session : new Promise(() => {}),
        updateSessionInfo: (_, session) => {
          if (socket === this.#socket) this.#session = session;
        },
        waitForIdentify: (id, signal) => identifyLimit.waitForIdentify(id, signal),
      },
      this.id,
    );
    return socket;
  }

  #receive(event: GatewayDispatchPayload, onReady: () => void): void {
    if (event.t === GatewayDispatchEvents.InteractionCreate) {
      this.status.receivedInteraction(SnowflakeUtil.timestampFrom(event.d.id));
    }
    this.status.receivedFrame();
    this.#options.onEvent(event, this);
    if (event.t === GatewayDispatchEvents.Ready || event.t === GatewayDispatchEvents.Resumed) {
      this.status.opened();
      onReady();
    }
  }

  #sendHeartbeat(): void {
    this.#socket
      ?.send({ op: GatewayOpcodes.Heartbeat, d: this.#session?.sequence ?? null })
      .catch((error: unknown) => this.#warn(error));
  }

  #warn(error: unknown): void {
    this.#options.log.warn({ error, shard: this.id }, "A gateway error");
  }
}
