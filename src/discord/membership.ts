import {
  type Client,
  Events,
  type GatewayChannelDeleteDispatchData,
  GatewayDispatchEvents,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from "discord.js";
import { StoreUnavailable } from "../store/errors.ts";
import { SECOND } from "../support/time.ts";
import { type Sharding, shardOf } from "./connection.ts";
import type { Bot } from "./interactions/call.ts";

const DELETION_RETRY_MS = 5 * SECOND;

/**
 * Follows which servers the bot is in and can hear from: clocks stand still during an outage, and
 * data goes when its channel or server does. It reads raw events, because discord.js reports
 * deletions only for what it has cached.
 */
export class Membership {
  readonly #bot: Bot;
  readonly #sharding: Sharding;
  /** For each shard that has had a session: its servers, and whether each is available. */
  readonly #servers = new Map<number, Map<string, boolean>>();
  readonly #connected = new Set<number>();
  readonly #claimed = new Set<string>();
  /** Set by a new session, until the stored servers have been checked against it. */
  #uncheckedApplicationId: string | undefined;

  constructor(bot: Bot, sharding: Sharding) {
    this.#bot = bot;
    this.#sharding = sharding;
  }

  get isConnected(): boolean {
    return this.#connected.size === this.#sharding.shards.length;
  }

  watch(client: Client): void {
    const { ws } = client;
    ws.on(GatewayDispatchEvents.Ready, (ready: GatewayReadyDispatchData, shard: number) => {
      this.#servers.set(shard, new Map(ready.guilds.map(({ id }) => [id, false])));
      this.#uncheckedApplicationId = ready.application.id;
      this.#setConnected(shard, true);
    });
    ws.on(GatewayDispatchEvents.Resumed, (_: unknown, shard: number) =>
      this.#setConnected(shard, true),
    );
    client.on(Events.ShardReconnecting, (shard) => this.#setConnected(shard, false));
    client.on(Events.ShardDisconnect, (_, shard) => this.#setConnected(shard, false));

    ws.on(
      GatewayDispatchEvents.GuildCreate,
      ({ id, unavailable }: GatewayGuildDeleteDispatchData) => this.#setAvailable(id, !unavailable),
    );
    ws.on(
      GatewayDispatchEvents.GuildDelete,
      ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
        this.#setAvailable(id, false);
        if (unavailable) return;
        this.#serversBeside(id)?.delete(id);
        this.#delete(() => this.#forgetServer(id));
      },
    );
    for (const event of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete]) {
      ws.on(event, ({ id, guild_id }: GatewayChannelDeleteDispatchData) => {
        if (guild_id) this.forgetChannel(guild_id, id);
      });
    }
  }

  /** An interaction proves that its server is available, and whose data this is. */
  heardFrom(serverId: string, applicationId: string): void {
    this.#setAvailable(serverId, true);
    if (this.#claimed.has(serverId)) return;
    this.#claimed.add(serverId);
    const claiming = this.#bot.servers.claim(serverId, applicationId);
    this.#bot.inFlight.add(claiming.catch(() => this.#claimed.delete(serverId)));
  }

  forgetChannel(serverId: string, channelId: string): void {
    const { servers, announcer } = this.#bot;
    this.#delete(async () =>
      announcer.forget(await servers.forgetChannel({ serverId, channelId })),
    );
  }

  #serversBeside(serverId: string): Map<string, boolean> | undefined {
    return this.#servers.get(shardOf(serverId, this.#sharding));
  }

  #setAvailable(serverId: string, isAvailable: boolean): void {
    this.#serversBeside(serverId)?.set(serverId, isAvailable);
    this.#bot.timekeeper.setReachable(serverId, isAvailable);
  }

  #setConnected(shard: number, isConnected: boolean): void {
    if (isConnected) this.#connected.add(shard);
    else this.#connected.delete(shard);
    for (const [serverId, isAvailable] of this.#servers.get(shard) ?? []) {
      this.#bot.timekeeper.setReachable(serverId, isConnected && isAvailable);
    }
    const applicationId = this.#uncheckedApplicationId;
    if (applicationId === undefined || !this.isConnected) return;
    this.#uncheckedApplicationId = undefined;
    this.#delete(() => this.#forgetAbsent(applicationId));
  }

  /** A removal while the bot was offline shows only as a server missing from a new session. */
  async #forgetAbsent(applicationId: string): Promise<void> {
    const isAbsent = (serverId: string): boolean =>
      this.#serversBeside(serverId)?.has(serverId) === false;
    for (const serverId of await this.#bot.servers.abandoned(applicationId, isAbsent)) {
      await this.#forgetServer(serverId);
    }
  }

  async #forgetServer(serverId: string): Promise<void> {
    const { servers, announcer, log } = this.#bot;
    const hasComeBack = this.#serversBeside(serverId)?.has(serverId);
    if (hasComeBack) return;
    this.#claimed.delete(serverId);
    announcer.forget(await servers.forgetServer(serverId));
    log.info({ serverId }, "Deleted the data of a server that removed the bot");
  }

  /** Nobody is there to ask again, so a deletion is retried until the store takes it. */
  #delete(deleting: () => Promise<void>): void {
    const attempt = deleting().catch((error: unknown) => {
      if (!(error instanceof StoreUnavailable)) throw error;
      setTimeout(() => this.#delete(deleting), DELETION_RETRY_MS).unref();
    });
    this.#bot.inFlight.add(attempt);
  }
}
