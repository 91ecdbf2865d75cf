import {
  DiscordAPIError,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  type REST,
  Routes,
} from "discord.js";
import type { Timer } from "../../games/matches/scheduler.ts";
import { StoreUnavailable } from "../../store/errors.ts";
import { DAY, SECOND } from "../../support/time.ts";
import { type Sharding, shardOf } from "../connection.ts";
import type { Bot } from "../interactions/context.ts";
import type { Shard } from "./shard.ts";

const DELETION_RETRY_MS = 5 * SECOND;

/** Who the bot is, as Discord says at the start of a session. */
export interface BotIdentity {
  applicationId: string;
  userId: string;
  name: string;
}

interface Session {
  shard: Shard;
  /** The servers that the bot is in, and whether each is available. */
  servers: Map<string, boolean>;
}

/**
 * Tracks which servers the bot is in and can reach. It pauses a server's clocks while it is
 * unreachable, and deletes the data of a channel or server that has gone. Discord says nothing of
 * DMs, groups and servers that lack the bot, so those are known only by their interactions.
 */
export class Membership {
  identity: BotIdentity | undefined;
  readonly #bot: Bot;
  readonly #sharding: Sharding;
  readonly #rest: REST;
  /** Each shard's latest session, once it has had one. */
  readonly #sessions = new Map<number, Session>();
  /** Servers whose stored data is known to be marked as this application's. */
  readonly #claimed = new Set<string>();
  /** Scopes without the bot that have been used since it started, and when that was last saved. */
  readonly #usedWithoutBot = new Map<string, number>();
  /** Once a day, deletes the data of scopes without the bot that are no longer used. */
  #expiryTimer: Timer | undefined;
  /** Set by a new session, until the stored servers have been checked against it. */
  #needsCheck = false;
  #isBanned = false;

  constructor(bot: Bot, sharding: Sharding, rest: REST) {
    this.#bot = bot;
    this.#sharding = sharding;
    this.#rest = rest;
  }

  get isConnected(): boolean {
    return this.#sharding.shards.every((id) => this.#sessions.get(id)?.shard.status.isUp);
  }

  hasBot(scopeId: string): boolean {
    return this.#sessionOf(scopeId)?.servers.has(scopeId) ?? false;
  }

  /** Whether every interaction made in the server before `instant` has arrived. */
  hasReceivedUntil(serverId: string, instant: number): boolean {
    return this.#sessionOf(serverId)?.shard.status.hasReceivedUntil(instant) ?? false;
  }

