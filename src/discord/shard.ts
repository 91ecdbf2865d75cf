import {
  CloseCodes,
  type FetchingStrategyOptions,
  type IIdentifyThrottler,
  type IShardingStrategy,
  managerToFetchingStrategyOptions,
  type SessionInfo,
  WebSocketShard as Socket,
  WebSocketShardEvents as SocketEvents,
  type WebSocketManager,
} from "@discordjs/ws";
import {
  Client,
  type ClientOptions,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  GatewayOpcodes,
  InteractionType,
  Options,
} from "discord.js";
import type { Log } from "../support/log.ts";
import { GatewayStatus } from "./gateway-status.ts";
import type { ChannelKind } from "./interactions/context.ts";
import { type Incoming, Press } from "./interactions/incoming.ts";

export interface ShardOptions {
  shardCount: number;
  rest: ClientOptions["rest"];
  /** One for all shards, since Discord's limit is. */
  throttler: IIdentifyThrottler;
  log: Log;
  onInteraction(interaction: Incoming, channel: ChannelKind | undefined): void;
  /** Every event but an interaction. */
  onEvent(event: GatewayDispatchPayload, shard: Shard): void;
  onHearingChange(shard: Shard): void;
  onFatalClose(code: number): void;
}

/** A socket, with what it takes to make another that carries on its session. */
interface GatewayLink {
  socket: Socket;
  session: SessionInfo | null;
  options: FetchingStrategyOptions;
  manager: WebSocketManager;
}

/**
 * One gateway connection, with a discord.js client of its own: a client holds back interactions
 * until all of its shards are ready, which takes five seconds for each.
 *
 * It is that client's sharding strategy too. So it can replace a socket that has frozen, and can
 * pass on commands alone, which leaves discord.js no server, channel or role to cache.
 */
export class Shard {
  readonly id: number;
  readonly hearing: GatewayStatus;
  readonly #options: ShardOptions;
  readonly #client: Client;
  #link: GatewayLink | undefined;
  /** Of the command that discord.js is building. It keeps only the id. */
  #channel: ChannelKind | undefined;

  constructor(id: number, options: ShardOptions) {
    const { shardCount, rest, log } = options;
    this.id = id;
    this.#options = options;
    this.hearing = new GatewayStatus({
      probe: () => this.#probe(),
      reconnect: () => this.#replaceSocket(),
      onChange: () => options.onHearingChange(this),
    });
    this.#client = new Client({
      intents: [GatewayIntentBits.Guilds],
      shards: [id],
      shardCount,
      rest,
      ws: { buildStrategy: (manager) => this.#strategy(manager) },
      makeCache: Options.cacheWithLimits({
        UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === user.client.user.id },
      }),
    })
      .on(Events.InteractionCreate, (it) => {
        if (it.isChatInputCommand() || it.isAutocomplete())
          options.onInteraction(it, this.#channel);
      })
      .on(Events.ShardDisconnect, ({ code }) => options.onFatalClose(code))
      .on(Events.Error, (error) => log.error({ error }, "discord.js reported an error"));
  }

  /** Resolves once there is a session. From then on it reconnects by itself. */
  async connect(token: string): Promise<void> {
    await this.#client.login(token);
  }

  close(): Promise<void> {
    this.hearing.closed();
    return this.#client.destroy();
  }

  #strategy(manager: WebSocketManager): IShardingStrategy {
    return {
      spawn: async () => {
        this.#link = this.#newLink(manager, await managerToFetchingStrategyOptions(manager), null);
      },
      connect: () => this.#link?.socket.connect(),
      destroy: (how) => this.#link?.socket.destroy(how),
      send: (_, payload) => this.#link?.socket.send(payload),
      fetchStatus: () => Promise.reject(new Error("Ask the shard's `hearing` instead.")),
    };
  }

  #newLink(
    manager: WebSocketManager,
    options: GatewayLink["options"],
    session: GatewayLink["session"],
  ): GatewayLink {
    const { id: shardId, hearing } = this;
    const socket = new Socket(
      {
        options,
        retrieveSessionInfo: () => link.session,
        updateSessionInfo: (_, latest) => {
          link.session = latest;
        },
        waitForIdentify: (_, signal) => this.#options.throttler.waitForIdentify(shardId, signal),
      },
      shardId,
    );
    const link: GatewayLink = { manager, options, session, socket };
    socket
      .on(SocketEvents.Dispatch, ({ data }) => this.#receive(manager, data))
      .on(SocketEvents.HeartbeatComplete, () => hearing.gotAnswer())
      .on(SocketEvents.Error, ({ error }) => this.#warn(error))
      .on(SocketEvents.Closed, ({ code }) => {
        hearing.closed();
        manager.emit(SocketEvents.Closed, { code, shardId });
      });
    return link;
  }

  #receive(manager: WebSocketManager, event: GatewayDispatchPayload): void {
    const shardId = this.id;
    this.hearing.gotFrame();
    if (event.t === GatewayDispatchEvents.InteractionCreate) {
      const { d: payload } = event;
      const { MessageComponent, ModalSubmit } = InteractionType;
      if (payload.type === MessageComponent || payload.type === ModalSubmit) {
        this.#options.onInteraction(new Press(this.#client, payload), payload.channel);
      } else {
        this.#channel = payload.channel;
        manager.emit(SocketEvents.Dispatch, { data: event, shardId });
      }
      return;
    }
    if (event.t === GatewayDispatchEvents.Ready) {
      const ready = { ...event.d, guilds: [] };
      manager.emit(SocketEvents.Ready, { data: ready, shardId });
      manager.emit(SocketEvents.Dispatch, { data: { ...event, d: ready }, shardId });
    }
    this.#options.onEvent(event, this);
    if (event.t === GatewayDispatchEvents.Ready || event.t === GatewayDispatchEvents.Resumed) {
      this.hearing.opened();
    }
  }

  #probe(): void {
    const link = this.#link;
    link?.socket
      .send({ op: GatewayOpcodes.Heartbeat, d: link.session?.sequence ?? null })
      .catch((error: unknown) => this.#warn(error));
  }

  /** A socket reconnects only once its close is answered, so a frozen one hands its session on. */
  #replaceSocket(): void {
    if (!this.#link) return;
    const { manager, options, session, socket } = this.#link;
    this.#options.log.warn({ shard: this.id }, "The gateway has gone silent. Reconnecting");
    socket.removeAllListeners().on(SocketEvents.Error, () => {});
    this.#link = this.#newLink(manager, options, session);
    Promise.all([socket.destroy({ code: CloseCodes.Resuming }), this.#link.socket.connect()]).catch(
      (error: unknown) => this.#warn(error),
    );
  }

  #warn(error: unknown): void {
    this.#options.log.warn({ error, shard: this.id }, "A gateway error");
  }
}
