import {
  ChannelType,
  DiscordAPIError,
  PermissionFlagsBits as Permission,
  type PermissionsBitField,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { type Message, message, refused } from "../language/message.ts";
import { SECOND } from "../support/time.ts";
import { waitAtMost } from "../support/timeout.ts";
import type { ChannelInfo, InteractionContext } from "./interactions/context.ts";
import type { Incoming } from "./interactions/incoming.ts";

const INVITE_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.AttachFiles;

export const THREADS = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
const VOICE_CHATS = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];

/** A modal may follow, which cannot be deferred. */
const THREAD_WAIT_MS = SECOND;

/** `extra` asks for more permissions than playing needs. */
export function inviteLink(applicationId: string, extra = 0n): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS | extra}`;
}

export function userInstallLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=applications.commands&integration_type=1`;
}

/**
 * Refuses a channel in which the bot could answer commands, but not post for everyone as clocks and
 * computers must. Gives the channel that a thread belongs to.
 */
export async function requireGameChannel(
  context: InteractionContext,
): Promise<{ parentId: string | null }> {
  const { bot, interaction, request, channel } = context;
  const type = channel?.type ?? ChannelType.GuildText;
  const parentId = parentOf(channel);
  if (context.repliesArePrivate) throw refused("permission.privateReplies");
  // Boards then go by interactions' tokens, which need no permission.
  if (!bot.hasBot(request.place.scopeId)) return { parentId };
  const permissions = missingToPost(type, interaction.appPermissions);
  if (permissions.length > 0) throw refused("permission.missing", { permissions });
  if (type === ChannelType.PrivateThread && (await isShutOut(context))) {
    throw refused("permission.privateThread", { bot: interaction.client.user?.username ?? "" });
  }
  return { parentId };
}

/** The id of the channel that holds a thread. Null for any other channel. */
export function parentOf(channel: InteractionContext["channel"]): string | null {
  return channel && THREADS.includes(channel.type) ? (channel.parent_id ?? null) : null;
}

/** The names of the permissions that the bot lacks, to post in a channel of this type. */
export function missingToPost(type: ChannelType, held: Readonly<PermissionsBitField>): Message[] {
  const needed = [
    "ViewChannel",
    ...(VOICE_CHATS.includes(type) ? (["Connect"] as const) : []),
    THREADS.includes(type) ? "SendMessagesInThreads" : "SendMessages",
  ] as const;
  return needed.filter((name) => !held.has(name)).map((name) => message(`permission.${name}`));
}

/** Permissions do not say who is in a private thread. If Discord does not either, play goes on. */
async function isShutOut({ interaction, request }: InteractionContext): Promise<boolean> {
  try {
    const looking = interaction.client.rest.get(Routes.channel(request.place.channelId));
    await waitAtMost(looking, THREAD_WAIT_MS);
    return false;
  } catch (error) {
    return error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.MissingAccess;
  }
}

/** In a server that has not installed it, an app may post only where its user could. */
export function areRepliesPrivate(
  { authorizingIntegrationOwners, memberPermissions }: Incoming,
  channel: ChannelInfo | undefined,
): boolean {
  if (!memberPermissions || authorizingIntegrationOwners.guildId) return false;
  const isThread = channel !== undefined && THREADS.includes(channel.type);
  const send = isThread ? Permission.SendMessagesInThreads : Permission.SendMessages;
  return !memberPermissions.has([Permission.UseExternalApps, send]);
}

export function isModerator({ memberPermissions }: Incoming): boolean {
  return memberPermissions?.any([Permission.ManageMessages, Permission.ManageGuild]) ?? false;
}