  handleEvent(event: GatewayDispatchPayload, shard: Shard): void {
    const { settings } = this.#bot;
    switch (event.t) {
      case Event.Ready: {
        const { application, user, guilds } = event.d;
        this.identity = { applicationId: application.id, userId: user.id, name: user.username };
        this.#sessions.set(shard.id, {
          shard,
          servers: new Map(guilds.map(({ id }) => [id, false])),
        });
        this.#needsCheck = true;
        break;
      }
      case Event.GuildCreate:
        // First, since a clock that is due posts as soon as its server is available.
        if (!event.d.unavailable) settings.noteLocale(event.d.id, event.d.preferred_locale);
        // Games that were waiting for a press go on when their server comes back online.
        if (this.#usedWithoutBot.delete(event.d.id)) this.#setAvailable(event.d.id, false);
        this.#setAvailable(event.d.id, !event.d.unavailable);
        break;
      case Event.GuildUpdate:
        settings.noteLocale(event.d.id, event.d.preferred_locale);
        break;
      case Event.GuildDelete: {
        const { id, unavailable } = event.d;
        this.#setAvailable(id, false);
        if (unavailable) break;
        this.#sessionOf(id)?.servers.delete(id);
        this.#deleteWithRetry(() => this.#forgetServer(id));
        break;
      }
      case Event.ChannelDelete:
      case Event.ThreadDelete:
        if (event.d.guild_id) this.forgetChannel(event.d.guild_id, event.d.id);
        break;
      default:
    }
  }

  statusChanged({ id }: Shard): void {
    const session = this.#sessions.get(id);
    if (session) this.#updateAllReachable(session);
    if (!this.#needsCheck || !this.isConnected) return;
    this.#needsCheck = false;
    this.#deleteWithRetry(() => this.#forgetAbsent());
    this.#expiryTimer ??= this.#bot.scheduler.createTimer({
      onDue: () => {
        this.#expiryTimer?.set(DAY);
        this.#deleteWithRetry(() => this.#forgetUnused());
      },
    });
    this.#expiryTimer.set(0);
  }

  /** While Discord refuses all requests, nobody can open a modal or see a move's result. */
  setBanned(isBanned: boolean): void {
    this.#isBanned = isBanned;
    for (const session of this.#sessions.values()) this.#updateAllReachable(session);
  }

  /** An interaction shows that its scope is available, and that the data is this application's. */
  noteInteraction(scopeId: string): void {
    const session = this.#sessionOf(scopeId);
    if (!session) return;
    if (session.servers.has(scopeId)) this.#noteUseWithBot(scopeId, session);
    else this.#noteUseWithoutBot(scopeId, session);
  }

  forgetChannel(scopeId: string, channelId: string): void {
    this.#deleteWithRetry(() => this.#bot.screenLinks.forgetChannel({ scopeId, channelId }));
    this.#deleteWithRetry(() => this.#bot.matches.forgetChannel({ scopeId, channelId }));
  }

  #noteUseWithBot(serverId: string, { servers }: Session): void {
    if (!servers.get(serverId)) this.#setAvailable(serverId, true);
    if (!this.identity || this.#claimed.has(serverId)) return;
    this.#claimed.add(serverId);
    const claiming = this.#bot.housekeeping.claim(serverId, this.identity.applicationId);
    this.#bot.inFlight.add(claiming.catch(() => this.#claimed.delete(serverId)));
  }

  /** The first interaction since a restart is also what lets the scope's clocks run again. */
  #noteUseWithoutBot(scopeId: string, { shard }: Session): void {
    if (this.#wasUsedToday(scopeId)) return;
    this.#usedWithoutBot.set(scopeId, Date.now());
    this.#updateReachable(scopeId, true, shard);
    const saving = this.#bot.housekeeping.noteUse(scopeId);
    this.#bot.inFlight.add(saving.catch(() => this.#usedWithoutBot.set(scopeId, 0)));
  }

  #wasUsedToday(scopeId: string): boolean {
    return Date.now() - (this.#usedWithoutBot.get(scopeId) ?? 0) < DAY;
  }

  #sessionOf(serverId: string): Session | undefined {
    return this.#sessions.get(shardOf(serverId, this.#sharding));
  }

  #setAvailable(serverId: string, isAvailable: boolean): void {
    const session = this.#sessionOf(serverId);
    if (!session) return;
    session.servers.set(serverId, isAvailable);
    this.#updateReachable(serverId, isAvailable, session.shard);
  }

  #updateAllReachable({ servers, shard }: Session): void {
    for (const [serverId, isAvailable] of servers)
      this.#updateReachable(serverId, isAvailable, shard);
    for (const scopeId of this.#usedWithoutBot.keys()) {
      const isOurs = shardOf(scopeId, this.#sharding) === shard.id && !servers.has(scopeId);
      if (isOurs) this.#updateReachable(scopeId, true, shard);
    }
  }

  #updateReachable(serverId: string, isAvailable: boolean, { status }: Shard): void {
    const isReachable = isAvailable && status.isUp && !this.#isBanned;
    this.#bot.scheduler.setReachable(serverId, isReachable, status.receivedUntil);
  }

  /** A removal while the bot was offline shows only as a server missing from a new session. */
  async #forgetAbsent(): Promise<void> {
    if (!this.identity) return;
    const { applicationId } = this.identity;
    const isAbsent = (serverId: string): boolean =>
      this.#sessionOf(serverId)?.servers.has(serverId) === false;
    for (const serverId of await this.#bot.housekeeping.abandoned(applicationId, isAbsent)) {
      if (await this.#isUninstalled(applicationId, serverId)) await this.#forgetServer(serverId);
    }
  }

  /**
   * A server that installed only the commands is missing too, and may have data from release 1.0,
   * which is kept until it adds the bot. If Discord does not say, the next session asks again.
   */
  async #isUninstalled(applicationId: string, serverId: string): Promise<boolean> {
    try {
      await this.#rest.get(Routes.applicationGuildCommands(applicationId, serverId));
      return false;
    } catch (error) {
      return error instanceof DiscordAPIError && (error.status === 403 || error.status === 404);
    }
  }

  async #forgetUnused(): Promise<void> {
    const { housekeeping, log } = this.#bot;
    const isIdle = (scopeId: string): boolean =>
      this.#sessionOf(scopeId)?.servers.has(scopeId) === false && !this.#wasUsedToday(scopeId);
    for (const scopeId of await housekeeping.unused()) {
      if (!isIdle(scopeId)) continue;
      await housekeeping.forgetServer(scopeId);
      log.info({ scopeId }, "Deleted the data of a place where nobody has played for a year");
    }
  }

  async #forgetServer(serverId: string): Promise<void> {
    const { housekeeping, log } = this.#bot;
    const hasComeBack = this.hasBot(serverId);
    if (hasComeBack) return;
    this.#claimed.delete(serverId);
    this.#usedWithoutBot.delete(serverId);
    await housekeeping.forgetServer(serverId);
    log.info({ serverId }, "Deleted the data of a server that removed the bot");
  }

  /** Discord will not repeat the event, so a deletion is retried until the store accepts it. */
  #deleteWithRetry(deleting: () => Promise<void>): void {
    const attempt = deleting().catch((error: unknown) => {
      if (!(error instanceof StoreUnavailable)) throw error;
      setTimeout(() => this.#deleteWithRetry(deleting), DELETION_RETRY_MS).unref();
    });
    this.#bot.inFlight.add(attempt);
  }
}
