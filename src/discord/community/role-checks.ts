import { type APIRole, PermissionFlagsBits as Permission } from "discord.js";
import type { SchedulePlan } from "../../games/schedules/records.ts";
import { type Message, message, Refused, refused } from "../../language/message.ts";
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

/** Whether Discord would let the bot give or take a role. */
export function mayManage(layout: ServerLayout, role: APIRole): boolean {
  return (
    layout.permissionsOf(layout.bot).has(Permission.ManageRoles) && layout.isAbove(layout.bot, role)
  );
}

/** Why the bot cannot, or must not, give this role to a champion. */
export function championRoleProblem(layout: ServerLayout, roleId: string): RoleProblem | null {
  const role = layout.role(roleId);
  if (!role) return "gone";
  if (role.managed || role.position === 0) return "managed";
  if (layout.extraPermissionsOf(role) & MODERATING) return "moderates";
  if (!layout.permissionsOf(layout.bot).has(Permission.ManageRoles)) return "needsPermission";
  return layout.isAbove(layout.bot, role) ? null : "aboveBot";
}

/** Refuses a role that the bot, or the admin who picked it, could not hand out. */
export async function checkChampionRole(
  context: InteractionContext,
  roleId: string,
): Promise<void> {
  const { bot, request } = context;
  const layout = await bot.servers.layoutOf(request.place.scopeId);
  const role = layout.role(roleId);
  // Discord checks only the bot's rank, so without this an admin could win a role above their own.
  if (role && !role.managed && !layout.isAbove(adminOf(context), role)) {
    throw refused("championRole.aboveYou");
  }
  const problem = championRoleProblem(layout, roleId);
  if (problem) throw new Refused(explain(problem, context));
}

/** A line for the settings, if the champion's role can no longer be handed out. */
export async function championRoleWarning(context: InteractionContext): Promise<string | null> {
  const { bot, request, translator } = context;
  const { scopeId } = request.place;
  const { championRoleId } = await bot.settings.of(scopeId);
  if (!championRoleId) return null;
  // The settings are worth showing even while Discord does not answer this.
  const layout = await bot.servers.layoutOf(scopeId).catch(() => null);
  const problem = layout && championRoleProblem(layout, championRoleId);
  return problem && `⚠️ ${translator.format(explain(problem, context))}`;
}

/** Refuses a role that the bot could not ping there, or that the admin could not ping themselves. */
export function checkPingedRole(
  context: InteractionContext,
  layout: ServerLayout,
  { roleId, channelId, parentId }: SchedulePlan,
): void {
  if (roleId === null) return;
  if (roleId === context.request.place.scopeId) throw refused("schedule.notEveryone");
  const mayPingAny = (member: RoleHolder): boolean =>
    layout.permissionsOf(member, parentId ?? channelId).has(Permission.MentionEveryone);
  if (!layout.role(roleId)?.mentionable && ![layout.bot, adminOf(context)].every(mayPingAny)) {
    throw refused("schedule.cannotPing");
  }
}

function explain(problem: RoleProblem, { interaction, request }: InteractionContext): Message {
  if (problem !== "needsPermission") return message(`championRole.${problem}`);
  const link = inviteLink(interaction.applicationId, Permission.ManageRoles);
  const markup = `<${link}&guild_id=${request.place.scopeId}>`;
  return message("championRole.needsPermission", { link: { markup } });
}

function adminOf({ request: { member, roleIds = [] } }: InteractionContext): RoleHolder {
  return { id: member.id, roles: roleIds };
}
