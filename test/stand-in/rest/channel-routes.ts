import { timeOf } from "../clock.ts";
import { Refusal } from "../refusal.ts";
import { EPHEMERAL, parseMessage } from "../rules/messages.ts";
import type { StandIn } from "../stand-in.ts";
import { ChannelType } from "../world/channel.ts";
import { Context } from "../world/context.ts";
import type { InteractionContext } from "./request.ts";

const NONCE_LIFE_MS = 3 * 60_000;

export function channelRoutes(discord: StandIn) {
  /** Message ids by nonce, oldest first. */
  const nonces = new Map<string, string>();

  function visibleChannel({ parts }: InteractionContext) {
    const channel = discord.channels.get(parts.channel ?? "");
    if (!channel || channel.deleted) throw new Refusal("unknownChannel");
    if (channel.context === Context.botDm) return channel;
    if (channel.server.hasNeverHadBot)
      throw new Refusal("noAccess", "the bot is not a member here");
    const isLockedVoice = channel.type === ChannelType.voice && !channel.botMay("Connect");
    if (!channel.botMay("ViewChannel") || channel.shutsBotOut || isLockedVoice) {
      throw new Refusal("noAccess");
    }
    return channel;
  }

  function publicMessage(context: InteractionContext) {
    const channel = visibleChannel(context);
    const message = channel.message(context.parts.id ?? "");
    if (!message) throw new Refusal("unknownMessage");
    if (message.private) throw new Refusal("unknownMessage", "a private message needs its token");
    return { channel, message };
  }

  function sentBefore(nonce: string) {
    for (const [old, id] of nonces) {
      if (discord.clock.now() - timeOf(id) < NONCE_LIFE_MS) break;
      nonces.delete(old);
    }
    return nonces.get(nonce);
  }

  function send(context: InteractionContext) {
    const channel = visibleChannel(context);
    const body = parseMessage(context.body);
    discord.checkSchema?.("send", context.body);
    if ((body.flags ?? 0) & EPHEMERAL) {
      throw new Refusal("invalidBody", "only an answer to an interaction can be private");
    }
    const maySend =
      channel.context === Context.botDm ||
      channel.botMay(channel.parent ? "SendMessagesInThreads" : "SendMessages");
    if (!maySend || (body.message_reference && !channel.botMay("ReadMessageHistory"))) {
      throw new Refusal("noPermission");
    }
    const nonce = body.enforce_nonce && body.nonce != null ? `${channel.id}:${body.nonce}` : "";
    const message = channel.message(sentBefore(nonce) ?? "") ?? channel.post(body, context.uploads);
    if (nonce) nonces.set(nonce, message.id);
    return { ...message.wire(), nonce: body.nonce };
  }

  function edit(context: InteractionContext) {
    const { channel, message } = publicMessage(context);
    const body = parseMessage(context.body);
    discord.checkSchema?.("edit", context.body);
    return channel.edit(message, body, context.uploads).wire();
  }

  function remove(context: InteractionContext) {
    const { channel, message } = publicMessage(context);
    channel.deleteMessage(message);
  }

  function getMessage(context: InteractionContext) {
    const { channel, message } = publicMessage(context);
    if (!channel.botMay("ReadMessageHistory")) throw new Refusal("noAccess");
    return message.wire();
  }

  /** The messages that follow `after`, newest first. Without the permission there are none. */
  function getMessages(context: InteractionContext) {
    const channel = visibleChannel(context);
    const after = context.query.get("after") ?? "";
    const limit = Number(context.query.get("limit") ?? 50);
    if (!/^\d+$/.test(after) || !(limit >= 1 && limit <= 100)) {
      throw new Refusal("invalidBody", "only `after` is modelled, with a limit of 1 to 100");
    }
    if (!channel.botMay("ReadMessageHistory")) return [];
    const found = channel.messages.filter((it) => !it.private && BigInt(it.id) > BigInt(after));
    return found
      .slice(0, limit)
      .reverse()
      .map((it) => it.wire());
  }

  const getChannel = (context: InteractionContext) => visibleChannel(context).wire();
  return { send, edit, delete: remove, getMessage, getMessages, getChannel };
}
