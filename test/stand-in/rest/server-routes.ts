import { Refusal } from "../refusal.ts";
import type { StandIn } from "../stand-in.ts";
import { allows } from "../world/permissions.ts";
import { userJson } from "../world/user.ts";
import type { InteractionContext } from "./request.ts";

export function serverRoutes(discord: StandIn) {
  function serverOf({ parts }: InteractionContext) {
    const server = discord.servers.find(({ id }) => id === parts.id);
    if (!server?.hasBot) throw new Refusal("unknownServer");
    return server;
  }

  function memberOf(context: InteractionContext) {
    const server = serverOf(context);
    const { user: id = "" } = context.parts;
    const user = id === discord.botUser.id ? discord.botUser : discord.users.get(id);
    if (!user || server.departed.has(id)) throw new Refusal("unknownMember");
    return { server, user };
  }

  /** Only GUILD_CREATE lists a server's channels and members. */
  function getServer(context: InteractionContext) {
    const { channels, threads, members, unavailable, ...server } = serverOf(context).wire();
    return server;
  }

  function getMember(context: InteractionContext) {
    const { server, user } = memberOf(context);
    return { ...server.memberJson(user), user: userJson(user) };
  }

  function changeRole(context: InteractionContext, change: "add" | "delete") {
    const { server, user } = memberOf(context);
    const role = server.roles.find(({ id }) => id === context.parts.role);
    if (!role || role === server.everyone) throw new Refusal("unknownRole");
    const own = [server.everyone, ...server.rolesOf(discord.botUser)];
    const mayManage = own.some(({ permissions }) => allows(permissions, "ManageRoles"));
    const isBelow = own.some(({ position }) => position > role.position);
    if (!mayManage || !isBelow || role.managed) throw new Refusal("noPermission");
    role.holderIds[change](user.id);
  }

  return {
    getServer,
    getMember,
    getChannels: (context: InteractionContext) => serverOf(context).wire().channels,
    giveRole: (context: InteractionContext) => changeRole(context, "add"),
    takeRole: (context: InteractionContext) => changeRole(context, "delete"),
  };
}
