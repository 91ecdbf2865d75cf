import {
  ChannelType,
  DiscordAPIError,
  PermissionFlagsBits as Permission,
  type PermissionsBitField,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { type Message, message, refused } from "../language/message.ts";
import { SECOND, unlessSlow } from "../support/time.ts";
import type { InteractionContext } from "./interactions/context.ts";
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

/**
 * Refuses a channel in which the bot could answer commands, but not post unprompted as clocks and
 * computers must. Gives the channel that a thread belongs to.
 */
export async function requireGameChannel(
  context: InteractionContext,
): Promise<{ parentId: string | null }> {
  const { interaction, channel } = context;
  const type = channel?.type ?? ChannelType.GuildText;
  const isThread = THREADS.includes(type);
  const permissions = missingToPost(type, interaction.appPermissions);
  if (permissions.length > 0) throw refused("permission.missing", { permissions });
  if (type === ChannelType.PrivateThread && (await isShutOut(context))) {
    throw refused("permission.privateThread", { bot: interaction.client.user?.username ?? "" });
  }
  return { parentId: isThread ? (channel?.parent_id ?? null) : null };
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
    await unlessSlow(THREAD_WAIT_MS, looking);
    return false;
  } catch (error) {
    return error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.MissingAccess;
  }
}

export function isModerator({ memberPermissions }: Incoming): boolean {
  return memberPermissions?.any([Permission.ManageMessages, Permission.ManageGuild]) ?? false;
}
