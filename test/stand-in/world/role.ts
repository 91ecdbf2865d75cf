import { bitsOf, type Permission } from "./permissions.ts";
import type { Server } from "./server.ts";

export interface RoleOptions {
  permissions?: Permission[];
  /** Anyone may ping it. Otherwise that takes Mention Everyone. */
  mentionable?: boolean;
  /** It belongs to a bot or to boosters, and cannot be given. */
  managed?: boolean;
}

export class Role {
  readonly id: string;
  readonly name: string;
  readonly managed: boolean;
  permissions: bigint;
  mentionable: boolean;
  /** The ids of the users who have it. */
  readonly holderIds = new Set<string>();
  readonly #server: Server;

  constructor(server: Server, name: string, options: RoleOptions = {}, id?: string) {
    this.#server = server;
    this.id = id ?? server.discord.clock.snowflake();
    this.name = name;
    this.permissions = bitsOf(options.permissions ?? []);
    this.mentionable = options.mentionable ?? false;
    this.managed = options.managed ?? false;
  }

  get position() {
    return this.#server.roles.indexOf(this);
  }

  get mention() {
    return `<@&${this.id}>`;
  }

  /** The names of those who have it. */
  get holders() {
    return [...this.holderIds].map((id) => this.#server.discord.users.get(id)?.name ?? id);
  }

  giveTo(...members: { id: string }[]) {
    for (const { id } of members) this.holderIds.add(id);
    return this;
  }

  setPermissions(...permissions: Permission[]) {
    this.permissions = bitsOf(permissions);
    this.announce("GUILD_ROLE_UPDATE");
  }

  moveToTop() {
    const { roles } = this.#server;
    const from = this.position;
    roles.push(...roles.splice(from, 1));
    for (const role of roles.slice(from)) role.announce("GUILD_ROLE_UPDATE");
    return this;
  }

  delete() {
    this.#server.roles.splice(this.position, 1);
    this.holderIds.clear();
    this.#server.dispatch("GUILD_ROLE_DELETE", { guild_id: this.#server.id, role_id: this.id });
  }

  announce(event: string) {
    this.#server.dispatch(event, { guild_id: this.#server.id, role: this.wire() });
  }

  /** As Discord's API shows it. */
  wire() {
    const { id, name, position, managed, mentionable } = this;
    const look = { color: 0, colors: { primary_color: 0 }, hoist: false, flags: 0 };
    const permissions = String(this.permissions);
    return { id, name, position, managed, mentionable, permissions, ...look };
  }
}
