import {
  type APIGuild,
  type APIGuildMember,
  type APIMessage,
  ComponentType,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import type { Grant } from "../../games/champions/champions.ts";
import { SECOND } from "../../support/time.ts";
import { type ServerChannel, ServerLayout } from "./server-layout.ts";

/** How many requests `layoutOf` makes. */
export const LAYOUT_REQUESTS = 3;
/** How far this machine's clock may be ahead of Discord's. */
const CLOCK_ERROR_MS = 30 * SECOND;
const AUDIT_LOG = { reason: "Wheel of Fortune: champion of the week" };

/** The requests about a server's roles, channels and members. The bot caches none of them. */
export class ServerApi {
  /** It is known only once the bot has connected. */
  readonly botId: () => string;
  readonly #rest: REST;

  constructor(rest: REST, botId: () => string) {
    this.#rest = rest;
    this.botId = botId;
  }

  async layoutOf(serverId: string): Promise<ServerLayout> {
    const id = this.botId();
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

  /** A member or a role that has gone is no error. */
  async giveRole(serverId: string, { memberId, roleId }: Grant): Promise<void> {
    await this.#rest
      .put(Routes.guildMemberRole(serverId, memberId, roleId), AUDIT_LOG)
      .catch(nullIfGone);
  }

  async takeRole(serverId: string, { memberId, roleId }: Grant): Promise<void> {
    await this.#rest
      .delete(Routes.guildMemberRole(serverId, memberId, roleId), AUDIT_LOG)
      .catch(nullIfGone);
  }

  /**
   * The id of a message that the bot posted at about `sentAt`, with a button whose id has that
   * ending. Without Read Message History, nothing is found.
   */
  async findMessage(
    channelId: string,
    sentAt: number,
    ending: string,
  ): Promise<string | undefined> {
    const after = SnowflakeUtil.generate({ timestamp: sentAt - CLOCK_ERROR_MS });
    const query = new URLSearchParams({ after: `${after}`, limit: "100" });
    const messages = (await this.#rest.get(Routes.channelMessages(channelId), {
      query,
    })) as APIMessage[];
    const isIt = ({ author, components = [] }: APIMessage): boolean =>
      author.id === this.botId() &&
      components
        .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
        .some((control) => "custom_id" in control && control.custom_id.endsWith(ending));
    return messages.find(isIt)?.id;
  }
}

function nullIfGone(error: unknown): null {
  const code = error instanceof DiscordAPIError && error.code;
  if (code === RESTJSONErrorCodes.UnknownMember || code === RESTJSONErrorCodes.UnknownRole) {
    return null;
  }
  throw error;
}
