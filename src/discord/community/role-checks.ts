import { PermissionFlagsBits as Permission } from "discord.js";
import { refused } from "../../language/message.ts";
import type { InteractionContext } from "../interactions/context.ts";
import { inviteLink } from "../permissions.ts";
import type { RoleHolder, ServerLayout } from "./server-layout.ts";

const MODERATING =
  Permission.Administrator |
  Permission.BanMembers |
  Permission.DeafenMembers |
  Permission.KickMembers |
  Permission.ManageChannels |
  Permission.ManageEvents |
  Permission.ManageGuild |
  Permission.ManageGuildExpressions |
  Permission.ManageMessages |
  Permission.ManageNicknames |
  Permission.ManageRoles |
  Permission.ManageThreads |
  Permission.ManageWebhooks |
  Permission.MentionEveryone |
  Permission.ModerateMembers |
  Permission.MoveMembers |
  Permission.MuteMembers |
  Permission.PinMessages |
  Permission.ViewAuditLog;

type RoleProblem = "gone" | "managed" | "moderates" | "needsPermission" | "aboveBot";

/** Why the bot cannot, or must not, give this role to a champion. */
export function championRoleProblem(layout: ServerLayout, roleId: string): RoleProblem | null {
  const role = layout.role(roleId);
  if (!role) return "gone";
  if (role.managed) return "managed";
  if (layout.extraPermissionsOf(role) & MODERATING) return "moderates";
  if (!layout.permissionsOf(layout.bot).has(Permission.ManageRoles)) return "needsPermission";
  return layout.isAbove(layout.bot, role) ? null : "aboveBot";
}

/** Refuses a role that the bot, or the admin who picked it, could not hand out. */
export async function checkChampionRole(
  context: InteractionContext,
  roleId: string,
): Promise<void> {
  const { bot, interaction, request } = context;
  const layout = await bot.servers.layoutOf(request.place.scopeId);
  const role = layout.role(roleId);
  // Discord checks only the bot's rank, so without this an admin could win a role above their own.
  if (role && !role.managed && !layout.isAbove(adminOf(context), role)) {
    throw refused("championRole.aboveYou");
  }
  const problem = championRoleProblem(layout, roleId);
  if (problem === "needsPermission") {
    const link = inviteLink(interaction.applicationId, Permission.ManageRoles);
    const url = `<${link}&guild_id=${request.place.scopeId}>`;
    throw refused("championRole.needsPermission", { link: { markup: url } });
  }
  if (problem) throw refused(`championRole.${problem}`);
}

function adminOf({ interaction: { user, member } }: InteractionContext): RoleHolder {
  return { id: user.id, roles: Array.isArray(member?.roles) ? member.roles : [] };
}
