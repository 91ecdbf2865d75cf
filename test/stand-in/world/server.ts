import type { StandIn } from "../stand-in.ts";
import { Channel, ChannelType } from "./channel.ts";
import { ORDINARY } from "./permissions.ts";
import { Role, type RoleOptions } from "./role.ts";
import { LONG_AGO, memberJson, type User, userJson } from "./user.ts";

export class Server {
  readonly discord: StandIn;
  readonly id: string;
  readonly name: string;
  readonly channels: Channel[] = [];
  /** Commands that this server lets everyone use, whatever their default permissions. */
  readonly openCommands = new Set<string>();
  readonly everyone: Role;
  /** The role that Discord makes for a bot. It begins with no permissions of its own. */
  readonly botRole: Role;
  /** Lowest first. */
  readonly roles: Role[];
  /** The ids of the users who have left. */
  readonly departed = new Set<string>();
  ownerId: string;
  systemChannel: Channel | undefined;
  locale: string;
  hasBot = false;
  /** The commands can be installed without the bot, but go when it is removed. */
  hasCommands = true;
  /** A request with the bot's token is then a mistake, and not just too late. */
  hasNeverHadBot = true;
  available = true;

  constructor(discord: StandIn, id: string, name: string, locale: string) {
    this.locale = locale;
    this.discord = discord;
    this.id = id;
    this.name = name;
    this.ownerId = discord.clock.snowflake();
    this.everyone = new Role(this, "@everyone", {}, id);
    this.everyone.permissions = ORDINARY;
    this.botRole = new Role(this, discord.botUser.name, { managed: true }).giveTo(discord.botUser);
    this.roles = [this.everyone, this.botRole];
  }

  /** As on Discord, a new role is the lowest. */
  addRole(name: string, options?: RoleOptions) {
    const role = new Role(this, name, options);
    this.roles.splice(1, 0, role);
    role.announce("GUILD_ROLE_CREATE");
    return role;
  }

  rolesOf({ id }: User) {
    return this.roles.filter(({ holderIds }) => holderIds.has(id));
  }

  memberJson(user: User) {
    return { ...memberJson(user), roles: this.rolesOf(user).map(({ id }) => id) };
  }

  /** A bot hears nothing of this without a privileged intent. */
  removeMember({ id }: { id: string }) {
    this.departed.add(id);
    for (const role of this.roles) role.holderIds.delete(id);
  }

  addChannel(name = "general") {
    return this.adopt(new Channel(this, name, ChannelType.text));
  }

  /** The text chat of a voice channel. */
  addVoiceChannel(name = "voice") {
    return this.adopt(new Channel(this, name, ChannelType.voice));
  }

  adopt(channel: Channel) {
    this.channels.push(channel);
    this.discord.channels.set(channel.id, channel);
    if (!channel.shutsBotOut)
      this.dispatch(channel.parent ? "THREAD_CREATE" : "CHANNEL_CREATE", channel.wire());
    return channel;
  }

  setLocale(locale: string) {
    this.locale = locale;
    const { channels, threads, members, unavailable, ...server } = this.wire();
    this.dispatch("GUILD_UPDATE", server);
  }

  outage() {
    this.dispatch("GUILD_DELETE", { id: this.id, unavailable: true });
    this.available = false;
  }

  recover() {
    this.available = true;
    this.dispatch("GUILD_CREATE", this.wire());
  }

  /** While the bot is offline, this shows only as the server's absence from its next READY. */
  removeBot() {
    this.discord.gateway.dispatch(this.id, "GUILD_DELETE", { id: this.id });
    this.hasBot = false;
    this.hasCommands = false;
  }

  addBot() {
    this.hasBot = true;
    this.hasNeverHadBot = false;
    this.hasCommands = true;
    this.dispatch("GUILD_CREATE", { ...this.wire(), unavailable: undefined });
  }

  /** Returns the connections on which the event went out. */
  dispatch(event: string, data: object) {
    return this.hasBot && this.available ? this.discord.gateway.dispatch(this.id, event, data) : [];
  }

  /** As GUILD_CREATE shows it. */
  wire() {
    const { botUser } = this.discord;
    const listed = this.channels.filter((it) => !it.deleted && !it.archived && !it.shutsBotOut);
    return {
      id: this.id,
      name: this.name,
      unavailable: false,
      owner_id: this.ownerId,
      system_channel_id: this.systemChannel?.id ?? null,
      joined_at: LONG_AGO,
      preferred_locale: this.locale,
      member_count: 2,
      features: [],
      emojis: [],
      stickers: [],
      roles: this.roles.map((role) => role.wire()),
      members: [{ ...this.memberJson(botUser), user: userJson(botUser) }],
      channels: listed.filter((it) => !it.parent).map((it) => it.wire()),
      threads: listed.filter((it) => it.parent).map((it) => it.wire()),
    };
  }
}
