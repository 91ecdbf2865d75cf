import { type BaseInteraction, PermissionFlagsBits as Permission } from "discord.js";

const INVITE_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.AttachFiles;

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

/** What the bot lacks to post here unprompted, as clocks and computers must, by Discord's names. */
export function missingPermissions({ appPermissions, channel }: BaseInteraction): string[] {
  const needed: [string, bigint][] = [
    ["View Channel", Permission.ViewChannel],
    channel?.isThread()
      ? ["Send Messages in Threads", Permission.SendMessagesInThreads]
      : ["Send Messages", Permission.SendMessages],
  ];
  return needed.filter(([, bit]) => !appPermissions.has(bit)).map(([name]) => name);
}

export function isModerator({ memberPermissions }: BaseInteraction): boolean {
  return memberPermissions?.any([Permission.ManageMessages, Permission.ManageGuild]) ?? false;
}
