import { z } from "zod";
import { Refusal } from "../refusal.ts";
import { choices } from "../rules/commands.ts";
import { modal } from "../rules/components.ts";
import { EPHEMERAL, parseMessage } from "../rules/messages.ts";
import type { SchemaName } from "../rules/open-api.ts";
import { parse } from "../rules/parse.ts";
import type { StandIn } from "../stand-in.ts";
import { type Interaction, InteractionType } from "../world/interaction.ts";
import type { Upload } from "../world/message.ts";
import type { InteractionContext } from "./request.ts";

const Callback = { message: 4, defer: 5, deferUpdate: 6, update: 7, suggest: 8, modal: 9 };
const ALLOWED = {
  [InteractionType.command]: [4, 5, 9],
  [InteractionType.component]: [4, 5, 6, 7, 9],
  [InteractionType.autocomplete]: [8],
  [InteractionType.modalSubmit]: [4, 5, 6, 7],
};
const SCHEMAS: Record<number, SchemaName> = {
  [Callback.deferUpdate]: "updateCallback",
  [Callback.update]: "updateCallback",
  [Callback.suggest]: "suggestionsCallback",
  [Callback.modal]: "modalCallback",
};
const envelope = z.object({ type: z.int(), data: z.unknown().optional() });
const deferral = z.object({ flags: z.literal([0, EPHEMERAL]).nullish() }).nullish();
const suggestions = z.object({ choices });

export function interactionRoutes(discord: StandIn) {
  function callback({ parts, query, body, uploads }: InteractionContext) {
    const interaction = discord.interactions.get(parts.token ?? "");
    if (!interaction || interaction.id !== parts.id) throw new Refusal("unknownInteraction");
    if (interaction.reply.type !== undefined) {
      throw new Refusal("alreadyAnswered", blame(interaction, "a second acknowledgement"));
    }
    if (interaction.missedDeadline) {
      throw new Refusal("unknownInteraction", blame(interaction, "a late acknowledgement"));
    }
    const { type, data } = parse(envelope, body);
    if (!ALLOWED[interaction.type]?.includes(type)) {
      const mistake = `callback type ${type} cannot answer interaction type ${interaction.type}`;
      throw new Refusal("invalidBody", mistake);
    }
    if (interaction.channel.deleted) throw new Refusal("unknownChannel");
    const apply = prepare(interaction, type, data, uploads);
    discord.checkSchema?.(SCHEMAS[type] ?? "newMessageCallback", body);
    apply();
    interaction.acknowledge(type);
    return query.get("with_response") === "true" ? callbackResponse(interaction) : undefined;
  }

  function webhook({ parts }: InteractionContext) {
    const interaction = discord.interactions.get(parts.token ?? "");
    if (!interaction || parts.application !== discord.botUser.id) {
      throw new Refusal("unknownWebhook");
    }
    if (interaction.reply.type === undefined || interaction.reply.type === Callback.suggest) {
      throw new Refusal("unknownWebhook", blame(interaction, "it was never acknowledged"));
    }
    if (discord.clock.now() > interaction.expiresAt) throw new Refusal("expiredToken");
    if (interaction.channel.deleted) throw new Refusal("unknownChannel");
    return interaction;
  }

  function ownMessage(context: InteractionContext) {
    const interaction = webhook(context);
    const id = context.parts.id === "@original" ? interaction.originalId : context.parts.id;
    const isOwn = id && (id === interaction.originalId || interaction.reply.wrote(id));
    if (!isOwn) throw new Refusal("unknownMessage", "the message is not this token's");
    const message = interaction.channel.message(id);
    if (!message) throw new Refusal("unknownMessage");
    return { interaction, message };
  }

  function followUp(context: InteractionContext) {
    const interaction = webhook(context);
    const { channel, original, reply } = interaction;
    const body = parseMessage(context.body);
    discord.checkSchema?.("followUp", context.body);
    if (interaction.followUpsLeft-- <= 0) {
      throw new Refusal("followUpsSpent", "a user's install allows only five follow-ups");
    }
    const message = original?.loading
      ? channel.edit(original, body, context.uploads)
      : channel.post(body, context.uploads, interaction);
    return reply.record(message).wire();
  }

  function editReply(context: InteractionContext) {
    const { interaction, message } = ownMessage(context);
    const body = parseMessage(context.body);
    discord.checkSchema?.("editReply", context.body);
    return interaction.reply
      .record(interaction.channel.edit(message, body, context.uploads))
      .wire();
  }

  function deleteReply(context: InteractionContext) {
    const { interaction, message } = ownMessage(context);
    interaction.channel.deleteMessage(message);
  }

  const getReply = (context: InteractionContext) => ownMessage(context).message.wire();
  return { callback, followUp, editReply, deleteReply, getReply };
}

function blame(interaction: Interaction, mistake: string) {
  return interaction.disturbed ? undefined : mistake;
}

/** Checks a callback's data, and returns the step that makes it take effect. */
function prepare(interaction: Interaction, type: number, data: unknown, uploads: Upload[]) {
  const { channel, reply, source } = interaction;
  if (type === Callback.suggest || type === Callback.modal) {
    const shown =
      type === Callback.modal ? { modal: parse(modal, data) } : parse(suggestions, data);
    return () => Object.assign(reply, shown);
  }
  if (type === Callback.defer) {
    const flags = parse(deferral, data)?.flags ?? 0;
    return () => {
      interaction.originalId = reply.record(channel.postPlaceholder(flags, interaction)).id;
    };
  }
  const body = parseMessage(data ?? {});
  return () => {
    if (type === Callback.message) {
      interaction.originalId = reply.record(channel.post(body, uploads, interaction)).id;
      return;
    }
    if (type === Callback.update) {
      if (!source) throw new Refusal("unknownMessage", "no component opened this modal");
      if (!source.current) throw new Refusal("unknownMessage");
      reply.record(channel.edit(source.current, body, uploads));
    }
    interaction.originalId = source?.id;
  };
}

function callbackResponse({ id, type, original, reply }: Interaction) {
  return {
    interaction: {
      id,
      type,
      response_message_id: original?.id,
      response_message_loading: original?.loading,
      response_message_ephemeral: original?.private,
    },
    resource: { type: reply.type, message: original?.wire() },
  };
}
