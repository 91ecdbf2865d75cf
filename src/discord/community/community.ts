import {
  ChannelType,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
} from "discord.js";
import type { Schedule } from "../../games/schedules/records.ts";
import type { Services } from "../../games/services.ts";
import { translatorFor } from "../../language/translator.ts";
import type { InFlight } from "../../support/in-flight.ts";
import type { Log } from "../../support/log.ts";
import { MINUTE } from "../../support/time.ts";
import type { Channels } from "../delivery/sending.ts";
import { welcomePost } from "../messages/setup.ts";
import { missingToPost } from "../permissions.ts";
import { Agenda, NEVER, PRIORITY } from "./agenda.ts";
import { ChampionRole } from "./champion-role.ts";
import { DailyPosts } from "./daily-posts.ts";
import { ScheduleSender } from "./schedule-sender.ts";
import { ScheduledGames } from "./scheduled-games.ts";
import type { ServerApi } from "./server-api.ts";
import { ServerLayout } from "./server-layout.ts";

/** After this long, Discord may have forgotten the nonce that stops a retry from doubling it. */
const WELCOME_WITHIN_MS = 2 * MINUTE;

interface Dependencies extends Services {
  servers: ServerApi;
  channels: Pick<Channels, "send" | "edit">;
  requestsPerSecond: number;
  hasBot(serverId: string): boolean;
  inFlight: InFlight;
  log: Log;
}

/** All that the bot does in a server without being asked: the welcome, schedules and the role. */
export class Community {
  readonly championRole: ChampionRole;
  readonly #deps: Dependencies;
  readonly #agenda: Agenda;
  readonly #sender: ScheduleSender;
  readonly #dailyPosts: DailyPosts;
  readonly #games: ScheduledGames;
  /** Only these servers' events are worth a read of the store. */
  readonly #withSchedules = new Set<string>();
  readonly #withRole = new Set<string>();
  #loading: Promise<unknown> = Promise.resolve();

  constructor(deps: Dependencies) {
    this.#deps = deps;
    const agenda = new Agenda(deps);
    const sender = new ScheduleSender({ ...deps, agenda });
    this.#agenda = agenda;
    this.#sender = sender;
    this.#dailyPosts = new DailyPosts({ ...deps, agenda, sender });
    this.#games = new ScheduledGames({ ...deps, agenda, sender });
    this.championRole = new ChampionRole({ ...deps, agenda });

    deps.schedules.on("changed", (serverId) => {
      this.#withSchedules.add(serverId);
      this.#wakeSchedules(serverId);
    });
    deps.champions.on("roleChanged", (serverId) => {
      this.#withRole.add(serverId);
      agenda.wake(serverId, this.championRole);
    });
    deps.daily.on("solved", (serverId) => {
      if (this.#withSchedules.has(serverId)) agenda.wake(serverId, this.#dailyPosts.editing);
    });
  }

  /** Finds the servers that have something to run. Each begins when Discord says that it is ours. */
  load(): Promise<void> {
    const { schedules, champions } = this.#deps;
    const loading = (async () => {
      for (const id of await schedules.scopesWithSchedules()) this.#withSchedules.add(id);
      for (const id of await champions.scopesWithRole()) this.#withRole.add(id);
    })();
    this.#loading = Promise.allSettled([loading]);
    return loading;
  }

  stop(): void {
    this.#agenda.stop();
  }

  /** Call before `hasBot` has taken the event into account. */
  handleEvent(event: GatewayDispatchPayload): void {
    switch (event.t) {
      case Event.GuildCreate: {
        const { id, unavailable } = event.d;
        if (unavailable) break;
        // Discord leaves `unavailable` out only when the bot has just joined.
        if (unavailable === undefined && !this.#deps.hasBot(id)) this.#welcome(event.d);
        const roleIds = event.d.roles.map((role) => role.id);
        this.#updateSchedules(id, ({ roleId }) =>
          roleId && !roleIds.includes(roleId) ? { roleId: null } : null,
        );
        this.#reviewRole(id);
        break;
      }
      case Event.GuildDelete:
        if (event.d.unavailable) break;
        this.#agenda.forget(event.d.id);
        this.#withSchedules.delete(event.d.id);
        this.#withRole.delete(event.d.id);
        break;
      case Event.GuildRoleDelete: {
        const { guild_id, role_id } = event.d;
        this.#updateSchedules(guild_id, ({ roleId }) =>
          roleId === role_id ? { roleId: null } : null,
        );
        break;
      }
      case Event.GuildRoleUpdate:
        this.#reviewRole(event.d.guild_id);
        break;
      case Event.ChannelDelete:
      case Event.ThreadDelete: {
        const { guild_id = "", id } = event.d;
        this.#updateSchedules(guild_id, ({ channelId, parentId }) =>
          channelId === id || parentId === id ? { paused: "channelGone", signedUp: [] } : null,
        );
        break;
      }
      default:
    }
  }

  #wakeSchedules(serverId: string): void {
    const { posting, editing } = this.#dailyPosts;
    for (const job of [this.#games, posting, editing]) this.#agenda.wake(serverId, job);
  }

  /** It is a job, so that it is retried if the store is down. */
  #updateSchedules(
    serverId: string,
    update: (schedule: Schedule) => Partial<Schedule> | null,
  ): void {
    const run = async (): Promise<number> => {
      await this.#deps.schedules.updateAll(serverId, update);
      this.#wakeSchedules(serverId);
      return NEVER;
    };
    void this.#loading.then(() => {
      if (this.#withSchedules.has(serverId))
        this.#agenda.wake(serverId, { priority: PRIORITY.game, run });
    });
  }

  #reviewRole(serverId: string): void {
    void this.#loading.then(() => {
      if (this.#withRole.has(serverId)) this.#agenda.wake(serverId, this.championRole);
    });
  }

  #welcome(server: GatewayGuildCreateDispatchData): void {
    const { servers, settings } = this.#deps;
    const channelId = welcomeChannelOf(server, servers.botId());
    const joinedAt = Date.now();
    if (!channelId) return;
    const run = async (serverId: string): Promise<number> => {
      if (Date.now() > joinedAt + WELCOME_WITHIN_MS) return NEVER;
      const post = welcomePost(translatorFor(await settings.languageOf(serverId)));
      await this.#sender.post(channelId, post, `welcome:${joinedAt}`);
      return NEVER;
    };
    this.#agenda.wake(server.id, { priority: PRIORITY.game, run });
  }
}

/** The server's channel for system messages, or else its first in which the bot may post. */
function welcomeChannelOf(
  server: GatewayGuildCreateDispatchData,
  botId: string,
): string | undefined {
  const roles = server.members.find(({ user }) => user.id === botId)?.roles ?? [];
  const layout = new ServerLayout(server, server.channels, { id: botId, roles });
  const usable = layout.channels
    .filter(({ type }) => type === ChannelType.GuildText)
    .filter(
      ({ id, type }) => missingToPost(type, layout.permissionsOf(layout.bot, id)).length === 0,
    )
    .sort((one, other) => (one.position ?? 0) - (other.position ?? 0));
  return (usable.find(({ id }) => id === server.system_channel_id) ?? usable[0])?.id;
}
