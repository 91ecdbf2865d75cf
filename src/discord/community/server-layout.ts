import {
  type APIGuild,
  type APIOverwrite,
  type APIRole,
  type ChannelType,
  PermissionFlagsBits as Permission,
  PermissionsBitField,
} from "discord.js";

export interface ServerChannel {
  id: string;
  type: ChannelType;
  position?: number;
  permission_overwrites?: APIOverwrite[];
}

export interface RoleHolder {
  id: string;
  /** Without @everyone, as Discord lists them. */
  roles: readonly string[];
}

type Server = Pick<APIGuild, "id" | "owner_id" | "roles">;

/** A server's roles and channels at one moment, with Discord's rules for who may do what. */
export class ServerLayout {
  readonly channels: readonly ServerChannel[];
  readonly bot: RoleHolder;
  readonly #server: Server;

  constructor(server: Server, channels: readonly ServerChannel[], bot: RoleHolder) {
    this.#server = server;
    this.channels = channels;
    this.bot = bot;
  }

  role(id: string): APIRole | undefined {
    return this.#server.roles.find((role) => role.id === id);
  }

  /** Whether one of the member's roles is higher. The owner is above every role. */
  isAbove(member: RoleHolder, role: APIRole): boolean {
    const isHigher = ({ position, id }: APIRole): boolean =>
      position === role.position ? BigInt(id) < BigInt(role.id) : position > role.position;
    return member.id === this.#server.owner_id || this.#rolesOf(member).some(isHigher);
  }

  /** A member's permissions in a channel or, without one, in the server as a whole. */
  permissionsOf(member: RoleHolder, channelId?: string): PermissionsBitField {
    let bits = union(this.#rolesOf(member).map(({ permissions }) => permissions));
    if (bits & Permission.Administrator || member.id === this.#server.owner_id) {
      return new PermissionsBitField(PermissionsBitField.All);
    }
    const overwrites = this.channels.find(({ id }) => id === channelId)?.permission_overwrites;
    // Discord applies the overwrites for @everyone, then for roles, then for the member.
    for (const ids of [[this.#server.id], member.roles, [member.id]]) {
      const matching = overwrites?.filter(({ id }) => ids.includes(id)) ?? [];
      bits &= ~union(matching.map(({ deny }) => deny));
      bits |= union(matching.map(({ allow }) => allow));
    }
    return new PermissionsBitField(bits);
  }

  /** What a role allows, in the server or in any channel, beyond what everyone may do. */
  extraPermissionsOf(role: APIRole): bigint {
    const inChannels = this.channels
      .flatMap(({ permission_overwrites = [] }) => permission_overwrites)
      .filter(({ id }) => id === role.id)
      .map(({ allow }) => allow);
    const everyones = BigInt(this.role(this.#server.id)?.permissions ?? 0);
    return union([role.permissions, ...inChannels]) & ~everyones;
  }

  #rolesOf({ roles }: RoleHolder): APIRole[] {
    return this.#server.roles.filter(({ id }) => id === this.#server.id || roles.includes(id));
  }
}

function union(permissions: readonly string[]): bigint {
  return permissions.reduce((all, bits) => all | BigInt(bits), 0n);
}
