import {
  type APIGuild,
  type APIGuildMember,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { type ServerChannel, ServerLayout } from "./server-layout.ts";

/** The requests about a server's roles, channels and members. The bot caches none of them. */
export class ServerApi {
  readonly #rest: REST;
  readonly #botId: () => string;

  /** The bot's id is known only once it has connected. */
  constructor(rest: REST, botId: () => string) {
    this.#rest = rest;
    this.#botId = botId;
  }

  async layoutOf(serverId: string): Promise<ServerLayout> {
    const id = this.#botId();
    const [server, channels, roles] = await Promise.all([
      this.#rest.get(Routes.guild(serverId)) as Promise<APIGuild>,
      this.#rest.get(Routes.guildChannels(serverId)) as Promise<ServerChannel[]>,
      this.rolesOf(serverId, id),
    ]);
    return new ServerLayout(server, channels, { id, roles: roles ?? [] });
  }

  /** The ids of a member's roles, or null if they have left. */
  async rolesOf(serverId: string, memberId: string): Promise<string[] | null> {
    const getting = this.#rest.get(Routes.guildMember(serverId, memberId));
    const member = (await getting.catch(nullIfGone)) as APIGuildMember | null;
    return member?.roles ?? null;
  }
}

function nullIfGone(error: unknown): null {
  const code = error instanceof DiscordAPIError && error.code;
  if (code === RESTJSONErrorCodes.UnknownMember || code === RESTJSONErrorCodes.UnknownRole) {
    return null;
  }
  throw error;
}
